//! The calls that the start page and a first review do without, so that their code can be fetched later.

use futures::future::LocalBoxFuture;
use kibitz_core::{
    play::{self, Advice},
    timeline::Timeline,
};
use shakmaty::Color;

use super::App;
use crate::{
    accounts, backups,
    calls::{Answer, Call},
    library::{self, bin, doubles, marks, revisions},
    sample, sharing,
    training::cards,
};

impl App {
    /// What [`crate::platform::Parts::router`] gives.
    pub fn route_occasional(&self, call: Call) -> LocalBoxFuture<'_, Answer> {
        Box::pin(self.occasional(call))
    }

    #[expect(clippy::unit_arg, reason = "every call is answered in the same way, some with nothing")]
    async fn occasional(&self, call: Call) -> Answer {
        let App { store, batch, online, finder, training, human, matches, .. } = self;
        match call {
            Call::ShareGame(call) => Answer::ShareGame(sharing::link(store, call).await),
            Call::OpenShared(call) => Answer::OpenShared(sharing::open(store, batch, call).await),
            Call::OpenSample(_) => Answer::OpenSample(sample::open(store, batch).await),
            Call::FetchGames(call) => Answer::FetchGames(online.games(call).await),
            Call::FetchLink(call) => Answer::FetchLink(online.linked_game(call).await),

            Call::Follow(call) => Answer::Follow(accounts::follow(store, call).await),
            Call::Unfollow(call) => Answer::Unfollow(accounts::unfollow(store, call).await),
            Call::AdjustAccount(call) => Answer::AdjustAccount(accounts::adjust(store, call).await),
            Call::SetDormant(call) => Answer::SetDormant(accounts::set_dormant(store, call).await),
            Call::ViewLines(call) => {
                Answer::ViewLines(revisions::view(store, &call.subject).await.map(Box::new))
            }
            Call::SaveEdit(call) => Answer::SaveEdit(revisions::save(store, call).await),
            Call::LookUpCloud(call) => Answer::LookUpCloud(online.cloud(call.position.position()).await),
            Call::LookUpTablebase(call) => {
                Answer::LookUpTablebase(online.tablebase(call.position.position()).await)
            }

            Call::SolveMoves(call) => {
                let timeline = Timeline::play(&call.start, call.moves);
                Answer::SolveMoves(self.engines.tablebase().await.moves(&timeline, timeline.plies()))
            }

            Call::ViewPlan(call) => Answer::ViewPlan(training.plan(call).await),
            Call::ViewFacets(call) => Answer::ViewFacets(finder.facets(call).await),
            Call::ViewDoubles(_) => Answer::ViewDoubles(doubles::view(store).await),
            Call::FindGames(call) => Answer::FindGames(finder.ids(call).await),
            Call::MarkGames(call) => Answer::MarkGames(marks::set(store, &call.ids, &call.mark).await),
            Call::ExportGames(call) => Answer::ExportGames(library::export(store, &call.ids).await),
            Call::DeleteGames(call) => Answer::DeleteGames(bin::shift(store, &call.ids, true).await),
            Call::RestoreGames(call) => Answer::RestoreGames(bin::shift(store, &call.ids, false).await),
            Call::DestroyGames(call) => {
                Answer::DestroyGames(bin::destroy(store, &call.ids, call.also_live).await)
            }
            Call::MergeDoubles(call) => Answer::MergeDoubles(doubles::merge(store, call.pair).await),
            Call::KeepApart(call) => Answer::KeepApart(doubles::keep_apart(store, call.copy).await),

            Call::ViewPuzzles(call) => {
                Answer::ViewPuzzles(training.puzzles(&call.id, Color::from_white(call.white)).await)
            }
            Call::ViewTopics(call) => Answer::ViewTopics(training.topics(&call.profile).await),
            Call::NoteHints(call) => {
                Answer::NoteHints(cards::note_hints(store, &call.asked, call.hints).await)
            }
            Call::AnswerCard(call) => Answer::AnswerCard(cards::answer(store, call).await),
            Call::SetStanding(call) => {
                Answer::SetStanding(cards::set_standing(store, &call.card, call.standing).await)
            }
            Call::AddCard(call) => Answer::AddCard(cards::add(store, call).await),
            Call::ViewHistory(call) => Answer::ViewHistory(training.history(call).await),
            Call::ViewInsights(call) => Answer::ViewInsights(training.insights(call).await),
            Call::SetGoal(call) => {
                Answer::SetGoal(cards::set_goal(store, &call.profile, &call.topic, call.is_pursued).await)
            }
            Call::ViewBranches(call) => Answer::ViewBranches(training.branches(call).await),
            Call::ViewLeaks(call) => Answer::ViewLeaks(training.leaks(call).await),

            Call::ViewMatch(_) => Answer::ViewMatch(matches.latest().await.map(Box::new)),
            Call::OpenMatch(_) => Answer::OpenMatch(matches.open().await),
            Call::BeginMatch(call) => Answer::BeginMatch(matches.begin(&call.game).await),
            Call::Act(call) => Answer::Act(matches.act(call).await),
            Call::OfferDraw(call) => Answer::OfferDraw(matches.offer_draw(&call.terms).await),
            Call::NoteEndSeen(call) => Answer::NoteEndSeen(matches.note_end_seen(&call.terms).await),
            Call::PlayOn(call) => Answer::PlayOn(matches.play_on(&call.terms, call.plies).await),
            Call::JudgeMove(call) => Answer::JudgeMove(
                play::judge(&Timeline::play(&call.start, call.moves), &mut human.search())
                    .await
                    .map(Box::new),
            ),
            Call::Advise(call) => Answer::Advise(
                Advice::of(&Timeline::play(&call.start, call.moves), &mut human.search()).await.map(Box::new),
            ),
            Call::ViewLadder(call) => Answer::ViewLadder(matches.ladder(&call.profile).await),
            Call::KeepMatch(call) => Answer::KeepMatch(matches.keep(&call.game).await),

            Call::Foresee(call) => Answer::Foresee(human.forecast(&call.scene).await),
            Call::Prospects(call) => Answer::Prospects(human.prospects(call).await),
            Call::SurveyPosition(call) => Answer::SurveyPosition(human.survey(call).await),

            Call::BackUp(call) => {
                Answer::BackUp(backups::back_up(store, &*self.platform.database, call.settings).await)
            }
            Call::Restore(_) => Answer::Restore(backups::restore(store, batch.take_upload()).await),
            Call::DeleteAll(_) => Answer::DeleteAll(store.clear().await),
            call => Box::pin(self.route(call)).await,
        }
    }
}
