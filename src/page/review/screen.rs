use kibitz_app::{
    library::{games::StoredGame, revisions::Subject, summary::Summary},
    practice::exercise::Exercise,
    reviews::{calls::SetFocus, commentator::ReviewSoFar},
    screens::place::{Overlay, Place, Tab},
    sites::site::Site,
};
use kibitz_chess::heading::Heading;
use kibitz_review::analysis::urgency::Focus;
use leptos::prelude::*;
use shakmaty::Color;

use super::{
    bookmarks,
    marks::{Claim, Marks, own_side},
    progress::{ProgressLine, ReviewProgress, ReviewStatus},
    report::ReportView,
    retry::RetryInPlace,
    summary::Summary as SummaryView,
    times::TimeChart,
    walk::{Lesson, NextStep, Walk},
};
use crate::{
    backend, browser,
    human::{Eyes, people::People},
    memo::Memo,
    profiles,
    reactive::effect,
    repertoire::departure,
    route::{self, Route},
    status::Status,
    study::{
        Study,
        actions::PositionActions,
        ask::Ask,
        book::BookPanel,
        controls::Controls,
        engine::EnginePanel,
        export::printout::Printout,
        lookup::LookUps,
        move_list::MoveList,
        notes::Notes,
        panel::{TabPanel, Tabs},
        stage::Stage,
        verdict::VerdictCard,
    },
    widgets::{graph::Graph, small::Late},
    words::{pairing, set_title},
};

/// As in the styles.
const HAS_NO_ROOM_FOR_CHARTS: &str = "(orientation: portrait) and (max-height: 799px), (max-height: 560px)";

