//! What can be done with the position on the board. It is in the card where that has room, and else atop the Position tab.

use leptos::prelude::*;

use super::{Study, card::AddToDeck, panel::HAS_DRAWER};
use crate::{
    browser, msg, ratings,
    route::{Challenge, Route},
    voice,
    widgets::small::{Icon, IconButton},
    words::t,
};

impl Study {
    /// The position on the board, against someone as strong as the game's other player.
    fn challenge(self) -> Challenge {
        let side = self.has_game().then(|| self.orientation.get());
        Challenge {
            fen: self.fen(),
            side,
            follows: None,
            rating: side.and_then(|side| ratings::sparring_level(self.tree.read().tags(), !side)),
        }
    }
}

#[component]
pub fn PositionActions(study: Study, #[prop(optional)] in_card: bool) -> impl IntoView {
    let has_drawer = browser::media(HAS_DRAWER);
    view! {
        <Show when=move || has_drawer.get() != in_card>
            <div class="position-actions">
                <a class="button" href=move || Route::Play(Some(study.challenge())).href()><Icon name="play" />{t(msg::PLAY_FROM_HERE)}</a>
                <AddToDeck study />
                <Show when=voice::is_available>
                    <IconButton icon="voice" label=msg::VOICE_SWITCH attr:aria-pressed=|| voice::is_on().to_string() on:click=|_| voice::switch(!untrack(voice::is_on)) />
                </Show>
            </div>
        </Show>
    }
}
