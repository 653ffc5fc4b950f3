//! Tests each cause that the coach names with searches of its own: without the cause, the loss must go.
//! It reads the coach's facts, and shares no other code with it.

mod edit;
mod probe;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use kibitz_chess::game::Game;
use kibitz_coach::{
    coach::Coach,
    fact::Fact,
    idea::{Idea, Outcome},
    lines::CoachLines,
    purpose::Purpose,
};
use kibitz_review::grading::grade::Verdict;
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

use self::probe::Probe;
use super::{
    listing,
    replay::board::{Walk, after, legal, passed},
    tally::Tally,
};
use crate::corpus;

/// A cause is confirmed if one part in so many of the loss goes with it.
const PARTS: f64 = 3.0;

/// With `list`, each cause that is not confirmed is printed.
pub fn check(games: &[Game], depth: u8, list: bool) -> Result<()> {
    let (mut probe, mut all, mut kinds) =
        (Probe::new(depth)?, Tally::default(), BTreeMap::<String, Tally>::new());
    for (game, analysis) in games.iter().zip(corpus::analyse(games)?) {
        let (review, lines) = (analysis.review(), CoachLines::of(&analysis));
        let coach = Coach::new(game, &review, &lines);
        for ply in game.move_plies() {
            let (verdict, comment) =
                review.verdict(ply).zip(coach.comment(ply)).context("the review is incomplete")?;
            let Some(cause) = comment.reason().filter(|_| verdict.class.is_error()) else { continue };
            let before = coach.timeline().position(ply);
            let is_confirmed =
                Trial { probe: &mut probe, before, side: before.turn(), verdict }.confirms(cause)?;
            all.count(is_confirmed);
            kinds.entry(kind(cause)).or_default().count(is_confirmed);
            if list && !is_confirmed {
                println!("UNCONFIRMED {}: {}", kind(cause), listing(&coach, ply).unwrap_or_default());
            }
        }
    }
    kinds.iter().for_each(|(kind, tally)| println!("{kind:>28}: {tally}"));
    println!("causes confirmed at depth {depth}: {all}");
    Ok(())
}

fn kind(cause: &Fact) -> String {
    let name = String::from_iter(format!("{cause:?}").chars().take_while(char::is_ascii_alphabetic));
    match cause {
        Fact::Concedes(outcome) | Fact::Forgoes(outcome) => format!("{name} {}", <&str>::from(outcome.idea)),
        _ => name,
    }
}

/// One error. Every value is the mover's.
struct Trial<'a> {
    probe: &'a mut Probe,
    before: &'a Chess,
    side: Color,
    verdict: &'a Verdict,
}

