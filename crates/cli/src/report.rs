//! Printing a file's games one by one, and what was wrong with them.

use std::io::{self, Write};

use kibitz_chess::game::Game;
use kibitz_cli::input::{Complaint, Entry, GameFile};
use serde::Serialize;

/// Goes through a file, naming its faults on standard error.
#[derive(Default)]
pub struct Faults {
    /// For each game. The faults themselves are found again when they are printed, since there may be millions.
    is_refused: Vec<bool>,
    is_doubtful: Vec<bool>,
}

impl Faults {
    pub fn note(&mut self, entry: Entry) -> io::Result<Option<Game>> {
        self.is_refused.push(entry.is_err());
        let (game, complaints) =
            entry.map_or_else(|error| (None, vec![error]), |(game, all)| (Some(game), all));
        self.is_doubtful.push(game.is_some() && !complaints.is_empty());
        for complaint in complaints {
            io::stderr().write_all(format!("kibitz: {}\n", complaint.line()).as_bytes())?;
        }
        Ok(game)
    }

    pub fn readable(&self) -> usize {
        self.is_refused.iter().filter(|is_refused| !**is_refused).count()
    }
}

/// Writes a [`kibitz_cli::json::Document`] as its games come.
pub struct JsonStream<W> {
    out: W,
    is_first: bool,
}

impl<W: Write> JsonStream<W> {
    pub fn begin(mut out: W) -> io::Result<Self> {
        out.write_all(br#"{"games":["#)?;
        Ok(JsonStream { out, is_first: true })
    }

    pub fn push(&mut self, item: &impl Serialize) -> io::Result<()> {
        if !std::mem::take(&mut self.is_first) {
            self.out.write_all(b",")?;
        }
        Ok(serde_json::to_writer(&mut self.out, item)?)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn end(mut self, file: &GameFile, faults: &Faults) -> io::Result<()> {
        for (name, flags) in [("errors", &faults.is_refused), ("warnings", &faults.is_doubtful)] {
            write!(self.out, r#"],"{name}":["#)?;
            self.is_first = true;
            let count = flags.iter().filter(|flag| **flag).count();
            for entry in file.games_where(|index| flags.get(index) == Some(&true)).take(count) {
                let complaints: Vec<Complaint> =
                    entry.map_or_else(|error| vec![error], |(_, warnings)| warnings);
                complaints.iter().try_for_each(|complaint| self.push(complaint))?;
            }
        }
        self.out.write_all(b"]}\n")?;
        self.out.flush()
    }
}
