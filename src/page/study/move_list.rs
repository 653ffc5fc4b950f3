use leptos::prelude::*;

use super::Study;
use crate::widgets::Moves;

#[component]
pub fn MoveList(study: Study) -> impl IntoView {
    let classes = Memo::new(move |_| {
        study.review.read().verdicts.iter().map(|verdict| Some(verdict.as_ref()?.class)).collect::<Vec<_>>()
    });
    view! { <Moves tree=study.tree at=move || study.at() classes on_choose=move |id| study.go(id) /> }
}
