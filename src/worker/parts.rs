//! The parts of the worker that are fetched on first use.

use futures::future::LocalBoxFuture;
use kibitz_app::{
    platform::{Decoder, Parts},
    router::{OnDemand, OnDemandRouter},
};
use kibitz_review::tablebase::Probe;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

const PUZZLES: &str = "puzzles.bin";
const PUZZLES_BYTES: usize = include_bytes!("../../crates/app/data/puzzles.bin").len();
const BOOK: &str = "book.bin";
const BOOK_BYTES: usize = kibitz_chess::book::FILE.len();

pub struct Fetched;

#[wasm_split(occasional, fallible)]
fn router() -> Result<OnDemandRouter, SplitLoaderError> {
    Ok(OnDemand::answer)
}

#[wasm_split(encodings, fallible)]
fn decoder() -> Result<Decoder, SplitLoaderError> {
    Ok(kibitz_app::import::files::decode)
}

pub fn fetch_router() -> LocalBoxFuture<'static, Option<OnDemandRouter>> {
    Box::pin(async { router().await.ok() })
}

impl Parts for Fetched {
    fn decoder(&self) -> LocalBoxFuture<'static, Option<Decoder>> {
        Box::pin(async { decoder().await.ok() })
    }

    fn tables(&self) -> LocalBoxFuture<'static, Option<Probe>> {
        Box::pin(crate::tables::load())
    }

    fn puzzles(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(crate::network::own_file(PUZZLES, PUZZLES_BYTES, |_| ()))
    }

    fn book(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(crate::network::own_file(BOOK, BOOK_BYTES, |_| ()))
    }
}
