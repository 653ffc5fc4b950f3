//! Choosing among the games of a file.

use std::collections::BTreeSet;

use kibitz_app::{
    calls::{QueueBatch, SearchBatch},
    events::Event,
    replies::{BatchPage, BatchRow},
};
use leptos::{prelude::*, task::spawn_local};

use super::{Importer, TroubleNotice, warned};
use crate::{
    backend,
    route::Route,
    widgets::{Empty, GameCaption, PAGE_ROWS, SearchBox, Tick},
    words::{counted, pairing, set_title, t, words},
};

#[component]
pub fn Picker() -> impl IntoView {
    set_title(t("picker-title"));
    let importer = Importer::get();
    on_cleanup(move || importer.trouble.set(None));
    let (query, limit) = (RwSignal::new(String::new()), RwSignal::new(PAGE_ROWS));
    let chosen = RwSignal::new(BTreeSet::<usize>::new());
    let (page, saving, grew) = (RwSignal::new(None::<BatchPage>), RwSignal::new(false), Trigger::new());
    backend::on_event(move |event| {
        if matches!(event, Event::BatchGrew) {
            grew.notify();
        }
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
        let call = QueueBatch { query: query.get_untracked(), only };
        saving.set(true);
        spawn_local(async move {
            backend::ask(call).await;
            if saving.try_set(false).is_none() {
                Route::Library.go();
            }
        });
    };
    let queue_label = move || match chosen.read().len() {
        _ if saving.get() => words().get("picker-saving"),
        0 => counted("picker-review-all", count(|page| page.matching)),
        some => counted("picker-review-chosen", some),
    };
    let open = move |index: usize| importer.choose(index, None, false);
    let row = move |BatchRow { index, heading, plies, warnings, .. }: BatchRow| {
        let event = heading.event.clone();
        let detail = move || {
            event
                .iter()
                .cloned()
                .chain([counted("moves-count", plies.div_ceil(2))])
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
            let name = words()
                .with("picker-game", &[("number", (index + 1).into()), ("game", pairing(&heading).into())]);
            view! { <li><button class="link" on:click=move |_| open(index)>{name}</button>" "{problem.map(|problem| words().problem(&problem))}</li> }
        };
        Some(view! {
            <details class="notice" open=count <= 3>
                <summary>{counted("picker-refused", count)}</summary>
                <ul>{rows.into_iter().map(describe).collect_view()}</ul>
            </details>
        })
    };

    view! {
        <Show when=move || page.read().as_ref().is_none_or(|page| page.total > 0) fallback=|| view! { <Empty text=t("picker-empty") /> }>
            <div class="page">
                <h1>{move || counted("picker-heading", count(|page| page.total))}</h1>
                <div class="toolbar">
                    <SearchBox query label="picker-search" />
                    <button class="button primary" disabled=move || saving.get() || (is_reading() && chosen.read().is_empty()) on:click=queue>
                        {queue_label}
                    </button>
                </div>
                <Show when=is_reading>
                    <progress aria-label=t("import-reading") max=move || count(|page| page.total) value=move || count(|page| page.read)></progress>
                </Show>
                {refused}
                <TroubleNotice />
                <ul class="games">
                    <For each=move || page.get().map(|page| page.rows).unwrap_or_default() key=|row| row.index children=row />
                </ul>
                <Show when=move || { !is_reading() && !query.read().is_empty() && count(|page| page.rows.len()) == 0 }>
                    <p class="empty">{t("search-none")}</p>
                </Show>
                <Show when=move || { count(|page| page.matching) > limit.get() }>
                    <button class="button more" on:click=move |_| *limit.write() += PAGE_ROWS>{t("show-more")}</button>
                </Show>
            </div>
        </Show>
    }
}
