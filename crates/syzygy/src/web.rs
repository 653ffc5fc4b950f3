//! What the app's worker calls.

use shakmaty::{CastlingMode, fen::Fen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Tables(crate::Tables);

#[wasm_bindgen]
impl Tables {
    #[wasm_bindgen(constructor)]
    pub fn new(archive: &[u8]) -> Result<Tables, JsError> {
        Ok(Tables(crate::Tables::read(archive)?))
    }

    /// The plies, and then 1 if they are rounded.
    pub fn distance(&self, fen: &str) -> Option<Vec<i32>> {
        let position = match fen.parse::<Fen>().ok()?.into_position(CastlingMode::Chess960) {
            Ok(position) => position,
            Err(error) => error.ignore_impossible_check().ok()?,
        };
        self.0.distance(&position).map(|(plies, is_rounded)| vec![plies, is_rounded.into()])
    }
}
