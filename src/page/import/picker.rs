//! Choosing among the games of a file.

use kibitz_app::{
    import::{
        batch::{BatchPage, BatchRow},
        calls::{QueueBatch, SearchBatch},
    },
    library::search::text_of_heading,
    runtime::events::Event,
};
use leptos::{prelude::*, task::spawn_local};

use super::{
    Choice, Importer, arrival::tell_of_games, encoding::EncodingNotice, trouble::TroubleNotice, warned,
};
use crate::{
    backend,
    memo::Memo,
    msg,
    route::Route,
    widgets::{
        lists::{GameCaption, PAGE_ROWS, SearchBox, Tick},
        small::Empty,
    },
    words::{counted, pairing, set_title, t, words},
};

#[component]
pub fn Picker() -> impl IntoView {
    set_title(t(msg::PICKER_TITLE));
    let importer = Importer::get();
    on_cleanup(move || {
        importer.state.maybe_update(|import| import.trouble().is_some().then(|| import.dismiss()).is_some());
    });
    let Choice { query, chosen, more } = importer.choice;
    let limit = Memo::new(move |_| (more.get() + 1) * PAGE_ROWS);
    let (page, saving, grew) = (RwSignal::new(None::<BatchPage>), RwSignal::new(false), Trigger::new());
    let saved = RwSignal::new(None::<f64>);
    backend::on_event(move |event| match event {
        Event::BatchGrew => grew.notify(),
        Event::BatchSaved(share) => saved.set(Some(*share)),
        _ => {}
    });
    Effect::new(move || {
        grew.track();
        let call = SearchBatch { query: query.get(), limit: limit.get() };
        spawn_local(async move { drop(page.try_set(Some(backend::ask(call).await))) });
    });
    let count = move |of: fn(&BatchPage) -> usize| page.read().as_ref().map_or(0, of);
    let is_reading = move || count(|page| page.total - page.read) > 0;

    let queue = move |_| {
        let only = Some(Vec::from_iter(chosen.get_untracked())).filter(|indexes| !indexes.is_empty());
        let is_all = only.is_none()
            && query.read_untracked().is_empty()
            && untrack(|| count(|page| page.refused)) == 0;
        let call = QueueBatch { query: query.get_untracked(), only };
        saving.set(true);
        spawn_local(async move {
            tell_of_games(importer.status, backend::ask(call).await);
            chosen.update(|chosen| chosen.clear());
            is_all.then(|| importer.clear_draft());
            if saving.try_set(false).is_none() {
                Route::library().go();
            }
        });
    };
    let queue_label = move || match chosen.read().len() {
        _ if saving.get() => words().get(msg::PICKER_SAVING),
        0 => counted(msg::PICKER_REVIEW_ALL, count(|page| page.matching)),
        some => counted(msg::PICKER_REVIEW_CHOSEN, some),
    };
    let open = move |index: usize| importer.choose(index, None, false);
    let row = move |BatchRow { index, heading, plies, warnings, .. }: BatchRow| {
        let event = heading.event.clone();
        let detail = move || {
            event
                .iter()
                .cloned()
                .chain([counted(msg::MOVES_COUNT, plies.div_ceil(2))])
                .collect::<Vec<_>>()
                .join(" · ")
        };
        view! {
            <li>
                <Tick chosen index game=pairing(&heading) />
                <button class="game" on:click=move |_| open(index)><GameCaption heading detail /></button>
                {(!warnings.is_empty()).then(|| view! { <p class="hint caveat">{move || warned(&warnings)}</p> })}
            </li>
        }
    };
    let problems = Memo::new(move |_| page.read().as_ref().map(|page| (page.refused, page.problems.clone())));
    let refused = move || {
        let (count, rows) = problems.get().filter(|(count, _)| *count > 0)?;
        let describe = |BatchRow { index, heading, problem, .. }| {
            let name = words().with(
                msg::PICKER_GAME,
                &[("number", (index + 1).into()), ("game", pairing(&heading).into())],
            );
            view! { <li><button class="link" on:click=move |_| open(index)>{name}</button>" "{problem.map(|problem| words().problem(&problem))}</li> }
        };
        Some(view! {
            <details class="notice" open=count <= 3>
                <summary>{counted(msg::PICKER_REFUSED, count)}</summary>
                <ul>{rows.into_iter().map(describe).collect_view()}</ul>
            </details>
        })
    };

    view! {
        <Show when=move || page.read().as_ref().is_none_or(|page| page.total > 0) fallback=|| view! { <Empty text=t(msg::PICKER_EMPTY) /> }>
            <div class="page">
                <h1>{move || counted(msg::PICKER_HEADING, count(|page| page.total))}</h1>
                <EncodingNotice />
                <div class="toolbar pinned">
                    <SearchBox query label=msg::PICKER_SEARCH />
                    <button class="button primary" hidden=move || chosen.read().is_empty() && count(|page| page.matching) == 0 disabled=move || saving.get() || importer.is_running() || (is_reading() && chosen.read().is_empty()) on:click=queue>
                        {queue_label}
                    </button>
                </div>
                <Show when=is_reading>
                    <progress aria-label=t(msg::IMPORT_READING) max=move || count(|page| page.total) value=move || count(|page| page.read)></progress>
                </Show>
                <Show when=move || saving.get() && saved.read().is_some()><progress aria-label=t(msg::PICKER_SAVING) value=saved></progress></Show>
                {refused}
                <TroubleNotice />
                <ul class="games">
                    <For each=move || page.get().map(|page| page.rows).unwrap_or_default() key=|row| (row.index, text_of_heading(&row.heading)) children=row />
                </ul>
                <Show when=move || { !is_reading() && !query.read().is_empty() && count(|page| page.rows.len()) == 0 }>
                    <p class="empty">{t(msg::SEARCH_NONE)}</p>
                </Show>
                <Show when=move || { count(|page| page.matching) > limit.get() }>
                    <button class="button more" on:click=move |_| *more.write() += 1>{t(msg::SHOW_MORE)}</button>
                </Show>
            </div>
        </Show>
    }
}
