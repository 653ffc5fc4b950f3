use std::collections::BTreeMap;

use super::{Progress, progress::cost};
use crate::{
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

    pub fn evaluations(&self) -> &Evaluations {
        &self.evaluations
    }

    pub fn review(&self) -> Review {
        Review::new(&self.timeline, &self.evaluations)
    }

    /// Until the second pass is chosen it counts in full, so that progress never moves back.
    pub fn progress(&self) -> Progress {
        let running: u32 = self.running.iter().map(|(task, searched)| cost(task.pass, *searched)).sum();
        let left: u32 = self.left.iter().map(|(task, plies)| cost(task.pass, plies.len())).sum();
        let unplanned = if self.second_pass_planned {
            0
        } else {
            standard::SECOND_PASS_MOVES.min(self.timeline.plies() / 3)
        };
        Progress {
            done: self.done + running,
            total: self.done + left + cost(Pass::Second, unplanned),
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
        self.done += cost(task.pass, searched.len());
        self.plan_second_pass();
        Some(run)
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
            self.done += cost(task.pass, plies.len());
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
        }
    }
}
