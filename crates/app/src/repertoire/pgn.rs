//! A repertoire from PGN with side lines, and back.

use std::collections::{BTreeSet, VecDeque};

use kibitz_chess::{
    book::{Book, Level},
    game::{
        Game,
        line::{Action, Line, Nag, Step},
        start::Start,
        tags::Tags,
    },
    tactics,
    timeline::position_key,
};
use kibitz_pgn::{
    error::{Problem, ReadError, Warning},
    limits::{MAX_NESTING, MAX_PLIES},
    read::read_game,
    write::write_game,
};
use kibitz_words::export::without_review;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use super::{
    Repertoires,
    lines::{Choice, Repertoire, join},
    tour::Tour,
    whose::Whose,
};
use crate::{
    import::files::{Files, Source},
    sites::{error::FetchError, lichess, site::Site},
    store::refused::Refused,
};

pub const MOST_MOVES: usize = 100_000;
const PROBLEMS_LISTED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Brought {
    /// The moves that were not there before.
    pub added: usize,
    /// The positions in which the player's main move is now another.
    pub changed: usize,
    /// Every chapter says that it is seen from the other side.
    pub is_for_other_side: bool,
    /// The chapters that start from a position to which no line leads.
    pub apart: usize,
    /// The first few chapters that were read only in part, each with its number from 1.
    pub problems: Vec<(usize, Problem)>,
    pub warnings: Vec<(usize, Warning)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotBrought {
    Unread(ReadError),
    NoStudyLink,
    /// Lichess has no public study of that id.
    NoStudy,
    Fetch(FetchError),
    TooLarge,
    Refused(Refused),
}

impl Repertoire {
    /// The main moves of `side` on all lines that keep to them, each with its position's key.
    fn mains(&self, side: Color) -> impl Iterator<Item = (u64, UciMove)> {
        let tour = Tour::new(self, side, &Book::default(), Level::Club);
        tour.stops
            .into_iter()
            .filter(move |stop| stop.position.turn() == side)
            .filter_map(|stop| Some((stop.key, stop.onward.first()?.played)))
    }

    /// A line ends at a pass.
    fn add_line(&mut self, start: &Chess, line: &Line, lead: &str) {
        let (mut position, mut lead) = (start.clone(), lead);
        for step in &line.steps {
            let Some(played) = step.action.as_move() else { break };
            let mut note = lead.to_owned();
            join(&mut note, &step.comment);
            let glyphs = step.nags.iter().map(|nag| nag.0).collect();
            self.add(
                position_key(&position),
                Choice { note, glyphs, ..Choice::new(UciMove::from_chess960(played)) },
            );
            step.variations.iter().for_each(|other| self.add_line(&position, other, &other.comment));
            (position, lead) = (tactics::after(&position, played), "");
        }
    }

    /// One game, unless the lines are longer or deeper than PGN is read. Those go on in games of their own.
    pub(super) fn to_games(&self, tags: &Tags) -> Vec<Game> {
        let mut writer = Writer {
            repertoire: self,
            written: BTreeSet::new(),
            waiting: VecDeque::from([Chess::default()]),
        };
        let mut games = Vec::new();
        while let Some(position) = writer.waiting.pop_front() {
            let comment = if games.is_empty() { self.note.clone() } else { String::new() };
            let steps = writer.steps(position.clone(), 0);
            games.push(Game::from_legal_line(tags.clone(), Start::from(position), Line { comment, steps }));
        }
        games
    }
}

struct Writer<'a> {
    repertoire: &'a Repertoire,
    /// A position's moves are written where it first comes.
    written: BTreeSet<u64>,
    waiting: VecDeque<Chess>,
}

impl Writer<'_> {
    fn steps(&mut self, mut position: Chess, nesting: usize) -> Vec<Step> {
        let (repertoire, mut steps, mut forks) = (self.repertoire, Vec::new(), Vec::new());
        while let key = position_key(&position)
            && !repertoire.at(key).is_empty()
            && !self.written.contains(&key)
        {
            if nesting + 1 >= MAX_NESTING || steps.len() + 1 >= MAX_PLIES {
                self.waiting.push_back(position);
                break;
            }
            self.written.insert(key);
            let step = |own: &Choice| {
                let played = own.played.to_move(&position).ok()?;
                let nags = own.glyphs.iter().copied().map(Nag).collect();
                Some((
                    Step { comment: own.note.clone(), nags, ..Step::new(Action::Move(played)) },
                    tactics::after(&position, played),
                ))
            };
            let mut choices = VecDeque::from_iter(repertoire.at(key).iter().filter_map(step));
            let Some((main, next)) = choices.pop_front() else { break };
            steps.push(main);
            forks.push(choices);
            position = next;
        }
        for (step, others) in steps.iter_mut().zip(forks) {
            for (first, next) in others {
                let rest = self.steps(next, nesting + 1);
                step.variations
                    .push(Line { comment: String::new(), steps: [first].into_iter().chain(rest).collect() });
            }
        }
        steps
    }
}

