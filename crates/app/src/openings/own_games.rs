//! The openings of a player's own games, by position, so that move orders meet.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kibitz_chess::{
    book::{Book, Level},
    ply::Ply,
    timeline::position_key,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, uci::UciMove};

use crate::insights::{
    digest::{OpeningMove, OwnGame},
    figure::{SAMPLES_A_FIGURE, Sample},
    measure::Measure,
};

const LEAKS: usize = 5;
/// The book's word on how often a position comes weighs as much as so many of the player's games.
const BOOK_GAMES: f64 = 20.0;
/// The chance of a reply that the book does not list.
const UNLISTED_REPLY: f64 = 0.1;
/// A position that was played well so many times running is mended.
const MENDED_AFTER: usize = 3;

/// A move that the games went on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub played: UciMove,
    pub games: usize,
    /// The player's, in percent of the finished games.
    pub score: Option<f64>,
    /// The player's mean over those games.
    pub accuracy: Option<f64>,
    /// Most of the reviews call it an error.
    pub is_error: bool,
    /// The latest few.
    pub samples: Vec<Sample>,
}

/// A position that the player has misplayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leak {
    pub reached: usize,
    pub misplayed: usize,
    /// The chance that a game with this colour comes to it.
    pub chance: f64,
    /// Points of win chance, in all.
    pub loss: f64,
    /// The latest few errors, those with the commonest move first. Each is at the position after the move.
    pub samples: Vec<Sample>,
}

/// A game at one of its plies.
type Visit<'a> = (OwnGame<'a>, Ply, &'a OpeningMove);

/// A game that repeats a position counts once.
fn visit(game: OwnGame<'_>, position: u64) -> Option<Visit<'_>> {
    let (ply, step) = game.opening().iter().enumerate().find(|(_, step)| step.position() == position)?;
    Some((game, Ply(ply), step))
}

fn by_move<'a>(visits: impl Iterator<Item = Visit<'a>>) -> Vec<Vec<Visit<'a>>> {
    let mut groups: Vec<Vec<Visit>> = Vec::new();
    for visit in visits {
        match groups.iter_mut().find(|group| group[0].2.played() == visit.2.played()) {
            Some(group) => group.push(visit),
            None => groups.push(vec![visit]),
        }
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

fn samples<'a>(visits: impl Iterator<Item = &'a Visit<'a>>) -> Vec<Sample> {
    visits.take(SAMPLES_A_FIGURE).map(|(game, ply, _)| game.sample(*ply + 1, game.own().accuracy)).collect()
}

/// The games that a player had one colour in, newest first.
pub struct OwnOpenings<'a> {
    games: Vec<OwnGame<'a>>,
}

