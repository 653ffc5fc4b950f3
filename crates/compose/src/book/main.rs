//! Makes the opening book that Kibitz ships. `docs/openings.md` gives the method.

mod count;

use std::{
    collections::{BTreeMap, VecDeque},
    fs,
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Parser;
use kibitz_chess::{
    book::{Book, BookMove, Entry},
    game::start::Start,
    ply::Ply,
    score::Score,
    tactics,
    timeline::{Timeline, position_key},
};
use kibitz_compose::journal;
use kibitz_engines::engines::Engines;
use kibitz_review::engine::{job::Job, limits::Limits};
use kibitz_train::corpus::Corpus;
use shakmaty::{CastlingMode, Chess, uci::UciMove};

#[derive(Parser)]
#[command(name = "cargo xtask book")]
struct Cli {
    /// A folder of rated Lichess games. Files whose names start with `valid` are not counted.
    games: PathBuf,
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../chess/data/book.bin"))]
    output: PathBuf,
}

/// A FEN, its moves in UCI, and the depth.
type Question = (String, Vec<String>, u8);

/// The search is deeper where more people will look.
fn depth(entry: &Entry) -> u8 {
    match entry.players(None) {
        1000.0.. => 14,
        100.0.. => 11,
        20.0.. => 9,
        _ => 7,
    }
}

/// The entries that listed moves lead to from the start, each with its position, the earliest first.
fn reachable(mut entries: BTreeMap<u64, Entry>) -> Vec<(Chess, Entry)> {
    let (mut waiting, mut found) = (VecDeque::from([Chess::default()]), Vec::new());
    while let Some(position) = waiting.pop_front() {
        if let Some(entry) = entries.remove(&position_key(&position)) {
            waiting.extend(entry.moves.iter().filter_map(|own| after(&position, own)));
            found.push((position, entry));
        }
    }
    found
}

fn after(position: &Chess, own: &BookMove) -> Option<Chess> {
    Some(tactics::after(position, own.played().to_move(position).ok()?))
}

/// In tenths of a pawn, as they are shown.
fn evaluate(engine: &mut Engines, (fen, moves, depth): &Question) -> Result<Vec<Score>> {
    let timeline = Timeline::play(&Start::from_fen(fen, CastlingMode::Standard)?, []);
    let legal = |uci: &String| Ok(uci.parse::<UciMove>()?.to_move(timeline.position(Ply::START))?);
    let moves: Vec<_> = moves.iter().map(legal).collect::<Result<_>>()?;
    let job = Job::new(&timeline, [Ply::START], Limits::new(*depth, moves.len().try_into()?));
    let found = engine.search_deepest(job.among(moves.clone()))?.pop().context("no search was made")?;
    let score = |played| match found.lines.iter().find(|line| line.starts_with(played))?.score {
        Score::Centipawns(white) => Some(Score::Centipawns((white + 5).div_euclid(10) * 10)),
        other => Some(other),
    };
    moves.into_iter().map(|played| score(played).context("a move was not searched")).collect()
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let games = Corpus::open(&cli.games)?.take(usize::MAX)?;
    let found = reachable(count::entries(&games));
    let question = |(position, entry): &(Chess, Entry)| {
        let moves = entry.moves.iter().map(|own| own.played().to_string()).collect();
        (Start::from(position.clone()).fen().to_string(), moves, depth(entry))
    };
    let scores = journal::completed("book", &Vec::from_iter(found.iter().map(question)), evaluate)?;

    let (mut entries, mut on_arrival) = (BTreeMap::new(), BTreeMap::new());
    for ((position, mut entry), scores) in found.into_iter().zip(scores) {
        for (own, score) in entry.moves.iter_mut().zip(scores) {
            own.evaluation = score;
            on_arrival
                .entry(position_key(&after(&position, own).context("a move is illegal")?))
                .or_insert(score);
        }
        // The search of the move that led here has weighed every reply, listed or not.
        entry.evaluation = on_arrival.get(&position_key(&position)).copied().unwrap_or(Score::LEVEL);
        entries.insert(position_key(&position), entry);
    }
    let bytes = Book::write(&entries).context("cannot write the book")?;
    let moves: usize = entries.values().map(|entry| entry.moves.len()).sum();
    let counted = games.iter().filter(|game| game.is_in_book()).count();
    eprintln!("{counted} games give {} positions and {moves} moves, in {} bytes", entries.len(), bytes.len());
    fs::write(&cli.output, bytes).with_context(|| format!("cannot write {}", cli.output.display()))
}
