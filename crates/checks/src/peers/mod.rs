//! The table of peers, and how often a plan made against it finds a weakness where there is none.

mod quick;
mod sample;

use std::path::Path;

use anyhow::{Context, Result};
use kibitz_app::{
    insights::{
        digest::{Digest, OwnGame},
        findings::Comparison,
        measure::Measure,
        peers::Peers,
        topic::Topic,
    },
    library::{records::GameRecord, summary::Summary},
};
use kibitz_chess::game::Game;
use kibitz_review::{analysis::plan::Analysis, id::GameId};
use shakmaty::Color;

use crate::corpus;

const PLAYERS_MADE_UP: usize = 400;
const GAMES_A_PLAYER: usize = 50;

/// All games get a quick review. So many get the standard one too, which shows what the quick one misses.
const BOTH_WAYS: usize = 27;

/// The win chance that these games lose in an average game, and their accuracy.
fn totals(games: &[(Summary, Digest)]) -> [f64; 2] {
    let rows = Comparison::new(sides(games), Peers::shipped(), None).findings().measures;
    let sum = |counts: fn(&Measure) -> bool| {
        rows.iter().filter(|row| counts(&row.measure)).map(|row| row.figure.value).sum()
    };
    [sum(|own| matches!(own, Measure::Cost(Topic::Phase(_)))), sum(|own| *own == Measure::Accuracy(None))]
}

fn reviewed(games: Vec<Game>) -> Result<Vec<(Summary, Digest)>> {
    let paired = games[..games.len().min(BOTH_WAYS)].to_vec();
    let quickly = digests(games.clone(), quick::analyse(&games)?)?;
    let mut all = digests(paired.clone(), corpus::analyse(&paired)?)?;
    let ([loss, accuracy], [quick_loss, quick_accuracy]) = (totals(&all), totals(&quickly[..paired.len()]));
    let (factor, shift) = (loss / quick_loss, accuracy - quick_accuracy);
    eprintln!(
        "At depth {}, losses are multiplied by {factor:.2}, and accuracy is moved by {shift:.1}",
        quick::DEPTH
    );
    let rest = quickly.into_iter().skip(paired.len());
    all.extend(rest.map(|(summary, digest)| (summary, digest.corrected(factor, shift))));
    Ok(all)
}

fn digests(games: Vec<Game>, analyses: Vec<Analysis>) -> Result<Vec<(Summary, Digest)>> {
    let digest = |(game, analysis): (Game, Analysis)| {
        let digest = Digest::new(&game, &analysis).context("an unfinished review")?;
        let id = GameId::of(&game);
        Ok((GameRecord { game, added: 0, player: None }.summary(id, None), digest))
    };
    games.into_iter().zip(analyses).map(digest).collect()
}

fn sides(games: &[(Summary, Digest)]) -> Vec<OwnGame<'_>> {
    games
        .iter()
        .flat_map(|(summary, digest)| Color::ALL.map(|side| OwnGame { summary, digest, side }))
        .collect()
}

/// Prints the table. With `rounds` games of each band and speed.
pub fn tabulate(data: &Path, rounds: usize) -> Result<()> {
    print!("{}", Peers::tabulate(&sides(&reviewed(sample::games(data, rounds)?)?)));
    Ok(())
}

/// A player who is made of other people's games has no weakness of their own.
pub fn false_alarms(data: &Path, rounds: usize) -> Result<()> {
    let games = reviewed(sample::games(data, rounds)?)?;
    let (mut random, mut alarms) = (fastrand::Rng::with_seed(1), 0);
    let mut all = sides(&games);
    for _ in 0..PLAYERS_MADE_UP {
        random.shuffle(&mut all);
        let (own, others) = all.split_at_checked(GAMES_A_PLAYER).context("too few games")?;
        let plan = Comparison::new(own.to_vec(), &Peers::read(&Peers::tabulate(others)), None).plan();
        alarms += usize::from(plan.items.iter().any(|item| item.is_better == Some(false)));
    }
    println!(
        "{} games. Of {PLAYERS_MADE_UP} players made of {GAMES_A_PLAYER} of them, {alarms} are told that something costs them more than their peers",
        games.len()
    );
    Ok(())
}
