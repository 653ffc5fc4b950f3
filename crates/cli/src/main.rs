mod report;

use std::{
    io::{self, BufReader, BufWriter, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use kibitz_chess::book::Book;
use kibitz_cli::{
    answers,
    input::{self, GameFile},
    json::{ParsedGame, ReviewedGame},
};
use kibitz_coach::commentary::Commentary;
use kibitz_engines::engines::Engines;
use kibitz_pgn::{decode::Encoding, letters::Letters, write::write_game};
use kibitz_words::{Words, export::Commented, language::Language};

use crate::report::{Faults, JsonStream};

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
    /// The file's encoding, such as windows-1252, iso-8859-2 or utf-16le [default: a guess, by the file and your region].
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The language of the piece letters, where the file leaves it open: en, pt, es, de, fr, nl, it, pl, cs, hu, tr, sv, da, no, fi, is or ru.
    #[arg(long)]
    letters: Option<Letters>,
    /// The language of comments and of messages about the games: en or pt-BR.
    #[arg(long, default_value = "en")]
    lang: Language,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("not the name of an encoding; try utf-8, utf-16le, windows-1250, windows-1251 or windows-1252")
}

impl Source {
    fn open(&self) -> Result<GameFile> {
        let file = GameFile::open(&self.file, self.encoding, self.letters, Words::new(self.lang))?;
        file.check()?;
        Ok(file)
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
            // With nobody to read it, the status still tells.
            let _ = writeln!(io::stderr(), "kibitz: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Parse(source) => parse(&source.open()?),
        Command::Review { source, workers, json, all_comments } => {
            let commented = if all_comments { Commented::AllMoves } else { Commented::KeyMoves };
            review(&source, workers.map(usize::from), json, commented)
        }
        Command::Predict { file } => {
            answers::answer_all(BufReader::new(input::open(&file)?), io::stdout().lock())
        }
    }
}

fn parse(file: &GameFile) -> Result<()> {
    let (mut stream, mut faults) =
        (JsonStream::begin(BufWriter::new(io::stdout().lock()))?, Faults::default());
    for entry in file.games() {
        if let Some(game) = faults.note(entry)? {
            stream.push(&ParsedGame::new(&game))?;
        }
    }
    Ok(stream.end(file, &faults)?)
}

fn review(source: &Source, workers: Option<usize>, json: bool, commented: Commented) -> Result<()> {
    const STEPS: f64 = 1000.0;
    let (file, words, mut faults) = (source.open()?, Words::new(source.lang), Faults::default());
    file.games().try_for_each(|entry| faults.note(entry).map(drop))?;
    let (total, mut count, mut engines) = (faults.readable(), 0, Engines::new(workers)?);
    let bar = ProgressBar::new(total as u64 * STEPS as u64)
        .with_style(ProgressStyle::with_template("Reviewing {wide_bar} {percent}%, {eta} left")?);
    let mut stream = json.then(|| JsonStream::begin(BufWriter::new(io::stdout()))).transpose()?;
    engines.analyse_each(
        file.games().flatten().map(|(game, _)| game),
        |games| bar.set_position((games * STEPS) as u64),
        |game, analysis| {
            count += 1;
            if !io::stderr().is_terminal() {
                writeln!(io::stderr(), "reviewed {count} of {total}")?;
            }
            if let Some(stream) = &mut stream {
                let reviewed = ReviewedGame::new(game, analysis, words);
                return Ok(bar.suspend(|| stream.push(&reviewed).and_then(|()| stream.flush()))?);
            }
            let annotated =
                words.annotated(game, &Commentary::of(game, analysis, Book::shipped()), commented);
            Ok(bar.suspend(|| writeln!(io::stdout(), "{}\n", write_game(&annotated).trim_end()))?)
        },
    )?;
    bar.finish_and_clear();
    Ok(stream.map_or(Ok(()), |stream| stream.end(&file, &faults))?)
}
