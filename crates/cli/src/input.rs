//! Reading a file of games, where one bad game does not spoil the rest.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use kibitz_chess::game::Game;
use kibitz_pgn::{
    decode::{Decoding, Encoding, decode},
    error::Problem,
    letters::Letters,
    limits::MAX_FILE_BYTES,
    read::read_game,
    split,
};
use kibitz_words::Words;
use serde::Serialize;
use unic_langid::LanguageIdentifier;

const REFUSALS_LISTED: usize = 1000;

pub type Entry = Result<(Game, Vec<Complaint>), Complaint>;

#[derive(Serialize)]
pub struct Complaint {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// Counted from 1.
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

/// A file's text, whose games are read afresh on each pass, so that only one is in memory.
pub struct GameFile {
    text: String,
    letters: Option<Letters>,
    words: Words,
}

impl GameFile {
    /// Without an `encoding` it is guessed, and a guess that could be wrong is named on standard error.
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        letters: Option<Letters>,
        words: Words,
    ) -> Result<GameFile> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough for the refusal.
        let limit = MAX_FILE_BYTES as u64 + 1;
        open(path)?
            .take(limit)
            .read_to_end(&mut bytes)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let region = region(words);
        let decoding = encoding.map_or(Decoding::Guess { region: region.as_deref() }, Decoding::As);
        let decoded = decode(&bytes, decoding).map_err(|error| anyhow!(words.read_error(&error)))?;
        split::games_in(&decoded.text).map(drop).map_err(|error| anyhow!(words.read_error(&error)))?;
        if decoded.has_errors || encoding.is_none() && !decoded.is_certain() {
            writeln!(io::stderr(), "kibitz: {}", words.encoding_doubt(&decoded))?;
        }
        Ok(GameFile { text: decoded.text, letters, words })
    }

    /// Each game with its warnings, or its error.
    pub fn games(&self) -> impl Iterator<Item = Entry> + '_ {
        self.games_where(|_| true)
    }

    /// `is_wanted` is given each game's index.
    pub fn games_where<'a>(
        &'a self,
        is_wanted: impl Fn(usize) -> bool + 'a,
    ) -> impl Iterator<Item = Entry> + 'a {
        let ranges = split::games_in(&self.text).into_iter().flatten().enumerate();
        ranges.filter(move |(index, _)| is_wanted(*index)).map(|(index, range)| {
            let (game, words) = (index + 1, self.words);
            let reading = read_game(&self.text[range], self.letters).map_err(|bad| Complaint {
                game,
                ply: bad.problem.ply(),
                error: explain(&bad.problem, words),
            })?;
            let complain = |warning| Complaint { game, ply: None, error: words.warning(warning) };
            Ok((reading.game, reading.warnings.iter().map(complain).collect()))
        })
    }

    /// Fails unless at least one game can be read.
    pub fn check(&self) -> Result<()> {
        let (mut first, mut count) = (Vec::new(), 0_usize);
        for entry in self.games() {
            let Err(complaint) = entry else { return Ok(()) };
            count += 1;
            first.extend((count <= REFUSALS_LISTED).then_some(complaint));
        }
        if let [only] = first.as_slice() {
            bail!("{}", only.error);
        }
        let more = (count > first.len()).then(|| format!("and {} more", count - first.len()));
        bail!(
            "no game could be read\n{}",
            Vec::from_iter(first.iter().map(Complaint::line).chain(more)).join("\n")
        )
    }
}

/// Of the language that was asked for or, if that names none, of the system's.
fn region(words: Words) -> Option<String> {
    let mut tags = [words.language().tag().to_owned()].into_iter().chain(sys_locale::get_locales());
    tags.find_map(|tag| Some(tag.parse::<LanguageIdentifier>().ok()?.region?.to_string()))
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
