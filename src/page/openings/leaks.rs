//! The positions that the user has misplayed.

use kibitz_app::{
    library::glimpse::Diagram,
    openings::pages::LeakCard,
    practice::{calls::AddCard, exercise::Exercise, puzzle::Puzzle},
};
use kibitz_chess::{openings, timeline::Timeline};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Position, san::SanPlus, uci::UciMove};

use super::line::how_often;
use crate::{
    backend,
    insights::samples::Samples,
    msg, profiles,
    route::{Challenge, Route},
    status::Status,
    widgets::{
        notation::{Prose, line_of_moves, phrases},
        thumbnail::Thumbnail,
    },
    words::{t, words},
};

pub fn add_card(puzzle: Puzzle, status: Status) {
    let add = AddCard { profile: untrack(profiles::id), puzzle: Box::new(puzzle) };
    spawn_local(async move {
        backend::ask(add).await;
        status.say(words().get(msg::CARD_ADDED));
    });
}

#[component]
pub fn LeakRow(
    card: LeakCard,
    on_show: Callback<Vec<UciMove>>,
    on_drill: Callback<Exercise>,
) -> impl IntoView {
    let (status, LeakCard { leak, exercise }) = (Status::get(), card);
    let puzzle = &exercise.puzzle;
    let position = puzzle.position();
    let (played, best) =
        (puzzle.verdict.played.first_move(&position)?, puzzle.verdict.best.first_move(&position)?);
    let [played_san, best_san] =
        [played, best].map(|own| words().san(SanPlus::from_move(position.clone(), own)).into());
    let opening = openings::name(Timeline::play(&puzzle.start, puzzle.moves.iter().copied()).positions());
    let loss = (leak.loss.round() as usize).into();
    let counts = words().with(
        msg::LEAK_COUNTS,
        &[("misplayed", leak.misplayed.into()), ("reached", leak.reached.into()), ("loss", loss)],
    ) + " "
        + &how_often(leak.chance);
    let advice = words().with(msg::LEAK_ADVICE, &[("played", played_san), ("best", best_san)]);
    let why = phrases(words().comment_phrases(&position, played, &exercise.comment));
    let (side, diagram) =
        (position.turn(), Diagram { better: Some(UciMove::from_standard(best)), ..Diagram::of(&position) });
    let line = line_of_moves(puzzle.start.position(), &puzzle.moves)
        .into_iter()
        .map(|own| (own, " "))
        .collect_view();
    let spar = Route::Play(Some(Challenge::at(position.clone()))).href();
    let exercise = StoredValue::new(exercise);
    Some(view! {
        <li>
            <Thumbnail diagram=Some(diagram) orientation=side />
            <div>
                <h3>{opening.map_or_else(|| words().get(msg::OPENINGS_START), |opening| words().opening(&opening))}</h3>
                <button class="link line" title=t(msg::LEAK_SHOW) on:click=move |_| on_show.run(exercise.get_value().puzzle.moves)>{line}</button>
                <p><Prose text=advice side />" "{why}</p>
                <Samples samples=leak.samples>{counts}</Samples>
            </div>
            <div class="actions">
                <button class="button primary" on:click=move |_| on_drill.run(exercise.get_value())>{t(msg::LEAK_DRILL)}</button>
                <button class="button" on:click=move |_| add_card(exercise.get_value().puzzle, status)>{t(msg::CARD_ADD)}</button>
                <a class="button" href=spar>{t(msg::PLAY_FROM_HERE)}</a>
            </div>
        </li>
    })
}
