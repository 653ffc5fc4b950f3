//! The opponent against itself: its ladder of ratings, its endings, and its accuracy beside people's.

pub mod accuracy;

use anyhow::Result;
use kibitz_chess::{
    game::{start::Start, time_control::TimeControl},
    scoresheet::{End, Scoresheet},
};
use kibitz_engines::{engines::Engines, parallel::in_parallel, predict};
use kibitz_human::{model::Model, opponent::Opponent};
use shakmaty::{Board, ByColor, CastlingMode, Color, Position, Role, Setup, Square};

use crate::statistics::{Estimate, percent};

const GAMES: u32 = 100;
const SEEDS_A_SAMPLE: u32 = 1_000_000;
const BLITZ: &str = "300+3";
const ENDINGS_A_RATING: u32 = 40;

fn play_out(
    model: &Model,
    engine: &mut Engines,
    mut sheet: Scoresheet,
    ratings: ByColor<u16>,
    seed: u32,
) -> Result<Scoresheet> {
    while sheet.end().is_none() {
        let opponent = Opponent { model, rating: ratings[sheet.turn()], seed };
        let mut health = Ok(());
        let mut search =
            async |job| engine.search(job).map_err(|error| health = Err(error)).unwrap_or_default();
        let reply = pollster::block_on(opponent.reply(&sheet, &mut search))?;
        health?;
        sheet.take(reply);
    }
    Ok(sheet)
}

/// No two levels or samples share a seed.
fn seeds(sample: usize, rating: u16, count: u32) -> Vec<u32> {
    let first = (sample as u32).wrapping_mul(SEEDS_A_SAMPLE).wrapping_add(u32::from(rating) * GAMES);
    (0..count).map(|game| first.wrapping_add(game)).collect()
}

pub fn ladder(sample: usize, from: u16) -> Result<()> {
    let (model, control): (Model, TimeControl) = (predict::model()?, BLITZ.parse()?);
    println!(
        "| level | against | score, % | games lost on time | resigned | plies a game |\n{}|",
        "| --- ".repeat(6)
    );
    for rating in [1000, 1400, 1800, 2200, 2600].into_iter().filter(|rating| *rating >= from) {
        let games = in_parallel(&seeds(sample, rating, GAMES), |engine, &seed| {
            let side = Color::from_white(seed % 2 == 0);
            let ratings = ByColor::new_with(|color| if color == side { rating } else { rating - 400 });
            let sheet =
                play_out(&model, engine, Scoresheet::new(Start::default(), Some(control)), ratings, seed)?;
            let winner = sheet.end().and_then(|end| end.result().winner());
            Ok((winner.map_or(50.0, |winner| percent(winner == side)), sheet))
        })?;
        let ended =
            |how: fn(End) -> bool| games.iter().filter(|(_, sheet)| sheet.end().is_some_and(how)).count();
        println!(
            "| {rating} | {} | {} | {} | {} | {} |",
            rating - 400,
            Estimate::of(games.iter().map(|(score, _)| *score).enumerate()),
            ended(|end| matches!(end, End::Flagged(_))),
            ended(|end| matches!(end, End::Resigned(_))),
            games.iter().map(|(_, sheet)| sheet.plies()).sum::<usize>() / games.len(),
        );
    }
    Ok(())
}

/// White, with a king and `role`, is to move against the bare king.
fn ending(role: Role, seed: u32) -> Start {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    loop {
        let mut board = Board::empty();
        for piece in [Color::White.king(), Color::Black.king(), role.of(Color::White)] {
            board.set_piece_at(Square::new(rng.u32(..64)), piece);
        }
        match Start::from_setup(Setup { board, ..Setup::empty() }, CastlingMode::Standard) {
            Ok(start) if !start.position().is_game_over() => return start,
            _ => {}
        }
    }
}

pub fn endings(sample: usize) -> Result<()> {
    let model = predict::model()?;
    println!("| level | mates with the queen | with the rook |\n{}|", "| --- ".repeat(3));
    for rating in [800, 1200, 1600, 2200] {
        let seeds = seeds(sample, rating, ENDINGS_A_RATING);
        let mates = |role: Role| {
            let ends = in_parallel(&seeds, |engine, &seed| {
                let sheet = Scoresheet::new(ending(role, seed), None);
                Ok(play_out(&model, engine, sheet, ByColor { white: rating, black: 2800 }, seed)?.end())
            })?;
            anyhow::Ok(ends.iter().flatten().filter(|end| end.result().winner().is_some()).count())
        };
        println!(
            "| {rating} | {} of {ENDINGS_A_RATING} | {} of {ENDINGS_A_RATING} |",
            mates(Role::Queen)?,
            mates(Role::Rook)?
        );
    }
    Ok(())
}
