use std::collections::{BTreeMap, BTreeSet};

use super::{
    Progress,
    progress::{cost, threat_cost},
};
use crate::{
    coach::CoachLines,
    engine::{Evaluation, Job, Limits},
    evaluations::{self, Evaluations, Pass, Run},
    game::Game,
    review::{self, Doubt, Review},
    standard,
    timeline::Timeline,
};

/// Names one run of a game's review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub pass: Pass,
    /// The run's earliest position.
    pub ply: usize,
}

impl Task {
    /// The positions whose results the run keeps.
    fn length(self) -> usize {
        match self.pass {
            Pass::Preview => standard::PREVIEW_RUN,
            Pass::First => standard::FIRST_PASS_RUN,
            Pass::Second | Pass::Offer => 1,
        }
    }

    fn limits(self, searches: usize) -> Limits {
        let (depth, lines) = match self.pass {
            Pass::Preview => (standard::PREVIEW_DEPTH, standard::PREVIEW_LINES),
            Pass::First | Pass::Offer => (standard::DEPTH, 1),
            // Only a refuted move has company, and it needs no more than a new best move.
            Pass::Second if searches > 1 => (standard::DEPTH, 1),
            Pass::Second => (standard::DEPTH, standard::SECOND_PASS_LINES),
        };
        Limits { depth, lines, millis: None }
    }
}

/// One game's searches: those made, those running and those still to make.
#[derive(Clone, Debug)]
pub struct Analysis {
    timeline: Timeline,
    evaluations: Evaluations,
    /// The positions of each run left, in the order they are searched.
    left: BTreeMap<Task, Vec<usize>>,
    /// The searches finished so far in each running task.
    running: BTreeMap<Task, usize>,
    second_pass_planned: bool,
    /// The runs of null-move searches, and the nodes that each search may take.
    threat_runs: BTreeSet<Task>,
    threat_nodes: u64,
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
            evaluations,
            left: BTreeMap::new(),
            running: BTreeMap::new(),
            second_pass_planned: false,
            threat_runs: BTreeSet::new(),
            threat_nodes: 0,
            done: 0,
        };
        for pass in [Pass::Preview, Pass::First] {
            let length = Task { pass, ply: 0 }.length();
            for ply in (0..=game.plies()).step_by(length) {
                analysis.plan(Task { pass, ply }, length);
            }
        }
        analysis.plan_second_pass();
        analysis
    }

    pub fn is_complete(&self) -> bool {
        self.left.is_empty()
    }

    /// Whether every class, score and accuracy is final. The coach may still be waiting for its threats.
    pub fn is_graded(&self) -> bool {
        self.left.keys().all(|task| self.threat_runs.contains(task))
    }

    pub fn evaluations(&self) -> &Evaluations {
        &self.evaluations
    }

    pub fn review(&self) -> Review {
        Review::new(&self.timeline, &self.evaluations)
    }

    pub fn coach_lines(&self) -> CoachLines {
        CoachLines::new(&self.timeline, &self.evaluations)
    }

    /// Until the second pass is chosen it counts in full, so that progress never moves back.
    pub fn progress(&self) -> Progress {
        let running: u32 = self.running.iter().map(|(task, searched)| self.cost(*task, *searched)).sum();
        let left: u32 = self.left.iter().map(|(task, plies)| self.cost(*task, plies.len())).sum();
        let unplanned = if self.second_pass_planned {
            0
        } else {
            cost(Pass::Second, standard::SECOND_PASS_MOVES.min(self.timeline.plies() / 3))
                + threat_cost(self.timeline.plies() + 1)
        };
        Progress {
            done: self.done + running,
            total: self.done + left + unplanned,
            pass: self.left.keys().next().map(|task| task.pass),
        }
    }

    /// The preview goes first, then the runs that grade the move before position `focus`, then game order.
    pub fn take(&mut self, focus: usize) -> Option<(Task, Job)> {
        let (&task, plies) =
            self.left.iter().filter(|(task, _)| !self.running.contains_key(task)).min_by_key(
                |(task, _)| {
                    let in_view = task.ply <= focus && focus.saturating_sub(2) < task.ply + task.length();
                    (task.pass, !in_view, task.ply)
                },
            )?;
        self.running.insert(task, 0);
        if self.threat_runs.contains(&task) {
            let passed = |&ply: &usize| Some((ply, evaluations::after_null_move(&self.timeline, ply)?));
            let positions: Vec<_> = plies.iter().filter_map(passed).collect();
            return Some((task, Job::of_positions(&positions, standard::THREAT_DEPTH, self.threat_nodes)));
        }
        let side_line = evaluations::accepted(&self.timeline, task.ply).filter(|_| task.pass == Pass::Offer);
        Some((
            task,
            Job::new(
                side_line.as_ref().unwrap_or(&self.timeline),
                plies.iter().copied(),
                task.limits(plies.len()),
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
        let searched: Vec<usize> = found.iter().map(|evaluation| evaluation.ply).collect();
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
        self.plan_second_pass();
        Some(run)
    }

    fn cost(&self, task: Task, searches: usize) -> u32 {
        if self.threat_runs.contains(&task) { threat_cost(searches) } else { cost(task.pass, searches) }
    }

    /// Backwards, so that what the engine learnt about later positions informs earlier ones.
    fn plan(&mut self, task: Task, length: usize) {
        let end = (task.ply + length).min(self.timeline.plies() + 1);
        let plies: Vec<usize> =
            (task.ply..end).rev().filter(|&ply| self.timeline.ending(ply).is_none()).collect();
        self.plan_searches(task, plies);
    }

    fn plan_searches(&mut self, task: Task, plies: Vec<usize>) {
        let mut kept = plies.iter().rev().take(task.length());
        if kept.all(|&ply| self.evaluations.get(task.pass, ply).is_some()) {
            self.done += self.cost(task, plies.len());
        } else {
            self.left.insert(task, plies);
        }
    }

    fn plan_second_pass(&mut self) {
        if self.left.is_empty() && !self.second_pass_planned {
            self.second_pass_planned = true;
            for (ply, doubt) in review::decisive_moves(&self.timeline, &self.evaluations).unwrap_or_default()
            {
                let later = if doubt == Doubt::Refuted { standard::REFUTATION_PLIES } else { 0 };
                self.plan(Task { pass: Pass::Second, ply }, 1 + later);
                if doubt == Doubt::Sacrifice && evaluations::accepted(&self.timeline, ply + 2).is_some() {
                    self.plan_searches(Task { pass: Pass::Offer, ply: ply + 2 }, vec![ply + 2]);
                }
            }
            self.plan_threats();
        }
    }

    /// Their limit follows from the first pass, so that they stay a small share of any review.
    fn plan_threats(&mut self) {
        let all = 0..=self.timeline.plies();
        let first_pass = all.clone().filter_map(|ply| self.evaluations.get(Pass::First, ply));
        let spent = first_pass.fold(0, |sum: u64, found| sum.saturating_add(found.nodes));
        let is_wanted = |ply: &usize| evaluations::after_null_move(&self.timeline, *ply).is_some();
        let plies: Vec<usize> = all.map(|ply| ply + 1).filter(is_wanted).collect();
        self.threat_nodes = spent / 100 * standard::THREAT_PERCENT / plies.len().max(1) as u64;
        if self.threat_nodes >= standard::LEAST_THREAT_NODES {
            for run in plies.chunks(standard::THREAT_RUN) {
                let task = Task { pass: Pass::Offer, ply: run[0] };
                self.threat_runs.insert(task);
                self.plan_searches(task, run.iter().rev().copied().collect());
            }
        }
    }
}
