//! What a side should play for, as far as the engine's lines agree on it.

use kibitz_chess::{game::start::Start, score::Cp};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move, Position, Rank, Role, uci::UciMove};

use crate::{
    combination::Combination,
    formation::{FIRST_MOVE, Formation, Plan},
    line_of_play::LineOfPlay,
    purpose::{Purpose, scene::Scene},
    structure::{Wing, is_ending},
    threat,
};

/// In plies. A plan is read from this much of a line.
const HORIZON: usize = 10;
const MOST_STEPS: usize = 3;
/// A line that is so much worse than the best shows no plan.
const MOST_WORSE: Cp = Cp(50);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SidePlan {
    pub is_white: bool,
    /// Where most of its quiet moves go.
    pub wing: Option<Wing>,
    /// The pawn structure, with a usual plan of it that one of the lines carries out.
    pub formation: Option<(Formation, Plan)>,
    /// Its next moves in the best line that have a point.
    pub steps: Vec<Step>,
    /// A mate or a piece that it could have with the move, from that position. It takes the place of all the rest.
    pub blow: Option<(Start, Combination)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub before: Start,
    pub played: UciMove,
    pub purpose: Purpose,
}

impl SidePlan {
    /// Of the winner of these lines, the best first.
    pub(super) fn of(lines: &[LineOfPlay]) -> Option<SidePlan> {
        let best = lines.first()?;
        let (position, side) = (best.before(0), best.winner);
        let mate = Combination::outright(best).filter(|found| found.gain.is_mate());
        if let Some(blow) = mate.or_else(|| threat::plain_capture(best)).filter(|_| best.first == 0) {
            let blow = Some((Start::from(position.clone()), blow));
            return Some(SidePlan {
                is_white: side.is_white(),
                wing: None,
                formation: None,
                steps: Vec::new(),
                blow,
            });
        }
        let good = lines.iter().filter(|line| (best.advantage() - line.advantage()).0.abs() <= MOST_WORSE.0);
        let quiet = Vec::from_iter(
            good.flat_map(|line| line.own(HORIZON).filter_map(|index| line.get(index)))
                .filter(|own| !own.is_capture()),
        );
        let formation = Formation::of(position, side).and_then(|(formation, plans)| {
            Some((formation, plans.into_iter().find(|plan| quiet.iter().any(|own| plan.is_served_by(*own)))?))
        });
        let steps = best.own(HORIZON).filter_map(|index| step(best, index)).take(MOST_STEPS);
        let wing = wing(&quiet, side)
            .filter(|_| !is_ending(position.board()) && position.fullmoves().get() >= FIRST_MOVE);
        Some(SidePlan { is_white: side.is_white(), wing, formation, steps: steps.collect(), blow: None })
    }
}

/// Two thirds of the advances must go there.
fn wing(quiet: &[Move], side: Color) -> Option<Wing> {
    let goes_forward =
        |own: &&Move| own.role() != Role::King && side.relative_rank(own.to().rank()) >= Rank::Fourth;
    let goals = Vec::from_iter(quiet.iter().filter(goes_forward).map(|own| Wing::of(own.to().file())));
    let is_main = |wing: &Wing| {
        goals.len() >= 4 && 3 * goals.iter().filter(|goal| *goal == wing).count() >= 2 * goals.len()
    };
    goals.iter().copied().find(is_main)
}

/// After the first move, what only answers the engine's reply, or strikes at it, is no part of a plan.
fn step(line: &LineOfPlay, index: usize) -> Option<Step> {
    let is_own_idea = |purpose: &Purpose| {
        !purpose.is_vague()
            && (index == 0
                || !purpose.is_forcing()
                    && !matches!(purpose, Purpose::AvoidsTrade(_) | Purpose::Supports(_))
                    && !line.get(index).is_some_and(Move::is_capture))
    };
    let purpose = Scene::new(line, index)?.main().into_iter().find(is_own_idea)?;
    Some(Step {
        before: Start::from(line.before(index).clone()),
        played: UciMove::from_chess960(line.get(index)?),
        purpose,
    })
}
