//! Share links, with the review where it fits.

use kibitz_core::{
    id::GameId,
    received,
    share::{self, BadLink},
    storage::GameRecord,
};

use crate::{
    calls::{OpenShared, ShareGame},
    imports::Batch,
    library::{self, Index},
    replies::{Added, Arrival, ReviewSoFar, ShareLink, Shared, StoredGame},
    store::Store,
};

/// In characters. Browsers take far more, but mail programs and chats cut long links.
const LONGEST_LINK: usize = 8000;

async fn own_review(store: &Store, id: &GameId) -> Option<String> {
    let mut read = store.read();
    let StoredGame { game, summary, .. } = library::open(&mut read, id).await.ok()?;
    summary.accuracy?;
    let analysis = library::analysis(&mut read, &game, &summary.analysis).await;
    received::encode(&game, analysis.evaluations(), summary.analysis.standard()?)
}

pub(crate) async fn link(store: &Store, ShareGame { game, id }: ShareGame) -> ShareLink {
    let payload = share::encode(&game);
    let review = match id {
        Some(id) => own_review(store, &id).await,
        None => None,
    };
    ShareLink { review: review.filter(|review| payload.len() + review.len() <= LONGEST_LINK), payload }
}

/// Keeps the game, with its notes as the sender's. The review is never stored, so nothing that the device shows as its own comes from it.
pub(crate) async fn open(store: &Store, batch: &Batch, call: OpenShared) -> Result<Shared, BadLink> {
    let game = share::receive(&call.payload)?;
    let received = call.review.and_then(|text| received::decode(&game, &text));
    // Back can lead to a link again, and must not undo a deletion. This transaction is never committed.
    let record = GameRecord { game: game.clone(), added: store.now(), player: None };
    if let Added { id, arrival: Arrival::Restored } =
        library::add(&mut store.read(), &mut Index::read(store).await, record).await
    {
        return Ok(Shared { id, arrival: Arrival::Known, received: None });
    }
    let Added { id, arrival } = batch.add(game, None).await;
    let stored = library::open(&mut store.read(), &id).await.map_err(|_| BadLink::Damaged)?;
    let received = received.filter(|_| stored.summary.accuracy.is_none());
    Ok(Shared {
        id,
        arrival,
        received: received.map(|(review, lines)| Box::new(ReviewSoFar { review, lines, is_queued: false })),
    })
}
