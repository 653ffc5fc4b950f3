//! What a side would do with a second move in a row.

use kibitz_chess::{
    score::Score,
    tactics::{
        self,
        exchange::{capture_gain, gain_on},
        with_turn_passed,
    },
};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Move, Position, uci::UciMove};

use crate::{
    combination::Combination,
    gain::{self, Gain},
    geometry::{mate_in_one, targets},
    line_of_play::LineOfPlay,
    motif::Motif,
};

/// In plies. A threat that takes longer is a plan.
const LONGEST: usize = 5;

/// The threat against the side to move in `position`, whose true score is `score`.
///
/// Its line starts after a null move. Without the engine's `line` from there, only a mate in one is seen.
pub(super) fn against(position: &Chess, score: Score, line: Option<&EngineLine>) -> Option<Combination> {
    let passed = with_turn_passed(position)?;
    let winner = passed.turn();
    if let Some(mate) = mate_in_one(&passed) {
        let line =
            EngineLine { score: Score::Mate { winner, moves: 1 }, moves: vec![UciMove::from_chess960(mate)] };
        return Combination::outright(&LineOfPlay::of_position(&passed, &line));
    }
    let play = LineOfPlay::of_position(&passed, line?);
    let threat = Combination::outright(&play)?;
    let is_real = match threat.gain {
        Gain::Mate(moves, _) => 2 * moves <= LONGEST + 1 && threat.length() + 1 == 2 * moves,
        _ => {
            let starts_at_once =
                threat.opening_motif().is_some() || play.get(0).is_some_and(Move::is_capture);
            let lead = play.advantage() - score.advantage(winner);
            threat.length() <= LONGEST && starts_at_once && gain::is_borne_out(threat.gain.net()?, lead)
        }
    };
    is_real.then_some(threat)
}

/// What a player who asks would call a threat. It also takes a long mate, and a piece that can simply be taken,
/// even where the game is already decided.
pub(super) fn asked_for(position: &Chess, score: Score, line: &EngineLine) -> Option<Combination> {
    let play = LineOfPlay::of_position(&with_turn_passed(position)?, line);
    let mate = || Combination::outright(&play).filter(|found| found.gain.is_mate());
    against(position, score, Some(line)).or_else(mate).or_else(|| plain_capture(&play))
}

/// The line's first move takes a piece for less, which is counted once the exchanges on that square are over.
pub(super) fn plain_capture(play: &LineOfPlay) -> Option<Combination> {
    let capture = play.get(0).filter(|capture| capture_gain(play.before(0), *capture) >= 2)?;
    let is_taken_back = gain_on(play.before(1), capture.to()) > 0
        || capture_gain(play.before(0), capture) < tactics::haul(capture);
    let gain = Gain::Material {
        won: vec![capture.capture()?],
        given: Vec::from_iter(is_taken_back.then(|| capture.role())),
    };
    Some(Combination::new(play, (gain, 1)).bare())
}

/// Whether `threat`, found in `found_in`, can be seen not to work in `position`. The same side moves in both.
pub(super) fn fails(threat: &Combination, found_in: &Chess, position: &Chess) -> bool {
    let line = threat.line.get(threat.first..).unwrap_or_default();
    let blow = |position: &Chess| line.first()?.to_move(position).ok();
    let (Some(old), Some(new)) = (blow(found_in), blow(position)) else { return true };
    let struck = tactics::after(position, new);
    match (&threat.gain, threat.opening_motif()) {
        (Gain::Mate(..), _) => {
            let end = line
                .iter()
                .try_fold(position.clone(), |at, uci| Some(tactics::after(&at, uci.to_move(&at).ok()?)));
            end.is_none_or(|end| !end.is_checkmate())
        }
        (_, Some(Motif::Fork(one, other) | Motif::Skewer(one, other) | Motif::Pin(one, other)))
            if [one, other]
                .iter()
                .any(|piece| position.board().role_at(piece.square) != Some(piece.role)) =>
        {
            true
        }
        (_, Some(Motif::Fork(one, other)))
            if ![one, other].iter().all(|piece| targets(&struck, new.to()).contains(piece)) =>
        {
            true
        }
        _ => {
            let is_now_guarded =
                gain_on(&struck, new.to()) > gain_on(&tactics::after(found_in, old), old.to());
            new.capture() != old.capture() && capture_gain(position, new) <= 0
                || is_now_guarded && capture_gain(position, new) <= 0
        }
    }
}

/// The first move of what the other side would do if the side to move in `position` passed.
pub(crate) fn first_move(position: &Chess, score: Score, line: Option<&EngineLine>) -> Option<UciMove> {
    let threat = against(position, score, line)?;
    threat.line.get(threat.first).copied()
}
