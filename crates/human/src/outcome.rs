//! How the game ends between people, who err and who run out of time.

use kibitz_chess::score::Score;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position};

use crate::{
    policy::{CIRCUMSTANCES, Policy},
    reranker::{self, Seen},
};

pub const INPUTS: usize = CIRCUMSTANCES + 6;

/// For the side to move. The three add up to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub win: f32,
    pub draw: f32,
    pub loss: f32,
}

impl Outcome {
    /// A side that cannot mate cannot win, even on time.
    pub fn within_the_rules(self, position: &Chess) -> Outcome {
        let possible =
            |chance: f32, winner| if position.has_insufficient_material(winner) { 0.0 } else { chance };
        let (win, loss) = (possible(self.win, position.turn()), possible(self.loss, !position.turn()));
        Outcome { win, draw: self.draw + (self.win - win) + (self.loss - loss), loss }
    }

    pub fn midway(self, other: Outcome) -> Outcome {
        Outcome {
            win: self.win.midpoint(other.win),
            draw: self.draw.midpoint(other.draw),
            loss: self.loss.midpoint(other.loss),
        }
    }

    /// The other side's view.
    pub fn reversed(self) -> Outcome {
        Outcome { win: self.loss, draw: self.draw, loss: self.win }
    }

    /// The expected score, from 0 to 1.
    pub fn points(self) -> f32 {
        self.win + self.draw / 2.0
    }
}

pub fn inputs(policy: &Policy, seen: &[Seen]) -> [f32; INPUTS] {
    let best = reranker::best(seen);
    let last = best.chance.len() - 1;
    let shares = || policy.moves.iter().take(seen.len()).map(|(_, share)| share);
    // What the player's own likely moves keep of the position.
    let likely = seen.iter().zip(shares()).map(|(own, share)| share * own.chance[last]).sum::<f32>()
        / shares().sum::<f32>();
    standing(policy, policy.situation.position.turn(), best.chance[last], best.pawns[last], likely)
}

/// The inputs of `side`, where a score takes the place of the model's own search.
pub fn inputs_given(policy: &Policy, side: Color, score: Score) -> [f32; INPUTS] {
    let chance = score.win_chance(side).percent() as f32 / 100.0;
    standing(policy, side, chance, reranker::pawns(score, side), chance)
}

fn standing(policy: &Policy, side: Color, chance: f32, pawns: f32, likely: f32) -> [f32; INPUTS] {
    let edge = 2.0 * chance - 1.0;
    let halfmoves = policy.situation.position.halfmoves().min(100) as f32;
    let mut all = [0.0; INPUTS];
    all[..CIRCUMSTANCES].copy_from_slice(&policy.circumstances_of(side));
    all[CIRCUMSTANCES..].copy_from_slice(&[
        2.0 * edge,
        2.0 * edge.abs(),
        pawns / 2.0,
        4.0 * likely - 2.0,
        f32::from(edge.abs() < 0.015),
        libm::log1pf(halfmoves) - 1.0,
    ]);
    all
}
