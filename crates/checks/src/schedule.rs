//! Replays the schedule of real reviews on two engines, with nodes for time.

use anyhow::{Context, Result};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_coach::{coach::Coach, fact::Comment, lines::CoachLines};
use kibitz_review::{
    analysis::{plan::Analysis, task::Task, urgency::Focus},
    engine::{evaluation::Evaluation, job::Job},
    evaluations::{Evaluations, Pass},
    grading::{class::Class, grade::Verdict},
};

use crate::corpus;

const ENGINES: usize = 2;

#[derive(Default)]
struct Schedule {
    /// In nodes of one engine: the end, and when each Blunder had its last verdict and comment.
    end: u64,
    settled: Vec<u64>,
}

fn lessons(game: &Game, analysis: &Analysis, plies: &[Ply]) -> Vec<Option<(Verdict, Comment)>> {
    let (review, lines) = (analysis.review(), CoachLines::of(analysis));
    let coach = Coach::new(game, &review, &lines);
    plies.iter().map(|&ply| review.verdict(ply).cloned().zip(coach.comment(ply))).collect()
}

/// A search that was made early and not kept is taken to cost what that move's first search did.
fn results(done: &Evaluations, task: Task, job: &Job) -> Option<(Vec<Evaluation>, u64)> {
    let kept = |ply: Ply| done.get(task.pass, ply).filter(|_| task.pass != Pass::Second || ply == task.ply);
    let found: Vec<Evaluation> =
        job.plies().map(|ply| kept(ply).or(done.get(Pass::First, ply)).cloned()).collect::<Option<_>>()?;
    let nodes =
        if task.pass == Pass::Second { found.last()?.nodes } else { found.iter().map(|own| own.nodes).sum() };
    Some((found, nodes))
}

fn replay(game: &Game, done: &Analysis) -> Option<Schedule> {
    let review = done.review();
    let blunders: Vec<Ply> = game
        .move_plies()
        .filter(|&ply| review.verdict(ply).is_some_and(|own| own.class == Class::Blunder))
        .collect();
    let (last, mut analysis) = (lessons(game, done, &blunders), Analysis::new(game, []));
    let (mut now, mut running, mut since) = (0, Vec::new(), vec![None; blunders.len()]);
    while !analysis.is_complete() {
        while running.len() < ENGINES
            && let Some((task, job)) = analysis.take(Focus::default())
        {
            let (found, nodes) = results(done.evaluations(), task, &job)?;
            running.push((now + nodes, task, found));
        }
        running.sort_by_key(|(end, ..)| std::cmp::Reverse(*end));
        let (end, task, found) = running.pop()?;
        now = end;
        analysis.finish(task, found)?;
        for ((since, shown), last) in since.iter_mut().zip(lessons(game, &analysis, &blunders)).zip(&last) {
            *since = since.or(Some(now)).filter(|_| shown == *last);
        }
    }
    Some(Schedule { end: now, settled: since.into_iter().collect::<Option<_>>()? })
}

pub fn check(games: &[Game]) -> Result<()> {
    let done = corpus::analyse(games)?;
    let all: Vec<Schedule> = games
        .iter()
        .zip(&done)
        .map(|(game, done)| replay(game, done))
        .collect::<Option<_>>()
        .context("a replay failed")?;
    let percent = |part: u64, whole: u64| 100.0 * part as f64 / whole as f64;
    let nodes = done.iter().map(|own| own.evaluations().nodes()).sum();
    let spent: u64 = all.iter().map(|own| ENGINES as u64 * own.end).sum();
    println!("the engines idle or search in vain for {:.1}% of the time", 100.0 - percent(nodes, spent));

    let describe = |what: &str, mut shares: Vec<f64>| {
        shares.sort_by(f64::total_cmp);
        let (early, median) =
            (shares.iter().filter(|share| **share <= 40.0).count(), shares.get(shares.len() / 2));
        println!(
            "{what}: a median of {:.0}% of the review's time; {early} of {} within 40%",
            median.unwrap_or(&0.0),
            shares.len()
        );
    };
    let of = |pick: fn(&Schedule) -> Vec<u64>| {
        all.iter().flat_map(|own| pick(own).into_iter().map(|at| percent(at, own.end))).collect()
    };
    describe(
        "a game's first Blunder to be settled",
        of(|own| Vec::from_iter(own.settled.iter().copied().min())),
    );
    describe("each Blunder", of(|own| own.settled.clone()));
    describe("a game's last", of(|own| Vec::from_iter(own.settled.iter().copied().max())));
    Ok(())
}
