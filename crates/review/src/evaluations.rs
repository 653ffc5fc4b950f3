//! The engine's results for one game, which are all that a stored review keeps.

use std::collections::BTreeMap;

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    tactics::{self, exchange, sacrifice::sacrifice},
    timeline::Timeline,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position, uci::UciMove};

use crate::{engine::evaluation::Evaluation, standard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Preview,
    First,
    Second,
    /// The position after a reply that need not be the game's: a sacrifice taken, or else a null move.
    /// It feeds only the coach.
    Offer,
    /// The last position played on, to see whether its lead is a win. It too feeds only the coach.
    Playout,
    /// Several lines from the positions before and after an error, for the coach.
    Contrast,
    /// The best move in place of an error, and the capture of the piece that it offers. Its line starts with those two.
    Objection,
}

/// What one engine found from a cleared state: the unit of parallel work, of saving and of retry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub pass: Pass,
    pub evaluations: Vec<Evaluation>,
}

impl Run {
    /// What a game that shares only the first `plies` moves would find in just the same way.
    pub fn shared(mut self, plies: usize) -> Run {
        let whole = |length: usize| (plies + 1) / length * length;
        let end = match self.pass {
            Pass::Preview => whole(standard::PREVIEW_RUN),
            Pass::First => whole(standard::FIRST_PASS_RUN),
            // Its kind follows from the first pass, and it may search ahead.
            Pass::Second => whole(standard::FIRST_PASS_RUN).saturating_sub(standard::REFUTATION_PLIES + 1),
            // The coach's limits in nodes follow from the whole game, and a playout from its end.
            Pass::Offer | Pass::Playout | Pass::Contrast | Pass::Objection => 0,
        };
        self.evaluations.retain(|found| found.ply < Ply(end));
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evaluations(BTreeMap<(Pass, Ply), Evaluation>);

impl Evaluations {
    /// Takes a run whole or, if any of it does not fit the game, not at all.
    pub fn insert(&mut self, timeline: &Timeline, run: Run) -> bool {
        let fits = |found: &Evaluation| {
            searched(timeline, run.pass, found.ply).is_some_and(|position| found.fits(&position))
        };
        let sound = run.evaluations.iter().all(fits);
        if sound {
            self.0.extend(run.evaluations.into_iter().map(|found| ((run.pass, found.ply), found)));
        }
        sound
    }

    pub fn get(&self, pass: Pass, ply: Ply) -> Option<&Evaluation> {
        self.0.get(&(pass, ply))
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(Pass, Ply) -> bool) {
        self.0.retain(|&(pass, ply), _| is_kept(pass, ply));
    }

    /// Everything, as one run for each pass.
    pub fn by_pass(&self) -> [Run; 7] {
        [
            Pass::Preview,
            Pass::First,
            Pass::Second,
            Pass::Offer,
            Pass::Playout,
            Pass::Contrast,
            Pass::Objection,
        ]
        .map(|pass| {
            let own = self.0.iter().filter(|((own, _), _)| *own == pass);
            Run { pass, evaluations: own.map(|(_, found)| found.clone()).collect() }
        })
    }

    pub fn nodes(&self) -> u64 {
        self.0.values().fold(0, |sum, found| sum.saturating_add(found.nodes))
    }
}

/// The position that `pass` searches under the number `ply`.
pub fn searched(timeline: &Timeline, pass: Pass, ply: Ply) -> Option<Chess> {
    match pass {
        Pass::Offer => (accepted(timeline, ply).map(|line| line.position(ply).clone()))
            .or_else(|| after_null_move(timeline, ply)),
        _ => timeline.positions().get(ply.index()).cloned(),
    }
}

/// The play that reaches position `ply` by the game's sacrifice two plies before, and its capture.
pub fn accepted(timeline: &Timeline, ply: Ply) -> Option<Timeline> {
    let offer = ply.checked_sub(2)?;
    let capture = sacrifice(timeline, offer)?.capture;
    let moves = timeline
        .moves()
        .iter()
        .take((offer + 1).index())
        .chain([&capture])
        .copied()
        .map(UciMove::from_chess960);
    Some(Timeline::play(&Start::from(timeline.position(Ply::START).clone()), moves))
        .filter(|line| line.ending(ply).is_none())
}

/// The position that a null move in place of move `ply - 1` would reach, if its threats are worth a search.
pub fn after_null_move(timeline: &Timeline, ply: Ply) -> Option<Chess> {
    let skipped = ply.checked_sub(1).filter(|&skipped| skipped <= timeline.end())?;
    let position = timeline.position(skipped);
    // Whatever a piece that is about to be taken might do next is no threat.
    let is_en_prise = skipped.checked_sub(1).is_some_and(|last| {
        let played = timeline.moves()[last];
        (played.is_capture() && exchange::gain_on(position, played.to()) > 0)
            || sacrifice(timeline, last).is_some()
    });
    tactics::with_turn_passed(position)
        .filter(|passed| !is_en_prise && timeline.ending(skipped).is_none() && !passed.is_game_over())
}
