//! Brilliant and Great moves: how many a review finds, and what the Brilliant ones look like.

use std::path::Path;

use anyhow::Result;
use kibitz_cli::engines;
use kibitz_core::{
    engine::{Evaluation, Job, Limits},
    game::Game,
    review::{Class, Evidence, Review, Verdict},
    standard, tactics,
    timeline::Timeline,
};
use kibitz_words::Words;
use shakmaty::{EnPassantMode, fen::Fen, san::SanPlus};

use crate::corpus;

/// A move that the first pass finds this far behind will not come first in another search.
const HOPELESS_LOSS: f64 = 10.0;

/// Each position alone, as the second pass searches it.
fn search_in_full(positions: &[(&Game, usize)]) -> Result<Vec<Evaluation>> {
    let limits = Limits { depth: standard::DEPTH, lines: standard::SECOND_PASS_LINES, millis: None };
    engines::in_parallel(positions, |engine, (game, ply)| {
        corpus::cached(game, &format!("lines-{ply}"), || {
            Ok(engine.search(Job::new(&Timeline::of(game), [*ply], limits))?.pop())
        })?
        .ok_or_else(|| anyhow::anyhow!("the engine gave no line"))
    })
}

fn describe(game: &Game, ply: usize, verdict: &Verdict) -> String {
    let timeline = Timeline::of(game);
    let position = timeline.position(ply);
    format!(
        "{} | {} {} | {} against {} | {}",
        Fen::from_position(position, EnPassantMode::Legal),
        SanPlus::from_move(position.clone(), timeline.moves()[ply]),
        verdict.class.key(),
        verdict.played.score,
        verdict.second.as_ref().map_or(String::new(), |line| line.score.to_string()),
        Words::default().explain(position, verdict),
    )
}

/// The share that a review finds of the moves that three lines on every position would praise.
pub fn recall(data: &Path, sample: usize) -> Result<()> {
    let games = corpus::sample(data, 40, sample)?.into_iter().step_by(2).collect::<Vec<_>>();
    let reviews: Vec<Review> = corpus::analyse(&games)?.iter().map(|analysis| analysis.review()).collect();
    let mut candidates: Vec<(usize, usize)> = Vec::new();
    for (index, review) in reviews.iter().enumerate() {
        let could_be = |ply: &usize| {
            review
                .verdict(*ply)
                .is_some_and(|verdict| verdict.class != Class::Book && verdict.loss.points() <= HOPELESS_LOSS)
        };
        candidates.extend((0..games[index].plies()).filter(could_be).map(|ply| (index, ply)));
    }
    let searches =
        search_in_full(&candidates.iter().map(|&(index, ply)| (&games[index], ply)).collect::<Vec<_>>())?;
    let (mut praised, mut found) = (0, 0);
    for (&(index, ply), search) in candidates.iter().zip(&searches) {
        let (review, timeline) = (&reviews[index], Timeline::of(&games[index]));
        let score = |ply| Some(review.point(ply)?.score);
        let evidence = score(ply + 1).map(|after| Evidence {
            timeline: &timeline,
            ply,
            lines: &search.lines,
            after,
            reply: None,
            accepted: None,
            earlier: ply.checked_sub(1).and_then(score),
            opponent_loss: None,
        });
        if let Some(verdict) =
            evidence.and_then(|evidence| evidence.verdict()).filter(|verdict| verdict.class.is_praise())
        {
            praised += 1;
            if review.verdict(ply).is_some_and(|own| own.class.is_praise()) {
                found += 1;
            } else {
                println!("missed: {}", describe(&games[index], ply, &verdict));
            }
        }
    }
    println!("Brilliant and Great moves found: {found} of {praised}, in {} games", games.len());
    Ok(())
}

/// Prints every Brilliant of a hundred games, to be read. Only sacrifices are searched, since no other move can be one.
pub fn brilliancies(data: &Path, sample: usize) -> Result<()> {
    let games = corpus::sample(data, 100, sample)?;
    let mut offers: Vec<(&Game, usize)> = Vec::new();
    for game in &games {
        let timeline = Timeline::of(game);
        offers.extend(
            (0..game.plies())
                .filter(|&ply| tactics::sacrifice(&timeline, ply).is_some())
                .map(|ply| (game, ply)),
        );
    }
    for (&(game, ply), search) in offers.iter().zip(search_in_full(&offers)?) {
        let timeline = Timeline::of(game);
        let Some(own) = search.lines.iter().find(|line| line.starts_with(timeline.moves()[ply])) else {
            continue;
        };
        let evidence = Evidence {
            timeline: &timeline,
            ply,
            lines: &search.lines,
            after: own.score,
            reply: None,
            accepted: None,
            earlier: None,
            opponent_loss: None,
        };
        if let Some(verdict) = evidence.verdict().filter(|verdict| verdict.class == Class::Brilliant) {
            println!("{}", describe(game, ply, &verdict));
        }
    }
    println!("from {} sacrifices in {} games", offers.len(), games.len());
    Ok(())
}
