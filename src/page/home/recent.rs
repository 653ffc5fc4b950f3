use kibitz_app::library::{calls::ViewLibrary, filter::Filter, listing::Row, search::Order};
use leptos::prelude::*;

use crate::{
    follow::follow,
    library::row::GameLink,
    memo::Memo,
    msg, profiles,
    route::Route,
    words::{t, words},
};

const RECENT_GAMES: usize = 5;

/// The profile's first games in this order. `None` until they are known.
pub fn rows(order: Order, limit: usize) -> Memo<Option<Vec<Row>>> {
    let listing = follow(move || {
        let filter = Filter { order: Some(order), ..Filter::default() };
        Some(ViewLibrary { profile: profiles::id(), filter, language: words().language(), limit })
    });
    Memo::new(move |_| Some(listing.value.get()?.rows))
}

#[component]
pub fn Recent() -> impl IntoView {
    let games = rows(Order::Added, RECENT_GAMES);
    move || {
        let rows = games
            .get()
            .filter(|rows| !rows.is_empty())?
            .into_iter()
            .map(|row| view! { <li><GameLink row /></li> });
        Some(view! {
            <section>
                <div class="section-head"><h2>{t(msg::START_RECENT)}</h2><a href=Route::library().href()>{t(msg::START_ALL_GAMES)}</a></div>
                <ul class="games">{rows.collect_view()}</ul>
            </section>
        })
    }
}
