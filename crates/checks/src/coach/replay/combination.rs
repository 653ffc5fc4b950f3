//! A line that is said to end in a prize.

use anyhow::{Context, Result};
use kibitz_coach::Combination;
use kibitz_review::engine::EngineLine;
use shakmaty::{Chess, Color, Move, Role};

use super::{device, labelled, played::Played};

/// Longer mates take too long to prove without the engine.
pub const PROVABLE_MATE: usize = 2;

/// Where a combination is said to happen.
pub struct Setting<'a> {
    pub start: &'a Chess,
    pub winner: Color,
    /// From `start`. Without it, the prize must be provable on the board.
    pub engine: Option<&'a EngineLine>,
    /// The game's positions before `start`.
    pub history: &'a [Chess],
    /// The move that led to `start`.
    pub last: Option<Move>,
}

pub fn claims(setting: &Setting, found: &Combination) -> Vec<Result<()>> {
    let played = match Played::new(setting, found) {
        Ok(played) => played,
        Err(fault) => return vec![Err(fault.context("line"))],
    };
    let mut claims = vec![labelled(&found.prize, played.prize(found))];
    for &(index, named) in &found.devices {
        claims.push(labelled(named, device::check(&played, index, named)));
    }
    if let Some((index, role)) = found.sacrifice {
        claims.push(played.sacrifice(index, role).context("Sacrifice"));
    }
    if found.takes_back {
        claims.push(played.takes_back(found.first).context("TakesBack"));
    }
    claims
}

/// Whether the lists give the difference in each kind of piece. A bishop may cancel a knight.
pub fn lists_match(more: &[Role], fewer: &[Role], actual: impl Fn(Role) -> i32) -> bool {
    let count = |roles: &[Role], role| roles.iter().filter(|&&listed| listed == role).count() as i32;
    let unlisted = |role| actual(role) - count(more, role) + count(fewer, role);
    [Role::Pawn, Role::Rook, Role::Queen].into_iter().all(|role| unlisted(role) == 0)
        && unlisted(Role::Knight) + unlisted(Role::Bishop) == 0
        && more.iter().all(|&role| actual(role) >= count(more, role))
        && fewer.iter().all(|&role| -actual(role) >= count(fewer, role))
}
