//! The ways out of the app: to its page, and to the other tabs.

use std::rc::Rc;

use kibitz_review::{
    analysis::{progress::Progress, urgency::Focus},
    id::{AnalysisKey, GameId},
};
use serde::{Deserialize, Serialize};

use super::{changes::Changes, events::Event};
use crate::platform::tabs::Tabs;

/// What one tab tells the others.
#[derive(Serialize, Deserialize)]
pub(crate) enum News {
    Changed(Changes),
    /// All data was deleted, so nothing that waits in memory may be written back.
    Cleared,
    /// The owner of the job with this name is at work.
    Alive(String),
    Progressed(AnalysisKey, Progress),
    /// The user is looking at this position.
    Focused(GameId, Focus),
}

#[derive(Clone)]
pub(crate) struct Outbox {
    pub page: Rc<dyn Fn(Event)>,
    pub tabs: Rc<dyn Tabs>,
}

impl Outbox {
    pub fn tell(&self, event: Event) {
        (self.page)(event);
    }

    pub fn broadcast(&self, news: &News) {
        self.tabs.broadcast(&serde_json::to_string(news).unwrap_or_default());
    }
}
