//! `kibitz predict`: what a person would do in each position of a file of JSON lines.

use std::{
    collections::BTreeMap,
    io::{BufRead, Write},
};

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_core::{
    game::{Clock, Start, TimeControl},
    timeline::Timeline,
};
use kibitz_human::{Conditions, Model, Outcome, Prediction, Situation};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakmaty::{CastlingMode, uci::UciMove};

use crate::engines::Engines;

pub fn model() -> Result<Model> {
    Ok(Model::load(include_bytes!("../../human/weights.bin"))?)
}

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

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Prediction { moves: BTreeMap<String, f32>, think: f32, outcome: Outcome },
    Error { error: String, line: usize },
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

/// For the position in which `timeline` ends.
pub fn predict(
    model: &Model,
    engine: &mut Engines,
    timeline: &Timeline,
    situation: Situation,
) -> Result<Prediction> {
    let instinct = model.instinct(situation);
    Ok(model.predict(&instinct, &engine.search(instinct.job(Some(timeline)))?))
}

fn read(line: &[u8]) -> Result<(Timeline, Situation)> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    // The parser's own line number would always be 1.
    let question: Question = serde_json::from_slice(line)
        .map_err(|error| anyhow!(error.to_string().replace(" at line 1 column ", " at column ")))?;
    let timeline = question.timeline()?;
    let situation = Situation::at_end(&timeline, question.conditions()?)?;
    Ok((timeline, situation))
}

/// Answers each line as it comes, a bad one with its error, so that input and output stay in step.
pub fn answer_all(input: impl BufRead, mut output: impl Write) -> Result<()> {
    let (model, mut engine, mut answered) = (model()?, Engines::new(Some(1))?, 0_usize);
    for (number, line) in (1..).zip(input.split(b'\n')) {
        let line = line.context("cannot read the input")?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let answer = match read(&line) {
            Ok((timeline, situation)) => {
                answered += 1;
                describe(&predict(&model, &mut engine, &timeline, situation)?)
            }
            Err(error) => {
                eprintln!("kibitz: line {number}: {error:#}");
                Answer::Error { error: format!("{error:#}"), line: number }
            }
        };
        writeln!(output, "{}", serde_json::to_string(&answer)?)?;
    }
    ensure!(answered > 0, "the input has no line that could be answered");
    Ok(())
}

fn describe(prediction: &Prediction) -> Answer {
    let moves = prediction
        .moves
        .iter()
        .map(|choice| (UciMove::from_standard(choice.played).to_string(), choice.probability));
    Answer::Prediction { moves: moves.collect(), think: prediction.think(), outcome: prediction.outcome }
}
