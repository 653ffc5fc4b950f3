//! Replays each claim of a comment on the board. It shares no chess with the coach, so that a fault in one
//! cannot hide in the other.

mod act;
pub mod board;
mod combination;
mod early_end;
mod ending;
mod idea;
mod mate;
mod motif;
mod placement;
mod played;
mod purpose;
mod standing;
#[cfg(test)]
mod tests;
mod threat;
mod zugzwang;

use std::fmt::Debug;

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_chess::{game::Game, ply::Ply, score::Band};
use kibitz_coach::{
    combination::Combination,
    fact::{Comment, Fact},
    gain::Gain,
    lines::CoachLines,
    piece::Piece,
    purpose::Purpose,
};
use kibitz_review::{
    analysis::plan::Analysis,
    engine::evaluation::EngineLine,
    grading::{Review, grade::Verdict},
};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

use self::{
    act::Act,
    board::{Walk, after, exchange, legal, stands},
    played::Setting,
};

/// One result for each claim, whose error says what is false.
pub fn claims(
    game: &Game,
    analysis: &Analysis,
    review: &Review,
    ply: Ply,
    comment: &Comment,
) -> Vec<Result<()>> {
    let (Some(played), Some(verdict)) = (game.moves().nth(ply.index()), review.verdict(ply)) else {
        return vec![Err(anyhow!("move {ply} has no verdict"))];
    };
    let (positions, lines) = (game.positions(), CoachLines::of(analysis));
    let (side, last) =
        (positions[ply].turn(), ply.checked_sub(1).and_then(|last| game.moves().nth(last.index())));
    let scene = Scene { game, review, verdict, lines, positions, ply, played, last, side };
    let mut claims: Vec<Result<()>> =
        comment.still.map(|band| scene.still(band).context("still")).into_iter().collect();
    for fact in &comment.facts {
        let text = format!("{fact:?}");
        let kind = text.split('(').next().unwrap_or_default();
        let found = scene.claims(fact, &comment.facts).unwrap_or_else(|fault| vec![Err(fault)]);
        claims.extend(found.into_iter().map(|claim| claim.with_context(|| kind.to_owned())));
    }
    claims
}

fn labelled(claim: impl Debug, outcome: Result<()>) -> Result<()> {
    outcome.with_context(|| format!("{claim:?}"))
}

/// The graded move, with all that its claims are held against.
struct Scene<'a> {
    game: &'a Game,
    review: &'a Review,
    verdict: &'a Verdict,
    lines: CoachLines,
    positions: Vec<Chess>,
    ply: Ply,
    played: Move,
    last: Option<Move>,
    side: Color,
}

