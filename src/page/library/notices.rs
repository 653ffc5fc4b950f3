//! What needs the user's attention in the library.

use kibitz_app::{
    library::{
        calls::FindGames,
        filter::{Filter, ReviewState},
        listing::Listing,
        search::Order,
    },
    reviews::calls::{PauseReviews, QueueGames, StopReviews},
};
use leptos::{prelude::*, task::spawn_local};

use super::{bin, duplicates::DuplicatesNotice};
use crate::{
    backend,
    memo::Memo,
    msg, profiles,
    status::Status,
    widgets::small::{notice, once},
    words::{counted, t, time_left, words},
};

/// How many games wait, and for how long.
#[component]
pub fn QueueNotice() -> impl IntoView {
    let status = Status::get();
    let left = Memo::new(move |_| status.queue.read().len());
    let state = Memo::new(move |_| {
        let time = || status.pace.read().seconds_left().map(time_left);
        let detail = if status.is_paused.get() { Some(words().get(msg::QUEUE_PAUSED)) } else { time() };
        counted(msg::QUEUE_LEFT, left.get())
            + &detail.map(|detail| format!(" · {detail}")).unwrap_or_default()
    });
    let toggle = move || _ = backend::tell(PauseReviews { pauses: !status.is_paused.get_untracked() });
    view! {
        <Show when=move || { left.get() > 0 }>
            <div class="notice row queue">
                <div><p>{move || state.get()}</p><progress aria-label=t(msg::PROGRESS_LABEL) value=move || status.pace.read().share_done()></progress></div>
                <div class="actions">
                    <button class="button" on:click=once(toggle)>{move || words().get(if status.is_paused.get() { msg::PROGRESS_RESUME } else { msg::QUEUE_PAUSE })}</button>
                    <button class="button" on:click=move |_| _ = backend::tell(StopReviews { id: None })>{t(msg::QUEUE_STOP)}</button>
                </div>
            </div>
        </Show>
    }
}

#[component]
pub fn Notices(listing: RwSignal<Option<Listing>>) -> impl IntoView {
    let status = Status::get();
    let count = move |of: fn(&Listing) -> usize| listing.read().as_ref().map_or(0, of);
    let unfinished =
        Memo::new(move |_| if status.queue.read().is_empty() { count(|all| all.unfinished) } else { 0 });
    let finish = || {
        let filter =
            Filter { state: Some(ReviewState::Unfinished), order: Some(Order::Date), ..Filter::default() };
        let find = untrack(|| FindGames { profile: profiles::id(), filter, language: words().language() });
        spawn_local(async { _ = backend::tell(QueueGames { ids: backend::ask(find).await }) });
    };
    let remove =
        move || bin::delete(listing.get_untracked().map(|all| all.damaged).unwrap_or_default(), status);
    view! {
        <QueueNotice />
        {notice(msg::QUEUE_UNFINISHED, unfinished, msg::QUEUE_FINISH, finish)}
        <DuplicatesNotice />
        <div class="alerts" role="alert">{notice(msg::LIBRARY_DAMAGED, Memo::new(move |_| count(|all| all.damaged.len())), msg::LIBRARY_REMOVE_DAMAGED, remove)}</div>
    }
}
