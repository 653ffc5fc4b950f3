//! The frame round every page.

mod banners;
mod header;
mod shortcuts;

use kibitz_app::events::Event;
use leptos::{ev, html, prelude::*, task::spawn_local};

use crate::{
    analysis::{AnalysisPage, EditorPage},
    backend, browser,
    import::{DropTarget, Importer, Picker, SharedPage},
    insights::InsightsView,
    library::LibraryPage,
    method::MethodPage,
    msg,
    platform::{self, Platform},
    play::PlayPage,
    practice::{PracticePage, RetryPage},
    preferences::SettingsPage,
    review::GamePage,
    route::Route,
    settings,
    start::StartPage,
    status::Status,
    widgets::Empty,
    words::t,
};

#[component]
pub fn App(#[prop(into)] has_started: Signal<bool>) -> impl IntoView {
    spawn_local(async {
        if browser::has_database(kibitz_web::DATABASE).await.is_truthy() {
            backend::wake();
        }
    });
    settings::apply();
    let status = Status::provide();
    Platform::provide(status, Importer::provide(status));
    // Asked once there is something to lose, since Firefox puts the question to the user.
    let has_asked = StoredValue::new(false);
    backend::on_event(move |event| {
        if matches!(event, Event::Completed) && !std::mem::replace(&mut *has_asked.write_value(), true) {
            spawn_local(async { _ = platform::is_storage_persistent(true).await });
        }
    });

    // Not a memo: a page may have changed its address since, and a link to the old one must still be followed.
    let route = RwSignal::new(Route::current());
    let main = NodeRef::<html::Main>::new();
    // So that Tab, and a screen reader, go on in the page rather than in the header.
    let enter_page = move || main.get_untracked().map(|main| main.focus());
    window_event_listener(ev::hashchange, move |_| {
        route.set(Route::current());
        enter_page();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! {
        <button class="button skip" on:click=move |_| _ = enter_page()>{t(msg::NAV_SKIP)}</button>
        <header::Header route />
        <banners::Banners />
        <main tabindex="-1" node_ref=main>{move || has_started.get().then(|| page(route.get()))}</main>
        <banners::Toasts />
        <shortcuts::Shortcuts />
        <DropTarget />
    }
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Start => view! { <StartPage /> }.into_any(),
        Route::Game(id, place) => view! { <GamePage id place /> }.into_any(),
        Route::Shared(payload, place) => view! { <SharedPage payload place /> }.into_any(),
        Route::Analysis(fen, place) => view! { <AnalysisPage fen place /> }.into_any(),
        Route::Editor(fen) => view! { <EditorPage fen /> }.into_any(),
        Route::Retry(id, side, series) => view! { <RetryPage id side series /> }.into_any(),
        Route::Play(fen) => view! { <PlayPage fen /> }.into_any(),
        Route::Practice => view! { <PracticePage /> }.into_any(),
        Route::Insights => view! { <InsightsView /> }.into_any(),
        Route::Picker => view! { <Picker /> }.into_any(),
        Route::Library => view! { <LibraryPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Method => view! { <MethodPage /> }.into_any(),
        Route::Unknown => view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
    }
}
