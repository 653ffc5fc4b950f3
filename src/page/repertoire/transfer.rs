//! Bringing a repertoire from a file or a study, exporting it, and removing it.

use kibitz_app::{
    repertoire::{
        calls::{BringRepertoire, BringStudy, ExportRepertoire},
        editing::Change,
        overview::Overview,
        pgn::{Brought, MOST_MOVES, NotBrought},
        whose::Whose,
    },
    sites::site::Site,
};
use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::File;

use super::{change, offer_undo};
use crate::{
    backend, browser,
    import::aside,
    memo::Memo,
    msg,
    status::Status,
    widgets::small::{FileButton, once},
    words::{counted, fetch_error, t, words},
};

fn cause(failure: NotBrought) -> String {
    match failure {
        NotBrought::Unread(error) => words().read_error(&error),
        NotBrought::NoStudyLink => words().get(msg::REPERTOIRE_NO_LINK),
        NotBrought::NoStudy => words().get(msg::REPERTOIRE_NO_STUDY),
        NotBrought::Fetch(error) => fetch_error(Site::Lichess, error),
        NotBrought::TooLarge => counted(msg::REPERTOIRE_TOO_LARGE, MOST_MOVES),
        NotBrought::Refused(_) => words().get(msg::REFUSED_STORAGE),
    }
}

/// What the user may not have expected.
fn remarks(Brought { apart, changed, is_for_other_side, problems, warnings, .. }: &Brought) -> Vec<String> {
    let in_chapter = |number: usize, text: String| {
        words().with(msg::REPERTOIRE_CHAPTER, &[("number", number.into()), ("cause", text.into())])
    };
    let problems = problems.iter().map(|(number, own)| in_chapter(*number, words().problem(own)));
    let warnings = warnings.iter().map(|(number, own)| in_chapter(*number, words().warning(own)));
    let counts = [(msg::REPERTOIRE_APART, *apart), (msg::REPERTOIRE_CHANGED, *changed)]
        .into_iter()
        .filter(|(_, count)| *count > 0);
    let turned = is_for_other_side.then(|| words().get(msg::REPERTOIRE_OTHER_SIDE));
    turned
        .into_iter()
        .chain(problems)
        .chain(warnings)
        .chain(counts.map(|(id, count)| counted(id, count)))
        .collect()
}

#[component]
pub fn Transfer(whose: Memo<Whose>, overview: Memo<Option<Overview>>) -> impl IntoView {
    let (status, link, is_busy, troubles) = (
        Status::get(),
        RwSignal::new(String::new()),
        RwSignal::new(false),
        RwSignal::new(Vec::<String>::new()),
    );
    let bring = move |file: Option<File>| {
        let (whose, link) = (whose.get_untracked(), link.get_untracked());
        is_busy.set(true);
        troubles.set(Vec::new());
        spawn_local(async move {
            let brought = async {
                match file {
                    Some(file) => {
                        backend::ask(BringRepertoire {
                            whose: whose.clone(),
                            source: aside::upload(&[file]).await?,
                        })
                        .await
                    }
                    None => backend::ask(BringStudy { whose: whose.clone(), link }).await,
                }
                .map_err(cause)
            };
            let brought = brought.await.inspect(|own| match own.added + own.changed {
                0 => status.say(counted(msg::REPERTOIRE_BROUGHT, 0)),
                _ => offer_undo(whose, counted(msg::REPERTOIRE_BROUGHT, own.added), status),
            });
            troubles.try_set(brought.map_or_else(|cause| vec![cause], |own| remarks(&own)));
            is_busy.try_set(false);
        });
    };
    let fetch = move |event: ev::SubmitEvent| {
        event.prevent_default();
        bring(None);
    };
    let title = move || words().get(whose.read().side.fold_wb(msg::REPERTOIRE_WHITE, msg::REPERTOIRE_BLACK));
    let export = move || {
        let (whose, title) = (whose.get_untracked(), untrack(title));
        let name = format!("kibitz-repertoire-{}.pgn", whose.side);
        spawn_local(async move {
            _ = browser::download_text(
                &name,
                "application/x-chess-pgn",
                &backend::ask(ExportRepertoire { whose, title }).await,
            )
        });
    };
    let is_empty = move || overview.read().as_ref().is_none_or(|own| own.size == 0);
    let remove = move || {
        change(whose.get_untracked(), Change::Remove(Vec::new()), Some(msg::REPERTOIRE_REMOVED), status)
    };
    view! {
        <section class="card">
            <h2>{move || words().get(whose.read().side.fold_wb(msg::REPERTOIRE_BRING_WHITE, msg::REPERTOIRE_BRING_BLACK))}</h2>
            <form class="toolbar ask-for" on:submit=fetch>
                <label class="labelled"><span>{t(msg::REPERTOIRE_STUDY)}</span><input class="field" inputmode="url" autocapitalize="off" required placeholder="lichess.org/study/…" bind:value=link /></label>
                <button class="button" disabled=is_busy>{t(msg::REPERTOIRE_FETCH)}</button>
            </form>
            <div class="actions">
                <FileButton label=msg::REPERTOIRE_OPEN disabled=is_busy on_pick=move |file| bring(Some(file)) />
                <button class="button" hidden=is_empty on:click=once(export)>{t(msg::REPERTOIRE_EXPORT)}</button>
                <button class="button" hidden=is_empty on:click=once(remove)>{t(msg::REPERTOIRE_REMOVE_ALL)}</button>
            </div>
            <Show when=move || is_busy.get()><p class="hint" role="status">{t(msg::STORAGE_WORKING)}</p></Show>
            {move || troubles.get().into_iter().map(|text| view! { <p class="notice bad" role="alert">{text}</p> }).collect_view()}
        </section>
    }
}
