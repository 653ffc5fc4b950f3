//! From a candidate to a problem with one clear solution.

use anyhow::Result;
use kibitz_app::{
    practice::kind::Kind,
    puzzles::problem::{AT, Problem},
};
use kibitz_chess::{game::start::Start, ply::Ply, tactics::with_turn_passed, timeline::Timeline};
use kibitz_coach::{
    fact::{Comment, Fact},
    gain::Gain,
    variation::Variation,
};
use kibitz_engines::engines::Engines;
use kibitz_review::{
    engine::{evaluation::EngineLine, job::Job, limits::Limits},
    grading::grade::Evidence,
    standard,
};
use shakmaty::{Color, Move, Position, uci::UciMove};

use crate::candidate::{Candidate, LONGEST_MATE, SWING};

/// Most candidates fail at this depth already, for a twentieth of the nodes.
const SCREEN_DEPTH: u8 = 9;
pub const DEPTH: u8 = standard::DEPTH + 1;
/// A position that takes more to reach the depth is passed over.
const MOST_NODES: u64 = 700_000;
/// In points of win chance: how far a solution's first move must lead the next best, and each later one.
const LEAD: f64 = 16.0;
const LATER_LEAD: f64 = 12.0;
/// Of a win whose point the coach cannot put in material.
const LONGEST_UNNAMED: usize = 7;

struct Verifier<'a> {
    engine: &'a mut Engines,
    /// The opponent's move alone: a solver sees no more of the game, so no repetition may count.
    timeline: Timeline,
    kind: Kind,
    tempting: Option<Move>,
}

pub fn verify(engine: &mut Engines, game: &Timeline, candidate: &Candidate) -> Result<Option<Problem>> {
    let before = candidate.ply.saturating_sub(1);
    let (start, last) =
        (Start::from(game.position(before).clone()), UciMove::from_chess960(game.moves()[before]));
    let timeline = Timeline::play(&start, [last]);
    let mut verifier = Verifier { engine, timeline, kind: candidate.kind, tempting: candidate.tempting };
    let Some((likely, second)) = verifier.clear_lines(SCREEN_DEPTH)? else { return Ok(None) };
    let Some(error) = verifier.error(&likely, second)? else { return Ok(None) };
    if verifier.forced_plies(&likely)?.is_none() {
        return Ok(None);
    }
    let Some((best, second)) = verifier.clear_lines(DEPTH)? else { return Ok(None) };
    let other = match candidate.kind {
        Kind::Defend | Kind::KeepWin if best.moves.first() != likely.moves.first() => return Ok(None),
        Kind::Defend | Kind::KeepWin => error,
        _ => second,
    };
    let (plies, tempts) =
        (verifier.forced_plies(&best)?, candidate.tempting.is_some_and(|own| other.starts_with(own)));
    Ok(plies.map(|plies| Problem {
        kind: candidate.kind,
        start,
        last,
        best,
        other: Some(other),
        plies,
        tempts,
    }))
}

