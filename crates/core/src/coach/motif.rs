//! Naming the trick by which a line gets its payoff. Each test follows the line to the capture.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square, attacks};

use super::{
    Man, Motif, Payoff, Tactic,
    geometry::{bearing_on, behind, is_guarded, is_menaced, targets},
    play::Play,
    uci,
};
use crate::tactics::{self, capture_gain, gain_on, with_turn_passed};

/// A motif later than the winner's third move is not what the position is about.
const MOVES_EXAMINED: usize = 3;

pub(super) fn explain(play: &Play, payoff: Payoff, plies: usize) -> Tactic {
    let found = match &payoff {
        Payoff::Mate(_) => back_rank(play.before(plies)).map(|motif| (motif, plies - 1)),
        Payoff::Promotion(_) => runner(play, plies),
        Payoff::Material { won, .. } => (play.first..plies)
            .step_by(2)
            .take(MOVES_EXAMINED)
            .find_map(|index| Some((Step::new(play, index, plies, won)?.motif()?, index)))
            .or_else(|| runner(play, plies)),
        _ => None,
    };
    let (motif, key) = found.unwrap_or((Motif::Plain, play.first));
    let was_threatened = was_threatened(play, &payoff, motif).unwrap_or(false) && key == play.first;
    let takes_back = play.first == 0
        && play
            .previous(0)
            .zip(play.get(0))
            .is_some_and(|((_, last), own)| last.is_capture() && last.to() == own.to());
    Tactic {
        payoff,
        motif,
        line: uci(play.moves().get(..plies).unwrap_or_default()),
        first: play.first,
        key,
        was_threatened,
        takes_back,
    }
}

/// The same blow could have been struck a move earlier, and for as much.
fn was_threatened(play: &Play, payoff: &Payoff, motif: Motif) -> Option<bool> {
    let (blow, (earlier, last)) = (play.get(play.first)?, play.previous(play.first)?);
    let free_move =
        with_turn_passed(earlier).filter(|passed| passed.is_legal(blow) && last.to() != blow.to())?;
    let struck = tactics::after(&free_move, blow);
    Some(match (payoff, motif) {
        (Payoff::Mate(1), _) => struck.is_checkmate(),
        (_, Motif::Hanging(_) | Motif::Exchange(_)) => {
            capture_gain(&free_move, blow) >= capture_gain(play.before(play.first), blow)
        }
        (_, Motif::Fork(first, second)) => {
            [first, second].iter().all(|man| targets(&struck, blow.to()).contains(man))
                && gain_on(&struck, blow.to()) == 0
        }
        _ => false,
    })
}

fn back_rank(mated: &Chess) -> Option<Motif> {
    let (board, loser) = (mated.board(), mated.turn());
    let (king, home) = (board.king_of(loser)?, Bitboard::from_rank(loser.backrank()));
    let along_the_rank = (mated.checkers() & board.rooks_and_queens() & home).first()?;
    let exits = attacks::king_attacks(king) & !home;
    let walled_in = (exits & board.by_color(loser)).count() >= 2;
    (home.contains(king) && walled_in && king.distance(along_the_rank) > 1)
        .then_some(Motif::BackRank(Man { role: Role::King, square: king }))
}

/// The pawn that promotes, where it stands before the winner's first move.
fn runner(play: &Play, plies: usize) -> Option<(Motif, usize)> {
    let index =
        (play.first..plies).step_by(2).find(|&index| play.get(index).is_some_and(Move::is_promotion))?;
    let earlier = play.moves().get(play.first..index)?.iter().step_by(2).rev();
    let square = earlier.fold(play.get(index)?.from()?, |square, played| {
        played.from().filter(|_| played.to() == square).unwrap_or(square)
    });
    Some((Motif::Runner(Man { role: Role::Pawn, square }), play.first))
}

/// One of the winner's moves.
struct Step<'a> {
    play: &'a Play,
    index: usize,
    plies: usize,
    played: Move,
    /// The man that moved, on its new square.
    man: Man,
    before: &'a Chess,
    after: &'a Chess,
    /// The value of the best man that is won. A motif must account for as much.
    prize: i32,
}