impl Trial<'_> {
    fn confirms(&mut self, cause: &Fact) -> Result<bool> {
        let (played, best) = (
            Walk::new(self.before, &self.verdict.played.moves)?,
            Walk::new(self.before, &self.verdict.best.moves)?,
        );
        let (low, high) = (self.value(played.at(1))?, self.value(best.at(1))?);
        let needed = ((high - low) / PARTS).max(1.0);
        let (is_mended, is_spoilt) =
            (|value: f64| value - low >= needed, |value: f64| high - value >= needed);
        Ok(match cause {
            Fact::Draws(_) => high > low,
            Fact::Allows(found) if found.gain.net().is_none() && found.line.len() == 1 => high > low,
            Fact::Allows(found) | Fact::Misses(found) if found.gain.is_mate() => {
                let (with, without, winner) =
                    if found.first == 1 { (&played, &best, !self.side) } else { (&best, &played, self.side) };
                let mut length = |walk: &Walk| {
                    self.probe
                        .score(walk.at(1), |_| true)
                        .map(|score| score.and_then(|score| score.mate_for(winner)).unwrap_or(u16::MAX))
                };
                with.at(1).is_checkmate() || length(with)? < length(without)?
            }
            Fact::Allows(found) => self
                .forbidding(&found.line, 1)?
                .into_iter()
                .chain(self.values(edit::material_restored(self.before, found))?)
                .any(is_mended),
            Fact::Misses(found) => self
                .forbidding(&found.line, 0)?
                .into_iter()
                .chain(self.values(edit::material_restored(self.before, found))?)
                .any(is_spoilt),
            Fact::Invites(reply, purposes) => {
                self.without(played.at(1), *reply, purposes)?.is_some_and(is_mended)
            }
            Fact::Neglects(best, purposes) => {
                let threat_barred = if purposes.iter().any(Purpose::is_defence) {
                    self.forbidding(&self.verdict.played.moves.clone(), 1)?
                } else {
                    Vec::new()
                };
                self.without(self.before, *best, purposes)?.is_some_and(is_spoilt)
                    || threat_barred.into_iter().any(is_mended)
            }
            Fact::Concedes(outcome) => {
                self.forbidding(&outcome.line, 1)?.into_iter().any(is_mended)
                    || self
                        .values(edit::undone(self.before, outcome, self.side, &played))?
                        .into_iter()
                        .any(is_mended)
                    || self.avoiding(outcome)?.is_some_and(is_mended)
            }
            Fact::Forgoes(outcome) => self
                .forbidding(&outcome.line, 0)?
                .into_iter()
                .chain(self.values(edit::undone(self.before, outcome, !self.side, &best))?)
                .any(is_spoilt),
            _ => false,
        })
    }

    fn value(&mut self, position: &Chess) -> Result<f64> {
        self.probe.value(position, self.side, |_| true).map(|value| value.unwrap_or(0.0))
    }

    fn values(&mut self, edited: Option<Chess>) -> Result<Vec<f64>> {
        edited.iter().map(|position| self.value(position)).collect()
    }

    /// With each of the winner's first two moves in the line forbidden in turn. The first has the index `first`.
    fn forbidding(&mut self, line: &[UciMove], first: usize) -> Result<Vec<f64>> {
        let walk = Walk::new(self.before, line)?;
        let steps = (first..line.len()).step_by(2).take(2);
        // To forbid a plain recapture would give a piece away, and confirm anything.
        let takes_back = |index: usize| {
            index > 0
                && walk.moves[index - 1].is_capture()
                && walk.moves[index - 1].to() == walk.moves[index].to()
        };
        let values = steps
            .filter(|index| !takes_back(*index))
            .map(|index| self.without(walk.at(index), line[index], &[]));
        Ok(values.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// Without this move, any other capture of the same piece, and any other check if it is said to give one.
    fn without(&mut self, position: &Chess, uci: UciMove, purposes: &[Purpose]) -> Result<Option<f64>> {
        let (named, checks) =
            (legal(position, uci)?, purposes.iter().any(|purpose| matches!(purpose, Purpose::Checks(_))));
        let is_alike = |own: Move| {
            own == named
                || own.is_capture() && own.to() == named.to()
                || checks && after(position, own).is_check()
        };
        self.probe.value(position, self.side, |own| !is_alike(own))
    }

    /// For what the move itself does, a pass in its place. For what it leaves undone, only the moves that do it.
    fn avoiding(&mut self, outcome: &Outcome) -> Result<Option<f64>> {
        match outcome.idea {
            Idea::Uncastled => self.probe.value(self.before, self.side, Move::is_castle),
            Idea::Undeveloped(piece) | Idea::PassivePiece(piece) | Idea::BadBishop(piece)
                if self.before.board().role_at(piece.square) == Some(piece.role) =>
            {
                self.probe.value(self.before, self.side, |own| own.from() == Some(piece.square))
            }
            Idea::ChasedPiece(_)
            | Idea::WrongTrade(_)
            | Idea::TradeBehind(_)
            | Idea::PawnEnding(_)
            | Idea::EarlyRelease => self.pass(),
            _ if outcome.line.len() == 1 => self.pass(),
            _ => Ok(None),
        }
    }

    fn pass(&mut self) -> Result<Option<f64>> {
        passed(self.before).ok().map(|position| self.value(&position)).transpose()
    }
}
