use kibitz_chess::game::Game;
use kibitz_pgn::as_pgn::AsPgn;
use kibitz_review::id::GameId;
use serde_with::As;

use super::{
    Sharing,
    exchange::{self, ShareLink, Shared},
};
use crate::{feature::calls, import::payload::BadLink};

calls! {
    |sharing: Sharing, changes|

    at_start {}

    on_demand {
        /// With the review of the stored game `id`, if that is done and fits.
        ShareGame { #[serde(with = "As::<Box<AsPgn>>")] game: Box<Game>, id: Option<GameId> } -> ShareLink {
            answer: exchange::link(&sharing.store, &game, id).await,
        }
        /// Saves the game that a share link carries.
        OpenShared { payload: String, review: Option<String> } -> Result<Shared, BadLink> {
            answer: exchange::open(&sharing.store, &sharing.batch, &payload, review, sharing.book.soon().await.as_deref()).await,
        }
    }
}
