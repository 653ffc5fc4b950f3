use std::cell::Cell;

use leptos::{ev, prelude::*};
use web_sys::File;

use super::Importer;
use crate::{msg, route::Route, words::t};

thread_local! {
    static TAKER: Cell<Option<StoredValue<Callback<Vec<File>>>>> = const { Cell::new(None) };
}

/// For as long as the calling component lives, dropped files go to it and not to the library.
pub fn take_drops(take: impl Fn(Vec<File>) + Send + Sync + 'static) {
    TAKER.set(Some(StoredValue::new(Callback::new(take))));
}

/// Takes files dropped anywhere on the window, which the browser would otherwise leave the app to show.
#[component]
pub fn DropTarget() -> impl IntoView {
    let importer = Importer::get();
    let hovering = RwSignal::new(false);
    let has_files = |event: &ev::DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
            hovering.set(true);
        }
    });
    window_event_listener(ev::dragleave, move |event| {
        hovering.update(|hovering| *hovering &= event.related_target().is_some())
    });
    window_event_listener(ev::drop, move |event| {
        hovering.set(false);
        if let Some(files) =
            event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            match TAKER.get().filter(|taker| !taker.is_disposed()) {
                Some(taker) => {
                    taker.get_value().run((0..files.length()).filter_map(|index| files.get(index)).collect())
                }
                None => {
                    Route::Start.go();
                    importer.read_files(&files);
                }
            }
        }
    });
    view! { <div class="drop-target" hidden=move || !hovering.get()><p>{t(msg::IMPORT_DROP)}</p></div> }
}
