//! Grading: a [`Review`] is a pure function of a game and its evaluations, whole or partial.

pub mod accuracy;
pub mod class;
pub mod decisive;
mod giveaway;
pub mod grade;
pub mod phase;
pub mod report;
mod scores;

use kibitz_chess::{
    openings::{self, Opening},
    ply::{ByPly, Ply},
    score::Score,
    timeline::Timeline,
};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use self::scores::Scores;
use crate::evaluations::{Evaluations, Pass, accepted};
use class::Class;
use decisive::{Doubt, decisive_moves};
use grade::Verdict;
use phase::Phases;
use report::Report;

const KEY_MOMENTS: usize = 8;
const BRILLIANCIES_A_PLAYER: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each position, the start included.
    pub points: Vec<Option<Point>>,
    /// One for each move, once the positions round it have been searched.
    pub verdicts: Vec<Option<Verdict>>,
    pub opening: Option<Opening>,
    pub phases: Phases,
    /// Present when the review is complete.
    pub report: Option<Report>,
}

/// A point of the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub score: Score,
    /// From the preview.
    pub provisional: bool,
}

impl Review {
    /// The score of the best move at `ply`, if it was played, as the bar and the graph give it. Its verdict may have that of a
    /// search with several lines, which sees less far.
    pub fn score_of_best(&self, ply: Ply) -> Option<Score> {
        self.verdict(ply).filter(|verdict| verdict.played_best)?;
        Some(self.point(ply + 1)?.score)
    }

    /// White's chance of winning in whole percent, as far as it is known from the start.
    pub fn course(&self) -> Vec<u8> {
        let known = self.points.iter().map_while(Option::as_ref);
        known.map(|point| point.score.win_chance(Color::White).whole_percent()).collect()
    }

    pub fn new(timeline: &Timeline, evaluations: &Evaluations) -> Review {
        let scores = Scores::new(timeline, evaluations);
        let decisive = decisive_moves(timeline, evaluations);
        let second_pass = |ply: Ply| {
            decisive
                .as_ref()
                .filter(|plies| plies.contains_key(&ply))
                .and_then(|_| evaluations.get(Pass::Second, ply))
        };

        let mut verdicts: Vec<Option<Verdict>> = Vec::with_capacity(timeline.plies());
        let mut brilliancies = Vec::new();
        for ply in timeline.move_plies() {
            let previous_loss = verdicts.last().and_then(Option::as_ref).map(|verdict| verdict.loss);
            let evidence = scores.evidence(ply, second_pass(ply), previous_loss);
            let verdict = evidence.as_ref().and_then(|evidence| evidence.verdict());
            if verdict.as_ref().is_some_and(|verdict| verdict.class == Class::Brilliant) {
                brilliancies.extend(evidence);
            }
            verdicts.push(verdict);
        }
        // The sort is stable, so equal leads keep the earlier move.
        brilliancies.sort_by(|a, b| b.lead().total_cmp(&a.lead()));
        for color in Color::ALL {
            let own = brilliancies.iter().filter(|evidence| timeline.turn(evidence.ply) == color);
            for surplus in own.skip(BRILLIANCIES_A_PLAYER) {
                verdicts[surplus.ply] = surplus.verdict_short_of_brilliant();
            }
        }

        for (ply, verdict) in verdicts.iter_mut().by_ply() {
            verdict.iter_mut().for_each(|verdict| verdict.cut_at = scores.cut_at(ply));
        }

        let points: Vec<_> = timeline.position_plies().map(|ply| scores.point(ply)).collect();
        let phases = Phases::of(timeline.positions());
        let is_searched = |(&ply, &doubt): (&Ply, &Doubt)| {
            let awaits_offer = || {
                doubt == Doubt::Sacrifice
                    && evaluations.get(Pass::Offer, ply + 2).is_none()
                    && accepted(timeline, ply + 2).is_some()
            };
            second_pass(ply).is_some() && !awaits_offer()
        };
        let complete = decisive.as_ref().is_some_and(|plies| plies.iter().all(is_searched));
        let report = complete.then(|| Report::new(timeline, &points, &verdicts, phases)).flatten();
        Review { points, verdicts, opening: openings::name(timeline.positions()), phases, report }
    }

    /// As it looks before any search.
    pub fn without_results(&self) -> Review {
        let (points, verdicts) = (vec![None; self.points.len()], vec![None; self.verdicts.len()]);
        Review { points, verdicts, opening: self.opening.clone(), phases: self.phases, report: None }
    }

    pub fn verdict(&self, ply: Ply) -> Option<&Verdict> {
        self.verdicts.get(ply.index())?.as_ref()
    }

    /// The plies of a side's finest moves and costliest errors, with every Blunder, in game order.
    /// While the review runs, an Inaccuracy is among them only until a graver error is found.
    pub fn key_moments(&self, timeline: &Timeline, side: Color) -> Vec<Ply> {
        let is_own = |ply: Ply| timeline.turn(ply) == side;
        let is_blunder = |ply: Ply| self.verdict(ply).is_some_and(|own| own.class == Class::Blunder);
        let weightiest = self.weightiest_among(is_own);
        let is_key = |&ply: &Ply| weightiest.contains(&ply) || is_own(ply) && is_blunder(ply);
        let mut moments = Vec::from_iter(timeline.move_plies().filter(is_key));
        let class = |ply: &Ply| self.verdict(*ply).map(|verdict| verdict.class);
        if self.report.is_none() && moments.iter().filter_map(class).any(Class::is_serious) {
            moments.retain(|ply| class(ply) != Some(Class::Inaccuracy));
        }
        moments
    }

    fn weightiest_among(&self, counts: impl Fn(Ply) -> bool) -> Vec<Ply> {
        let weight = |verdict: &Verdict| match verdict.class {
            Class::Brilliant => Some(100.0),
            Class::Great => Some(14.0),
            class => class
                .is_error()
                .then(|| verdict.loss.points().max(if class.is_serious() { 10.0 } else { 0.0 })),
        };
        let mut moments: Vec<(f64, Ply)> = Ply::START
            .until(Ply(self.verdicts.len()))
            .filter(|&ply| counts(ply))
            .filter_map(|ply| Some((weight(self.verdict(ply)?)?, ply)))
            .collect();
        moments.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut plies: Vec<Ply> = moments.into_iter().take(KEY_MOMENTS).map(|(_, ply)| ply).collect();
        plies.sort_unstable();
        plies
    }

    pub fn point(&self, ply: Ply) -> Option<Point> {
        *self.points.get(ply.index())?
    }
}
