//! Why, Best and Retry on every move of real games.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kibitz_app::practice::{exercise::Exercise, puzzle::Puzzle};
use kibitz_chess::{
    game::{Game, start::Start},
    ply::Ply,
    timeline::Timeline,
};
use kibitz_coach::{attempt::Attempt, coach::Coach, lines::CoachLines, variation::Variation};
use kibitz_review::{engine::evaluation::EngineLine, id::GameId};
use kibitz_words::{Words, coach::phrase::Phrase, language::Language};
use shakmaty::{Color, EnPassantMode, fen::Fen};

use super::spelt;
use crate::corpus;

fn text(phrases: &[Phrase]) -> String {
    phrases.iter().map(|phrase| phrase.text.as_str()).collect()
}

fn check_move(coach: &Coach, ply: Ply, words: Words, list: bool) -> Result<()> {
    let (timeline, verdict) = (coach.timeline(), coach.review().verdict(ply).context("no verdict")?);
    let (position, played) = (timeline.position(ply), timeline.moves()[ply]);
    let comment = coach.comment(ply).context("no comment")?;
    let plain = words.comment(position, played, &comment);
    ensure!(
        text(&words.comment_phrases(position, played, &comment)) == plain,
        "the phrases differ from: {plain}"
    );
    for (name, variation) in
        [("why", comment.why(timeline, ply, verdict)), ("best", comment.best(timeline, ply, verdict))]
    {
        let captions = Vec::from_iter(
            (1..=variation.line.moves.len()).map(|frame| text(&words.caption(position, &variation, frame))),
        );
        let (word, Variation { line, .. }) = (captions.join(" / "), variation);
        let legal = Timeline::play(&Start::from(position.clone()), line.moves.iter().copied()).plies();
        ensure!(legal == line.moves.len() && line.key < legal.max(1), "{name} is no line: {plain}");
        ensure!(
            captions.iter().all(|own| own.ends_with('.')) && !word.contains(['{', '\u{e000}']),
            "{name} says {word:?} of: {plain}"
        );
        if list && verdict.class.is_notable() {
            let moves = spelt(position, &EngineLine { score: line.score, moves: line.moves });
            println!(
                "{} | {plain} | {name}: {moves} | {word}",
                Fen::from_position(position, EnPassantMode::Legal)
            );
        }
    }
    Ok(())
}

/// With `list`, the lines of the errors and the fine moves are printed, to be read.
pub fn check(games: &[Game], list: bool) -> Result<()> {
    let mut lengths = BTreeMap::<usize, usize>::new();
    for (game, analysis) in games.iter().zip(corpus::analyse(games)?) {
        let (review, lines) = (analysis.review(), CoachLines::of(&analysis));
        let coach = Coach::new(game, &review, &lines);
        for (ply, language) in
            game.move_plies().flat_map(|ply| Language::all().map(move |language| (ply, language)))
        {
            check_move(&coach, ply, Words::new(language), list && language == Language::default())?;
        }
        for puzzle in
            Color::ALL.into_iter().flat_map(|side| Puzzle::of_side(&GameId::of(game), game, &review, side))
        {
            let comment = coach.comment(puzzle.ply()).context("a puzzle without a comment")?;
            let Exercise { puzzle, solution, .. } = Exercise::new(puzzle, comment);
            ensure!(
                solution.first() == puzzle.verdict.best.moves.first(),
                "a retry does not start with the best move"
            );
            ensure!(
                matches!(puzzle.graded().attempt(), Attempt::Refuted(_)),
                "a retry takes the game's move"
            );
            *lengths.entry(solution.len().div_ceil(2)).or_default() += 1;
        }
    }
    println!("every line is legal and has its word. Retries by their number of moves: {lengths:?}");
    Ok(())
}
