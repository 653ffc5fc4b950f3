use leptos::prelude::*;

use crate::words::t;

/// A labelled row of options, of which one is chosen. `label` is a message's id.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] options: Vec<T>,
    name: fn(T) -> String,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView {
    let option = move |own: T| {
        view! { <button type="button" aria-pressed=move || (value.get() == own).to_string() on:click=move |_| on_choose.run(own)>{move || name(own)}</button> }
    };
    view! {
        <div class="choice">
            <span>{t(label)}</span>
            <div class="segments" role="group" aria-label=t(label)>{options.into_iter().map(option).collect_view()}</div>
        </div>
    }
}
