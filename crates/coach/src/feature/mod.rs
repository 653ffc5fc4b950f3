//! What is wrong with one side's position, read off the board with no search.

pub(crate) mod ending;
mod king;
mod pawns;
mod pieces;

use std::mem;

use kibitz_chess::score::Cp;
use shakmaty::{Chess, Color};

use crate::idea::Idea;

/// Each adds what it finds against the loser.
const FINDERS: [fn(&Chess, Color, &mut Features); 4] = [king::find, pawns::find, pieces::find, ending::find];

/// Each idea with what it usually costs. The costs only rank causes, and are never shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features(Vec<(Idea, Cp)>);

impl Features {
    pub fn against(position: &Chess, loser: Color) -> Features {
        let mut features = Features::default();
        FINDERS.iter().for_each(|find| find(position, loser, &mut features));
        features
    }

    fn add(&mut self, idea: Idea, cost: i32) {
        self.0.push((idea, Cp(cost)));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Idea, Cp)> {
        self.0.iter().copied()
    }

    /// Of this very thing, wherever a passed pawn or an entering king has got to.
    pub fn cost(&self, idea: Idea) -> Cp {
        self.sum(|own| is_same(own, idea))
    }

    /// Of all that is of its kind.
    pub fn cost_of_kind(&self, idea: Idea) -> Cp {
        self.sum(|own| mem::discriminant(&own) == mem::discriminant(&idea))
    }

    fn sum(&self, counts: impl Fn(Idea) -> bool) -> Cp {
        Cp(self.iter().filter(|(own, _)| counts(*own)).map(|(_, cost)| cost.0).sum())
    }
}

fn is_same(one: Idea, other: Idea) -> bool {
    use Idea::*;
    match (one, other) {
        (PassedPawn(one), PassedPawn(other))
        | (IsolatedPawn(one), IsolatedPawn(other))
        | (OutOfSquare(one), OutOfSquare(other))
        | (LostRace(one), LostRace(other))
        | (Cramped(one), Cramped(other))
        | (Storm(one), Storm(other)) => one.square.file() == other.square.file(),
        (ActivePiece(one), ActivePiece(other)) => one.role == other.role,
        (Invasion(_), Invasion(_))
        | (KingEntry(_), KingEntry(_))
        | (KeySquare(_), KeySquare(_))
        | (CutOff(_), CutOff(_)) => true,
        _ => one == other,
    }
}
