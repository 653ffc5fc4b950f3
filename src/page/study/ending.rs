//! Each move's true result in an ending that the tablebase on the device knows.

use kibitz_app::analysis::calls::SolveMoves;
use kibitz_review::tablebase::{self, Outcome};
use leptos::prelude::*;
use shakmaty::{Position, san::SanPlus, uci::UciMove};

use super::Study;
use crate::{
    follow::follow,
    memo::Memo,
    msg,
    widgets::notation::San,
    words::{t, words},
};

fn heading(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(_) => msg::SOLVED_MOVES_WIN,
        Outcome::CursedWin | Outcome::BlessedLoss => msg::SOLVED_MOVES_FIFTY,
        Outcome::Draw => msg::SOLVED_MOVES_DRAW,
        Outcome::Loss(_) => msg::SOLVED_MOVES_LOSE,
    }
}

#[component]
pub fn Ending(study: Study) -> impl IntoView {
    let history = Memo::new(move |_| {
        let is_wanted = study.is_engine_on() && study.with_node(|node| tablebase::bears_on(&node.position));
        is_wanted.then(|| study.tree.read().history(study.at()))
    });
    let solved = follow(move || history.get().map(|(start, moves)| SolveMoves { start, moves })).value;
    // What is known of the last position must never show beside this one.
    Effect::watch(move || history.track(), move |(), _, _| solved.set(None), false);
    let group = move |moves: &[(UciMove, Outcome)]| {
        let position = study.with_node(|node| node.position.clone());
        let button = |(uci, _): &(UciMove, Outcome)| {
            let played = uci.to_move(&position).ok()?;
            let san = SanPlus::from_move(position.clone(), played).to_string();
            let side = position.turn();
            Some(
                view! { <button class="move" on:click=move |_| study.play(played)><San san side /></button>" " },
            )
        };
        Some(
            view! { <div><dt>{t(heading(moves.first()?.1))}</dt><dd>{moves.iter().filter_map(button).collect_view()}</dd></div> },
        )
    };
    move || {
        let moves = solved.get().filter(|moves| !moves.is_empty() && history.read().is_some())?;
        let (side, is_whole) =
            study.with_node(|node| (node.position.turn(), tablebase::covers(&node.position)));
        let title = if is_whole { msg::SOLVED_TITLE } else { msg::SOLVED_TITLE_CAPTURES };
        let title = words().with(title, &[("side", words().side(side).into())]);
        let groups =
            moves.chunk_by(|one, other| heading(one.1) == heading(other.1)).filter_map(group).collect_view();
        Some(
            view! { <section class="ending" class:whole=is_whole aria-label=title.clone()><h3>{title.clone()}</h3><dl>{groups}</dl></section> },
        )
    }
}
