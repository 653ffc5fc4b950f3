//! Makes the puzzles that Kibitz ships. `docs/puzzles.md` gives the method.

mod candidate;
mod difficulty;
mod features;
mod packing;
mod self_play;
mod verify;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use kibitz_app::puzzles::problem::Problem;
use kibitz_compose::journal;
use kibitz_engines::{engines::Engines, predict};
use kibitz_human::model::Model;

use crate::difficulty::Difficulty;

/// One game in so many is searched to its end.
const TO_THE_END: u32 = 3;

#[derive(Parser)]
#[command(name = "cargo xtask compose")]
struct Cli {
    /// Lichess's puzzles with their ratings, as CSV with the columns FEN, Moves and Rating.
    rated: PathBuf,
    /// How many games the model plays.
    #[arg(long, default_value_t = 12_100)]
    games: u32,
    /// How many of Lichess's puzzles to take. A fifth of them are held back, to measure the ratings on.
    #[arg(long, default_value_t = 9000)]
    examples: usize,
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../app/data/puzzles.bin"))]
    output: PathBuf,
    /// Print each puzzle as a line of JSON, with its rating and topics.
    #[arg(long)]
    list: bool,
}

fn of_game(model: &Model, engine: &mut Engines, seed: u32) -> Result<Vec<Problem>> {
    let (game, mut problems, mut taken_until) = (self_play::play(model, seed), Vec::new(), None);
    for candidate in candidate::all(engine, &game, seed.is_multiple_of(TO_THE_END))? {
        // What follows a puzzle at once is the same puzzle again.
        if taken_until < Some(candidate.ply)
            && let Some(problem) = verify::verify(engine, &game.timeline, &candidate)?
        {
            taken_until = Some(candidate.ply + problem.plies + 1);
            problems.push(problem);
        }
    }
    Ok(problems)
}

fn main() -> Result<()> {
    let (cli, model) = (Cli::parse(), predict::model()?);
    let difficulty = Difficulty::fit(&model, &cli.rated, cli.examples)?;
    let games = journal::completed("games", &Vec::from_iter(0..cli.games), |engine, seed| {
        of_game(&model, engine, *seed)
    })?;
    let problems = packing::chosen(games);
    let ratings = difficulty.rate(&model, &problems)?;
    let pack = packing::pack(&problems, &ratings, cli.list)?;
    let bytes = pack.write().context("cannot write the puzzles")?;
    eprintln!("{}{} puzzles in {} bytes", packing::coverage(&pack), pack.entries.len(), bytes.len());
    fs::write(&cli.output, bytes).with_context(|| format!("cannot write {}", cli.output.display()))
}
