//! Finding out why the engine could not run, which its own worker never says.

use kibitz_app::platform::engines::EngineFailure;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::device;

pub const SCRIPT: &str = "stockfish/stockfish-19-lite-single.js";
/// Starts the other builds.
pub const HOST: &str = "stockfish/worker.js";
const WASM: &str = "stockfish/stockfish-19-lite-single.wasm";

/// Also downloads the engine once for all its workers, so that a slow network is not taken for a hang.
pub async fn check() -> Result<(), EngineFailure> {
    if !device::has_simd() {
        return Err(EngineFailure::NoSimd);
    }
    if !device::has_nested_workers() {
        return Err(EngineFailure::NoNestedWorkers);
    }
    futures::future::try_join(fetch(SCRIPT, "javascript"), fetch(WASM, "application/wasm")).await.map(drop)
}

async fn fetch(path: &str, expected_type: &str) -> Result<(), EngineFailure> {
    let file = path.rsplit('/').next().unwrap_or(path).to_owned();
    let response =
        JsFuture::from(device::scope().fetch_with_str(path)).await.map_err(|_| EngineFailure::Unreachable)?;
    let response: Response = response.unchecked_into();
    if !response.ok() {
        return Err(EngineFailure::Missing { file, status: response.status() });
    }
    let found = response.headers().get("Content-Type").ok().flatten().unwrap_or_default();
    // Browsers refuse WebAssembly whose type has so much as a charset after it.
    let accepted = if path == WASM { found == expected_type } else { found.contains(expected_type) };
    if !accepted {
        return Err(EngineFailure::WrongType { file, found });
    }
    let body = response.array_buffer().map_err(|_| EngineFailure::Unreachable)?;
    JsFuture::from(body).await.map(drop).map_err(|_| EngineFailure::Unreachable)
}
