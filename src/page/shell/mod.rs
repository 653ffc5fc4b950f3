//! The frame round every page.

mod banners;
mod header;

use kibitz_web::calls::ListGames;
use leptos::{ev, prelude::*};

use crate::{
    analysis::AnalysisPage,
    backend,
    import::{DropTarget, Importer, Picker, SharedPage},
    library::LibraryPage,
    method::MethodPage,
    review::GamePage,
    route::Route,
    settings,
    start::StartPage,
    status::Status,
    widgets::Empty,
    words::t,
};

#[component]
pub fn App() -> impl IntoView {
    settings::apply();
    Importer::provide(Status::provide());
    // Any call wakes the worker, which then resumes the reviews that were left unfinished.
    backend::tell(ListGames { limit: 0 });

    let location = RwSignal::new(Route::current());
    window_event_listener(ev::hashchange, move |_| {
        location.set(Route::current());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let route = Memo::new(move |_| location.get());

    view! {
        <header::Header route />
        <banners::Banners />
        <main>{move || page(route.get())}</main>
        <banners::Toasts />
        <DropTarget />
    }
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Start => view! { <StartPage /> }.into_any(),
        Route::Game(id, ply) => view! { <GamePage id ply /> }.into_any(),
        Route::Shared(payload) => view! { <SharedPage payload /> }.into_any(),
        Route::Analysis(fen) => view! { <AnalysisPage fen /> }.into_any(),
        Route::Picker => view! { <Picker /> }.into_any(),
        Route::Library => view! { <LibraryPage /> }.into_any(),
        Route::Method => view! { <MethodPage /> }.into_any(),
        Route::Unknown => view! { <Empty text=t("page-unknown") /> }.into_any(),
    }
}
