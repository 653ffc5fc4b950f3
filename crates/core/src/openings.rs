//! Opening theory and names, from lichess-org/chess-openings (CC0).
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

type Name = (&'static str, &'static str);

/// Every position on a line, with its name if a line ends there.
static BOOK: LazyLock<BTreeMap<u64, Option<Name>>> = LazyLock::new(|| {
    let mut book = BTreeMap::new();
    let mut path = vec![Chess::default()];
    for row in include_str!("../data/openings.tsv").lines() {
        add_row(row, &mut path, &mut book);
    }
    book
});

fn add_row(row: &'static str, path: &mut Vec<Chess>, book: &mut BTreeMap<u64, Option<Name>>) -> Option<()> {
    let mut fields = row.split('\t');
    path.truncate(fields.next()?.parse::<usize>().ok()? + 1);
    for san in fields.next()?.split_ascii_whitespace() {
        let mut position = path.last()?.clone();
        position.play_unchecked(san.parse::<San>().ok()?.to_move(&position).ok()?);
        book.entry(position_key(&position)).or_insert(None);
        path.push(position);
    }
    book.insert(position_key(path.last()?), Some((fields.next()?, fields.next()?)));
    Some(())
}

pub fn is_book(position: &Chess) -> bool {
    BOOK.contains_key(&position_key(position))
}

/// The name of the last position that has one.
pub fn name(positions: &[Chess]) -> Option<Opening> {
    let (eco, name) = positions.iter().rev().find_map(|position| *BOOK.get(&position_key(position))?)?;
    Some(Opening { eco: eco.to_owned(), name: name.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_table_is_legal() {
        let (mut path, mut book) = (vec![Chess::default()], BTreeMap::new());
        for row in include_str!("../data/openings.tsv").lines() {
            assert_eq!(add_row(row, &mut path, &mut book), Some(()), "{row}");
        }
        assert!(book.len() > 7000);
    }
}
