//! One puzzle on a board that gives nothing away: no bar, no graph, no arrows.

use gloo_timers::callback::Timeout;
use kibitz_app::{
    practice::{
        calls::JudgeTry,
        card::Recall,
        drill::{Drill, Hint, Step, Task},
        exercise::Exercise,
        kind::Kind,
    },
    screens::{place::Place, stepper::Stepper},
};
use kibitz_chess::tactics;
use kibitz_coach::endgame::goal::Goal;
use leptos::prelude::*;

use super::{lesson::lesson, spoilt::SpoiltLinks};
use crate::{
    backend, keys, live,
    memo::Memo,
    msg,
    playback::Playback,
    reactive::{answer_to, change, effect},
    route::Route,
    sound, voice,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        move_input::MoveInput,
        sentence::{Sentence, Spotlight},
        small::{IconButton, once},
        task_screen::TaskScreen,
    },
    words::{pairing, t, words},
};

/// Long enough to see one's own move land.
const MILLIS_TO_REPLY: u32 = 600;

/// Gives the drill its engine, its coach and its opponent, and plays out what it has to show.
fn run(drill: RwSignal<Drill>, playback: Playback) {
    let view = live::follow(move || drill.read().request());
    // A hidden tab stops its search short.
    effect(move || {
        Some(view.get()).filter(|_| !document().hidden()).map(|view| change(drill, |drill| drill.hear(&view)))
    });
    let question = Memo::new(move |_| drill.read().question());
    let attempt = answer_to(question, async |tried| backend::ask(JudgeTry { tried: Box::new(tried) }).await);
    effect(move || {
        let (attempt, question) = (attempt.get()?, question.get_untracked()?);
        change(drill, |drill| drill.judge(&question, attempt));
        Some(())
    });
    let (step, timer) = (Memo::new(move |_| drill.read().step().clone()), StoredValue::new_local(None));
    effect(move || {
        let step = step.get();
        timer.set_value(
            (step == Step::Replying)
                .then(|| Timeout::new(MILLIS_TO_REPLY, move || change(drill, Drill::reply))),
        );
        let drill = drill.read_untracked();
        let frame = usize::from(matches!(step, Step::Wrong(..)));
        playback.show(drill.demonstration().map(|line| Stepper::new(drill.scene().0, line, frame)));
        playback.run();
        Some(())
    });
}

