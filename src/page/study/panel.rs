//! The tabs under the card. On a phone they open as a drawer, for which the board makes room.

use kibitz_app::screens::place::Tab;
use leptos::prelude::*;

use super::Study;
use crate::{browser, msg, words::t};

/// As in the styles.
pub(super) const HAS_DRAWER: &str = "(orientation: portrait), (max-height: 560px)";

fn label(tab: Tab) -> &'static str {
    match tab {
        Tab::Moves => msg::TAB_MOVES,
        Tab::Report => msg::TAB_REPORT,
        Tab::Ask => msg::TAB_ASK,
        Tab::Notes => msg::TAB_NOTES,
        Tab::Book => msg::TAB_BOOK,
        Tab::People => msg::TAB_PEOPLE,
        Tab::Position => msg::TAB_POSITION,
    }
}

pub(super) fn has_drawer() -> bool {
    browser::matches_media(HAS_DRAWER)
}

impl Study {
    pub fn drawer(self) -> &'static str {
        if self.tab.read().is_some() { "open" } else { "closed" }
    }
}

#[component]
pub fn Tabs(study: Study, tabs: &'static [Tab]) -> impl IntoView {
    let tab = move |&own: &Tab| {
        let choose = move |_| study.change(|viewpoint, _| viewpoint.press_tab(own, has_drawer()));
        view! { <button role="tab" aria-selected=move || (study.shown_tab.get() == own).to_string() on:click=choose>{t(label(own))}</button> }
    };
    view! { <div class="tabs" role="tablist">{tabs.iter().map(tab).collect_view()}</div> }
}

#[component]
pub fn TabPanel(study: Study, tab: Tab, children: Children) -> impl IntoView {
    view! { <div class="tab-panel" role="tabpanel" aria-label=t(label(tab)) hidden=move || study.shown_tab.get() != tab>{children()}</div> }
}
