//! Holds Kibitz against other people's data, which is read from a folder and never committed.

mod accuracy;
mod agreement;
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
}

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// Those that need no engine: other projects' PGN files, and Lichess's accuracy values.
    Quick,
    /// Forty reviews against the Lichess server's evaluations.
    Agreement,
}

fn main() -> Result<()> {
    let Cli { data, check } = Cli::parse();
    match check {
        Check::Agreement => agreement::check(&data),
        Check::Quick => {
            reading::check(&data)?;
            accuracy::check(&data)
        }
    }
}
