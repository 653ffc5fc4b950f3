//! The two look-ups that send a position to Lichess, each only when its button is pressed.

use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    analysis::calls::{LookUpCloud, LookUpTablebase},
    sites::{
        error::FetchError,
        lookup::{self, Outcome, Tablebase},
        site::Site,
    },
};
use kibitz_chess::game::start::Start;
use kibitz_review::engine::evaluation::Evaluation;
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Position, san::SanPlus};

use super::{Study, engine::Lines};
use crate::{
    backend,
    homework::pick::AddToHomework,
    msg,
    route::Route,
    widgets::notation::San,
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
    let finding = RwSignal::new(None::<(String, Finding)>);
    let waiting = ArcStoredValue::new(None::<AbortHandle>);
    let abandoned = waiting.clone();
    on_cleanup(move || abandoned.get_value().iter().for_each(AbortHandle::abort));
    let waiting = StoredValue::from(waiting);
    let look_up = move |in_tablebase: bool| {
        let (node, position) = untrack(|| (study.fen(), Start::from(study.position())));
        finding.set(Some((node.clone(), Finding::Waiting)));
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
        Some(match finding.get().filter(|(node, _)| *node == study.fen())?.1 {
            Finding::Waiting => view! { <p class="hint">{t(msg::LOOKUP_WAITING)}</p> }.into_any(),
            Finding::Cloud(Evaluation { depth, lines, .. }) => {
                view! { <h3>{words().with(msg::LOOKUP_CLOUD_DEPTH, &[("depth", depth.into())])}</h3><Lines study lines from_board=true /> }.into_any()
            }
            Finding::Tablebase(tablebase) => outcomes(study, tablebase),
            Finding::Failed(FetchError::NotFound) => view! { <p class="notice">{t(msg::LOOKUP_UNKNOWN)}</p> }.into_any(),
            Finding::Failed(error) => view! { <p class="notice bad">{fetch_error(Site::Lichess, error)}</p> }.into_any(),
        })
    };
    view! {
        <div class="pane">
            <div class="actions even">
                <a class="button" href=move || Route::Editor(Some(study.fen())).href()>{t(msg::EDITOR_OPEN)}</a>
                <AddToHomework position=move || study.position() />
            </div>
            <div class="actions">
                <button class="button stacked" on:click=move |_| look_up(false)>{t(msg::LOOKUP_CLOUD)}" "<small>{t(msg::LOOKUP_SENDS)}</small></button>
                <button class="button stacked" disabled=move || !lookup::is_in_tablebase(&study.position()) on:click=move |_| look_up(true)>
                    {t(msg::LOOKUP_TABLEBASE)}" "<small>{t(msg::LOOKUP_SENDS)}</small>
                </button>
            </div>
            <div class="finding" role="status">{shown}</div>
            <p class="hint">{t(msg::LOOKUP_HINT)}</p>
        </div>
    }
}

fn outcome_name(outcome: Outcome) -> String {
    words().get(match outcome {
        Outcome::Win => msg::TABLEBASE_WIN,
        Outcome::MaybeWin => msg::TABLEBASE_MAYBE_WIN,
        Outcome::CursedWin | Outcome::BlessedLoss => msg::TABLEBASE_FIFTY,
        Outcome::Draw => msg::TABLEBASE_DRAW,
        Outcome::MaybeLoss => msg::TABLEBASE_MAYBE_LOSS,
        Outcome::Loss => msg::TABLEBASE_LOSS,
        Outcome::Unknown => msg::TABLEBASE_UNKNOWN,
    })
}

fn outcomes(study: Study, Tablebase { outcome, moves }: Tablebase) -> AnyView {
    let position = study.position();
    let title = words().with(
        msg::TABLEBASE_TITLE,
        &[("side", words().side(position.turn()).into()), ("outcome", outcome_name(outcome).into())],
    );
    let rows = moves.into_iter().filter_map(|(uci, outcome, mate)| {
        let played = uci.to_move(&position).ok()?;
        Some(view! {
            <li>
                <button class="move" on:click=move |_| study.play_on(&[uci])>
                    <San side=position.turn() san=SanPlus::from_move(position.clone(), played).to_string() />" "
                    <span>{outcome_name(outcome)}" "</span>
                    <span class="hint">{mate.map(|moves| counted(msg::TABLEBASE_MATE, usize::from(moves)))}</span>
                </button>
            </li>
        })
    });
    view! { <h3>{title}</h3><ul class="outcomes">{rows.collect_view()}</ul> }.into_any()
}
