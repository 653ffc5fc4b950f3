//! The page of each route. All but the start page are in two parts of the code that are fetched on first use.

use futures::future::join;
use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    accounts::AccountsPage,
    analysis::{AnalysisPage, editor::EditorPage},
    home::{self, HomePage},
    import::{picker::Picker, shared::SharedPage},
    insights::InsightsView,
    library::LibraryPage,
    method::MethodPage,
    msg,
    openings::OpeningsPage,
    parts,
    play::PlayPage,
    practice::{RetryPage, session::PracticePage},
    preferences::SettingsPage,
    review::GamePage,
    route::Route,
    scoresheet::{EnterPage, ScoresheetPage},
    sound,
    train::{history::HistoryPage, today::TodayPage},
    widgets::{chessground, small::Empty},
    words::t,
};

type Draw = fn(Route) -> AnyView;

#[wasm_split(boards, fallible)]
fn boards() -> Result<Draw, SplitLoaderError> {
    Ok(|route| match route {
        Route::Game(id, place) => view! { <GamePage id place /> }.into_any(),
        Route::Shared(payload, place) => view! { <SharedPage payload place /> }.into_any(),
        Route::Analysis(fen, place) => view! { <AnalysisPage fen place /> }.into_any(),
        Route::Editor(fen) => view! { <EditorPage fen /> }.into_any(),
        Route::Retry(id, side, series) => view! { <RetryPage id side series /> }.into_any(),
        Route::Play(challenge) => view! { <PlayPage challenge /> }.into_any(),
        Route::Enter(payload) => view! { <EnterPage payload /> }.into_any(),
        Route::Scoresheet(id, ply) => view! { <ScoresheetPage id ply /> }.into_any(),
        Route::Practice(query) => view! { <PracticePage query /> }.into_any(),
        Route::Openings(query) => view! { <OpeningsPage query /> }.into_any(),
        _ => ().into_any(),
    })
}

#[wasm_split(lists, fallible)]
fn lists() -> Result<Draw, SplitLoaderError> {
    Ok(|route| match route {
        Route::Library(query) => view! { <LibraryPage query /> }.into_any(),
        Route::Insights(query) => view! { <InsightsView query /> }.into_any(),
        Route::Train => view! { <TodayPage /> }.into_any(),
        Route::History => view! { <HistoryPage /> }.into_any(),
        Route::Accounts => view! { <AccountsPage /> }.into_any(),
        Route::Picker => view! { <Picker /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Method => view! { <MethodPage /> }.into_any(),
        _ => ().into_any(),
    })
}

#[wasm_split(lists, fallible)]
fn home_parts() -> Result<fn(home::Part) -> AnyView, SplitLoaderError> {
    Ok(home::Part::draw)
}

/// A game seems to be on its way, and the engines do not yet compete for the cores.
pub fn prepare_boards() {
    sound::prepare();
    spawn_local(async { _ = join(boards(), chessground::load()).await });
}

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Start => view! { <HomePage part=home_part /> }.into_any(),
        Route::Unknown => view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
        Route::Insights(_) | Route::Picker | Route::Settings | Route::Method | Route::Library(_) => {
            fetched(route, false)
        }
        Route::Train | Route::History | Route::Accounts => fetched(route, false),
        Route::Game(..) | Route::Shared(..) | Route::Analysis(..) | Route::Editor(_) => fetched(route, true),
        Route::Retry(..) | Route::Play(_) | Route::Practice(_) | Route::Openings(_) => fetched(route, true),
        Route::Enter(_) | Route::Scoresheet(..) => fetched(route, true),
    }
}

fn home_part(own: home::Part) -> AnyView {
    let part = RwSignal::new(None);
    let fetch = async || home_parts().await.ok();
    spawn_local(async move { _ = part.try_set(parts::wait_for(fetch, || !part.is_disposed()).await) });
    (move || part.get().map(|draw: fn(home::Part) -> AnyView| untrack(|| draw(own)))).into_any()
}

fn fetched(route: Route, has_board: bool) -> AnyView {
    let part = RwSignal::new(None::<Draw>);
    let fetch = async move || {
        let (draw, board) =
            join(async { if has_board { boards().await } else { lists().await } }, chessground::load()).await;
        board.ok().and(draw.ok())
    };
    spawn_local(async move { _ = part.try_set(parts::wait_for(fetch, || !part.is_disposed()).await) });
    let drawn = move || {
        match part.get() {
        Some(draw) => untrack(|| draw(route.clone())),
        None => view! { <div class="empty if-slow"><progress aria-label=t(msg::PAGE_LOADING)></progress>{t(msg::PAGE_LOADING)}</div> }.into_any(),
    }
    };
    drawn.into_any()
}
