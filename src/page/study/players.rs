use kibitz_core::{game::Clock, summary::Heading, tactics, tree::Tree};
use kibitz_words::role_key;
use leptos::prelude::*;
use shakmaty::{Color, Position, Role};

use super::Study;
use crate::words::{percent, player_name, t};

/// As a chess clock shows it, with tenths only when they matter.
pub fn clock_face(clock: Clock) -> String {
    let seconds = clock.millis / 1000;
    match seconds {
        3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        ..20 if !clock.millis.is_multiple_of(1000) => format!("0:{seconds:02}.{}", clock.millis / 100 % 10),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn time_left(tree: &Tree, study: Study, color: Color) -> Option<Clock> {
    let mut own =
        tree.ancestry(study.at()).map(|id| tree.node(id)).filter(|node| node.position.turn() != color);
    let has_clocks = || tree.node(tree.game_node(1)).clock.is_some();
    own.find_map(|node| node.clock)
        .or_else(|| Some(tree.tags().time_control().filter(|_| has_clocks())?.base))
}

/// The name, material and clock of the player at one edge of the board.
#[component]
pub fn PlayerStrip(study: Study, #[prop(into)] color: Signal<Color>) -> impl IntoView {
    let heading = Memo::new(move |_| Heading::of(study.tree.read().tags()));
    let material = Memo::new(move |_| {
        study.with_node(|node| {
            let (board, color) = (node.position.board(), color.get());
            let count = |role: Role, color| board.by_piece(role.of(color)).count();
            let surplus = Role::ALL
                .into_iter()
                .rev()
                .flat_map(|role| vec![role; count(role, color).saturating_sub(count(role, !color))]);
            (surplus.collect::<Vec<_>>(), tactics::material_balance(board, color))
        })
    });
    let captured = move || {
        let (roles, lead) = material.get();
        let pieces = roles
            .into_iter()
            .map(|role| view! { <span class=format!("piece black {}", role_key(role))></span> });
        view! { {pieces.collect_view()}{(lead > 0).then(|| format!("+{lead}"))} }
    };
    let accuracy = move || {
        let accuracy = study.review.read().report.as_ref()?.side(color.get()).accuracy?;
        Some(
            view! { <span class="player-accuracy" title=t("report-accuracy")>{percent(Some(accuracy))}</span> },
        )
    };
    let clock = move || {
        let left = time_left(&study.tree.read(), study, color.get())?;
        let running = study.with_node(|node| node.position.turn()) == color.get();
        Some(view! { <span class="clock" class:running=running>{clock_face(left)}</span> })
    };

    view! {
        <div class="player">
            <span class=move || format!("side-dot {}", color.get())></span>
            <span class="player-name">{move || player_name(&heading.read(), color.get())}</span>
            <span class="player-rating">{move || heading.read().player(color.get()).rating}</span>
            <span class="material">{captured}</span>
            {accuracy}
            {clock}
        </div>
    }
}
