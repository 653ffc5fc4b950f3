//! The explorer and the opening's guide, for the position on the board.

use kibitz_app::{library::filter::Filter, openings::guides::Guide};
use leptos::prelude::*;
use shakmaty::uci::UciMove;

use super::Study;
use crate::{
    memo::Memo,
    msg,
    openings::{
        explorer::{Explorer, Exploring},
        guide::GuideCard,
        line,
    },
    words::t,
};

/// Its children come first.
#[component]
pub fn BookPanel(study: Study, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let history = Memo::new(move |_| Some(study.tree.read().history(study.at())));
    let side = move || study.orientation.get();
    let exploring =
        Exploring::new(history, move || Filter { colour: Some(side().into()), ..Filter::default() });
    let guide = Memo::new(move |_| Some(Guide::of(study.tree.read().timeline(study.at()).positions())?.key));
    let card = move || {
        let guide = Guide::all().iter().find(|own| Some(own.key) == guide.get())?;
        let on_show = move |own: Vec<UciMove>| line::route(untrack(side), &own).go();
        Some(view! { <GuideCard guide on_show /> })
    };
    let link = move || {
        let (_, moves) = history.get().filter(|(start, _)| start.is_standard())?;
        Some(
            view! { <a class="button" href=line::route(side(), &moves).href()>{t(msg::BOOK_TO_REPERTOIRE)}</a> },
        )
    };
    view! { <div class="pane">{children.map(|own| own())}<Explorer exploring on_play=move |played| study.play(played) />{card}<div class="actions">{link}</div></div> }
}
