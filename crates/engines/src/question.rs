//! A position to predict, in the JSON of `kibitz predict` and of the validation positions.

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_chess::{
    game::{clock::Clock, start::Start, time_control::TimeControl},
    timeline::Timeline,
};
use kibitz_human::situation::Conditions;
use serde::Deserialize;
use serde_json::Value;
use shakmaty::CastlingMode;

/// One line of input. Other fields are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Question {
    #[serde(default)]
    moves: Moves,
    fen: Option<String>,
    rating: Number,
    opponent_rating: Option<Number>,
    time_control: Option<String>,
    clock: Option<Number>,
    opponent_clock: Option<Number>,
}

/// PGN tags and spreadsheets give numbers as text.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Number(f64);

impl TryFrom<Value> for Number {
    type Error = String;

    fn try_from(value: Value) -> Result<Number, String> {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        number.map(Number).ok_or_else(|| format!("a rating or a clock must be a number, not {value}"))
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "moves must be UCI moves, in one string or in a list")]
enum Moves {
    Text(String),
    List(Vec<String>),
}

impl Default for Moves {
    fn default() -> Moves {
        Moves::List(Vec::new())
    }
}

impl Question {
    pub fn timeline(&self) -> Result<Timeline> {
        let start = match &self.fen {
            Some(fen) => Start::from_fen(fen, CastlingMode::Standard).context("fen")?,
            None => Start::default(),
        };
        let words: Vec<&str> = match &self.moves {
            Moves::Text(text) => text.split_whitespace().collect(),
            Moves::List(list) => list.iter().map(String::as_str).collect(),
        };
        let timeline = Timeline::play(&start, words.iter().map_while(|word| word.parse().ok()));
        match words.get(timeline.plies()) {
            Some(word) => Err(anyhow!("move {}, {word:?}, is not a legal move in UCI", timeline.plies() + 1)),
            None => Ok(timeline),
        }
    }

    pub fn conditions(&self) -> Result<Conditions> {
        let rating = |name: &str, Number(rating)| {
            ensure!((1.0..=4000.0).contains(&rating), "{name} must be from 1 to 4000, not {rating}");
            Ok(rating.round() as u16)
        };
        let clock = |name: &str, Number(seconds)| {
            ensure!(seconds >= 0.0, "{name} must be in seconds and not negative, not {seconds}");
            Ok(Clock { millis: (seconds * 1000.0) as u64 })
        };
        let control = match self.time_control.as_deref().map(str::trim) {
            None | Some("" | "-" | "?") => None,
            // Correspondence has no running clock.
            Some(text) if text.starts_with("1/") => None,
            Some(text) => Some(
                text.parse::<TimeControl>()
                    .map_err(|_| anyhow!("time_control must be like 180+2, or - for none, not {text:?}"))?,
            ),
        };
        let clocks = match self.clock.or(self.opponent_clock) {
            Some(known) => Some([
                clock("clock", self.clock.unwrap_or(Number(known.0.abs())))?,
                clock("opponent_clock", self.opponent_clock.unwrap_or(known))?,
            ]),
            None => None,
        };
        let opponent = self.opponent_rating.unwrap_or(self.rating);
        Ok(Conditions {
            ratings: [rating("rating", self.rating)?, rating("opponent_rating", opponent)?],
            control,
            clocks,
        })
    }
}
