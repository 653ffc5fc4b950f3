//! Where each game was left, kept on this device.

use kibitz_app::screens::{
    bookmarks::Bookmarks,
    place::{Overlay, Place},
};
use kibitz_review::id::GameId;
use leptos::prelude::*;

use crate::{editing::typing, memo::Memo, reactive::effect, route, settings::storage, study::Study};

const STORAGE_KEY: &str = "kibitz.places";

fn stored() -> Bookmarks {
    Bookmarks(storage().and_then(|storage| storage.get_item(STORAGE_KEY).ok()?).unwrap_or_default())
}

/// The address decides, unless it is a link that names only the game.
pub fn opening_place(id: &GameId, named: Place) -> Place {
    if named == Place::default() && !route::is_noted() { stored().place(id) } else { named }
}

pub fn keep(id: GameId, study: Study) {
    let place = Memo::new(move |_| study.place());
    effect(move || {
        let (mut bookmarks, place) = (stored(), place.get());
        (!place.overlay.is_some_and(Overlay::fills_screen)).then(|| bookmarks.set(&id, place))?;
        storage()?.set_item(STORAGE_KEY, &bookmarks.0).ok()
    });
}

/// All that the pages with a board keep outside the database.
pub fn forget() -> Option<()> {
    typing::forget();
    storage()?.remove_item(STORAGE_KEY).ok()
}
