//! One puzzle on a board that gives nothing away: no bar, no graph, no arrows.

use kibitz_core::{
    tactics,
    timeline::Timeline,
    training::{Puzzle, Recall},
};
use leptos::prelude::*;
use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::attempt::{Attempt, Step};
use crate::{
    playback::Playback,
    route::Route,
    widgets::{Board, Brush, MoveInput, Prose, Shape},
    words::{pairing, t, words},
};

/// The idea, the piece, then the move.
const HINTS: usize = 3;

fn hint(puzzle: &Puzzle, position: &Chess, count: usize) -> Option<String> {
    let best = puzzle.verdict.best.first_move(position)?;
    let idea = || {
        let comment = puzzle.comment();
        let Some((reason, theme)) = comment.reason().zip(comment.themes().first().copied()) else {
            return words().get("hint-quiet");
        };
        let id = match (reason.is_refutation(), theme.is_tactic()) {
            (true, true) => "hint-defend",
            (false, true) => "hint-attack",
            (_, false) => "hint-plan",
        };
        words().with(id, &[("motif", words().theme_in_passing(theme).into())])
    };
    Some(match count {
        0 => return None,
        1 => idea(),
        2 => words().with("hint-piece", &[("square", best.from()?.to_string().into())]),
        _ => words()
            .with("hint-move", &[("move", words().san(SanPlus::from_move(position.clone(), best)).into())]),
    })
}

fn message(attempt: Attempt, position: &Chess) -> Option<String> {
    let (words, puzzle) = (words(), attempt.puzzle.read_value());
    let san = |played: Move| words.san(SanPlus::from_move(position.clone(), played)).into();
    let (in_game, best) =
        (puzzle.verdict.played.first_move(position)?, puzzle.verdict.best.first_move(position)?);
    let recap = || {
        words.with(
            "drill-recap",
            &[
                ("move", san(in_game)),
                ("comment", words.comment(position, in_game, &puzzle.comment()).into()),
            ],
        )
    };
    Some(match attempt.step.get() {
        Step::Thinking => words.with(
            "drill-task",
            &[("move", san(in_game)), ("class", words.class(puzzle.verdict.class).into())],
        ),
        Step::Judging(played) => words.with("drill-judging", &[("move", san(played))]),
        Step::Wrong(played, verdict) => words.with(
            "drill-wrong",
            &[
                ("move", san(played)),
                ("why", words.comment(position, played, &puzzle.refutation(&verdict)).into()),
            ],
        ),
        Step::Right(played) if played == best => {
            format!("{}\n{}", words.with("drill-best", &[("move", san(played))]), recap())
        }
        Step::Right(played) => format!(
            "{}\n{}",
            words.with("drill-as-good", &[("move", san(played)), ("best", san(best))]),
            recap()
        ),
        Step::Shown => format!("{}\n{}", words.with("drill-shown", &[("move", san(best))]), recap()),
    })
}

