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
mod tabs;

use std::rc::Rc;

use gloo_worker::{HandlerId, Registrable, Worker, WorkerScope};
use kibitz_app::{
    App,
    calls::{Call, Wake},
    platform::Platform,
};
use kibitz_web::{Request, Response};
use wasm_bindgen_futures::spawn_local;

struct Backend {
    app: Option<Rc<App>>,
}

fn platform(is_ios: bool) -> Platform {
    Platform {
        database: Rc::new(database::Reopening::default()),
        tabs: Rc::new(tabs::BrowserTabs::new()),
        clock: Rc::new(clock::Timers),
        collator: Rc::new(collator::IntlCollator),
        parts: Rc::new(parts::Fetched),
        network: Rc::new(network::Fetch),
        engines: Rc::new(engines::Workers::new(is_ios)),
    }
}

impl Worker for Backend {
    type Message = ();
    type Input = Request;
    type Output = Response;

    fn create(_: &WorkerScope<Self>) -> Backend {
        Backend { app: None }
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, Request(number, call): Request, page: HandlerId) {
        let start = || {
            let (scope, is_ios) = (scope.clone(), matches!(call, Call::Wake(Wake { is_ios: true })));
            App::start(platform(is_ios), move |event| scope.respond(page, Response::Event(Box::new(event))))
        };
        let (app, scope) = (self.app.get_or_insert_with(start).clone(), scope.clone());
        spawn_local(async move {
            if let Some(answer) = app.answer(number, call).await {
                scope.respond(page, Response::Answer(number, Box::new(answer)));
            }
        });
    }
}

fn main() {
    kibitz_web::report_panics();
    Backend::registrar().register();
}
