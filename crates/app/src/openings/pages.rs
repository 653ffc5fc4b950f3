use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color};

use super::{
    Openings,
    own_games::{Branch, Leak, OwnOpenings},
};
use crate::{
    library::filter::Filter,
    practice::exercise::{self, Exercise},
    profiles::{profile::ProfileId, stored},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeakCard {
    pub leak: Leak,
    /// Of its commonest error.
    pub exercise: Exercise,
}

impl Openings {
    /// Of the filter's colour, or else White.
    async fn with_games<T>(
        &self,
        profile: &ProfileId,
        filter: &Filter,
        read: impl FnOnce(OwnOpenings) -> T,
    ) -> T {
        let (reviewed, profile) = (self.insights.reviewed().await, stored::read(&self.store, profile).await);
        let side = filter.colour.and_then(|side| side.color()).unwrap_or(Color::White);
        read(OwnOpenings::new(reviewed.own(&profile, filter, self.store.now()), side))
    }

    pub async fn branches(&self, profile: &ProfileId, filter: &Filter, position: &Chess) -> Vec<Branch> {
        self.with_games(profile, filter, |own| own.branches(position)).await
    }

    pub async fn leaks(&self, profile: &ProfileId, rating: Option<u16>, filter: &Filter) -> Vec<LeakCard> {
        let (book, level, mut cards) = (self.book.get().await, self.level(profile, rating).await, Vec::new());
        for leak in self.with_games(profile, filter, |own| own.leaks(&book, level)).await {
            if let Some(error) = leak.samples.first()
                && let Some(exercise) =
                    exercise::at(&self.store, &error.game, error.ply.saturating_sub(1)).await
            {
                cards.push(LeakCard { leak, exercise });
            }
        }
        cards
    }
}
