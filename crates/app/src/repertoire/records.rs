use std::rc::Rc;

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::lines::Repertoire;
use crate::{
    platform::database::Table,
    practice::card::Card,
    profiles::profile::profile_in,
    store::record::{Owner, Record, records},
};

/// It counts only while `played` is the repertoire's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drilled {
    pub played: UciMove,
    pub card: Card,
    /// When it was last played in a drill, due or not. In milliseconds since 1970.
    pub asked: u64,
}

records! {
    /// By `PROFILE/COLOUR`. Of two, all moves and notes are kept.
    REPERTOIRES: String => Rc<Repertoire> = Record::new(Table::Course, "repertoire/", Owner::Nobody)
        .of_profile(|key: &String, _| profile_in(key))
        .merged(|mut ours: Rc<Repertoire>, theirs| {
            Rc::make_mut(&mut ours).absorb(&theirs);
            Some(ours)
        });
    /// By `PROFILE/POSITION`, so that a position is learnt once by whichever way it comes.
    DRILLED: String => Drilled = Record::new(Table::Course, "drilled/", Owner::Nobody)
        .of_profile(|key: &String, _| profile_in(key))
        .merged(|ours: Drilled, theirs| (theirs.asked > ours.asked).then_some(theirs));
}
