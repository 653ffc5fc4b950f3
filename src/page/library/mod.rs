//! The games that are kept on this device.

pub mod bin;
pub mod duplicates;
pub mod notices;
pub mod row;
mod search;
pub mod selection;

use std::{cell::RefCell, collections::BTreeSet};

use kibitz_app::library::{
    calls::{FindGames, MarkGames, ViewFacets, ViewLibrary},
    filter::Filter,
    listing::Row,
    marking::Mark,
    search::text_of_heading,
};
use leptos::prelude::*;

use crate::{
    backend, filters,
    follow::follow,
    memo::Memo,
    msg,
    profiles::{self, ProfileChoice},
    reactive::effect,
    route::Route,
    status::Status,
    train::advice,
    widgets::{
        choice::Switch,
        lists::{PAGE_ROWS, Tick},
        small::{Empty, IconButton, once},
    },
    words::{counted, pairing, set_title, t, words},
};
use row::GameLink;

/// A long list is drawn in several short tasks.
const ROWS_A_FRAME: usize = 17;

thread_local! {
    /// The filter under which a game was last opened, and how far down the page was then.
    static LEFT_AT: RefCell<Option<(Filter, f64)>> = RefCell::default();
}

#[component]
pub fn LibraryPage(query: String) -> impl IntoView {
    set_title(t(msg::NAV_LIBRARY));
    let (status, filter) = (Status::get(), filters::in_address(&query, Route::Library));
    let find = Signal::derive(move || FindGames {
        profile: profiles::id(),
        filter: filter.get(),
        language: words().language(),
    });
    let limit = move || filter.read().rows.unwrap_or(PAGE_ROWS);
    let listing = follow(move || {
        let FindGames { profile, filter, language } = find.get();
        Some(ViewLibrary { profile, filter, language, limit: limit() })
    })
    .value;
    let facets = follow(|| Some(ViewFacets { profile: profiles::id(), language: words().language() })).value;
    let facets = Memo::new(move |_| facets.get().unwrap_or_default());
    let found = Memo::new(move |_| listing.read().as_ref().map_or(0, |all| all.found));
    let is_empty = Memo::new(move |_| {
        listing.read().as_ref().is_some_and(|all| all.total == 0 && all.damaged.is_empty())
    });

    let has_none_of_own = move || listing.read().as_ref().is_some_and(|all| all.others == all.total);

    let drawn = RwSignal::new(ROWS_A_FRAME);
    effect(move || {
        if drawn.get() < listing.read().as_ref()?.rows.len() {
            request_animation_frame(move || _ = drawn.try_update(|drawn| *drawn += ROWS_A_FRAME));
            return None;
        }
        let (_, top) = LEFT_AT.take().filter(|(left, _)| *left == *filter.read_untracked())?;
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, top));
        Some(())
    });
    let remember = move |_| LEFT_AT.set(window().scroll_y().ok().map(|top| (filter.get_untracked(), top)));
    let rows =
        move || Vec::from_iter(listing.read().iter().flat_map(|all| &all.rows).take(drawn.get()).cloned());
    let chosen = RwSignal::new(BTreeSet::new());
    let narrowed = Memo::new(move |_| Filter { rows: None, order: None, ..filter.get() });
    Effect::watch(move || narrowed.get(), move |_, _, _| chosen.set(BTreeSet::new()), false);

    let row = move |row: Row| {
        let (id, game) = (StoredValue::new(row.summary.id.clone()), pairing(&row.summary.heading));
        let is_starred = Memo::new(move |_| {
            let (listing, id) = (listing.read(), id.read_value());
            listing.iter().flat_map(|all| &all.rows).any(|own| own.summary.id == *id && own.marks.starred)
        });
        let star = move |_| {
            _ = backend::tell(MarkGames {
                ids: vec![id.get_value()],
                mark: Mark::Star(!is_starred.get_untracked()),
            })
        };
        view! {
            <li>
                <Tick chosen index=id.get_value() game />
                <GameLink row on:click=remember />
                <IconButton icon="star" label=msg::MARK_STAR attr:aria-pressed=move || is_starred.get().to_string() on:click=star />
                <IconButton icon="delete" label=msg::LIBRARY_DELETE_ONE on:click=once(move || bin::delete(vec![id.get_value()], status)) />
            </li>
        }
    };
    let key = |Row { summary, marks, side, ply, .. }: &Row| {
        let own = side.and_then(|side| side.color());
        (
            summary.id.clone(),
            summary.accuracy.is_some(),
            text_of_heading(&summary.heading),
            marks.collection.clone(),
            own,
            *ply,
        )
    };
    let tally = move || {
        let (found, results) = listing.read().as_ref().map(|all| (all.found, all.results))?;
        let results = (results != [0; 3]).then(|| format!(" · {}", advice::results(results)));
        Some(counted(msg::COUNT_GAMES, found) + &results.unwrap_or_default())
    };

    view! {
        <div class="page library">
            <div class="section-head"><h1>{t(msg::NAV_LIBRARY)}</h1><ProfileChoice /></div>
            <Show when=move || !is_empty.get() fallback=|| view! { <Empty text=t(msg::LIBRARY_EMPTY) /> }>
                <search::Search filter facets />
                <notices::Notices listing />
                <div class="section-head">
                    <p class="hint tally" role="status">{tally}</p>
                    <Show when=move || !profiles::id().is_first()>
                        <Switch label=msg::LIBRARY_EVERYONE on=move || filter.read().everyone.is_some() on_toggle=move |on: bool| filter.write().everyone = on.then_some(true) />
                    </Show>
                </div>
                <ul class="games"><For each=rows key=key children=row /></ul>
                <Show when=move || listing.read().is_some() && found.get() == 0><p class="empty">{move || words().get(if has_none_of_own() { msg::LIBRARY_NONE_OF_OWN } else { msg::LIBRARY_NONE })}</p></Show>
                <Show when=move || { found.get() > limit() }>
                    <button class="button more" on:click=move |_| filter.update(|filter| *filter.rows.get_or_insert(PAGE_ROWS) += PAGE_ROWS)>{t(msg::SHOW_MORE)}</button>
                </Show>
                <selection::Selection chosen find found facets />
            </Show>
            <bin::Bin />
        </div>
    }
}
