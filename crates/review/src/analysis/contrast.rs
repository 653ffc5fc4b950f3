//! The searches that let the coach hold an error against the good moves. They are planned once every class is final.

use std::collections::BTreeMap;

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    tactics::{self, exchange::capture_gain},
    timeline::Timeline,
};
use shakmaty::{Chess, Move, Position, Role, uci::UciMove};

use super::task::Task;
use crate::{
    engine::{evaluation::Evaluation, job::Job, limits::Limits},
    evaluations::{Evaluations, Pass},
    grading::Review,
    standard,
};

#[derive(Clone, Debug)]
pub(super) struct Contrasts {
    /// Each with the moves that lead from its ply to the position that it searches.
    tasks: BTreeMap<Task, Vec<Move>>,
    nodes: u64,
}

impl Contrasts {
    pub fn new(timeline: &Timeline, evaluations: &Evaluations) -> Contrasts {
        let (review, mut tasks) = (Review::new(timeline, evaluations), BTreeMap::new());
        for ply in timeline.move_plies() {
            let Some(error) = review.verdict(ply).filter(|verdict| verdict.class.is_error()) else {
                continue;
            };
            let around = [ply, ply + 1].into_iter().filter(|&ply| timeline.ending(ply).is_none());
            tasks.extend(around.map(|ply| (Task { pass: Pass::Contrast, ply }, Vec::new())));
            let objection = error.best.first_move(timeline.position(ply)).and_then(|best| {
                let moves = vec![best, tempting_capture(timeline.position(ply), best)?];
                side_line(timeline, ply, &moves).ending(ply + 2).is_none().then_some(moves)
            });
            tasks.extend(objection.map(|moves| (Task { pass: Pass::Objection, ply }, moves)));
        }
        let first_pass = timeline.position_plies().filter_map(|ply| evaluations.get(Pass::First, ply));
        let spent = first_pass.fold(0, |sum: u64, found| sum.saturating_add(found.nodes));
        let nodes = (spent / 100 * standard::CONTRAST_PERCENT / tasks.len().max(1) as u64)
            .min(standard::MOST_CONTRAST_NODES);
        tasks.retain(|_, _| nodes >= standard::LEAST_CONTRAST_NODES);
        Contrasts { tasks, nodes }
    }

    pub fn tasks(&self) -> impl ExactSizeIterator<Item = Task> {
        self.tasks.keys().copied()
    }

    /// `None` for a task of another pass.
    pub fn job(&self, timeline: &Timeline, task: Task) -> Option<Job> {
        let moves = self.tasks.get(&task)?;
        let lines = if moves.is_empty() { standard::CONTRAST_LINES } else { 1 };
        let limits = Limits::shared(standard::CONTRAST_DEPTH, lines, self.nodes);
        Some(Job::exact(&side_line(timeline, task.ply, moves), [task.ply + moves.len()], limits))
    }

    /// Makes the lines of a job's result start at its task's ply.
    pub fn rewind(&self, task: Task, found: &mut Evaluation) {
        let Some(moves) = self.tasks.get(&task).filter(|moves| found.ply == task.ply + moves.len()) else {
            return;
        };
        found.ply = task.ply;
        found.lines.iter_mut().for_each(|line| *line = line.preceded_by(moves));
    }
}

/// The capture of the piece that has just moved, if that seems to win material.
fn tempting_capture(position: &Chess, played: Move) -> Option<Move> {
    let after = tactics::after(position, played);
    let gain = |capture: &Move| capture_gain(&after, *capture) - tactics::haul(played);
    let captures = after
        .capture_moves()
        .into_iter()
        .filter(|capture| capture.to() == played.to() && gain(capture) > 0 && played.role() != Role::Pawn);
    captures.min_by_key(|capture| (-gain(capture), capture.role(), capture.from()))
}

fn side_line(game: &Timeline, ply: Ply, moves: &[Move]) -> Timeline {
    let all = game.moves().iter().take(ply.index()).chain(moves).copied().map(UciMove::from_chess960);
    Timeline::play(&Start::from(game.position(Ply::START).clone()), all)
}
