//! Live analysis of the position on the board: what to search, what is already known, and what to show.

use std::collections::VecDeque;

use kibitz_chess::{
    game::start::Start,
    openings::{self, Opening},
    ply::Ply,
    score::Score,
    timeline::{Timeline, position_key},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Position, uci::UciMove};

use crate::{
    engine::{
        evaluation::{EngineLine, Evaluation},
        job::Job,
        limits::Limits,
    },
    grading::{
        Review,
        grade::{Evidence, Verdict},
    },
    pool::messages::Ticket,
    standard,
};

pub const DEPTH: u8 = 20;
const LINES: u8 = 3;
const CACHED_POSITIONS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub start: Start,
    pub moves: Vec<UciMove>,
    /// How deep to search the position reached. With `None`, only what is already known is shown.
    pub depth: Option<u8>,
    /// Whether to grade the last move, which takes a search of the position before it too.
    pub judge: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub score: Option<Score>,
    /// The score, once its search is deep enough to grade a move by.
    pub firm_score: Option<Score>,
    pub evaluation: Option<Evaluation>,
    /// An estimate, by the review's rules and from searches as deep as its own.
    pub verdict: Option<Verdict>,
    pub opening: Option<Opening>,
    /// Whether any of this may still change.
    pub searching: bool,
}

/// A position with as much of its history as can still repeat.
type Key = (u32, Vec<u64>);

#[derive(Debug)]
struct Known {
    key: Key,
    evaluation: Evaluation,
    /// The search reached its limit in nodes, so another would get no deeper.
    is_cut: bool,
}

/// What the pool's urgent search should now be.
#[derive(Debug, PartialEq, Eq)]
pub enum Change {
    Keep,
    Replace(Option<(Ticket, Job)>),
}

#[derive(Debug, Default)]
pub struct Live {
    /// The most recently used last.
    cache: VecDeque<Known>,
    current: Option<(Request, Timeline)>,
    running: Option<(Key, u8)>,
    searches: u32,
}

fn key(timeline: &Timeline, ply: Ply) -> Key {
    let reversible = timeline.position(ply).halfmoves();
    let history = ply.saturating_sub(reversible as usize).until(ply + 1).map(|ply| timeline.position(ply));
    (reversible, history.map(position_key).collect())
}

impl Live {
    pub fn request(&mut self, request: Option<Request>) -> Change {
        self.current = request.map(|request| {
            let timeline = Timeline::play(&request.start, request.moves.iter().copied());
            (request, timeline)
        });
        let visited = self.current.as_ref().map(|(_, timeline)| key(timeline, timeline.end()));
        if let Some(index) = self.cache.iter().position(|known| Some(&known.key) == visited.as_ref()) {
            let known = self.cache.remove(index);
            self.cache.extend(known);
        }
        self.plan()
    }

    /// Takes a result of the search with `ticket`. Those of replaced searches are ignored.
    pub fn record(&mut self, ticket: Ticket, evaluation: Evaluation, is_last: bool) -> Change {
        let Some((key, depth)) = self.running.clone().filter(|_| ticket == Ticket(self.searches)) else {
            return Change::Keep;
        };
        let is_cut = is_last && evaluation.depth < depth;
        let old =
            self.cache.iter().position(|known| known.key == key).and_then(|index| self.cache.remove(index));
        let deeper = old.map(|known| known.evaluation).filter(|old| old.depth > evaluation.depth);
        self.cache.push_back(Known { key, evaluation: deeper.unwrap_or(evaluation), is_cut });
        if self.cache.len() > CACHED_POSITIONS {
            self.cache.pop_front();
        }
        if !is_last {
            return Change::Keep;
        }
        self.running = None;
        self.plan()
    }

    pub fn view(&self) -> View {
        let Some((request, timeline)) = &self.current else { return View::default() };
        let ply = timeline.end();
        View {
            score: self.score(timeline, ply, 0),
            firm_score: self.score(timeline, ply, standard::DEPTH),
            evaluation: self
                .known(timeline, ply)
                .filter(|_| timeline.ending(ply).is_none())
                .map(|known| known.evaluation.clone()),
            verdict: ply
                .checked_sub(1)
                .filter(|_| request.judge)
                .and_then(|last| self.verdict(timeline, last)),
            opening: openings::name(timeline.positions()),
            searching: self.running.is_some(),
        }
    }

    fn known(&self, timeline: &Timeline, ply: Ply) -> Option<&Known> {
        let key = key(timeline, ply);
        self.cache.iter().rev().find(|known| known.key == key)
    }

    fn reaching(&self, timeline: &Timeline, ply: Ply, depth: u8) -> Option<&Evaluation> {
        self.known(timeline, ply)
            .filter(|known| known.is_cut || known.evaluation.depth >= depth)
            .map(|known| &known.evaluation)
    }

    fn score(&self, timeline: &Timeline, ply: Ply, depth: u8) -> Option<Score> {
        let searched = || Some(timeline.with_claim(ply, self.reaching(timeline, ply, depth)?.best()?.score));
        timeline.ending(ply).map(Score::Finished).or_else(searched)
    }

