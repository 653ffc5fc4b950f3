//! The parts of the worker that are fetched on first use.

use futures::future::LocalBoxFuture;
use kibitz_app::{
    App,
    platform::{Decoder, Parts, Router},
};
use kibitz_core::tablebase::Probe;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub struct Fetched;

#[wasm_split(occasional, fallible)]
fn router() -> Result<Router, SplitLoaderError> {
    Ok(App::route_occasional)
}

#[wasm_split(encodings, fallible)]
fn decoder() -> Result<Decoder, SplitLoaderError> {
    Ok(kibitz_app::decode)
}

impl Parts for Fetched {
    fn router(&self) -> LocalBoxFuture<'static, Option<Router>> {
        Box::pin(async { router().await.ok() })
    }

    fn decoder(&self) -> LocalBoxFuture<'static, Option<Decoder>> {
        Box::pin(async { decoder().await.ok() })
    }

    fn tables(&self) -> LocalBoxFuture<'static, Option<Probe>> {
        Box::pin(crate::tables::load())
    }
}
