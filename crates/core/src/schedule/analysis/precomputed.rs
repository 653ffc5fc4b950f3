//! The first run of the commonest openings, searched ahead of time.
//!
//! A run starts from a cleared engine, so a game's first depends only on its first moves.
//! The table has a line for each: the standard's version and those moves, a tab, and the searches as JSON.

use shakmaty::{Chess, uci::UciMove};

use super::Task;
use crate::{
    engine::{Evaluation, Job},
    evaluations::Pass,
    game::Start,
    standard,
    timeline::Timeline,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OpeningKey(String);

pub(super) const TASK: Task = Task { pass: Pass::First, ply: 0 };

impl OpeningKey {
    pub const PLIES: usize = standard::FIRST_PASS_RUN - 1;

    /// `None` for a game that is shorter, or starts from another position.
    pub fn of(timeline: &Timeline) -> Option<OpeningKey> {
        let start = timeline.position(0);
        (Start::from(start.clone()).fen() == Start::from(Chess::default()).fen()).then_some(())?;
        let moves = timeline.moves().get(..OpeningKey::PLIES)?.iter();
        let moves: String = moves.map(|played| format!(" {}", UciMove::from_chess960(*played))).collect();
        Some(OpeningKey(format!("{}{moves}", standard::VERSION)))
    }

    /// Of each line of `table`.
    pub fn all_in(table: &str) -> impl Iterator<Item = OpeningKey> {
        table.lines().filter_map(|line| Some(OpeningKey(line.split_once('\t')?.0.to_owned())))
    }

    /// The run, as the plan of a review would make it.
    pub fn job(&self) -> Job {
        let timeline =
            Timeline::play(&Start::default(), self.0.split(' ').skip(1).map_while(|uci| uci.parse().ok()));
        let plies = TASK.positions(&timeline, TASK.length());
        Job::new(&timeline, plies.iter().copied(), TASK.limits(plies.len()))
    }

    pub fn line(&self, found: &[Evaluation]) -> serde_json::Result<String> {
        Ok(format!("{}\t{}\n", self.0, serde_json::to_string(found)?))
    }

    pub fn look_up(&self, table: &str) -> Option<Vec<Evaluation>> {
        let found = table.lines().find_map(|line| line.strip_prefix(&self.0)?.strip_prefix('\t'))?;
        serde_json::from_str(found).ok()
    }
}