/// `on_answer` is told once, of the first outcome. Without `on_close`, a link leads to the review.
#[component]
pub fn DrillScreen(
    exercise: Exercise,
    #[prop(default = Task::Retry)] task: Task,
    /// Those already given.
    #[prop(optional)]
    hints: usize,
    #[prop(default = true)] has_game: bool,
    #[prop(into, optional)] place: Option<TextProp>,
    #[prop(into, optional)] on_hint: Option<Callback<usize>>,
    #[prop(into, optional)] on_answer: Option<Callback<Recall>>,
    #[prop(into)] on_next: Callback<()>,
    #[prop(into, optional)] on_skip: Option<Callback<()>>,
    #[prop(into, optional)] on_close: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let puzzle = &exercise.puzzle;
    let (side, heading) = (puzzle.side(), puzzle.heading.clone());
    let in_review = Place { orientation: Some(side), ..Place::at(puzzle.ply() + 1) };
    let in_review = Route::Game(puzzle.game.clone(), in_review).href();
    let spoilt = Goal::spoilt_by(&puzzle.verdict, side).filter(|_| task != Task::Solve(Kind::Capture));
    let spoilt = spoilt.map(|goal| view! { <SpoiltLinks puzzle=puzzle.clone() goal /> });
    let (drill, playback, spotlight) =
        (RwSignal::new(Drill::new(exercise, task, hints)), Playback::new(), Spotlight::default());
    run(drill, playback);
    let recall = Memo::new(move |_| drill.read().recall());
    effect(move || Some((recall.get()?, on_answer?)).map(|(recall, tell)| untrack(|| tell.run(recall))));
    playback.follow_keys();
    keys::on_key(move |key| {
        (key == "Escape").then(|| spotlight.clear()).and(on_close).map(|close| close.run(())).is_some()
    });
    let capture = drill.read_untracked().capture();

    let step_key = Memo::new(move |_| match drill.read().step() {
        Step::Thinking => "thinking",
        Step::Judging(_) => "judging",
        Step::Wrong(..) => "wrong",
        Step::Replying => "replying",
        Step::Right => "right",
        Step::Shown if capture.is_some() => "wrong",
        Step::Shown => "shown",
    });
    effect(move || {
        ["right", "wrong"]
            .contains(&step_key.get())
            .then(|| sound::of_ending(Some(step_key.get() == "right")))
    });
    voice::read(move || Some(words().spoken(&lesson(&drill.read())?.concat())));
    let is_thinking = Memo::new(move |_| *drill.read().step() == Step::Thinking);
    let is_wrong = Memo::new(move |_| matches!(drill.read().step(), Step::Wrong(..)));
    let is_over = Memo::new(move |_| drill.read().is_over());
    let scene = Memo::new(move |_| {
        let (position, last) = drill.read().scene();
        playback.scene().unwrap_or_else(|| match *drill.read().step() {
            Step::Judging(played) | Step::Wrong(played, ..) => {
                (tactics::after(&position, played), Some(played))
            }
            _ => (position, last),
        })
    });
    let shapes = Memo::new(move |_| {
        spotlight.shapes().or_else(|| playback.shapes()).unwrap_or_else(|| match drill.read().hint() {
            Some(Hint::Piece(played)) => vec![Shape { to: None, ..Shape::arrow(played, Brush::Best) }],
            Some(Hint::Move(played)) => vec![Shape::arrow(played, Brush::Best)],
            _ => Vec::from_iter(capture.map(|played| Shape::arrow(played, Brush::First))),
        })
    });
    let paragraphs = move || {
        let paragraphs = lesson(&drill.read()).unwrap_or_default().into_iter();
        paragraphs.map(|phrases| view! { <p><Sentence phrases spotlight /></p> }).collect_view()
    };
    // One button whose job changes, so that the keyboard's focus is never lost.
    let main_label = move || match () {
        () if is_over.get() => words().get(msg::DRILL_NEXT),
        () if is_wrong.get() => words().get(msg::TRY_AGAIN),
        () => words().get(msg::DRILL_HINT),
    };
    let main_action = move |click: leptos::ev::MouseEvent| match () {
        () if click.detail() > 1 => {}
        () if is_thinking.get_untracked() => {
            change(drill, Drill::ask_hint);
            on_hint.iter().for_each(|tell| tell.run(drill.read_untracked().hints()));
        }
        () if is_over.get_untracked() => on_next.run(()),
        () if is_wrong.get_untracked() => change(drill, Drill::try_again),
        () => {}
    };
    let try_move = move |played| change(drill, |drill| drill.try_move(played));
    let decision = move |is_safe: bool, label: &'static str| {
        let decide = move || {
            change(drill, |drill| drill.decide(is_safe));
            keys::focus(".drill-message");
        };
        view! { <button class="button" hidden=move || is_over.get() on:click=once(decide)>{t(label)}</button> }
    };
    let board = view! { <Board scene preview=move || spotlight.position() orientation=side shapes badge=None movable=is_thinking on_move=try_move /> };
    let corner = view! {
        <span class="hint">{place.map(|place| move || place.get())}</span>
        {on_close.map(|close| view! { <IconButton icon="close" label=msg::RETRY_BACK on:click=move |_| close.run(()) /> })}
    };
    let below = view! {
        <p class="hint list-title" hidden=!has_game>{move || pairing(&heading)}</p>
        <p hidden=move || !is_over.get()>{spoilt}</p>
        {children.map(|children| children())}
    };
    let title = t(side.fold_wb(msg::DRILL_WHITE_TO_MOVE, msg::DRILL_BLACK_TO_MOVE));

    view! {
        <TaskScreen state=step_key board=board.into_any() title corner=corner.into_any() message=paragraphs.into_any() below=below.into_any() spotlight>
            {capture.is_none().then(|| view! { <MoveInput position=move || drill.read().scene().0 on_move=try_move /> })}
            <div class="verdict-tools">
                {capture.map(|_| (decision(true, msg::CAPTURE_SAFE), decision(false, msg::CAPTURE_UNSAFE)))}
                <button class="button wide" hidden=move || is_over.get() || capture.is_some() on:click=once(move || change(drill, Drill::give_up))>{t(msg::DRILL_SHOW)}</button>
                {on_skip.map(|skip| view! { <button class="button" hidden=move || is_over.get() on:click=once(move || skip.run(()))>{t(msg::DRILL_SKIP)}</button> })}
                {(has_game && on_close.is_none()).then(|| view! { <a class="button wide" hidden=move || !is_over.get() href=in_review>{t(msg::DRILL_OPEN_REVIEW)}</a> })}
                <button class="button main" class:primary=move || is_over.get() || is_wrong.get() hidden=move || capture.is_some() && !is_over.get() on:click=main_action>{main_label}</button>
            </div>
        </TaskScreen>
    }
}
