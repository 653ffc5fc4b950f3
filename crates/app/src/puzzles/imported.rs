//! A puzzle that came from Lichess's file.

use kibitz_chess::{game::start::Start, score::Score, timeline::Timeline};
use kibitz_review::engine::{evaluation::EngineLine, job::Job, limits::Limits};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::problem::{AT, Problem};
use crate::{practice::kind::Kind, runtime::engines::Engines};

const MOST_PLIES: usize = 16;
/// Of the search that scores a solution.
const DEPTH: u8 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// The key of the position to solve.
    pub(super) position: u64,
    pub(super) start: Start,
    /// The opponent's, and then the solution.
    pub(super) moves: Vec<UciMove>,
    pub(super) rating: u16,
    pub(super) topics: Vec<String>,
}

impl Imported {
    /// `None` unless every move is legal, and the solver has the last.
    pub(super) fn timeline(&self) -> Option<Timeline> {
        let plies =
            Some(self.moves.len()).filter(|plies| (2..=MOST_PLIES).contains(plies) && plies % 2 == 0)?;
        Some(Timeline::play(&self.start, self.moves.iter().copied())).filter(|line| line.plies() == plies)
    }

    /// The file has no scores, so the engine plays on from the solution's end.
    pub(super) async fn problem(&self, engines: &Engines) -> Option<Problem> {
        let timeline = self.timeline()?;
        let (end, solution) = (timeline.end(), &timeline.moves()[AT.index()..]);
        let rest = match timeline.ending(end) {
            Some(ending) => EngineLine { score: Score::Finished(ending), moves: Vec::new() },
            None => engines
                .search(Job::exact(&timeline, [end], Limits::new(DEPTH, 1)))
                .await
                .pop()?
                .best()?
                .clone(),
        };
        let (winner, mut best) = (timeline.turn(AT), rest.preceded_by(solution));
        let mate = best.score.mate_for(winner);
        if let Some(later) = mate {
            best.score = Score::Mate { winner, moves: later + solution.len().div_ceil(2) as u16 };
        }
        let kind = if mate == Some(0) { Kind::Mate } else { Kind::Win };
        Some(Problem {
            kind,
            start: self.start.clone(),
            last: *self.moves.first()?,
            best,
            other: None,
            plies: solution.len(),
            tempts: false,
        })
    }
}
