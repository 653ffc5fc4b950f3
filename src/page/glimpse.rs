//! Small boards of the stored games.

use kibitz_app::{
    insights::figure::Sample,
    library::{
        calls::ViewGlimpse,
        glimpse::{Diagram, Glimpse},
    },
};
use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{follow::follow, memo::Memo, widgets::thumbnail::Thumbnail};

/// Without a `ply`, it is of the game's turning point.
pub fn of_game(id: GameId, ply: Option<Ply>) -> Memo<Option<Glimpse>> {
    let found = follow(move || Some(ViewGlimpse { id: id.clone(), ply })).value;
    Memo::new(move |_| found.get().flatten())
}

/// It leaves out the better move, which the walk and the deck will ask for.
#[component]
pub fn GlimpseBoard(glimpse: Memo<Option<Glimpse>>, orientation: Color) -> impl IntoView {
    let (diagram, class) = (
        move || Some(Diagram { better: None, ..glimpse.get()?.diagram }),
        move || Some(glimpse.get()?.error?.class),
    );
    view! { <Thumbnail diagram orientation class /> }
}

/// The position behind a figure, as the player saw it.
pub fn sample_board(sample: &Sample) -> impl IntoView + use<> {
    view! { <GlimpseBoard glimpse=of_game(sample.game.clone(), Some(sample.ply)) orientation=Color::from_white(sample.as_white) /> }
}
