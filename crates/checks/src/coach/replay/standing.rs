//! The claims that rest on the engine's scores, the rules or the opening book.

use anyhow::{Context, Result, bail, ensure};
use kibitz_chess::{
    book::Book,
    openings,
    ply::Ply,
    score::{Band, Ending},
    timeline::position_key,
};
use kibitz_coach::fact::{Fact, Merit};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Position, Role, uci::UciMove};

use super::{
    Scene,
    board::{Walk, after, centipawns, legal, value},
};

/// In points of win chance: the most that is "a little", and the least that is "clearly".
const CLEAR: f64 = 5.0;
/// The most that both sides' pieces are worth together in an ending, in pawns.
const ENDING: i32 = 32;

impl Scene<'_> {
    fn chance(&self, line: &EngineLine) -> f64 {
        line.score.win_chance(self.side).percent()
    }

    pub fn band(&self, line: &EngineLine) -> Band {
        line.score.win_chance(self.side).band()
    }

    pub fn is_better(&self, one: &EngineLine, other: &EngineLine) -> Result<()> {
        // The score of a move that was not the engine's is from after it, so its mate is a move longer.
        let is_late = *other == self.verdict.played && other.score.mate_for(self.side).is_some();
        let (one, other) = (one.score, other.score);
        ensure!(
            centipawns(one, self.side) + i32::from(is_late) > centipawns(other, self.side),
            "{one} is no better than {other}"
        );
        Ok(())
    }

    pub fn is_best(&self, uci: UciMove) -> Result<()> {
        let proposed = legal(self.before(), uci)?;
        ensure!(self.verdict.best.starts_with(proposed), "{uci} is not the engine's move");
        ensure!(proposed != self.played, "{uci} was played");
        self.is_better(&self.verdict.best, &self.verdict.played)
    }

    pub fn still(&self, band: Band) -> Result<()> {
        let bands = [self.band(&self.verdict.best), self.band(&self.verdict.played)];
        ensure!(
            band != Band::Level && bands == [band; 2],
            "the mover goes from {:?} to {:?}",
            bands[0],
            bands[1]
        );
        Ok(())
    }

    pub fn merit(&self, merit: Merit, facts: &[Fact]) -> Result<()> {
        let (best, played) = (&self.verdict.best, &self.verdict.played);
        match merit {
            Merit::Avoids => self.avoids(facts)?,
            Merit::HoldsOut => ensure!(self.band(best) == Band::Losing, "the best move does not lose"),
            Merit::KeepsEdge => ensure!(self.chance(best) > 55.0, "there is no advantage"),
            Merit::KeepsBalance => {
                ensure!((42.0..58.0).contains(&self.chance(best)), "the game is not level")
            }
            Merit::Limits => ensure!(self.chance(best) < 45.0, "there is no damage"),
            Merit::KeepsWin => ensure!(self.band(best) == Band::Winning, "the best move does not win"),
            Merit::Stronger => {}
            Merit::Slight => {
                let gap = self.chance(best) - self.chance(played);
                ensure!(gap <= CLEAR, "it is {gap:.1} points better");
            }
        }
        Ok(())
    }

    /// The best line must not come to what the played move is blamed for.
    fn avoids(&self, facts: &[Fact]) -> Result<()> {
        let (best, enemy) = (&self.verdict.best, !self.side);
        ensure!(best.score.mate_for(enemy).is_none(), "the best move is mated too");
        match facts.iter().find(|fact| fact.is_refutation()).context("nothing is there to avoid")? {
            Fact::Allows(found) => {
                let (plies, walk) = (found.line.len(), Walk::new(self.before(), &best.moves)?);
                let lost = Walk::new(self.before(), &found.line)?.gain(enemy, plies);
                let is_lost_too = lost > 0 && (plies..plies + 4).all(|plies| walk.gain(enemy, plies) >= lost);
                ensure!(
                    !is_lost_too || best.score.mate_for(self.side).is_some(),
                    "the best line loses as much"
                );
            }
            // These are held against the best line where they are claimed.
            Fact::Concedes(_) | Fact::Invites(..) | Fact::Draws(_) => {}
            other => bail!("no check for avoiding {other:?}"),
        }
        Ok(())
    }

    pub fn second(&self) -> Result<&EngineLine> {
        let second = self.verdict.second.as_ref().context("no other move was searched")?;
        ensure!(!second.starts_with(self.played), "the next best is the move itself");
        self.is_better(&self.verdict.played, second)?;
        Ok(second)
    }

    pub fn outdoes(&self, uci: UciMove, holds: bool) -> Result<()> {
        let (second, played) = (self.second()?, &self.verdict.played);
        ensure!(second.starts_with(legal(self.before(), uci)?), "{uci} is not the next best");
        ensure!(!holds || self.band(second) == Band::Losing, "the next best does not lose");
        ensure!(self.chance(played) - self.chance(second) >= CLEAR, "the next best is nearly as good");
        ensure!(!holds || self.band(played) != Band::Losing, "the move does not hold either");
        Ok(())
    }

    pub fn worsens(&self, from: Band, to: Band) -> Result<()> {
        let (best, played) = (&self.verdict.best, &self.verdict.played);
        let bands = (self.band(best), self.band(played));
        ensure!(bands == (from, to), "the bands are {bands:?}");
        self.is_better(best, played)
    }

    pub fn spoils_ending(&self) -> Result<()> {
        let board = self.before().board();
        let pieces = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        let force: i32 =
            pieces.into_iter().map(|role| value(role) * board.by_role(role).count() as i32).sum();
        ensure!(force <= ENDING, "it is no ending");
        ensure!(self.band(&self.verdict.best) == Band::Winning, "it was not won");
        ensure!(self.band(&self.verdict.played) != Band::Winning, "it is still won");
        Ok(())
    }

    pub fn draws(&self, ending: Ending) -> Result<()> {
        let end = self.after();
        let repeats = self.positions[..=self.ply.index() + 1].iter().filter(|earlier| {
            earlier.board() == end.board()
                && earlier.turn() == end.turn()
                && earlier.castles().castling_rights() == end.castles().castling_rights()
        });
        let is_drawn = match ending {
            Ending::Stalemate => end.is_stalemate(),
            Ending::DeadMaterial => end.is_insufficient_material(),
            Ending::Repetition => repeats.count() >= 3,
            Ending::FiftyMoves => end.halfmoves() >= 100,
            Ending::Checkmate { .. } => false,
        };
        ensure!(is_drawn, "the rules do not end the game so");
        Ok(())
    }

    pub fn opening(&self, opening: &openings::Opening) -> Result<()> {
        let name = |ply: Ply| openings::name(&self.positions[..=ply.index()]);
        ensure!(name(self.ply + 1).as_ref() == Some(opening), "the book has another name");
        ensure!(name(self.ply).as_ref() != Some(opening), "the name is not new");
        Ok(())
    }

    pub fn leaves_theory(&self, moves: &[UciMove]) -> Result<()> {
        ensure!(!openings::is_book(self.after()), "the move is on a named line");
        for &uci in moves {
            let is_listed = Book::shipped()
                .at(position_key(self.before()))
                .is_some_and(|entry| entry.find(uci).is_some());
            ensure!(is_listed, "{uci} is not in the book");
            ensure!(after(self.before(), legal(self.before(), uci)?) != *self.after(), "{uci} was played");
        }
        Ok(())
    }
}
