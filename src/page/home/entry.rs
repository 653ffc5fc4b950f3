//! The one field that takes a user name, a link or a game.

use kibitz_app::{import::typed_name::TypedName, reviews::calls::WarmUp, sites::site::Site};
use leptos::{ev, prelude::*};
use web_sys::HtmlInputElement;

use crate::{
    backend,
    import::{Importer, progress::ImportProgress, trouble::TroubleNotice},
    keys,
    memo::Memo,
    msg, profiles,
    reactive::effect,
    route::Route,
    settings,
    widgets::small::Icon,
    words::{t, words},
};

/// Its children list the games that a name has found.
#[component]
pub fn Entry(has_games: Memo<bool>, children: Children) -> impl IntoView {
    let importer = Importer::get();
    on_cleanup(move || importer.online.cancel());
    let typed = Memo::new(move |_| TypedName::read(&importer.draft.read()));
    let has_draft = Memo::new(move |_| !importer.draft.read().is_empty());
    effect(move || has_draft.get().then(|| backend::tell(WarmUp {})));
    // A word goes to no site until the user has chosen one.
    let review = move || match typed.get_untracked() {
        Some(TypedName { name, site: Some(site) }) => importer.list_games(site, name),
        Some(_) => _ = keys::focus(".sites button"),
        None => importer.read_text(&importer.draft.get_untracked()),
    };
    let submit_by_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter"
            && (event.ctrl_key() || event.meta_key() || typed.read_untracked().is_some())
        {
            event.prevent_default();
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
    let asks_site = Memo::new(move |_| typed.read().as_ref().is_some_and(|typed| typed.site.is_none()));
    let site = move |own: Site| {
        let list =
            move |_| typed.get_untracked().into_iter().for_each(|typed| importer.list_games(own, typed.name));
        view! { <button class="button primary" on:click=list>{own.name()}</button> }
    };
    let remembered = move |own: Site| {
        let name = Some(settings::with(|settings| settings.name_on(own).to_owned()))
            .filter(|name| !name.is_empty() && profiles::id().is_first())?;
        let label =
            words().with(msg::ONLINE_LIST, &[("name", name.as_str().into()), ("site", own.name().into())]);
        Some(
            view! { <button class="button chip" on:click=move |_| importer.list_games(own, name.clone())>{label}</button> },
        )
    };

    view! {
        <div class="card paste" class:is-named=move || typed.read().is_some()>
            <textarea
                aria-label="PGN"
                placeholder=t(msg::START_PLACEHOLDER)
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                bind:value=importer.draft
                on:input=move |_| importer.online.close()
                on:keydown=submit_by_key
            ></textarea>
            <TroubleNotice />
            <Show when=move || asks_site.get()>
                <div class="sites" role="group" aria-label=t(msg::START_WHICH_SITE)>
                    <p class="hint">{t(msg::START_WHICH_SITE)}</p>
                    {Site::ALL.map(site)}
                </div>
            </Show>
            <div class="actions">
                <button class="button large" class:primary=move || !asks_site.get() && (has_draft.get() || !has_games.get()) on:click=move |_| review() disabled=move || importer.is_running()>
                    {t(msg::START_REVIEW)}
                </button>
                <label class="button minor" title=t(msg::START_OPEN_FILE)>
                    <Icon name="file" /><span>{t(msg::START_OPEN_FILE)}</span>
                    <input type="file" multiple class="sr-only" on:change=pick_file />
                </label>
                <a class="button minor" title=t(msg::SHEET_ENTER) href=Route::Enter(None).href()><Icon name="edit" /><span>{t(msg::SHEET_ENTER)}</span></a>
                <Show when=move || has_games.get()>
                    <button class="button minor" title=t(msg::START_SAMPLE) on:click=move |_| importer.open_sample()><Icon name="sample" /><span>{t(msg::START_SAMPLE)}</span></button>
                </Show>
            </div>
            <div class="actions" hidden=move || has_draft.get() || importer.online.has_news()>{move || Site::ALL.into_iter().filter_map(remembered).collect_view()}</div>
            <ImportProgress />
            {children()}
        </div>
    }
}
