//! Named positions, each with what its comment must say and must not.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};
use kibitz_chess::{book::Book, ply::Ply};
use kibitz_coach::commentary::Commentary;
use kibitz_pgn::read::read_game;
use kibitz_words::Words;
use regex::Regex;
use serde::Deserialize;

use super::tally::Tally;
use crate::corpus;

#[derive(Deserialize)]
struct Case {
    id: String,
    pgn: String,
    /// Counted from 1.
    ply: usize,
    class_in: Option<Vec<String>>,
    must_say: Option<String>,
    must_not_say: Option<String>,
}

pub fn check(data: &Path) -> Result<()> {
    let mut cases = Vec::<Case>::new();
    for path in ["coach/why.json", "reports/review.json"].map(|name| data.join(name)) {
        cases.extend(serde_json::from_slice::<Vec<Case>>(
            &fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?,
        )?);
    }
    let read = |case: &Case| {
        read_game(&case.pgn, None)
            .map(|reading| reading.game)
            .map_err(|bad| anyhow!("{}: {:?}", case.id, bad.problem))
    };
    let (games, mut passed) = (cases.iter().map(read).collect::<Result<Vec<_>>>()?, Tally::default());
    for ((case, game), analysis) in cases.iter().zip(&games).zip(corpus::analyse(&games)?) {
        let ply = Ply(case.ply.saturating_sub(1));
        let (explained, played) = Commentary::of(game, &analysis, Book::shipped())
            .explained(ply)
            .zip(analysis.timeline().move_at(ply))
            .context("no such move")?;
        let (class, text) = (
            explained.verdict.class.key(),
            Words::default().comment(analysis.timeline().position(ply), played, &explained.comment),
        );
        let says = |pattern: &Option<String>| {
            pattern.as_ref().map(|pattern| Regex::new(pattern).map(|found| found.is_match(&text))).transpose()
        };
        let passes = says(&case.must_say)? != Some(false)
            && says(&case.must_not_say)? != Some(true)
            && case.class_in.as_ref().is_none_or(|classes| classes.iter().any(|own| own == class));
        passed.count(passes);
        println!("{} {} ({class}): {text}", if passes { "ok  " } else { "FAIL" }, case.id);
    }
    println!("cases that pass: {passed}");
    Ok(())
}
