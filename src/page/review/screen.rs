use kibitz_core::{
    review::{Class, Review},
    summary::Heading,
    tree::Tree,
};
use kibitz_web::calls::{Focus, OpenedGame};
use leptos::prelude::*;
use shakmaty::Color;

use super::{
    progress::{ProgressLine, State},
    report::ReportView,
    verdict::VerdictCard,
};
use crate::reactive::effect;
use crate::{
    backend, settings,
    status::Status,
    study::{Controls, ExportButton, MoveList, Stage, Study},
    widgets::{Brush, Graph, Shape},
    words::{pairing, set_title, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Moves,
    Report,
}

#[component]
pub fn Screen(opened: OpenedGame, review: RwSignal<Review>, ply: Option<usize>) -> impl IntoView {
    let OpenedGame { id, key, game, player, .. } = opened;
    let heading = Heading::of(&game.tags);
    let own = untrack(|| settings::with(|settings| heading.side_of(&settings.names)));
    let side = heading.side_of(player.as_slice()).or(own);
    let study = Study::new(Tree::of_game(&game), review, side.unwrap_or(Color::White));
    study.go_to_ply(ply.unwrap_or(0));
    let title = Signal::derive(move || pairing(&heading));
    set_title(move || title.get());

    let (status, own_id) = (Status::get(), id.clone());
    let state = Memo::new(move |_| match review.read().report {
        Some(_) => State::Done,
        None if status.engine_failure.read().is_some() => State::Failed,
        None if status.is_queued(&own_id) => State::Running,
        None => State::Stopped,
    });
    let running = move || state.get() == State::Running;
    let game_ply = Memo::new(move |_| study.tree.read().branch_ply(study.at()));
    effect(move || running().then(|| backend::tell(Focus { ply: game_ply.get() })));

    // The report opens by itself, unless that would take the moves from someone who is reading them.
    let opens_on_report = move || state.get() == State::Done && game_ply.get_untracked() == 0;
    let tab = RwSignal::new(if untrack(opens_on_report) { Tab::Report } else { Tab::Moves });
    effect(move || opens_on_report().then(|| tab.set(Tab::Report)));
    let tab_button = move |own: Tab, label: &'static str| {
        view! {
            <button role="tab" aria-selected=move || (tab.get() == own).to_string() on:click=move |_| tab.set(own)>{t(label)}</button>
        }
    };

    let verdict = Memo::new(move |_| study.verdict());
    let score = Memo::new(move |_| {
        review.read().point(study.game_ply()?).filter(|point| !point.provisional).map(|point| point.score)
    });
    let shapes = Memo::new(move |_| {
        let better = verdict.get().filter(|verdict| !verdict.played_best && verdict.class != Class::Book);
        let tree = study.tree.read();
        let before = &tree.node(tree.parent(study.at()).unwrap_or_default()).position;
        Vec::from_iter(
            better
                .and_then(|verdict| verdict.best.first_move(before))
                .map(|best| Shape::arrow(best, Brush::Best)),
        )
    });

    view! {
        <div class="study" data-review=move || state.get().key()>
            <h1 class="sr-only">{title}</h1>
            <Stage study score searching=running shapes badge=move || verdict.read().as_ref().map(|verdict| verdict.class) />
            <section class="panel">
                <VerdictCard study verdict running />
                <div class="tabs" role="tablist">{tab_button(Tab::Moves, "tab-moves")}{tab_button(Tab::Report, "tab-report")}</div>
                <div class="tab-panel" role="tabpanel" aria-label=t("tab-moves") hidden=move || tab.get() != Tab::Moves>
                    <MoveList study />
                </div>
                <div class="tab-panel" role="tabpanel" aria-label=t("tab-report") hidden=move || tab.get() != Tab::Report>
                    <ReportView study />
                </div>
                <div class="charts">
                    <Graph review ply=game_ply on_choose=move |ply| study.go_to_ply(ply) />
                    <ProgressLine id key state />
                </div>
                <Controls study on_step=move |()| tab.set(Tab::Moves)><ExportButton study /></Controls>
            </section>
        </div>
    }
}
