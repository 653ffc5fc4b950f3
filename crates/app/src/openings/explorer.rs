//! The moves of one position: the book's beside the player's own, and past the book's edge the human-move model's.

use kibitz_chess::{
    book::{BookMove, Entry, Level},
    game::start::Start,
    score::Score,
    timeline::{Timeline, position_key},
};
use kibitz_human::situation::{Conditions, Situation};
use serde::{Deserialize, Serialize};
use shakmaty::{Position, uci::UciMove};

use super::{Openings, own_games::Branch};
use crate::{library::filter::Filter, profiles::profile::ProfileId};

const MOST_ROWS: usize = 8;
/// Fewer players of one level than this give way to all levels.
const LEAST_PLAYERS: f64 = 5.0;
/// A score of fewer players than this is chance.
pub(crate) const LEAST_FOR_SCORE: f64 = 10.0;
const MOST_ESTIMATES: usize = 5;
const LEAST_ESTIMATE: f32 = 0.02;

/// Whose moves are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crowd {
    /// Those of the profile's level.
    #[default]
    Peers,
    Of(Level),
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    /// Both in percent. The score is the mover's.
    pub share: f64,
    pub score: Option<f64>,
    pub evaluation: Score,
    pub is_dubious: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub played: UciMove,
    pub book: Option<Counted>,
    pub own: Option<Branch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exploration {
    pub position: Start,
    pub own_level: Level,
    /// The level that was counted, or else all, and its number of players. `None` past the book's edge.
    pub sample: Option<(Option<Level>, usize)>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub played: UciMove,
    /// In percent.
    pub share: f64,
}

fn rows(entry: &Entry, level: Option<Level>, position: &Start) -> Vec<Row> {
    let mut moves = Vec::from_iter(&entry.moves);
    moves.sort_by(|one, other| entry.share(other, level).total_cmp(&entry.share(one, level)));
    let counted = |own: &BookMove| Counted {
        share: 100.0 * entry.share(own, level),
        score: own.score(level, LEAST_FOR_SCORE),
        evaluation: own.evaluation,
        is_dubious: entry.is_dubious(own, position.position().turn()),
    };
    moves.into_iter().map(|own| Row { played: own.played(), book: Some(counted(own)), own: None }).collect()
}

impl Openings {
    pub(super) async fn explore(
        &self,
        profile: &ProfileId,
        rating: Option<u16>,
        filter: &Filter,
        crowd: Crowd,
        position: Start,
    ) -> Exploration {
        let own_level = self.level(profile, rating).await;
        let entry = self.book.get().await.at(position_key(position.position()));
        let wanted = match crowd {
            Crowd::Peers => Some(own_level),
            Crowd::Of(level) => Some(level),
            Crowd::All => None,
        };
        let level =
            wanted.filter(|_| entry.as_ref().is_some_and(|entry| entry.players(wanted) >= LEAST_PLAYERS));
        let mut rows = entry.as_ref().map(|entry| rows(entry, level, &position)).unwrap_or_default();
        for branch in self.branches(profile, filter, position.position()).await {
            match rows.iter_mut().find(|row| row.played == branch.played) {
                Some(row) => row.own = Some(branch),
                None => rows.push(Row { played: branch.played, book: None, own: Some(branch) }),
            }
        }
        let is_shown = |(index, row): &(usize, Row)| {
            row.own.is_some() || *index < MOST_ROWS && row.book.as_ref().is_some_and(|own| own.share > 0.0)
        };
        let rows = rows.into_iter().enumerate().filter(is_shown).map(|(_, row)| row).collect();
        Exploration {
            position,
            own_level,
            sample: entry.map(|entry| (level, entry.players(level).round() as usize)),
            rows,
        }
    }

    pub(super) async fn estimate(
        &self,
        start: &Start,
        moves: Vec<UciMove>,
        level: Level,
    ) -> Option<Vec<Estimate>> {
        let conditions = Conditions { ratings: [level.rating(); 2], control: None, clocks: None };
        let Ok(situation) = Situation::at_end(&Timeline::play(start, moves), conditions) else {
            return Some(Vec::new());
        };
        let policy = self.human.model().await?.policy(situation);
        let likely = policy.moves().iter().filter(|(_, share)| *share >= LEAST_ESTIMATE).take(MOST_ESTIMATES);
        Some(
            likely
                .map(|(played, share)| Estimate {
                    played: UciMove::from_chess960(*played),
                    share: 100.0 * f64::from(*share),
                })
                .collect(),
        )
    }
}
