//! Wires the worker's parts together, and routes each call to one of them.

use kibitz_web::calls::{Answer, Call};

use crate::{batch::Batch, engines::Engines, library::Library, outbox::Outbox, reviews::Reviews, store::Store};

pub struct Services {
    pub outbox: Outbox,
    library: &'static Library,
    engines: &'static Engines,
    reviews: &'static Reviews,
    batch: &'static Batch,
}

/// Each part lives as long as the worker.
fn forever<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

impl Services {
    pub fn start(outbox: Outbox) -> &'static Services {
        let store = forever(Store::open(outbox.clone()));
        let library = forever(Library::new(store));
        let (engines, notices) = Engines::new(outbox.clone());
        let engines = forever(engines);
        let reviews = forever(Reviews::new(library, engines, outbox.clone()));
        let batch = forever(Batch::new(library, outbox.clone()));
        engines.keep_watch();
        reviews.follow(notices);
        forever(Services { outbox, library, engines, reviews, batch })
    }

    #[expect(clippy::unit_arg, reason = "every call is answered in the same way, some with nothing")]
    pub async fn answer(&self, call: Call) -> Answer {
        let Services { library, engines, reviews, batch, .. } = *self;
        match call {
            Call::Upload(piece) => Answer::Upload(batch.upload(piece)),
            Call::ReadUpload(_) => Answer::ReadUpload(batch.read_upload()),
            Call::SearchBatch(call) => Answer::SearchBatch(batch.search(&call.query, call.limit)),
            Call::TakeGame(call) => Answer::TakeGame(batch.take(call).await),
            Call::QueueBatch(call) => {
                let ids = batch.save_all(call).await;
                reviews.enqueue(&ids).await;
                Answer::QueueBatch(ids.len())
            }
            Call::SaveGame(call) => Answer::SaveGame(library.add(&call.game).await),
            Call::OpenGame(call) => Answer::OpenGame(reviews.open(call.id).await.map(Box::new)),
            Call::Focus(call) => Answer::Focus(reviews.focus(call.ply)),
            Call::QueueGames(call) => Answer::QueueGames(reviews.enqueue(&call.ids).await),
            Call::Cancel(call) => Answer::Cancel(reviews.cancel(call.id.as_ref()).await),
            Call::RetryEngine(_) => Answer::RetryEngine(engines.retry()),
            Call::ListGames(call) => Answer::ListGames(library.list(call.limit).await),
            Call::DeleteGame(call) => {
                reviews.cancel(Some(&call.id)).await;
                Answer::DeleteGame(library.delete(call.id).await)
            }
            Call::UndoDelete(call) => Answer::UndoDelete(library.undo_delete(&call.id).await),
        }
    }
}
