//! The endgame tables, which a WebAssembly module of their own reads.

use std::sync::Arc;

use kibitz_review::tablebase::{Distance, Probe};
use shakmaty::{Chess, EnPassantMode, fen::Fen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadTables)]
    async fn load_tables() -> Result<(), JsValue>;

    fn distance(fen: &str) -> Option<Vec<i32>>;
}

pub async fn load() -> Option<Probe> {
    load_tables().await.ok()?;
    Some(Arc::new(probe))
}

fn probe(position: &Chess) -> Option<Distance> {
    let fen = Fen::from_position(position, EnPassantMode::Legal).to_string();
    let [plies, rounded] = distance(&fen)?.try_into().ok()?;
    Some(Distance { plies, is_rounded: rounded != 0 })
}
