//! Captures, threats and defences: what the opponent has to notice.

use kibitz_chess::tactics::{
    self,
    exchange::{capture_gain, gain_on},
};
use shakmaty::{Bitboard, Chess, Position, Role, Square, attacks};

use super::{Purpose, scene::Scene};
use crate::{
    combination::Combination,
    gain::Worth,
    geometry::{avoids_stalemate, bearing_on, behind, danger_to, pin_on, targets, with_turn},
    motif::Motif,
    piece::Piece,
    threat,
};

/// In pawns. With less, trading is no way to win.
const CLEARLY_AHEAD: i32 = 2;

impl Scene<'_> {
    pub(super) fn forcing(&self) -> Vec<Purpose> {
        let (defence, attack) = (self.defence(), self.attack());
        let offer = self.trade_offer().filter(|_| attack.as_ref().is_none_or(Purpose::is_about_a_pawn));
        let is_quiet =
            defence.is_none() && offer.is_none() && !self.played.is_capture() && !self.before.is_check();
        let is_attack = attack.is_some();
        let is_mate =
            |threat: &Option<Combination>| threat.as_ref().is_some_and(|threat| threat.gain.is_mate());
        let answers =
            if is_mate(&self.makes) && !is_mate(&self.faces) { [attack, defence] } else { [defence, attack] };
        let first = [
            self.played.promotion().map(if avoids_stalemate(self.before, self.played) {
                Purpose::Underpromotes
            } else {
                Purpose::Promotes
            }),
            self.capture(),
            self.evasion(),
            self.gift(),
        ];
        first
            .into_iter()
            .chain(answers)
            .chain([
                self.is_zugzwang.then_some(Purpose::Zugzwang),
                offer,
                self.trade_avoided().filter(|_| is_quiet),
                self.regain().filter(|_| is_quiet && !is_attack),
            ])
            .flatten()
            .collect()
    }

    fn capture(&self) -> Option<Purpose> {
        let role = self.played.capture()?;
        let square = match self.played.is_en_passant() {
            true => Square::from_coords(self.piece.square.file(), self.from.rank()),
            false => self.piece.square,
        };
        let (victim, own) = (Piece { role, square }, self.played.role());
        let last = self.play.previous(self.index).map(|(_, last)| last);
        let is_even = tactics::value(own) == tactics::value(role)
            && (self.is_taken() || self.later(1).is_none() && gain_on(self.after, self.piece.square) > 0);
        let is_ahead = tactics::material_balance(self.old(), self.mover) >= CLEARLY_AHEAD
            && self.play.score.win_chance(self.mover).percent() >= 65.0;
        Some(match last {
            Some(last) if last.is_capture() && last.to() == square => Purpose::TakesBack(victim),
            _ if self.played.is_en_passant() => Purpose::TakesEnPassant(victim),
            _ if !is_even => Purpose::Takes(victim),
            _ if own != role => Purpose::TradesFor(own, victim),
            _ if is_ahead && role != Role::Pawn => Purpose::TradesAhead(role),
            _ => Purpose::Trades(role),
        })
    }

    fn gift(&self) -> Option<Purpose> {
        let is_lost =
            self.is_taken() && capture_gain(self.before, self.played) <= -2 && !self.played.is_promotion();
        (is_lost && self.with_check().is_none()).then_some(Purpose::GivesUp(self.piece.role))
    }

    fn evasion(&self) -> Option<Purpose> {
        let checker = Piece::at(self.before, self.before.checkers().first()?)?;
        match self.played.role() {
            _ if self.played.is_capture() => None,
            Role::King => Some(Purpose::FleesCheck(checker)),
            _ => Some(Purpose::BlocksCheck(checker)),
        }
    }

    fn trade_avoided(&self) -> Option<Purpose> {
        let Piece { role, square } = self.piece;
        let has_match = |position: &Chess, square: Square| {
            let attackers = bearing_on(position, square, !self.mover).into_iter();
            attackers
                .filter_map(|attacker| position.board().role_at(attacker))
                .any(|other| tactics::value(other) == tactics::value(role))
        };
        (!matches!(role, Role::Pawn | Role::King)
            && has_match(self.before, self.from)
            && !has_match(self.after, square))
        .then_some(Purpose::AvoidsTrade(role))
    }

    fn regain(&self) -> Option<Purpose> {
        let (_, last) = self.play.previous(self.index).filter(|(_, last)| last.is_capture())?;
        let is_behind = tactics::material_balance(self.old(), self.mover) < 0;
        let pawn = Piece::at(self.after, last.to()).filter(|piece| piece.role == Role::Pawn)?;
        (is_behind && self.gained_guards(pawn.square).any()).then_some(Purpose::Regains(pawn))
    }

    fn trade_offer(&self) -> Option<Purpose> {
        let role = self.piece.role;

        let is_offer = self
            .after
            .capture_moves()
            .iter()
            .any(|capture| capture.to() == self.piece.square && capture.role() == role)
            && danger_to(self.after, self.piece.square) == 0
            && !self.played.is_capture();
        (is_offer && !matches!(role, Role::Pawn | Role::King)).then_some(Purpose::OffersTrade(role))
    }

    /// A mate that is stopped comes first, then the dearest piece that is saved, then any other threat.
    fn defence(&self) -> Option<Purpose> {
        let parried = self.faces.as_ref().filter(|threat| {
            let is_stopped = |passed| threat::fails(threat, &passed, self.after);
            // A check puts a threat off, and no more.
            !self.after.is_check() && with_turn(self.before, !self.mover).is_some_and(is_stopped)
        });
        let is_plain = |threat: &&Combination| {
            matches!(threat.opening_motif(), Some(Motif::Hanging(_) | Motif::Exchange(_)))
                && !threat.gain.is_mate()
        };
        let parry = parried.filter(|threat| !is_plain(threat) && !self.played.is_capture());
        let rescue = self.rescue();
        let saves_more = |threat: &&Combination| {
            rescue.as_ref().is_none_or(|(saved, _)| threat.gain.worth() > Worth::Pawns(*saved))
        };
        match parry.filter(saves_more) {
            Some(threat) => Some(Purpose::Parries(threat.clone())),
            None => rescue.map(|(_, purpose)| purpose).or_else(|| self.unpin()),
        }
    }

    /// With what it saves, in pawns.
    fn rescue(&self) -> Option<(i32, Purpose)> {
        let passed = with_turn(self.before, !self.mover).filter(|_| !self.played.is_castle())?;
        let own = self.before.us() & !self.old().kings();
        let rescues = own.into_iter().filter_map(|square| {
            let saved = Some(gain_on(&passed, square))
                .filter(|danger| *danger > i32::from(self.played.is_capture()))?;
            let captures = passed.capture_moves().into_iter().filter(|capture| capture.to() == square);
            let attacker = Piece::at(self.before, captures.min_by_key(|capture| capture.role())?.from()?)?;
            let piece = Piece::at(self.before, square)?;
            let purpose = if square == self.from {
                let is_safe = danger_to(self.after, self.piece.square) == 0
                    && !self.is_taken()
                    && !self.new_board().attacks_from(attacker.square).contains(self.piece.square);
                let escape = self
                    .trade_avoided()
                    .filter(|_| attacker.role == piece.role)
                    .unwrap_or(Purpose::Escapes(piece.role, attacker));
                (is_safe && !self.played.is_capture()).then_some(escape)
            } else if self.after.is_check()
                || danger_to(self.after, square) > 0
                || self.piece.square == attacker.square
            {
                None
            } else if attacks::between(attacker.square, square).contains(self.piece.square) {
                Some(Purpose::Shields(piece, attacker))
            } else {
                (self.gained_guards(square).any() && !self.is_taken()).then_some(Purpose::Defends(piece))
            };
            Some((saved, purpose?))
        });
        rescues.max_by_key(|(saved, _)| *saved)
    }

    /// The mover's pieces that bear on `square`, and did not.
    pub(super) fn gained_guards(&self, square: Square) -> Bitboard {
        let mut old = bearing_on(self.before, square, self.mover);
        if old.contains(self.from) {
            old.add(self.piece.square);
        }
        bearing_on(self.after, square, self.mover) & !old
    }

    fn unpin(&self) -> Option<Purpose> {
        let pieces = (self.before.us() & !self.old().pawns()).without(self.from);
        let is_freed = |square: &Square| {
            pin_on(self.before, *square).is_some_and(|(shielded, _)| shielded.rank() >= 9)
                && bearing_on(self.after, *square, !self.mover).into_iter().all(|slider| {
                    behind(self.after, slider, *square).is_none_or(|shielded| shielded.role == Role::Pawn)
                })
        };
        let freed = pieces
            .into_iter()
            .find(is_freed)
            .filter(|_| !self.played.is_capture() && !self.before.is_check())?;
        Some(Purpose::Unpins(Piece::at(self.after, freed)?))
    }

    fn attack(&self) -> Option<Purpose> {
        let is_new = |threat: &&Combination| {
            let is_enabled = |passed| threat::fails(threat, &passed, self.before);
            with_turn(self.after, self.mover).is_some_and(is_enabled)
        };
        let threat = self.makes.as_ref().filter(|_| !self.is_taken()).filter(is_new);
        if let Some(mate) = threat.filter(|threat| threat.gain.is_mate()) {
            return Some(Purpose::Threatens(mate.clone()));
        }
        if self.after.is_check() {
            let checker = self.after.checkers().first().and_then(|square| self.new_board().role_at(square));
            return self.with_check().or(checker.map(Purpose::Checks));
        }
        // The engine's reply knows better than a count of attackers whether the piece can be taken.
        let is_safe = match self.later(1) {
            Some(_) if !self.is_taken() => true,
            Some(_) if self.played.is_capture() => false,
            _ => danger_to(self.after, self.piece.square) == 0,
        };
        let mut prey = if is_safe { self.new_prey() } else { Vec::new() };
        prey.retain(|piece| !self.is_taken() || piece.rank() > self.piece.rank());
        prey.sort_by_key(|piece| -piece.rank());
        let is_deeper = |threat: &&Combination| {
            let is_capture = matches!(threat.opening_motif(), Some(Motif::Hanging(_) | Motif::Exchange(_)));
            !is_capture
                && prey.first().is_none_or(|piece| {
                    threat.gain.worth() > Worth::Pawns(danger_to(self.after, piece.square))
                })
        };
        if let Some(threat) = threat.filter(is_deeper) {
            return Some(Purpose::Threatens(threat.clone()));
        }
        let is_direct =
            |piece: Piece| self.new_board().attacks_from(self.piece.square).contains(piece.square);
        let runs = |piece: Piece| {
            self.later(1).is_some_and(|reply| reply.from() == Some(piece.square) && !reply.is_capture())
        };
        match prey[..] {
            [one, other, ..] if is_direct(one) && is_direct(other) && one.role != Role::Pawn => {
                Some(Purpose::Forks(one, other))
            }
            [one, other, ..] if is_direct(one) != is_direct(other) && other.role != Role::Pawn => {
                Some(if is_direct(one) {
                    Purpose::DoubleAttack(one, other)
                } else {
                    Purpose::DoubleAttack(other, one)
                })
            }
            [one, ..]
                if let Some(pin @ Purpose::Pins(pinned, _)) = self.pin()
                    && pinned == one =>
            {
                Some(pin)
            }
            _ if let Some(pile) =
                self.pile_on().filter(|_| is_safe && prey.iter().all(|own| own.rank() <= 3)) =>
            {
                Some(pile)
            }
            [one, ..] if one.rank() > self.piece.rank() && runs(one) && self.new_board().queens().any() => {
                Some(Purpose::Tempo(one))
            }
            [one, ..] => match threat.filter(|threat| threat.gain.worth() > Worth::PAWN) {
                Some(threat) => Some(Purpose::Threatens(threat.clone())),
                None => Some(Purpose::Attacks(one)),
            },
            [] => self.pin().filter(|_| is_safe && !self.is_taken()),
        }
    }

    /// The piece that the check newly attacks too, if the engine then takes it.
    fn with_check(&self) -> Option<Purpose> {
        let king = Piece::at(self.after, self.new_board().king_of(!self.mover)?)
            .filter(|_| self.after.is_check())?;
        [2, 4].into_iter().find_map(|plies| {
            let capture = self.later(plies).filter(|next| {
                next.is_capture() && capture_gain(self.play.before(self.index + plies), *next) > 0
            })?;
            let (attacker, prey) =
                (Piece::at(self.after, capture.from()?)?, Piece::at(self.after, capture.to())?);
            (self.gained_guards(prey.square).contains(attacker.square)
                && self.after.us().contains(prey.square))
            .then_some(())?;
            match (self.after.checkers().contains(self.piece.square), attacker == self.piece) {
                (true, false) => attacks::between(attacker.square, prey.square)
                    .contains(self.from)
                    .then_some(Purpose::Uncovers(attacker, prey)),
                (_, true) if self.is_taken() => None,
                (true, true) => Some(Purpose::Forks(king, prey)),
                (false, is_mover) => is_mover.then_some(Purpose::DiscoversCheck(prey)),
            }
        })
    }

    /// The enemy pieces that could now be taken at a profit, and could not before.
    fn new_prey(&self) -> Vec<Piece> {
        let Some(passed) = with_turn(self.after, self.mover) else { return Vec::new() };
        let is_prey = |square: &Square| {
            self.gained_guards(*square).any() && gain_on(&passed, *square) > gain_on(self.before, *square)
        };
        self.after
            .us()
            .into_iter()
            .filter(is_prey)
            .filter_map(|square| Piece::at(self.after, square))
            .collect()
    }

    fn pile_on(&self) -> Option<Purpose> {
        targets(self.after, self.piece.square).into_iter().find_map(|pinned| {
            let (shielded, pinner) = pin_on(self.after, pinned.square)?;
            let is_more =
                pinner != self.piece && self.gained_guards(pinned.square).contains(self.piece.square);
            (is_more && pinned.role != Role::Pawn && shielded.rank() >= 9)
                .then_some(Purpose::PilesOn(pinned, shielded))
        })
    }

    fn pin(&self) -> Option<Purpose> {
        targets(self.after, self.piece.square).into_iter().find_map(|pinned| {
            let (shielded, pinner) = pin_on(self.after, pinned.square)?;
            let is_new = pinner == self.piece && pin_on(self.before, pinned.square).is_none();
            let can_take = self.new_board().attacks_from(pinned.square).contains(pinner.square);
            (is_new && (!can_take || pinned.rank() > pinner.rank()) && pinned.role != Role::Pawn)
                .then_some(Purpose::Pins(pinned, shielded))
        })
    }
}
