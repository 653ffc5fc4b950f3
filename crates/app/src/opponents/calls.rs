use kibitz_chess::game::start::Start;

use super::{
    Opponents,
    filing::{Filed, NotFiled},
    findings::Finding,
    records::DOSSIERS,
    views::{OpponentRow, TheirMove},
};
use crate::{
    feature::calls,
    import::files::Source,
    platform::database::StorageFailure,
    repertoire::{records::REPERTOIRES, whose::Whose},
    sites::site::Site,
};

calls! {
    |opponents: Opponents, changes|

    at_start {}

    on_demand {
        /// All, or the one with this key.
        ViewOpponents { key: Option<String> } -> Vec<OpponentRow> {
            answer: opponents.rows(key.as_deref()).await,
            follows: DOSSIERS.is_in(changes),
        }
        /// It comes with the position that it was asked for.
        ViewTheirMoves { key: String, whose: Whose, position: Start } -> (Start, Vec<TheirMove>) {
            answer: (position.clone(), opponents.moves(&key, &whose, &position).await.unwrap_or_default()),
            follows: DOSSIERS.is_in(changes) || REPERTOIRES.is_in(changes),
        }
        ViewFindings { key: String, whose: Whose } -> Vec<Finding> {
            answer: opponents.findings(&key, &whose).await.unwrap_or_default(),
            follows: DOSSIERS.is_in(changes) || REPERTOIRES.is_in(changes),
        }
        /// Each of `games` is PGN.
        FileGames { site: Site, name: String, games: Vec<String> } -> Result<Filed, NotFiled> {
            answer: opponents.file(Some(site), &name, games.iter().map(String::as_str)).await,
        }
        /// The name may be empty.
        FileUpload { name: String, source: Source } -> Result<Filed, NotFiled> {
            answer: opponents.file_upload(&name, &source).await,
            saves_work: true,
        }
        /// Gives what `PutOpponentBack` takes.
        RemoveOpponent { key: String } -> Result<Option<String>, StorageFailure> {
            answer: opponents.remove(&key).await,
        }
        PutOpponentBack { removed: String } -> Option<()> {
            answer: opponents.put_back(&removed).await,
            saves_work: true,
        }
    }
}
