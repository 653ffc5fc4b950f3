//! Importing by user name.

use std::collections::BTreeSet;

use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    import::{
        calls::FetchGames,
        online::{ListPlace, OnlinePage},
    },
    reviews::calls::WarmUp,
    sites::{error::FetchError, reply::OnlineGame, site::Site},
};
use kibitz_chess::game::tags::GameResult;
use leptos::{ev, prelude::*, task::spawn_local};

use super::Importer;
use crate::{
    backend,
    memo::Memo,
    msg,
    route::Route,
    settings,
    widgets::lists::{GameCaption, Tick},
    words::{counted, fetch_error, pairing, speed_name, t, words},
};

/// The list outlives the start page, so that Back returns to it.
#[derive(Clone, Copy, Default)]
pub struct OnlineList {
    found: RwSignal<Option<(Site, OnlinePage)>>,
    chosen: RwSignal<BTreeSet<usize>>,
    error: RwSignal<Option<(Site, FetchError)>>,
    busy: RwSignal<bool>,
    fetching: StoredValue<Option<AbortHandle>>,
}

impl OnlineList {
    fn fetch(self, site: Site, name: String, from: Option<ListPlace>) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        backend::tell(WarmUp {});
        self.error.set(None);
        if from.is_none() {
            self.found.set(None);
            self.chosen.set(BTreeSet::new());
        }
        let (fetch, handle) = abortable(async move {
            match backend::ask(FetchGames { site, name: name.clone(), from }).await {
                Ok(page) => self.found.update(|found| match found {
                    Some((_, shown)) => shown.append(page),
                    None => {
                        settings::change(|settings| settings.remember(site, &name));
                        *found = Some((site, page));
                    }
                }),
                Err(error) => self.error.set(Some((site, error))),
            }
            self.busy.set(false);
        });
        self.fetching.set_value(Some(handle));
        spawn_local(async move { _ = fetch.await });
    }

    fn cancel(self) {
        self.fetching.write_value().take().iter().for_each(AbortHandle::abort);
        self.busy.set(false);
    }
}

#[component]
pub fn OnlineImport() -> impl IntoView {
    let list = Importer::get().online;
    on_cleanup(move || list.cancel());
    let site = RwSignal::new(untrack(|| settings::with(|settings| settings.site)));
    let remembered = |site: Site| untrack(|| settings::with(|settings| settings.name_on(site).to_owned()));
    let name = RwSignal::new(remembered(site.get_untracked()));
    let choice = move |own: Site| {
        let choose = move |_| {
            site.set(own);
            name.update(|name| {
                *name = Some(remembered(own)).filter(|known| !known.is_empty()).unwrap_or(name.clone())
            });
        };
        view! { <button type="button" aria-pressed=move || (site.get() == own).to_string() on:click=choose>{own.name()}</button> }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        list.fetch(site.get_untracked(), name.get_untracked(), None);
    };
    let has_list = Memo::new(move |_| list.found.read().is_some());

    view! {
        <section class="card">
            <div class="section-head"><h2>{t(msg::ONLINE_HEADING)}</h2><a href=Route::Accounts.href()>{t(msg::HOME_FOLLOW)}</a></div>
            <form class="toolbar" on:submit=submit>
                <div class="segments" role="group" aria-label=t(msg::ONLINE_SITE)>{Site::ALL.map(choice)}</div>
                <input class="field" aria-label=t(msg::ONLINE_NAME) placeholder=t(msg::ONLINE_NAME) required autocapitalize="off" spellcheck="false" bind:value=name />
                <button class="button" disabled=list.busy>{t(msg::ONLINE_FETCH)}</button>
            </form>
            <Show when=move || has_list.get() fallback=move || view! { <p class="hint">{move || words().with(msg::ONLINE_PRIVACY, &[("site", site.get().name().into())])}</p> }>
                <Games list />
            </Show>
            <Show when=move || list.busy.get()><p class="hint" role="status">{t(msg::ONLINE_FETCHING)}" "<button class="link" on:click=move |_| list.cancel()>{t(msg::CANCEL)}</button></p></Show>
            {move || list.error.get().map(|(site, error)| view! { <p class="notice bad" role="alert">{fetch_error(site, error)}</p> })}
        </section>
    }
}

#[component]
fn Games(list: OnlineList) -> impl IntoView {
    let importer = Importer::get();
    let chosen = list.chosen;
    let (site, player) = list
        .found
        .with_untracked(|found| found.as_ref().map(|(site, page)| (*site, page.player.clone())))
        .unwrap_or_default();
    let player = StoredValue::new(player);
    let page = Memo::new(move |_| list.found.get().map(|(_, page)| page).unwrap_or_default());

    let row = move |(index, OnlineGame { heading, speed, pgn }): (usize, OnlineGame)| {
        let outcome = match (heading.result, heading.side_of(&[player.get_value()])) {
            (GameResult::Draw, _) => Some(msg::OUTCOME_DRAW),
            (result, side) => result
                .winner()
                .zip(side)
                .map(|(winner, own)| if winner == own { msg::OUTCOME_WIN } else { msg::OUTCOME_LOSS }),
        };
        let detail = move || {
            outcome
                .into_iter()
                .map(|id| words().get(id))
                .chain([speed_name(Some(site), speed)])
                .collect::<Vec<_>>()
                .join(" · ")
        };
        view! {
            <li>
                <Tick chosen index game=pairing(&heading) />
                <button class="game" on:click=move |_| importer.read_fetched(&pgn, Some(player.get_value()))><GameCaption heading detail /></button>
            </li>
        }
    };
    let queue = move |_| {
        let games = page.read_untracked();
        let texts: Vec<&str> = chosen
            .read_untracked()
            .iter()
            .filter_map(|&index| Some(games.games.get(index)?.pgn.as_str()))
            .collect();
        importer.queue_fetched(&texts.join("\n\n"), player.get_value());
    };
    view! {
        <h3 class="list-title">{move || words().with(msg::ONLINE_LIST, &[("name", player.get_value().into()), ("site", site.name().into())])}</h3>
        <ul class="games"><For each=move || page.get().games.into_iter().enumerate() key=|(index, _)| *index children=row /></ul>
        <Show when=move || page.read().games.is_empty() && page.read().next.is_none() && page.read().missing.is_empty()><p class="hint">{t(msg::ONLINE_NO_GAMES)}</p></Show>
        <Show when=move || { page.read().skipped > 0 }><p class="hint">{move || counted(msg::ONLINE_SKIPPED, page.read().skipped)}</p></Show>
        {move || page.read().missing.iter().map(|month| view! { <p class="notice">{fetch_error(site, FetchError::MissingMonth(*month))}</p> }).collect_view()}
        <div class="actions" class:pinned-low=move || !chosen.read().is_empty()>
            <Show when=move || !chosen.read().is_empty()>
                <button class="button primary" on:click=queue>{move || counted(msg::PICKER_REVIEW_CHOSEN, chosen.read().len())}</button>
            </Show>
            <Show when=move || page.read().next.is_some()>
                <button class="button" disabled=list.busy on:click=move |_| list.fetch(site, player.get_value(), page.read_untracked().next.clone())>{t(msg::ONLINE_MORE)}</button>
            </Show>
        </div>
    }
}
