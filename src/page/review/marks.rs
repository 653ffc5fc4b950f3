//! What the user says of the game: whose it is, and whether it has a star.

use kibitz_app::{
    library::{calls::MarkGames, games::StoredGame, marking::Mark, marks::Side},
    sites::site::Site,
};
use leptos::prelude::*;

use crate::{
    backend,
    library::selection,
    memo::Memo,
    msg, profiles,
    study::Study,
    widgets::choice::{Choice, Switch},
    words::words,
};

type Stored = Memo<Option<Box<StoredGame>>>;

pub fn own_side(game: Stored) -> Option<Side> {
    game.read().as_ref().and_then(|game| {
        profiles::current().side_in(&game.summary.heading, Site::of(&game.game.tags), Some(&game.marks))
    })
}

fn mark(game: Stored, mark: Mark) {
    backend::tell(MarkGames { ids: Vec::from_iter(game.get_untracked().map(|game| game.summary.id)), mark });
}

fn claim(game: Stored, side: Option<Side>) {
    mark(game, Mark::Side(untrack(profiles::id), side));
}

#[component]
pub fn Marks(game: Stored) -> impl IntoView {
    let is_starred = move || game.read().as_ref().is_some_and(|game| game.marks.starred);
    view! {
        <div class="pane">
            <Choice label=msg::MARK_SIDE options=[Side::White, Side::Black, Side::Neither].map(Some) name=selection::side_name value=move || own_side(game) on_choose=move |side| claim(game, side) />
            <Switch label=msg::MARK_STAR_GAME on=is_starred on_toggle=move |on| mark(game, Mark::Star(on)) />
        </div>
    }
}

/// Offered where nothing says that the game is the user's.
#[component]
pub fn Claim(study: Study, game: Stored) -> impl IntoView {
    let label = move || words().get(study.side.get().fold_wb(msg::MARK_CLAIM_WHITE, msg::MARK_CLAIM_BLACK));
    view! { <button class="link" hidden=move || own_side(game).is_some() on:click=move |_| claim(game, Some(study.side.get_untracked().into()))>{label}</button> }
}
