//! Playing a position out, under a referee who stops the move that lets the result go.

use kibitz_app::{
    endings::{
        calls::{FindBestMove, RuleOnMove},
        contest::{Contest, Step},
    },
    practice::card::Recall,
    screens::stepper::Stepper,
};
use kibitz_chess::{ply::Ply, score::Score, tactics};
use kibitz_coach::endgame::{
    goal::{Goal, MOVES_TO_HOLD},
    lapse::Lapse,
    referee::Slip,
};
use kibitz_words::{Value, coach::phrase::Phrase};
use leptos::prelude::*;
use shakmaty::{Chess, Move, Position, Square, san::SanPlus};

use crate::{
    backend,
    memo::Memo,
    msg,
    playback::Playback,
    reactive::{answer_to, change, effect},
    sound, voice,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        move_input::MoveInput,
        sentence::{Sentence, Spotlight},
        small::once,
        task_screen::TaskScreen,
    },
    words::{ending, t, words},
};

/// Gives the contest its referee, and plays out why a move was stopped.
fn run(contest: RwSignal<Contest>, playback: Playback) {
    let tried = Memo::new(move |_| contest.with(|own| Some((own.terms().clone(), own.question()?))));
    let ruling = answer_to(tried, async |(terms, moves)| backend::ask(RuleOnMove { terms, moves }).await);
    effect(move || ruling.get().map(|ruling| change(contest, |own| own.hear(ruling))));
    let asked = Memo::new(move |_| {
        contest.with(|own| (*own.step() == Step::Asking).then(|| (own.terms().clone(), own.moves().to_vec())))
    });
    let best = answer_to(asked, async |(terms, moves)| backend::ask(FindBestMove { terms, moves }).await);
    effect(move || best.get().map(|best| change(contest, |own| own.hear_hint(best))));
    let step = Memo::new(move |_| contest.read().step().clone());
    effect(move || {
        let line = if let Step::Stopped(_, slip) = step.get() { Some(slip.line) } else { None };
        playback.show(line.map(|line| Stepper::new(contest.read_untracked().scene().0, line, 1)));
        playback.run();
        Some(())
    });
}

/// What the reply wins, or else what the books would say, or else the reply alone.
fn reason(goal: Goal, position: &Chess, played: Move, slip: &Slip) -> Vec<Phrase> {
    let after = tactics::after(position, played);
    let reply = slip.line.moves.get(1).and_then(|uci| uci.to_move(&after).ok());
    let reply =
        ("reply", reply.map(|own| words().san(SanPlus::from_move(after, own))).unwrap_or_default().into());
    let text = match &slip.lapse {
        Some(lapse) => {
            let squares = if let Lapse::KeptOut(keys) | Lapse::LetIn(keys) = lapse {
                Vec::from_iter(keys.iter().map(Square::to_string)).join(", ")
            } else {
                String::new()
            };
            words().with(&format!("lapse-{}", <&str>::from(lapse)), &[reply, ("squares", squares.into())])
        }
        None if slip.comment.reason().is_some() => {
            return [
                words().comment_phrases(position, played, &slip.comment),
                vec![Phrase::plain(" ".to_owned())],
            ]
            .concat();
        }
        None => words().with(
            if goal == Goal::Win { msg::CONTEST_REPLY_DRAWS } else { msg::CONTEST_REPLY_WINS },
            &[reply],
        ),
    };
    vec![Phrase::plain(text + " ")]
}

/// How things stand, and what to do.
fn state(contest: &Contest) -> Vec<Phrase> {
    let (play, goal, now) = (contest.timeline(), contest.terms().goal, contest.scene().0);
    let san = |position: &Chess, played: Move| -> Value {
        words().san(SanPlus::from_move(position.clone(), played)).into()
    };
    let say = |id: &str, args: &[(&str, Value)]| vec![Phrase::plain(words().with(id, args) + " ")];
    let by_rule = |score: Option<Score>| {
        if let Some(Score::Finished(end)) = score { say(ending(end), &[]) } else { Vec::new() }
    };
    match contest.step() {
        Step::Judging(played) => say(msg::DRILL_JUDGING, &[("move", san(&now, *played))]),
        Step::Asking => say(msg::CARD_SEARCHING, &[]),
        Step::Stopped(played, slip) => {
            let id = if goal == Goal::Win { msg::CONTEST_WIN_GONE } else { msg::CONTEST_DRAW_GONE };
            let why = match slip.score {
                Score::Finished(_) => by_rule(Some(slip.score)),
                _ => reason(goal, &now, *played, slip),
            };
            let ways = slip.sound_moves.map(|count| say(msg::CONTEST_WAYS, &[("count", count.into())]));
            [say(id, &[("move", san(&now, *played))]), why, ways.unwrap_or_default()].concat()
        }
        Step::Reached => {
            let end = by_rule(play.ending(play.end()).map(Score::Finished));
            let id = match goal {
                Goal::Win if end.is_empty() => msg::CONTEST_WON_ENOUGH,
                Goal::Win => msg::CONTEST_WON,
                Goal::Hold => msg::CONTEST_HELD,
            };
            [end, say(id, &[])].concat()
        }
        Step::Thinking => {
            let side = words().side(play.turn(Ply::START)).into();
            let left = MOVES_TO_HOLD.saturating_sub(play.plies() / 2).into();
            let task = say(
                if goal == Goal::Win { msg::CONTEST_WIN } else { msg::CONTEST_HOLD },
                &[("side", side), ("count", left)],
            );
            let reply = play.end().checked_sub(1).map(|last| {
                say(msg::CONTEST_REPLY, &[("move", san(play.position(last), play.moves()[last.index()]))])
            });
            let hint = contest.hint().map(|best| say(msg::HINT_MOVE, &[("move", san(&now, best))]));
            [reply.unwrap_or_default(), hint.unwrap_or(task)].concat()
        }
    }
}

