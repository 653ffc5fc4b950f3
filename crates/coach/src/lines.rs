use std::collections::BTreeMap;

use kibitz_chess::{ply::Ply, score::Score, tactics::sacrifice::sacrifice, timeline::Timeline};
use kibitz_review::{
    analysis::plan::Analysis,
    engine::evaluation::EngineLine,
    evaluations::{Evaluations, Pass},
};
use serde::{Deserialize, Serialize};

/// The results of the searches that only the coach reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoachLines {
    threats: BTreeMap<Ply, EngineLine>,
    acceptances: BTreeMap<Ply, EngineLine>,
    playout: Option<Score>,
    contrasts: BTreeMap<Ply, Vec<EngineLine>>,
    objections: BTreeMap<Ply, EngineLine>,
}

impl CoachLines {
    pub fn of(analysis: &Analysis) -> CoachLines {
        CoachLines::new(analysis.timeline(), analysis.evaluations())
    }

    pub fn new(timeline: &Timeline, evaluations: &Evaluations) -> CoachLines {
        let playout =
            evaluations.get(Pass::Playout, timeline.end()).and_then(|found| Some(found.best()?.score));
        let mut lines = CoachLines { playout, ..CoachLines::default() };
        for ply in timeline.position_plies() {
            lines
                .contrasts
                .extend(evaluations.get(Pass::Contrast, ply).map(|found| (ply, found.lines.clone())));
            lines.objections.extend(
                evaluations.get(Pass::Objection, ply).and_then(|found| Some((ply, found.best()?.clone()))),
            );
            let Some(line) = evaluations.get(Pass::Offer, ply + 1).and_then(|found| found.best()) else {
                continue;
            };
            match ply.checked_sub(1).filter(|&last| sacrifice(timeline, last).is_some()) {
                Some(offer) => lines.acceptances.insert(offer, line.clone()),
                None => lines.threats.insert(ply, line.clone()),
            };
        }
        lines
    }

    /// What the other side would play if the side to move in position `ply` passed.
    pub fn threat(&self, ply: Ply) -> Option<&EngineLine> {
        self.threats.get(&ply)
    }

    /// The score in which play from the game's last position ends, if it was played on.
    pub(super) fn playout(&self) -> Option<Score> {
        self.playout
    }

    /// The best few lines from position `ply`. There are some only before and after an error.
    pub fn contrast(&self, ply: Ply) -> &[EngineLine] {
        self.contrasts.get(&ply).map_or(&[], Vec::as_slice)
    }

    /// The best move in position `ply`, the capture of the piece that it offers, and what follows.
    pub fn objection(&self, ply: Ply) -> Option<&EngineLine> {
        self.objections.get(&ply)
    }

    /// Whether both have the same searches for the comment on move `ply`, which is not the last.
    pub fn agree_on(&self, other: &CoachLines, ply: Ply) -> bool {
        let is_same =
            |ply: Ply| self.threat(ply) == other.threat(ply) && self.contrast(ply) == other.contrast(ply);
        ply.until(ply + 3).all(is_same)
            && self.acceptance(ply) == other.acceptance(ply)
            && self.objection(ply) == other.objection(ply)
    }

    /// What follows once the piece that move `ply` offers has been taken.
    pub fn acceptance(&self, ply: Ply) -> Option<&EngineLine> {
        self.acceptances.get(&ply)
    }
}
