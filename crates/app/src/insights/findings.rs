//! A player's figures beside their peers'. Each carries its count and the positions behind it.

use std::{cmp::Reverse, collections::BTreeMap};

use kibitz_chess::ply::Ply;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    digest::OwnGame,
    figure::{Figure, Sample},
    measure::{Estimate, Measure},
    peers::{self, PeerGroup, Peers},
};

const GAMES_OVER_TIME: usize = 60;
const OPENINGS: usize = 8;
/// A difference is significant from this many standard errors, given at least `LEAST_GAMES` games.
pub(super) const CLEAR_LEAD: f64 = 2.0;
pub(super) const LEAST_GAMES: usize = 10;

/// One player's games, newest first, and whom to compare them with.
pub struct Comparison<'a> {
    pub(super) games: Vec<OwnGame<'a>>,
    pub(super) peers: &'a Peers,
    /// For the games that give none.
    pub(super) usual_rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    pub measure: Measure,
    pub figure: Figure,
    pub peers: Option<f64>,
    /// `None` unless the sample shows a difference.
    pub is_better: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub games: usize,
    /// Those of most of the games.
    pub peers: Option<PeerGroup>,
    /// The latest games, oldest first, each with its accuracy.
    pub over_time: Vec<Sample>,
    pub measures: Vec<Compared>,
    pub by_colour: Vec<Compared>,
    /// The families that are played most.
    pub by_opening: Vec<Compared>,
}

impl<'a> Comparison<'a> {
    /// `rating` is on Lichess's scale, and is used only if no game gives one.
    pub fn new(mut games: Vec<OwnGame<'a>>, peers: &'a Peers, rating: Option<u16>) -> Comparison<'a> {
        games.sort_by_key(|game| Reverse((game.time(), game.summary.added)));
        let mut ratings: Vec<u16> = games.iter().filter_map(|game| peers::rating(*game)).collect();
        ratings.sort_unstable();
        Comparison { usual_rating: ratings.get(ratings.len() / 2).copied().or(rating), games, peers }
    }

    fn column(&self, game: OwnGame) -> Option<usize> {
        peers::column(game, peers::rating(game).or(self.usual_rating)?)
    }

    /// The player's figure in `games`, and what the peers of each of those would have made of them.
    pub(super) fn estimates(
        &self,
        measure: &Measure,
        games: &[OwnGame],
    ) -> Option<(Estimate, Option<Estimate>)> {
        let (mut tallies, mut weights) = (Vec::new(), BTreeMap::<usize, f64>::new());
        for (game, tally) in games.iter().filter_map(|game| Some((*game, measure.tally(*game)?))) {
            tallies.push(tally);
            self.column(game).into_iter().for_each(|column| *weights.entry(column).or_default() += tally.1);
        }
        Some((Estimate::of(&tallies)?, self.peers.expected(measure, weights.into_iter())))
    }

    pub(super) fn compare(&self, measure: Measure, name: &str, games: &[OwnGame]) -> Option<Compared> {
        let ((own, peers), figure) = (self.estimates(&measure, games)?, measure.figure(name, games)?);
        // A share of 0% or 100% has a standard error of zero, so its significance cannot be judged.
        let lead =
            peers.filter(|_| own.games >= LEAST_GAMES && own.error > 0.0).map(|peers| own.lead_over(peers));
        let is_higher = lead.filter(|lead| lead.abs() >= CLEAR_LEAD).map(|lead| lead > 0.0);
        let is_better = is_higher.map(|is_higher| is_higher == measure.is_better_higher());
        Some(Compared { measure, figure, peers: peers.map(|peers| peers.value), is_better })
    }

    pub(super) fn peer_group(&self) -> Option<PeerGroup> {
        let mut columns = BTreeMap::<usize, Vec<OwnGame>>::new();
        for (column, game) in self.games.iter().filter_map(|game| Some((self.column(*game)?, *game))) {
            columns.entry(column).or_default().push(game);
        }
        let (column, games) = columns.into_iter().max_by_key(|(_, games)| games.len())?;
        let mut given = Vec::from_iter(games.into_iter().filter_map(peers::given_rating));
        given.sort_unstable();
        let commonest = given.chunk_by(|one, other| one.0 == other.0).max_by_key(|on_scale| on_scale.len());
        self.peers.group(column, commonest.map(|on_scale| on_scale[on_scale.len() / 2]))
    }

    pub fn findings(&self) -> Findings {
        let accuracy = |name: &str, games: &[OwnGame]| self.compare(Measure::Accuracy(None), name, games);
        let as_colour = |side: Color| {
            accuracy(
                &side.to_string(),
                &Vec::from_iter(self.games.iter().copied().filter(|game| game.side == side)),
            )
        };
        let mut families = BTreeMap::<&str, Vec<OwnGame>>::new();
        for (family, game) in
            self.games.iter().filter_map(|game| Some((game.summary.opening_family()?, *game)))
        {
            families.entry(family).or_default().push(game);
        }
        let mut families = Vec::from_iter(families);
        families.sort_by_key(|(_, games)| Reverse(games.len()));
        let latest = self.games.iter().take(GAMES_OVER_TIME).rev();
        let measure = |measure: Measure| self.compare(measure.clone(), &measure.to_string(), &self.games);
        Findings {
            games: self.games.len(),
            peers: self.peer_group(),
            over_time: latest
                .filter_map(|game| Some(game.sample(Ply::START, Some(game.own().accuracy?))))
                .collect(),
            measures: Measure::all(&self.games).into_iter().filter_map(measure).collect(),
            by_colour: Color::ALL.into_iter().filter_map(as_colour).collect(),
            by_opening: families
                .iter()
                .take(OPENINGS)
                .filter_map(|(name, games)| accuracy(name, games))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::insights::digest::made_up;
    use crate::sites::{rating::Scale, site::Speed};

    #[test]
    fn a_rating_finds_the_peers_of_its_strength_on_any_scale() {
        let group = |tags: &str| {
            let games = [made_up::game(1, &format!(r#"{tags} [TimeControl "300+0"] 1. e4 e5"#), &[])];
            let group =
                Comparison::new(made_up::as_white(&games), Peers::shipped(), None).peer_group().unwrap();
            (group.speed, group.rating, group.own)
        };
        assert_eq!(group(r#"[Site "lichess.org"]"#), (Speed::Blitz, 1500, Some((Scale::Lichess, 1500))));
        assert_eq!(group(r#"[Site "Chess.com"]"#), (Speed::Blitz, 1700, Some((Scale::ChessCom, 1500))));
        assert_eq!(group(r#"[Site "Lisbon"]"#), (Speed::Blitz, 1300, Some((Scale::Fide, 1500))));
    }
}
