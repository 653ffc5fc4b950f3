//! Small services of the browser.

use gloo_events::EventListener;
use js_sys::Array;
use kibitz_app::backup::reminder::Environment;
use kibitz_review::id::GameId;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use crate::memo::Memo;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    /// True also where the browser will not say.
    #[wasm_bindgen(js_name = hasDatabase)]
    pub async fn has_database(name: &str) -> JsValue;

    pub fn region() -> Option<String>;
}

/// The folder of this release's files.
pub fn release() -> String {
    document().body().and_then(|body| body.get_attribute("data-release")).unwrap_or_default()
}

/// An iPad calls itself a Mac, but no Mac has a touch screen.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    ["iPhone", "iPad", "iPod"].iter().any(|device| agent.contains(device))
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1)
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Follows [`matches_media`] for as long as the calling component lives.
pub fn media(query: &'static str) -> Memo<bool> {
    let resized = Trigger::new();
    StoredValue::new_local(EventListener::new(&window(), "resize", move |_| resized.notify()));
    Memo::new(move |_| {
        resized.track();
        matches_media(query)
    })
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// How far the user's clock is ahead of UTC.
pub fn offset_minutes() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// Returns whether it worked: there is no clipboard on plain HTTP, and the user may refuse it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The text of a lone file that is small enough to be a link.
pub async fn short_text(files: &[Blob]) -> Option<String> {
    match files {
        [only] if only.size() < 10_000.0 => JsFuture::from(only.text()).await.ok()?.as_string(),
        _ => None,
    }
}

pub fn text_blob(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

pub fn download_text(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
    download(name, Url::create_object_url_with_blob(&blob).ok()?)
}

/// Saves what an object URL holds, then frees it.
pub fn download(name: &str, url: String) -> Option<()> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// As PGN writes it.
pub fn today() -> String {
    let today = js_sys::Date::new_0();
    format!("{}.{:02}.{:02}", today.get_full_year(), today.get_month() + 1, today.get_date())
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn environment() -> Environment {
    // Every browser on iOS is WebKit, and only WebKit names this vendor.
    let is_webkit = is_ios()
        || js_sys::Reflect::get(&window().navigator(), &"vendor".into())
            .is_ok_and(|vendor| vendor == "Apple Computer, Inc.");
    match (is_webkit, matches_media("(display-mode: standalone)")) {
        (true, true) => Environment::HomeScreen,
        (true, false) => Environment::SafariTab,
        (false, _) => Environment::Other,
    }
}

/// An entered game cannot be named by its content, which every other begins with too.
pub fn fresh_id() -> Option<GameId> {
    format!("{:08x}{:08x}{:04x}", random(), random(), random() >> 16).parse().ok()
}
