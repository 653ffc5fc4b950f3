use kibitz_core::{coach::Comment, tree::NodeId};
use leptos::prelude::*;
use shakmaty::Position;

use crate::{
    study::Study,
    widgets::{Badge, IconButton, Prose, San, line_of_moves, once},
    words::{t, words},
};

const BEST_LINE_PLIES: usize = 10;

/// What the review, or off the game the live search, says of the move on the board.
#[component]
pub fn VerdictCard(
    study: Study,
    #[prop(into)] reviewing: Signal<bool>,
    /// What the human-move model adds.
    #[prop(into)]
    remark: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_side_line = Memo::new(move |_| study.game_ply().is_none());
    let has_lesson = move || {
        study.verdict.read().as_ref().is_some_and(|verdict| verdict.class.is_notable())
            || study.comment.read().as_ref().is_some_and(Comment::has_line)
    };
    let content = move || {
        let tree = study.tree.read();
        let Some(parent) = tree.parent(study.at()) else {
            return view! { <Introduction study /> }.into_any();
        };
        let (before, node) = (&tree.node(parent).position, tree.node(study.at()));
        let played =
            view! { <span class="verdict-move">{node.number_label()}" "<San san=node.san.clone() /></span> };
        let Some(verdict) = study.verdict.get() else {
            let why = match is_side_line.get() {
                true if study.is_engine_on() && node.played().is_some() => "verdict-waiting",
                true => "verdict-side-line",
                false if reviewing.get() => "verdict-waiting",
                false => "verdict-none",
            };
            return view! { <h2>{played}</h2><p class="verdict-text muted">{t(why)}</p> }.into_any();
        };
        let haste =
            study.move_time().filter(|_| verdict.class.is_error()).and_then(|time| words().time_note(time));
        let comment = node.played().zip(study.comment.get());
        let text =
            comment.map(|(played, comment)| words().comment(before, played, &comment)).unwrap_or_default();
        let (class, loss) = (verdict.class, words().decimal(verdict.loss.points()));
        view! {
            <h2>
                <Badge class attr:aria-hidden="true" />
                {played}" "
                <span class=format!("class-name class-{}", class.key())>{words().class(class)}</span>" "
                <span class="verdict-loss" title=t("verdict-loss-hint")>
                    {is_side_line.get().then(|| format!("{} · ", words().get("verdict-estimate")))}
                    {words().with("verdict-loss", &[("loss", loss.into())])}
                </span>
            </h2>
            <p class="verdict-text" tabindex="0"><Prose text />" "<span class="muted">{haste}" "{remark}</span></p>
        }
        .into_any()
    };
    view! {
        <div class="verdict">
            <div aria-live="polite">{content}</div>
            <Show when=move || is_side_line.get() fallback=move || view! { <BestLine study /> }><LineOpening study /></Show>
            <div class="verdict-tools">
                <button class="link" hidden=move || !has_lesson() on:click=move |_| _ = study.toggle_demonstration()>
                    {move || words().get(if study.playback.is_on() { "coach-stop" } else { "coach-show" })}
                </button>
                <div hidden=is_side_line>{children.map(|children| children())}</div>
                <Show when=move || is_side_line.get()><SideLineTools study /></Show>
            </div>
        </div>
    }
}

#[component]
fn BestLine(study: Study) -> impl IntoView {
    move || {
        let (tree, best) = (study.tree.read(), study.verdict.get()?.best);
        let parent = tree.parent(study.at())?;
        let line = line_of_moves(&tree.node(parent).position, &best.moves)
            .into_iter()
            .take(BEST_LINE_PLIES)
            .enumerate();
        let buttons = line.map(|(index, played)| {
            let moves = best.moves[..=index].to_vec();
            let play = move |_| {
                study.go(parent);
                study.play_line(&moves);
            };
            view! { <button class="move" tabindex="-1" on:click=play>{played}</button> }
        });
        Some(view! {
            <p class="verdict-line">
                <span class="score-chip">{best.score.to_string()}</span>
                <span class="muted">{t("verdict-best-line")}" "</span>
                {buttons.collect_view()}
            </p>
        })
    }
}

#[component]
fn LineOpening(study: Study) -> impl IntoView {
    let opening = Memo::new(move |last: Option<&Option<String>>| {
        let live = study.live.read();
        // Until the worker has answered, the last name is the likeliest.
        let is_pending = live.score.is_none() && live.searching;
        live.opening
            .as_ref()
            .map(|opening| words().opening(opening))
            .or(last.cloned().flatten().filter(|_| is_pending))
    });
    view! { <p class="verdict-line muted">{opening}</p> }
}

#[component]
fn SideLineTools(study: Study) -> impl IntoView {
    view! {
        <div>
            {study.has_game().then(|| view! { <button class="link" on:click=move |_| study.back_to_game()>{t("lines-back")}</button> })}
            <IconButton icon="promote" label="lines-promote" attr:disabled=move || !study.tree.read().can_promote(study.at()) on:click=move |_| study.promote() />
            <IconButton icon="delete" label="lines-delete" on:click=once(move || study.delete()) />
        </div>
    }
}

#[component]
fn Introduction(study: Study) -> impl IntoView {
    let tree = study.tree.read_untracked();
    let heading = kibitz_core::summary::Heading::of(tree.tags());
    let occasion = [heading.event, heading.date].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let opening = study.review.with_untracked(|review| review.opening.clone());
    let is_chess960 = tree.node(NodeId::ROOT).position.castles().mode().is_chess960();
    let title = move || match &opening {
        Some(opening) => words().opening(opening),
        None => words().get(if is_chess960 { "verdict-chess960" } else { "verdict-start" }),
    };
    view! {
        <h2 class="introduction">{title}</h2>
        <p class="verdict-text">{t(if study.has_game() { "verdict-hint" } else { "verdict-board-hint" })}</p>
        <p class="verdict-line muted">{occasion}</p>
    }
}
