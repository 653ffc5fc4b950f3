use kibitz_app::{
    calls::Focus,
    replies::{ReviewSoFar, StoredGame, Subject},
};
use kibitz_core::summary::{Heading, Summary};
use leptos::prelude::*;
use shakmaty::Color;

use super::{
    coaching::Tour,
    progress::{ProgressLine, State},
    report::ReportView,
    times::TimeChart,
};
use crate::{
    backend,
    human::{Eyes, People},
    reactive::effect,
    settings,
    status::Status,
    study::{Controls, EnginePanel, LookUps, MoveList, Stage, Study, VerdictCard},
    widgets::{Graph, TabPanel, Tabs},
    words::{pairing, set_title, t},
};

#[component]
pub fn Screen(
    /// What `game` holds now.
    first: StoredGame,
    game: Memo<Option<Box<StoredGame>>>,
    so_far: RwSignal<Option<Option<Box<ReviewSoFar>>>>,
    ply: Option<usize>,
) -> impl IntoView {
    let latest = Memo::new(move |last: Option<&Option<Box<ReviewSoFar>>>| {
        so_far.get().flatten().or_else(|| last?.clone())
    });
    let review =
        Memo::new(move |_| latest.read().as_ref().map(|found| found.review.clone()).unwrap_or_default());
    let lines =
        Memo::new(move |_| latest.read().as_ref().map(|found| found.lines.clone()).unwrap_or_default());
    let key = Memo::new(move |_| Some(game.read().as_ref()?.summary.analysis.clone()));
    let is_outdated = Memo::new(move |_| game.read().as_ref().is_some_and(|game| game.is_outdated));
    let StoredGame { summary: Summary { id, .. }, game, player, .. } = first;
    let heading = Heading::of(&game.tags);
    let own = untrack(|| settings::with(|settings| heading.side_of(&settings.names)));
    let side = heading.side_of(player.as_slice()).or(own);
    let study = Study::new(Subject::Game(id.clone()), &game, review, lines, side.unwrap_or(Color::White));
    study.go_to_ply(ply.unwrap_or(0));
    let title = Signal::derive(move || pairing(&heading));
    set_title(move || title.get());

    let game_ply = Memo::new(move |_| study.tree.read().branch_ply(study.at()));
    let (status, own_id, report_id) = (Status::get(), id.clone(), id.clone());
    let state = Memo::new(move |_| match review.read().report {
        Some(_) => State::Done,
        None if is_outdated.get() => State::Done,
        None if status.engine_failure.read().is_some() => State::Failed,
        None if latest.read().as_ref().is_some_and(|found| found.is_queued) => State::Running,
        None => State::Stopped,
    });
    let running = move || state.get() == State::Running;
    effect(move || running().then(|| backend::tell(Focus { id: own_id.clone(), ply: game_ply.get() })));

    // The report opens by itself, unless that would take the moves from someone who is reading them.
    let opens_on_report = move || state.get() == State::Done && untrack(|| study.game_ply()) == Some(0);
    let tab = RwSignal::new(if untrack(opens_on_report) { "tab-report" } else { "tab-moves" });
    effect(move || opens_on_report().then(|| tab.set("tab-report")));
    // Stepping forward from the start, or trying a move, is reading the moves.
    Effect::new(move |last: Option<Option<usize>>| {
        let now = study.game_ply();
        if tab.get_untracked() == "tab-report" && (now.is_none() || (last, now) == (Some(Some(0)), Some(1))) {
            tab.set("tab-moves");
        }
        now
    });

    // On a phone the tabs lie below the fold.
    let show_report = move || {
        tab.set("tab-report");
        document().query_selector(".tabs").ok()?.map(|tabs| tabs.scroll_into_view())
    };

    let eyes = Eyes::new(study);
    let (remark, chances) = (eyes.remark(running), eyes.chances());
    view! {
        <div class="study" data-review=move || state.get().key()>
            <h1 class="sr-only">{title}</h1>
            <Stage study reviewing=running />
            <section class="panel">
                <VerdictCard study reviewing=running remark>
                    <button class="link to-report" hidden=move || state.get() != State::Done || study.game_ply() != Some(0) on:click=move |_| _ = show_report()>
                        {t("report-show")}
                    </button>
                    <Tour study />
                </VerdictCard>
                <Tabs current=tab tabs=&["tab-moves", "tab-report", "tab-people", "tab-position"] />
                <TabPanel current=tab tab="tab-moves"><EnginePanel study /><MoveList study /></TabPanel>
                <TabPanel current=tab tab="tab-report"><ReportView study id=report_id /></TabPanel>
                <TabPanel current=tab tab="tab-people"><People eyes shown=move || tab.get() == "tab-people" /></TabPanel>
                <TabPanel current=tab tab="tab-position"><LookUps study /></TabPanel>
                <div class="charts">
                    <Graph review chances ply=game_ply on_choose=move |ply| study.go_to_ply(ply) />
                    <TimeChart study />
                    <ProgressLine id key state is_outdated />
                </div>
                <Controls study />
            </section>
        </div>
    }
}
