//! The lines to prepare against an opponent.

use std::collections::{BTreeSet, VecDeque};

use kibitz_chess::{book::Book, timeline::position_key};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use super::{
    Opponents,
    dossier::{MoveTree, Results},
    records::DOSSIERS,
};
use crate::repertoire::{
    lines::{Repertoire, after},
    whose::Whose,
};

const OF_A_KIND: usize = 3;
/// So many of their likeliest moves are judged.
const MOST_JUDGED: usize = 40;
/// In points of win chance.
const LEAST_ERROR: f64 = 8.0;
/// A score is drawn towards their usual one as if by so many more games, and must then lie so many points under it.
const PRIOR_GAMES: f64 = 8.0;
const LEAST_SHORTFALL: f64 = 6.0;
const LEAST_FINISHED: usize = 4;
/// How readily the user will play a move that their repertoire lacks, and one that it has another for.
const UNPREPARED: f64 = 0.6;
const AGAINST_REPERTOIRE: f64 = 0.15;
/// What they usually play is followed so far.
const USUAL_PLIES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Their last move is an error, and this answers it.
    Error(UciMove),
    /// The user's repertoire leads here, and has no answer to their last move.
    Gap,
    /// They score under their usual.
    Weak,
    /// The user's repertoire has this answer to the last move that they repeat.
    Covered(UciMove),
    Usual,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    pub line: Vec<UciMove>,
    /// Of the games with its last move.
    pub results: Results,
    /// On the way the user's repertoire has another move.
    pub is_detour: bool,
}

/// A move of the opponent's games.
struct Way {
    before: Chess,
    after: Chess,
    line: Vec<UciMove>,
    results: Results,
    /// That a game with the user comes to it.
    chance: f64,
    is_in_repertoire: bool,
    is_detour: bool,
}

/// The likeliest first. The user's moves are only those that the book has nothing against.
fn ways(tree: &MoveTree, repertoire: &Repertoire, side: Color, book: &Book) -> Vec<Way> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut waiting = VecDeque::from([(Chess::default(), Vec::new(), 1.0, !repertoire.is_empty(), false)]);
    while let Some((before, line, chance, is_in_repertoire, is_detour)) = waiting.pop_front() {
        let (key, is_own) = (position_key(&before), before.turn() == side);
        let (moves, main) =
            (if seen.insert(key) { tree.at(key) } else { &[] }, repertoire.main(key).map(|own| own.played));
        let games: usize = moves.iter().map(|(_, own)| own.games).sum();
        for &(played, results) in moves {
            let is_unsound = || {
                book.at(key)
                    .is_some_and(|entry| entry.find(played).is_none_or(|own| !entry.is_sound(own, side)))
            };
            let factor = match main {
                _ if !is_own => results.games as f64 / games as f64,
                Some(main) if main == played => 1.0,
                _ if is_unsound() => continue,
                Some(_) => AGAINST_REPERTOIRE,
                None => UNPREPARED,
            };
            let Some(next) = after(&before, played) else { continue };
            let (line, chance) = (Vec::from_iter(line.iter().copied().chain([played])), chance * factor);
            let is_in_repertoire = is_in_repertoire && (!is_own || main == Some(played));
            let is_detour = is_detour || is_own && main.is_some_and(|main| main != played);
            // One game shows no habit.
            if results.games > 1 || line.len() == 1 {
                let way = (next.clone(), line.clone(), chance, is_in_repertoire, is_detour);
                if is_in_repertoire { waiting.push_front(way) } else { waiting.push_back(way) }
            }
            found.push(Way {
                before: before.clone(),
                after: next,
                line,
                results,
                chance,
                is_in_repertoire,
                is_detour,
            });
        }
    }
    found.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    found
}

/// The weightiest, less those that only lengthen or shorten a line that is taken.
fn best(mut weighed: Vec<(f64, Kind, &Way)>) -> VecDeque<Finding> {
    weighed.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut taken = VecDeque::<Finding>::new();
    for (_, kind, way) in weighed {
        if taken.len() < OF_A_KIND
            && taken.iter().all(|own| !own.line.starts_with(&way.line) && !way.line.starts_with(&own.line))
        {
            taken.push_back(Finding {
                kind,
                line: way.line.clone(),
                results: way.results,
                is_detour: way.is_detour,
            });
        }
    }
    taken
}

fn shortfall(results: Results, usual: f64) -> Option<f64> {
    let shrunk = (results.points + PRIOR_GAMES * usual) / (results.finished as f64 + PRIOR_GAMES);
    Some(usual - shrunk).filter(|points| *points >= LEAST_SHORTFALL && results.finished >= LEAST_FINISHED)
}

impl Opponents {
    /// Against the user's repertoire. The kinds take turns and detours come last, so the first three are the ones to prepare.
    pub(super) async fn findings(&self, key: &str, whose: &Whose) -> Option<Vec<Finding>> {
        let (all, openings) = (self.store.snapshot(DOSSIERS).await, &self.repertoires.openings);
        let (dossier, repertoire, side) = (all.get(key)?, self.repertoires.read(whose).await, whose.side);
        let (tree, level) = (dossier.tree(!side), openings.level(&whose.profile, whose.rating).await);
        let ways = ways(&tree, &repertoire, side, &*openings.book.get().await);
        let theirs = || ways.iter().filter(|way| way.before.turn() != side);

        let mut errors = Vec::new();
        for way in theirs().filter(|way| way.results.games > 1).take(MOST_JUDGED) {
            if let Some(loss) =
                openings.fault(&way.before, *way.line.last()?).await.filter(|loss| *loss >= LEAST_ERROR)
                && let Some(answer) = openings.sound_moves(&way.after, level, 1).await.first()
            {
                errors.push((way.chance * loss, Kind::Error(answer.played), way));
            }
        }
        let usual = dossier.results(!side).score().unwrap_or(0.0);
        let weak = ways
            .iter()
            .filter_map(|way| Some((way.chance.sqrt() * shortfall(way.results, usual)?, Kind::Weak, way)));
        let answer = |way: &Way| repertoire.main(position_key(&way.after)).map(|own| own.played);
        let met = || theirs().filter(|way| way.is_in_repertoire);
        let gaps = met().filter(|way| answer(way).is_none()).map(|way| (way.chance, Kind::Gap, way));
        let depth = |way: &Way| way.chance * way.line.len().pow(2) as f64;
        let covered = met()
            .filter(|way| way.results.games > 1)
            .filter_map(|way| Some((depth(way), Kind::Covered(answer(way)?), way)));
        let common = theirs()
            .filter(|way| way.line.len() <= USUAL_PLIES)
            .map(|way| (depth(way) * way.results.games as f64, Kind::Usual, way));

        let mut kinds = [errors, gaps.collect(), weak.collect(), covered.collect()].map(best);
        let mut found = Vec::<Finding>::new();
        for _ in 0..OF_A_KIND {
            found.extend(kinds.iter_mut().filter_map(VecDeque::pop_front));
        }
        let mut lines = BTreeSet::new();
        let mut is_fresh =
            |own: &Finding| lines.insert(Vec::from_iter(own.line.iter().map(UciMove::to_string)));
        found.retain(&mut is_fresh);
        found.sort_by_key(|own| own.is_detour);
        let lacking = OF_A_KIND.saturating_sub(found.len());
        found.extend(best(common.collect()).into_iter().filter(is_fresh).take(lacking));
        Some(found)
    }
}
