//! Why a move earned its class, read off the engine's lines and the board.
//!
//! A [`Reason`] is given only where a line really ends in a mate, a draw, material that stays won,
//! or failing those, an [`Edge`] that the other line lacks.
//! It is structured, and the words are made elsewhere.

mod edge;
mod geometry;
mod lines;
mod motif;
mod payoff;
mod play;
mod reason;

pub use lines::CoachLines;
pub use reason::{Angle, Edge, Man, Motif, Payoff, Reason, Tactic};
use shakmaty::{Color, Move, uci::UciMove};

use self::play::Play;
use crate::{engine::EngineLine, tactics, timeline::Timeline};

/// The engine's view of one move. Every line starts from the position before it.
pub struct Case<'a> {
    pub timeline: &'a Timeline,
    pub ply: usize,
    pub best: &'a EngineLine,
    pub played: &'a EngineLine,
}

impl Case<'_> {
    fn mover(&self) -> Color {
        self.timeline.turn(self.ply)
    }

    fn play(&self, line: &EngineLine, winner: Color) -> Play {
        Play::new(self.timeline, self.ply, line, winner)
    }

    /// What `line` gets `winner` that `otherwise` would not.
    fn tactic(&self, line: &EngineLine, otherwise: &EngineLine, winner: Color) -> Option<Tactic> {
        let play = self.play(line, winner);
        let (payoff, plies) = payoff::find(&play, &self.play(otherwise, winner))?;
        Some(motif::explain(&play, payoff, plies))
    }

    /// What an error allowed or missed, whichever is the greater.
    pub fn error(&self, is_miss: bool) -> Option<Reason> {
        let allowed = self.tactic(self.played, self.best, !self.mover());
        let missed =
            self.tactic(self.best, self.played, self.mover()).filter(|tactic| !self.was_taken_anyway(tactic));
        let weight = |tactic: &Option<Tactic>| tactic.as_ref().map_or(0, |tactic| tactic.payoff.weight());
        let is_drawn = allowed.as_ref().is_some_and(|tactic| tactic.payoff.is_draw());
        if !is_drawn && missed.is_some() && (is_miss || weight(&missed) > weight(&allowed)) {
            Some(Reason { angle: Angle::Missed, tactic: missed })
        } else {
            allowed
                .map(|tactic| Reason { angle: Angle::Allowed, tactic: Some(tactic) })
                .or_else(|| self.edge())
        }
    }

    /// What an error allowed, whatever it may have missed.
    pub fn refutation(&self) -> Option<Reason> {
        Some(Reason {
            angle: Angle::Allowed,
            tactic: Some(self.tactic(self.played, self.best, !self.mover())?),
        })
    }

    /// Whoever takes a piece with the wrong man has not missed winning it.
    fn was_taken_anyway(&self, tactic: &Tactic) -> bool {
        let taken = |line: &EngineLine| {
            line.first_move(self.timeline.position(self.ply))
                .and_then(|played| Some((played.to(), played.capture()?)))
        };
        let Payoff::Material { won, .. } = &tactic.payoff else { return false };
        taken(self.played)
            .is_some_and(|(_, role)| taken(self.best) == taken(self.played) && won.contains(&role))
    }

    /// The weightiest edge that an error allowed or missed.
    fn edge(&self) -> Option<Reason> {
        let sides = [
            (Angle::Allowed, self.played, self.best, !self.mover()),
            (Angle::Missed, self.best, self.played, self.mover()),
        ];
        let found = sides.into_iter().filter_map(|(angle, line, otherwise, winner)| {
            let play = self.play(line, winner);
            let (rank, edge, plies) = edge::find(&play, &self.play(otherwise, winner))?;
            Some((rank, Reason { angle, tactic: Some(motif::explain(&play, Payoff::Edge(edge), plies)) }))
        });
        found.min_by_key(|(rank, _)| *rank).map(|(_, reason)| reason)
    }

    /// What the second option loses, or else what only the played move wins.
    pub fn only_move(&self, second: &EngineLine) -> Option<Reason> {
        let avoided = self.tactic(second, self.played, !self.mover()).map(|tactic| (Angle::Avoided, tactic));
        let achieved = self.tactic(self.played, second, self.mover()).map(|tactic| (Angle::Achieved, tactic));
        let (angle, tactic) =
            [achieved, avoided].into_iter().flatten().max_by_key(|(_, tactic)| tactic.payoff.weight())?;
        Some(Reason { angle, tactic: Some(tactic) })
    }

    /// What a sacrifice offers, and what follows if it is taken. `accepted` starts after the capture.
    pub fn offer(&self, accepted: Option<&EngineLine>) -> Option<Reason> {
        let (played, capture) =
            (*self.timeline.moves().get(self.ply)?, tactics::sacrifice(self.timeline, self.ply)?.capture);
        let offered = Man::at(self.timeline.position(self.ply + 1), capture.to())?;
        let accepted = accepted.map(|line| line.preceded_by(&[played, capture]));
        let tactic = accepted.as_ref().and_then(|line| {
            let play = self.play(line, self.mover()).from(2);
            payoff::of_sacrifice(&play).map(|(payoff, plies)| motif::explain(&play, payoff, plies))
        });
        let line = accepted
            .unwrap_or_else(|| EngineLine { score: self.played.score, moves: uci(&[played, capture]) });
        Some(Reason { angle: Angle::Offer { offered, accepted: line }, tactic })
    }
}

fn uci(moves: &[Move]) -> Vec<UciMove> {
    moves.iter().copied().map(UciMove::from_chess960).collect()
}
