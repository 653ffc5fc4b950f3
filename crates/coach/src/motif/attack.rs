//! The motifs that strike at once.

use kibitz_chess::tactics::{
    self,
    exchange::{capture_gain, gain_on},
    with_turn_passed,
};
use shakmaty::{Move, Position, Role, attacks};

use super::{Goal, Motif, Step};
use crate::{
    geometry::{bearing_on, behind, is_menaced, mate_in_one, pin_on, targets},
    piece::Piece,
};

impl Step<'_> {
    pub(super) fn attack(&self) -> Option<Motif> {
        let tests: &[fn(&Self) -> Option<Motif>] = match self.goal {
            Goal::Mate => {
                &[Self::double_check, Self::discovered_check, Self::pinned_guard, Self::loose_guard]
            }
            Goal::Material(_) => &[
                Self::double_check,
                Self::capture,
                Self::discovery,
                Self::fork,
                Self::skewer,
                Self::pin,
                Self::trap,
                Self::pinned_guard,
            ],
        };
        tests.iter().find_map(|test| test(self))
    }

    fn double_check(&self) -> Option<Motif> {
        self.after.checkers().more_than_one().then_some(Motif::DoubleCheck)
    }

    fn discovered_check(&self) -> Option<Motif> {
        let checker = self.after.checkers().without(self.piece.square).first()?;
        Some(Motif::DiscoveredCheck(Piece::at(self.after, checker)?))
    }

    /// Every piece that bears on the one that moved is pinned, and none takes it.
    pub(super) fn pinned_guard(&self) -> Option<Motif> {
        let guards =
            bearing_on(self.after, self.piece.square, !self.play.winner) & !self.after.board().kings();
        let pin = |guard| {
            let (shielded, pinner) = pin_on(self.after, guard)?;
            let leaves_the_line = !attacks::aligned(pinner.square, guard, self.piece.square);
            (leaves_the_line && (shielded.role == Role::King || self.goal != Goal::Mate))
                .then_some(Motif::PinnedGuard(Piece::at(self.after, guard)?, shielded))
        };
        let pins: Vec<Motif> = guards.into_iter().map(pin).collect::<Option<_>>()?;
        // The pin matters only if taking would have paid.
        let is_backed = bearing_on(self.after, self.piece.square, self.play.winner).any();
        let pays = |motif: &Motif| {
            !is_backed
                || self.goal == Goal::Mate
                || motif.pieces().first().is_some_and(|guard| guard.rank() < self.piece.rank())
        };
        pins.into_iter().find(pays).filter(|_| !self.is_taken())
    }

    /// A mate starts by taking a piece that nothing defends.
    fn loose_guard(&self) -> Option<Motif> {
        let victim = Piece::at(self.before, self.played.to())
            .filter(|victim| self.played.is_capture() && victim.role != Role::Pawn)?;
        let takes_back = self
            .play
            .previous(self.index)
            .is_some_and(|(_, last)| last.is_capture() && last.to() == victim.square);
        let is_loose = [self.before, self.after]
            .iter()
            .all(|position| bearing_on(position, victim.square, !self.play.winner).is_empty());
        (self.index == self.play.first && is_loose && !takes_back).then_some(Motif::Hanging(victim))
    }

    /// The only guard could take back, but has another duty.
    fn overload(&self) -> Option<Motif> {
        let mut captures = self.after.capture_moves();
        captures.retain(|capture| capture.to() == self.piece.square);
        let [capture] = captures[..] else { return None };
        let (guard, then) = (Piece::at(self.after, capture.from()?)?, tactics::after(self.after, capture));
        let duties = self.after.board().attacks_from(guard.square).without(self.piece.square);
        // A piece that can only be thrown in the way does not stop a mate.
        let mates = |check: &Move| {
            let checked = tactics::after(&then, *check);
            checked.is_check()
                && checked
                    .legal_moves()
                    .iter()
                    .all(|reply| mate_in_one(&tactics::after(&checked, *reply)).is_some())
        };
        if let Some(mate) =
            then.legal_moves().into_iter().filter(|check| duties.contains(check.to())).find(mates)
        {
            return Some(Motif::GuardsMate(guard, mate.to()));
        }
        (duties & then.them())
            .into_iter()
            .find(|&square| gain_on(&then, square) >= self.piece.rank() && gain_on(self.before, square) == 0)
            .and_then(|square| Some(Motif::Overload(guard, Piece::at(&then, square)?)))
    }

    /// Takes the gain outright. Later in a line, that is the fruit of something else.
    fn capture(&self) -> Option<Motif> {
        let victim = Piece::at(self.before, self.played.to())
            .filter(|victim| self.played.is_capture() && self.is_gain(victim.role))?;
        let answered =
            self.play.previous(self.index).filter(|(_, last)| self.index > 0 && last.to() == victim.square);
        let paid = answered.map_or(0, |(_, last)| tactics::haul(last));
        let is_enough = |net: i32| net >= 1 && net + 1 >= self.play.gain(self.plies).min(3);
        if self.index != self.play.first || !is_enough(victim.rank() - paid) {
            return None;
        }
        if bearing_on(self.after, victim.square, !self.play.winner).is_empty() {
            let is_loose = bearing_on(self.before, victim.square, !self.play.winner).is_empty();
            // Having paid for it, the winner has made a good trade rather than picked up a piece.
            return Some(if is_loose && paid <= 1 {
                Motif::Hanging(victim)
            } else {
                Motif::Exchange(victim)
            });
        }
        let is_fair = is_enough(capture_gain(self.before, self.played) - paid);
        let unanswered = || self.overload().filter(|_| !is_fair && !self.is_taken());
        let is_dearer = victim.rank() > self.piece.rank();
        (self.pinned_guard().filter(|_| !is_dearer))
            .or_else(unanswered)
            .or(is_fair.then_some(Motif::Exchange(victim)))
    }

    fn fork(&self) -> Option<Motif> {
        let mut menaced = targets(self.after, self.piece.square);
        menaced.retain(|target| is_menaced(self.after, self.piece, *target));
        let taken = *menaced.iter().find(|target| {
            self.cashed(**target).is_some_and(|capture| {
                let is_taken_by_the_forker =
                    capture.from() == Some(self.piece.square) && capture.to() == target.square;
                is_taken_by_the_forker
                    || self.is_taken()
                        && capture.to() == self.piece.square
                        && target.rank() > self.piece.rank()
            })
        })?;
        let other = *menaced.iter().find(|target| **target != taken && target.role != Role::Pawn)?;
        Some(if other.rank() >= taken.rank() { Motif::Fork(other, taken) } else { Motif::Fork(taken, other) })
    }

    fn skewer(&self) -> Option<Motif> {
        targets(self.after, self.piece.square).into_iter().find_map(|front| {
            let behind = behind(self.after, self.piece.square, front.square)?;
            let capture = self.cashed(behind)?;
            let steps_aside = self.play.get(self.index + 1)?.from() == Some(front.square);
            let is_taken_through = capture.from() == Some(self.piece.square) && capture.to() == behind.square;
            let is_forced = front.rank() > behind.rank() && is_menaced(self.after, self.piece, front);
            (is_forced && steps_aside && is_taken_through).then_some(Motif::Skewer(front, behind))
        })
    }

    /// The move makes the pin, or attacks a piece that is already in one.
    fn pin(&self) -> Option<Motif> {
        targets(self.after, self.piece.square).into_iter().find_map(|pinned| {
            let (behind, pinner) = pin_on(self.after, pinned.square)?;
            // In check it could not have moved anyway, and a pawn seldom runs.
            let falls = !self.after.is_check()
                && (pinned.role != Role::Pawn || behind.role == Role::King)
                && self
                    .cashed(pinned)
                    .is_some_and(|capture| attacks::aligned(pinner.square, pinned.square, capture.to()));
            let exposes = self.cashed(behind).is_some_and(|capture| {
                capture.from() == Some(pinner.square) && capture.to() == behind.square
            });
            (falls || exposes).then_some(Motif::Pin(pinned, behind))
        })
    }

    fn discovery(&self) -> Option<Motif> {
        let vacated = self.played.from().filter(|_| !self.played.is_castle())?;
        let sliders = (self.after.board().sliders() & self.after.them()).without(self.piece.square);
        sliders.into_iter().find_map(|slider| {
            let uncovered = Piece::at(self.after, slider)?;
            let is_revealed = |piece: &Piece| {
                let is_outnumbered = || {
                    let count = |color| bearing_on(self.after, piece.square, color).count();
                    piece.rank() >= uncovered.rank() && count(self.play.winner) > count(!self.play.winner)
                };
                attacks::between(slider, piece.square).contains(vacated)
                    && (is_menaced(self.after, uncovered, *piece) || is_outnumbered())
            };
            let target = targets(self.after, slider).into_iter().find(is_revealed)?;
            let falls = self
                .cashed(target)
                .is_some_and(|capture| capture.from() == Some(slider) && capture.to() == target.square);
            // Or the threat buys time for the piece that moved.
            let own_prey = targets(self.after, self.piece.square).into_iter().any(|prey| {
                self.cashed(prey).is_some_and(|capture| capture.from() == Some(self.piece.square))
            });
            let snatched = self.played.capture().is_some_and(|role| self.is_gain(role)) && !self.is_taken();
            (falls || (target.role != Role::Pawn && (own_prey || snatched))).then_some(match target.role {
                Role::King => Motif::DiscoveredCheck(uncovered),
                _ => Motif::Discovery(uncovered, target),
            })
        })
    }

    fn trap(&self) -> Option<Motif> {
        let passed = with_turn_passed(self.after)?;
        let pieces = self.after.us() & !self.after.board().pawns() & !self.after.board().kings();
        let is_trapped = |piece: &Piece| {
            let mut escapes =
                self.after.legal_moves().into_iter().filter(|escape| escape.from() == Some(piece.square));
            gain_on(&passed, piece.square) >= 2
                && pin_on(self.after, piece.square).is_none()
                && escapes.all(|escape| capture_gain(self.after, escape) < 0)
                && (self.index == self.play.first || gain_on(self.before, piece.square) < 2)
                // There is no hurry to take it.
                && self.cashed_within(*piece, 3).is_some()
        };
        pieces
            .into_iter()
            .filter_map(|square| Piece::at(self.after, square))
            .find(is_trapped)
            .map(Motif::Trapped)
    }
}
