//! Holds Kibitz against other people's data, which is read from a folder and never committed.

mod accuracy;
mod agreement;
mod coach;
mod corpus;
mod human;
mod opponent;
mod praise;
mod reading;
mod reference;
mod statistics;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(name = "cargo xtask check")]
struct Cli {
    /// The folder that holds `pgn/public`, `review`, `bench` and `human`.
    data: PathBuf,
    #[arg(value_enum, default_value = "quick")]
    check: Check,
    /// Which games to take. The coach was tuned on sample 0.
    #[arg(long, default_value_t = 0)]
    sample: usize,
    /// Print each comment with its position.
    #[arg(long)]
    list: bool,
    /// For `opponent-accuracy`: the games at each rating, and the depth that judges them.
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[arg(long, default_value_t = kibitz_core::standard::DEPTH)]
    depth: u8,
}

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// Those that need no engine: other projects' PGN files, and Lichess's accuracy values.
    Quick,
    /// Forty reviews against the Lichess server's evaluations.
    Agreement,
    /// The benchmark's games: their nodes, and their losses against a deeper search.
    Reference,
    /// Brilliant and Great moves in twenty games, against three lines on every position.
    Recall,
    /// Every Brilliant in a hundred games, to be read.
    Brilliancies,
    /// The coach's reasons in forty reviews, each replayed.
    Coach,
    /// The human-move model on the validation games, beside Maia-1 and Stockfish.
    Human,
    /// Each level of the opponent against the one 400 below.
    Ladder,
    /// The opponent mating with a queen and with a rook.
    Endings,
    /// The accuracy of the opponent's games, beside people's.
    OpponentAccuracy,
}

fn main() -> Result<()> {
    let Cli { data, check, sample, list, games, depth } = Cli::parse();
    match check {
        Check::Agreement => agreement::check(&data, sample),
        Check::Coach => coach::check(&data, sample, list),
        Check::Human => human::check(&data),
        Check::Ladder => opponent::ladder(),
        Check::Endings => opponent::endings(),
        Check::OpponentAccuracy => opponent::accuracy::check(&data, games, depth, sample),
        Check::Reference => reference::check(&data),
        Check::Recall => praise::recall(&data, sample),
        Check::Brilliancies => praise::brilliancies(&data, sample),
        Check::Quick => {
            reading::check(&data)?;
            accuracy::check(&data)
        }
    }
}
