//! What the page and its worker share: the messages between them.

use js_sys::Uint8Array;
use kibitz_app::{feature::Answer, router::Call, runtime::events};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{Event, MessageEvent};

/// The name of the IndexedDB database, which only the worker opens.
pub const DATABASE: &str = "kibitz";

/// To the worker: a call, and the number that its answer will carry.
#[derive(Serialize, Deserialize)]
pub struct Request(pub u32, pub Call);

/// To the page.
#[derive(Serialize, Deserialize)]
pub enum Response {
    /// The worker has loaded. What is sent to it before this is lost.
    Ready,
    Answer(u32, Answer),
    Event(Box<events::Event>),
}

pub fn pack(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).expect("every message can be written").as_slice().into()
}

/// The page and its worker are of one release, so each reads all that the other sends.
pub fn unpack<T: DeserializeOwned>(message: &Event) -> T {
    let bytes = Uint8Array::new(&message.unchecked_ref::<MessageEvent>().data()).to_vec();
    postcard::from_bytes(&bytes).expect("a message of this release")
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &js_sys::Error);
}

/// Raises a panic as an uncaught error, which the start-up script turns into a way to recover.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(&js_sys::Error::new(&format!("Kibitz {panic}")))));
}
