//! The motifs: each must be on the board at its move, and the line must make use of it.

use anyhow::{Context, Result, ensure};
use kibitz_coach::{gain::Gain, motif::Motif, piece::Piece};
use shakmaty::{Board, Chess, Color, Move, Position, Role, Square, attacks};

use super::{
    board::{
        after, attackers, balance, battery, exchange, exchange_on, forces_mate, hits, rank_for, settled_for,
        stands, through, value,
    },
    played::Played,
    zugzwang,
};

/// The winner's move that a motif is named for.
struct Stroke<'a> {
    line: &'a Played<'a>,
    index: usize,
    played: Move,
    winner: Color,
    before: &'a Chess,
    after: &'a Chess,
}

pub fn check(line: &Played, index: usize, motif: Motif) -> Result<()> {
    let played = *line.shown.moves.get(index).context("its move is not shown")?;
    let (before, after, winner) = (line.whole.at(index), line.whole.at(index + 1), line.setting.winner);
    ensure!(before.turn() == winner, "its move is the loser's");
    let stroke = Stroke { line, index, played, winner, before, after };
    stroke.check(motif)
}

impl Stroke<'_> {
    fn enemy(&self, piece: Piece) -> Result<Square> {
        stands(self.before.board(), !self.winner, piece)
    }

    fn friend(&self, piece: Piece) -> Result<Square> {
        stands(self.before.board(), self.winner, piece).or(stands(self.after.board(), self.winner, piece))
    }

    fn takes(&self, piece: Piece) -> Result<Square> {
        let square = self.enemy(piece)?;
        ensure!(
            self.line.whole.capture_of(square, self.index) == Some(self.index),
            "the move does not take it"
        );
        Ok(square)
    }

    fn falls(&self, square: Square) -> bool {
        self.line.whole.capture_of(square, self.index + 1).is_some()
    }

    /// The line must take one of these, or mate.
    fn cashes(&self, squares: &[Square]) -> Result<()> {
        ensure!(
            self.line.is_mate() || squares.iter().any(|&square| self.falls(square)),
            "the line takes none of them"
        );
        Ok(())
    }

    /// The board on which the winner next moves to `square`.
    fn arrival(&self, square: Square) -> Result<&Board> {
        let mut later = self.line.whole.moves_of(self.winner).filter(|&(index, _)| index > self.index);
        let (index, _) =
            later.find(|(_, played)| played.to() == square).context("the line never goes there")?;
        Ok(self.line.whole.at(index).board())
    }

    fn reply(&self) -> Result<Move> {
        self.line.whole.moves.get(self.index + 1).copied().context("the line has no reply")
    }

    /// The position after `guard` takes the piece that moved.
    fn taken_by(&self, guard: Piece) -> Result<Chess> {
        let from = Some(self.enemy(guard)?);
        let mut captures = self.after.capture_moves().into_iter();
        let capture = captures.find(|capture| capture.from() == from && capture.to() == self.played.to());
        Ok(after(self.after, capture.context("it cannot take at all")?))
    }

    fn guards(&self, guard: Square, square: Square) -> bool {
        [self.before, self.after].iter().any(|at| battery(at.board(), square, !self.winner).contains(guard))
    }

    fn check(&self, motif: Motif) -> Result<()> {
        let (winner, to, old, new) = (self.winner, self.played.to(), self.before.board(), self.after.board());
        match motif {
            Motif::Hanging(piece) => {
                self.takes(piece)?;
                let retakes = self.after.capture_moves().iter().any(|capture| capture.to() == to);
                ensure!(!retakes, "it has a defender");
            }
            Motif::Exchange(piece) => {
                self.takes(piece)?;
                ensure!(exchange(self.before, self.played) > 0, "the exchange does not come out ahead");
            }
            Motif::Fork(one, other) => {
                let targets = [self.enemy(one)?, self.enemy(other)?];
                ensure!(
                    one != other && targets.iter().all(|&at| hits(new, to, at)),
                    "it does not attack both"
                );
                self.cashes(&targets)?;
            }
            Motif::Pin(front, back) => {
                let pinner = through(new, winner, self.enemy(front)?, self.enemy(back)?).context("no pin")?;
                ensure!(is_binding(new, pinner, front, back), "nothing is lost behind it");
                let is_new = (battery(new, front.square, winner) & !battery(old, front.square, winner)).any();
                ensure!(is_new, "the move does not attack it");
                self.cashes(&[front.square, back.square])?;
            }
            Motif::PinnedGuard(front, back) => {
                let pinner = through(new, winner, self.enemy(front)?, self.enemy(back)?).context("no pin")?;
                ensure!(is_binding(new, pinner, front, back), "nothing is lost behind it");
                ensure!(hits(new, front.square, to), "it does not guard the square");
                ensure!(!attacks::aligned(front.square, back.square, to), "it can take along the pin");
            }
            Motif::Skewer(front, back) => {
                let slider =
                    through(new, winner, self.enemy(front)?, self.enemy(back)?).context("no skewer")?;
                ensure!(slider == to, "another piece makes the skewer");
                ensure!(value(front.role) >= value(back.role), "the dearer piece is behind, as in a pin");
                self.cashes(&[back.square])?;
            }
            Motif::Discovery(slider, target) => {
                let (from, at) = (stands(old, winner, slider)?, self.enemy(target)?);
                ensure!(!hits(old, from, at) && hits(new, from, at), "no attack is uncovered");
            }
            Motif::DiscoveredCheck(slider) => {
                ensure!(self.after.checkers().contains(stands(old, winner, slider)?), "it gives no check");
            }
            Motif::EnPassant => ensure!(self.played.is_en_passant(), "it is a plain capture"),
            Motif::DoubleCheck => ensure!(self.after.checkers().count() == 2, "not two pieces give check"),
            Motif::Trapped(piece) => self.trapped(piece)?,
            Motif::GuardTaken(guard, square) => {
                ensure!(self.guards(self.takes(guard)?, square), "it does not defend the square");
                self.arrival(square)?;
            }
            Motif::Deflection(guard, square) => {
                let reply = self.reply()?;
                ensure!(self.guards(self.enemy(guard)?, square), "it does not defend the square");
                ensure!(reply.from() == Some(guard.square), "the reply does not move it");
                ensure!(reply.to() != square, "it is drawn onto the square, not away");
                let board = self.arrival(square)?;
                let holds = board.color_at(reply.to()) == Some(!winner) && hits(board, reply.to(), square);
                ensure!(!holds, "it still defends the square");
            }
            Motif::GuardsMate(guard, square) => {
                let position = self.taken_by(guard)?;
                let mates = |mate: &Move| mate.to() == square && forces_mate(&position, *mate, 2);
                ensure!(position.legal_moves().iter().any(mates), "no mate follows on the square");
                ensure!(square != to, "the mate just retakes it, so it has no second duty");
            }
            Motif::Overload(guard, ward) => {
                ensure!(self.guards(guard.square, self.enemy(ward)?), "it does not defend the second");
                ensure!(exchange_on(&self.taken_by(guard)?, ward.square) > 0, "the second is not lost");
            }
            Motif::Attraction(piece, square) => {
                let reply = self.reply()?;
                ensure!(
                    reply.from() == Some(self.enemy(piece)?) && reply.to() == square,
                    "it does not go there"
                );
                ensure!(square == to || self.after.is_check(), "nothing draws it there");
                let next = self.line.whole.at(self.index + 3).board();
                ensure!(
                    self.line.is_mate() || self.falls(piece.square) || attackers(next, square, winner).any(),
                    "nothing hits it there"
                );
            }
            Motif::Clearance(piece, square) => {
                let from = stands(old, winner, piece)?;
                ensure!(self.played.from() == Some(square), "the move does not leave the square");
                let uses = |(index, next): (usize, Move)| {
                    index > self.index
                        && next.from() == Some(from)
                        && (next.to() == square || attacks::between(from, next.to()).contains(square))
                };
                ensure!(self.line.whole.moves_of(winner).any(uses), "the piece does not use the square");
            }
            Motif::Interference(guard, square) => {
                let from = self.enemy(guard)?;
                ensure!(hits(old, from, square), "it does not defend the square");
                let blockers = attacks::between(from, square) & self.arrival(square)?.occupied();
                ensure!(blockers.any(), "nothing comes between");
            }
            Motif::Intermezzo(piece) => {
                let square = self.enemy(piece)?;
                let could_take = self.before.capture_moves().iter().any(|capture| capture.to() == square);
                ensure!(could_take, "it could not be taken at once");
                let attacks = (new.attacks_from(to) & new.by_color(!winner)).any();
                ensure!(
                    self.after.is_check() || self.played.is_capture() || attacks,
                    "the move forces nothing"
                );
                ensure!(self.falls(square), "it is not taken afterwards");
            }
            Motif::XRay(backer, screen) => {
                let (from, screen) = (self.friend(backer)?, self.enemy(screen)?);
                ensure!(
                    through(new, winner, screen, to) == Some(from),
                    "it does not see through to the square"
                );
            }
            Motif::Zugzwang => {
                zugzwang::check(self.after, self.line.setting.engine.map(|line| line.score), None)?
            }
            Motif::Runner(pawn) => self.runs(pawn)?,
        }
        Ok(())
    }

    fn trapped(&self, piece: Piece) -> Result<()> {
        let (square, loser) = (self.enemy(piece)?, !self.winner);
        ensure!(attackers(self.after.board(), square, self.winner).any(), "it is not attacked");
        ensure!(!self.after.is_check(), "it is the check that stops it from moving");
        let level = balance(self.after, loser);
        for flight in self.after.legal_moves().into_iter().filter(|flight| flight.from() == Some(square)) {
            let is_safe =
                exchange(self.after, flight) >= 0 && settled_for(&after(self.after, flight), loser) >= level;
            ensure!(!is_safe, "it can go to {}", flight.to());
        }
        self.cashes(&[square])
    }

    /// The pawn must promote, or else cost what the line wins.
    fn runs(&self, pawn: Piece) -> Result<()> {
        ensure!(pawn.role == Role::Pawn, "it is no pawn");
        let (square, shown) = (self.friend(pawn)?, &self.line.shown);
        let since = self.index + usize::from(stands(self.before.board(), self.winner, pawn).is_err());
        if !matches!(self.line.gain, Gain::Material { .. }) {
            let promotes = |(index, played): (usize, Move)| {
                played.is_promotion()
                    && shown.first(index + 1).origin(self.winner, played.to())
                        == shown.first(since).origin(self.winner, square)
            };
            ensure!(shown.moves_of(self.winner).any(promotes), "it does not promote");
            return Ok(());
        }
        let stop = shown.capture_of(square, since).context("it is not stopped")?;
        let (stopped, there) = (shown.at(stop + 1), shown.moves[stop].to());
        ensure!(rank_for(self.winner, there) >= 6, "it is taken far from the last rank");
        // The engine's line may show that a recapture fails.
        let in_line = balance(self.line.whole.at(stop + 3), self.winner);
        let on_board = balance(stopped, self.winner) + exchange_on(stopped, there);
        let cost = in_line.max(on_board) - balance(self.before, self.winner);
        let claimed = self.line.gained(shown.end());
        ensure!(cost >= claimed, "stopping it costs {cost}, not {claimed}");
        Ok(())
    }
}

/// Whether moving `front` would cost something.
pub fn is_binding(board: &Board, pinner: Square, front: Piece, back: Piece) -> bool {
    let (Some(attacker), Some(owner)) = (board.role_at(pinner), board.color_at(back.square)) else {
        return false;
    };
    let is_loose = attackers(board, back.square, owner).without(front.square).is_empty();
    front.role != Role::King && (value(back.role) > value(attacker) || is_loose)
}
