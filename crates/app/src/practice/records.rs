use super::{card::Card, notes::CardNotes};
use crate::{
    library::{card_key::CardKey, records::is_library_in},
    platform::database::Table,
    runtime::changes::Changes,
    store::record::{Owner, Record, records},
};

records! {
    /// Of two schedules, the one that was answered later counts.
    CARDS: CardKey => Card = Record::new(Table::Cards, "", Owner::Move)
        .merged(|ours: Card, theirs| (theirs.last > ours.last).then_some(theirs));
    /// How many hints have been given since the card was last answered.
    HINTS: CardKey => usize = Record::new(Table::Cards, "hints/", Owner::Move);
    NOTES: CardKey => CardNotes = Record::new(Table::Cards, "notes/", Owner::Move)
        .merged(|mut ours: CardNotes, theirs| {
            ours.absorb(theirs);
            Some(ours)
        })
        .handed_over(|notes, game| notes.puzzle.iter_mut().for_each(|puzzle| puzzle.game = game.clone()))
        .leaving(CardNotes::answers_alone);
}

pub(super) fn is_deck_in(changes: &Changes) -> bool {
    is_library_in(changes) || CARDS.is_in(changes) || HINTS.is_in(changes) || NOTES.is_in(changes)
}
