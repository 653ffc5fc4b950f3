//! The only requests that leave the origin, and those for the app's own large files.

use std::pin::pin;

use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Reflect, Uint8Array};
use kibitz_app::platform::network::{Network, NoReply};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Headers, ReadableStreamDefaultReader, ReferrerPolicy, RequestCredentials, RequestInit, Response,
};

use crate::device::{self, Abort};

/// The longest wait for the next piece of a reply. A whole month of games may take longer than this to arrive.
const TIMEOUT_MILLIS: u32 = 30_000;
const WEIGHTS: &str = "human.bin";
/// Only the length is compiled in. A host's own header would give that of the compressed file.
const WEIGHTS_BYTES: usize = include_bytes!("../../crates/human/weights.bin").len();

pub struct Fetch;

impl Network for Fetch {
    fn get(&self, url: &str, accept: &str) -> LocalBoxFuture<'static, Result<(u16, String), NoReply>> {
        let (url, accept) = (url.to_owned(), accept.to_owned());
        Box::pin(async move {
            let abort = Abort::on_drop();
            let response = in_time(send(&url, &accept, &abort)).await?.map_err(|_| NoReply::Unreachable)?;
            let mut bytes = Vec::new();
            if let Some(body) = Body::of(&response) {
                while let Some(piece) = in_time(body.next()).await?.map_err(|_| NoReply::CutOff)? {
                    bytes.extend(piece);
                }
            }
            Ok((response.status(), String::from_utf8_lossy(&bytes).into_owned()))
        })
    }

    fn weights(&self, progress: Box<dyn Fn(f64)>) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(own_file(WEIGHTS, WEIGHTS_BYTES, progress))
    }
}

/// `None` unless it has the `length` that it was built with: a host may answer with a page of its own.
pub async fn own_file(name: &str, length: usize, progress: impl Fn(f64)) -> Option<Vec<u8>> {
    let response: Response =
        JsFuture::from(device::scope().fetch_with_str(name)).await.ok()?.unchecked_into();
    let (body, mut bytes) = (Body::of(&response)?, Vec::with_capacity(length));
    while let Some(piece) = body.next().await.ok()? {
        bytes.extend(piece);
        progress(bytes.len() as f64 / length as f64);
    }
    (bytes.len() == length).then_some(bytes)
}

struct Body(ReadableStreamDefaultReader);

impl Body {
    fn of(response: &Response) -> Option<Body> {
        Some(Body(response.body()?.get_reader().unchecked_into()))
    }

    /// `None` at its end.
    async fn next(&self) -> Result<Option<Vec<u8>>, JsValue> {
        let piece = Reflect::get(&JsFuture::from(self.0.read()).await?, &"value".into())?;
        Ok(piece.dyn_ref().map(Uint8Array::to_vec))
    }
}

async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, NoReply> {
    match select(pin!(work), TimeoutFuture::new(TIMEOUT_MILLIS)).await {
        Either::Left((done, _)) => Ok(done),
        Either::Right(_) => Err(NoReply::TimedOut),
    }
}

async fn send(url: &str, accept: &str, abort: &Abort) -> Result<Response, JsValue> {
    let (request, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("Accept", accept)?;
    request.set_headers(&headers);
    request.set_credentials(RequestCredentials::Omit);
    request.set_referrer_policy(ReferrerPolicy::NoReferrer);
    request.set_signal(abort.signal().as_ref());
    Ok(JsFuture::from(device::scope().fetch_with_str_and_init(url, &request)).await?.unchecked_into())
}
