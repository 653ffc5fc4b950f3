//! The page of each route. All but the start page are in three parts of the code that are fetched on first use.

use futures::future::{join, join3};
use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    accounts::AccountsPage,
    analysis::{AnalysisPage, editor::EditorPage},
    course::{self, session::PracticePage},
    home::{self, HomePage},
    import::{picker::Picker, shared::SharedPage},
    insights::InsightsView,
    language,
    library::LibraryPage,
    method::MethodPage,
    msg,
    openings::OpeningsPage,
    parts,
    play::PlayPage,
    practice::RetryPage,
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

#[derive(Clone, Copy)]
enum Part {
    Boards,
    Training,
    Lists,
}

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
        Route::Openings(query) => view! { <OpeningsPage query /> }.into_any(),
        _ => ().into_any(),
    })
}

#[wasm_split(training, fallible)]
fn training() -> Result<Draw, SplitLoaderError> {
    Ok(|route| match route {
        Route::Practice(query) => view! { <PracticePage query /> }.into_any(),
        Route::Course(address) => course::page(&address),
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
    spawn_local(async { _ = join3(boards(), chessground::load(), language::load_all()).await });
}

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Start => view! { <HomePage part=home_part /> }.into_any(),
        Route::Unknown => view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
        Route::Insights(_) | Route::Picker | Route::Settings | Route::Method | Route::Library(_) => {
            fetched(route, Part::Lists)
        }
        Route::Train | Route::History | Route::Accounts => fetched(route, Part::Lists),
        Route::Game(..) | Route::Shared(..) | Route::Analysis(..) | Route::Editor(_) => {
            fetched(route, Part::Boards)
        }
        Route::Retry(..) | Route::Play(_) | Route::Openings(_) => fetched(route, Part::Boards),
        Route::Enter(_) | Route::Scoresheet(..) => fetched(route, Part::Boards),
        Route::Practice(_) | Route::Course(_) => fetched(route, Part::Training),
    }
}

fn home_part(own: home::Part) -> AnyView {
    let part = RwSignal::new(None);
    let fetch = async || {
        let (draw, words) = join(home_parts(), language::load_all()).await;
        words.and(draw.ok())
    };
    spawn_local(async move { _ = part.try_set(parts::wait_for(fetch, || !part.is_disposed()).await) });
    (move || part.get().map(|draw: fn(home::Part) -> AnyView| untrack(|| draw(own)))).into_any()
}

fn fetched(route: Route, wanted: Part) -> AnyView {
    let part = RwSignal::new(None::<Draw>);
    let fetch = async move || {
        let code = async {
            match wanted {
                Part::Boards => boards().await,
                Part::Training => training().await,
                Part::Lists => lists().await,
            }
        };
        let (draw, board, words) = join3(code, chessground::load(), language::load_all()).await;
        board.ok().and(words).and(draw.ok())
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
