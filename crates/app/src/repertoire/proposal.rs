//! A repertoire from what the player already plays: their sound moves, the others mended, and the commonest replies.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kibitz_chess::{book::Level, timeline::position_key};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position, uci::UciMove};

use super::{
    Repertoires,
    editing::steps,
    lines::{Choice, Repertoire, after},
    whose::Whose,
};
use crate::{
    insights::digest::OPENING_PLIES,
    library::{records::GAMES, view::LibraryView},
    profiles::stored,
    store::refused::Refused,
};

const MOST_GAMES: usize = 300;
/// More would take too long to learn at once. Asking again adds the next.
const MOST_NEW_MOVES: usize = 40;
/// A reply that the player has not met twice is prepared only if this share of games come to it.
const LEAST_REACH: f64 = 0.01;
/// A move must have been played so often to be followed more than one move past the horizon.
const HABIT_GAMES: usize = 2;

/// A move of the player's that the proposal does not keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    pub line: Vec<UciMove>,
    pub was: UciMove,
    pub games: usize,
    pub now: UciMove,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Proposed {
    /// The player's moves that are new in the repertoire: from their games, and from the book or the engine.
    pub kept: usize,
    pub added: usize,
    pub mends: Vec<Mend>,
}

/// Each position's moves with their numbers of games, the most played first.
#[derive(Default)]
struct Habits(BTreeMap<u64, Vec<(UciMove, usize)>>);

impl Habits {
    fn at(&self, position: u64) -> &[(UciMove, usize)] {
        self.0.get(&position).map_or(&[], Vec::as_slice)
    }

    /// The latest game comes first, and so wins a tie.
    fn add(&mut self, line: &[UciMove]) {
        for (position, played) in steps(line) {
            let moves = self.0.entry(position).or_default();
            match moves.iter_mut().find(|(own, _)| *own == played) {
                Some((_, games)) => *games += 1,
                None => moves.push((played, 1)),
            }
            moves.sort_by_key(|(_, games)| Reverse(*games));
        }
    }
}

struct Open {
    position: Chess,
    line: Vec<UciMove>,
    /// The share of games that come to it by the book, and the number of the player's that did.
    reach: f64,
    games: usize,
}

impl Open {
    fn then(&self, played: UciMove, chance: f64, games: usize) -> Option<Open> {
        let line = self.line.iter().copied().chain([played]).collect();
        Some(Open { position: after(&self.position, played)?, line, reach: self.reach * chance, games })
    }

    /// What was met only once says little of what will come.
    fn weight(&self, all_games: usize) -> f64 {
        self.reach + (self.games as f64 - 0.8).max(0.0) / all_games.max(1) as f64
    }
}

impl Repertoires {
    async fn habits(&self, whose: &Whose) -> (Habits, usize) {
        let (library, profile) =
            (LibraryView::read(&self.store).await, stored::read(&self.store, &whose.profile).await);
        let (mut habits, mut count, mut read) = (Habits::default(), 0, self.store.read());
        for entry in library
            .latest(&profile)
            .into_iter()
            .filter(|own| own.color() == Some(whose.side))
            .take(MOST_GAMES)
        {
            if let Some(record) =
                read.find(GAMES, &entry.summary.id).await.filter(|own| own.game.start().is_standard())
            {
                habits.add(&Vec::from_iter(
                    record.game.moves().take(OPENING_PLIES).map(UciMove::from_chess960),
                ));
                count += 1;
            }
        }
        (habits, count)
    }

    /// The most played of the player's moves that is sound, or else the one that the book recommends.
    async fn choose(
        &self,
        open: &Open,
        habits: &Habits,
        level: Level,
        proposed: &mut Proposed,
    ) -> Option<Choice> {
        let (own, mut choice) = (habits.at(position_key(&open.position)), None);
        for (played, _) in own {
            if self.openings.fault(&open.position, *played).await.is_none() {
                choice = Some(Choice { is_habit: true, ..Choice::new(*played) });
                break;
            }
        }
        let choice = match choice {
            Some(choice) => choice,
            None => Choice::new(self.openings.sound_moves(&open.position, level, 1).await.first()?.played),
        };
        *if choice.is_habit { &mut proposed.kept } else { &mut proposed.added } += 1;
        let dropped = own.first().filter(|(played, _)| *played != choice.played);
        proposed.mends.extend(dropped.map(|&(was, games)| Mend {
            line: open.line.clone(),
            was,
            games,
            now: choice.played,
        }));
        Some(choice)
    }

    /// It only adds to the repertoire that there is.
    pub(super) async fn propose(&self, whose: &Whose) -> Result<Proposed, Refused> {
        let (present, level, book) =
            (self.read(whose).await, self.level(whose).await, self.openings.book.get().await);
        let ((habits, games), mut fresh, mut proposed) =
            (self.habits(whose).await, Repertoire::default(), Proposed::default());
        let (mut open, mut seen) =
            (vec![Open { position: Chess::default(), line: Vec::new(), reach: 1.0, games }], BTreeSet::new());
        while let Some(next) = open.pop().filter(|_| proposed.kept + proposed.added < MOST_NEW_MOVES) {
            let key = position_key(&next.position);
            let played_in = |played: UciMove| {
                habits.at(key).iter().find(|(own, _)| *own == played).map_or(0, |(_, games)| *games)
            };
            if !seen.insert(key) {
                continue;
            }
            if next.position.turn() == whose.side {
                let choice = match present.main(key) {
                    Some(own) => Some(Choice::new(own.played)),
                    None => self.choose(&next, &habits, level, &mut proposed).await,
                };
                if let Some(choice) = choice {
                    open.extend(next.then(choice.played, 1.0, played_in(choice.played)));
                    steps(&next.line)
                        .pop()
                        .into_iter()
                        .for_each(|(before, reply)| fresh.add(before, Choice::new(reply)));
                    fresh.add(key, choice);
                }
            } else {
                let listed = book.at(key).into_iter().flat_map(|entry| entry.moves).map(|own| own.played());
                let replies = listed.chain(habits.at(key).iter().map(|(played, _)| *played));
                let onward = replies.filter_map(|played| {
                    next.then(played, book.chance(key, played, level).unwrap_or(0.0), played_in(played))
                });
                open.extend(onward.filter(|own| {
                    own.games >= HABIT_GAMES
                        || own.line.len() < present.horizon() + 2 && own.weight(games) >= LEAST_REACH
                }));
            }
            open.sort_by(|one, other| one.weight(games).total_cmp(&other.weight(games)));
        }
        let join = |own: &mut Repertoire| {
            own.absorb(&fresh);
            Some(own.prune())
        };
        self.edit(whose, join).await.map(|_| proposed)
    }
}
