//! The named mates, by the geometry that defines each.

use anyhow::{Context, Result, bail, ensure};
use kibitz_coach::mate::MatePattern;
use shakmaty::{Bitboard, Chess, File, Position, Rank, Role, Square, attacks};

use super::board::{attackers, king, own};

pub fn check(position: &Chess, pattern: Option<MatePattern>) -> Result<()> {
    ensure!(position.is_checkmate(), "it is not checkmate");
    let Some(pattern) = pattern else { return Ok(()) };
    let (board, loser) = (position.board(), position.turn());
    let king = king(board, loser)?;
    let (around, friends) = (attacks::king_attacks(king), board.by_color(loser));
    let flights = around & !friends;
    let winners = |role| own(board, !loser, role);
    let covers_flight = |from: Square| (board.attacks_from(from) & flights).any();
    let on_side = matches!(king.file(), File::A | File::H);
    let on_edge = on_side || matches!(king.rank(), Rank::First | Rank::Eighth);
    let in_corner = Bitboard::CORNERS.contains(king);
    let offset = |files: i32, ranks: i32| {
        Some(Square::from_coords(king.file().offset(files)?, king.rank().offset(ranks)?))
    };
    let is_blocked = |files, ranks| offset(files, ranks).is_some_and(|square| friends.contains(square));

    let fits = |checker: Square| -> Result<bool> {
        let role = board.role_at(checker).context("nothing gives check")?;
        let (files, ranks) = (checker.file() - king.file(), checker.rank() - king.rank());
        let (is_straight, touches) = (files == 0 || ranks == 0, around.contains(checker));
        let is_heavy = matches!(role, Role::Rook | Role::Queen) && is_straight;
        let guards = |role| attackers(board, checker, !loser) & winners(role);
        let other_bishops =
            || winners(Role::Bishop).without(checker).into_iter().filter(|&b| covers_flight(b));
        // Two bishops cross when they bear on the king from opposite sides.
        let crosses = |bishop: Square| {
            let slope =
                |from: Square, to: Square| ((from.file() - to.file()) * (from.rank() - to.rank())).signum();
            (board.attacks_from(bishop) & flights)
                .into_iter()
                .any(|to| slope(bishop, to) != slope(checker, king))
        };
        Ok(match pattern {
            MatePattern::Smothered => role == Role::Knight && flights.is_empty(),
            MatePattern::BackRank => {
                let in_front = around & !Bitboard::from_rank(king.rank());
                is_heavy
                    && ranks == 0
                    && king.rank() == loser.backrank()
                    && (in_front & friends).any()
                    && (in_front & flights).count() <= 1
            }
            MatePattern::Anastasia => {
                is_heavy
                    && on_edge
                    && (around & friends).any()
                    && winners(Role::Knight).into_iter().any(covers_flight)
            }
            MatePattern::Hook => {
                let is_hooked = |knight| (attackers(board, knight, !loser) & winners(Role::Pawn)).any();
                role == Role::Rook && touches && guards(Role::Knight).into_iter().any(is_hooked)
            }
            MatePattern::Arabian => {
                role == Role::Rook
                    && touches
                    && on_edge
                    && guards(Role::Knight).into_iter().any(|knight| in_corner || covers_flight(knight))
            }
            MatePattern::Boden => role == Role::Bishop && other_bishops().any(crosses),
            MatePattern::DoubleBishop => {
                role == Role::Bishop && other_bishops().any(|bishop| !crosses(bishop))
            }
            MatePattern::Epaulette => {
                let (across, along) = (ranks.signum(), files.signum());
                is_heavy && is_blocked(across, along) && is_blocked(-across, -along)
            }
            MatePattern::Dovetail => {
                role == Role::Queen
                    && touches
                    && !is_straight
                    && is_blocked(-files, 0)
                    && is_blocked(0, -ranks)
            }
            MatePattern::SwallowsTail => {
                role == Role::Queen
                    && touches
                    && is_straight
                    && is_blocked(ranks - files, files - ranks)
                    && is_blocked(-ranks - files, -files - ranks)
            }
            MatePattern::KillBox => {
                let is_opposite = |queen: Square| {
                    queen.file().distance(checker.file()) == 2 && queen.rank().distance(checker.rank()) == 2
                };
                role == Role::Rook && touches && guards(Role::Queen).into_iter().any(is_opposite)
            }
            MatePattern::Opera => is_heavy && touches && on_edge && guards(Role::Bishop).any(),
            MatePattern::Pillsbury => role == Role::Rook && on_edge && other_bishops().next().is_some(),
            MatePattern::Morphy => {
                role == Role::Bishop && on_edge && winners(Role::Rook).into_iter().any(covers_flight)
            }
            MatePattern::Corner => {
                let heavy = winners(Role::Rook) | winners(Role::Queen);
                matches!(role, Role::Knight | Role::Bishop)
                    && in_corner
                    && heavy.into_iter().any(covers_flight)
            }
        })
    };
    for checker in position.checkers() {
        if fits(checker)? {
            return Ok(());
        }
    }
    bail!("the mate does not have the shape of {pattern:?}")
}
