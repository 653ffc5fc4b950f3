//! Undo and redo. Each step keeps the whole game, so that going back is exact.

use kibitz_chess::game::Game;
use kibitz_pgn::{revision::Revision, tree::edit::Path, write::write_game};

#[derive(Clone, Debug, Default)]
pub struct History {
    game: Game,
    is_board: bool,
    past: Vec<Step>,
    future: Vec<Step>,
    /// The last revision, while more typing would join it.
    last: Option<Revision>,
    version: u32,
}

/// One undo or redo step: the game to go back to, the user's place in it (`there`), and their place before
/// the step (`here`).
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

    /// It moves on whenever the game changes, and so spares comparing large games.
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether it changed anything. The user goes `from` one move `to` another by it.
    pub fn revise(&mut self, revision: &Revision, from: Path, to: Path) -> bool {
        let goes_on = self.last.as_ref().is_some_and(|last| revision.continues(last));
        let before = (!goes_on).then(|| self.game.clone());
        let has_changed = match revision.annotates() {
            Some(_) => revision.annotate(&mut self.game, self.is_board) == Some(true),
            None => {
                let game = revision.apply(&self.game, self.is_board).filter(|game| *game != self.game);
                game.map(|game| self.game = game).is_some()
            }
        };
        if has_changed {
            self.past.extend(before.map(|game| Step { game, there: from, here: to }));
            self.future.clear();
            (self.last, self.version) = (Some(revision.clone()), self.version.wrapping_add(1));
        }
        has_changed
    }

    /// Undoes or redoes. Gives what does the same to the stored game, and where the user then stands.
    pub fn travel(&mut self, backwards: bool) -> Option<(Revision, Path)> {
        let (from, onto) =
            if backwards { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Step { game, there, here } = from.pop()?;
        let left = std::mem::replace(&mut self.game, game);
        onto.push(Step { game: left.clone(), there: here, here: there.clone() });
        (self.last, self.version) = (None, self.version.wrapping_add(1));
        Some((Revision::Revert { from: Box::new(left), to: Box::new(self.game.clone()) }, there))
    }

    /// Adopts the stored game if it differs, and returns whether it did. The history is then cleared, since
    /// undoing would lose the change that was made elsewhere.
    pub fn catch_up(&mut self, stored: &Game) -> bool {
        let differs = *stored != self.game && write_game(stored) != write_game(&self.game);
        if differs {
            *self = History {
                version: self.version.wrapping_add(1),
                ..History::new(stored.clone(), self.is_board)
            };
        }
        differs
    }
}
