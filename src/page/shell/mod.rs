//! The frame round every page.

mod banners;
mod header;
pub mod pages;
mod shortcuts;

use kibitz_app::{accounts::calls::NoteOnline, runtime::events::Event};
use leptos::{ev, html, prelude::*, task::spawn_local};

use crate::{
    backend, browser, home,
    import::{Importer, dropping::DropTarget},
    language,
    memo::Memo,
    msg,
    platform::{self, Platform},
    profiles, ratings,
    reactive::effect,
    route::Route,
    settings,
    status::Status,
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
    profiles::follow_store();
    ratings::follow_library();
    home::visit::keep_noting();
    window_event_listener(ev::online, |_| _ = backend::is_awake().then(|| backend::tell(NoteOnline {})));
    language::follow_settings();
    let status = Status::provide();
    let importer = Importer::provide(status);
    Platform::provide(status, importer);
    let is_game_near = Memo::new(move |_| importer.is_running() || !importer.draft.read().is_empty());
    effect(move || is_game_near.get().then(pages::prepare_boards));
    // Asked once there is something to lose, since Firefox puts the question to the user.
    let has_asked = StoredValue::new(false);
    backend::on_event(move |event| {
        if matches!(event, Event::Completed) && !std::mem::replace(&mut *has_asked.write_value(), true) {
            spawn_local(async { _ = platform::is_storage_persistent(true).await });
        }
    });

    // Not a memo: a page may have changed its address since, and a link to the old one must still be followed.
    let route = RwSignal::new(Route::arrive());
    let main = NodeRef::<html::Main>::new();
    // So that Tab, and a screen reader, go on in the page rather than in the header.
    let enter_page = move || main.get_untracked().map(|main| main.focus());
    window_event_listener(ev::hashchange, move |_| {
        route.set(Route::arrive());
        enter_page();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! {
        <button class="button skip" on:click=move |_| _ = enter_page()>{t(msg::NAV_SKIP)}</button>
        <header::Header route />
        <banners::Banners />
        <main tabindex="-1" node_ref=main>{move || has_started.get().then(|| pages::page(route.get()))}</main>
        <banners::Toasts />
        <shortcuts::Shortcuts />
        <DropTarget />
    }
}
