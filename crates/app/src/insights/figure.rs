use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

use super::{
    digest::{Mistake, OwnGame},
    measure::Measure,
};

pub(crate) const SAMPLES_A_FIGURE: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// A key for the catalogue, or an opening's name.
    pub name: String,
    pub value: f64,
    pub count: usize,
    /// The latest few.
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub game: GameId,
    pub ply: Ply,
    /// The player's side.
    pub as_white: bool,
    pub opponent: Option<String>,
    pub date: Option<String>,
    /// The move, for an error.
    pub played: Option<String>,
    pub accuracy: Option<f64>,
}

impl OwnGame<'_> {
    pub(crate) fn sample(self, ply: Ply, accuracy: Option<f64>) -> Sample {
        let heading = &self.summary.heading;
        Sample {
            game: self.summary.id.clone(),
            ply,
            as_white: self.side.is_white(),
            opponent: heading.player(!self.side).name.clone(),
            date: heading.date.clone(),
            played: None,
            accuracy,
        }
    }

    pub fn mistake_sample(self, mistake: &Mistake) -> Sample {
        Sample { played: Some(mistake.label.clone()), ..self.sample(mistake.ply + 1, None) }
    }
}

impl Measure {
    /// The positions of `game` behind this measure. For a share of games, only games that count against the
    /// player give one.
    fn samples(&self, game: OwnGame) -> Vec<Sample> {
        let own = game.own();
        let is_failure = || self.tally(game).is_some_and(|(success, _)| success == 0.0);
        let place = match self {
            Measure::Accuracy(None) => own.accuracy.map(|accuracy| (Ply::START, Some(accuracy))),
            Measure::Accuracy(Some(phase)) => own.phases[*phase as usize].map(|(own, ply)| (ply, Some(own))),
            Measure::Converted => own.winning_at.filter(|_| is_failure()).map(|ply| (ply, None)),
            Measure::Saved => own.losing_at.filter(|_| is_failure()).map(|ply| (ply, None)),
            Measure::ShortOfTime => (own.timed_moves[3] > 0).then_some((Ply::START, None)),
            _ => None,
        };
        let mistakes = own.errors.iter().filter(|mistake| self.counts(game, mistake));
        let whole = place.map(|(ply, accuracy)| game.sample(ply, accuracy));
        whole.into_iter().chain(mistakes.map(|mistake| game.mistake_sample(mistake))).collect()
    }

    /// This measure over `games`, with samples from the newest game first. `count` is the number of mistakes
    /// for a cost, and otherwise the ratio's denominator.
    pub(crate) fn figure(&self, name: &str, games: &[OwnGame]) -> Option<Figure> {
        let estimate = self.estimate(games)?;
        let mistakes = |game: &OwnGame| game.mistakes().iter().filter(|own| self.counts(*game, own)).count();
        Some(Figure {
            name: name.to_owned(),
            value: estimate.value,
            count: match self {
                Measure::Cost(_) => games.iter().map(mistakes).sum(),
                _ => estimate.units as usize,
            },
            samples: games.iter().flat_map(|game| self.samples(*game)).take(SAMPLES_A_FIGURE).collect(),
        })
    }
}
