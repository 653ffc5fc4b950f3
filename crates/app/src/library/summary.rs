//! What a list shows of a game, so that listing needs neither its moves nor its analysis.

use kibitz_chess::{heading::Heading, openings::Opening};
use kibitz_review::{
    grading::report::Report,
    id::{self, AnalysisKey, GameId},
};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub analysis: AnalysisKey,
    /// In milliseconds since 1970.
    pub added: u64,
    pub heading: Heading,
    pub opening: Option<Opening>,
    pub plies: usize,
    /// Present once the review is complete.
    pub accuracy: Option<Accuracy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    pub white: Option<f64>,
    pub black: Option<f64>,
}

impl Accuracy {
    pub fn of(report: &Report) -> Accuracy {
        Accuracy { white: report.side(Color::White).accuracy, black: report.side(Color::Black).accuracy }
    }
}

impl Summary {
    /// What format 2 knew a deleted game by. A rematch on the same day with the same moves has the same.
    pub fn fingerprint(&self) -> String {
        let Heading { white, black, date, .. } = &self.heading;
        let known = [&white.name, &black.name, date].map(|part| part.as_deref().unwrap_or_default());
        id::digest(&format!("{} {}", self.analysis.moves(), known.join("\n").to_lowercase()))
    }

    /// The opening's name up to its variation, since few players repeat one of those often.
    pub fn opening_family(&self) -> Option<&str> {
        self.opening.as_ref()?.name.split([':', ',']).next()
    }
}
