//! One puzzle on a board that gives nothing away: no bar, no graph, no arrows.

use gloo_timers::callback::Timeout;
use kibitz_app::{
    library::calls::ViewGame,
    practice::{
        calls::JudgeTry,
        card::Recall,
        drill::{Drill, Hint, Step, Task},
        exercise::Exercise,
    },
    screens::{place::Place, stepper::Stepper},
};
use kibitz_chess::tactics;
use leptos::{html::Div, prelude::*};

use super::lesson::lesson;
use crate::{
    backend,
    follow::follow,
    keys, live,
    memo::Memo,
    msg,
    playback::Playback,
    ratings,
    reactive::{answer_to, effect},
    route::{Challenge, Route},
    sound, voice,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        move_input::MoveInput,
        sentence::{Sentence, Spotlight},
        small::{IconButton, once},
    },
    words::{pairing, t, words},
};

/// Long enough to see one's own move land.
const MILLIS_TO_REPLY: u32 = 600;

fn change(drill: RwSignal<Drill>, change: impl FnOnce(&mut Drill)) {
    drill.try_maybe_update(|drill| {
        let before = drill.clone();
        change(drill);
        (*drill != before, ())
    });
}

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
    let play_out = puzzle.misplays_win().then(|| {
        let (id, position) = (puzzle.game.clone(), puzzle.position());
        let stored = follow(move || Some(ViewGame { id: id.clone() })).value;
        move || {
            let game = stored.get().and_then(Result::ok);
            let rating = game.and_then(|stored| ratings::sparring_level(&stored.game.tags, !side));
            Route::Play(Some(Challenge { rating, ..Challenge::at(position.clone()) })).href()
        }
    });
    let (drill, playback, spotlight) =
        (RwSignal::new(Drill::new(exercise, task, hints)), Playback::new(), Spotlight::default());
    run(drill, playback);
    let recall = Memo::new(move |_| drill.read().recall());
    effect(move || Some((recall.get()?, on_answer?)).map(|(recall, tell)| untrack(|| tell.run(recall))));
    keys::on_key(move |key| match key {
        "ArrowLeft" => playback.steer(|line| line.step(-1)),
        "ArrowRight" => playback.steer(|line| line.step(1)),
        "Escape" => {
            spotlight.clear();
            on_close.map(|close| close.run(())).is_some()
        }
        _ => false,
    });

    let step_key = Memo::new(move |_| match drill.read().step() {
        Step::Thinking => "thinking",
        Step::Judging(_) => "judging",
        Step::Wrong(..) => "wrong",
        Step::Replying => "replying",
        Step::Right => "right",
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
            _ => Vec::new(),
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
        () if is_thinking.get_untracked() => {
            change(drill, Drill::ask_hint);
            on_hint.iter().for_each(|tell| tell.run(drill.read_untracked().hints()));
        }
        () if click.detail() > 1 => {}
        () if is_over.get_untracked() => on_next.run(()),
        () if is_wrong.get_untracked() => change(drill, Drill::try_again),
        () => {}
    };
    // So that the next Tab stop is the field for the answer.
    let card = NodeRef::<Div>::new();
    card.on_load(|_| queue_microtask(|| _ = keys::focus(".drill-message")));
    let try_move = move |played| change(drill, |drill| drill.try_move(played));

    view! {
        <div class="study barless drill" data-drill=move || step_key.get()>
            <section class="stage" on:pointerdown=move |_| spotlight.clear()>
                <Board scene preview=move || spotlight.position() orientation=side shapes badge=None movable=is_thinking on_move=try_move />
            </section>
            <section class="panel">
                <div class="verdict" node_ref=card>
                    <div class="section-head">
                        <h1>{move || words().get(side.fold_wb(msg::DRILL_WHITE_TO_MOVE, msg::DRILL_BLACK_TO_MOVE))}</h1>
                        <span class="hint">{place.map(|place| move || place.get())}</span>
                        {on_close.map(|close| view! { <IconButton icon="close" label=msg::RETRY_BACK on:click=move |_| close.run(()) /> })}
                    </div>
                    <div class="drill-message" aria-live="polite" tabindex="0">{paragraphs}</div>
                    <MoveInput position=move || drill.read().scene().0 on_move=try_move />
                    <div class="verdict-tools">
                        <button class="button wide" hidden=move || is_over.get() on:click=once(move || change(drill, Drill::give_up))>{t(msg::DRILL_SHOW)}</button>
                        {on_skip.map(|skip| view! { <button class="button" hidden=move || is_over.get() on:click=once(move || skip.run(()))>{t(msg::DRILL_SKIP)}</button> })}
                        {(has_game && on_close.is_none()).then(|| view! { <a class="button wide" hidden=move || !is_over.get() href=in_review>{t(msg::DRILL_OPEN_REVIEW)}</a> })}
                        <button class="button main" class:primary=move || is_over.get() || is_wrong.get() on:click=main_action>{main_label}</button>
                    </div>
                </div>
                <div class="pane">
                    <p class="hint list-title" hidden=!has_game>{move || pairing(&heading)}</p>
                    {play_out.map(|href| view! { <p hidden=move || !is_over.get()>{t(msg::DRILL_WAS_WINNING)}" "<a href=href>{t(msg::DRILL_PLAY_OUT)}</a></p> })}
                    {children.map(|children| children())}
                </div>
            </section>
        </div>
    }
}
