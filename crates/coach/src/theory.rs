//! Where a game leaves opening theory, and what strong players do there.

use kibitz_chess::{
    book::{Book, BookMove, Entry, Level},
    openings,
    ply::Ply,
    score::{Cp, Score},
    timeline::{Timeline, position_key},
};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use crate::fact::Fact;

/// A blunder is no theory, however many have made it. Beyond this lead a position is taken for the result of one.
const DECIDED: Cp = Cp(250);
/// A move that this share of strong players choose is theory, and worth naming.
const USUAL_SHARE: f64 = 0.1;
/// Fewer strong players than this show nothing of what is usual.
const LEAST_STRONG: f64 = 5.0;

fn is_open(score: Score) -> bool {
    Color::ALL.into_iter().all(|side| score.advantage(side) <= DECIDED)
}

fn is_usual(entry: &Entry, own: &BookMove) -> bool {
    entry.players(Some(Level::Strong)) >= LEAST_STRONG && entry.share(own, Some(Level::Strong)) >= USUAL_SHARE
}

/// Whether the book or the list of names knows the position at `ply`.
pub fn is_known(timeline: &Timeline, ply: Ply, book: &Book) -> bool {
    let entry = |ply: Ply| book.at(position_key(timeline.position(ply)));
    let by_last_move = || {
        let last = ply.checked_sub(1)?;
        let entry = entry(last)?;
        let own = entry.find(UciMove::from_chess960(timeline.move_at(last)?))?;
        Some(is_open(own.evaluation) || is_usual(&entry, own))
    };
    openings::is_book(timeline.position(ply))
        || entry(ply).is_some_and(|own| is_open(own.evaluation))
        || by_last_move() == Some(true)
}

/// A game may leave and come back by another order of moves, so only its last such position counts.
pub fn last_known(timeline: &Timeline, book: &Book) -> Option<Ply> {
    timeline.position_plies().rfind(|ply| is_known(timeline, *ply, book))
}

/// On a move that leaves theory from this position.
pub(crate) fn remark(position: &Chess, book: &Book) -> Fact {
    let Some(entry) = book.at(position_key(position)) else {
        return Fact::LeavesTheory { moves: Vec::new(), are_usual: false };
    };
    let mut sound = entry.moves.iter().filter(|own| entry.is_sound(own, position.turn()));
    let mut usual = Vec::from_iter(sound.clone().filter(|own| is_usual(&entry, own)));
    usual.sort_by(|one, other| {
        entry.share(other, Some(Level::Strong)).total_cmp(&entry.share(one, Some(Level::Strong)))
    });
    match usual[..] {
        [] => {
            let common = sound.next().filter(|own| entry.share(own, None) >= USUAL_SHARE);
            Fact::LeavesTheory { moves: Vec::from_iter(common.map(BookMove::played)), are_usual: false }
        }
        _ => Fact::LeavesTheory {
            moves: usual.into_iter().take(2).map(BookMove::played).collect(),
            are_usual: true,
        },
    }
}
