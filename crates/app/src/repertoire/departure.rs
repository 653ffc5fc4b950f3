//! Who left the repertoire first in a game.

use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use shakmaty::{Color, uci::UciMove};

use super::{
    Repertoires,
    editing::{mover, steps},
    lines::Repertoire,
    whose::Whose,
};
use crate::library::records::GAMES;

/// Each with the ply of the move that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    /// The player did not make the repertoire's move, which is this.
    Forgot(Ply, UciMove),
    /// The repertoire has no answer to the opponent's move.
    NewReply(Ply),
    /// The player's move was the last of a line that is long enough, or the game ended inside the repertoire.
    Followed(Ply),
}

impl Repertoire {
    /// `steps` are a game's moves, each with its position's key. A game that comes back by another order of moves has not left.
    pub(super) fn departure(&self, steps: &[(u64, UciMove)], side: Color) -> Option<Departure> {
        let knows = |ply: &usize| {
            if mover(*ply) == side {
                self.main(steps[*ply].0).is_some()
            } else {
                !self.at(steps[*ply].0).is_empty()
            }
        };
        let ply = (0..steps.len()).rfind(knows)?;
        let ((position, played), left) = (steps[ply], steps.len() - ply - 1);
        Some(match () {
            () if mover(ply) != side
                && left == 0
                && self.at(position).iter().any(|own| own.played == played) =>
            {
                Departure::Followed(Ply(ply))
            }
            () if mover(ply) != side => Departure::NewReply(Ply(ply)),
            () if self.answers(position).all(|own| own.played != played) => {
                Departure::Forgot(Ply(ply), self.main(position)?.played)
            }
            () if left > 0 && ply + 2 < self.horizon() => Departure::NewReply(Ply(ply + 1)),
            () => Departure::Followed(Ply(ply)),
        })
    }
}

impl Repertoires {
    /// `None` without a repertoire for that colour.
    pub(super) async fn departure(&self, whose: &Whose, id: &GameId) -> Option<Departure> {
        let repertoire = Some(self.read(whose).await).filter(|own| !own.is_empty())?;
        let game = self.store.read().find(GAMES, id).await.filter(|own| own.game.start().is_standard())?.game;
        repertoire.departure(&steps(&Vec::from_iter(game.moves().map(UciMove::from_chess960))), whose.side)
    }
}