impl Repertoires {
    /// Where the file and the repertoire differ, the file's move becomes the main one.
    async fn bring(&self, whose: &Whose, files: Files) -> Result<Brought, NotBrought> {
        if let Some((_, error)) = files.skipped.first().filter(|_| files.games.is_empty()) {
            return Err(NotBrought::Unread(*error));
        }
        let (mut fresh, mut brought, mut starts, mut read) =
            (Repertoire::default(), Brought::default(), Vec::new(), 0);
        for (index, text) in files.texts().enumerate() {
            let game = match read_game(text, None) {
                Ok(reading) => {
                    brought.warnings.extend(reading.warnings.into_iter().map(|own| (index + 1, own)));
                    Some(reading.game)
                }
                Err(bad) => {
                    brought.problems.push((index + 1, bad.problem));
                    bad.partial.map(|game| *game)
                }
            };
            let Some(game) = game.map(|game| without_review(&game)) else { continue };
            let is_turned =
                game.tags.get("Orientation").and_then(|own| own.parse().ok()) == Some(!whose.side);
            brought.is_for_other_side = is_turned && (starts.is_empty() || brought.is_for_other_side);
            read += game.move_count();
            if read > MOST_MOVES && fresh.moves() > MOST_MOVES {
                return Err(NotBrought::TooLarge);
            }
            let (start, line, is_first) =
                (game.start(), game.line(), index == 0 && game.start().is_standard());
            if is_first {
                fresh.note.clone_from(&line.comment);
            }
            fresh.add_line(start.position(), line, if is_first { "" } else { &line.comment });
            starts.push(position_key(start.position()));
        }
        brought.problems.truncate(PROBLEMS_LISTED);
        brought.warnings.truncate(PROBLEMS_LISTED);
        let merge = |own: &mut Repertoire| {
            let mut merged = fresh.clone();
            merged.absorb(own);
            let reached = merged.prune();
            let outcome = Brought {
                added: merged.moves().saturating_sub(own.moves()),
                changed: own
                    .mains(whose.side)
                    .filter(|(key, played)| merged.main(*key).is_some_and(|now| now.played != *played))
                    .count(),
                apart: starts.iter().filter(|start| !reached.contains(start)).count(),
                ..brought.clone()
            };
            Some((merged.moves() <= MOST_MOVES).then(|| *own = merged).map(|()| outcome))
        };
        self.edit(whose, merge).await.map_err(NotBrought::Refused)?.ok_or(NotBrought::TooLarge)
    }

    pub(super) async fn bring_upload(&self, whose: &Whose, source: &Source) -> Result<Brought, NotBrought> {
        self.bring(whose, self.batch.take_files(source).await).await
    }

    pub(super) async fn bring_study(&self, whose: &Whose, link: &str) -> Result<Brought, NotBrought> {
        let url = lichess::study_url(link).ok_or(NotBrought::NoStudyLink)?;
        let text =
            self.http.get(Site::Lichess, &url, "application/x-chess-pgn").await.map_err(
                |error| match error {
                    FetchError::NotFound | FetchError::Status(401 | 403) => NotBrought::NoStudy,
                    other => NotBrought::Fetch(other),
                },
            )?;
        self.bring(whose, self.batch.files_of(text).await).await
    }

    pub(super) async fn export(&self, whose: &Whose, title: &str) -> String {
        let mut tags = Tags::default();
        tags.set("Event", title);
        tags.set("Orientation", whose.side.to_string());
        Vec::from_iter(self.read(whose).await.to_games(&tags).iter().map(write_game)).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_too_deep_for_one_game_are_exported_whole() {
        let (mut repertoire, mut position, mut random) =
            (Repertoire::default(), Chess::default(), fastrand::Rng::with_seed(3));
        // Each move comes second in its position, and so lies one side line deeper.
        for _ in 0..MAX_NESTING + 20 {
            let mut quiet = position.legal_moves();
            quiet.retain(|own| !tactics::after(&position, *own).is_check());
            random.shuffle(&mut quiet);
            quiet[..2].iter().for_each(|own| {
                repertoire.add(position_key(&position), Choice::new(UciMove::from_chess960(*own)))
            });
            position.play_unchecked(quiet[1]);
        }
        let (games, mut again) = (repertoire.to_games(&Tags::default()), Repertoire::default());
        for game in games.iter().map(|game| read_game(&write_game(game), None).unwrap().game) {
            again.add_line(game.start().position(), game.line(), "");
        }
        assert_eq!((games.len(), again), (2, repertoire));
    }
}
