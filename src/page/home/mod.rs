//! The start page: the paste box and, once there are games, what to do next.

pub mod reminders;
pub mod tiles;
pub mod visit;

use kibitz_app::{
    library::{calls::ViewLibrary, filter::Filter, listing::Listing},
    reviews::calls::WarmUp,
};
use leptos::{ev, prelude::*};
use web_sys::HtmlInputElement;

use crate::{
    accounts::freshness::FirstGames,
    backend,
    follow::follow,
    import::{Importer, online::OnlineImport, progress::ImportProgress, trouble::TroubleNotice},
    library::row::GameLink,
    memo::Memo,
    msg,
    preferences::InstallOffer,
    profiles::{self, ProfileChoice},
    reactive::effect,
    route::Route,
    widgets::small::Icon,
    words::{set_title, t, words},
};

const RECENT_GAMES: usize = 5;

#[component]
pub fn HomePage(tiles: fn() -> AnyView) -> impl IntoView {
    set_title(t(msg::START_TITLE));
    let importer = Importer::get();
    let review = move || importer.read_text(&importer.draft.get_untracked());

    let listing = follow(|| {
        let (profile, language) = (profiles::id(), words().language());
        backend::is_awake().then(|| ViewLibrary {
            profile,
            filter: Filter::default(),
            language,
            limit: RECENT_GAMES,
        })
    })
    .value;
    // What the last visit left says how to lay the page out, so that nothing moves when the library answers.
    let has_games =
        Memo::new(move |_| listing.read().as_ref().map_or_else(visit::has_games, |all| all.total > 0));
    effect(move || listing.read().as_ref().map(|all| visit::set_has_games(all.total > 0)));
    let welcome =
        || view! { <h1>{t(msg::START_HEADING)}</h1><p class="lead">{t(msg::START_LEAD)}</p><FirstGames /> };

    let has_draft = Memo::new(move |_| !importer.draft.read().is_empty());
    effect(move || has_draft.get().then(|| backend::tell(WarmUp {})));
    let submit_by_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            review();
        }
    };
    let pick_file = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            importer.read_files(&files);
        }
        // So that the same file, once mended, can be picked again.
        input.set_value("");
    };

    view! {
        <div class="page start" class:returning=move || has_games.get() on:focusin=|_| backend::wake() on:pointerdown=|_| backend::wake()>
            <Show when=move || has_games.get() fallback=welcome>
                <div class="section-head"><h1>{t(msg::HOME_HEADING)}</h1><ProfileChoice /></div>
                <div class="home-tiles">{tiles()}</div>
            </Show>
            <div class="card paste">
                <textarea
                    aria-label="PGN"
                    placeholder=t(msg::START_PLACEHOLDER)
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    bind:value=importer.draft
                    on:keydown=submit_by_key
                ></textarea>
                <TroubleNotice />
                <div class="actions">
                    <button class="button primary large" on:click=move |_| review() disabled=move || importer.is_running()>{t(msg::START_REVIEW)}</button>
                    <label class="button">
                        <Icon name="file" />
                        {t(msg::START_OPEN_FILE)}
                        <input type="file" multiple class="sr-only" on:change=pick_file />
                    </label>
                    <a class="button" href=Route::Enter(None).href()><Icon name="edit" />{t(msg::SHEET_ENTER)}</a>
                    <button type="button" class="button" on:click=move |_| importer.open_sample()>
                        <Icon name="sample" />
                        {t(msg::START_SAMPLE)}
                    </button>
                </div>
                <ImportProgress />
            </div>
            <reminders::BackupReminder has_games />
            <OnlineImport />
            <Recent listing />
            <InstallOffer />
        </div>
    }
}

#[component]
fn Recent(listing: RwSignal<Option<Listing>>) -> impl IntoView {
    let games = Memo::new(move |_| listing.get().map(|listing| listing.rows).filter(|rows| !rows.is_empty()));
    move || {
        let rows = games.get()?.into_iter().map(|row| view! { <li><GameLink row /></li> });
        Some(view! {
            <section>
                <div class="section-head"><h2>{t(msg::START_RECENT)}</h2><a href=Route::library().href()>{t(msg::START_ALL_GAMES)}</a></div>
                <ul class="games">{rows.collect_view()}</ul>
            </section>
        })
    }
}
