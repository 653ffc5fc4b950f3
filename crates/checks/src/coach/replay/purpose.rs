//! What a move is said to do: its captures, attacks and defences. The quiet purposes are in `placement`.

use anyhow::{Context, Result, ensure};
use kibitz_coach::{piece::Piece, purpose::Purpose};
use shakmaty::{Board, CastlingSide, Position, Role, Square, attacks};

use super::{
    act::Act,
    board::{after, attackers, balance, exchange, hits, king, legal, stands, through, value},
    labelled,
    motif::is_binding,
    placement, threat, zugzwang,
};

impl Act<'_> {
    pub fn claims(&self, purposes: &[Purpose]) -> Vec<Result<()>> {
        let within =
            |name, claims: Vec<Result<()>>| claims.into_iter().map(|claim| claim.context(name)).collect();
        let claims = purposes.iter().flat_map(|purpose| match purpose {
            Purpose::Threatens(found) => within("Threatens", threat::made(self, found)),
            Purpose::Parries(found) => within("Parries", threat::parried(self, found)),
            _ => vec![labelled(purpose, self.check(purpose))],
        });
        claims.collect()
    }

    pub fn does_all(&self, purposes: &[Purpose]) -> bool {
        self.claims(purposes).iter().all(Result::is_ok)
    }

    fn takes(&self, piece: Piece) -> Result<()> {
        let square = stands(self.before.board(), !self.side, piece)?;
        ensure!(self.after.board().color_at(square) != Some(!self.side), "it is not taken");
        Ok(())
    }

    fn trades(&self, own: Role, other: Role) -> Result<()> {
        ensure!(self.played.role() == own && self.played.capture() == Some(other), "other pieces are traded");
        let retakes = self.after.capture_moves().iter().any(|capture| capture.to() == self.played.to());
        ensure!(retakes, "nothing can take back");
        Ok(())
    }

    fn attacks(&self, piece: Piece) -> Result<()> {
        let ((old, new), square) = (self.boards(), self.enemy(piece)?);
        let fresh = attackers(new, square, self.side) & !attackers(old, square, self.side);
        ensure!(fresh.any(), "the move does not attack it");
        Ok(())
    }

    fn check(&self, purpose: &Purpose) -> Result<()> {
        let ((old, new), (from, to), side) = (self.boards(), self.path()?, self.side);
        match *purpose {
            Purpose::Promotes(role) => ensure!(self.played.promotion() == Some(role), "it does not"),
            Purpose::Takes(piece) => self.takes(piece)?,
            Purpose::Underpromotes(role) => {
                let queens = self
                    .before
                    .legal_moves()
                    .into_iter()
                    .filter(|own| own.promotion() == Some(Role::Queen) && own.to() == to);
                ensure!(self.played.promotion() == Some(role), "it does not");
                ensure!(
                    queens.into_iter().any(|own| after(self.before, own).is_stalemate()),
                    "a queen gives no stalemate"
                );
            }
            Purpose::TakesEnPassant(piece) => {
                self.takes(piece)?;
                ensure!(self.played.is_en_passant(), "it is a plain capture");
            }
            Purpose::Regains(piece) => {
                ensure!(
                    self.last.is_some_and(|last| last.is_capture() && last.to() == piece.square),
                    "nothing was taken there"
                );
                ensure!(self.adds_to(self.enemy(piece)?), "it has no more attackers");
            }
            Purpose::AvoidsTrade(role) => {
                self.is_by(role)?;
                let is_met = |board: &Board, square| {
                    attackers(board, square, !side)
                        .into_iter()
                        .any(|at| board.role_at(at).map(value) == Some(value(role)))
                };
                ensure!(is_met(old, from) && !is_met(new, to), "no trade is avoided");
            }
            Purpose::Prevents(wanted) => {
                ensure!(
                    self.threat_before.is_some_and(|line| line.moves.first() == Some(&wanted)),
                    "it was not the opponent's wish"
                );
                ensure!(exchange(&self.after, legal(&self.after, wanted)?) < 0, "it is still safe");
            }
            Purpose::TakesBack(piece) => {
                self.takes(piece)?;
                ensure!(
                    self.last.is_some_and(|last| last.is_capture() && last.to() == to),
                    "nothing was taken there"
                );
            }
            Purpose::Trades(role) => self.trades(role, role)?,
            Purpose::TradesFor(role, piece) => self.takes(piece).and(self.trades(role, piece.role))?,
            Purpose::TradesAhead(role) => {
                self.trades(role, role)?;
                ensure!(balance(self.before, side) > 0, "the mover is not ahead");
            }
            Purpose::OffersTrade(role) => {
                self.is_by(role)?;
                let mut captures = self.after.capture_moves().into_iter();
                let trade = captures.find(|capture| capture.role() == role && capture.to() == to);
                let trade = trade.context("its like cannot take it")?;
                ensure!(exchange(&self.after, trade) <= 0, "it would simply be lost");
            }
            Purpose::BlocksCheck(piece) => {
                ensure!(self.before.checkers().contains(self.enemy(piece)?), "it gives no check");
                ensure!(
                    attacks::between(piece.square, king(old, side)?).contains(to),
                    "nothing comes between"
                );
            }
            Purpose::FleesCheck(piece) => {
                ensure!(self.before.checkers().contains(self.enemy(piece)?), "it gives no check");
                self.is_by(Role::King)?;
            }
            Purpose::Escapes(role, attacker) => {
                self.is_by(role)?;
                ensure!(hits(old, self.enemy(attacker)?, from), "it was not attacked by that");
                let is_barred = attacker.role == Role::King && attackers(new, to, side).any();
                ensure!(is_barred || !hits(new, attacker.square, to), "it is still attacked by that");
            }
            Purpose::Defends(piece) | Purpose::Supports(piece) => {
                let square = self.friend(piece)?;
                let is_attacked = [old, new].iter().any(|board| attackers(board, square, !side).any());
                ensure!(is_attacked, "it is not attacked");
                ensure!(square != to && self.adds_to(square), "it has no more defenders");
            }
            Purpose::Covers(piece) => {
                let square = self.friend(piece)?;
                ensure!(square != to && attackers(old, square, side).is_empty(), "it was not loose");
                ensure!(attackers(new, square, side).any(), "it is still loose");
            }
            Purpose::Shields(ward, attacker) => {
                let (ward, attacker) = (self.friend(ward)?, self.enemy(attacker)?);
                ensure!(hits(old, attacker, ward), "it was not attacked by that");
                ensure!(attacks::between(attacker, ward).contains(to), "nothing comes between");
            }
            Purpose::Unpins(piece) => {
                let square = self.friend(piece)?;
                let pins = |board: &Board| {
                    let is_pinned_to = |&back: &Square| {
                        board.role_at(back).is_some_and(|role| {
                            let pinner = through(board, !side, square, back);
                            value(role) > value(piece.role)
                                && pinner.is_some_and(|at| {
                                    is_binding(board, at, piece, Piece { role, square: back })
                                })
                        })
                    };
                    board.by_color(side).into_iter().filter(is_pinned_to).count()
                };
                ensure!(pins(old) > 0, "it was not pinned");
                ensure!(pins(new) < pins(old), "it is still pinned");
            }
            Purpose::Checks(role) => {
                ensure!((self.after.checkers() & new.by_role(role)).any(), "it gives no check")
            }
            Purpose::Forks(one, other) => {
                let targets = [self.enemy(one)?, self.enemy(other)?];
                ensure!(
                    one != other && targets.iter().all(|&at| hits(new, to, at)),
                    "it does not attack both"
                );
            }
            Purpose::Uncovers(piece, prey) => {
                ensure!(
                    self.after.is_check()
                        && attacks::between(self.friend(piece)?, self.enemy(prey)?).contains(from),
                    "nothing is uncovered"
                );
                self.attacks(prey)?;
            }
            Purpose::DiscoversCheck(prey) => {
                ensure!(self.after.checkers().without(to).any(), "no check is uncovered");
                self.attacks(prey)?;
            }
            Purpose::DoubleAttack(one, other) => self.attacks(one).and(self.attacks(other))?,
            Purpose::PilesOn(front, back) => {
                through(new, side, self.enemy(front)?, self.enemy(back)?).context("no pin")?;
                self.attacks(front)?;
            }
            Purpose::Attacks(piece) => self.attacks(piece)?,
            Purpose::Tempo(piece) => {
                self.attacks(piece)?;
                let reply = *self.walk()?.moves.get(1).context("the engine has no reply")?;
                ensure!(reply.from() == Some(piece.square), "the reply does not move it");
                ensure!(reply.to() != to, "it just takes the attacker");
            }
            Purpose::Pins(front, back) => {
                let pinner = through(new, side, self.enemy(front)?, self.enemy(back)?).context("no pin")?;
                ensure!(
                    through(old, side, front.square, back.square) != Some(pinner),
                    "it was pinned already"
                );
                ensure!(is_binding(new, pinner, front, back), "nothing is lost behind it");
            }
            Purpose::Presses(piece) => ensure!(self.adds_to(self.enemy(piece)?), "it has no more attackers"),
            Purpose::Zugzwang => {
                zugzwang::check(&self.after, self.line.as_ref().map(|line| line.score), self.threat_after)?;
            }
            Purpose::CastlesShort => {
                ensure!(self.played.castling_side() == Some(CastlingSide::KingSide), "it does not")
            }
            Purpose::CastlesLong => {
                ensure!(self.played.castling_side() == Some(CastlingSide::QueenSide), "it does not")
            }
            _ => placement::check(self, purpose)?,
        }
        Ok(())
    }
}
