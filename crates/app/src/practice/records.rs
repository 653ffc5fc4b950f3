use kibitz_review::id::GameId;

use super::{
    card::Card,
    log::{self, Logged},
    notes::CardNotes,
};
use crate::{
    library::{card_key::CardKey, records::is_library_in},
    platform::database::Table,
    profiles::profile::profile_in,
    runtime::changes::Changes,
    store::record::{Owner, Record, records},
};

records! {
    /// Of two schedules, the one that was answered later counts.
    CARDS: CardKey => Card = Record::new(Table::Cards, "", Owner::Move)
        .of_profile(of_card)
        .merged(|ours: Card, theirs| (theirs.last > ours.last).then_some(theirs));
    /// How many hints have been given since the card was last answered.
    HINTS: CardKey => usize = Record::new(Table::Cards, "hints/", Owner::Move).of_profile(of_card);
    NOTES: CardKey => CardNotes = Record::new(Table::Cards, "notes/", Owner::Move)
        .of_profile(of_card)
        .merged(|mut ours: CardNotes, theirs| {
            ours.absorb(theirs);
            Some(ours)
        })
        .handed_over(|notes, game| notes.puzzle.iter_mut().for_each(|puzzle| puzzle.game = game.clone()))
        .leaving(CardNotes::answers_alone);
    /// When the user last went through a game's mistakes.
    WALKED: GameId => u64 = Record::new(Table::Course, "walked/", Owner::Game)
        .merged(|ours: u64, theirs| Some(ours.max(theirs)));
    /// By `PROFILE/NAME`.
    LOG: String => Vec<Logged> = Record::new(Table::Course, "log/", Owner::Nobody)
        .of_profile(|key: &String, _| profile_in(key))
        .merged(|ours, theirs| Some(log::pooled(ours, theirs)));
}

pub(crate) fn is_deck_in(changes: &Changes) -> bool {
    is_library_in(changes)
        || CARDS.is_in(changes)
        || HINTS.is_in(changes)
        || NOTES.is_in(changes)
        || WALKED.is_in(changes)
}

fn of_card<Value>(key: &CardKey, _: &Value) -> String {
    key.profile.to_string()
}
