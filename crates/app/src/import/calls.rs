use kibitz_pgn::letters::Letters;

use super::{
    Imports,
    batch::{BatchPage, Queued, Refusal, Taken, Uploaded},
    files::Source,
    online::{LinkedGame, ListPlace, OnlinePage},
    sample,
};
use crate::{
    feature::calls,
    library::arrival::Added,
    sites::{error::FetchError, link::Link, site::Site},
};

calls! {
    |imports: Imports, changes|

    at_start {
        /// Adds a piece of a file. Small pieces keep the page responsive.
        Upload { file: usize, offset: usize, bytes: Vec<u8> } -> () {
            answer: imports.batch.upload(file, offset, bytes),
        }
        /// Makes the upload the current batch. Its games open with `player` at the bottom.
        ReadUpload { player: Option<String>, source: Source } -> Uploaded {
            answer: imports.batch.read_upload(player, source).await,
        }
        /// Lists the batch's games that match, as far as it has been read.
        SearchBatch { query: String, limit: usize } -> BatchPage {
            answer: imports.batch.search(&query, limit),
        }
        /// Saves one game of the batch; with `up_to_problem`, the moves before its bad one.
        TakeGame { index: usize, letters: Option<Letters>, up_to_problem: bool } -> Result<Taken, Refusal> {
            answer: imports.batch.take(index, letters, up_to_problem).await,
            saves_work: true,
        }
        /// Saves and queues the given games of the batch, or all that match.
        QueueBatch { query: String, only: Option<Vec<usize>> } -> Queued {
            answer: imports.batch.queue_all(query, only).await,
            saves_work: true,
        }
    }

    on_demand {
        /// Saves the sample game, with the review that comes with the app.
        OpenSample {} -> Option<Added> {
            answer: sample::open(&imports.store, &imports.batch).await,
        }
        /// A player's newest games or, `from` where a page ended, the next ones.
        FetchGames { site: Site, name: String, from: Option<ListPlace> } -> Result<OnlinePage, FetchError> {
            answer: imports.online.games(site, name, from).await,
            is_slow: true,
        }
        /// Only Chess.com needs the `name` of one of the players, and may be asked for `every_month`.
        FetchLink { link: Link, name: String, every_month: bool } -> Result<LinkedGame, FetchError> {
            answer: imports.online.linked_game(link, name, every_month).await,
            is_slow: true,
        }
    }
}
