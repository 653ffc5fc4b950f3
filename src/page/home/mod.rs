//! The start page: one field for a name, a link or a game and, once there are games, what to do next.

mod entry;
mod latest;
mod preview;
mod recent;
pub mod reminders;
mod tiles;
pub mod visit;

use kibitz_app::{backup::reminder::Environment, library::calls::CountGames};
use leptos::prelude::*;

use crate::{
    accounts::freshness::{self, FirstGames},
    backend, browser,
    follow::follow,
    import::{Importer, online::OnlineGames},
    memo::Memo,
    msg,
    preferences::InstallOffer,
    profiles::ProfileChoice,
    reactive::effect,
    words::{set_title, t},
};

/// What a first visit does without, and so need not download.
#[derive(Clone, Copy)]
pub enum Part {
    Dashboard,
    OnlineGames,
    Recent,
    Accounts,
    /// With whether there are games.
    Reminder(Memo<bool>),
}

impl Part {
    pub fn draw(self) -> AnyView {
        match self {
            Part::Dashboard => view! { <latest::Latest /><tiles::Tiles /> }.into_any(),
            Part::OnlineGames => view! { <OnlineGames /> }.into_any(),
            Part::Recent => view! { <recent::Recent /> }.into_any(),
            Part::Reminder(has_games) => view! { <reminders::BackupReminder has_games /> }.into_any(),
            Part::Accounts => view! { <FirstGames /> }.into_any(),
        }
    }
}

#[component]
pub fn HomePage(part: fn(Part) -> AnyView) -> impl IntoView {
    set_title(t(msg::START_TITLE));
    let count = follow(|| backend::is_awake().then_some(CountGames {})).value;
    // What the last visit left says how to lay the page out, so that nothing moves when the library answers.
    let has_games = Memo::new(move |_| count.get().map_or_else(visit::has_games, |games| games > 0));
    effect(move || count.get().map(|games| visit::set_has_games(games > 0)));
    let (online, accounts) = (Importer::get().online, freshness::followed(backend::is_awake));
    let has_only_accounts =
        Memo::new(move |_| !has_games.get() && accounts.get().is_some_and(|all| !all.is_empty()));
    let is_installed = browser::environment() == Environment::HomeScreen;
    let is_listing = Memo::new(move |_| online.has_news());
    let welcome = || view! { <div class="welcome"><h1>{t(msg::START_HEADING)}</h1><p class="lead">{t(msg::START_LEAD)}</p></div> };

    view! {
        <div class="page start" class:returning=move || has_games.get() on:focusin=|_| backend::wake() on:pointerdown=|_| backend::wake()>
            <div class="masthead">
                <span class="brand"><img src=format!("{}/icon.svg", browser::release()) alt="" width="28" height="28" />"Kibitz"</span>
                <Show when=move || has_games.get()><h1 class="sr-only">{t(msg::HOME_HEADING)}</h1><ProfileChoice /></Show>
            </div>
            <Show when=move || has_games.get() fallback=welcome><div class="dashboard">{part(Part::Dashboard)}</div></Show>
            <entry::Entry has_games>{move || is_listing.get().then(|| part(Part::OnlineGames))}</entry::Entry>
            <Show when=move || has_games.get() fallback=|| view! { <preview::Preview /> }>{part(Part::Recent)}</Show>
            <div class="notices">
                {move || has_only_accounts.get().then(|| part(Part::Accounts))}
                {move || (has_games.get() || is_installed).then(|| part(Part::Reminder(has_games)))}
                <InstallOffer />
            </div>
        </div>
    }
}