impl Scene<'_> {
    fn before(&self) -> &Chess {
        &self.positions[self.ply]
    }

    fn after(&self) -> &Chess {
        &self.positions[self.ply + 1]
    }

    fn reply_line(&self) -> EngineLine {
        let line = &self.verdict.played;
        EngineLine { score: line.score, moves: line.moves.iter().skip(1).copied().collect() }
    }

    fn claims(&self, fact: &Fact, facts: &[Fact]) -> Result<Vec<Result<()>>> {
        let (best, played, side) = (&self.verdict.best, &self.verdict.played, self.side);
        let (mut claims, own) = match fact {
            Fact::Does(purposes) => return Ok(self.played_act().claims(purposes)),
            Fact::Plays(found) => return Ok(self.combination(found, side, played)),
            Fact::EarlyEnd(found) => return Ok(early_end::claims(self, found)),
            Fact::CannotStop(found) => (self.combination(found, !side, played), self.cannot_stop(found)),
            Fact::Allows(found) => (self.allows(found), self.is_better(best, played)),
            Fact::Misses(found) => (self.combination(found, side, best), self.misses(found)),
            Fact::Avoids(found) => return Ok(self.combination(found, !side, self.second()?)),
            Fact::Offers(piece, uci, found) => {
                let line = self.acceptance(*piece, *uci, found.as_ref())?;
                let is_sound = self.band(&line) != Band::Losing;
                let shown = found.iter().flat_map(|found| self.combination(found, side, &line)).collect();
                (shown, is_sound.then_some(()).context("the mover is lost once it is taken"))
            }
            Fact::Objection { best, found, .. } => {
                let line = self.lines.objection(self.ply).context("no search backs it")?;
                (self.combination(found, side, line), self.is_best(*best))
            }
            Fact::Invites(uci, purposes) => {
                (self.reply_act(*uci)?.claims(purposes), self.denies(*uci, purposes))
            }
            Fact::Neglects(uci, purposes) => {
                // A check only puts a threat off.
                let delays =
                    self.after().is_check() && purposes.iter().any(|it| matches!(it, Purpose::Parries(_)));
                let differs = delays || !self.played_act().does_all(purposes);
                (
                    self.best_act(*uci)?.claims(purposes),
                    differs.then_some(()).context("the move does that too"),
                )
            }
            Fact::Better(uci, merit, purposes) => {
                (self.best_act(*uci)?.claims(purposes), labelled(merit, self.merit(*merit, facts)))
            }
            _ => (Vec::new(), self.single_claim(fact)),
        };
        claims.push(own);
        Ok(claims)
    }

    fn single_claim(&self, fact: &Fact) -> Result<()> {
        let (best, played, before) = (&self.verdict.best, &self.verdict.played, self.before());
        match fact {
            Fact::Mates(pattern) => mate::check(self.after(), *pattern),
            Fact::Draws(ending) => self.draws(*ending),
            Fact::Forced => (before.legal_moves().len() == 1).then_some(()).context("another move is legal"),
            Fact::Opening(opening) => self.opening(opening),
            Fact::LeavesTheory { moves, .. } => self.leaves_theory(moves),
            Fact::Outdoes { second, loses } => self.outdoes(*second, *loses),
            Fact::Worsens(from, to) => self.worsens(*from, *to),
            Fact::SpoilsEnding => self.spoils_ending(),
            Fact::Concedes(outcome) => {
                labelled(outcome.idea, idea::check(before, self.side, outcome, played))
                    .and(self.is_better(best, played))
            }
            Fact::Forgoes(outcome) => labelled(outcome.idea, idea::check(before, !self.side, outcome, best))
                .and(self.is_better(best, played)),
            Fact::NoSimpleCause => Ok(()),
            // Its line may go on with a recapture that the engine, being lost anyway, declines.
            Fact::Achieves(outcome) => {
                ensure!(outcome.line.first() == played.moves.first(), "it is about another move");
                labelled(
                    outcome.idea,
                    idea::check(
                        before,
                        !self.side,
                        outcome,
                        &EngineLine { score: played.score, moves: outcome.line.clone() },
                    ),
                )
            }
            _ => Err(anyhow!("no check for {fact:?}")),
        }
    }

    fn combination(&self, found: &Combination, winner: Color, engine: &EngineLine) -> Vec<Result<()>> {
        let (start, history) = (self.before(), &self.positions[..self.ply.index()]);
        let setting = Setting { start, winner, engine: Some(engine), history, last: self.last };
        combination::claims(&setting, found)
    }

    fn allows(&self, found: &Combination) -> Vec<Result<()>> {
        let mut claims = self.combination(found, !self.side, &self.verdict.played);
        if found.was_threatened {
            let search = self.lines.threat(self.ply);
            claims.push(threat::ignored(self.before(), search, found).context("WasThreatened"));
        }
        claims
    }

    fn played_act(&self) -> Act<'_> {
        Act {
            line: Some(self.verdict.played.clone()),
            threat_before: self.lines.threat(self.ply),
            threat_after: self.lines.threat(self.ply + 1),
            ..Act::new(self.before(), self.played, self.last)
        }
    }

    fn best_act(&self, uci: UciMove) -> Result<Act<'_>> {
        self.is_best(uci)?;
        Ok(Act {
            line: Some(self.verdict.best.clone()),
            threat_before: self.lines.threat(self.ply),
            ..Act::new(self.before(), legal(self.before(), uci)?, self.last)
        })
    }

    fn reply_act(&self, uci: UciMove) -> Result<Act<'_>> {
        let (reply, line) = (legal(self.after(), uci)?, self.reply_line());
        ensure!(line.starts_with(reply), "{uci} is not the engine's reply");
        let is_played = self.game.moves().nth((self.ply + 1).index()) == Some(reply);
        Ok(Act {
            line: Some(line),
            threat_before: self.lines.threat(self.ply + 1),
            threat_after: self.lines.threat(self.ply + 2).filter(|_| is_played),
            ..Act::new(self.after(), reply, Some(self.played))
        })
    }

    /// A move "allows" a reply only if, after the best move, that reply is illegal, unsafe or does less.
    fn denies(&self, uci: UciMove, purposes: &[Purpose]) -> Result<()> {
        self.is_better(&self.verdict.best, &self.verdict.played)?;
        let best = self.verdict.best.first_move(self.before()).context("there is no best move")?;
        let position = after(self.before(), best);
        let Ok(reply) = legal(&position, uci) else { return Ok(()) };
        let is_safe = exchange(&position, reply) >= 0;
        ensure!(
            !is_safe || !Act::new(&position, reply, Some(best)).does_all(purposes),
            "the best move allows it too"
        );
        Ok(())
    }

    fn misses(&self, found: &Combination) -> Result<()> {
        let (best, played) = (&self.verdict.best, &self.verdict.played);
        ensure!(!best.starts_with(self.played), "it was played");
        if let Gain::Material { .. } = found.gain {
            let plies = found.line.len();
            let (missed, walk) =
                (Walk::new(self.before(), &found.line)?, Walk::new(self.before(), &played.moves)?);
            let gain = board::balance(missed.end(), self.side) - board::balance(self.before(), self.side);
            let wins_too = (plies..plies + 4).all(|plies| walk.gain(self.side, plies) >= gain);
            ensure!(!wins_too, "the played line wins as much");
        }
        self.is_better(best, played)
    }

    /// The best move must lose it too.
    fn cannot_stop(&self, found: &Combination) -> Result<()> {
        let (best, enemy) = (&self.verdict.best, !self.side);
        if best.starts_with(self.played) || best.score.mate_for(enemy).is_some() {
            return Ok(());
        }
        ensure!(!matches!(found.gain, Gain::Mate(..)), "the best move is not mated");
        let walk = Walk::new(self.before(), &best.moves)?;
        ensure!(
            (2..=walk.moves.len()).any(|plies| walk.gain(enemy, plies) > 0),
            "the best line loses nothing"
        );
        Ok(())
    }

    /// The engine's line in which the offered piece is taken, from before the offer.
    fn acceptance(&self, piece: Piece, uci: UciMove, found: Option<&Combination>) -> Result<EngineLine> {
        let (square, capture) = (stands(self.after().board(), self.side, piece)?, legal(self.after(), uci)?);
        ensure!(capture.is_capture() && capture.to() == square, "{uci} does not take it");
        let taken = self.played.capture().map_or(0, board::value);
        ensure!(exchange(self.after(), capture) > taken, "it is only an exchange");
        let searched = self.lines.acceptance(self.ply).map(|line| line.preceded_by(&[self.played, capture]));
        let main = self.reply_line().starts_with(capture).then(|| self.verdict.played.clone());
        let is_cited = |line: &EngineLine| found.is_none_or(|found| line.moves.starts_with(&found.line));
        searched.into_iter().chain(main).find(is_cited).context("no search backs it")
    }
}
