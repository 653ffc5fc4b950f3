use kibitz_chess::game::start::Start;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    Openings,
    repertoire::{Branch, Leak, Repertoire},
};
use crate::{
    library::filter::Filter,
    practice::exercise::{self, Exercise},
    profiles::{profile::ProfileId, stored},
};

/// The moves that the games went on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branches {
    /// The position that they were asked for.
    pub fen: String,
    pub moves: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeakCard {
    pub leak: Leak,
    /// Of its commonest error.
    pub exercise: Exercise,
}

impl Openings {
    /// Of the filter's colour, or else White.
    async fn with_repertoire<T>(
        &self,
        profile: &ProfileId,
        filter: &Filter,
        read: impl FnOnce(Repertoire) -> T,
    ) -> T {
        let (reviewed, profile) = (self.insights.reviewed().await, stored::read(&self.store, profile).await);
        let side = filter.colour.and_then(|side| side.color()).unwrap_or(Color::White);
        read(Repertoire::new(reviewed.own(&profile, filter, self.store.now()), side))
    }

    pub async fn branches(&self, profile: &ProfileId, filter: &Filter, position: &Start) -> Branches {
        let moves = self.with_repertoire(profile, filter, |own| own.branches(position.position())).await;
        Branches { fen: position.fen().to_string(), moves }
    }

    pub async fn leaks(&self, profile: &ProfileId, filter: &Filter) -> Vec<LeakCard> {
        let mut cards = Vec::new();
        for leak in self.with_repertoire(profile, filter, |own| own.leaks()).await {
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
