//! Changing one move of a game, and keeping those after it.

use kibitz_chess::game::{Game, line::Line, tags::GameResult};
use serde::{Deserialize, Serialize};
use shakmaty::{Position, san::San, uci::UciMove};

use crate::{
    letters::Letters,
    unread::{Unread, Written},
    write,
};

/// Later moves are played as they were written. From the first that cannot be, they wait as [`Unread`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// It takes over what was written about the old move.
    Replace(UciMove),
    Insert(UciMove),
    Delete,
    /// This move and all after it.
    Cut,
}

impl Unread {
    /// The game's moves from `index` on, and then its unread ones.
    pub(super) fn from_index(game: &Game, index: usize) -> Option<Unread> {
        let later = Line { comment: String::new(), steps: game.line().steps.get(index..)?.to_vec() };
        let mut all =
            Unread::read(&write::movetext(&later, game.positions().swap_remove(index)), Letters::English);
        all.0.extend(Unread::of(game).0);
        Some(all)
    }
}

impl Correction {
    /// `index` may be that of the first unread move. `None` if there is no such move, or the new one is illegal.
    pub(crate) fn apply(self, game: &Game, index: usize) -> Option<Game> {
        let mut later = Unread::from_index(game, index)?;
        let position = game.positions().swap_remove(index);
        let spelt =
            |played: UciMove| Some(San::from_move(&position, played.to_move(&position).ok()?).to_string());
        match self {
            Correction::Replace(played) => later.0.first_mut()?.text = spelt(played)?,
            Correction::Insert(played) => {
                later.0.insert(0, Written { text: spelt(played)?, notes: String::new() })
            }
            Correction::Delete => drop((!later.0.is_empty()).then(|| later.0.remove(0))?),
            Correction::Cut => later.0.clear(),
        }
        let mut corrected = later.follow(game, index);
        // Set the result if the correction creates a mate or stalemate, and clear it if it removes the one
        // that gave it.
        let (old, new) = (result_on_board(game), result_on_board(&corrected));
        if old != new && (new != GameResult::Unknown || game.tags.result() == old) {
            corrected.tags.set("Result", new.to_string());
        }
        Some(corrected)
    }
}

/// A game with unread moves has not come to its end.
fn result_on_board(game: &Game) -> GameResult {
    match game.positions().last().filter(|_| Unread::of(game).0.is_empty()) {
        Some(end) if end.is_checkmate() => end.turn().fold_wb(GameResult::BlackWins, GameResult::WhiteWins),
        Some(end) if end.is_stalemate() => GameResult::Draw,
        _ => GameResult::Unknown,
    }
}
