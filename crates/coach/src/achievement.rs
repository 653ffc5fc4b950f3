//! A lasting weakness that a sound move leaves the opponent with, or a known ending that it reaches.

use kibitz_chess::{score::Band, tactics::exchange::capture_gain};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Move, Position};

use crate::{
    alternatives::Alternatives,
    idea::{Idea, Outcome},
    trace::Trace,
};

impl Alternatives<'_> {
    /// The move and the recapture that a person would answer it with, if the engine declines that in a lost game.
    pub(super) fn declined_recapture(&self) -> Option<EngineLine> {
        let (played, after) = (
            self.timeline.move_at(self.ply).filter(|own| own.is_capture())?,
            self.timeline.position(self.ply + 1),
        );
        let takes_back =
            |reply: &Move| reply.is_capture() && reply.to() == played.to() && capture_gain(after, *reply) > 0;
        let in_game = self.timeline.move_at(self.ply + 1).filter(takes_back);
        let reply = in_game.or_else(|| {
            after.capture_moves().into_iter().filter(takes_back).min_by_key(|reply| reply.role())
        })?;
        let is_declined = self.played.moves.get(1).is_some_and(|own| own.to() != Some(played.to()));
        let line = EngineLine { score: self.played.score, moves: Vec::new() }.preceded_by(&[played, reply]);
        (is_declined && self.band(self.played.score) == Band::Winning).then_some(line)
    }

    /// It must come of the move itself, or of the exchange that the move starts.
    pub(super) fn achievement(&self, line: &EngineLine) -> Option<Outcome> {
        let trace = Trace::new(self.play(line, self.mover()));
        let play = &trace.play;
        let is_forced = |plies: usize| {
            plies <= 3 && (1..plies).all(|index| play.get(index).is_some_and(Move::is_capture))
        };
        let ending =
            trace.pawn_ending().filter(|plies| is_forced(*plies) && trace.loser_band() != Band::Winning);
        if let Some(plies) = ending {
            return Some(Outcome { idea: Idea::PawnEnding(trace.loser_band()), line: play.shown(plies) });
        }
        let gained = |idea: Idea| {
            trace.mean(|features| features.cost_of_kind(idea)) - trace.features(0).cost_of_kind(idea)
        };
        let lasts = |outcome: &Outcome| {
            outcome.idea.is_decisive()
                || gained(outcome.idea) * 2 >= trace.features(outcome.line.len()).cost(outcome.idea)
        };
        let is_wanted = |outcome: &Outcome| {
            is_forced(outcome.line.len()) && is_worth_saying(outcome.idea) && lasts(outcome)
        };
        let found =
            trace.arising().into_iter().filter(is_wanted).max_by_key(|outcome| gained(outcome.idea))?;
        trace.told(found).filter(|outcome| !matches!(outcome.idea, Idea::Runner(_)))
    }
}

/// The others are said as what the move does.
fn is_worth_saying(idea: Idea) -> bool {
    use Idea::*;
    idea.is_decisive()
        || matches!(
            idea,
            ExposedKing(_)
                | LostCastling
                | PassedPawn(_)
                | DoubledPawns(_)
                | IsolatedPawn(_)
                | BishopPair
                | CutOff(_)
        )
}
