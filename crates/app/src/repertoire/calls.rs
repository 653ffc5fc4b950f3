use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;
use shakmaty::uci::UciMove;

use super::{
    Repertoires,
    departure::Departure,
    editing::Change,
    overview::{Candidate, Overview, Spot},
    pgn::{Brought, NotBrought},
    proposal::Proposed,
    records::{DRILLED, REPERTOIRES},
    schedule::LinesDue,
    whose::Whose,
};
use crate::{
    feature::calls,
    import::files::Source,
    library::records::is_library_in,
    practice::{calendar::Calendar, card::Recall},
    store::refused::Refused,
};

calls! {
    |repertoires: Repertoires, changes|

    at_start {}

    on_demand {
        /// `offset_minutes` is how far the user's clock is ahead of UTC.
        ViewRepertoire { whose: Whose, offset_minutes: i32 } -> Overview {
            answer: repertoires.overview(&whose, Calendar { offset_minutes }).await,
            follows: REPERTOIRES.is_in(changes) || DRILLED.is_in(changes) || is_library_in(changes),
        }
        ViewSpot { whose: Whose, line: Vec<UciMove> } -> Spot {
            answer: repertoires.spot(&whose, line).await,
            follows: REPERTOIRES.is_in(changes),
        }
        FindCandidates { whose: Whose, line: Vec<UciMove> } -> Vec<Candidate> {
            answer: repertoires.candidates(&whose, &line).await,
        }
        /// The first move of the player's in a line that they might add, if the engine has something against it.
        FindFault { whose: Whose, line: Vec<UciMove> } -> Option<Ply> {
            answer: repertoires.first_fault(&whose, line).await,
        }
        ViewDeparture { whose: Whose, game: GameId } -> Option<Departure> {
            answer: repertoires.departure(&whose, &game).await,
            follows: REPERTOIRES.is_in(changes) || is_library_in(changes),
        }
        ChangeRepertoire { whose: Whose, change: Change } -> Result<(), Refused> {
            answer: repertoires.change(&whose, &change).await,
            saves_work: true,
        }
        UndoRepertoire { whose: Whose } -> Result<(), Refused> {
            answer: repertoires.undo(&whose).await,
            saves_work: true,
        }
        ProposeRepertoire { whose: Whose } -> Result<Proposed, Refused> {
            answer: repertoires.propose(&whose).await,
        }
        /// From the upload.
        BringRepertoire { whose: Whose, source: Source } -> Result<Brought, NotBrought> {
            answer: repertoires.bring_upload(&whose, &source).await,
            saves_work: true,
        }
        BringStudy { whose: Whose, link: String } -> Result<Brought, NotBrought> {
            answer: repertoires.bring_study(&whose, &link).await,
            is_slow: true,
        }
        ExportRepertoire { whose: Whose, title: String } -> String {
            answer: repertoires.export(&whose, &title).await,
        }
        /// With `anyway`, there is a line even if none is due.
        DrawLine { whose: Whose, offset_minutes: i32, anyway: bool } -> LinesDue {
            answer: repertoires.due(&[whose], Calendar { offset_minutes }, anyway).await,
        }
        /// On the last move of `line`.
        AnswerMove { whose: Whose, line: Vec<UciMove>, recall: Recall, offset_minutes: i32 } -> Option<()> {
            answer: repertoires.answer(&whose, &line, recall, Calendar { offset_minutes }).await,
            saves_work: true,
        }
        LogLine { whose: Whose, line: Vec<UciMove>, recall: Recall } -> () {
            answer: repertoires.log(&whose, line, recall).await,
            saves_work: true,
        }
    }
}
