//! The parts of the worker that are fetched on first use.

use futures::future::{LocalBoxFuture, pending};
use kibitz_app::{
    App,
    platform::{Decoder, Parts, Router},
};
use kibitz_core::pgn;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub struct Fetched;

#[wasm_split(occasional, fallible)]
fn router() -> Result<Router, SplitLoaderError> {
    Ok(App::route_occasional)
}

#[wasm_split(encodings, fallible)]
fn decoder() -> Result<Decoder, SplitLoaderError> {
    Ok(pgn::decode_owned)
}

/// The page then says so and offers to reload, as it does when the worker itself cannot be fetched.
async fn or_report<T>(part: Result<T, SplitLoaderError>) -> T {
    match part {
        Ok(part) => part,
        Err(_) => {
            kibitz_web::report_error(&js_sys::Error::new("Kibitz cannot load a part of its worker"));
            pending().await
        }
    }
}

impl Parts for Fetched {
    fn router(&self) -> LocalBoxFuture<'static, Router> {
        Box::pin(async { or_report(router().await).await })
    }

    fn decoder(&self) -> LocalBoxFuture<'static, Decoder> {
        Box::pin(async { or_report(decoder().await).await })
    }
}
