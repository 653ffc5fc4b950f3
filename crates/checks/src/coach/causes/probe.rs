//! Searches of single positions, kept in the user's cache.

use anyhow::Result;
use kibitz_chess::{game::start::Start, ply::Ply, score::Score, timeline::Timeline};
use kibitz_engines::engines::Engines;
use kibitz_review::engine::{job::Job, limits::Limits};
use shakmaty::{Chess, Color, EnPassantMode, Move, Position, fen::Fen};

use crate::corpus;

pub struct Probe {
    engines: Engines,
    depth: u8,
}

impl Probe {
    pub fn new(depth: u8) -> Result<Probe> {
        Ok(Probe { engines: Engines::new(Some(1))?, depth })
    }

    /// `None` if there are legal moves, and none is allowed.
    pub fn score(&mut self, position: &Chess, is_allowed: impl Fn(Move) -> bool) -> Result<Option<Score>> {
        let timeline = Timeline::play(&Start::from(position.clone()), []);
        if let Some(ending) = timeline.ending(Ply::START) {
            return Ok(Some(Score::Finished(ending)));
        }
        let allowed = Vec::from_iter(position.legal_moves().into_iter().filter(|own| is_allowed(*own)));
        let question =
            format!("{} {} {allowed:?}", Fen::from_position(position, EnPassantMode::Legal), self.depth);
        if allowed.is_empty() {
            return Ok(None);
        }
        let job = Job::new(&timeline, [Ply::START], Limits::new(self.depth, 1)).among(allowed);
        corpus::answered(&question, || {
            Ok(self.engines.search(job)?.pop().and_then(|found| Some(found.best()?.score)))
        })
    }

    /// As a chance of winning, in percent.
    pub fn value(
        &mut self,
        position: &Chess,
        side: Color,
        is_allowed: impl Fn(Move) -> bool,
    ) -> Result<Option<f64>> {
        Ok(self.score(position, is_allowed)?.map(|score| score.win_chance(side).percent()))
    }
}
