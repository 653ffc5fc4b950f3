use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use kibitz_chess::{
    game::{Game, tags::GameResult},
    ply::Ply,
    score::{Band, Score},
    timeline::Timeline,
};
use shakmaty::Color;

use super::{
    contrast::Contrasts,
    progress::{Progress, contrast_cost, cost, threat_cost},
    task::Task,
    urgency::{Focus, Outlook},
};
use crate::{
    engine::{evaluation::Evaluation, job::Job},
    evaluations::{self, Evaluations, Pass, Run},
    grading::{
        Review,
        decisive::{Doubt, decisive_moves, doubts_so_far},
    },
    standard, tablebase,
};

/// One game's searches: those made, those running and those still to make.
#[derive(Clone, Debug)]
pub struct Analysis {
    timeline: Timeline,
    result: GameResult,
    evaluations: Evaluations,
    /// The positions of each run left, in the order they are searched.
    left: BTreeMap<Task, Vec<Ply>>,
    /// The searches finished so far in each running task.
    running: BTreeMap<Task, usize>,
    /// Every run that has been planned, made or not.
    planned: BTreeSet<Task>,
    threats_planned: bool,
    /// The moves of the second pass, once the first is complete.
    doubts: Option<BTreeMap<Ply, Doubt>>,
    /// The runs of null-move searches, and the nodes that each search may take.
    threat_runs: BTreeSet<Task>,
    threat_nodes: u64,
    /// `None` until the classes are final.
    contrasts: Option<Contrasts>,
    done: u32,
}

impl Analysis {
    /// Picks up after `saved`, ignoring any run that does not fit the game.
    pub fn new(game: &Game, saved: impl IntoIterator<Item = Run>) -> Analysis {
        let timeline = Timeline::of(game);
        let mut evaluations = Evaluations::default();
        for run in saved {
            evaluations.insert(&timeline, run);
        }
        let mut analysis = Analysis {
            timeline,
            result: game.tags.result(),
            evaluations,
            left: BTreeMap::new(),
            running: BTreeMap::new(),
            planned: BTreeSet::new(),
            threats_planned: false,
            doubts: None,
            threat_runs: BTreeSet::new(),
            threat_nodes: 0,
            contrasts: None,
            done: 0,
        };
        for pass in [Pass::Preview, Pass::First] {
            let length = Task { pass, ply: Ply::START }.length();
            for ply in game.position_plies().step_by(length) {
                analysis.plan(Task { pass, ply }, length);
            }
        }
        analysis.plan_ahead();
        analysis
    }

    pub fn is_complete(&self) -> bool {
        self.left.is_empty()
    }

    /// Whether every class, score and accuracy is final. The coach may still be waiting for its own searches.
    pub fn is_graded(&self) -> bool {
        self.left.keys().all(|task| task.pass >= Pass::Playout || self.threat_runs.contains(task))
    }

    pub fn needs_tablebase(&self) -> bool {
        self.left.values().flatten().any(|&ply| tablebase::bears_on(self.timeline.position(ply)))
    }

    pub fn evaluations(&self) -> &Evaluations {
        &self.evaluations
    }

