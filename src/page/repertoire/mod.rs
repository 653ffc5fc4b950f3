//! Building a repertoire, and drilling it.

pub mod departure;
pub mod drill;
pub mod spot;
pub mod summary;
pub mod transfer;

use kibitz_app::repertoire::{
    calls::{ChangeRepertoire, UndoRepertoire},
    editing::Change,
    whose::Whose,
};
use leptos::task::spawn_local;
use shakmaty::Color;

use crate::{backend, msg, profiles, settings, status::Status, words::words};

/// The current profile's. It reads reactively.
pub fn whose(side: Color) -> Whose {
    Whose { profile: profiles::id(), side, rating: settings::with(|settings| settings.rating) }
}

/// Says what was done to the repertoire, with a way to undo it.
fn offer_undo(whose: Whose, text: String, status: Status) {
    status.offer(text, msg::UNDO, move || {
        let undo = UndoRepertoire { whose: whose.clone() };
        spawn_local(
            async move { backend::ask(undo).await.unwrap_or_else(|refused| status.say_refused(refused)) },
        );
    });
}

/// `said` is the id of a message that says so, for a change that the page does not plainly show.
fn change(whose: Whose, change: Change, said: Option<&'static str>, status: Status) {
    spawn_local(async move {
        match backend::ask(ChangeRepertoire { whose: whose.clone(), change }).await {
            Ok(()) => said.into_iter().for_each(|id| offer_undo(whose.clone(), words().get(id), status)),
            Err(refused) => status.say_refused(refused),
        }
    });
}
