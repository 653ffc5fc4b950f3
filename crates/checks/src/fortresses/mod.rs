//! The time that a review of a fortress takes, against that of as many plies from the middle of real games.

mod generate;

use std::time::Instant;

use anyhow::{Context, Result};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_coach::{coach::Coach, fact::Fact, lines::CoachLines};
use kibitz_engines::engines::Engines;
use kibitz_pgn::{letters::Letters, read::read_game, write::write_game};
use shakmaty::{Chess, EnPassantMode, Move, fen::Fen, san::SanPlus};

const LENGTHS: [usize; 3] = [4, 8, 16];
const MIDDLE_PLY: usize = 24;
/// So many fortresses are timed for each ordinary game, in turns, so that a busy machine slows both alike.
const FORTRESSES_A_GAME: usize = 4;

fn drawn_game(start: &Chess, moves: &[Move]) -> Option<Game> {
    let mut position = start.clone();
    let sans = moves
        .iter()
        .map(|played| format!("{} ", SanPlus::from_move_and_play_unchecked(&mut position, *played)));
    let text = format!(
        "[FEN \"{}\"]\n\n{}1/2-1/2",
        Fen::from_position(start, EnPassantMode::Legal),
        String::from_iter(sans)
    );
    Some(read_game(&text, Some(Letters::English)).ok()?.game)
}

struct Timed {
    seconds: f64,
    is_cut: bool,
    is_called_won: bool,
}

fn review(engines: &mut Engines, game: &Game) -> Result<Timed> {
    let (began, mut timed) = (Instant::now(), None);
    engines.analyse(
        std::slice::from_ref(game),
        |_| {},
        |game, done| {
            let (seconds, review, lines) =
                (began.elapsed().as_secs_f64(), done.review(), CoachLines::of(done));
            let last =
                Coach::new(game, &review, &lines).comment(Ply(game.plies() - 1)).context("no comment")?;
            timed = Some(Timed {
                seconds,
                is_cut: review.verdicts.iter().flatten().any(|verdict| verdict.cut_at.is_some()),
                is_called_won: matches!(last.facts.last(), Some(Fact::EarlyEnd(_))),
            });
            Ok(())
        },
    )?;
    timed.context("no review")
}

pub fn check(real: &[Game], count: usize, seed: usize, list: bool) -> Result<()> {
    let (mut engines, mut rng) = (Engines::new(None)?, fastrand::Rng::with_seed(seed as u64));
    for plies in LENGTHS {
        let middle = |game: &Game| {
            let moves = Vec::from_iter(game.moves());
            drawn_game(game.positions().get(MIDDLE_PLY)?, moves.get(MIDDLE_PLY..MIDDLE_PLY + plies)?)
        };
        let mut ordinary = real.iter().filter_map(middle).cycle();
        review(&mut engines, &ordinary.next().context("no game is long enough")?)?;
        let (mut usual, mut all) = (Vec::new(), Vec::new());
        for (index, (name, family)) in
            generate::FAMILIES.into_iter().cycle().take(count / LENGTHS.len()).enumerate()
        {
            if let Some(game) = (index % FORTRESSES_A_GAME == 0).then(|| ordinary.next()).flatten() {
                usual.push(review(&mut engines, &game)?.seconds);
            }
            let attempts = std::iter::repeat_with(|| generate::shuffle(family, plies, &mut rng));
            let game = attempts
                .flatten()
                .find_map(|(start, moves)| drawn_game(&start, &moves))
                .context("no game")?;
            all.push((review(&mut engines, &game)?, name, game));
        }
        all.sort_by(|one, other| other.0.seconds.total_cmp(&one.0.seconds));
        let mean = usual.iter().sum::<f64>() / usual.len() as f64;
        let times = |index: usize| all.get(index).map_or(0.0, |(timed, ..)| timed.seconds / mean);
        let how_many = |counts: fn(&Timed) -> bool| all.iter().filter(|(timed, ..)| counts(timed)).count();
        println!(
            "{} of {plies} plies: at most {:.1} times the mean of {} ordinary ones, and a median of {:.1}; {} had a search cut short; {} were called won",
            all.len(),
            times(0),
            usual.len(),
            times(all.len() / 2),
            how_many(|timed| timed.is_cut),
            how_many(|timed| timed.is_called_won),
        );
        for (index, (timed, name, game)) in
            all.iter().enumerate().filter(|(index, own)| list && (*index < 3 || own.0.is_called_won))
        {
            println!(
                "  {:.1} times, {name}, won: {}: {}",
                times(index),
                timed.is_called_won,
                write_game(game).replace('\n', " ")
            );
        }
    }
    Ok(())
}