/// `on_answer` is told once, of the first outcome.
#[component]
pub fn Drill(
    puzzle: Puzzle,
    /// Those already given.
    #[prop(optional)]
    hints: usize,
    #[prop(into)] place: TextProp,
    #[prop(into, optional)] on_hint: Option<Callback<usize>>,
    #[prop(into)] on_answer: Callback<Recall>,
    #[prop(into)] on_next: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let timeline = Timeline::play(&puzzle.start, puzzle.moves.iter().copied());
    let (last_move, position) =
        (timeline.moves().last().copied(), timeline.position(timeline.plies()).clone());
    let (side, best) = (position.turn(), puzzle.verdict.best.first_move(&position));
    let (heading, in_review) =
        (puzzle.heading.clone(), Route::Game(puzzle.game.clone(), Some(timeline.plies() + 1)).href());
    let (attempt, playback, position) = (Attempt::new(puzzle), Playback::new(), Signal::stored(position));

    attempt.hints.set(hints);

    Effect::new(move |told: Option<bool>| {
        told == Some(true) || attempt.recall().map(|recall| on_answer.run(recall)).is_some()
    });
    Effect::new(move || match attempt.step.get() {
        Step::Wrong(played, verdict) => {
            let line = attempt.puzzle.read_value().refutation(&verdict).refutation(&verdict);
            playback.start(position.get(), line, Some(played));
        }
        Step::Shown => {
            let puzzle = attempt.puzzle.read_value();
            playback.start(position.get(), puzzle.comment().solution(&puzzle.verdict), None);
        }
        _ => playback.stop(),
    });
    let is_thinking = Memo::new(move |_| attempt.step.get() == Step::Thinking);
    let is_over = Memo::new(move |_| matches!(attempt.step.get(), Step::Right(_) | Step::Shown));
    let scene = Memo::new(move |_| {
        playback.scene().unwrap_or_else(|| match attempt.step.get() {
            Step::Judging(played) | Step::Right(played) | Step::Wrong(played, _) => {
                (tactics::after(&position.read(), played), Some(played))
            }
            Step::Thinking | Step::Shown => (position.get(), last_move),
        })
    });
    let shapes = Memo::new(move |_| {
        let arrow = best
            .filter(|_| is_thinking.get() && attempt.hints.get() >= HINTS - 1)
            .map(|best| Shape::arrow(best, Brush::Best));
        playback.shapes().unwrap_or_else(|| {
            Vec::from_iter(
                arrow.map(|arrow| Shape { to: arrow.to.filter(|_| attempt.hints.get() >= HINTS), ..arrow }),
            )
        })
    });
    let step_key = move || match *attempt.step.read() {
        Step::Thinking => "thinking",
        Step::Judging(_) => "judging",
        Step::Wrong(..) => "wrong",
        Step::Right(_) => "right",
        Step::Shown => "shown",
    };
    let paragraphs = move || {
        let hint = hint(&attempt.puzzle.read_value(), &position.read(), attempt.hints.get())
            .filter(|_| is_thinking.get());
        let text = message(attempt, &position.read()).unwrap_or_default();
        text.lines().map(str::to_owned).chain(hint).map(|text| view! { <p><Prose text /></p> }).collect_view()
    };
    // One button whose job changes, so that the keyboard's focus is never lost.
    let (main_label, main_action) = (
        move || {
            words().get(if is_over.get() {
                "drill-next"
            } else if is_thinking.get() {
                "drill-hint"
            } else {
                "try-again"
            })
        },
        move |_| match () {
            () if is_over.get_untracked() => on_next.run(()),
            () if !is_thinking.get_untracked() => attempt.try_again(),
            () => {
                attempt.hints.update(|count| *count = HINTS.min(*count + 1));
                on_hint.iter().for_each(|tell| tell.run(attempt.hints.get_untracked()));
            }
        },
    );

    view! {
        <div class="study barless" data-drill=step_key>
            <section class="stage">
                <Board scene orientation=side shapes badge=None movable=is_thinking on_move=move |played| attempt.try_move(played) />
            </section>
            <section class="panel pane">
                <div class="section-head">
                    <h1>{move || words().get(side.fold_wb("drill-white-to-move", "drill-black-to-move"))}</h1>
                    <span class="hint">{move || place.get()}</span>
                </div>
                <div class="drill-message" aria-live="polite">{paragraphs}</div>
                <div class="actions">
                    <button class="button" class:primary=move || !is_thinking.get() on:click=main_action>{main_label}</button>
                    <button class="button" hidden=is_over on:click=move |_| attempt.give_up()>{t("drill-show")}</button>
                    <a class="button" hidden=move || !is_over.get() href=in_review>{t("drill-open-review")}</a>
                    <MoveInput position on_move=move |played| attempt.try_move(played) />
                </div>
                <p class="hint">{move || pairing(&heading)}</p>
                {children.map(|children| children())}
            </section>
        </div>
    }
}
