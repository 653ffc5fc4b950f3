//! Holds Kibitz against other people's data, which is read from a folder and never committed.

mod accuracy;
mod agreement;
mod coach;
mod corpus;
mod reading;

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
    /// Which forty games to take. The coach was tuned on sample 0.
    #[arg(long, default_value_t = 0)]
    sample: usize,
    /// Print each comment with its position.
    #[arg(long)]
    list: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// Those that need no engine: other projects' PGN files, and Lichess's accuracy values.
    Quick,
    /// Forty reviews against the Lichess server's evaluations.
    Agreement,
    /// The coach's reasons in forty reviews, each replayed.
    Coach,
}

fn main() -> Result<()> {
    let Cli { data, check, sample, list } = Cli::parse();
    match check {
        Check::Agreement => agreement::check(&data),
        Check::Coach => coach::check(&data, sample, list),
        Check::Quick => {
            reading::check(&data)?;
            accuracy::check(&data)
        }
    }
}
