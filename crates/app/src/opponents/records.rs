use super::dossier::Dossier;
use crate::{
    platform::database::Table,
    store::record::{Owner, Record, records},
};

records! {
    /// By a hash of the site and the name. Of two, the games of both are kept.
    DOSSIERS: String => Dossier = Record::new(Table::Course, "opponent/", Owner::Nobody)
        .merged(|mut ours: Dossier, theirs| {
            ours.add(theirs.games);
            Some(ours)
        });
}
