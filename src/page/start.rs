use kibitz_app::calls::{ViewLibrary, WarmUp};
use leptos::{ev, prelude::*};
use web_sys::HtmlInputElement;

use crate::{
    backend,
    follow::follow,
    import::{ImportProgress, Importer, OnlineImport, TroubleNotice},
    library::GameLink,
    msg,
    preferences::InstallOffer,
    reactive::effect,
    route::Route,
    widgets::Icon,
    words::{set_title, t},
};

const SAMPLE: &str = include_str!("../../public/sample.pgn");
const RECENT_GAMES: usize = 5;

#[component]
pub fn StartPage() -> impl IntoView {
    set_title(t(msg::START_TITLE));
    let importer = Importer::get();
    let review = move || importer.read_text(&importer.draft.get_untracked());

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
        <div class="page start" on:focusin=|_| backend::wake() on:pointerdown=|_| backend::wake()>
            <h1>{t(msg::START_HEADING)}</h1>
            <p class="lead">{t(msg::START_LEAD)}</p>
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
                    <button type="button" class="button" on:click=move |_| importer.read_text(SAMPLE)>
                        <Icon name="sample" />
                        {t(msg::START_SAMPLE)}
                    </button>
                </div>
                <ImportProgress />
            </div>
            <OnlineImport />
            <Recent />
            <InstallOffer />
        </div>
    }
}

#[component]
fn Recent() -> impl IntoView {
    let listing = follow(|| backend::is_awake().then_some(ViewLibrary { limit: RECENT_GAMES })).value;
    let games =
        Memo::new(move |_| listing.get().map(|listing| listing.games).filter(|games| !games.is_empty()));
    move || {
        let rows = games.get()?.into_iter().map(|game| view! { <li><GameLink game /></li> });
        Some(view! {
            <section>
                <div class="section-head"><h2>{t(msg::START_RECENT)}</h2><a href=Route::Library.href()>{t(msg::START_ALL_GAMES)}</a></div>
                <ul class="games">{rows.collect_view()}</ul>
            </section>
        })
    }
}