impl<'a> Step<'a> {
    fn new(play: &'a Play, index: usize, plies: usize, won: &[Role]) -> Option<Step<'a>> {
        let (played, before, after) = (play.get(index)?, play.before(index), play.before(index + 1));
        let square = played.castling_side().map_or(played.to(), |side| side.rook_to(play.winner));
        Some(Step {
            play,
            index,
            plies,
            played,
            man: Man::at(after, square)?,
            before,
            after,
            prize: tactics::value(*won.first()?),
        })
    }

    fn motif(&self) -> Option<Motif> {
        let tests = [
            Self::capture,
            Self::discovery,
            Self::fork,
            Self::skewer,
            Self::pin,
            Self::guard_removed,
            Self::trap,
        ];
        tests.iter().find_map(|test| test(self))
    }

    /// The move that takes `victim` within two more of the winner's, at a profit, if it is worth the prize.
    fn cashed(&self, victim: Man) -> Option<(usize, Move)> {
        self.cashed_within(victim, 2)
    }

    fn cashed_within(&self, victim: Man, moves: usize) -> Option<(usize, Move)> {
        let index = self.play.capture_of(victim.square, self.index + 1)?;
        let capture =
            self.play.get(index).filter(|_| index < self.plies && index <= self.index + 2 * moves)?;
        // A man that sells itself dearly is still won.
        let pays = victim.square != capture.to() || capture_gain(self.play.before(index), capture) > 0;
        (pays && tactics::value(victim.role) >= self.prize).then_some((index, capture))
    }

    /// Takes the prize outright. Later in a line, that is the fruit of something else.
    fn capture(&self) -> Option<Motif> {
        let victim = Man::at(self.before, self.played.to())
            .filter(|victim| self.played.is_capture() && victim.rank() >= self.prize)?;
        let answered =
            self.play.previous(self.index).filter(|(_, last)| self.index > 0 && last.to() == victim.square);
        let paid = answered.map_or(0, |(_, last)| tactics::haul(last));
        let net = capture_gain(self.before, self.played) - paid;
        if self.index != self.play.first || net < 1 || net + 1 < self.play.gain(self.plies).min(3) {
            return None;
        }
        let guards = bearing_on(self.after, victim.square, !self.play.winner);
        let can_take_back = self.after.capture_moves().iter().any(|capture| capture.to() == victim.square);
        let pinned = (guards & !self.after.board().kings())
            .first()
            .filter(|_| !can_take_back && !self.after.is_check());
        Some(match pinned {
            Some(guard) => Motif::PinnedGuard { guard: Man::at(self.after, guard)?, victim },
            None if guards.is_empty() && paid == 0 => Motif::Hanging(victim),
            None => Motif::Exchange(victim),
        })
    }

    fn fork(&self) -> Option<Motif> {
        let menaced: Vec<Man> = targets(self.after, self.man.square)
            .into_iter()
            .filter(|man| is_menaced(self.after, self.man, *man))
            .collect();
        let taken = *menaced.iter().find(|man| {
            self.cashed(**man).is_some_and(|(_, capture)| {
                capture.from() == Some(self.man.square) && capture.to() == man.square
            })
        })?;
        let other = *menaced.iter().find(|man| **man != taken && man.role != Role::Pawn)?;
        Some(if other.rank() >= taken.rank() { Motif::Fork(other, taken) } else { Motif::Fork(taken, other) })
    }

    fn skewer(&self) -> Option<Motif> {
        targets(self.after, self.man.square).into_iter().find_map(|front| {
            let behind = behind(self.after, self.man.square, front.square)?;
            let (_, capture) = self.cashed(behind)?;
            let steps_aside = self.play.get(self.index + 1)?.from() == Some(front.square);
            let is_taken_through = capture.from() == Some(self.man.square) && capture.to() == behind.square;
            let is_forced = front.rank() >= behind.rank() && is_menaced(self.after, self.man, front);
            (is_forced && steps_aside && is_taken_through).then_some(Motif::Skewer { front, behind })
        })
    }

    /// The move makes the pin, or attacks a man that is already in one.
    fn pin(&self) -> Option<Motif> {
        targets(self.after, self.man.square).into_iter().find_map(|pinned| {
            let sliders =
                bearing_on(self.after, pinned.square, self.play.winner) & self.after.board().sliders();
            sliders.into_iter().find_map(|slider| {
                let (pinner, behind) =
                    (Man::at(self.after, slider)?, behind(self.after, slider, pinned.square)?);
                let binds = behind.rank() > pinned.rank() && behind.rank() > pinner.rank();
                // In check it could not have moved anyway, and a pawn seldom runs.
                let falls = !self.after.is_check()
                    && (pinned.role != Role::Pawn || behind.role == Role::King)
                    && self
                        .cashed(pinned)
                        .is_some_and(|(_, capture)| capture.to() == pinned.square || capture.to() == slider);
                let exposes = self.cashed(behind).is_some_and(|(_, capture)| {
                    capture.from() == Some(slider) && capture.to() == behind.square
                });
                (binds && (falls || exposes)).then_some(Motif::Pin { pinned, behind })
            })
        })
    }

    fn discovery(&self) -> Option<Motif> {
        let vacated = self.played.from().filter(|_| !self.played.is_castle())?;
        let sliders = (self.after.board().sliders() & self.after.them()).without(self.man.square);
        sliders.into_iter().find_map(|slider| {
            let uncovered = Man::at(self.after, slider)?;
            let is_revealed = |man: &Man| {
                attacks::between(slider, man.square).contains(vacated)
                    && is_menaced(self.after, uncovered, *man)
            };
            let target = targets(self.after, slider).into_iter().find(is_revealed)?;
            let falls = self
                .cashed(target)
                .is_some_and(|(_, capture)| capture.from() == Some(slider) && capture.to() == target.square);
            // Or the threat buys time for the man that moved.
            let own_prey = targets(self.after, self.man.square).into_iter().any(|prey| {
                self.cashed(prey).is_some_and(|(_, capture)| capture.from() == Some(self.man.square))
            });
            let snatched = tactics::haul(self.played) >= self.prize
                && self.play.capture_of(self.man.square, self.index + 1) != Some(self.index + 1);
            (falls || (target.role != Role::Pawn && (own_prey || snatched)))
                .then_some(Motif::Discovery { uncovered, target })
        })
    }

    fn guard_removed(&self) -> Option<Motif> {
        let (reply, capture) = (self.play.get(self.index + 1)?, self.play.get(self.index + 2)?);
        let victim = Man::at(self.before, capture.to())
            .filter(|man| self.cashed(*man).is_some_and(|(index, _)| index == self.index + 2))?;
        let (loser, then) = (!self.play.winner, self.play.before(self.index + 2));
        let was_safe = self.before.is_legal(capture)
            && capture_gain(self.before, capture) <= 0
            && is_guarded(self.before, victim.square);
        let lost_guards =
            bearing_on(self.before, victim.square, loser) & !bearing_on(then, victim.square, loser);
        let is_forced_off = |guard: Square| {
            let is_lured_or_driven = reply.to() == self.man.square
                || self.after.board().attacks_from(self.man.square).contains(guard);
            guard == self.played.to() || (reply.from() == Some(guard) && is_lured_or_driven)
        };
        let guard = Man::at(self.before, lost_guards.into_iter().find(|guard| is_forced_off(*guard))?)?;
        (was_safe && capture_gain(then, capture) > 0).then_some(Motif::GuardRemoved { guard, victim })
    }

    fn trap(&self) -> Option<Motif> {
        let passed = with_turn_passed(self.after)?;
        let pieces = self.after.us() & !self.after.board().pawns() & !self.after.board().kings();
        let is_trapped = |man: &Man| {
            let mut escapes =
                self.after.legal_moves().into_iter().filter(|escape| escape.from() == Some(man.square));
            let is_pinned =
                bearing_on(self.after, man.square, self.play.winner).into_iter().any(|attacker| {
                    behind(self.after, attacker, man.square).is_some_and(|behind| behind.role == Role::King)
                });
            gain_on(&passed, man.square) >= 2
                && !is_pinned
                && escapes.all(|escape| capture_gain(self.after, escape) < 0)
                && (self.index == self.play.first || gain_on(self.before, man.square) < 2)
// There is no hurry to take it.
&& self.cashed_within(*man, 3).is_some()
        };
        pieces
            .into_iter()
            .filter_map(|square| Man::at(self.after, square))
            .find(is_trapped)
            .map(Motif::Trapped)
    }
}
