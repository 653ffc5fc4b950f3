//! A position in which the side to move would rather pass.

use anyhow::{Result, bail, ensure};
use kibitz_chess::score::Score;
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Position};

use super::board::{balance, centipawns, passed, settled_for};

/// The fewest centipawns that a free move must be worth to count.
pub const MARGIN: i32 = 50;

/// The side to move must stand better if it may pass. `search` is the engine's line after that pass.
pub fn check(position: &Chess, score: Option<Score>, search: Option<&EngineLine>) -> Result<()> {
    let (side, resting) = (position.turn(), passed(position)?);
    match (score, search) {
        (Some(score), Some(search)) => {
            let cost = centipawns(search.score, side) - centipawns(score, side);
            ensure!(cost >= MARGIN, "a pass would be no better");
        }
        (Some(score), None) => {
            ensure!(centipawns(score, side) < -MARGIN, "the side to move is not worse");
            ensure!(settled_for(&resting, side) >= balance(position, side), "a pass loses material too");
        }
        (None, _) => bail!("no search backs it"),
    }
    Ok(())
}
