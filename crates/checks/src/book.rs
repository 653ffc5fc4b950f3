//! The opening book and a repertoire's coverage, on games that the book did not count.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::Result;
use kibitz_app::{
    openings::judging::recommended,
    repertoire::{lines::Repertoire, tour::Tour},
};
use kibitz_chess::{
    book::{Book, Level},
    game::start::Start,
    tactics,
    timeline::{Timeline, position_key},
};
use kibitz_coach::theory;
use kibitz_train::corpus::{Corpus, GameFile, Played};
use shakmaty::{Chess, Color, Move, uci::UciMove};

const PLIES: usize = 40;
const OFTEN_MET: usize = 50;
/// The numbers of gaps that are filled in the repertoires, after each first move.
const SIZES: [usize; 3] = [10, 40, 160];

/// Each position with the moves that were made in it, and their players' accounts.
type Choices = BTreeMap<u64, (Chess, Vec<(Move, u64)>)>;

fn opening(game: &Played) -> Timeline {
    game.timeline(game.moves.len().min(PLIES))
}

fn depth(name: &str, games: &[&Played]) {
    let last =
        |game: &&Played| theory::last_known(&opening(game), Book::shipped()).map_or(0, |ply| ply.index());
    let mut plies = Vec::from_iter(games.iter().map(last));
    plies.sort_unstable();
    println!(
        "{name}: {} games, in theory for a median of {} plies",
        games.len(),
        plies.get(plies.len() / 2).unwrap_or(&0)
    );
}

fn choices(games: &[&Played], level: Level) -> Choices {
    let mut found = Choices::new();
    for game in games.iter().filter(|game| game.ratings.into_iter().any(|rating| Level::of(rating) == level))
    {
        let timeline = opening(game);
        for ply in timeline.move_plies().filter(|ply| Level::of(game.ratings[timeline.turn(*ply)]) == level) {
            let position = timeline.position(ply);
            let own = found.entry(position_key(position)).or_insert_with(|| (position.clone(), Vec::new()));
            own.1.push((timeline.moves()[ply], game.accounts[timeline.turn(ply)]));
        }
    }
    found
}

/// With `by_account`, an account's first game in a position stands for all of its games there.
fn strong_moves(name: &str, games: &[&Played], by_account: bool) {
    let (mut usual, mut leaving) = (0, 0);
    for (position, mut moves) in choices(games, Level::Strong).into_values() {
        let mut accounts = BTreeSet::new();
        moves.retain(|(_, account)| accounts.insert(*account) || !by_account);
        moves.sort_by_key(|(played, _)| played.to_string());
        for same in moves
            .chunk_by(|one, other| one.0 == other.0)
            .filter(|same| moves.len() >= OFTEN_MET && same.len() * 10 >= moves.len())
        {
            let line = Timeline::play(&Start::from(position.clone()), [UciMove::from_chess960(same[0].0)]);
            usual += 1;
            leaving += usize::from(!theory::is_known(&line, line.end(), Book::shipped()));
        }
    }
    println!(
        "{name}: of {usual} moves that a tenth of strong players choose in a position met {OFTEN_MET} times, {leaving} leave theory"
    );
}

/// From these first moves, by filling the biggest gap with the move that is offered first.
fn built(side: Color, first: &str, size: usize, level: Level) -> Result<Repertoire> {
    let (mut repertoire, book) = (Repertoire::default(), Book::shipped());
    repertoire.add_main(&first.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?, side);
    for _ in 0..size {
        let answered = |mut line: Vec<UciMove>| {
            let end = position_key(Timeline::play(&Start::default(), line.clone()).positions().last()?);
            line.push(recommended(&book.at(end)?, side, level).first()?.played());
            Some(line)
        };
        let line = Tour::new(&repertoire, side, book, level)
            .gaps(size)
            .into_iter()
            .find_map(|gap| answered(gap.line));
        repertoire.add_main(&line.unwrap_or_default(), side);
    }
    Ok(repertoire)
}

/// The share of games that stay inside from this position on, where the player always makes the repertoire's move
/// and the opponents reply as in the games. A position that no game has counts as left.
fn staying(repertoire: &Repertoire, side: Color, met: &Choices, position: &Chess, ply: usize) -> f64 {
    let (key, is_own) = (position_key(position), Played::mover(ply) == side);
    let onward = |played: Move| staying(repertoire, side, met, &tactics::after(position, played), ply + 1);
    match () {
        () if ply + usize::from(!is_own) >= repertoire.horizon() => 1.0,
        () if is_own => {
            repertoire.main(key).and_then(|own| own.played.to_move(position).ok()).map_or(0.0, onward)
        }
        () => met.get(&key).map_or(0.0, |(_, replies)| {
            let mut moves = Vec::from_iter(replies.iter().map(|(played, _)| *played));
            moves.sort_by_key(|played| (played.from(), played.to()));
            moves.chunk_by(Move::eq).map(|same| same.len() as f64 * onward(same[0])).sum::<f64>()
                / moves.len() as f64
        }),
    }
}

fn coverage(games: &[&Played]) -> Result<()> {
    let starts = [
        (Color::White, "e2e4"),
        (Color::White, "d2d4"),
        (Color::Black, "e2e4 e7e5"),
        (Color::Black, "e2e4 c7c5"),
    ];
    for level in Level::ALL {
        let (mut met, mut pairs) = (choices(games, level), Vec::new());
        // A busy account is one opponent.
        for (_, moves) in met.values_mut() {
            let mut accounts = BTreeSet::new();
            moves.retain(|(_, account)| accounts.insert(*account));
        }
        for ((side, first), size) in starts.into_iter().flat_map(|start| SIZES.map(|size| (start, size))) {
            let repertoire = built(side, first, size, level)?;
            let predicted = Tour::new(&repertoire, side, Book::shipped(), level).coverage();
            pairs.push(
                [predicted, staying(&repertoire, side, &met, &Chess::default(), 0)].map(|own| 100.0 * own),
            );
        }
        let errors = Vec::from_iter(pairs.iter().map(|[predicted, real]| (predicted - real).abs()));
        let (mean, worst) =
            (errors.iter().sum::<f64>() / errors.len() as f64, errors.iter().copied().fold(0.0, f64::max));
        println!(
            "{level:?}: coverage is off by {mean:.1} points, and at most by {worst:.1}. Predicted and real: {pairs:.0?}"
        );
    }
    Ok(())
}

pub fn check(data: &Path) -> Result<()> {
    let (all, mut file) = (
        Corpus::open(&data.join("human"))?.take(usize::MAX)?,
        GameFile::open(&data.join("human/valid.pgn.zst"))?,
    );
    let valid = std::iter::from_fn(|| file.next_game().transpose()).collect::<Result<Vec<_>>>()?;
    let (counted, mut held_back): (Vec<&Played>, Vec<&Played>) =
        all.iter().partition(|game| game.is_in_book());
    depth("The validation games", &Vec::from_iter(&valid));
    depth("Held back", &held_back);
    depth(
        "Held back, from 2016 on",
        &Vec::from_iter(held_back.iter().copied().filter(|game| !game.is_dated)),
    );
    held_back.extend(&valid);
    strong_moves("Not counted, by games", &held_back, false);
    strong_moves("Not counted, by accounts", &held_back, true);
    strong_moves("Counted, by accounts", &counted, true);
    coverage(&held_back)
}
