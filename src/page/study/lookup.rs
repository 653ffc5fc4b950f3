//! The two look-ups that send a position to Lichess, each only when its button is pressed.

use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    calls::{LookUpCloud, LookUpTablebase},
    replies::FetchError,
};
use kibitz_core::{
    engine::Evaluation,
    game::Start,
    online::{
        Site,
        lookup::{self, Outcome, Tablebase},
    },
    tree::NodeId,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Position, san::SanPlus};

use super::{Study, engine::Lines};
use crate::{
    backend,
    route::Route,
    widgets::San,
    words::{counted, fetch_error, t, words},
};

#[derive(Clone)]
enum Finding {
    Waiting,
    Cloud(Evaluation),
    Tablebase(Tablebase),
    Failed(FetchError),
}

#[component]
pub fn LookUps(study: Study) -> impl IntoView {
    // With its position, so that it never shows beside another.
    let finding = RwSignal::new(None::<(NodeId, Finding)>);
    let waiting = ArcStoredValue::new(None::<AbortHandle>);
    let abandoned = waiting.clone();
    on_cleanup(move || abandoned.get_value().iter().for_each(AbortHandle::abort));
    let waiting = StoredValue::from(waiting);
    let look_up = move |in_tablebase: bool| {
        let (node, position) =
            untrack(|| (study.at(), Start::from(study.with_node(|node| node.position.clone()))));
        finding.set(Some((node, Finding::Waiting)));
        let (look_up, handle) = abortable(async move {
            let found = match in_tablebase {
                true => backend::ask(LookUpTablebase { position }).await.map(Finding::Tablebase),
                false => backend::ask(LookUpCloud { position }).await.map(Finding::Cloud),
            };
            finding.try_set(Some((node, found.unwrap_or_else(Finding::Failed))));
        });
        waiting.get_value().iter().for_each(AbortHandle::abort);
        waiting.set_value(Some(handle));
        spawn_local(async move { _ = look_up.await });
    };
    let shown = move || {
        Some(match finding.get().filter(|(node, _)| *node == study.at())?.1 {
            Finding::Waiting => view! { <p class="hint">{t("lookup-waiting")}</p> }.into_any(),
            Finding::Cloud(Evaluation { depth, lines, .. }) => {
                view! { <h3>{words().with("lookup-cloud-depth", &[("depth", depth.into())])}</h3><Lines study lines /> }.into_any()
            }
            Finding::Tablebase(tablebase) => outcomes(study, tablebase),
            Finding::Failed(FetchError::NotFound) => view! { <p class="notice">{t("lookup-unknown")}</p> }.into_any(),
            Finding::Failed(error) => view! { <p class="notice bad">{fetch_error(Site::Lichess, error)}</p> }.into_any(),
        })
    };
    view! {
        <div class="pane">
            <div class="actions">
                <button class="button stacked" on:click=move |_| look_up(false)>{t("lookup-cloud")}" "<small>{t("lookup-sends")}</small></button>
                <button class="button stacked" disabled=move || !study.with_node(|node| lookup::is_in_tablebase(&node.position)) on:click=move |_| look_up(true)>
                    {t("lookup-tablebase")}" "<small>{t("lookup-sends")}</small>
                </button>
            </div>
            <div class="finding" role="status">{shown}</div>
            <p class="hint">{t("lookup-hint")}</p>
            <div class="actions">
                <a class="button" href=move || Route::Play(Some(study.fen())).href()>{t("play-from-here")}</a>
                <a class="button" href=move || Route::Editor(Some(study.fen())).href()>{t("editor-open")}</a>
            </div>
        </div>
    }
}

fn outcome_name(outcome: Outcome) -> String {
    words().get(match outcome {
        Outcome::Win => "tablebase-win",
        Outcome::MaybeWin => "tablebase-maybe-win",
        Outcome::CursedWin | Outcome::BlessedLoss => "tablebase-fifty",
        Outcome::Draw => "tablebase-draw",
        Outcome::MaybeLoss => "tablebase-maybe-loss",
        Outcome::Loss => "tablebase-loss",
        Outcome::Unknown => "tablebase-unknown",
    })
}

fn outcomes(study: Study, Tablebase { outcome, moves }: Tablebase) -> AnyView {
    let position = study.with_node(|node| node.position.clone());
    let title = words().with(
        "tablebase-title",
        &[("side", words().side(position.turn()).into()), ("outcome", outcome_name(outcome).into())],
    );
    let rows = moves.into_iter().filter_map(|(uci, outcome, mate)| {
        let played = uci.to_move(&position).ok()?;
        Some(view! {
            <li>
                <button class="move" on:click=move |_| study.play(played)>
                    <San san=SanPlus::from_move(position.clone(), played).to_string() />" "
                    <span>{outcome_name(outcome)}" "</span>
                    <span class="hint">{mate.map(|moves| counted("tablebase-mate", usize::from(moves)))}</span>
                </button>
            </li>
        })
    });
    view! { <h3>{title}</h3><ul class="outcomes">{rows.collect_view()}</ul> }.into_any()
}
