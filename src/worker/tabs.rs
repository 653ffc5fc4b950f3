//! The other tabs, over a `BroadcastChannel` and Web Locks.

use std::future::pending;

use futures::{FutureExt, channel::oneshot, future::LocalBoxFuture};
use gloo_events::EventListener;
use js_sys::{Function, Object, Promise, Reflect};
use kibitz_app::platform::tabs::{Held, Tabs};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{BroadcastChannel, MessageEvent};

use crate::device::{self, Abort};

// web-sys has these only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &Object, granted: &Function) -> Promise;
}

pub struct BrowserTabs(Option<BroadcastChannel>);

impl BrowserTabs {
    pub fn new() -> BrowserTabs {
        BrowserTabs(BroadcastChannel::new(kibitz_web::DATABASE).ok())
    }
}

impl Tabs for BrowserTabs {
    fn broadcast(&self, message: &str) {
        let _ = self.0.as_ref().map(|channel| channel.post_message(&message.into()));
    }

    fn listen(&self, hear: Box<dyn Fn(&str)>) {
        let on_message = move |event: &web_sys::Event| {
            event.unchecked_ref::<MessageEvent>().data().as_string().iter().for_each(|text| hear(text));
        };
        if let Some(channel) = &self.0 {
            EventListener::new(channel, "message", on_message).forget();
        }
    }

    fn lock(&self, name: &'static str, steal: bool) -> LocalBoxFuture<'static, Held> {
        // Plain HTTP has no locks, nor has a page that is denied storage. Work may then be done twice, which does no harm.
        Box::pin(request(name, steal).map(|held| held.unwrap_or_else(|| Box::pin(pending()))))
    }
}

async fn request(name: &str, steal: bool) -> Option<Held> {
    let locks =
        Reflect::get(&device::scope().navigator(), &"locks".into()).ok().filter(JsValue::is_object)?;
    let (options, withdraw) = (Object::new(), Abort::on_drop());
    // A `steal` request is granted at once, and the Web Locks API forbids an abort signal with it.
    let (option, value) =
        if steal { ("steal", JsValue::TRUE) } else { ("signal", withdraw.signal()?.into()) };
    Reflect::set(&options, &option.into(), &value).ok()?;

    let ((grant, granted), (release, released)) = (oneshot::channel(), oneshot::channel::<()>());
    let hold = Closure::once_into_js(move |_lock: JsValue| {
        let _ = grant.send(());
        future_to_promise(released.map(|_| Ok(JsValue::UNDEFINED)))
    });
    let name = format!("{} {name}", kibitz_web::DATABASE);
    // It is rejected if the lock is refused or stolen.
    let ends =
        JsFuture::from(locks.unchecked_ref::<LockManager>().request(&name, &options, hold.unchecked_ref()));
    match futures::future::select(granted, ends).await {
        futures::future::Either::Left((_, ends)) => Some(Box::pin(ends.map(move |_| drop(release)))),
        futures::future::Either::Right((_, mut granted)) => {
            granted.try_recv().ok()?.map(|()| Box::pin(async {}) as Held)
        }
    }
}
