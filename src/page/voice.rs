//! The coach's words, read aloud by one of the device's own voices.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{reactive::effect, settings, words::words};

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasVoice)]
    fn has_voice(language: &str) -> bool;

    #[wasm_bindgen(js_name = watchVoices)]
    fn watch_voices(tell: JsValue);

    fn speak(text: &str, language: &str);
}

thread_local! {
    /// A browser lists its voices some time after it is first asked.
    static LISTED: ArcTrigger = {
        let listed = ArcTrigger::new();
        let own = listed.clone();
        watch_voices(Closure::<dyn Fn()>::new(move || own.notify()).into_js_value());
        listed
    };
}

/// Whether the language has a voice that works offline. It reads reactively, as does the next.
pub fn is_available() -> bool {
    LISTED.with(ArcTrigger::track);
    has_voice(words().language().tag())
}

pub fn is_on() -> bool {
    settings::with(|settings| settings.reads_aloud) && is_available()
}

pub fn switch(is_on: bool) {
    settings::change(|settings| settings.reads_aloud = is_on);
}

/// Says `text` whenever it changes, for as long as the calling component lives.
pub fn read(text: impl Fn() -> Option<String> + 'static) {
    let said = StoredValue::new(None::<String>);
    let say = |text: &str| speak(text, untrack(words).language().tag());
    effect(move || {
        let text = is_on().then(&text).flatten();
        (*said.read_value() != text).then(|| say(text.as_deref().unwrap_or_default()))?;
        said.set_value(text);
        Some(())
    });
    on_cleanup(move || _ = untrack(is_on).then(|| say("")));
}
