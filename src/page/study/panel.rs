//! The tabs under the card. On a phone they open as a drawer, for which the board makes room.

use kibitz_app::screens::Tab;
use leptos::prelude::*;

use super::Study;
use crate::{browser, msg, words::t};

/// As in the styles.
const HAS_DRAWER: &str = "(orientation: portrait), (max-height: 560px)";

fn label(tab: Tab) -> &'static str {
    match tab {
        Tab::Moves => msg::TAB_MOVES,
        Tab::Report => msg::TAB_REPORT,
        Tab::Notes => msg::TAB_NOTES,
        Tab::People => msg::TAB_PEOPLE,
        Tab::Position => msg::TAB_POSITION,
    }
}

impl Study {
    /// Whether it was open.
    pub(super) fn close_drawer(self) -> bool {
        let is_open = self.tab.get_untracked().is_some() && browser::matches_media(HAS_DRAWER);
        is_open.then(|| self.tab.set(None)).is_some()
    }

    pub fn drawer(self) -> &'static str {
        if self.tab.read().is_some() { "open" } else { "closed" }
    }
}

#[component]
pub fn Tabs(study: Study, tabs: &'static [Tab]) -> impl IntoView {
    let tab = move |&own: &Tab| {
        let choose = move |_| {
            if study.tab.get_untracked() != Some(own) || !study.close_drawer() {
                study.tab.set(Some(own));
            }
        };
        view! { <button role="tab" aria-selected=move || (study.shown_tab.get() == own).to_string() on:click=choose>{t(label(own))}</button> }
    };
    view! { <div class="tabs" role="tablist">{tabs.iter().map(tab).collect_view()}</div> }
}

#[component]
pub fn TabPanel(study: Study, tab: Tab, children: Children) -> impl IntoView {
    view! { <div class="tab-panel" role="tabpanel" aria-label=t(label(tab)) hidden=move || study.shown_tab.get() != tab>{children()}</div> }
}
