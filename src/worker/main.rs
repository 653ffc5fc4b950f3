//! The worker: everything but drawing. It reads games, keeps them, and runs the engines.

mod backups;
mod batch;
mod database;
mod device;
mod engine_files;
mod engines;
mod http;
mod human;
mod library;
mod live;
mod matches;
mod online;
mod outbox;
mod reviews;
mod services;
mod side_lines;
mod store;
mod training;

use gloo_worker::{HandlerId, Registrable, Worker, WorkerScope};
use kibitz_web::{
    Request, Response,
    calls::{Call, Wake},
};
use wasm_bindgen_futures::spawn_local;

use crate::{outbox::Outbox, services::Services};

struct Backend {
    services: Option<&'static Services>,
}

impl Worker for Backend {
    type Message = ();
    type Input = Request;
    type Output = Response;

    fn create(_: &WorkerScope<Self>) -> Backend {
        Backend { services: None }
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, Request(number, call): Request, page: HandlerId) {
        let services = *self.services.get_or_insert_with(|| {
            let scope = scope.clone();
            let is_ios = matches!(call, Call::Wake(Wake { is_ios: true }));
            Services::start(is_ios, Outbox::new(move |response| scope.respond(page, response)))
        });
        spawn_local(async move { services.outbox.answer(number, services.answer(call).await) });
    }
}

fn main() {
    kibitz_web::report_panics();
    Backend::registrar().register();
}
