use leptos::prelude::*;

use crate::words::t;

/// Each tab is named by its message's id.
#[component]
pub fn Tabs(current: RwSignal<&'static str>, tabs: &'static [&'static str]) -> impl IntoView {
    let tab = move |&own: &&'static str| {
        view! { <button role="tab" aria-selected=move || (current.get() == own).to_string() on:click=move |_| current.set(own)>{t(own)}</button> }
    };
    view! { <div class="tabs" role="tablist">{tabs.iter().map(tab).collect_view()}</div> }
}

#[component]
pub fn TabPanel(current: RwSignal<&'static str>, tab: &'static str, children: Children) -> impl IntoView {
    view! { <div class="tab-panel" role="tabpanel" aria-label=t(tab) hidden=move || current.get() != tab>{children()}</div> }
}