#[component]
pub fn Screen(
    /// What `game` holds now.
    first: StoredGame,
    game: Memo<Option<Box<StoredGame>>>,
    so_far: RwSignal<Option<Option<Box<ReviewSoFar>>>>,
    place: Place,
    /// Of the share link that the review came with.
    payload: Option<String>,
) -> impl IntoView {
    let latest = Memo::new(move |last: Option<&Option<Box<ReviewSoFar>>>| {
        so_far.get().flatten().or_else(|| last?.clone())
    });
    let commentary =
        Memo::new(move |_| latest.read().as_ref().map(|found| found.commentary.clone()).unwrap_or_default());
    let key = Memo::new(move |_| Some(game.read().as_ref()?.summary.analysis.clone()));
    let is_outdated = Memo::new(move |_| game.read().as_ref().is_some_and(|game| game.is_outdated));
    let (stored, StoredGame { summary: Summary { id, .. }, game, player, marks, .. }) = (game, first);
    let heading = Heading::of(&game.tags);
    let own = untrack(profiles::current)
        .side_in(&heading, Site::of(&game.tags), Some(&marks))
        .and_then(|side| side.color());
    let side = own.or(heading.side_of(player.as_slice())).unwrap_or(Color::White);
    let study = Study::new(Subject::Game(id.clone()), &game, commentary, side, place);
    let eyes = Eyes::new(study);
    let (walk, id) = (Walk::new(study, eyes, id.clone()), StoredValue::new(id));
    route::keep_noting(move || match &payload {
        Some(payload) => Route::Shared(payload.clone(), study.place()),
        None => Route::Game(id.get_value(), study.place()),
    });
    bookmarks::keep(id.get_value(), study);
    let title = Signal::derive(move || pairing(&heading));
    set_title(move || title.get());

    let (status, game_ply) = (Status::get(), Memo::new(move |_| study.tree.read().branch_ply(study.at())));
    let state = Memo::new(move |_| match commentary.read().review.report {
        Some(_) => ReviewStatus::Done,
        None if is_outdated.get() => ReviewStatus::Done,
        None if status.engine_failure.read().is_some() => ReviewStatus::Failed,
        None if latest.read().as_ref().is_some_and(|found| found.is_queued) => ReviewStatus::Running,
        None => ReviewStatus::Stopped,
    });
    let focus = move || Focus { ply: game_ply.get(), follows_black: study.side.get().is_black() };
    let running = move || state.get() == ReviewStatus::Running;
    effect(move || running().then(|| backend::tell(SetFocus { id: id.get_value(), focus: focus() })));
    let progress = ReviewProgress::new(study, id.get_value(), key, state, is_outdated);

    let (remark, chances) = (eyes.remark(running), eyes.chances());
    let is_start = Memo::new(move |_| study.is_at_start());
    effect(move || {
        study.deciding().map(|deciding| study.change(|viewpoint, _| viewpoint.offer_summary(deciding)))
    });
    let reader = Memo::new(move |_| own_side(stored).and_then(|side| side.color()));
    let departure = departure::followed(id.get_value(), move || reader.get());
    let has_summary = Memo::new(move |_| is_start.get() && study.review.read().report.is_some());
    let is_lesson =
        Memo::new(move |_| study.overlay() == Some(Overlay::Lesson) && study.review.read().report.is_some());
    let cover = move |()| match is_lesson.get() {
        true => Some(view! { <Lesson walk reader><Claim study game=stored /></Lesson> }.into_any()),
        false => has_summary.get().then(|| view! { <SummaryView study reader departure /> }.into_any()),
    };
    let is_short = browser::media(HAS_NO_ROOM_FOR_CHARTS);
    let is_in_card = Memo::new(move |_| {
        is_short.get()
            && state.get() != ReviewStatus::Done
            && is_start.get()
            && !(running() && walk.can_go_on())
    });
    let is_printout = Memo::new(move |_| study.overlay() == Some(Overlay::Print));
    let screen = move || {
        if study.judging.is_drill.get() {
            // Keyed, so that each puzzle gets a screen of its own.
            let drill =
                move |exercise: Box<Exercise>| view! { <RetryInPlace study walk exercise=*exercise /> };
            return view! { <For each=move || study.judging.exercise.get() key=|exercise| exercise.puzzle.moves.clone() children=drill /> }.into_any();
        }
        if is_printout.get() {
            return view! { <Printout study /> }.into_any();
        }
        view! {
            <div class="study" class:unaided=move || study.is_hidden.get() class:at-start=move || is_start.get() && !study.is_hidden.get() data-drawer=move || study.drawer()>
                <h1 class="sr-only">{title}</h1>
                <Stage study reviewing=running />
                <section class="panel">
                    <VerdictCard study reviewing=running remark cover>
                        <Show when=move || is_in_card.get()><ProgressLine progress /></Show>
                        <Show when=move || !is_in_card.get()><NextStep walk /></Show>
                    </VerdictCard>
                    <Tabs study tabs=&[Tab::Moves, Tab::Report, Tab::Ask, Tab::Notes, Tab::Book, Tab::People, Tab::Position] />
                    <div class="drawer">
                        <TabPanel study tab=Tab::Moves><EnginePanel study /><Late frames=2><MoveList study /></Late></TabPanel>
                        <TabPanel study tab=Tab::Report><Late frames=3><ReportView study id=id.get_value() /></Late></TabPanel>
                        <TabPanel study tab=Tab::Ask><Late frames=5><Ask study scene=move || eyes.scene(study.at()) /></Late></TabPanel>
                        <TabPanel study tab=Tab::Notes><Late frames=5 is_wanted=move || study.shown_tab.get() == Tab::Notes><Notes study /></Late></TabPanel>
                        <TabPanel study tab=Tab::Book><Show when=move || study.shown_tab.get() == Tab::Book><BookPanel study>{move || departure.get().map(|(side, own)| view! { <p class="departure">{departure::told(side, own, &study.timeline())}</p> })}</BookPanel></Show></TabPanel>
                        <TabPanel study tab=Tab::People><Late frames=4><People eyes shown=move || study.shown_tab.get() == Tab::People /></Late></TabPanel>
                        <TabPanel study tab=Tab::Position><Late frames=4><PositionActions study /><Marks game=stored /><LookUps study /></Late></TabPanel>
                        <div class="charts">
                            <Graph review=study.review chances ply=game_ply on_choose=move |ply| study.go_to_ply(ply) />
                            <TimeChart study />
                            <Show when=move || !is_in_card.get()><ProgressLine progress /></Show>
                        </div>
                    </div>
                    <Controls study />
                </section>
            </div>
        }
        .into_any()
    };
    view! { <div class="review" data-review=move || state.get().key()>{screen}</div> }
}