    pub fn review(&self) -> Review {
        Review::new(&self.timeline, &self.evaluations)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Until the second pass is chosen it counts in full, so that progress never moves back.
    pub fn progress(&self) -> Progress {
        let running: u32 = self.running.iter().map(|(task, searched)| self.cost(*task, *searched)).sum();
        let left: u32 = self.left.iter().map(|(task, plies)| self.cost(*task, plies.len())).sum();
        let begun = self.planned.iter().filter(|task| task.pass == Pass::Second).count();
        let likely = standard::SECOND_PASS_MOVES.min(self.timeline.plies() / 3);
        let unplanned = cost(Pass::Second, usize::from(self.doubts.is_none() && begun < likely))
            + if self.threats_planned { 0 } else { threat_cost(self.timeline.plies() + 1) }
            + if self.contrasts.is_some() { 0 } else { contrast_cost(self.timeline.plies()) };
        Progress {
            done: self.done + running,
            total: self.done + left + unplanned,
            pass: self.left.keys().next().map(|task| task.pass),
        }
    }

    /// The preview goes first, then the runs that grade the move in view, then likely errors.
    pub fn take(&mut self, focus: Focus) -> Option<(Task, Job)> {
        if !self.has_deep_run_waiting() {
            self.plan_likely_doubt();
        }
        let outlook = Outlook::new(&self.timeline, &self.evaluations, focus);
        let urgency = |task: Task| match self.threat_runs.contains(&task) {
            true => outlook.urgency_of_threats(&self.left[&task]),
            false => outlook.urgency(task),
        };
        let waiting = self.left.iter().filter(|(task, _)| !self.running.contains_key(task));
        let (&task, plies) = waiting.min_by_key(|(task, _)| (urgency(**task), !task.grades(focus.ply)))?;
        self.running.insert(task, 0);
        if self.threat_runs.contains(&task) {
            let passed = |&ply: &Ply| Some((ply, evaluations::after_null_move(&self.timeline, ply)?));
            let positions: Vec<_> = plies.iter().filter_map(passed).collect();
            return Some((task, Job::of_positions(&positions, standard::THREAT_DEPTH, self.threat_nodes)));
        }
        if let Some(job) = self.contrasts.as_ref().and_then(|own| own.job(&self.timeline, task)) {
            return Some((task, job));
        }
        if task.pass == Pass::Playout {
            return Some((task, Job::playout(&self.timeline)));
        }
        let side_line = evaluations::accepted(&self.timeline, task.ply).filter(|_| task.pass == Pass::Offer);
        Some((
            task,
            Job::exact(
                side_line.as_ref().unwrap_or(&self.timeline),
                plies.iter().copied(),
                task.limits(&self.timeline, plies.len()),
            ),
        ))
    }

    pub fn note_progress(&mut self, task: Task, searched: usize) {
        self.running.entry(task).and_modify(|count| *count = searched);
    }

    /// An interrupted run starts again whole.
    pub fn abandon(&mut self, task: Task) {
        self.running.remove(&task);
    }

    /// Returns the run to save. If `found` is not the task's result, the task is left to be run again.
    pub fn finish(&mut self, task: Task, mut found: Vec<Evaluation>) -> Option<Run> {
        self.running.remove(&task);
        self.contrasts.iter().for_each(|own| found.iter_mut().for_each(|found| own.rewind(task, found)));
        let searched: Vec<Ply> = found.iter().map(|evaluation| evaluation.ply).collect();
        if self.left.get(&task) != Some(&searched) {
            return None;
        }
        if task.pass == Pass::Second {
            let nodes = found.iter().map(|evaluation| evaluation.nodes).sum();
            found = vec![Evaluation { nodes, ..found.pop()? }];
        }
        let run = Run { pass: task.pass, evaluations: found };
        self.evaluations.insert(&self.timeline, run.clone()).then_some(())?;
        self.left.remove(&task);
        self.done += self.cost(task, searched.len());
        self.plan_ahead();
        Some(run)
    }

    fn has_deep_run_waiting(&self) -> bool {
        self.left.keys().any(|task| !self.running.contains_key(task) && !self.threat_runs.contains(task))
    }

    fn cost(&self, task: Task, searches: usize) -> u32 {
        match (&self.contrasts, task.pass) {
            (Some(all), Pass::Contrast | Pass::Objection) => {
                searches as u32 * contrast_cost(self.timeline.plies()) / all.tasks().len().max(1) as u32
            }
            _ if self.threat_runs.contains(&task) => threat_cost(searches),
            _ => cost(task.pass, searches),
        }
    }

    fn plan(&mut self, task: Task, positions: usize) {
        self.plan_searches(task, task.positions(&self.timeline, positions));
    }

    fn plan_searches(&mut self, task: Task, plies: Vec<Ply>) {
        if !self.planned.insert(task) {
            return;
        }
        let mut kept = plies.iter().rev().take(task.length());
        if kept.all(|&ply| self.evaluations.get(task.pass, ply).is_some()) {
            self.done += self.cost(task, plies.len());
        } else {
            self.left.insert(task, plies);
        }
    }

    /// Plans whatever the results so far have settled.
    fn plan_ahead(&mut self) {
        let earliest = self.left.keys().next().map(|task| task.pass);
        if earliest != Some(Pass::Preview) && !mem::replace(&mut self.threats_planned, true) {
            self.plan_threats();
        }
        if earliest.is_none_or(|pass| pass > Pass::First) && self.doubts.is_none() {
            let doubts = decisive_moves(&self.timeline, &self.evaluations).unwrap_or_default();
            for (&ply, &doubt) in &doubts {
                self.plan_doubt(ply, doubt);
                if doubt == Doubt::Sacrifice && evaluations::accepted(&self.timeline, ply + 2).is_some() {
                    self.plan_searches(Task { pass: Pass::Offer, ply: ply + 2 }, vec![ply + 2]);
                }
            }
            self.doubts = Some(doubts);
        }
        let end = self.timeline.end();
        let last = self.evaluations.get(Pass::First, end).and_then(Evaluation::best);
        if last.is_some_and(|line| has_unproven_win(self.result, line.score)) {
            self.plan(Task { pass: Pass::Playout, ply: end }, 1);
        }
        // A search that was made early and not chosen in the end must leave no trace.
        if let Some(doubts) = &self.doubts {
            self.evaluations.retain(|pass, ply| pass != Pass::Second || doubts.contains_key(&ply));
        }
        if self.doubts.is_some() && self.is_graded() && self.contrasts.is_none() {
            let tasks = Vec::from_iter(
                self.contrasts.insert(Contrasts::new(&self.timeline, &self.evaluations)).tasks(),
            );
            tasks.into_iter().for_each(|task| self.plan_searches(task, vec![task.ply]));
        }
    }

    fn plan_doubt(&mut self, ply: Ply, doubt: Doubt) {
        let later = if doubt == Doubt::Refuted { standard::REFUTATION_PLIES } else { 0 };
        self.plan(Task { pass: Pass::Second, ply }, 1 + later);
    }

    /// Gives an engine that would idle until the first pass ends a search that the second will almost surely want.
    fn plan_likely_doubt(&mut self) {
        if self.doubts.is_none() {
            for (ply, doubt) in doubts_so_far(&self.timeline, &self.evaluations) {
                self.plan_doubt(ply, doubt);
                if self.has_deep_run_waiting() {
                    return;
                }
            }
        }
    }

    /// Their limit follows from the preview, so that they stay a small share of any review.
    fn plan_threats(&mut self) {
        let all = self.timeline.position_plies();
        let preview = all.clone().filter_map(|ply| self.evaluations.get(Pass::Preview, ply));
        let spent = preview.fold(0, |sum: u64, found| sum.saturating_add(found.nodes));
        let is_wanted = |ply: &Ply| evaluations::after_null_move(&self.timeline, *ply).is_some();
        let plies: Vec<Ply> = all.map(|ply| ply + 1).filter(is_wanted).collect();
        self.threat_nodes = spent.saturating_mul(standard::THREAT_PREVIEWS) / plies.len().max(1) as u64;
        if self.threat_nodes >= standard::LEAST_THREAT_NODES {
            for run in plies.chunks(standard::THREAT_RUN) {
                let task = Task { pass: Pass::Offer, ply: run[0] };
                self.threat_runs.insert(task);
                self.plan_searches(task, run.iter().rev().copied().collect());
            }
        }
    }
}

/// Whether a side that did not win stood winning by the engine's judgement alone, which a fortress can fool.
fn has_unproven_win(result: GameResult, last: Score) -> bool {
    let is_ahead = |side: &Color| last.win_chance(*side).band() == Band::Winning;
    let did_not_win = |side: Color| result == GameResult::Draw || result.winner() == Some(!side);
    matches!(last, Score::Centipawns(_)) && Color::ALL.into_iter().find(is_ahead).is_some_and(did_not_win)
}
