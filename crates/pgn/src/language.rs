//! Decides in which language a game names its pieces.

use std::cmp::Reverse;

use kibitz_chess::game::line::Action;
use shakmaty::{Chess, Role};

use crate::{
    error::Warning,
    letters::Letters,
    notation::Route,
    path,
    replay::Replay,
    script::{Script, warn},
};

pub struct Verdict {
    /// Where the language is in doubt, only the moves on which all candidates agree.
    pub replay: Replay,
    /// The languages that read the game to its end, if they read it differently.
    pub candidates: Vec<Letters>,
}

pub fn decide(start: &Chess, main: &Script, chosen: Option<Letters>) -> Verdict {
    let possible = possible(main, chosen);
    // A choice made for one game of a file should not spoil another that is plainly in other letters.
    let languages = match chosen {
        Some(letters) if possible.is_empty() || has_every_piece(letters, main) => vec![letters],
        _ if possible.is_empty() => distinct(Letters::ALL.iter().copied()),
        _ => possible,
    };
    let mut replays = Vec::new();
    // Once the game reads as English, try only the common languages: a few moves may be legal in any language
    // by chance.
    let mut is_english = false;
    for &letters in &languages {
        if is_english && !Letters::COMMON.contains(&letters) {
            break;
        }
        let replay = Replay::new(start, main, letters);
        let names_pawns = || pieces(main).any(|symbol| symbol.eq_ignore_ascii_case(&'P'));
        is_english |= letters == Letters::English && replay.problem.is_none() && !names_pawns();
        if is_english && letters == Letters::English && replay.warnings.is_empty() && !could_differ(main) {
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
        if let Some(early_end) = rivals.iter().filter_map(|rival| early_end(&replay, rival)).min() {
            let is_worth_asking = |rival: &&Replay| {
                Letters::COMMON.contains(&rival.letters) || !actions(rival).eq(actions(&replay))
            };
            candidates = [&replay]
                .into_iter()
                .chain(rivals.iter().filter(is_worth_asking))
                .map(|replay| replay.letters)
                .collect();
            replay.line.steps.truncate(early_end);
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
fn possible(main: &Script, chosen: Option<Letters>) -> Vec<Letters> {
    if chosen.is_some_and(|letters| has_every_piece(letters, main)) {
        return Vec::from_iter(chosen);
    }
    // If all piece letters are English, try only the common languages, so that a typo does not make the game Icelandic.
    let is_english = |symbol: char| Letters::English.role(symbol).is_some_and(|role| role != Role::Pawn);
    let known = if pieces(main).all(is_english) { &Letters::COMMON } else { Letters::ALL };
    // Russian accepts Latin `K` and `C` for its Cyrillic letters, but only if some piece symbol is not ASCII.
    let is_ascii = pieces(main).all(|symbol| symbol.is_ascii());
    let known = known.iter().copied().filter(|letters| !(is_ascii && *letters == Letters::Russian));
    distinct(known.filter(|&letters| has_every_piece(letters, main)))
}

/// The first of those that have the same letters stands for them all.
fn distinct(languages: impl Iterator<Item = Letters>) -> Vec<Letters> {
    languages.fold(Vec::new(), |mut kept: Vec<Letters>, letters| {
        kept.extend(kept.iter().all(|other| other.pieces() != letters.pieces()).then_some(letters));
        kept
    })
}

fn has_every_piece(letters: Letters, main: &Script) -> bool {
    let routes = main.entries.iter().filter_map(|entry| entry.notation()?.route());
    let mut symbols = routes.filter(|route| route.capital_file.is_none()).filter_map(Route::certain_piece);
    symbols.all(|symbol| letters.role(symbol).is_some())
}

/// Whether another common language could read the moves differently. Among their capitals only `R` is
/// ambiguous (rook or king); a piece letter in the same case as the files may be too.
fn could_differ(main: &Script) -> bool {
    let mut routes = main.entries.iter().filter_map(|entry| entry.notation()?.route());
    routes.any(|route| route.certain_piece().is_some_and(|symbol| symbol == 'R' || route.one_case))
}

fn rests_on_r(main: &Script, letters: Letters) -> bool {
    letters.role('R') == Some(Role::King) && pieces(main).any(|symbol| symbol.eq_ignore_ascii_case(&'R'))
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

fn early_end(one: &Replay, other: &Replay) -> Option<usize> {
    actions(one).zip(actions(other)).position(|(ours, theirs)| ours != theirs)
}
