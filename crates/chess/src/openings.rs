//! Opening theory and names, from lichess-org/chess-openings (CC0).
//!
//! `cargo xtask generate openings` writes the table. Its rows are sorted by moves, and each holds the number
//! of plies shared with the row above, the remaining moves, the ECO code and the name.

use std::{cmp::Reverse, collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, san::San, uci::UciMove};

use crate::{ply::Ply, tactics, timeline::position_key};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub eco: String,
    pub name: String,
}

static ROWS: &str = include_str!("../data/openings.tsv");

type Name = (&'static str, &'static str);

/// A move that fewer of the book's lines go on with is a curiosity.
const LEAST_USUAL_LINES: u32 = 3;

#[derive(Default)]
struct Book {
    /// Every position on a line, with its name if a line ends there.
    positions: BTreeMap<u64, Option<Name>>,
    /// How many lines go from one position to another, which stands in for how often the move is played.
    moves: BTreeMap<(u64, u64), u32>,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let (mut book, mut path) = (Book::default(), start());
    for row in ROWS.lines() {
        add_row(row, &mut path, &mut book);
    }
    book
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

fn add_row(row: &'static str, path: &mut Vec<(Chess, u64)>, book: &mut Book) -> Option<()> {
    let name = follow_row(row, path)?;
    for ((_, from), (_, to)) in path.iter().zip(path.iter().skip(1)) {
        let lines = book.moves.entry((*from, *to)).or_default();
        if *lines == 0 {
            book.positions.entry(*to).or_insert(None);
        }
        *lines += 1;
    }
    book.positions.insert(path.last()?.1, Some(name));
    Some(())
}

pub fn is_book(position: &Chess) -> bool {
    BOOK.positions.contains_key(&position_key(position))
}

pub fn is_book_move(position: &Chess, uci: UciMove) -> bool {
    uci.to_move(position).is_ok_and(|played| is_book(&tactics::after(position, played)))
}

/// The index of the last position that theory knows.
pub fn last_in_book(positions: &[Chess]) -> Option<Ply> {
    positions.iter().rposition(is_known).map(Ply)
}

pub fn is_known(position: &Chess) -> bool {
    is_book(position) || *position == Chess::default()
}

/// The one or two moves that most of the book's lines go on with, and whether those lines are enough to call them usual.
pub fn book_moves(position: &Chess) -> (Vec<UciMove>, bool) {
    let lines = |played| {
        Some((
            *BOOK.moves.get(&(position_key(position), position_key(&tactics::after(position, played))))?,
            played,
        ))
    };
    let mut moves: Vec<(u32, Move)> = position.legal_moves().into_iter().filter_map(lines).collect();
    moves.sort_by_key(|(lines, _)| Reverse(*lines));
    let most = moves.first().map_or(0, |(lines, _)| *lines);
    let least = (most / 4).max(LEAST_USUAL_LINES).min(most);
    let named = moves.into_iter().take(2).filter(|(lines, _)| *lines >= least);
    (named.map(|(_, played)| UciMove::from_chess960(played)).collect(), most >= LEAST_USUAL_LINES)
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
    let (eco, name) =
        positions.iter().rev().find_map(|position| *BOOK.positions.get(&position_key(position))?)?;
    Some(Opening { eco: eco.to_owned(), name: name.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_table_is_legal() {
        let (mut path, mut book) = (start(), Book::default());
        for row in ROWS.lines() {
            assert_eq!(add_row(row, &mut path, &mut book), Some(()), "{row}");
        }
        assert!(book.positions.len() > 7000);
    }
}
