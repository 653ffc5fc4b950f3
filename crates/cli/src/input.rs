//! Reading a file of games, where one bad game does not spoil the rest.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use kibitz_core::{
    game::Game,
    pgn::{self, Letters, Problem},
};
use kibitz_words::Words;
use serde::Serialize;

pub struct Input {
    pub games: Vec<Game>,
    pub errors: Vec<Complaint>,
    pub warnings: Vec<Complaint>,
}

#[derive(Serialize)]
pub struct Complaint {
    /// The game's place in the file, from 1.
    pub game: usize,
    pub ply: Option<usize>,
    pub error: String,
}

/// `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// Fails unless at least one game can be read.
pub fn read(path: &Path, letters: Option<Letters>, words: Words) -> Result<Input> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the refusal.
    let limit = pgn::MAX_FILE_BYTES as u64 + 1;
    open(path)?
        .take(limit)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let text = pgn::decode(&bytes).map_err(|error| anyhow!(words.read_error(&error)))?;
    drop(bytes);

    let mut input = Input { games: Vec::new(), errors: Vec::new(), warnings: Vec::new() };
    let ranges = pgn::split(&text).map_err(|error| anyhow!(words.read_error(&error)))?;
    for (game, range) in (1..).zip(ranges) {
        match pgn::read_game(&text[range], letters) {
            Ok(reading) => {
                let complain = |warning| Complaint { game, ply: None, error: words.warning(warning) };
                input.warnings.extend(reading.warnings.iter().map(complain));
                input.games.push(reading.game);
            }
            Err(bad) => input.errors.push(Complaint {
                game,
                ply: bad.problem.ply(),
                error: explain(&bad.problem, words),
            }),
        }
    }
    match input.errors.as_slice() {
        _ if !input.games.is_empty() => Ok(input),
        [only] => bail!("{}", only.error),
        all => {
            bail!("no game could be read\n{}", all.iter().map(Complaint::line).collect::<Vec<_>>().join("\n"))
        }
    }
}

fn explain(problem: &Problem, words: Words) -> String {
    match problem {
        Problem::AmbiguousLetters { candidates, .. } => {
            let options: Vec<String> =
                candidates.iter().map(|letters| format!("--letters {}", letters.code())).collect();
            format!("{} ({})", words.problem(problem), options.join(", "))
        }
        _ => words.problem(problem),
    }
}

impl Complaint {
    pub fn line(&self) -> String {
        format!("game {}: {}", self.game, self.error)
    }
}
