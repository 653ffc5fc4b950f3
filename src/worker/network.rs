//! The only requests that leave the origin, and the one for the model.

use std::pin::pin;

use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Reflect, Uint8Array};
use kibitz_app::platform::Network;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Headers, ReadableStreamDefaultReader, ReferrerPolicy, RequestCredentials, RequestInit, Response,
};

use crate::device::{self, Abort};

const TIMEOUT_MILLIS: u32 = 30_000;
const WEIGHTS: &str = "human.bin";
/// Only the length is compiled in. A host's own header would give that of the compressed file.
const WEIGHTS_BYTES: usize = include_bytes!("../../crates/human/weights.bin").len();

pub struct Fetch;

impl Network for Fetch {
    fn get(&self, url: &str, accept: &str) -> LocalBoxFuture<'static, Option<(u16, String)>> {
        let (url, accept) = (url.to_owned(), accept.to_owned());
        Box::pin(async move {
            match select(pin!(send(&url, &accept)), TimeoutFuture::new(TIMEOUT_MILLIS)).await {
                Either::Left((reply, _)) => reply.ok(),
                Either::Right(_) => None,
            }
        })
    }

    fn weights(&self, progress: Box<dyn Fn(f64)>) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(async move {
            let response: Response =
                JsFuture::from(device::scope().fetch_with_str(WEIGHTS)).await.ok()?.unchecked_into();
            let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
            let mut bytes = Vec::with_capacity(WEIGHTS_BYTES);
            while let Ok(piece) = Reflect::get(&JsFuture::from(reader.read()).await.ok()?, &"value".into())
                .ok()?
                .dyn_into::<Uint8Array>()
            {
                bytes.extend(piece.to_vec());
                progress(bytes.len() as f64 / WEIGHTS_BYTES as f64);
            }
            Some(bytes)
        })
    }
}

async fn send(url: &str, accept: &str) -> Result<(u16, String), JsValue> {
    let (request, headers, abort) = (RequestInit::new(), Headers::new()?, Abort::on_drop());
    headers.set("Accept", accept)?;
    request.set_headers(&headers);
    request.set_credentials(RequestCredentials::Omit);
    request.set_referrer_policy(ReferrerPolicy::NoReferrer);
    request.set_signal(abort.signal().as_ref());
    let response: Response =
        JsFuture::from(device::scope().fetch_with_str_and_init(url, &request)).await?.unchecked_into();
    Ok((response.status(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}