    fn verdict(&self, timeline: &Timeline, ply: Ply) -> Option<Verdict> {
        let (best, lines) = match timeline.ending(ply) {
            // Play can go on with dead material, but nothing is searched there.
            Some(ending) => (Score::Finished(ending), &[][..]),
            None => self
                .reaching(timeline, ply, standard::DEPTH)
                .and_then(|found| Some((found.best()?.score, &found.lines[..])))?,
        };
        let earlier = ply.checked_sub(1).and_then(|earlier| self.score(timeline, earlier, standard::DEPTH));
        let opponent = !timeline.turn(ply);
        let evidence = Evidence {
            timeline,
            ply,
            lines,
            after: self.score(timeline, ply + 1, standard::DEPTH)?,
            reply: self.known(timeline, ply + 1).and_then(|known| known.evaluation.best()),
            accepted: None,
            earlier,
            opponent_loss: earlier.map(|earlier| earlier.loss_to(best, opponent)),
        };
        let cut_at =
            [ply, ply + 1].into_iter().filter_map(|ply| self.known(timeline, ply)?.evaluation.cut_at()).min();
        Some(Verdict { cut_at, ..evidence.verdict()? })
    }

    /// The two positions that grade the move come first, and then the one on the board in depth.
    fn wanted(&self) -> Option<(&Timeline, Ply, u8)> {
        let (request, timeline) = self.current.as_ref()?;
        let (ply, depth) = (timeline.end(), request.depth?);
        let before = ply.checked_sub(1).filter(|_| request.judge);
        [(before.map(|_| ply), standard::DEPTH), (before, standard::DEPTH), (Some(ply), depth)]
            .into_iter()
            .filter_map(|(ply, depth)| Some((timeline, ply?, depth)))
            .find(|&(_, ply, depth)| {
                timeline.ending(ply).is_none() && self.reaching(timeline, ply, depth).is_none()
            })
    }

    fn plan(&mut self) -> Change {
        let wanted = self.wanted();
        let running = wanted.map(|(timeline, ply, depth)| (key(timeline, ply), depth));
        if running == self.running {
            return Change::Keep;
        }
        let job = wanted.map(|(timeline, ply, depth)| Job::exact(timeline, [ply], Limits::new(depth, LINES)));
        self.running = running;
        self.searches = self.searches.wrapping_add(1);
        Change::Replace(job.map(|job| (Ticket(self.searches), job)))
    }
}

/// A move that leaves a reviewed game. What the review found there stands, whatever a later search says.
#[derive(Clone, Debug)]
pub struct Departure<'a> {
    review: &'a Review,
    timeline: &'a Timeline,
    ply: Ply,
    best: EngineLine,
    /// The review's line that starts with the move, if it has one.
    own: Option<EngineLine>,
}

fn after_first(line: &EngineLine) -> EngineLine {
    EngineLine { score: line.score, moves: line.moves.iter().skip(1).copied().collect() }
}

impl<'a> Departure<'a> {
    /// `timeline` is the game's up to its last move, which departs. `None` if the review has not searched that far.
    pub fn new(review: &'a Review, timeline: &'a Timeline) -> Option<Departure<'a>> {
        let (ply, &played) = (timeline.end().checked_sub(1)?, timeline.moves().last()?);
        let here = review.verdict(ply);
        // The answer that the review gave to the move before is best play too.
        let answer =
            ply.checked_sub(1).and_then(|last| review.verdict(last)).map(|last| after_first(&last.played));
        let bests = || here.map(|verdict| &verdict.best).into_iter().chain(&answer);
        let best =
            bests().find(|line| line.starts_with(played)).or(bests().find(|line| !line.moves.is_empty()))?;
        let others = here.into_iter().flat_map(|verdict| verdict.second.iter().chain([&verdict.played]));
        let own = [best].into_iter().chain(others).find(|line| line.starts_with(played));
        Some(Departure { review, timeline, ply, best: best.clone(), own: own.cloned() })
    }

    /// The review's score of the move, if it has one. Then the verdict needs no search.
    pub fn score(&self) -> Option<Score> {
        let ending = self.timeline.ending(self.ply + 1).map(Score::Finished);
        ending.or(self.own.as_ref().map(|line| line.score))
    }

    /// `live` is of the position after the move.
    pub fn verdict(&self, live: &View) -> Option<Verdict> {
        let (Departure { review, timeline, ply, .. }, reply) = (self, self.own.as_ref().map(after_first));
        let last = ply.checked_sub(1);
        let evidence = Evidence {
            timeline,
            ply: *ply,
            lines: std::slice::from_ref(&self.best),
            after: self.score().or(live.firm_score)?,
            reply: reply.as_ref().or(live.evaluation.as_ref().and_then(Evaluation::best)),
            accepted: None,
            earlier: last.and_then(|last| Some(review.point(last)?.score)),
            opponent_loss: last.and_then(|last| Some(review.verdict(last)?.loss)),
        };
        evidence.verdict()
    }
}
