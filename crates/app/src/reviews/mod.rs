//! Reviews: the queue in the store, the one tab that works through it, and the comments on what it has found.

pub mod calls;
pub mod commentator;
pub mod pace;
pub mod queue;
pub mod records;
pub mod reviewer;

use std::rc::Rc;

use kibitz_review::{analysis::urgency::Focus, id::GameId};

use self::{commentator::Commentator, queue::Asking, reviewer::Reviewer};
use crate::{
    library::games::OpenError,
    runtime::{
        engines::Engines,
        outbox::{News, Outbox},
    },
    store::{Store, record::Records},
};

pub(crate) struct Reviews {
    pub store: Rc<Store>,
    pub engines: Rc<Engines>,
    pub outbox: Outbox,
    pub reviewer: Rc<Reviewer>,
    pub commentator: Commentator,
}

impl Reviews {
    async fn review(&self, id: GameId, afresh: bool) -> Result<(), OpenError> {
        if afresh {
            queue::forget_outdated(&self.store, &id).await;
        }
        self.put_first(id, Asking::Outright).await
    }

    async fn put_first(&self, id: GameId, asking: Asking) -> Result<(), OpenError> {
        self.focus(id.clone(), Focus::default());
        if let Some((key, analysis)) = queue::put_first(&self.store, &id, asking).await? {
            self.reviewer.top_up(id, key, analysis);
        }
        Ok(())
    }

    fn focus(&self, id: GameId, focus: Focus) {
        self.outbox.broadcast(&News::Focused(id.clone(), focus));
        self.reviewer.focus(id, focus);
    }
}

pub(crate) const RECORDS: Records = records::ALL;
