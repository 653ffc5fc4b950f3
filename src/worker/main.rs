//! The worker: the app, and the browser's side of what it needs.

mod clock;
mod collator;
mod database;
mod device;
mod engine_files;
mod engines;
mod indexed_db;
mod network;
mod parts;
mod tables;
mod tabs;

use std::rc::Rc;

use gloo_events::EventListener;
use kibitz_app::{
    app::App,
    platform::Platform,
    router::{self, Call},
    tab::{self, calls::Wake},
};
use kibitz_web::{Request, Response};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, MessagePort};

fn platform(is_ios: bool, frame: Option<MessagePort>) -> Platform {
    Platform {
        database: Rc::new(database::Reopening::default()),
        tabs: Rc::new(tabs::BrowserTabs::new()),
        clock: Rc::new(clock::Timers),
        collator: Rc::new(collator::IntlCollator),
        parts: Rc::new(parts::Fetched),
        network: Rc::new(network::Fetch),
        engines: Rc::new(engines::Workers::new(is_ios, frame)),
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn respond(response: &Response) {
    let _ = scope().post_message(&kibitz_web::pack(response));
}

fn main() {
    kibitz_web::report_panics();
    let (mut started, mut frame): (Option<Rc<App>>, Option<MessagePort>) = (None, None);
    let receive = move |message: &web_sys::Event| {
        // A page without cross-origin isolation first sends the port of an iframe that may have it.
        if let Ok(port) = message.unchecked_ref::<MessageEvent>().ports().get(0).dyn_into() {
            frame = Some(port);
            return;
        }
        let Request(number, call) = kibitz_web::unpack(message);
        let is_ios = matches!(
            call,
            Call::AtStart(router::AtStart::Tab(tab::calls::AtStart::Wake(Wake { is_ios: true })))
        );
        let start = || {
            App::start(platform(is_ios, frame.take()), parts::fetch_router, |event| {
                respond(&Response::Event(Box::new(event)))
            })
        };
        let app = started.get_or_insert_with(start).clone();
        spawn_local(async move {
            if let Some(answer) = app.answer(number, call).await {
                respond(&Response::Answer(number, answer));
            }
        });
    };
    EventListener::new(&scope(), "message", receive).forget();
    respond(&Response::Ready);
}