impl Verifier<'_> {
    fn solver(&self) -> Color {
        self.timeline.turn(AT)
    }

    fn chance(&self, line: &EngineLine) -> f64 {
        line.score.win_chance(self.solver()).percent()
    }

    fn lines(&mut self, depth: u8, count: u8, among: &[Move]) -> Result<Vec<EngineLine>> {
        let job = Job::exact(&self.timeline, [AT], Limits::new(depth, count).within(MOST_NODES));
        let found = self.engine.search(job.among(among.iter().copied()))?.pop();
        Ok(found.filter(|found| found.depth >= depth).map(|found| found.lines).unwrap_or_default())
    }

    /// The best line and the next, if they make a puzzle of this kind. For a capture, one of the two is the capture's.
    fn clear_lines(&mut self, depth: u8) -> Result<Option<(EngineLine, EngineLine)>> {
        let mut among = Vec::new();
        if let (Kind::Capture, Some(capture)) = (self.kind, self.tempting) {
            let best = self
                .lines(SCREEN_DEPTH, 1, &[])?
                .pop()
                .and_then(|line| line.first_move(self.timeline.position(AT)));
            among.extend(best.filter(|best| *best != capture).into_iter().flat_map(|best| [best, capture]));
        }
        let lines = <[EngineLine; 2]>::try_from(self.lines(depth, 2, &among)?).ok();
        Ok(lines.filter(|[best, second]| self.is_clear(best, second)).map(Into::into))
    }

    fn is_clear(&self, best: &EngineLine, second: &EngineLine) -> bool {
        let (top, next, us) = (self.chance(best), self.chance(second), self.solver());
        let gain = || self.point(best).and_then(|(fact, _)| Some(fact.combination()?.gain.clone()));
        let is_tempting = |line: &EngineLine| self.tempting.is_some_and(|own| line.starts_with(own));
        match self.kind {
            Kind::Mate => {
                let is_alone = |moves: u16| match second.score.mate_for(us) {
                    Some(slower) => (2..=3).contains(&moves) && slower > moves + 1,
                    None => moves <= LONGEST_MATE,
                };
                best.score.mate_for(us).is_some_and(is_alone)
            }
            Kind::Win => {
                let takes_back = best.moves.first().and_then(|own| own.to())
                    == self.timeline.move_at(Ply::START).filter(|last| last.is_capture()).map(Move::to);
                let is_trade = takes_back && self.point(best).is_none_or(|(_, plies)| plies == 1);
                top >= 66.0 && next < 70.0 && top - next >= LEAD && !is_trade
            }
            Kind::Draw => {
                top >= 48.0 && next < 25.0 && matches!(gain(), Some(Gain::Stalemate | Gain::PerpetualCheck))
            }
            Kind::Defend => top >= 38.0 && next < 45.0 && top - next >= LEAD && !is_tempting(best),
            Kind::KeepWin => top >= 72.0 && next < 68.0 && top - next >= LEAD && !is_tempting(best),
            Kind::Capture if is_tempting(best) => top >= 55.0 && top - next >= 6.0 && gain().is_some(),
            Kind::Capture => is_tempting(second) && top >= 40.0 && next < 40.0 && top - next >= SWING,
        }
    }

    /// What the coach says that the line achieves, and in how many plies.
    fn point(&self, line: &EngineLine) -> Option<(Fact, usize)> {
        let variation = Variation::of(&self.timeline, AT, line);
        let plies = variation.solution().len();
        let drawn = || self.comment(line, None)?.facts.into_iter().find(|fact| fact.combination().is_some());
        let own = variation.point.map(|(_, fact)| fact).filter(|fact| fact.combination().is_some());
        Some((own.or_else(drawn)?, plies))
    }

    /// On the first move of `played`, or without one, of `best`.
    fn comment(&self, best: &EngineLine, played: Option<&EngineLine>) -> Option<Comment> {
        let (own, lines) =
            (played.unwrap_or(best), Vec::from_iter([best].into_iter().chain(played).cloned()));
        let timeline = self.timeline.followed_by(own.first_move(self.timeline.position(AT))?);
        let evidence = Evidence {
            timeline: &timeline,
            ply: AT,
            lines: &lines,
            after: own.score,
            reply: None,
            accepted: None,
            earlier: None,
            opponent_loss: None,
        };
        Some(Comment::of(&timeline, AT, &evidence.verdict()?, &Default::default()))
    }

    /// The line of the model's error, if the coach can say what is wrong with it. Other kinds keep `second`.
    fn error(&mut self, best: &EngineLine, second: EngineLine) -> Result<Option<EngineLine>> {
        let Some(tempting) = self.tempting.filter(|own| !best.starts_with(*own)) else {
            return Ok(Some(second));
        };
        let line = self.lines(SCREEN_DEPTH + 2, 1, &[tempting])?.pop();
        let threat = if self.kind == Kind::Defend { self.threat()? } else { None };
        Ok(line.filter(|line| {
            match (self.kind, self.comment(best, Some(line)).as_ref().and_then(Comment::reason)) {
                _ if self.chance(best) - self.chance(line) < SWING => false,
                (Kind::Defend, Some(Fact::Allows(found))) => {
                    threat.is_some() && found.line.get(1) == threat.as_ref()
                }
                (Kind::KeepWin, Some(Fact::Misses(_) | Fact::Draws(_))) => true,
                (Kind::KeepWin | Kind::Capture, Some(Fact::Allows(_))) => true,
                _ => false,
            }
        }))
    }

    /// What the opponent would play if the solver passed.
    fn threat(&mut self) -> Result<Option<UciMove>> {
        let Some(passed) = with_turn_passed(self.timeline.position(AT)) else { return Ok(None) };
        let job = Job::new(&Timeline::play(&passed.into(), []), [Ply::START], Limits::new(SCREEN_DEPTH, 1));
        let line = self.engine.search(job)?.pop().and_then(|found| found.lines.into_iter().next());
        Ok(line.filter(|line| self.chance(line) < 30.0).and_then(|line| line.moves.first().copied()))
    }

    /// How much of `best` the solver must find: as far as its point, while each move is the only good one.
    fn forced_plies(&mut self, best: &EngineLine) -> Result<Option<usize>> {
        let us = self.solver();
        let whole = match (self.kind, best.score.mate_for(us)) {
            (Kind::Defend | Kind::Capture, _) => 1,
            (Kind::Mate, Some(moves)) => 2 * usize::from(moves) - 1,
            _ => self.point(best).map_or(LONGEST_UNNAMED, |(_, plies)| plies),
        };
        let history = self.timeline.moves().iter().copied().map(UciMove::from_chess960);
        let start = Start::from(self.timeline.position(Ply::START).clone());
        let line = Timeline::play(&start, history.chain(best.moves.iter().copied().take(whole)));
        let own = Vec::from_iter(line.move_plies().skip(3).step_by(2));
        let job =
            Job::exact(&line, own.iter().copied().rev(), Limits::new(SCREEN_DEPTH, 2).within(MOST_NODES));
        let found = if own.is_empty() { Vec::new() } else { self.engine.search_deepest(job)? };
        let is_forced = |ply: &&Ply| {
            let lines = found.iter().find(|own| own.ply == **ply).map_or(&[][..], |own| &own.lines[..]);
            let leads = match lines {
                [first, second] if self.kind == Kind::Mate => {
                    second.score.mate_for(us).is_none_or(|moves| Some(moves) > first.score.mate_for(us))
                }
                [first, second] => self.chance(first) - self.chance(second) >= LATER_LEAD,
                _ => true,
            };
            line.position(**ply + 1).is_checkmate()
                || leads && lines.first().is_some_and(|first| first.starts_with(line.moves()[**ply]))
        };
        let plies = 1 + 2 * own.iter().take_while(is_forced).count();
        let makes_point = match self.kind {
            Kind::Mate => line.position(AT + plies).is_checkmate(),
            Kind::Win => plies > 1 || self.point(best).is_some(),
            _ => true,
        };
        Ok(makes_point.then_some(plies))
    }
}
