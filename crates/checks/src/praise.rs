//! Brilliant and Great moves: how many a review finds, and what the Brilliant ones look like.

use anyhow::Result;
use kibitz_chess::{
    game::Game,
    ply::Ply,
    tactics::{obvious::is_obvious, sacrifice::sacrifice},
    timeline::Timeline,
};
use kibitz_coach::{fact::Comment, lines::CoachLines};
use kibitz_engines::parallel::in_parallel;
use kibitz_review::{
    analysis::plan::Analysis,
    engine::{evaluation::Evaluation, job::Job, limits::Limits},
    evaluations::Pass,
    grading::{
        Review,
        class::Class,
        grade::{Evidence, Verdict},
    },
    standard,
};
use kibitz_words::Words;
use shakmaty::{EnPassantMode, Position, fen::Fen, san::SanPlus};

use crate::corpus;

/// Twice what a Brilliant may lose. A Great is 10 ahead of every other move, so it is never this far behind.
const HOPELESS_LOSS: f64 = 4.0;

/// Each position alone, as the second pass searches it.
fn search_in_full(positions: &[(&Game, Ply)]) -> Result<Vec<Evaluation>> {
    let limits = Limits::new(standard::DEPTH, standard::SECOND_PASS_LINES);
    in_parallel(positions, |engine, (game, ply)| {
        corpus::cached(game, &format!("lines-{ply}"), || {
            Ok(engine.search(Job::exact(&Timeline::of(game), [*ply], limits))?.pop())
        })?
        .ok_or_else(|| anyhow::anyhow!("the engine gave no line"))
    })
}

fn describe(game: &Game, ply: Ply, verdict: &Verdict) -> String {
    let timeline = Timeline::of(game);
    let position = timeline.position(ply);
    format!(
        "{} | {} {} | {} against {} | {}",
        Fen::from_position(position, EnPassantMode::Legal),
        SanPlus::from_move(position.clone(), timeline.moves()[ply]),
        verdict.class.key(),
        verdict.played.score,
        verdict.second.as_ref().map_or(String::new(), |line| line.score.to_string()),
        Words::default().comment(
            position,
            timeline.moves()[ply],
            &Comment::of(&timeline, ply, verdict, &CoachLines::default())
        ),
    )
}

/// Leaves out only what no further search could change, to save the time.
fn could_be_praised(timeline: &Timeline, ply: Ply, verdict: &Verdict) -> bool {
    let others = timeline.position(ply).legal_moves();
    let is_open =
        others.iter().any(|&other| other != timeline.moves()[ply] && !is_obvious(timeline, ply, Some(other)));
    verdict.class != Class::Book
        && verdict.loss.points() <= HOPELESS_LOSS
        && verdict.played.score.win_chance(timeline.turn(ply)).percent() > 7.0
        && (is_open || sacrifice(timeline, ply).is_some())
}

/// The share that a review finds of the moves that three lines on every position would praise.
pub fn recall(games: &[Game]) -> Result<()> {
    let analyses = corpus::analyse(games)?;
    let reviews: Vec<Review> = analyses.iter().map(Analysis::review).collect();
    let mut candidates: Vec<(usize, Ply)> = Vec::new();
    for (index, (game, review)) in games.iter().zip(&reviews).enumerate() {
        let timeline = Timeline::of(game);
        for ply in game.move_plies().filter(|&ply| {
            review.verdict(ply).is_some_and(|verdict| could_be_praised(&timeline, ply, verdict))
        }) {
            candidates.push((index, ply));
            // The review's own search is the very same one.
            if let Some(own) =
                analyses[index].evaluations().get(Pass::Second, ply).filter(|own| own.lines.len() > 1)
            {
                corpus::cached(game, &format!("lines-{ply}"), || Ok(own.clone()))?;
            }
        }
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

/// Prints every Brilliant, to be read. Only sacrifices are searched, since no other move can be one.
pub fn brilliancies(games: &[Game]) -> Result<()> {
    let mut offers: Vec<(&Game, Ply)> = Vec::new();
    for game in games {
        let timeline = Timeline::of(game);
        offers.extend(
            game.move_plies().filter(|&ply| sacrifice(&timeline, ply).is_some()).map(|ply| (game, ply)),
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
