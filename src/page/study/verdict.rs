//! The coach's card.

use kibitz_app::screens::{place::Overlay, viewpoint::Viewpoint};
use kibitz_chess::{
    heading::Heading,
    ply::Ply,
    score::{Score, Solved},
};
use kibitz_coach::endgame::goal::Goal;
use kibitz_coach::fact::Explained;
use kibitz_pgn::{
    revision::Revision,
    tree::{NodeId, edit::Edit},
};
use kibitz_review::{grading::grade::Verdict, tablebase};
use leptos::prelude::*;
use shakmaty::{Chess, Position};

use super::{Study, actions::PositionActions, line::Line, move_notes::MoveNotes};
use crate::{
    memo::Memo,
    msg,
    practice::spoilt,
    voice,
    widgets::{
        figures::Chances,
        notation::San,
        sentence::Sentence,
        small::{Badge, IconButton, once},
    },
    words::{self, t, words},
};

/// What the review, or off the game the live search, says of the move on the board. Its children are the next step.
#[component]
pub fn VerdictCard(
    study: Study,
    #[prop(into)] reviewing: Signal<bool>,
    /// What the human-move model adds.
    #[prop(into)]
    remark: Signal<Option<String>>,
    /// Takes the place of the card's words while it gives something.
    #[prop(optional, into)]
    cover: Option<Callback<(), Option<AnyView>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_side_line = Memo::new(move |_| study.game_ply().is_none());
    let is_in_line = Memo::new(move |_| study.is_in_line());
    let is_graded = Memo::new(move |_| {
        let has_line =
            study.judging.verdict.read().as_ref().is_some_and(|verdict| !verdict.best.moves.is_empty());
        (has_line && study.overlay() != Some(Overlay::Lesson) && !study.is_at_start()) || is_in_line.get()
    });
    voice::read(move || {
        let Explained { verdict, comment } =
            study.judging.explained.get().filter(|_| is_graded.get() && !is_in_line.get())?;
        let tree = study.tree.read();
        let (before, played) =
            (&tree.node(tree.parent(study.at())?).position, tree.node(study.at()).played()?);
        let (words, class) = (words(), verdict.class);
        let why = words.spoken(&words.comment_phrases(before, played, &comment));
        Some(format!("{}. {}. {why}", words.spoken_move(before, played), words.class(class)))
    });
    let content = move || match cover.and_then(|cover| cover.run(())) {
        Some(cover) => cover,
        None if is_in_line.get() => view! { <Line study /> }.into_any(),
        None => verdict(study, reviewing, remark),
    };
    let overlay = move |own: Overlay, label: &'static str| {
        let is_on = move || (study.overlay() == Some(own)).to_string();
        view! { <button class="button" aria-pressed=is_on hidden=move || !is_graded.get() on:click=once(move || study.toggle(own))>{t(label)}</button> }
    };
    view! {
        <div class="verdict">
            <div aria-live="polite">{content}</div>
            <div class="verdict-tools">
                {overlay(Overlay::Why, msg::LENS_WHY)}
                {overlay(Overlay::Best, msg::LENS_BEST)}
                <Show when=move || is_in_line.get()>
                    <button class="button wide" on:click=once(move || _ = study.keep_line())>{t(msg::LINE_KEEP)}</button>
                    <IconButton icon="close" label=msg::LINE_LEAVE on:click=move |_| study.look(None) />
                </Show>
                <Show when=move || study.has_game() && is_graded.get() && !is_in_line.get()>
                    <button class="button" on:click=move |_| study.toggle(Overlay::Retry)>{t(msg::LENS_RETRY)}</button>
                </Show>
                <div class="next-step" hidden=move || is_side_line.get() || is_in_line.get()>{children.map(|children| children())}</div>
                <Show when=move || is_side_line.get() && !is_in_line.get()><SideLineTools study /></Show>
            </div>
            <PositionActions study in_card=true />
        </div>
    }
}

