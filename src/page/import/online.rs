//! Importing by user name.

use std::collections::BTreeSet;

use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    import::{
        calls::FetchGames,
        online::{ListPlace, OnlinePage},
        typed_name::TypedName,
    },
    reviews::calls::WarmUp,
    sites::{error::FetchError, reply::OnlineGame, site::Site},
};
use leptos::{prelude::*, task::spawn_local};

use super::Importer;
use crate::{
    backend, keys,
    memo::Memo,
    msg, profiles, settings,
    widgets::{
        lists::{GameCaption, Tick},
        small::{IconButton, once},
    },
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

    /// Whether there is a list, a wait or an error to show.
    pub fn has_news(self) -> bool {
        self.busy.get() || self.found.read().is_some() || self.error.read().is_some()
    }

    pub fn close(self) {
        self.cancel();
        self.found.maybe_update(|found| found.take().is_some());
        self.error.maybe_update(|error| error.take().is_some());
    }

    pub fn cancel(self) {
        self.fetching.write_value().take().iter().for_each(AbortHandle::abort);
        self.busy.set(false);
    }
}

impl Importer {
    pub fn list_games(self, site: Site, name: String) {
        self.state.write().dismiss();
        self.online.cancel();
        self.online.fetch(site, name, None);
    }

    /// Whoever has no name here yet, and opens the games of one, is most likely its owner.
    fn adopt(self, name: String) {
        self.draft.update(|draft| _ = TypedName::read(draft).map(|_| draft.clear()));
        if untrack(|| profiles::are_known() && profiles::current().names.is_empty()) {
            profiles::set_own(&name, true);
            let text = untrack(words).with(msg::ONLINE_ADOPTED, &[("name", name.as_str().into())]);
            self.status.offer(text, msg::ONLINE_NOT_ME, move || profiles::set_own(&name, false));
        }
    }
}

#[component]
pub fn OnlineGames() -> impl IntoView {
    let list = Importer::get().online;
    let has_list = Memo::new(move |_| list.found.read().is_some());
    // The button that asked for the list has gone.
    Effect::watch(
        move || has_list.get(),
        |has_list, _, _| has_list.then(|| queue_microtask(|| _ = keys::focus(".paste .list-title"))),
        false,
    );
    view! {
        <Show when=move || has_list.get()><Games list /></Show>
        <Show when=move || list.busy.get()><p class="hint" role="status">{t(msg::ONLINE_FETCHING)}" "<button class="link" on:click=move |_| list.cancel()>{t(msg::CANCEL)}</button></p></Show>
        {move || list.error.get().map(|(site, error)| view! { <p class="notice bad" role="alert">{fetch_error(site, error)}</p> })}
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
    // The sites give it in lower case.
    let typed = untrack(|| settings::with(|settings| settings.name_on(site).to_owned()));
    let player = StoredValue::new(if typed.eq_ignore_ascii_case(&player) { typed } else { player });
    let page = Memo::new(move |_| list.found.get().map(|(_, page)| page).unwrap_or_default());

    let row = move |(index, OnlineGame { heading, speed, pgn }): (usize, OnlineGame)| {
        let (own, detail) = (heading.side_of(&[player.get_value()]), move || speed_name(Some(site), speed));
        let open = move || {
            importer.adopt(player.get_value());
            importer.read_fetched(&pgn, Some(player.get_value()));
        };
        view! {
            <li>
                <Tick chosen index game=pairing(&heading) />
                <button class="game" on:click=once(open)><GameCaption heading own detail /></button>
            </li>
        }
    };
    let queue = move || {
        let games = page.read_untracked();
        let chosen = chosen.read_untracked();
        let wanted =
            games.games.iter().enumerate().filter(|(index, _)| chosen.is_empty() || chosen.contains(index));
        let texts = Vec::from_iter(wanted.map(|(_, game)| game.pgn.as_str()));
        importer.adopt(player.get_value());
        importer.queue_fetched(&texts.join("\n\n"), player.get_value());
    };
    let queue_label = move || match chosen.read().len() {
        0 => counted(msg::PICKER_REVIEW_ALL, page.read().games.len()),
        some => counted(msg::PICKER_REVIEW_CHOSEN, some),
    };
    view! {
        <div class="section-head">
            <h2 class="list-title" tabindex="-1">{move || words().with(msg::ONLINE_LIST, &[("name", player.get_value().into()), ("site", site.name().into())])}</h2>
            <IconButton icon="close" label=msg::DISMISS on:click=move |_| list.close() />
        </div>
        <ul class="games"><For each=move || page.get().games.into_iter().enumerate() key=|(index, _)| *index children=row /></ul>
        <Show when=move || page.read().games.is_empty() && page.read().next.is_none() && page.read().missing.is_empty()><p class="hint">{t(msg::ONLINE_NO_GAMES)}</p></Show>
        <Show when=move || { page.read().skipped > 0 }><p class="hint">{move || counted(msg::ONLINE_SKIPPED, page.read().skipped)}</p></Show>
        {move || page.read().missing.iter().map(|month| view! { <p class="notice">{fetch_error(site, FetchError::MissingMonth(*month))}</p> }).collect_view()}
        <div class="actions even pinned-low" class:has-chosen=move || !chosen.read().is_empty() hidden=move || page.read().games.is_empty() && page.read().next.is_none()>
            <button class="button primary" hidden=move || page.read().games.is_empty() on:click=once(queue)>{queue_label}</button>
            <Show when=move || page.read().next.is_some()>
                <button class="button" disabled=list.busy on:click=move |_| list.fetch(site, player.get_value(), page.read_untracked().next.clone())>{t(msg::ONLINE_MORE)}</button>
            </Show>
        </div>
    }
}
