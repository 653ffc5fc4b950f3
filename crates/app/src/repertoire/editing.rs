//! Changing a repertoire. The last change can be undone.

use std::rc::Rc;

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    timeline::{Timeline, position_key},
};
use kibitz_pgn::{limits::MAX_NOTE_CHARS, note::Note};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, uci::UciMove};

use super::{
    Repertoires,
    lines::{Choice, DEPTHS, Repertoire},
    records::REPERTOIRES,
    whose::Whose,
};
use crate::store::{refused::Refused, transaction::Transaction};

/// Each line is from the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// The player's moves in it become the main ones.
    Add(Vec<UciMove>),
    /// These two are about the line's last move. With no move, they are about the whole repertoire.
    Remove(Vec<UciMove>),
    Note(Vec<UciMove>, String),
    Depth(u8),
}

/// Each legal move of `line`, with the key of the position before it.
pub(crate) fn steps(line: &[UciMove]) -> Vec<(u64, UciMove)> {
    let timeline = Timeline::play(&Start::default(), line.iter().copied());
    let step =
        |ply: Ply| (position_key(timeline.position(ply)), UciMove::from_chess960(timeline.moves()[ply]));
    timeline.move_plies().map(step).collect()
}

pub(super) fn mover(ply: usize) -> Color {
    Color::from_white(ply.is_multiple_of(2))
}

impl Repertoire {
    /// A line from the start. The moves of `side` in it become the main ones.
    pub fn add_main(&mut self, line: &[UciMove], side: Color) {
        for (ply, (position, played)) in steps(line).into_iter().enumerate() {
            match mover(ply) == side {
                true => self.make_main(position, played),
                false => self.add(position, Choice::new(played)),
            }
        }
    }

    /// `None` if the change does not fit it.
    fn take(&mut self, change: &Change, side: Color) -> Option<()> {
        match change {
            Change::Add(line) => self.add_main(line, side),
            Change::Remove(line) => match steps(line).pop() {
                Some((position, played)) => self.remove(position, played),
                None => *self = line.is_empty().then(Repertoire::default)?,
            },
            Change::Note(line, text) => {
                let note = match steps(line).pop() {
                    Some((position, played)) => &mut self.find(position, played)?.note,
                    None => &mut self.note,
                };
                let mut own = Note::read(note);
                own.set_words(&String::from_iter(text.chars().take(MAX_NOTE_CHARS)));
                *note = own.to_string();
            }
            Change::Depth(depth) => self.depth = Some(DEPTHS.contains(depth).then_some(*depth)?),
        }
        Some(())
    }
}

impl Repertoires {
    /// Saves what `edit` makes of the repertoire, unless that gives `None`.
    pub(super) async fn edit<T>(
        &self,
        whose: &Whose,
        edit: impl Fn(&mut Repertoire) -> Option<T>,
    ) -> Result<T, Refused> {
        let key = whose.key();
        let apply = async |transaction: &mut Transaction| {
            let before = Rc::unwrap_or_clone(transaction.find(REPERTOIRES, &key).await.unwrap_or_default());
            let mut after = Rc::new(before.clone());
            let outcome = edit(Rc::make_mut(&mut after))?;
            transaction.put(REPERTOIRES, &key, &after);
            Some((outcome, [before, Rc::unwrap_or_clone(after)]))
        };
        let (outcome, both) =
            self.store.transact(apply).await.map_err(Refused::Storage)?.ok_or(Refused::Gone)?;
        // The second half of a double click must not take the place of the first.
        if both[0] != both[1] {
            self.last_change.replace(Some((key, both)));
        }
        Ok(outcome)
    }

    pub(super) async fn change(&self, whose: &Whose, change: &Change) -> Result<(), Refused> {
        self.edit(whose, |own| own.take(change, whose.side)).await
    }

    /// It is refused if the repertoire has changed again since.
    pub(super) async fn undo(&self, whose: &Whose) -> Result<(), Refused> {
        let (_, [before, after]) =
            self.last_change.take().filter(|(key, _)| *key == whose.key()).ok_or(Refused::Gone)?;
        self.edit(whose, |own| (*own == after).then(|| *own = before.clone())).await?;
        self.last_change.take();
        Ok(())
    }
}
