use kibitz_app::{
    import::progress::Trouble,
    sites::{error::FetchError, link::Link, site::Site},
};
use kibitz_pgn::{error::Problem, letters::Letters};
use leptos::prelude::*;

use super::{Importer, about_files};
use crate::{
    keys,
    memo::Memo,
    msg, settings,
    words::{fetch_error, t, words},
};

/// Says why a game was not read, and offers the ways on.
#[component]
pub fn TroubleNotice() -> impl IntoView {
    let importer = Importer::get();
    let trouble = Memo::new(move |_| importer.state.read().trouble().cloned());
    move || {
        let (message, choices) = match trouble.get()? {
            Trouble::Text(error) => (words().read_error(&error), Vec::new()),
            Trouble::Files(files) => (about_files(msg::IMPORT_NAMED, &files), Vec::new()),
            Trouble::Fetch(site, error) => (fetch_error(site, error), Vec::new()),
            Trouble::NeedsName(link, error) => {
                let message = error.map_or_else(
                    || words().get(msg::ONLINE_NEEDS_NAME),
                    |error| fetch_error(Site::ChessCom, error),
                );
                (message, vec![name_form(importer, link, error == Some(FetchError::NotWhereExpected))])
            }
            Trouble::File => (words().get(msg::IMPORT_FILE_UNREADABLE), Vec::new()),
            Trouble::Game { index, letters, refusal } => {
                let problem = refusal.problem?;
                let choices = match &problem {
                    Problem::AmbiguousLetters { candidates, .. } => {
                        letter_choices(importer, index, candidates.clone())
                    }
                    _ if refusal.readable_plies > 0 => {
                        let take = move |_| importer.choose(index, letters, true);
                        vec![view! { <button type="button" class="button" on:click=take>{t(msg::IMPORT_UP_TO_PROBLEM)}</button> }.into_any()]
                    }
                    _ => Vec::new(),
                };
                (words().problem(&problem), choices)
            }
        };
        // It stands before the button that was pressed, so Tab would lead away from its answers.
        if !choices.is_empty() {
            queue_microtask(|| _ = keys::focus(".trouble"));
        }
        Some(
            view! { <div class="notice bad trouble" role="alert" tabindex="-1"><p>{message}</p><div class="actions">{choices}</div></div> },
        )
    }
}

/// The app's own language comes first.
fn letter_choices(importer: Importer, index: usize, mut candidates: Vec<Letters>) -> Vec<AnyView> {
    let own = words().piece_letters();
    candidates.sort_by_key(|letters| *letters != own);
    let choice = |letters: Letters| {
        view! {
            <button type="button" class="button" class:primary=letters == own on:click=move |_| importer.choose(index, Some(letters), false)>
                {words().with(msg::IMPORT_READ_AS, &[("letters", words().letters(letters).into())])}
            </button>
        }
        .into_any()
    };
    candidates.into_iter().map(choice).collect()
}

fn name_form(importer: Importer, link: Link, may_look_further: bool) -> AnyView {
    let (name, link) = (importer.player, StoredValue::new(link));
    if name.read_untracked().is_empty() {
        name.set(untrack(|| settings::with(|settings| settings.name_on(Site::ChessCom).to_owned())));
    }
    let find = move |every_month| importer.follow(link.get_value(), name.get_untracked(), every_month, None);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        find(false);
    };
    view! {
        <form class="toolbar" on:submit=submit>
            <input class="field" aria-label=t(msg::ONLINE_PLAYER) placeholder=t(msg::ONLINE_PLAYER) required autocapitalize="off" bind:value=name />
            <button class="button primary">{t(msg::ONLINE_FIND)}</button>
            {may_look_further.then(|| view! { <button type="button" class="button" on:click=move |_| find(true)>{t(msg::ONLINE_EVERY_MONTH)}</button> })}
        </form>
    }
    .into_any()
}
