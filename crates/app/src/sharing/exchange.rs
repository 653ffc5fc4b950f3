//! Making a share link, and opening one.

use kibitz_chess::{book::Book, game::Game};
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

use super::review;
use crate::{
    import::{
        batch::Batch,
        payload::{self, BadLink},
    },
    library::{
        adding,
        arrival::{Added, Arrival},
        games::{self, StoredGame},
        index::Index,
        records::GameRecord,
    },
    reviews::commentator::ReviewSoFar,
    store::Store,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShareLink {
    pub payload: String,
    pub review: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    pub id: GameId,
    pub arrival: Arrival,
    /// The link's review, unless the device has its own.
    pub received: Option<Box<ReviewSoFar>>,
}

/// In characters. Browsers take far more, but mail programs and chats cut long links.
const LONGEST_LINK: usize = 8000;

async fn own_review(store: &Store, id: &GameId) -> Option<String> {
    let mut read = store.read();
    let StoredGame { game, summary, .. } = games::open(&mut read, id).await.ok()?;
    summary.accuracy?;
    let analysis = games::analysis(&mut read, &game, &summary.analysis).await;
    review::encode(&game, analysis.evaluations(), summary.analysis.standard()?)
}

pub(crate) async fn link(store: &Store, game: &Game, id: Option<GameId>) -> ShareLink {
    let payload = payload::encode(game);
    let review = match id {
        Some(id) => own_review(store, &id).await,
        None => None,
    };
    ShareLink { review: review.filter(|review| payload.len() + review.len() <= LONGEST_LINK), payload }
}

/// Keeps the game, with its notes as the sender's. The review is never stored, so nothing that the device shows as its own comes from it.
pub(crate) async fn open(
    store: &Store,
    batch: &Batch,
    payload: &str,
    review: Option<String>,
    book: Option<&Book>,
) -> Result<Shared, BadLink> {
    let game = payload::receive(payload)?;
    let received = review.and_then(|text| review::decode(&game, &text, book));
    // Back can lead to a link again, and must not undo a deletion. This transaction is never committed.
    let record = GameRecord { game: game.clone(), added: store.now(), player: None };
    if let Added { id, arrival: Arrival::Restored } =
        adding::add(&mut store.read(), &mut Index::read(store).await, record).await
    {
        return Ok(Shared { id, arrival: Arrival::Known, received: None });
    }
    let Added { id, arrival } = batch.add(game, None).await;
    let stored = games::open(&mut store.read(), &id).await.map_err(|_| BadLink::Damaged)?;
    let received = received.filter(|_| stored.summary.accuracy.is_none());
    Ok(Shared {
        id,
        arrival,
        received: received.map(|commentary| Box::new(ReviewSoFar { commentary, is_queued: false })),
    })
}