impl<'a> OwnOpenings<'a> {
    pub fn new(mut games: Vec<OwnGame<'a>>, side: Color) -> OwnOpenings<'a> {
        games.retain(|game| game.side == side);
        games.sort_by_key(|game| Reverse(game.time()));
        OwnOpenings { games }
    }

    /// The most played first.
    pub fn branches(&self, position: &Chess) -> Vec<Branch> {
        let branch = |visits: Vec<Visit>| {
            let games: Vec<OwnGame> = visits.iter().map(|(game, ..)| *game).collect();
            let scores: Vec<f64> = games.iter().filter_map(|game| game.score()).collect();
            Branch {
                played: visits[0].2.played(),
                games: games.len(),
                score: (!scores.is_empty()).then(|| 100.0 * scores.iter().sum::<f64>() / scores.len() as f64),
                accuracy: Measure::Accuracy(None).estimate(&games).map(|mean| mean.value),
                is_error: 2 * visits.iter().filter(|(.., step)| step.loss.is_some()).count() > games.len(),
                samples: samples(visits.iter()),
            }
        };
        let key = position_key(position);
        by_move(self.games.iter().filter_map(|game| visit(*game, key))).into_iter().map(branch).collect()
    }

    /// That the opponent leads into the position of `visits` again, if the player repeats their own moves.
    fn chance(&self, visits: &[Visit], book: &Book, level: Level) -> f64 {
        let (game, ply, _) = visits[0];
        let replies =
            game.opening().iter().take(ply.index()).skip(usize::from(game.side.is_white())).step_by(2);
        let by_book: f64 = replies
            .map(|step| book.chance(step.position(), step.played(), level).unwrap_or(UNLISTED_REPLY))
            .product();
        // The game that brought it to light says nothing of how often it comes.
        ((visits.len() - 1) as f64 + BOOK_GAMES * by_book) / ((self.games.len() - 1) as f64 + BOOK_GAMES)
    }

    /// Those that will come again most often first.
    pub fn leaks(&self, book: &Book, level: Level) -> Vec<Leak> {
        let own_moves =
            |game: OwnGame<'a>| game.opening().iter().skip(usize::from(game.side.is_black())).step_by(2);
        let errors = self.games.iter().flat_map(|game| own_moves(*game)).filter(|step| step.loss.is_some());
        let misplayed = BTreeSet::from_iter(errors.map(OpeningMove::position));
        let mut visits = BTreeMap::<u64, Vec<Visit>>::new();
        for game in &self.games {
            for key in own_moves(*game).map(OpeningMove::position).filter(|key| misplayed.contains(key)) {
                let seen = visits.entry(key).or_default();
                if seen.last().is_none_or(|(last, ..)| last.summary.id != game.summary.id) {
                    seen.extend(visit(*game, key));
                }
            }
        }
        let leak = |visits: Vec<Visit>| {
            let errors = || visits.iter().copied().filter(|(.., step)| step.loss.is_some());
            let is_mended = visits.iter().take(MENDED_AFTER).all(|(.., step)| step.loss.is_none());
            (!is_mended).then(|| Leak {
                reached: visits.len(),
                misplayed: errors().count(),
                chance: self.chance(&visits, book, level),
                loss: errors().filter_map(|(.., step)| step.loss).map(f64::from).sum(),
                samples: samples(by_move(errors()).iter().flatten()),
            })
        };
        let mut leaks: Vec<Leak> = visits.into_values().filter_map(leak).collect();
        leaks.sort_by(|a, b| b.chance.total_cmp(&a.chance).then(b.loss.total_cmp(&a.loss)));
        leaks.truncate(LEAKS);
        leaks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::insights::digest::made_up;
    use kibitz_pgn::read::read_game;

    #[test]
    fn orders_of_moves_meet_and_a_leak_lasts_until_it_is_mended() {
        let mut games = vec![
            made_up::game(0, "1. d4 d5 2. Nf3 Nf6 3. g4 0-1", &[(4, 10.0)]),
            made_up::game(1, "1. Nf3 Nf6 2. d4 d5 3. g4 1/2-1/2", &[(4, 10.0)]),
            made_up::game(2, "1. f3 0-1", &[(0, 40.0)]),
        ];
        let position = read_game("1. d4 Nf6 2. Nf3 d5", None).unwrap().game.positions().pop().unwrap();
        let own = OwnOpenings::new(made_up::as_white(&games), Color::White);
        let [branch] = &own.branches(&position)[..] else { panic!("one move") };
        assert_eq!((branch.games, branch.score, branch.is_error), (2, Some(25.0), true));
        let leaks = |own: &OwnOpenings| {
            Vec::from_iter(
                own.leaks(Book::shipped(), Level::Club).iter().map(|leak| (leak.reached, leak.misplayed)),
            )
        };
        // The first move comes in every game.
        assert_eq!(leaks(&own), [(3, 1), (2, 2)]);

        for (day, count) in [(3, 2), (4, 2), (5, 0)] {
            games.push(made_up::game(day, "1. d4 d5 2. Nf3 Nf6 3. c4", &[]));
            assert_eq!(leaks(&OwnOpenings::new(made_up::as_white(&games), Color::White)).len(), count);
        }
    }
}
