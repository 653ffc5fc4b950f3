use kibitz_chess::heading::Heading;
use leptos::prelude::*;
use shakmaty::{Color, Position};

use super::Study;
use crate::{
    msg,
    widgets::player::PlayerStrip,
    words::{percent, t},
};

/// A player of the game, with their accuracy once it is known.
#[component]
pub fn Player(study: Study, #[prop(into)] color: Signal<Color>) -> impl IntoView {
    let accuracy = move || {
        let accuracy = study.review.read().report.as_ref()?.side(color.get()).accuracy?;
        Some(
            view! { <span class="player-accuracy" title=t(msg::REPORT_ACCURACY)>{percent(Some(accuracy))}</span> },
        )
    };
    view! {
        <PlayerStrip
            heading=Heading::of(study.tree.read_untracked().tags())
            color
            position=move || study.position()
            clock=move || study.tree.read().clock(study.at(), color.get())
            running=move || study.with_node(|node| node.position.turn()) == color.get()
        >
            {accuracy}
        </PlayerStrip>
    }
}
