//! The page of each route. All but the start page are in two parts of the code that are fetched on first use.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    analysis::{AnalysisPage, EditorPage},
    import::{Picker, SharedPage},
    insights::InsightsView,
    library::LibraryPage,
    method::MethodPage,
    msg,
    play::PlayPage,
    practice::{PracticePage, RetryPage},
    preferences::SettingsPage,
    review::GamePage,
    route::Route,
    sound,
    start::StartPage,
    widgets::Empty,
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
        Route::Play(fen) => view! { <PlayPage fen /> }.into_any(),
        _ => view! { <PracticePage /> }.into_any(),
    })
}

#[wasm_split(lists, fallible)]
fn lists() -> Result<Draw, SplitLoaderError> {
    Ok(|route| match route {
        Route::Insights => view! { <InsightsView /> }.into_any(),
        Route::Picker => view! { <Picker /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Method => view! { <MethodPage /> }.into_any(),
        _ => view! { <LibraryPage /> }.into_any(),
    })
}

/// A game seems to be on its way, and the engines do not yet compete for the cores.
pub fn prepare_boards() {
    sound::prepare();
    spawn_local(async { _ = boards().await });
}

pub fn page(route: Route) -> AnyView {
    let has_board = match route {
        Route::Start => return view! { <StartPage /> }.into_any(),
        Route::Unknown => return view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
        Route::Insights | Route::Picker | Route::Settings | Route::Method | Route::Library => false,
        Route::Game(..) | Route::Shared(..) | Route::Analysis(..) | Route::Editor(_) => true,
        Route::Retry(..) | Route::Play(_) | Route::Practice => true,
    };
    let part = RwSignal::new(None::<Option<Draw>>);
    spawn_local(async move {
        _ = part.try_set(Some(if has_board { boards().await } else { lists().await }.ok()))
    });
    let drawn = move || {
        match part.get() {
        Some(Some(draw)) => untrack(|| draw(route.clone())),
        Some(None) => view! {
            <div class="empty" role="alert">
                <p>{t(msg::PAGE_UNREACHABLE)}</p>
                <button class="button primary" on:click=|_| _ = location().reload()>{t(msg::RELOAD)}</button>
            </div>
        }
        .into_any(),
        None => view! { <div class="empty if-slow"><progress aria-label=t(msg::PAGE_LOADING)></progress>{t(msg::PAGE_LOADING)}</div> }.into_any(),
    }
    };
    drawn.into_any()
}
