//! The named lines of the opening, from lichess-org/chess-openings (CC0).
//!
//! `cargo xtask generate openings` writes the table. Its rows are sorted by moves, and each holds the number
//! of plies shared with the row above, the remaining moves, the ECO code and the name.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position, san::San};

use crate::timeline::position_key;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub eco: String,
    pub name: String,
}

static ROWS: &str = include_str!("../data/openings.tsv");

type Name = (&'static str, &'static str);

/// Every position on a line, with its name if a line ends there.
type Names = BTreeMap<u64, Option<Name>>;

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let (mut names, mut path) = (Names::new(), start());
    for row in ROWS.lines() {
        add_row(row, &mut path, &mut names);
    }
    names
});

fn start() -> Vec<(Chess, u64)> {
    vec![(Chess::default(), position_key(&Chess::default()))]
}

/// Makes `path` the row's line.
fn follow_row(row: &'static str, path: &mut Vec<(Chess, u64)>) -> Option<Name> {
    let mut fields = row.split('\t');
    path.truncate(fields.next()?.parse::<usize>().ok()? + 1);
    for san in fields.next()?.split_ascii_whitespace() {
        let mut position = path.last()?.0.clone();
        position.play_unchecked(san.parse::<San>().ok()?.to_move(&position).ok()?);
        let key = position_key(&position);
        path.push((position, key));
    }
    fields.next().zip(fields.next())
}

fn add_row(row: &'static str, path: &mut Vec<(Chess, u64)>, names: &mut Names) -> Option<()> {
    let name = follow_row(row, path)?;
    for (_, key) in path.iter().skip(1) {
        names.entry(*key).or_insert(None);
    }
    names.insert(path.last()?.1, Some(name));
    Some(())
}

/// Whether it is on a named line, which is what the class Book asks.
pub fn is_book(position: &Chess) -> bool {
    NAMES.contains_key(&position_key(position))
}

/// The position of the shortest line that has each name for which `is_wanted` holds, the shortest first.
pub fn lines(is_wanted: impl Fn(&Opening) -> bool, most: usize) -> Vec<(Opening, Chess)> {
    let (mut path, mut found) = (start(), BTreeMap::<&str, (usize, Opening, Chess)>::new());
    for row in ROWS.lines() {
        let Some(((eco, name), (position, _))) = follow_row(row, &mut path).zip(path.last()) else {
            continue;
        };
        let opening = Opening { eco: eco.to_owned(), name: name.to_owned() };
        if found.get(name).is_none_or(|(plies, ..)| path.len() < *plies) && is_wanted(&opening) {
            found.insert(name, (path.len(), opening, position.clone()));
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_key(|(plies, opening, _)| (opening.name.matches([':', ',']).count(), *plies));
    found.into_iter().take(most).map(|(_, opening, position)| (opening, position)).collect()
}

/// The name of the last position that has one.
pub fn name(positions: &[Chess]) -> Option<Opening> {
    let (eco, name) = positions.iter().rev().find_map(|position| *NAMES.get(&position_key(position))?)?;
    Some(Opening { eco: eco.to_owned(), name: name.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_table_is_legal() {
        let (mut path, mut names) = (start(), Names::new());
        for row in ROWS.lines() {
            assert_eq!(add_row(row, &mut path, &mut names), Some(()), "{row}");
        }
        assert!(names.len() > 7000);
    }
}