fn verdict(study: Study, reviewing: Signal<bool>, remark: Signal<Option<String>>) -> AnyView {
    let tree = study.tree.read();
    let Some(parent) = tree.parent(study.at()) else { return view! { <Introduction study /> }.into_any() };
    let (before, node, is_side_line) =
        (&tree.node(parent).position, tree.node(study.at()), study.game_ply().is_none());
    let played = view! { <span class="verdict-move">{node.number_label()}" "<San san=node.san.clone() side=before.turn() /></span> };
    let opening = is_side_line.then(|| view! { <LineOpening study /> });
    let Some(Explained { verdict, comment }) = study.judging.explained.get() else {
        let why = match is_side_line {
            _ if study.is_hidden.get() => msg::VERDICT_HIDDEN,
            true if study.is_engine_on() && node.played().is_some() => msg::VERDICT_WAITING,
            true => msg::VERDICT_SIDE_LINE,
            false if reviewing.get() => msg::VERDICT_WAITING,
            false => msg::VERDICT_NONE,
        };
        return view! { <h2>{played}</h2><p class="verdict-text muted" tabindex="0">{t(why)}" "{opening}<MoveNotes study /></p> }.into_any();
    };
    let haste =
        study.move_time().filter(|_| verdict.class.is_error()).and_then(|time| words().time_note(time));
    let phrases =
        node.played().map(|played| words().comment_phrases(before, played, &comment)).unwrap_or_default();
    let basis = basis(&node.position, &verdict);
    let on_bar = study.game_ply().and_then(|ply| study.review.read().score_of_best(ply.checked_sub(1)?));
    let (class, mover) = (verdict.class, before.turn());
    let chances =
        on_bar.map_or_else(|| verdict.chances(mover), |score| [score.win_chance(mover).whole_percent(); 2]);
    let lesson = Goal::spoilt_by(&verdict, mover).and_then(|goal| spoilt::lesson_link(before, goal));
    let caveat = if is_side_line && study.judging.reviewed_score.get().is_none() {
        Some(msg::VERDICT_ESTIMATE)
    } else {
        study.is_received().then_some(msg::RECEIVED_MARK)
    };
    view! {
        <h2>
            <Badge class attr:aria-hidden="true" />
            {played}" "
            <span class=format!("class-name class-{}", class.key())>{words().class(class)}</span>" "
            <Chances chances label=caveat />
        </h2>
        <p class="verdict-text" tabindex="0">
            <Sentence phrases spotlight=study.spotlight />" "<span class="muted">{basis}" "{haste}" "{remark}{opening}</span>{lesson.map(|link| view! { " "{link} })}
            <MoveNotes study />
        </p>
    }
    .into_any()
}

/// What the verdict rests on, where that is not the usual search.
fn basis(reached: &Chess, verdict: &Verdict) -> Option<String> {
    let solved = tablebase::result(reached, verdict.played.score).map(|result| {
        words().get(match result.winner() {
            Some(winner) => winner.fold_wb(msg::SOLVED_WHITE_WINS, msg::SOLVED_BLACK_WINS),
            None if verdict.played.score == Score::Solved(Solved::FiftyMoveDraw) => msg::SOLVED_FIFTY_MOVES,
            None => msg::SOLVED_DRAW,
        })
    });
    solved.or_else(|| verdict.cut_at.map(|depth| words().with(msg::VERDICT_CUT, &[("depth", depth.into())])))
}

#[component]
fn LineOpening(study: Study) -> impl IntoView {
    let opening = move || study.judging.live.read().opening.as_ref().map(|opening| words().opening(opening));
    view! { <span class="line-opening">{opening}</span> }
}

#[component]
fn SideLineTools(study: Study) -> impl IntoView {
    view! {
        <div class="next-step">
            <IconButton icon="promote" label=msg::LINES_PROMOTE attr:disabled=move || !study.tree.read().can_promote(study.at()) on:click=move |_| study.revise(|path| Revision::Lines(Edit::Promote(path))) />
            <IconButton icon="delete" label=msg::LINES_DELETE on:click=once(move || study.delete()) />
            {study.has_game().then(|| view! { <IconButton icon="back" label=msg::LINES_BACK on:click=move |_| study.move_on(Viewpoint::back_to_game) /> })}
        </div>
    }
}

#[component]
fn Introduction(study: Study) -> impl IntoView {
    let tree = study.tree.read_untracked();
    let heading = Heading::of(tree.tags());
    let occasion = [heading.event, heading.date].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let opening = study.review.with_untracked(|review| review.opening.clone());
    let is_chess960 = tree.node(NodeId::ROOT).position.castles().mode().is_chess960();
    let title = move || match &opening {
        Some(opening) => words().opening(opening),
        None => words().get(if is_chess960 { msg::VERDICT_CHESS960 } else { msg::VERDICT_START }),
    };
    let ending = tree.timeline(NodeId::ROOT).ending(Ply::START);
    let hint = move || match study.has_game() {
        _ if let Some(ending) = ending => words::ending(ending),
        true if study.is_hidden.get() => msg::VERDICT_HIDDEN,
        true => msg::VERDICT_HINT,
        false => msg::VERDICT_BOARD_HINT,
    };
    view! {
        <h2 class="introduction">{title}</h2>
        <p class="verdict-text" tabindex="0">{move || words().get(hint())}" "<span class="muted line-opening">{occasion}</span><MoveNotes study /></p>
    }
}
