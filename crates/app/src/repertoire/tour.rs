//! The positions that a player comes to who keeps to a repertoire's main moves, and how often.

use std::collections::BTreeMap;

use kibitz_chess::{
    book::{Book, Level},
    timeline::position_key,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use super::lines::{Repertoire, after};

/// Of the chance that the listed replies leave, the share that each prepared one gets: where the book has the position, and where not.
const UNLISTED_SHARE: f64 = 0.1;
const UNKNOWN_SHARE: f64 = 0.35;

pub struct Stop {
    pub position: Chess,
    pub key: u64,
    pub ply: usize,
    /// The share of games that come to it.
    pub reach: f64,
    /// The stop before it on the first way there, and the move from that.
    from: Option<(usize, UciMove)>,
    pub onward: Vec<Onward>,
    /// The book's replies that have no answer, with their chances.
    unmet: Vec<(UciMove, f64)>,
}

#[derive(Clone, Copy)]
pub struct Onward {
    pub played: UciMove,
    pub chance: f64,
    pub stop: usize,
}

/// A position in which the player has no move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    pub line: Vec<UciMove>,
    /// The share of games that come to it.
    pub share: f64,
}

pub struct Tour {
    side: Color,
    horizon: usize,
    /// The earliest first.
    pub stops: Vec<Stop>,
}

type Chances = Vec<(UciMove, f64)>;

/// The opponent's moves that the repertoire has or that transpose into it, and then the book's others.
fn replies(repertoire: &Repertoire, position: &Chess, book: &Book, level: Level) -> (Chances, Chances) {
    let (key, entry) = (position_key(position), book.at(position_key(position)));
    let listed = Vec::from_iter(
        entry.iter().flat_map(|entry| entry.moves.iter().map(|own| (own.played(), entry.chance(own, level)))),
    );
    let mut left = (1.0 - listed.iter().map(|(_, chance)| chance).sum::<f64>()).max(0.0);
    let share = if entry.is_some() { UNLISTED_SHARE } else { UNKNOWN_SHARE };
    let mut unlisted = Vec::new();
    for own in repertoire.at(key).iter().filter(|own| listed.iter().all(|(played, _)| *played != own.played))
    {
        unlisted.push((own.played, left * share));
        left -= left * share;
    }
    let is_met = |(played, _): &(UciMove, f64)| {
        repertoire.at(key).iter().any(|own| own.played == *played)
            || after(position, *played).is_some_and(|next| repertoire.main(position_key(&next)).is_some())
    };
    listed.into_iter().chain(unlisted).partition(is_met)
}

impl Tour {
    pub fn new(repertoire: &Repertoire, side: Color, book: &Book, level: Level) -> Tour {
        let stop = |position: Chess, ply: usize, from: Option<(usize, UciMove)>| Stop {
            key: position_key(&position),
            position,
            ply,
            reach: 0.0,
            from,
            onward: Vec::new(),
            unmet: Vec::new(),
        };
        let mut stops = vec![Stop { reach: 1.0, ..stop(Chess::default(), 0, None) }];
        let (mut known, mut index) = (BTreeMap::from([(stops[0].key, 0)]), 0);
        while let Some(&Stop { ref position, key, ply, reach, .. }) = stops.get(index) {
            let position = position.clone();
            let (moves, unmet) = match position.turn() == side {
                true => (Vec::from_iter(repertoire.main(key).map(|own| (own.played, 1.0))), Vec::new()),
                false => replies(repertoire, &position, book, level),
            };
            stops[index].unmet = unmet;
            for (played, chance) in moves {
                let Some(next) = after(&position, played) else { continue };
                let reached = *known.entry(position_key(&next)).or_insert(stops.len());
                if reached == stops.len() {
                    stops.push(stop(next, ply + 1, Some((index, played))));
                }
                // A way that lost time comes too late to be passed on, and may be a circle.
                if stops[reached].ply > ply {
                    stops[reached].reach += reach * chance;
                }
                stops[index].onward.push(Onward { played, chance, stop: reached });
            }
            index += 1;
        }
        Tour { side, horizon: repertoire.horizon(), stops }
    }

    pub fn is_own(&self, stop: &Stop) -> bool {
        stop.position.turn() == self.side
    }

    /// The stops on the first way to this one, from it back to the start.
    pub fn way_to(&self, stop: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(stop), |own| Some(self.stops[*own].from?.0))
    }

    pub fn line_to(&self, stop: usize) -> Vec<UciMove> {
        let mut line = Vec::from_iter(self.way_to(stop).filter_map(|own| Some(self.stops[own].from?.1)));
        line.reverse();
        line
    }

    /// The stops at which, or one move after which, the player must still have a move.
    fn within_horizon(&self) -> impl Iterator<Item = (usize, &Stop)> {
        let counts = |(_, stop): &(usize, &Stop)| {
            stop.ply + usize::from(!self.is_own(stop)) < self.horizon && !stop.position.is_game_over()
        };
        self.stops.iter().enumerate().filter(counts)
    }

    /// The share of games in which the player has a move all the way to the horizon.
    pub fn coverage(&self) -> f64 {
        let leaving = |(_, stop): (usize, &Stop)| {
            stop.reach * (1.0 - stop.onward.iter().map(|own| own.chance).sum::<f64>())
        };
        (1.0 - self.within_horizon().map(leaving).sum::<f64>()).clamp(0.0, 1.0)
    }

    /// The commonest first.
    pub fn gaps(&self, count: usize) -> Vec<Gap> {
        let mut found = BTreeMap::<u64, (f64, usize, Option<UciMove>)>::new();
        for (index, stop) in self.within_horizon() {
            let here = (self.is_own(stop) && stop.onward.is_empty()).then_some((stop.key, 1.0, None));
            let beyond = stop.unmet.iter().filter_map(|(played, chance)| {
                Some((position_key(&after(&stop.position, *played)?), *chance, Some(*played)))
            });
            for (key, chance, played) in here.into_iter().chain(beyond) {
                found.entry(key).or_insert((0.0, index, played)).0 += stop.reach * chance;
            }
        }
        let mut found = Vec::from_iter(found.into_values());
        found.sort_by(|one, other| other.0.total_cmp(&one.0));
        let gap = |(share, stop, played): (f64, usize, Option<UciMove>)| Gap {
            line: self.line_to(stop).into_iter().chain(played).collect(),
            share,
        };
        found.into_iter().take(count).map(gap).collect()
    }
}
