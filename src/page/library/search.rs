//! The library's search box, order and filters.

use kibitz_app::library::{filter::Filter, listing::Facets, search::Order};
use leptos::prelude::*;

use crate::{
    filters::{self, Input, Select},
    memo::Memo,
    msg,
    words::{t, words},
};

#[component]
pub fn Search(filter: RwSignal<Filter>, facets: Memo<Facets>) -> impl IntoView {
    let (query, narrowing) =
        (Memo::new(move |_| filter.read().get("q")), Memo::new(move |_| filter.read().narrowing()));
    let is_open = RwSignal::new(untrack(|| Filter { added: None, ..filter.get() }).narrowing() > 0);
    let order = move |own: Order| {
        let is_chosen = move || filter.read().order.unwrap_or_default() == own;
        view! { <option value=own.key() prop:selected=is_chosen>{move || words().get(&format!("order-{}", own.key()))}</option> }
    };
    let reorder = move |event| {
        let order = Order::ALL.into_iter().find(|own| own.key() == event_target_value(&event));
        filter.write().order = order.filter(|order| *order != Order::default());
    };
    let clear = move |_| {
        filter.update(|old| {
            *old = Filter { q: old.q.take(), order: old.order, everyone: old.everyone, ..Filter::default() }
        })
    };
    view! {
        <div class="toolbar">
            <input type="search" class="field" aria-label=t(msg::LIBRARY_SEARCH) placeholder=t(msg::LIBRARY_SEARCH) prop:value=move || query.get() on:input=move |event| filters::set(filter, "q", &event_target_value(&event)) />
            <select class="field" aria-label=t(msg::LIBRARY_ORDER) on:change=reorder>{Order::ALL.map(order)}</select>
            <button class="button" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get_untracked())>
                {t(msg::FILTER_BUTTON)}{move || (narrowing.get() > 0).then(|| view! { <span class="count">{narrowing.get()}</span> })}
            </button>
            <button class="link" hidden=move || narrowing.get() == 0 on:click=clear>{t(msg::FILTER_CLEAR)}</button>
        </div>
        <Show when=move || is_open.get()><Fields filter facets /></Show>
    }
}

#[component]
fn Fields(filter: RwSignal<Filter>, facets: Memo<Facets>) -> impl IntoView {
    let results = || {
        let own = filters::named(&[
            ("win", msg::OUTCOME_WIN),
            ("draw", msg::OUTCOME_DRAW),
            ("loss", msg::OUTCOME_LOSS),
        ]);
        [own, vec![("white".to_owned(), "1-0".to_owned()), ("black".to_owned(), "0-1".to_owned())]].concat()
    };
    let states = || {
        filters::named(&[
            ("reviewed", msg::FILTER_REVIEWED),
            ("unfinished", msg::LIBRARY_UNFINISHED),
            ("sideless", msg::FILTER_SIDELESS),
        ])
    };
    let openings = move || {
        Vec::from_iter(
            facets.get().openings.into_iter().map(|name| (name.clone(), words().opening_name(&name))),
        )
    };
    view! {
        <div class="card fields">
            <Input filter field="player" label=msg::FILTER_PLAYER kind="text" />
            <Select filter field="result" label=msg::FILTER_RESULT options=results />
            <Select filter field="colour" label=msg::FILTER_COLOUR options=filters::colours />
            <Select filter field="speed" label=msg::FILTER_SPEED options=filters::speeds />
            <Select filter field="site" label=msg::ONLINE_SITE options=filters::sites />
            <Select filter field="account" label=msg::FILTER_ACCOUNT options=move || filters::as_given(facets.get().accounts) />
            <Select filter field="opening" label=msg::ORDER_OPENING options=openings />
            <Input filter field="from" label=msg::FILTER_FROM kind="date" />
            <Input filter field="to" label=msg::FILTER_TO kind="date" />
            <Select filter field="state" label=msg::FILTER_STATE options=states />
            <Select filter field="collection" label=msg::FILTER_COLLECTION options=move || filters::as_given(facets.get().collections) />
            <Select filter field="starred" label=msg::FILTER_STAR options=|| filters::named(&[("true", msg::FILTER_STARRED)]) />
        </div>
    }
}
