//! The motifs that make the winner's next move work.

use kibitz_chess::tactics::{
    self,
    exchange::{capture_gain, gain_on},
};
use shakmaty::{Bitboard, Chess, Move, Position, Role, attacks};

use super::{Goal, Motif, Step};
use crate::{
    geometry::{bearing_on, targets},
    piece::Piece,
    zugzwang,
};

/// A move, the reply to it, and the winner's next move.
struct Exchange<'a> {
    step: &'a Step<'a>,
    reply: Move,
    next: Move,
    /// The position from which `next` is played.
    then: &'a Chess,
    /// Whether `next` is a fork, a skewer or the like.
    next_attacks: bool,
}

impl Step<'_> {
    pub(super) fn preparation(&self, next_attacks: bool) -> Option<Motif> {
        let exchange = Exchange {
            step: self,
            reply: self.play.get(self.index + 1)?,
            next: self.play.get(self.index + 2).filter(|_| self.index + 2 < self.plies)?,
            then: self.play.before(self.index + 2),
            next_attacks,
        };
        let tests = [
            Exchange::x_ray,
            Exchange::intermezzo,
            Exchange::attraction,
            Exchange::guard_taken,
            Exchange::deflection,
            Exchange::interference,
            Exchange::clearance,
            Exchange::zugzwang,
        ];
        tests.iter().find_map(|test| test(&exchange))
    }
}

impl Exchange<'_> {
    fn next_checks(&self) -> bool {
        self.step.play.before(self.step.index + 3).is_check()
    }

    /// Whether the next move collects: it goes on to mate, takes the gain or queens.
    fn collects(&self) -> bool {
        let safely = capture_gain(self.then, self.next) > 0;
        match self.step.goal {
            Goal::Mate => self.next_checks() && capture_gain(self.then, self.next) >= 0,
            Goal::Material(_) => {
                safely
                    && (self.next.is_promotion()
                        || self.next.capture().is_some_and(|role| self.step.is_gain(role)))
            }
        }
    }

    /// The enemy pieces that guarded the next move's square, and no longer do.
    fn lost_guards(&self) -> Bitboard {
        let Step { before, played, play, .. } = *self.step;
        let (square, loser) = (self.next.to(), !play.winner);
        let was_on = before.is_legal(self.next)
            && capture_gain(before, self.next) >= capture_gain(self.then, self.next);
        if was_on
            || square == played.to()
            || square == self.reply.to()
            || !(self.collects() || self.next_attacks)
        {
            return Bitboard::EMPTY;
        }
        let mut still = bearing_on(self.then, square, loser);
        if still.contains(self.reply.to()) {
            still.extend(self.reply.from());
        }
        bearing_on(before, square, loser) & !still
    }

    fn guard_taken(&self) -> Option<Motif> {
        let guard = Piece::at(self.step.before, self.step.played.to())?;
        (self.collects() && self.lost_guards().contains(guard.square))
            .then_some(Motif::GuardTaken(guard, self.next.to()))
    }

    fn deflection(&self) -> Option<Motif> {
        let Step { after, piece, goal, .. } = *self.step;
        let guard = Piece::at(after, self.reply.from()?)?;
        let is_forced =
            self.step.is_taken() || after.is_check() || targets(after, piece.square).contains(&guard);
        // In a mating attack the king is hunted, unless it was guarding something that is then taken.
        let is_hunted =
            guard.role == Role::King && (goal == Goal::Mate || self.next_attacks) && !self.next.is_capture();
        (is_forced && !is_hunted && self.lost_guards().contains(guard.square))
            .then_some(Motif::Deflection(guard, self.next.to()))
    }

    fn interference(&self) -> Option<Motif> {
        let Step { before, after, piece, .. } = *self.step;
        (self.lost_guards() & before.board().sliders()).into_iter().find_map(|square| {
            let line = attacks::between(square, self.next.to());
            let is_cut = line.contains(piece.square) || (after.is_check() && line.contains(self.reply.to()));
            let guard =
                Piece::at(before, square).filter(|guard| Piece::at(self.then, square) == Some(*guard))?;
            is_cut.then_some(Motif::Interference(guard, self.next.to()))
        })
    }

    fn attraction(&self) -> Option<Motif> {
        let Step { play, index, before, after, played, piece, goal, .. } = *self.step;
        let lured =
            Piece::at(after, self.reply.from()?).filter(|lured| lured.rank() >= 5 && self.step.is_taken())?;
        let struck = play.before(index + 3);
        let is_hit = match lured.role {
            Role::King => self.next_checks(),
            _ => self.next.to() != piece.square && bearing_on(struck, piece.square, play.winner).any(),
        };
        let pays = match goal {
            Goal::Mate => lured.role == Role::King && capture_gain(before, played) < 0,
            Goal::Material(_) => {
                self.next_attacks
                    && (lured.role == Role::King
                        || play.capture_of(piece.square, index + 2) == Some(index + 4))
            }
        };
        (is_hit && pays).then_some(Motif::Attraction(lured, piece.square))
    }

    fn clearance(&self) -> Option<Motif> {
        let Step { before, after, played, piece, .. } = *self.step;
        let (vacated, from) = (played.from()?, self.next.from().filter(|from| *from != piece.square)?);
        let uses_it = self.next.to() == vacated || attacks::between(from, self.next.to()).contains(vacated);
        let follower = Piece::at(before, from).filter(|follower| follower.role != Role::King)?;
        let gains_time = after.is_check()
            || played.is_capture()
            || self.step.is_taken()
            || targets(after, piece.square).iter().any(|target| Some(target.square) == self.reply.from());
        let takes_back = self.next.to() == self.reply.to();
        (uses_it && gains_time && !takes_back && (self.collects() || self.next_attacks))
            .then_some(Motif::Clearance(follower, vacated))
    }

    fn intermezzo(&self) -> Option<Motif> {
        let Step { play, index, before, after, played, goal, .. } = *self.step;
        let (_, last) = play.previous(index).filter(|(_, last)| last.is_capture() && goal != Goal::Mate)?;
        let could_take_back = before.capture_moves().iter().any(|capture| capture.to() == last.to());
        let is_put_off = played.to() != last.to() && self.next.to() == last.to() && self.next.is_capture();
        let is_forcing = after.is_check() || played.is_capture();
        let takes_later = self.reply.to() != last.to() && gain_on(before, last.to()) > 0;
        (could_take_back && is_put_off && is_forcing && takes_later)
            .then_some(Motif::Intermezzo(Piece::at(before, last.to())?))
    }

    fn x_ray(&self) -> Option<Motif> {
        let Step { after, piece, .. } = *self.step;
        let (backer, screen) = (Piece::at(after, self.next.from()?)?, Piece::at(after, self.reply.from()?)?);
        let sees_through = attacks::between(backer.square, piece.square).contains(screen.square);
        (self.step.is_taken() && self.next.to() == piece.square && sees_through)
            .then_some(Motif::XRay(backer, screen))
    }

    fn zugzwang(&self) -> Option<Motif> {
        let is_quiet = tactics::haul(self.step.played) == 0;
        (is_quiet && zugzwang::must_give_way(self.step.after, self.reply, self.next))
            .then_some(Motif::Zugzwang)
    }
}
