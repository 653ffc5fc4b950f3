//! The filter of a page, which lives in its address, and the fields that set it.

use kibitz_app::{
    library::filter::Filter,
    sites::site::{Site, Speed},
};
use leptos::prelude::*;

use crate::{
    memo::Memo,
    msg,
    route::{self, Route},
    words::{counted, speed_name, t, words},
};

/// Each value, as the address has it, with its name.
pub type Options = Vec<(String, String)>;

pub fn in_address(query: &str, page: fn(String) -> Route) -> RwSignal<Filter> {
    let filter = RwSignal::new(Filter::read(query));
    route::keep_noting(move || page(filter.read().query()));
    filter
}

/// Another filter lists from the top again.
pub fn set(filter: RwSignal<Filter>, field: &str, value: &str) {
    filter.update(|filter| *filter = Filter { rows: None, ..filter.with(field, value) });
}

pub fn named(options: &[(&str, &str)]) -> Options {
    options.iter().map(|(value, id)| ((*value).to_owned(), words().get(id))).collect()
}

pub fn as_given(values: Vec<String>) -> Options {
    values.into_iter().map(|value| (value.clone(), value)).collect()
}

pub fn colours() -> Options {
    named(&[("white", msg::SIDE_WHITE), ("black", msg::SIDE_BLACK)])
}

pub fn speeds() -> Options {
    let value = |speed| Filter { speed: Some(speed), ..Filter::default() }.get("speed");
    Speed::ALL.map(|speed| (value(speed), speed_name(None, speed))).into()
}

pub fn sites() -> Options {
    let value = |site| Filter { site: Some(site), ..Filter::default() }.get("site");
    Site::ALL.map(|site| (value(site), site.name().to_owned())).into()
}

pub fn periods() -> Options {
    [7, 30, 90, 365].map(|days| (days.to_string(), counted(msg::FILTER_LAST_DAYS, days))).into()
}

/// `label` and `any` are messages' ids.
#[component]
pub fn Select(
    filter: RwSignal<Filter>,
    field: &'static str,
    label: &'static str,
    #[prop(default = msg::FILTER_ANY)] any: &'static str,
    #[prop(into)] options: Signal<Options>,
) -> impl IntoView {
    let (chosen, options) = (Memo::new(move |_| filter.read().get(field)), Memo::new(move |_| options.get()));
    let all = Memo::new(move |_| {
        let mut all = [vec![(String::new(), words().get(any))], options.get()].concat();
        // An address may ask for what no game has.
        if !all.iter().any(|(value, _)| *value == *chosen.read()) {
            all.push((chosen.get(), chosen.get()));
        }
        all
    });
    let option = move |(value, name): (String, String)| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || *chosen.read() == own>{name}</option> }
    };
    view! {
        <label class="labelled">
            <span>{t(label)}</span>
            <select class="field" on:change=move |event| set(filter, field, &event_target_value(&event))>
                {move || all.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// `kind` is the input's type.
#[component]
pub fn Input(
    filter: RwSignal<Filter>,
    field: &'static str,
    label: &'static str,
    kind: &'static str,
) -> impl IntoView {
    let value = Memo::new(move |_| filter.read().get(field));
    view! {
        <label class="labelled">
            <span>{t(label)}</span>
            <input class="field" type=kind prop:value=move || value.get() on:input=move |event| set(filter, field, &event_target_value(&event)) />
        </label>
    }
}
