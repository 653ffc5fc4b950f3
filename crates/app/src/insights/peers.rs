//! How Lichess players of each rating and speed do. `docs/insights.md` gives the method and the sample.
//!
//! The table has a row for each measure and a column for each group of players. A cell is `value±error`, or empty.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    digest::OwnGame,
    fit::{Fit, Observation},
    measure::{Estimate, Measure},
    topic::Topic,
};
use crate::sites::{rating::Scale, site::Speed};

const LOWEST_CENTRE: u16 = 900;
const STEP: u16 = 200;
const CENTRES: usize = 9;
/// A rating further than this from every centre has no peers.
const REACH: u16 = 300;
const SPEEDS: [Speed; 3] = [Speed::Bullet, Speed::Blitz, Speed::Rapid];
/// Fewer games than this give no figure.
const LEAST_GAMES: usize = 20;
const SIZES: &str = "players";

pub struct Peers(BTreeMap<String, Vec<Option<Estimate>>>);

/// The players whom someone is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerGroup {
    /// Rapid stands for everything slower too.
    pub speed: Speed,
    /// On Lichess's scale.
    pub rating: u16,
    /// The player's usual rating in the games that are compared with this group, on the scale of most of them.
    pub own: Option<(Scale, u16)>,
    /// Those of that speed and all ratings. Each side of a game counts as one.
    pub games: usize,
}

fn speed_index(game: OwnGame) -> usize {
    Speed::class(game.outline().speed)
}

fn centre(column: usize) -> u16 {
    LOWEST_CENTRE + STEP * (column % CENTRES) as u16
}

/// As the game gives it.
pub(super) fn given_rating(game: OwnGame) -> Option<(Scale, u16)> {
    Some((game.outline().scale, game.summary.heading.player(game.side).rating?))
}

/// On Lichess's scale.
pub(super) fn rating(game: OwnGame) -> Option<u16> {
    given_rating(game).map(|(scale, rating)| scale.convert(rating, Scale::Lichess, game.outline().speed))
}

/// `None` for a rating that no group reaches.
pub(super) fn column(game: OwnGame, rating: u16) -> Option<usize> {
    let band = band(rating);
    (rating.abs_diff(centre(band)) <= REACH).then(|| speed_index(game) * CENTRES + band)
}

/// That of the nearest players at blitz, whatever the rating.
pub(super) fn nearest_column(rating: u16) -> usize {
    Speed::class(Some(Speed::Blitz)) * CENTRES + band(rating)
}

fn band(rating: u16) -> usize {
    usize::from(rating.saturating_sub(LOWEST_CENTRE - STEP / 2) / STEP).min(CENTRES - 1)
}

impl Peers {
    pub fn shipped() -> &'static Peers {
        static SHIPPED: LazyLock<Peers> = LazyLock::new(|| Peers::read(include_str!("../../data/peers.tsv")));
        &SHIPPED
    }

    pub fn read(table: &str) -> Peers {
        let cell = |cell: &str| {
            let (value, error) = cell.split_once('±').unwrap_or((cell, "0"));
            Some(Estimate { value: value.parse().ok()?, error: error.parse().ok()?, ..Estimate::default() })
        };
        let rows = table.lines().filter_map(|row| row.split_once('\t'));
        Peers(rows.map(|(name, cells)| (name.to_owned(), cells.split('\t').map(cell).collect())).collect())
    }

    /// The table of these sides of games.
    pub fn tabulate(games: &[OwnGame]) -> String {
        let rated = Vec::from_iter(games.iter().filter_map(|game| Some((*game, f64::from(rating(*game)?)))));
        let of_speed = |speed: usize| rated.iter().filter(move |(game, _)| speed_index(*game) == speed);
        let row = |name: &str, cell: &dyn Fn(usize) -> String| {
            (0..SPEEDS.len() * CENTRES).fold(name.to_owned(), |row, column| row + "\t" + &cell(column)) + "\n"
        };
        let figures = |measure: &Measure| {
            let observe = |(game, rating): &(OwnGame, f64)| {
                measure.tally(*game).map(|(sum, units)| Observation { rating: *rating, sum, units })
            };
            let groups = (0..SPEEDS.len()).map(|speed| of_speed(speed).filter_map(observe).collect());
            let fit = Fit::new(groups.collect());
            row(&measure.to_string(), &|column| match fit.at(column / CENTRES, centre(column).into()) {
                Some(Estimate { value, error, games: LEAST_GAMES.., .. }) => {
                    format!("{:.1}±{error:.1}", value.clamp(0.0, measure.ceiling()))
                }
                _ => String::new(),
            })
        };
        row(SIZES, &|column| of_speed(column / CENTRES).count().to_string())
            + &Measure::all(games).iter().map(figures).collect::<String>()
    }

    /// What players in these columns would score, each weighed as given.
    pub(super) fn expected(
        &self,
        measure: &Measure,
        columns: impl Iterator<Item = (usize, f64)>,
    ) -> Option<Estimate> {
        let Some(row) = self.0.get(&measure.to_string()) else {
            // No peer made such a mistake.
            let is_theme = matches!(measure, Measure::Cost(Topic::Theme(_)));
            return (is_theme && columns.count() > 0).then(Estimate::default);
        };
        let mut sum = Estimate::default();
        for (cell, weight) in columns.filter_map(|(column, weight)| Some(((*row.get(column)?)?, weight))) {
            // The groups come from one fit, so their errors do not cancel.
            (sum.value, sum.error) = (sum.value + weight * cell.value, sum.error + weight * cell.error);
            sum.units += weight;
        }
        (sum.units > 0.0).then(|| Estimate {
            value: sum.value / sum.units,
            error: sum.error / sum.units,
            ..sum
        })
    }

    pub(super) fn group(&self, column: usize, own: Option<(Scale, u16)>) -> Option<PeerGroup> {
        Some(PeerGroup {
            speed: *SPEEDS.get(column / CENTRES)?,
            rating: centre(column),
            own,
            games: (*self.0.get(SIZES)?.get(column)?)?.value as usize,
        })
    }
}
