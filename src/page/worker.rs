//! The line to the worker. What is sent before the worker has loaded waits, and one that fails to load is started again.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use kibitz_app::runtime::parts::PART_RETRY_MILLIS;
use kibitz_web::{Request, Response};
use wasm_bindgen::prelude::*;
use web_sys::{MessagePort, Worker, WorkerOptions, WorkerType};

use crate::{browser, parts::Missing};

#[wasm_bindgen(raw_module = "./isolation.js")]
extern "C" {
    #[wasm_bindgen(js_name = framePort)]
    fn frame_port() -> Option<MessagePort>;
}

enum Line {
    /// With what waits to be sent, and the notice of a failure.
    Loading(Vec<Uint8Array>, Option<Missing>),
    Open(Worker),
}

thread_local! {
    static LINE: RefCell<Line> = const { RefCell::new(Line::Loading(Vec::new(), None)) };
}

pub fn send(request: &Request) {
    post(kibitz_web::pack(request));
}

fn post(message: Uint8Array) {
    LINE.with_borrow_mut(|line| match line {
        Line::Loading(waiting, _) => waiting.push(message),
        Line::Open(worker) => _ = worker.post_message(&message),
    });
}

pub fn start(receive: fn(Response)) {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&format!("{}/worker-loader.js", browser::release()), &options)
    else {
        return start_later(receive);
    };
    // iOS ends a page whose shared memory it cannot find room for.
    let (own, frame) = (worker.clone(), (!browser::is_ios()).then(frame_port).flatten());
    let hear = move |message: &web_sys::Event| match kibitz_web::unpack(message) {
        Response::Ready => {
            if let Some(port) = &frame {
                let _ = own.post_message_with_transfer(&JsValue::NULL, &Array::of1(port));
            }
            if let Line::Loading(waiting, _) = LINE.replace(Line::Open(own.clone())) {
                waiting.into_iter().for_each(post);
            }
        }
        response => receive(response),
    };
    EventListener::new(&worker, "message", hear).forget();
    let own = worker.clone();
    // An error after it has loaded is a panic, which rises to the start-up script.
    let fail = move |error: &web_sys::Event| {
        if LINE.with_borrow(|line| matches!(line, Line::Loading(..))) {
            error.prevent_default();
            own.terminate();
            start_later(receive);
        }
    };
    EventListener::once_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), fail)
        .forget();
}

fn start_later(receive: fn(Response)) {
    LINE.with_borrow_mut(|line| {
        if let Line::Loading(_, missing) = line {
            missing.get_or_insert_with(Missing::new);
        }
    });
    Timeout::new(PART_RETRY_MILLIS, move || start(receive)).forget();
}