/// `on_answer` is told once, of the first outcome. Its children stand under the card.
#[component]
pub fn ContestScreen(
    contest: RwSignal<Contest>,
    #[prop(into)] title: TextProp,
    #[prop(optional_no_strip)] principle: Option<TextProp>,
    #[prop(optional_no_strip)] place: Option<TextProp>,
    #[prop(into, optional)] on_answer: Option<Callback<Recall>>,
    #[prop(into)] on_next: Callback<()>,
    #[prop(optional_no_strip)] on_skip: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (playback, spotlight, side) =
        (Playback::new(), Spotlight::default(), contest.read_untracked().terms().start.position().turn());
    run(contest, playback);
    playback.follow_keys();
    let recall = Memo::new(move |_| contest.read().recall());
    effect(move || Some((recall.get()?, on_answer?)).map(|(recall, tell)| untrack(|| tell.run(recall))));
    let step = Memo::new(move |_| match contest.read().step() {
        Step::Thinking => "thinking",
        Step::Asking | Step::Judging(_) => "judging",
        Step::Stopped(..) => "wrong",
        Step::Reached => "right",
    });
    let is = move |key: &str| step.get() == key;
    effect(move || (is("right") || is("wrong")).then(|| sound::of_ending(Some(is("right")))));
    voice::read(move || (!is("judging")).then(|| words().spoken(&state(&contest.read()))));
    let scene = Memo::new(move |_| {
        let (position, last) = contest.read().scene();
        playback.scene().unwrap_or_else(|| match *contest.read().step() {
            Step::Judging(played) | Step::Stopped(played, _) => {
                (tactics::after(&position, played), Some(played))
            }
            _ => (position, last),
        })
    });
    let shapes = Memo::new(move |_| {
        let hint = || Vec::from_iter(contest.read().hint().map(|best| Shape::arrow(best, Brush::Best)));
        spotlight.shapes().or_else(|| playback.shapes()).unwrap_or_else(hint)
    });
    let try_move = move |played| change(contest, |own| own.try_move(played));
    let (main_label, main_action) = (
        move || {
            words().get(if is("right") {
                msg::DRILL_NEXT
            } else if is("wrong") {
                msg::CONTEST_TAKE_BACK
            } else {
                msg::DRILL_HINT
            })
        },
        move || match step.get_untracked() {
            "right" => on_next.run(()),
            "wrong" => change(contest, Contest::try_again),
            _ => change(contest, Contest::ask_hint),
        },
    );
    let board = view! { <Board scene preview=move || spotlight.position() orientation=side shapes badge=None movable=move || is("thinking") on_move=try_move /> };
    let message = view! {
        <p>{move || view! { <Sentence phrases=state(&contest.read()) spotlight /> }}</p>
        {principle.map(|text| view! { <p class="muted principle">{move || text.get()}</p> })}
    };
    let corner = view! { <span class="hint">{place.map(|place| move || place.get())}</span> };
    view! {
        <TaskScreen state=step board=board.into_any() title corner=corner.into_any() message=message.into_any() below=children.map(|own| own()).into_any() spotlight>
            <MoveInput position=move || contest.read().scene().0 on_move=try_move />
            <div class="verdict-tools">
                <button class="button wide" disabled=move || contest.read().moves().is_empty() on:click=once(move || change(contest, Contest::restart))>{t(msg::CONTEST_RESTART)}</button>
                {on_skip.map(|skip| view! { <button class="button" hidden=move || is("right") on:click=once(move || skip.run(()))>{t(msg::DRILL_SKIP)}</button> })}
                <button class="button main" class:primary=move || is("right") || is("wrong") on:click=once(main_action)>{main_label}</button>
            </div>
        </TaskScreen>
    }
}
