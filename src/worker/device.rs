//! What the browser says about the device.

use js_sys::{Reflect, Uint8Array, WebAssembly};
use kibitz_review::pool::size::size_for;
use wasm_bindgen::JsCast;
use web_sys::{AbortController, AbortSignal, DedicatedWorkerGlobalScope};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn pool_size(is_ios: bool) -> usize {
    let navigator = scope().navigator();
    let gigabytes = Reflect::get(&navigator, &"deviceMemory".into()).ok().and_then(|memory| memory.as_f64());
    size_for(navigator.hardware_concurrency() as usize, gigabytes, is_ios)
}

pub fn has_simd() -> bool {
    // A module with one function that returns a `v128`.
    const PROBE: &[u8] =
        b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";
    WebAssembly::validate(&Uint8Array::from(PROBE)).unwrap_or(false)
}

pub fn has_relaxed_simd() -> bool {
    // The same, with an `i8x16.relaxed_swizzle`.
    const PROBE: &[u8] =
        b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x0f\x01\x0d\0\x41\0\xfd\x0f\x41\0\xfd\x0f\xfd\x80\x02\x0b";
    WebAssembly::validate(&Uint8Array::from(PROBE)).unwrap_or(false)
}

/// Cross-origin isolation is not enough: WebKitGTK is isolated but has no `SharedArrayBuffer`.
pub fn can_share_memory() -> bool {
    ["crossOriginIsolated", "SharedArrayBuffer"]
        .iter()
        .all(|name| Reflect::get(&scope(), &(*name).into()).is_ok_and(|value| value.is_truthy()))
}

pub fn has_nested_workers() -> bool {
    Reflect::has(&scope(), &"Worker".into()).unwrap_or(false)
}

/// Aborts what was given its signal, when dropped.
pub struct Abort(Option<AbortController>);

impl Abort {
    pub fn on_drop() -> Abort {
        Abort(AbortController::new().ok())
    }

    pub fn signal(&self) -> Option<AbortSignal> {
        self.0.as_ref().map(AbortController::signal)
    }
}

impl Drop for Abort {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortController::abort);
    }
}
