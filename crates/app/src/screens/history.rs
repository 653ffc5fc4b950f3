//! Undo and redo. Each step keeps the whole game, so that going back is exact.

use kibitz_core::{game::Game, pgn, revision::Revision, tree::Path};

#[derive(Clone, Debug, Default)]
pub struct History {
    game: Game,
    is_board: bool,
    past: Vec<Step>,
    future: Vec<Step>,
    /// The last revision, while more typing would join it.
    last: Option<Revision>,
}

/// The game on the other side of a revision, and where the user stood on that side and on this.
#[derive(Clone, Debug)]
struct Step {
    game: Game,
    there: Path,
    here: Path,
}

impl History {
    pub fn new(game: Game, is_board: bool) -> History {
        History { game, is_board, ..History::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether it changed anything. The user goes `from` one move `to` another by it.
    pub fn revise(&mut self, revision: &Revision, from: Path, to: Path) -> bool {
        let Some(game) = revision.apply(&self.game, self.is_board).filter(|game| *game != self.game) else {
            return false;
        };
        let before = std::mem::replace(&mut self.game, game);
        if !self.last.replace(revision.clone()).is_some_and(|last| revision.continues(&last)) {
            self.past.push(Step { game: before, there: from, here: to });
        }
        self.future.clear();
        true
    }

    /// Undoes or redoes. Gives what does the same to the stored game, and where the user then stands.
    pub fn travel(&mut self, backwards: bool) -> Option<(Revision, Path)> {
        let (from, onto) =
            if backwards { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Step { game, there, here } = from.pop()?;
        let left = std::mem::replace(&mut self.game, game);
        onto.push(Step { game: left.clone(), there: here, here: there.clone() });
        self.last = None;
        Some((Revision::Revert { from: Box::new(left), to: Box::new(self.game.clone()) }, there))
    }

    /// Takes the stored game, and says whether it differs. Then someone else has changed it, and undoing would lose that.
    pub fn catch_up(&mut self, stored: &Game) -> bool {
        let differs = *stored != self.game && pgn::write(stored) != pgn::write(&self.game);
        if differs {
            *self = History::new(stored.clone(), self.is_board);
        }
        differs
    }
}
