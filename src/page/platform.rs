//! Offline use, updates, installation and files opened with the app, over `platform.js`.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{import::Importer, msg, route::Route, status::Status, words::words};

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    fn watch(tell: JsValue, open: JsValue);

    pub fn install();
    pub fn update();
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    Preparing,
    Ready,
    Unavailable,
}

#[derive(Clone, Copy, Default)]
pub struct Platform {
    pub offline: RwSignal<Offline>,
    pub has_update: RwSignal<bool>,
    pub installable: RwSignal<bool>,
}

impl Platform {
    pub fn provide(status: Status, importer: Importer) {
        let platform = Platform::default();
        provide_context(platform);
        let tell = move |news: String| match news.as_str() {
            "ready" => platform.offline.set(Offline::Ready),
            "newly-ready" => {
                platform.offline.set(Offline::Ready);
                status.say(untrack(words).get(msg::OFFLINE_READY));
            }
            "unavailable" => platform.offline.set(Offline::Unavailable),
            "update" => platform.has_update.set(true),
            news => platform.installable.set(news == "installable"),
        };
        let open = move |files: Vec<Blob>| {
            Route::Start.go();
            importer.read_blobs(files);
        };
        watch(
            Closure::<dyn Fn(String)>::new(tell).into_js_value(),
            Closure::<dyn Fn(Vec<Blob>)>::new(open).into_js_value(),
        );
    }

    pub fn get() -> Platform {
        expect_context()
    }
}

/// Whether the browser has promised not to evict the user's data. With `ask`, it is asked to.
pub async fn is_storage_persistent(ask: bool) -> bool {
    let storage = window().navigator().storage();
    if storage.is_undefined() {
        return false;
    }
    let Ok(answer) = (if ask { storage.persist() } else { storage.persisted() }) else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
