//! An engine's lines, corrected by the tablebase.
//!
//! The tablebase decides results. Among moves of equal result the engine's choice stands where it can, since the
//! quickest way to the next capture or pawn move is often one that no player would take.

use kibitz_chess::{
    score::{Score, Solved},
    timeline::Timeline,
};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use super::{Outcome, Tablebase, covers};
use crate::engine::evaluation::{EngineLine, Evaluation};

/// Of a line that the tablebase supplies.
const LINE_PLIES: usize = 10;

impl Tablebase {
    /// The best `wanted` lines for the position that `found` is a search of: `among` these moves, if any are given.
    pub(crate) fn correct(
        &self,
        timeline: &Timeline,
        found: Evaluation,
        among: &[UciMove],
        wanted: usize,
    ) -> Evaluation {
        let (position, mut solved) = (timeline.position(found.ply), self.moves(timeline, found.ply));
        solved.retain(|(uci, _)| among.is_empty() || among.contains(uci));
        let mover = position.turn();
        let outcome_of = |line: &EngineLine| {
            solved.iter().find(|(uci, _)| line.moves.first() == Some(uci)).map(|(_, outcome)| *outcome)
        };
        let is_new = |uci: &UciMove| found.lines.iter().all(|line| line.moves.first() != Some(uci));
        let others = solved.iter().filter(|(uci, _)| is_new(uci));
        let others = others.map(|(uci, _)| EngineLine { score: Score::LEVEL, moves: vec![*uci] });
        let with_outcome = |line: EngineLine| match outcome_of(&line) {
            Some(outcome) => (EngineLine { score: score(outcome, mover, line.score), ..line }, Some(outcome)),
            None => (line, None),
        };
        let mut lines = Vec::from_iter(found.lines.iter().cloned().chain(others).map(with_outcome));

        let needs_technique = needs_technique(position);
        let rank = |(line, outcome): &(EngineLine, Option<Outcome>)| {
            let pace = match *outcome {
                Some(Outcome::Win(_)) if !needs_technique => Outcome::Draw,
                Some(Outcome::Loss(_)) | None => Outcome::Draw,
                Some(outcome) => outcome,
            };
            (line.score.mate_for(mover).unwrap_or(u16::MAX), pace)
        };
        let chance = |line: &EngineLine| line.score.win_chance(mover).percent();
        // The sort is stable, so the engine's order settles the rest.
        lines.sort_by(|one, other| {
            chance(&other.0).total_cmp(&chance(&one.0)).then(rank(one).cmp(&rank(other)))
        });
        let lines = lines.into_iter().take(wanted).map(|(line, _)| self.with_sound_moves(position, line));
        Evaluation { lines: lines.collect(), ..found }
    }

    /// Cuts a solved line where a move would change its result, and plays a won one on.
    fn with_sound_moves(&self, start: &Chess, line: EngineLine) -> EngineLine {
        let (Score::Solved(solved), Some(first)) = (line.score, line.first_move(start)) else { return line };
        if matches!(solved, Solved::Win { mate: Some(_), .. }) {
            return line;
        }
        let (winner, mut position, mut moves) =
            (line.score.winner(), start.clone(), line.moves[..1].to_vec());
        position.play_unchecked(first);
        let trusted = if winner.is_some() && needs_technique(&position) { 0 } else { usize::MAX };
        for uci in line.moves.iter().skip(1).take(trusted) {
            let keeps_result = |played: &_| {
                self.outcome_of(&position, *played).is_some_and(|own| own.winner(position.turn()) == winner)
            };
            let Some(played) = uci.to_move(&position).ok().filter(keeps_result) else { break };
            position.play_unchecked(played);
            moves.push(*uci);
        }
        while winner.is_some()
            && moves.len() < LINE_PLIES
            && let Some(&(played, _)) = self.ranked(&position).first()
        {
            position.play_unchecked(played);
            moves.push(UciMove::from_chess960(played));
        }
        EngineLine { score: line.score, moves }
    }
}

fn score(outcome: Outcome, mover: Color, by_engine: Score) -> Score {
    Score::Solved(match (outcome.winner(mover), outcome) {
        (Some(winner), _) => Solved::Win { winner, mate: by_engine.mate_for(winner) },
        (None, Outcome::Draw) => Solved::Draw,
        (None, _) => Solved::FiftyMoveDraw,
    })
}

/// Piece against piece, or two minor pieces against the king. The engine shuffles there, and the tablebase does not.
fn needs_technique(position: &Chess) -> bool {
    let board = position.board();
    let is_even = board.white().count() == board.black().count();
    covers(position) && board.pawns().is_empty() && (is_even || board.rooks_and_queens().is_empty())
}
