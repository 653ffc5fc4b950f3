//! Plays one line of written moves, looking ahead where a letter is either a pawn's file or a piece.

use kibitz_chess::game::line::Action;
use shakmaty::{Chess, Move, Position, Role};

use crate::{
    error::MoveProblem,
    letters::Letters,
    notation::{Notation, Shape},
    resolve::{self, Meaning},
    script::Entry,
};

/// Wrong readings die within a few moves, so more than this many at once means true ambiguity.
const MAX_BRANCHES: usize = 16;

/// How a line is to be read.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub letters: Letters,
    /// Whether the writer puts pieces and files in the same case, so that `bxc3` is open to doubt.
    pub one_case: bool,
    pub allows_pass: bool,
}

/// The moves of a line, as far as they could be read.
#[derive(Debug)]
pub struct Path {
    pub actions: Vec<Action>,
    /// What is wrong with the entry after the last action.
    pub problem: Option<MoveProblem>,
    /// Whether the problem is that the line goes on legally in more than one way.
    pub forks: bool,
}

pub fn follow(start: &Chess, entries: &[Entry], rules: Rules) -> Path {
    if rules.one_case {
        return search(start, entries, rules, true);
    }
    let usual = search(start, entries, rules, false);
    if usual.problem.is_none() {
        return usual;
    }
    Some(search(start, entries, rules, true)).filter(|path| path.problem.is_none()).unwrap_or(usual)
}

#[derive(Clone)]
struct Branch {
    position: Chess,
    actions: Vec<Action>,
}

impl Branch {
    /// Plays the usual meaning, and adds a branch for the other one to `forks`, if given.
    fn advance(
        &mut self,
        entry: &Entry,
        rules: Rules,
        forks: Option<&mut Vec<Branch>>,
    ) -> Result<(), MoveProblem> {
        let notation = entry.notation.clone()?;
        if notation.shape == Shape::Pass && rules.allows_pass {
            self.position = Action::Pass.after(&self.position).ok_or(MoveProblem::KingInCheck)?;
            self.actions.push(Action::Pass);
            return Ok(());
        }
        let Meaning { usual, other } = resolve::resolve(&self.position, notation, rules.letters)?;
        if let (Some(other), Some(forks)) = (other, forks) {
            let mut fork = self.clone();
            fork.play(other);
            forks.push(fork);
        }
        self.play(usual);
        Ok(())
    }

    fn play(&mut self, legal: Move) {
        self.position.play_unchecked(legal);
        self.actions.push(Action::Move(legal));
    }
}

fn search(start: &Chess, entries: &[Entry], rules: Rules, may_fork: bool) -> Path {
    let mut branches = vec![Branch { position: start.clone(), actions: Vec::with_capacity(entries.len()) }];
    let mut forks = Vec::new();
    for entry in entries {
        let mut dead_end = None;
        branches.retain_mut(|branch| match branch.advance(entry, rules, may_fork.then_some(&mut forks)) {
            Ok(()) => true,
            Err(problem) => {
                let actions = std::mem::take(&mut branch.actions);
                dead_end.get_or_insert(Path { actions, problem: Some(problem), forks: false });
                false
            }
        });
        branches.append(&mut forks);
        if let Some(path) = dead_end.filter(|_| branches.is_empty()) {
            return path;
        }
        if branches.len() > MAX_BRANCHES {
            return common_path(start, branches);
        }
    }
    if branches.len() > 1 {
        let misfits = |branch: &Branch| misfits(start, entries, &branch.actions, rules.letters);
        let fewest = branches.iter().map(misfits).min();
        branches.retain(|branch| Some(misfits(branch)) == fewest);
    }
    common_path(start, branches)
}

/// The moves on which all branches agree, then the ambiguity, if any.
fn common_path(start: &Chess, mut branches: Vec<Branch>) -> Path {
    let mut actions = branches.pop().map(|branch| branch.actions).unwrap_or_default();
    let partings = branches.iter().filter_map(|branch| {
        actions.iter().zip(&branch.actions).enumerate().find(|(_, (ours, theirs))| ours != theirs)
    });
    let Some((index, (&ours, &theirs))) = partings.min_by_key(|(index, _)| *index) else {
        return Path { actions, problem: None, forks: false };
    };
    actions.truncate(index);
    let position = actions.iter().try_fold(start.clone(), |position, action| action.after(&position));
    let moves = [theirs, ours].into_iter().filter_map(Action::as_move);
    let problem = resolve::ambiguous(position.as_ref().unwrap_or(start), moves);
    Path { actions, problem: Some(problem), forks: true }
}

/// How many of the written marks are at odds with these moves. Marks never make a move illegal,
/// but they tell apart two readings that are both legal.
pub fn misfits(start: &Chess, entries: &[Entry], actions: &[Action], letters: Letters) -> usize {
    let notations = || entries.iter().map_while(Entry::notation);
    // A missing mark says something only from a writer who uses them.
    let marks_checks = notations().any(|notation| notation.says_check);
    let marks_captures = notations().any(|notation| notation.says_capture);
    // A writer who leaves other pawn moves unnamed probably means the Dutch knight by `P`, not a pawn.
    let omits_pawns = notations().filter_map(Notation::route).any(|route| route.certain_piece().is_none());
    let mut position = start.clone();
    let mut count = 0;
    for (notation, action) in notations().zip(actions) {
        let Some(after) = action.after(&position) else { break };
        position = after;
        let Some(played) = action.as_move() else { continue };
        count += usize::from(marks_checks && notation.says_check != position.is_check());
        count += usize::from(marks_captures && notation.says_capture != played.is_capture());
        count += usize::from(is_odd(notation, played.role(), letters));
        let names_piece = notation.route().is_some_and(|route| matches!(route.piece, Some('P' | 'p')));
        count += usize::from(omits_pawns && names_piece && played.role() == Role::Pawn);
    }
    count
}

/// Whether the notation is implausible in this language: it disambiguates a king, or promotes to a letter
/// that is a king or no piece.
fn is_odd(notation: Notation, role: Role, letters: Letters) -> bool {
    notation.route().filter(|route| route.origin().is_none()).is_some_and(|route| {
        let names_which_king = role == Role::King && (route.file.is_some() || route.rank.is_some());
        names_which_king
            || route
                .promotion
                .is_some_and(|symbol| letters.role(symbol).is_none_or(|role| role == Role::King))
    })
}
