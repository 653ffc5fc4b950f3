use kibitz_app::library::{
    calls::ViewLibrary,
    filter::{Filter, ReviewState},
};
use leptos::prelude::*;

use crate::{
    accounts::names::Names,
    follow::follow,
    memo::Memo,
    msg, profiles,
    route::Route,
    words::{counted, t, words},
};

/// Asks for the user's names while none is known, and says how many games are left out for want of a side.
#[component]
pub fn WhoseGames() -> impl IntoView {
    let listing = follow(|| {
        Some(ViewLibrary {
            profile: profiles::id(),
            filter: Filter::default(),
            language: words().language(),
            limit: 0,
        })
    });
    let counts =
        Memo::new(move |_| listing.value.read().as_ref().map_or((0, 0), |all| (all.without_side, all.total)));
    // It stays for the second name.
    let asks = Memo::new(move |asked: Option<&bool>| {
        asked == Some(&true) || matches!(counts.get(), (left @ 1.., all) if left == all)
    });
    let sideless =
        Route::Library(Filter { state: Some(ReviewState::Sideless), ..Filter::default() }.query()).href();
    view! {
        <Show when=move || asks.get()><Names /></Show>
        <p class="hint" hidden=move || counts.get().0 == 0>
            {move || counted(msg::INSIGHTS_SIDELESS, counts.get().0)}" "
            <a href=sideless>{t(msg::INSIGHTS_SAY_SIDE)}</a>" · "<a href=Route::Accounts.href()>{t(msg::INSIGHTS_YOUR_NAMES)}</a>
        </p>
    }
}
