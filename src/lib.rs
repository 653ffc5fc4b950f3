//! What the page and its worker share: the messages between them.

use kibitz_app::{calls, events};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// The name of the IndexedDB database, which only the worker opens.
pub const DATABASE: &str = "kibitz";

/// To the worker: a call, and the number that its answer will carry.
#[derive(Serialize, Deserialize)]
pub struct Request(pub u32, pub calls::Call);

/// To the page.
#[derive(Serialize, Deserialize)]
pub enum Response {
    Answer(u32, Box<calls::Answer>),
    Event(Box<events::Event>),
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    pub fn report_error(error: &js_sys::Error);
}

/// Raises a panic as an uncaught error, which the start-up script turns into a way to recover.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(&js_sys::Error::new(&format!("Kibitz {panic}")))));
}
