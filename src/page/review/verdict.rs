use kibitz_core::{
    review::{Class, Verdict},
    score::{Ending, Score},
    tree::NodeId,
};
use leptos::prelude::*;
use shakmaty::{Chess, Position, san::SanPlus};

use crate::{
    study::Study,
    widgets::{Badge, Prose, San, line_of_moves},
    words::{t, words},
};

const BEST_LINE_PLIES: usize = 10;

/// What the review says of the move on the board.
#[component]
pub fn VerdictCard(
    study: Study,
    verdict: Memo<Option<Verdict>>,
    #[prop(into)] running: Signal<bool>,
) -> impl IntoView {
    let content = move || {
        let tree = study.tree.read();
        let Some(parent) = tree.parent(study.at()) else {
            return view! { <Introduction study /> }.into_any();
        };
        let (before, node) = (&tree.node(parent).position, tree.node(study.at()));
        let played =
            view! { <span class="verdict-move">{node.number_label()}" "<San san=node.san.clone() /></span> };
        let Some(verdict) = verdict.get() else {
            let why = match study.game_ply() {
                None => "verdict-side-line",
                Some(_) if running.get() => "verdict-waiting",
                Some(_) => "verdict-none",
            };
            return view! { <h2>{played}</h2><p class="muted">{t(why)}</p> }.into_any();
        };
        let (class, loss) = (verdict.class, words().decimal(verdict.loss.points()));
        let line =
            line_of_moves(before, &verdict.best.moves[..verdict.best.moves.len().min(BEST_LINE_PLIES)]);
        view! {
            <h2>
                <Badge class attr:aria-hidden="true" />
                {played}
                <span class=format!("class-name class-{}", class.key())>{words().class(class)}</span>
                <span class="verdict-loss" title=t("verdict-loss-hint")>{words().with("verdict-loss", &[("loss", loss.into())])}</span>
            </h2>
            <p class="verdict-text"><Prose text=sentence(before, &verdict) /></p>
            <p class="verdict-line" aria-hidden="true">
                <span class="score-chip">{verdict.best.score.to_string()}</span>
                <span class="muted">{t("verdict-best-line")}" "</span>
                {line.into_iter().map(|played| view! { {played}" " }).collect_view()}
            </p>
        }
        .into_any()
    };
    view! { <div class="verdict" aria-live="polite">{content}</div> }
}

fn sentence(before: &Chess, verdict: &Verdict) -> String {
    let words = words();
    let summary = match (verdict.played, verdict.class) {
        (Score::Finished(Ending::Checkmate { .. }), _) => words.get("ending-checkmate"),
        (Score::Finished(Ending::Stalemate), _) => words.get("ending-stalemate"),
        (Score::Finished(Ending::DeadMaterial), _) => words.get("ending-dead-material"),
        (Score::Finished(Ending::Repetition), _) => words.get("ending-repetition"),
        (Score::Finished(Ending::FiftyMoves), _) => words.get("ending-fifty-moves"),
        (_, Class::Best) if before.legal_moves().len() == 1 => words.get("verdict-forced"),
        (_, class) => words.get(&format!("verdict-{}", class.key())),
    };
    match verdict.best.first_move(before).filter(|_| !verdict.played_best && verdict.class != Class::Book) {
        Some(best) => {
            let best = words.san(SanPlus::from_move(before.clone(), best));
            format!("{summary} {}", words.with("verdict-best-was", &[("move", best.into())]))
        }
        None => summary,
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
        Some(opening) => format!("{} {}", opening.eco, opening.name),
        None => words().get(if is_chess960 { "verdict-chess960" } else { "verdict-start" }),
    };
    view! {
        <h2><span class="verdict-move">{title}</span></h2>
        <p class="verdict-text">{t("verdict-hint")}</p>
        <p class="verdict-line muted">{occasion}</p>
    }
}
