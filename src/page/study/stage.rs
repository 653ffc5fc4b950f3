use kibitz_app::screens::{stepper::Stepper, viewpoint::Way};
use kibitz_coach::question::Question;
use kibitz_review::grading::class::Class;
use leptos::{ev::WheelEvent, prelude::*};
use shakmaty::{Move, Position, Square, uci::UciMove};

use super::{Study, players::Player};
use crate::{
    memo::Memo,
    playback, settings,
    widgets::{
        bar::EvaluationBar,
        board::Board,
        chessground::{Brush, Shape},
    },
};

/// A mouse's notch is more than this, and a touchpad sends it in many small parts.
const WHEEL_PIXELS_A_MOVE: f64 = 40.0;

/// The engine's choices while it is on, and otherwise the move that would have been better, and the threat.
fn arrows(study: Study) -> Option<Vec<Shape>> {
    if settings::with(|settings| settings.hides_arrows) {
        return None;
    }
    let tree = study.tree.read();
    if study.is_engine_on() {
        let (live, position) = (study.judging.live.read(), &tree.node(study.at()).position);
        let lines = live.evaluation.as_ref()?.lines.iter().zip([Brush::First, Brush::Other, Brush::Other]);
        return Some(
            lines.filter_map(|(line, brush)| Some(Shape::arrow(line.first_move(position)?, brush))).collect(),
        );
    }
    // The summary does not give away what the walk will ask for.
    let verdict = study
        .judging
        .verdict
        .get()
        .filter(|verdict| !verdict.played_best && verdict.class != Class::Book && !study.is_at_start());
    let better =
        verdict.and_then(|verdict| verdict.best.first_move(&tree.node(tree.parent(study.at())?).position));
    let threat = study
        .judging
        .explained
        .read()
        .as_ref()?
        .comment
        .threat()
        .and_then(|threat| Some(Shape { from: threat.from()?, to: threat.to(), brush: Brush::Target }));
    Some(better.map(|better| Shape::arrow(better, Brush::Best)).into_iter().chain(threat).collect())
}

/// The board between its players, with the bar beside it.
#[component]
pub fn Stage(study: Study, #[prop(into)] reviewing: Signal<bool>) -> impl IntoView {
    let scene = Memo::new(move |_| {
        study
            .with_line(Stepper::scene)
            .unwrap_or_else(|| study.with_node(|node| (node.position.clone(), node.played())))
    });
    let pen = Memo::new(move |_| study.viewpoint.read().pen());
    let shapes = Memo::new(move |_| {
        let own = || {
            let note = study.note();
            note.sent.drawings.into_iter().chain(note.drawings).map(Shape::from)
        };
        let usual =
            || arrows(study).into_iter().flatten().filter(|_| pen.get().is_none()).chain(own()).collect();
        study.spotlight.shapes().or_else(|| study.with_line(playback::shapes)).unwrap_or_else(usual)
    });
    let score = Memo::new(move |_| {
        let reviewed = study
            .game_ply()
            .and_then(|ply| study.review.read().point(ply))
            .filter(|point| !point.provisional);
        study
            .with_line(|line| line.line().score)
            .or(reviewed.map(|point| point.score))
            .or_else(|| study.judging.reviewed_score.get().filter(|_| !study.is_hidden.get()))
            .or_else(|| study.judging.live.read().score.filter(|_| study.is_engine_on()))
    });
    let searching =
        move || study.judging.live.read().searching || (reviewing.get() && study.game_ply().is_some());
    let badge = Memo::new(move |_| {
        study.judging.verdict.read().as_ref().map(|verdict| verdict.class).filter(|_| !study.is_in_line())
    });

    let moved = move |played: Move| match untrack(|| study.is_asking()) {
        true => study.ask(Question::WhyNot(UciMove::from_chess960(played))),
        false => study.play(played),
    };
    let touched = move |square: Square| {
        if untrack(|| study.is_asking() && study.position().board().occupied().contains(square)) {
            study.ask(Question::Piece(square));
        }
    };

    let rolled = StoredValue::new(0.0);
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let scale = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_PIXELS_A_MOVE };
        let total = rolled.get_value() + event.delta_y() * scale;
        let is_a_step = total.abs() >= WHEEL_PIXELS_A_MOVE;
        rolled.set_value(if is_a_step { 0.0 } else { total });
        if is_a_step {
            study.step(if total > 0.0 { Way::Next } else { Way::Previous });
        }
    };
    view! {
        <section class="stage">
            <Player study color=move || !study.orientation.get() />
            <div class="stage-board" on:wheel=wheel on:pointerdown=move |_| study.spotlight.clear()>
                <EvaluationBar score searching orientation=study.orientation />
                <Board scene preview=move || study.spotlight.position() orientation=study.orientation shapes badge movable=move || !study.is_in_line() on_move=moved on_touch=touched pen=move || pen.get() on_draw=move |drawing| _ = (!study.is_in_line()).then(|| study.draw(drawing)) />
            </div>
            <Player study color=study.orientation />
        </section>
    }
}
