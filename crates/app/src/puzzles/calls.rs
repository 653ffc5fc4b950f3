use super::{
    Puzzles,
    imported::Imported,
    lichess::{Slice, Unread},
    records::IMPORTED,
    solving::Ticket,
};
use crate::{
    feature::calls,
    platform::database::StorageFailure,
    practice::{card::Recall, records::LOG},
    runtime::changes::Changes,
    store::refused::Refused,
};

pub(crate) fn are_puzzles_in(changes: &Changes) -> bool {
    LOG.is_in(changes) || IMPORTED.is_in(changes)
}

calls! {
    |puzzles: Puzzles, changes|

    at_start {}

    on_demand {
        NotePuzzleHints { ticket: Ticket, hints: usize } -> () {
            answer: puzzles.note_hints(&ticket, hints).await,
        }
        /// Gives the player's rating before and after.
        AnswerPuzzle { ticket: Ticket, recall: Recall } -> Result<[u16; 2], Refused> {
            answer: puzzles.answer(ticket, recall).await,
            saves_work: true,
        }
        /// Keeps a slice of the upload, and gives its size.
        ImportPuzzles { slice: Slice } -> Result<usize, Unread> {
            answer: puzzles.import(&slice).await,
        }
        ForgetImported {} -> Result<Vec<Imported>, StorageFailure> {
            answer: puzzles.forget_imported().await,
        }
        KeepImported { all: Vec<Imported> } -> Result<(), StorageFailure> {
            answer: puzzles.keep(&all).await,
        }
    }
}
