//! How Lichess players of each rating and speed do. `docs/training.md` gives the method and the sample.
//!
//! The table has a row for each measure and a column for each group of players. A cell is `value±error`, or empty.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Measure, OwnGame, Topic, measure::Estimate};
use crate::online::Speed;

const LOWEST_CENTRE: u16 = 900;
const STEP: u16 = 200;
const CENTRES: usize = 9;
/// A group holds the players so near its centre.
const REACH: u16 = 300;
const SPEEDS: [Speed; 3] = [Speed::Bullet, Speed::Blitz, Speed::Rapid];
/// Fewer games than this give no figure.
const LEAST_GAMES: usize = 20;
const SIZES: &str = "players";

pub struct Peers(BTreeMap<String, Vec<Option<Estimate>>>);

/// The players whom someone is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PeerGroup {
    /// Rapid stands for everything slower too.
    pub speed: Speed,
    pub lowest: u16,
    pub highest: u16,
    /// Each side of a game counts as one.
    pub games: usize,
}

fn speed_index(game: OwnGame) -> usize {
    SPEEDS.iter().position(|speed| Some(*speed) == game.outline().speed).unwrap_or(SPEEDS.len() - 1)
}

fn centre(column: usize) -> u16 {
    LOWEST_CENTRE + STEP * (column % CENTRES) as u16
}

pub(super) fn rating(game: OwnGame) -> Option<u16> {
    game.summary.heading.player(game.side).rating
}

/// `None` for a rating that no group reaches.
pub(super) fn column(game: OwnGame, rating: u16) -> Option<usize> {
    let band = usize::from(rating.saturating_sub(LOWEST_CENTRE - STEP / 2) / STEP).min(CENTRES - 1);
    (rating.abs_diff(centre(band)) <= REACH).then(|| speed_index(game) * CENTRES + band)
}

impl Peers {
    pub fn shipped() -> &'static Peers {
        static SHIPPED: LazyLock<Peers> =
            LazyLock::new(|| Peers::read(include_str!("../../../data/peers.tsv")));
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
        let group = |column: usize| -> Vec<OwnGame> {
            let is_near =
                |game: OwnGame| rating(game).is_some_and(|own| own.abs_diff(centre(column)) <= REACH);
            games
                .iter()
                .copied()
                .filter(|game| speed_index(*game) == column / CENTRES && is_near(*game))
                .collect()
        };
        let groups: Vec<Vec<OwnGame>> = (0..SPEEDS.len() * CENTRES).map(group).collect();
        let row = |name: &str, cell: &dyn Fn(&[OwnGame]) -> String| {
            groups.iter().fold(name.to_owned(), |row, group| row + "\t" + &cell(group)) + "\n"
        };
        let figures = |measure: &Measure| {
            row(&measure.to_string(), &|group| match measure.estimate(group) {
                Some(Estimate { value, error, games: LEAST_GAMES.., .. }) => format!("{value:.1}±{error:.1}"),
                _ => String::new(),
            })
        };
        row(SIZES, &|group| group.len().to_string())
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
            // Neighbouring groups share most of their games, so their errors do not cancel.
            (sum.value, sum.error) = (sum.value + weight * cell.value, sum.error + weight * cell.error);
            sum.units += weight;
        }
        (sum.units > 0.0).then(|| Estimate {
            value: sum.value / sum.units,
            error: sum.error / sum.units,
            ..sum
        })
    }

    pub(super) fn group(&self, column: usize) -> Option<PeerGroup> {
        Some(PeerGroup {
            speed: *SPEEDS.get(column / CENTRES)?,
            lowest: centre(column) - REACH,
            highest: centre(column) + REACH,
            games: (*self.0.get(SIZES)?.get(column)?)?.value as usize,
        })
    }
}
