//! Playing through the lines of a repertoire: one in the day's session, or all that are due.

use std::time::Duration;

use kibitz_app::practice::card::Recall;
use kibitz_app::repertoire::{
    calls::{AnswerMove, DrawLine, LogLine},
    drill::{AskedLine, LineDrill, Step},
    schedule::LinesDue,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Color, Move, uci::UciMove};

use super::whose;
use crate::{
    backend, browser,
    memo::Memo,
    msg,
    openings::line::{self, last_move, name_of, numbered, spelt, thumbnail},
    profiles,
    reactive::{change, effect},
    sound,
    train::Subpage,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        move_input::MoveInput,
        notation::Prose,
        small::{Digesting, once},
        task_screen::TaskScreen,
    },
    words::{counted, set_title, t, words},
};

/// Long enough for the user's own move to have landed.
const REPLY_PAUSE: Duration = Duration::from_millis(350);

fn message(drill: &LineDrill, was_clean: bool) -> String {
    let (made, position) = (drill.made(), drill.scene().0);
    let named = |played: Option<Move>| {
        played.map(|own| numbered(&position, UciMove::from_chess960(own))).unwrap_or_default().into()
    };
    let (id, tried) = match drill.step() {
        Step::Asking if made.is_empty() => (msg::LINE_BEGIN, None),
        Step::Asking => (msg::LINE_ASK, None),
        Step::Teaching => (msg::LINE_NEW, None),
        Step::Showing => (msg::LINE_SHOWN, None),
        Step::Wrong(tried) => (msg::LINE_WRONG, Some(tried)),
        Step::Alternative(tried) => (msg::LINE_ALTERNATIVE, Some(tried)),
        Step::Replying if made.is_empty() => return String::new(),
        Step::Replying => (msg::LINE_RIGHT, None),
        Step::Done => (if was_clean { msg::LINE_DONE } else { msg::LINE_DONE_SLIP }, None),
    };
    words().with(
        id,
        &[("last", last_move(&made).into()), ("move", named(drill.shown())), ("tried", named(tried))],
    )
}

/// `on_answer` is told when the line is first played to its end.
#[component]
pub fn LineScreen(
    line: AskedLine,
    #[prop(into)] place: TextProp,
    #[prop(into, optional)] on_answer: Option<Callback<()>>,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let (whose, side, is_over) =
        (StoredValue::new(line.whose.clone()), line.whose.side, RwSignal::new(false));
    let drill = RwSignal::new(LineDrill::new(line));
    let step = Memo::new(move |_| drill.read().step());
    effect(move || {
        (step.get() == Step::Replying)
            .then(|| set_timeout(move || change(drill, LineDrill::reply), REPLY_PAUSE))
    });
    let recall = Memo::new(move |_| drill.read().recall());
    effect(move || {
        let recall = recall.get()?;
        sound::of_ending(Some(true));
        (!is_over.get_untracked()).then(|| {
            is_over.set(true);
            on_answer.iter().for_each(|tell| tell.run(()));
            backend::tell(LogLine { whose: whose.get_value(), line: drill.read_untracked().made(), recall });
        })
    });
    let try_move = move |played: Move| {
        // Going through it again tests nothing.
        if let Some((line, recall)) =
            drill.try_update(|own| own.try_move(played)).flatten().filter(|_| !is_over.get_untracked())
        {
            backend::tell(AnswerMove {
                whose: whose.get_value(),
                line,
                recall,
                offset_minutes: browser::offset_minutes(),
            });
        }
    };
    let state = move || match step.get() {
        Step::Wrong(_) => "wrong",
        Step::Done => "right",
        Step::Replying => "replying",
        _ => "thinking",
    };
    let (scene, made) = (Memo::new(move |_| drill.read().scene()), Memo::new(move |_| drill.read().made()));
    let shapes = move || Vec::from_iter(drill.read().shown().map(|own| Shape::arrow(own, Brush::Best)));
    let board = view! { <Board scene orientation=side shapes badge=None movable=move || drill.read().is_own_turn() on_move=try_move /> };
    let notes = move || {
        drill
            .read()
            .notes()
            .into_iter()
            .map(|note| view! { <p class="muted question">{note.to_owned()}</p> })
            .collect_view()
    };
    let text = move || message(&drill.read(), recall.get() == Some(Recall::Solved));
    let message = view! { <p>{move || view! { <Prose text=text() /> }}</p>{notes}<p class="hint">{move || name_of(&made.read())}</p> };
    let below = view! {
        <p class="played">{move || spelt(&made.read(), 0)}</p>
        <div class="actions"><a class="button" href=move || line::route(side, &made.read()).href()>{t(msg::BOOK_TO_REPERTOIRE)}</a></div>
    };
    let is_done = move || step.get() == Step::Done;
    let main = move || if untrack(is_done) { on_next.run(()) } else { change(drill, LineDrill::show) };
    let (title, corner) = (
        t(side.fold_wb(msg::REPERTOIRE_WHITE, msg::REPERTOIRE_BLACK)),
        view! { <span class="hint">{move || place.get()}</span> },
    );
    view! {
        <TaskScreen state board=board.into_any() title corner=corner.into_any() message=message.into_any() below=below.into_any()>
            <MoveInput position=move || scene.get().0 on_move=try_move />
            <div class="verdict-tools">
                <button class="button wide" disabled=move || !is_done() on:click=once(move || change(drill, LineDrill::restart))>{t(msg::LINE_AGAIN)}</button>
                <button class="button main" class:primary=is_done on:click=once(main)>{move || words().get(if is_done() { msg::DRILL_NEXT } else { msg::LINE_SHOW })}</button>
            </div>
        </TaskScreen>
    }
}

#[component]
pub fn LinesPage(side: Color) -> impl IntoView {
    set_title(t(msg::TRAIN_OPENINGS));
    let (due, anyway, again) = (RwSignal::new(None::<LinesDue>), StoredValue::new(false), Trigger::new());
    let owner = Memo::new(move |_| profiles::are_known().then(|| whose(side)));
    effect(move || {
        again.track();
        let draw = DrawLine {
            whose: owner.get()?,
            offset_minutes: browser::offset_minutes(),
            anyway: anyway.get_value(),
        };
        spawn_local(async move { _ = due.try_set(Some(backend::ask(draw).await)) });
        Some(())
    });
    let more = move || {
        anyway.set_value(true);
        again.notify();
    };
    move || {
        match due.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(LinesDue { left, next: Some(line) }) => {
            let place = move || if left > 0 { counted(msg::PRACTICE_DUE, left) } else { String::new() };
            untrack(|| view! { <LineScreen line place on_next=move |()| again.notify() /> }.into_any())
        }
        Some(_) => view! {
            <Subpage title=msg::TRAIN_OPENINGS>
                <section class="card showcase">
                    {thumbnail(&[], None, side)}
                    <div class="showcase-words">
                        <h2 class="eyebrow">{t(side.fold_wb(msg::REPERTOIRE_WHITE, msg::REPERTOIRE_BLACK))}</h2>
                        <p class="tile-title" role="status">{t(if anyway.get_value() { msg::LINE_NONE } else { msg::LINE_NONE_DUE })}</p>
                    </div>
                    <div class="showcase-text actions">
                        <a class="button primary" href=line::route(side, &[]).href()>{t(msg::LINE_BACK)}</a>
                        <button class="button" hidden=anyway.get_value() on:click=once(more)>{t(msg::LINE_ANYWAY)}</button>
                    </div>
                </section>
            </Subpage>
        }
        .into_any(),
    }
    }
}
