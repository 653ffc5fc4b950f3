//! Wires the worker's parts together, and routes each call to one of them.

use kibitz_core::{pool::Pool, share};
use kibitz_web::{
    calls::{Answer, Call},
    events::Event,
};
use shakmaty::Color;

use crate::{
    backups, batch::Batch, device, engines::Engines, http::Http, human::Human, library::Library,
    live::LiveAnalysis, matches::Matches, online::Online, outbox::Outbox, reviews::Reviews,
    side_lines::SideLines, store::Store, training::Training,
};

pub struct Services {
    pub outbox: Outbox,
    library: &'static Library,
    engines: &'static Engines,
    reviews: &'static Reviews,
    batch: &'static Batch,
    online: Online,
    live: &'static LiveAnalysis,
    side_lines: SideLines,
    training: Training,
    human: &'static Human,
    matches: &'static Matches,
}

/// Each part lives as long as the worker.
fn forever<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

impl Services {
    pub fn start(is_ios: bool, outbox: Outbox) -> &'static Services {
        let store = forever(Store::open(outbox.clone()));
        let library = forever(Library::new(store));
        let (engines, [notices, urgent_notices]) = Engines::new(device::pool_size(is_ios), outbox.clone());
        let engines = forever(engines);
        let reviews = forever(Reviews::new(library, engines, outbox.clone()));
        let batch = forever(Batch::new(library, outbox.clone()));
        engines.keep_watch();
        reviews.follow(notices);
        let live = forever(LiveAnalysis::new(engines, outbox.clone()));
        live.follow(urgent_notices);
        let http = forever(Http::default());
        let human = forever(Human::new(engines, outbox.clone()));
        let matches = forever(Matches::new(library, human, outbox.clone()));
        let training = Training::new(library, human, outbox.clone());
        forever(Services {
            training,
            human,
            matches,
            outbox,
            library,
            engines,
            reviews,
            batch,
            online: Online::new(http),
            live,
            side_lines: SideLines::new(store),
        })
    }

    pub async fn answer(&self, call: Call) -> Answer {
        let changes_library =
            matches!(call, Call::DeleteGame(_) | Call::UndoDelete(_) | Call::Restore(_) | Call::DeleteAll(_));
        let answer = self.route(call).await;
        if changes_library {
            self.outbox.tell(Event::LibraryChanged);
        }
        answer
    }

    #[expect(clippy::unit_arg, reason = "every call is answered in the same way, some with nothing")]
    async fn route(&self, call: Call) -> Answer {
        let Services { library, engines, reviews, batch, human, matches, .. } = *self;
        match call {
            Call::Wake(_) => Answer::Wake(()),
            Call::WarmUp(_) => Answer::WarmUp(engines.update(Pool::warm)),
            Call::Upload(piece) => Answer::Upload(batch.upload(piece)),
            Call::ReadUpload(call) => Answer::ReadUpload(batch.read_upload(call.player)),
            Call::SearchBatch(call) => Answer::SearchBatch(batch.search(&call.query, call.limit)),
            Call::TakeGame(call) => Answer::TakeGame(batch.take(call).await),
            Call::QueueBatch(call) => {
                let ids = batch.save_all(call).await;
                reviews.enqueue(&ids).await;
                Answer::QueueBatch(ids.len())
            }
            Call::ShareGame(call) => Answer::ShareGame(share::encode(&call.game)),
            Call::OpenShared(call) => Answer::OpenShared(match share::decode(&call.payload) {
                Ok(game) if game.plies() > 0 => Some(library.add(&game, None).await),
                _ => None,
            }),
            Call::FetchGames(call) => Answer::FetchGames(self.online.games(call).await),
            Call::FetchLink(call) => Answer::FetchLink(self.online.linked_game(call).await),
            Call::OpenGame(call) => Answer::OpenGame(reviews.open(call.id).await.map(Box::new)),
            Call::Focus(call) => Answer::Focus(reviews.focus(call.ply)),
            Call::QueueGames(call) => Answer::QueueGames(reviews.enqueue(&call.ids).await),
            Call::Cancel(call) => Answer::Cancel(reviews.cancel(call.id.as_ref()).await),
            Call::RetryEngine(_) => Answer::RetryEngine(engines.retry()),
            Call::Analyse(call) => Answer::Analyse(self.live.analyse(call)),
            Call::OpenBoard(call) => {
                Answer::OpenBoard(Box::new(self.side_lines.open_board(call.start).await))
            }
            Call::SaveEdit(call) => Answer::SaveEdit(self.side_lines.save(call).await),
            Call::LookUpCloud(call) => Answer::LookUpCloud(self.online.cloud(call.position.position()).await),
            Call::LookUpTablebase(call) => {
                Answer::LookUpTablebase(self.online.tablebase(call.position.position()).await)
            }
            Call::ListGames(call) => Answer::ListGames(library.list(call.limit).await),
            Call::DeleteGame(call) => {
                reviews.cancel(Some(&call.id)).await;
                Answer::DeleteGame(library.delete(call.id).await)
            }
            Call::RetryGame(call) => {
                Answer::RetryGame(self.training.puzzles(&call.id, Color::from_white(call.white)).await)
            }
            Call::OpenDeck(call) => Answer::OpenDeck(self.training.deck(&call.names, call.with_next).await),
            Call::AnswerCard(call) => Answer::AnswerCard(self.training.answer(call).await),
            Call::OpenInsights(call) => Answer::OpenInsights(self.training.insights(&call.names).await),
            Call::OpenMatch(_) => Answer::OpenMatch(matches.open().await.map(Box::new)),
            Call::BeginMatch(call) => Answer::BeginMatch(matches.begin(&call.game).await),
            Call::Act(call) => Answer::Act(matches.act(call).await),
            Call::OfferDraw(_) => Answer::OfferDraw(drop(matches.offer_draw().await)),
            Call::KeepMatch(_) => Answer::KeepMatch(matches.keep().await),
            Call::Foresee(call) => Answer::Foresee(human.forecast(&call.scene).await),
            Call::Prospects(call) => Answer::Prospects(human.prospects(call).await),
            Call::SurveyPosition(call) => Answer::SurveyPosition(human.survey(call).await),
            Call::BackUp(call) => Answer::BackUp(backups::back_up(library.store, call.settings).await),
            Call::Restore(_) => Answer::Restore(backups::restore(library.store, batch.take_upload()).await),
            Call::DeleteAll(_) => {
                reviews.cancel(None).await;
                Answer::DeleteAll(library.delete_all().await)
            }
            Call::UndoDelete(call) => Answer::UndoDelete(library.undo_delete(&call.id).await),
        }
    }
}
