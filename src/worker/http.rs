//! The only requests that leave the origin, each made because the user asked.

use std::cell::Cell;

use futures::lock::Mutex;
use kibitz_core::online::Site;
use kibitz_web::calls::FetchError;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, ReferrerPolicy, RequestCredentials, RequestInit, Response};

use crate::device;

const TIMEOUT_MILLIS: u32 = 30_000;
/// Lichess asks for a full minute's rest after a 429.
const LICHESS_REST_MILLIS: u64 = 60_000;

#[derive(Default)]
pub struct Http {
    /// Both sites want one request at a time.
    turn: Mutex<()>,
    lichess_rests_until: Cell<u64>,
}

impl Http {
    pub async fn get(&self, site: Site, url: &str, accept: &str) -> Result<String, FetchError> {
        let _turn = self.turn.lock().await;
        if site == Site::Lichess && device::now() < self.lichess_rests_until.get() {
            return Err(FetchError::Busy);
        }
        match send(url, accept).await.map_err(|_| FetchError::Unreachable)? {
            (200, text) => Ok(text),
            (404 | 410, _) => Err(FetchError::NotFound),
            (429, _) => {
                if site == Site::Lichess {
                    self.lichess_rests_until.set(device::now() + LICHESS_REST_MILLIS);
                }
                Err(FetchError::Busy)
            }
            (status, _) => Err(FetchError::Status(status)),
        }
    }
}

async fn send(url: &str, accept: &str) -> Result<(u16, String), JsValue> {
    let (request, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("Accept", accept)?;
    request.set_headers(&headers);
    request.set_credentials(RequestCredentials::Omit);
    request.set_referrer_policy(ReferrerPolicy::NoReferrer);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
    let response: Response =
        JsFuture::from(device::scope().fetch_with_str_and_init(url, &request)).await?.unchecked_into();
    Ok((response.status(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}
