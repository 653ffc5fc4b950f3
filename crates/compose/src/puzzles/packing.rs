//! Which of the problems ship, and how much of their lines.

use std::{collections::BTreeSet, fmt::Write};

use anyhow::{Context, Result};
use kibitz_app::{
    course::lessons,
    practice::kind::Kind,
    puzzles::{pack::Pack, problem::Problem},
};

/// The coach looks this far past a solution to see that its gain lasts.
const PLIES_BEYOND: usize = 12;
const OTHER_PLIES: usize = 10;
const BANDS: [u16; 6] = [900, 1200, 1500, 1800, 2100, u16::MAX];

fn trimmed(mut problem: Problem) -> Problem {
    problem.best.moves.truncate(problem.plies + PLIES_BEYOND);
    problem.other.iter_mut().for_each(|line| line.moves.truncate(OTHER_PLIES));
    problem
}

/// Taking back keeps any won game won, and teaches nothing.
fn is_dull(problem: &Problem) -> bool {
    let line = problem.timeline();
    matches!((problem.kind, line.moves()), (Kind::KeepWin, [last, reply]) if last.is_capture() && last.to() == reply.to())
}

/// No position comes twice or is in a lesson, and no game gives one solution twice.
pub fn chosen(games: Vec<Vec<Problem>>) -> Vec<Problem> {
    let mut positions = BTreeSet::from_iter(lessons::problems().values().flatten().map(Problem::id));
    let of_game = |mut problems: Vec<Problem>| {
        let mut solutions = BTreeSet::new();
        problems.retain(|own| {
            solutions.insert(own.best.moves.first().map(ToString::to_string)) && positions.insert(own.id())
        });
        problems
    };
    games.into_iter().flat_map(of_game).filter(|own| !is_dull(own)).map(trimmed).collect()
}

pub fn pack(problems: &[Problem], ratings: &[u16], lists: bool) -> Result<Pack> {
    let mut pack = Pack::default();
    for (problem, rating) in problems.iter().zip(ratings) {
        let topics = problem.topics(&problem.exercise().context("a problem has an illegal move")?.comment);
        pack.add(problem, *rating, &topics).context("a problem cannot be packed")?;
        if lists {
            println!(
                "{}",
                serde_json::to_string(&(
                    rating,
                    Vec::from_iter(topics.iter().map(ToString::to_string)),
                    problem
                ))?
            );
        }
    }
    Ok(pack)
}

/// A row for each topic, with its number of puzzles under each of [`BANDS`].
pub fn coverage(pack: &Pack) -> String {
    let mut table = String::new();
    for topic in BTreeSet::from_iter(pack.topics().iter().map(|topic| Some(topic.as_str())).chain([None])) {
        let mut counts = [0; BANDS.len()];
        for entry in pack.on(topic) {
            counts[BANDS.partition_point(|limit| *limit <= entry.rating).min(BANDS.len() - 1)] += 1;
        }
        let _ = writeln!(table, "{:28}{counts:5?}", topic.unwrap_or("all"));
    }
    table
}
