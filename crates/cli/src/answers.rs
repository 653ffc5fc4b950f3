//! `kibitz predict`: what a person would do in each position of a file of JSON lines.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, Read, Write},
};

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_chess::timeline::Timeline;
use kibitz_engines::{
    engines::Engines,
    predict::{model, predict},
    question::Question,
};
use kibitz_human::{model::Prediction, outcome::Outcome, situation::Situation};
use serde::Serialize;
use shakmaty::uci::UciMove;

/// The longest game takes a hundredth of it.
const MAX_LINE_BYTES: usize = 1_000_000;

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Prediction { moves: BTreeMap<String, f32>, think: f32, outcome: Outcome },
    Error { error: String, line: usize },
}

fn read(line: &[u8]) -> Result<(Timeline, Situation)> {
    ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than {} MB", MAX_LINE_BYTES / 1_000_000);
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    // The parser's own line number would always be 1.
    let question: Question = serde_json::from_slice(line)
        .map_err(|error| anyhow!(error.to_string().replace(" at line 1 column ", " at column ")))?;
    let timeline = question.timeline()?;
    let situation = Situation::at_end(&timeline, question.conditions()?)?;
    Ok((timeline, situation))
}

/// Answers each line as it comes, a bad one with its error, so that input and output stay in step.
pub fn answer_all(mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    let (model, mut engine, mut answered) = (model()?, Engines::new(Some(1))?, 0_usize);
    for number in 1.. {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if length.context("cannot read the input")? == 0 {
            break;
        }
        let is_cut = line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES;
        if !is_cut && line.trim_ascii().is_empty() {
            continue;
        }
        let answer = match read(&line) {
            Ok((timeline, situation)) => {
                answered += 1;
                describe(&predict(&model, &mut engine, &timeline, situation)?)
            }
            Err(error) => {
                writeln!(io::stderr(), "kibitz: line {number}: {error:#}")?;
                Answer::Error { error: format!("{error:#}"), line: number }
            }
        };
        writeln!(output, "{}", serde_json::to_string(&answer)?)?;
        if is_cut {
            input.skip_until(b'\n').context("cannot read the input")?;
        }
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
