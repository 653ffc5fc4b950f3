//! A line with the features of each of its positions, worked out once.

use kibitz_chess::{
    score::{Band, Cp},
    tactics::exchange::capture_gain,
};
use shakmaty::{Move, Position};

use crate::{
    feature::Features,
    idea::{Idea, Outcome},
    line_of_play::LineOfPlay,
    structure,
};

/// How far a line is read. Beyond this the engine's choices are too unsure.
const HORIZON: usize = 10;
/// The most plies that a sentence quotes.
pub const MOST_QUOTED: usize = 5;

/// Its features are those against the side that is not the line's winner.
pub(crate) struct Trace {
    pub play: LineOfPlay,
    features: Vec<Features>,
    /// The plies after which no exchange is under way.
    quiet: Vec<usize>,
}

impl Trace {
    pub fn new(play: LineOfPlay) -> Trace {
        let end = play.len().min(HORIZON);
        let features =
            Vec::from_iter((0..=end).map(|plies| Features::against(play.before(plies), !play.winner)));
        let is_quiet = |plies: &usize| {
            !play.get(*plies).is_some_and(Move::is_capture) && !play.before(*plies).is_check()
        };
        let mut quiet = Vec::from_iter((1..=end).filter(is_quiet));
        quiet.extend(quiet.is_empty().then_some(end));
        Trace { play, features, quiet }
    }

    pub fn loser_band(&self) -> Band {
        self.play.score.win_chance(!self.play.winner).band()
    }

    pub fn features(&self, plies: usize) -> &Features {
        &self.features[plies.min(self.features.len() - 1)]
    }

    /// Over its quiet positions, so what comes soon and lasts counts most.
    pub fn mean(&self, cost: impl Fn(&Features) -> Cp) -> Cp {
        self.mean_by_ply(|plies| cost(self.features(plies)))
    }

    /// What the winner gains in material.
    pub fn material(&self) -> Cp {
        self.mean_by_ply(|plies| Cp::of_pawns(self.play.gain(plies)))
    }

    /// The same at the last point of the whole line where the exchanges have ended.
    pub fn final_material(&self) -> Cp {
        let settled = (1..=self.play.len().min(HORIZON + 4)).rfind(|plies| self.play.is_settled(*plies));
        Cp::of_pawns(settled.map_or(0, |plies| self.play.gain(plies)))
    }

    fn mean_by_ply(&self, cost: impl Fn(usize) -> Cp) -> Cp {
        Cp(self.quiet.iter().map(|&plies| cost(plies).0).sum::<i32>() / self.quiet.len() as i32)
    }

    /// The ideas that are new or worse within the plies that a sentence can quote, each where it first is.
    pub fn arising(&self) -> Vec<Outcome> {
        let (start, mut found) = (self.features(0), Vec::<(Idea, usize)>::new());
        for &plies in self.quiet.iter().filter(|plies| **plies <= MOST_QUOTED) {
            let now = self.features(plies);
            for (idea, _) in now
                .iter()
                .filter(|(idea, _)| now.cost(*idea) > start.cost(*idea) && idea.fits(self.loser_band()))
            {
                // The line is quoted only as far as the idea is there to stay.
                let first = (1..=plies)
                    .rev()
                    .take_while(|&earlier| {
                        self.features(earlier).iter().any(|(own, _)| own == idea)
                            && self.features(earlier).cost(idea) > start.cost(idea)
                    })
                    .last();
                found.extend(
                    first.filter(|_| found.iter().all(|(own, _)| *own != idea)).map(|first| (idea, first)),
                );
            }
        }
        Vec::from_iter(found.into_iter().map(|(idea, plies)| Outcome { idea, line: self.play.shown(plies) }))
    }

    /// The plies in which the last pieces are traded, if a sentence can quote that.
    pub fn pawn_ending(&self) -> Option<usize> {
        let is_reached = |plies: &usize| structure::is_pawn_ending(self.play.before(*plies).board());
        // A trade that the mover only chooses later is not this move's doing.
        let is_forced = |plies: &usize| {
            *plies > 0 && (2..*plies).all(|index| self.play.get(index).is_some_and(Move::is_capture))
        };
        (0..=MOST_QUOTED.min(self.play.len())).find(is_reached).filter(is_forced)
    }

    /// The idea in the words that fit how it came about. `None` if none do.
    pub fn told(&self, mut outcome: Outcome) -> Option<Outcome> {
        let (start, plies) = (self.play.before(0), outcome.line.len());
        // What the loser goes on to do by choice is not this move's doing.
        let last = plies
            .checked_sub(1)
            .filter(|last| *last > 0 && self.play.before(*last).turn() != self.play.winner);
        last.is_none_or(|last| {
            (self.play.is_forcing(last - 1) || self.play.get(last).is_some_and(Move::is_capture))
                && !matches!(outcome.idea, Idea::LooseKing(_))
        })
        .then_some(())?;
        match outcome.idea {
            Idea::PassedPawn(pawn) => {
                self.play
                    .capture_of(pawn.square, plies)
                    .is_none_or(|taken| taken > plies + 1)
                    .then_some(())?;
                let origin = self.play.origin_of(pawn.square, plies);
                if structure::passers(start.board(), self.play.winner).contains(origin) {
                    (origin != pawn.square).then_some(())?;
                    outcome.idea = Idea::Runner(pawn);
                }
            }
            // A piece that soon goes forward was not shut in.
            Idea::PassivePiece(piece) | Idea::BadBishop(piece) => {
                let leaves = |own: &Move| {
                    own.from() == Some(piece.square)
                        && self.play.winner.relative_rank(own.to().rank())
                            < self.play.winner.relative_rank(piece.square.rank())
                };
                (!self.play.moves().iter().skip(plies).take(4).any(leaves)).then_some(())?;
            }
            // A weak pawn is not the point of a line that gives up material to make it.
            Idea::IsolatedPawn(_) | Idea::DoubledPawns(_) | Idea::BackwardPawn(_) => {
                let gives = |index: usize| {
                    self.play.get(index).is_some_and(|own| capture_gain(self.play.before(index), own) <= -2)
                };
                (!self.play.own(plies).any(gives)).then_some(())?;
            }
            // An attack that ends in a trade of queens was none.
            Idea::Attack => {
                structure::has_queen(self.play.before(self.play.len().min(HORIZON)).board(), self.play.winner)
                    .then_some(())?
            }
            Idea::LostCastling => start.castles().has_color(!self.play.winner).then_some(())?,
            Idea::Storm(piece)
            | Idea::Cramped(piece)
            | Idea::Outpost(piece)
            | Idea::Invasion(piece)
            | Idea::ActivePiece(piece)
            | Idea::KingEntry(piece) => {
                self.play
                    .own(plies)
                    .any(|index| self.play.get(index).is_some_and(|own| own.to() == piece.square))
                    .then_some(())?;
            }
            _ => {}
        }
        Some(outcome)
    }
}
