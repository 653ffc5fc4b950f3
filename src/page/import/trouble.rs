use kibitz_core::pgn::{Letters, Problem};
use leptos::{prelude::*, task::spawn_local};

use super::{Importer, Trouble};
use crate::words::{t, words};

/// Says why a game was not read, and offers the ways on.
#[component]
pub fn TroubleNotice() -> impl IntoView {
    let importer = Importer::get();
    move || {
        let (message, choices) = match importer.trouble.get()? {
            Trouble::Text(error) => (words().read_error(&error), Vec::new()),
            Trouble::File => (words().get("import-file-unreadable"), Vec::new()),
            Trouble::Game { index, letters, refusal } => {
                let problem = refusal.problem?;
                let choices = match &problem {
                    Problem::AmbiguousLetters { candidates, .. } => letter_choices(importer, index, candidates.clone()),
                    _ if refusal.readable_plies > 0 => {
                        let take = move |_| spawn_local(importer.take(index, letters, true));
                        vec![view! { <button type="button" class="button" on:click=take>{t("import-up-to-problem")}</button> }.into_any()]
                    }
                    _ => Vec::new(),
                };
                (words().problem(&problem), choices)
            }
        };
        Some(view! { <div class="notice bad" role="alert"><p>{message}</p><div class="actions">{choices}</div></div> })
    }
}

/// The app's own language comes first.
fn letter_choices(importer: Importer, index: usize, mut candidates: Vec<Letters>) -> Vec<AnyView> {
    let own = words().piece_letters();
    candidates.sort_by_key(|letters| *letters != own);
    let choice = |letters: Letters| {
        view! {
            <button type="button" class="button" class:primary=letters == own on:click=move |_| spawn_local(importer.take(index, Some(letters), false))>
                {words().with("import-read-as", &[("letters", words().letters(letters).into())])}
            </button>
        }
        .into_any()
    };
    candidates.into_iter().map(choice).collect()
}
