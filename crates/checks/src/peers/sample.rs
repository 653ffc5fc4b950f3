//! Which games stand for the players of each rating and speed.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use kibitz_app::sites::site::Speed;
use kibitz_chess::game::Game;
use shakmaty::Color;

use crate::corpus;

/// A few busy accounts have a tenth of the games each.
const MOST_GAMES_A_PLAYER: usize = 3;
const WIDEST_GAP: u16 = 200;
const LEAST_PLIES: usize = 10;

/// Bands of 200 from 800 to 2400, with all beyond in the outer ones.
fn cell(game: &Game) -> Option<(u8, u16)> {
    let [white, black] = Color::ALL.map(|color| game.tags.rating(color));
    let speed = match Speed::of(game.tags.time_control()?) {
        Speed::Bullet => 0,
        Speed::Blitz => 1,
        _ => 2,
    };
    (white?.abs_diff(black?) <= WIDEST_GAP && game.plies() >= LEAST_PLIES && game.start().is_standard())
        .then(|| (speed, (corpus::rating(game) / 200).clamp(4, 12)))
}

/// Up to `rounds` games of each band and speed. More rounds only add games to the end.
pub fn games(data: &Path, rounds: usize) -> Result<Vec<Game>> {
    let mut all = corpus::read(&data.join("human/train-clock.pgn.zst"))?;
    fastrand::Rng::with_seed(1).shuffle(&mut all);
    let mut cells = BTreeMap::<_, Vec<Game>>::new();
    for game in all {
        cell(&game).into_iter().for_each(|cell| cells.entry(cell).or_default().push(game.clone()));
    }
    let (mut taken, mut chosen) = (BTreeMap::<String, usize>::new(), Vec::new());
    for _ in 0..rounds {
        for left in cells.values_mut() {
            while let Some(game) = left.pop() {
                let names = Color::ALL.map(|color| game.tags.player(color).unwrap_or_default().to_owned());
                if names.iter().all(|name| taken.get(name).is_none_or(|count| *count < MOST_GAMES_A_PLAYER)) {
                    names.into_iter().for_each(|name| *taken.entry(name).or_default() += 1);
                    chosen.push(game);
                    break;
                }
            }
        }
    }
    Ok(chosen)
}
