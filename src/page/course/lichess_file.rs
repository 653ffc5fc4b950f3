//! Keeping a slice of Lichess's file of puzzles.

use kibitz_app::{
    insights::topic::Topic,
    puzzles::{
        calls::{ForgetImported, ImportPuzzles, KeepImported},
        lichess::{MOST_BYTES, SLICE, Slice, Unread},
        solving::PuzzlesPage,
    },
    store::refused::Refused,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    backend,
    memo::Memo,
    msg,
    status::Status,
    train::advice::puzzle_topic_name,
    widgets::small::{FileButton, once},
    words::{counted, t, words},
};

/// The slice that is offered, under the player's rating and over it.
const UNDER: u16 = 500;
const OVER: u16 = 100;

async fn import(file: File, slice: Slice) -> Result<String, String> {
    let beginning = file.slice_with_f64_and_f64(0.0, MOST_BYTES as f64).ok();
    backend::upload(beginning.as_slice(), |_| ())
        .await
        .ok_or_else(|| words().get(msg::LICHESS_UNREADABLE))?;
    backend::ask(ImportPuzzles { slice }).await.map(|count| counted(msg::LICHESS_ADDED, count)).map_err(
        |unread| match unread {
            Unread::NotPuzzles => words().get(msg::LICHESS_NOT_PUZZLES),
            Unread::NoneFits(rows) => counted(msg::LICHESS_NONE_FITS, rows),
            Unread::Storage(_) => words().get(msg::REFUSED_STORAGE),
        },
    )
}

fn forget(status: Status) {
    spawn_local(async move {
        match backend::ask(ForgetImported {}).await {
            Err(failure) => status.say_refused(Refused::Storage(failure)),
            Ok(all) => status.offer(words().get(msg::LICHESS_REMOVED), msg::UNDO, move || {
                _ = backend::tell(KeepImported { all: all.clone() })
            }),
        }
    });
}

#[component]
pub fn LichessFile(page: Memo<Option<PuzzlesPage>>) -> impl IntoView {
    let (status, topic, outcome) =
        (Status::get(), RwSignal::new(None::<Topic>), RwSignal::new(None::<Result<String, String>>));
    let (typed, is_busy) = ([(); 2].map(|()| RwSignal::new(None::<u16>)), RwSignal::new(false));
    let own =
        Memo::new(move |_| page.read().as_ref().map_or(0, |page| page.ratings.overall.value / 100 * 100));
    let offered = move |end: usize| [own.get().saturating_sub(UNDER), own.get().saturating_add(OVER)][end];
    let bound = move |end: usize| typed[end].get().unwrap_or_else(|| offered(end));
    let field = move |end: usize, label: &'static str| {
        view! {
            <label class="labelled">
                <span>{t(label)}</span>
                <input class="field" type="number" min="0" max="4000" step="100" prop:value=move || offered(end) on:input=move |event| typed[end].set(event_target_value(&event).parse().ok()) />
            </label>
        }
    };
    let themes = Memo::new(move |_| {
        let named =
            page.get().into_iter().flat_map(|page| page.topics).filter(|(topic, _)| !topic.is_habit());
        let mut all = Vec::from_iter(
            named.filter_map(|(topic, _)| Some((puzzle_topic_name(&topic)?, topic.to_string()))),
        );
        all.sort();
        all
    });
    let option = |(name, key): (String, String)| view! { <option value=key>{name}</option> };
    let open = move |file: File| {
        let [from, to] = untrack(|| [bound(0), bound(1)]);
        let slice = Slice {
            ratings: from.min(to)..=from.max(to),
            topic: topic.get_untracked(),
            is_compressed: file.name().to_lowercase().ends_with(".zst"),
        };
        is_busy.set(true);
        outcome.set(None);
        spawn_local(async move {
            outcome.try_set(Some(import(file, slice).await));
            is_busy.try_set(false);
        });
    };
    let kept = Memo::new(move |_| page.read().as_ref().map_or(0, |page| page.imported));
    view! {
        <section class="card">
            <h2>{t(msg::LICHESS_HEADING)}</h2>
            <p class="hint">{move || counted(msg::LICHESS_LEAD, SLICE)}</p>
            <div class="fields">
                {field(0, msg::LICHESS_FROM)}
                {field(1, msg::LICHESS_TO)}
                <label class="labelled">
                    <span>{t(msg::LICHESS_THEME)}</span>
                    <select class="field" on:change=move |event| topic.set(event_target_value(&event).parse().ok())>
                        <option value="">{t(msg::FILTER_ANY)}</option>
                        {move || themes.get().into_iter().map(option).collect_view()}
                    </select>
                </label>
            </div>
            <div class="actions">
                <FileButton label=msg::LICHESS_OPEN disabled=is_busy on_pick=open />
                <button class="button" hidden=move || kept.get() == 0 on:click=once(move || forget(status))>{move || counted(msg::LICHESS_REMOVE, kept.get())}</button>
            </div>
            <Show when=move || is_busy.get()><p class="hint" role="status">{t(msg::STORAGE_WORKING)}</p></Show>
            {move || outcome.get().map(|own| view! { <p class="notice" class:bad=own.is_err() role="alert">{own.clone().unwrap_or_else(|cause| cause)}</p> })}
        </section>
    }
}
