//! Decides in which language a game names its pieces.

use std::cmp::Reverse;

use shakmaty::Chess;

use super::{
    Letters, Warning, path,
    replay::Replay,
    script::{Script, warn},
};
use crate::game::Action;

pub struct Verdict {
    /// Where the language is in doubt, only the moves on which all candidates agree.
    pub replay: Replay,
    /// The languages that read the game to its end, if they read it differently.
    pub candidates: Vec<Letters>,
}

pub fn decide(start: &Chess, main: &Script, chosen: Option<Letters>) -> Verdict {
    let possible: Vec<_> =
        Letters::ALL.into_iter().filter(|&letters| has_every_piece(letters, main)).collect();
    // A choice made for one game of a file should not spoil another that is plainly in other letters.
    let languages = match chosen {
        Some(letters) if possible.is_empty() || possible.contains(&letters) => vec![letters],
        _ if possible.is_empty() => Letters::ALL.to_vec(),
        _ => possible,
    };
    let mut replays = Vec::new();
    for &letters in &languages {
        let replay = Replay::new(start, main, letters);
        if replay.problem.is_none() && replay.warnings.is_empty() && !could_differ(main) {
            return Verdict { replay, candidates: Vec::new() };
        }
        replays.push(replay);
    }
    if replays.len() > 1 {
        // A language that has no `b` among its pieces must not hide that `bxc3` is in doubt in another.
        let reads_as_english =
            |replay: &Replay| replay.letters == Letters::English && replay.problem.is_none();
        if !replays.iter().any(reads_as_english) {
            keep_best(&mut replays, |replay| !replay.forks);
        }
        keep_best(&mut replays, |replay| Reverse(replay.line.steps.len()));
        keep_best(&mut replays, |replay| misfits(start, main, replay));
    }
    let mut replays = replays.into_iter();
    let mut replay = replays.next().unwrap_or_else(|| Replay::new(start, main, Letters::English));
    let rivals: Vec<_> = replays.collect();
    let mut candidates = Vec::new();
    if replay.problem.is_none() {
        if let Some(parting) = rivals.iter().filter_map(|rival| parting(&replay, rival)).min() {
            candidates = [&replay].into_iter().chain(&rivals).map(|replay| replay.letters).collect();
            replay.line.steps.truncate(parting);
        } else if languages.contains(&Letters::English) && rests_on_r(main, replay.letters) {
            warn(&mut replay.warnings, Warning::TakenAsKing);
        }
    }
    Verdict { replay, candidates }
}

fn pieces<'a>(main: &'a Script) -> impl Iterator<Item = char> + 'a {
    main.entries.iter().filter_map(|entry| entry.notation()?.route()?.certain_piece())
}

/// One `N` or `Q` rules out all but English, so an ordinary game is played only once.
fn has_every_piece(letters: Letters, main: &Script) -> bool {
    pieces(main).all(|symbol| letters.role(symbol).is_some())
}

/// Among capitals, only `R` is one piece in one language and another piece in the next.
fn could_differ(main: &Script) -> bool {
    let mut routes = main.entries.iter().filter_map(|entry| entry.notation()?.route());
    routes.any(|route| route.certain_piece().is_some_and(|symbol| symbol == 'R' || route.one_case))
}

fn rests_on_r(main: &Script, letters: Letters) -> bool {
    pieces(main).any(|symbol| letters.role(symbol) != Letters::English.role(symbol))
}

/// Keeps those with the least score, in their order.
fn keep_best<T: Ord + Copy>(replays: &mut Vec<Replay>, score: impl Fn(&Replay) -> T) {
    let least = replays.iter().map(&score).min();
    replays.retain(|replay| Some(score(replay)) == least);
}

/// Each warning of a replay is a side line or a letter that did not fit its language.
fn misfits(start: &Chess, main: &Script, replay: &Replay) -> usize {
    let actions: Vec<_> = actions(replay).collect();
    path::misfits(start, &main.entries, &actions, replay.letters) + replay.warnings.len()
}

fn actions(replay: &Replay) -> impl Iterator<Item = Action> {
    replay.line.steps.iter().map(|step| step.action)
}

fn parting(one: &Replay, other: &Replay) -> Option<usize> {
    actions(one).zip(actions(other)).position(|(ours, theirs)| ours != theirs)
}
