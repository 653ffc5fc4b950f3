//! The table of peers, and how often a plan made against it finds a weakness where there is none.

mod sample;

use std::path::Path;

use anyhow::{Context, Result};
use kibitz_app::{
    insights::{
        digest::{Digest, OwnGame},
        findings::Comparison,
        peers::Peers,
    },
    library::{records::GameRecord, summary::Summary},
};
use kibitz_chess::game::Game;
use kibitz_review::{analysis::plan::Analysis, id::GameId};
use shakmaty::Color;

use crate::corpus;

const PLAYERS_MADE_UP: usize = 400;
const GAMES_A_PLAYER: usize = 50;

fn digests(games: Vec<Game>) -> Result<Vec<(Summary, Digest)>> {
    let analyses = corpus::analyse(&games)?;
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
    print!("{}", Peers::tabulate(&sides(&digests(sample::games(data, rounds)?)?)));
    Ok(())
}

/// A player who is made of other people's games has no weakness of their own.
pub fn false_alarms(data: &Path, rounds: usize) -> Result<()> {
    let games = digests(sample::games(data, rounds)?)?;
    let (mut random, mut alarms, mut doubts) = (fastrand::Rng::with_seed(1), 0, 0);
    let mut all = sides(&games);
    for _ in 0..PLAYERS_MADE_UP {
        random.shuffle(&mut all);
        let (own, others) = all.split_at_checked(GAMES_A_PLAYER).context("too few games")?;
        let plan = Comparison::new(own.to_vec(), &Peers::read(&Peers::tabulate(others)), None).plan();
        alarms += usize::from(plan.items.iter().any(|item| item.games_needed == 0));
        doubts += usize::from(!plan.items.is_empty());
    }
    println!(
        "{} games. Of {PLAYERS_MADE_UP} players made of {GAMES_A_PLAYER} of them, {alarms} are told of a weakness as certain, and {doubts} of any",
        games.len()
    );
    Ok(())
}
