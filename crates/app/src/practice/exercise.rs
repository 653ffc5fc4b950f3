use kibitz_chess::{game::Game, ply::Ply};
use kibitz_coach::{
    coach::Coach,
    fact::{Comment, Fact},
    lines::CoachLines,
};
use kibitz_review::{grading::Review, id::GameId};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, uci::UciMove};

use super::puzzle::Puzzle;
use crate::{library::games, store::Store};

/// A puzzle with all that the coach says of it, ready to be asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// On the game's move.
    pub comment: Comment,
    /// The moves to find, with the replies between them, until the best line's point is on the board.
    pub solution: Vec<UciMove>,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, mut comment: Comment) -> Exercise {
        // How the game ended is no part of the puzzle.
        comment.facts.retain(|fact| !matches!(fact, Fact::EarlyEnd(_)));
        let solution = puzzle.graded().best(&comment).solution().to_vec();
        Exercise { puzzle, comment, solution }
    }

    /// Of a position that no review has.
    pub fn apart(puzzle: Puzzle) -> Exercise {
        let comment = puzzle.graded().comment();
        Exercise::new(puzzle, comment)
    }
}

/// The puzzles that `choose` finds in a stored game, each with the review's own comment.
async fn of_game(
    store: &Store,
    id: &GameId,
    choose: impl FnOnce(&Game, &Review) -> Vec<Puzzle>,
) -> Option<Vec<Exercise>> {
    let (game, analysis) = games::analysed(&mut store.read(), id).await?;
    let (review, lines) = (analysis.review(), CoachLines::of(&analysis));
    let coach = Coach::new(&game, &review, &lines);
    let exercise = |puzzle: Puzzle| coach.comment(puzzle.ply()).map(|comment| Exercise::new(puzzle, comment));
    choose(&game, &review).into_iter().map(exercise).collect()
}

pub(crate) async fn of_side(store: &Store, id: &GameId, side: Color) -> Option<Vec<Exercise>> {
    of_game(store, id, |game, review| Puzzle::of_side(id, game, review, side)).await
}

pub(crate) async fn at(store: &Store, id: &GameId, ply: Ply) -> Option<Exercise> {
    of_game(store, id, |game, review| Vec::from_iter(Puzzle::at(id, game, review, ply))).await?.pop()
}

/// While its game's review still has the position that the user added, it has that review's comment.
pub(crate) async fn of_added(store: &Store, added: &Puzzle) -> Exercise {
    let reviewed = at(store, &added.game, added.ply()).await;
    reviewed
        .filter(|own| own.puzzle.graded() == added.graded())
        .unwrap_or_else(|| Exercise::apart(added.clone()))
}
