use leptos::prelude::*;

use super::Study;
use crate::{memo::Memo, widgets::move_list::Moves};

#[component]
pub fn MoveList(study: Study) -> impl IntoView {
    let classes = Memo::new(move |_| {
        study.review.read().verdicts.iter().map(|verdict| Some(verdict.as_ref()?.class)).collect::<Vec<_>>()
    });
    // So that the list scrolls to the move again when its tab is opened.
    let at = move || {
        study.tab.track();
        study.shown_tab.track();
        study.at()
    };
    view! { <Moves tree=study.tree reshaped=study.reshaped at classes on_choose=move |id| study.go(id) /> }
}
