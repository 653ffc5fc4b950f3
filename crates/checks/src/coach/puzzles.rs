//! The coach's themes beside those of Lichess's puzzles.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_coach::{coach::Coach, lines::CoachLines, theme::Theme};
use kibitz_pgn::read::read_game;
use serde::Deserialize;

use super::{listing, replay, tally::Tally};
use crate::corpus;

/// The themes that Lichess tags reliably enough for a missing tag to count against the coach.
const PRECISE: [&str; 6] = ["fork", "skewer", "trappedPiece", "doubleCheck", "backRankMate", "smotheredMate"];

/// Lichess's tags that say how long a puzzle is, where it comes from or how it ends, and name no tactic.
const NO_TACTIC: [&str; 26] = [
    "advantage",
    "bishopEndgame",
    "crushing",
    "defensiveMove",
    "endgame",
    "equality",
    "exposedKing",
    "kingsideAttack",
    "knightEndgame",
    "long",
    "master",
    "masterVsMaster",
    "middlegame",
    "oneMove",
    "opening",
    "pawnEndgame",
    "queenEndgame",
    "queenRookEndgame",
    "queensideAttack",
    "quietMove",
    "rookEndgame",
    "short",
    "superGM",
    "veryLong",
    "attackingF2F7",
    "castling",
];

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Row {
    puzzle_id: String,
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    themes: String,
}

/// A game whose first move is an error, and whose other moves punish it.
pub struct Puzzle {
    pub id: String,
    pub game: Game,
    pub tactics: BTreeSet<String>,
}

impl Puzzle {
    fn new(row: &Row) -> Result<Puzzle> {
        let text = format!("[FEN \"{}\"]\n\n{} *", row.fen, row.moves);
        let reading = read_game(&text, None).map_err(|bad| anyhow!("{:?}", bad.problem))?;
        let tactics = row.themes.split(' ').filter(|theme| !NO_TACTIC.contains(theme));
        Ok(Puzzle {
            id: row.puzzle_id.clone(),
            game: reading.game,
            tactics: tactics.map(str::to_owned).collect(),
        })
    }
}

/// At most `each` puzzles for every tactic, from the file's even rows (`half` 0) or its odd ones.
pub fn sample(data: &Path, each: usize, half: usize) -> Result<Vec<Puzzle>> {
    let path = data.join("coach/puzzles.csv");
    let rows: Vec<Row> = csv::Reader::from_path(&path)
        .and_then(|reader| reader.into_deserialize().collect())
        .with_context(|| format!("cannot read {}", path.display()))?;
    let all: Vec<Puzzle> = rows.iter().skip(half % 2).step_by(2).map(Puzzle::new).collect::<Result<_>>()?;
    let tactics: BTreeSet<&String> = all.iter().flat_map(|puzzle| &puzzle.tactics).collect();
    let chosen: BTreeSet<String> = tactics
        .into_iter()
        .flat_map(|tactic| all.iter().filter(move |puzzle| puzzle.tactics.contains(tactic)).take(each))
        .map(|puzzle| puzzle.id.clone())
        .collect();
    Ok(all.into_iter().filter(|puzzle| chosen.contains(&puzzle.id)).collect())
}

/// With `list`, each comment that disagrees with Lichess is printed.
pub fn check(puzzles: &[Puzzle], list: bool) -> Result<()> {
    let games: Vec<Game> = puzzles.iter().map(|puzzle| puzzle.game.clone()).collect();
    let [mut marked, mut solutions, mut named, mut named_beyond_mate, mut agreed, mut claims] =
        [(); 6].map(|()| Tally::default());
    let (mut recall, mut precision) = (BTreeMap::<&str, Tally>::new(), BTreeMap::<&str, Tally>::new());
    for (puzzle, analysis) in puzzles.iter().zip(corpus::analyse(&games)?) {
        let (review, lines) = (analysis.review(), CoachLines::of(&analysis));
        let coach = Coach::new(&puzzle.game, &review, &lines);
        let (verdict, comment) =
            review.verdict(Ply::START).zip(coach.comment(Ply::START)).context("the review is incomplete")?;
        if verdict.played_best {
            continue;
        }
        let show = |what: &str, ply: Ply| {
            println!(
                "{what} {} {:?}: {}",
                puzzle.id,
                puzzle.tactics,
                listing(&coach, ply).unwrap_or_default()
            );
        };
        marked.count(verdict.class.is_error());
        for ply in puzzle.game.move_plies() {
            let (verdict, comment) =
                review.verdict(ply).zip(coach.comment(ply)).context("the review is incomplete")?;
            if ply.index() % 2 == 1 {
                solutions.count(verdict.class.is_error());
            }
            if verdict.class.is_error() != (ply == Ply::START)
                && (ply == Ply::START || ply.index() % 2 == 1)
                && list
            {
                show("MISGRADED", ply);
            }
            for outcome in replay::claims(&puzzle.game, &analysis, &review, ply, &comment) {
                claims.count(outcome.is_ok());
                outcome.unwrap_or_else(|fault| show(&format!("FALSE: {fault:#}:"), ply));
            }
        }
        let themes: Vec<&str> = comment.themes().into_iter().map(Theme::key).collect();
        let is_named = |tactic: &&String| themes.contains(&tactic.as_str());
        named.count(puzzle.tactics.iter().any(|tactic| is_named(&tactic)));
        let beyond_mate: Vec<&String> =
            puzzle.tactics.iter().filter(|tactic| !tactic.starts_with("mate")).collect();
        if !beyond_mate.is_empty() {
            named_beyond_mate.count(beyond_mate.iter().any(is_named));
        }
        for tactic in &puzzle.tactics {
            recall.entry(tactic).or_default().count(is_named(&tactic));
        }
        let doubted: Vec<&&str> = themes.iter().filter(|theme| !puzzle.tactics.contains(**theme)).collect();
        for theme in &themes {
            precision.entry(theme).or_default().count(!doubted.contains(&theme));
            if PRECISE.contains(theme) {
                agreed.count(!doubted.contains(&theme));
            }
        }
        if list && (!beyond_mate.iter().all(is_named) || doubted.iter().any(|theme| PRECISE.contains(theme)))
        {
            show(
                if puzzle.tactics.iter().any(|tactic| is_named(&tactic)) { "PARTLY" } else { "UNNAMED" },
                Ply::START,
            );
        }
    }
    for (tactic, tally) in &recall {
        let agreement = precision.get(tactic).map(Tally::to_string).unwrap_or_default();
        println!("{tactic:>18}: named in {tally:<20} Lichess agrees in {agreement}");
    }
    println!("errors marked: {marked}");
    println!("solution moves called an error: {solutions}");
    println!("comments that name a listed theme: {named}");
    println!("the same, where one is listed besides plain mate: {named_beyond_mate}");
    println!("Lichess agrees on {PRECISE:?}: {agreed}");
    println!("claims confirmed by the replay: {claims}");
    ensure!(claims.hits == claims.all, "a claim is false");
    Ok(())
}
