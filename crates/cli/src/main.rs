use std::{
    io::{self, BufReader, BufWriter, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use kibitz_cli::{
    answers,
    input::{self, Input},
    json::{Document, ParsedGame, ReviewedGame},
};
use kibitz_core::{
    coach::Coach,
    pgn::{self, Letters},
};
use kibitz_engines::Engines;
use kibitz_words::{Commented, Language, Words};
use serde::Serialize;

/// Chess game review with Stockfish 19 lite: the same review as the Kibitz app's.
#[derive(Parser)]
#[command(name = "kibitz", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the games of a file as JSON.
    Parse(Source),
    /// Review the games of a file, and print them as annotated PGN.
    Review {
        #[command(flatten)]
        source: Source,
        /// How many engines to run [default: one for each core]. The result does not depend on it.
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        workers: Option<u8>,
        /// Print JSON instead.
        #[arg(long)]
        json: bool,
        /// Comment on every move of the PGN, not only on the key moves.
        #[arg(long)]
        all_comments: bool,
    },
    /// For each JSON line of a file, print what a person would play, how soon, and to what end.
    Predict {
        /// Lines with moves, rating, opponent_rating, time_control, clock and opponent_clock; - is standard input.
        file: PathBuf,
    },
}

#[derive(Args)]
struct Source {
    /// A PGN file, or - for standard input.
    file: PathBuf,
    /// The language of the piece letters, where the file leaves it open: en, pt, es, de or fr.
    #[arg(long)]
    letters: Option<Letters>,
    /// The language of comments and of messages about the games: en or pt-BR.
    #[arg(long, default_value = "en")]
    lang: Language,
}

impl Source {
    fn read(&self) -> Result<Input> {
        let input = input::read(&self.file, self.letters, Words::new(self.lang))?;
        for complaint in input.errors.iter().chain(&input.warnings) {
            eprintln!("kibitz: {}", complaint.line());
        }
        Ok(input)
    }
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // Every failure is status 1, where clap would use 2.
        Err(error) => {
            return if error.print().is_err() || error.use_stderr() {
                ExitCode::FAILURE
            } else {
                ExitCode::SUCCESS
            };
        }
    };
    match run(cli.command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("kibitz: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Parse(source) => {
            let input = source.read()?;
            print_json(input.games.iter().map(ParsedGame::new).collect(), &input)
        }
        Command::Review { source, workers, json, all_comments } => {
            let commented = if all_comments { Commented::AllMoves } else { Commented::KeyMoves };
            review(&source, workers.map(usize::from), json, commented)
        }
        Command::Predict { file } => {
            answers::answer_all(BufReader::new(input::open(&file)?), io::stdout().lock())
        }
    }
}

fn review(source: &Source, workers: Option<usize>, json: bool, commented: Commented) -> Result<()> {
    const STEPS: f64 = 1000.0;
    let (input, words) = (source.read()?, Words::new(source.lang));
    let total = input.games.len();
    let bar = ProgressBar::new(total as u64 * STEPS as u64)
        .with_style(ProgressStyle::with_template("Reviewing {wide_bar} {percent}%, {eta} left")?);
    let (mut reviewed, mut count) = (Vec::new(), 0);
    Engines::new(workers)?.analyse(
        &input.games,
        |games| bar.set_position((games * STEPS) as u64),
        |game, analysis| {
            count += 1;
            if !io::stderr().is_terminal() {
                eprintln!("reviewed {count} of {total}");
            }
            if json {
                reviewed.push(ReviewedGame::new(game, analysis, words));
                return Ok(());
            }
            let (review, lines) = (analysis.review(), analysis.coach_lines());
            let annotated = words.annotated(game, &Coach::new(game, &review, &lines), commented);
            Ok(bar.suspend(|| writeln!(io::stdout(), "{}\n", pgn::write(&annotated).trim_end()))?)
        },
    )?;
    bar.finish_and_clear();
    if json { print_json(reviewed, &input) } else { Ok(()) }
}

fn print_json<T: Serialize>(games: Vec<T>, input: &Input) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let document = Document { games, errors: &input.errors, warnings: &input.warnings };
    serde_json::to_writer(&mut out, &document).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
