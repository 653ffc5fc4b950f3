//! What people play in the opening, what the player's own games have, and where those go wrong.

pub mod calls;
pub mod explorer;
pub mod guides;
pub mod judging;
pub mod own_games;
pub mod pages;

use std::rc::Rc;

use kibitz_chess::book::Level;
use kibitz_human::situation::DEFAULT_RATING;

use crate::{
    insights::Insights,
    library::view::LibraryView,
    profiles::{profile::ProfileId, stored},
    runtime::{book::LateBook, engines::Engines, human::Human},
    store::{Store, record::Records},
};

pub(crate) struct Openings {
    pub store: Rc<Store>,
    pub insights: Rc<Insights>,
    pub book: Rc<LateBook>,
    pub engines: Rc<Engines>,
    pub human: Rc<Human>,
}

pub(crate) const RECORDS: Records = &[];

impl Openings {
    /// `rating`, on Lichess's scale, stands in where no game gives the profile's.
    pub async fn level(&self, profile: &ProfileId, rating: Option<u16>) -> Level {
        let (library, profile) =
            (LibraryView::read(&self.store).await, stored::read(&self.store, profile).await);
        Level::of(library.usual_rating(&profile).or(rating).unwrap_or(DEFAULT_RATING))
    }
}
