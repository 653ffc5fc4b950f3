//! The handle in front of the worker. The first call starts it, so a first visit does not wait for its download.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::channel::oneshot;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use kibitz_app::{
    feature::Answer,
    import::calls::Upload,
    router::{Ask, Call},
    runtime::events::Event,
    tab::calls::{Show, Wake},
};
use kibitz_web::{Request, Response};
use leptos::prelude::{ArcRwSignal, Get, Set, document, on_cleanup};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{browser, unsaved::Unsaved, worker};

type Listener = Rc<dyn Fn(&Event)>;

thread_local! {
    static STARTED: () = {
        worker::start(receive);
        worker::send(&Request(fresh_number(), Wake { is_ios: browser::is_ios() }.into_call()));
        let show = || Show { is_in_view: !document().hidden() };
        worker::send(&Request(fresh_number(), show().into_call()));
        EventListener::new(&document(), "visibilitychange", move |_| _ = tell(show())).forget();
        IS_AWAKE.with(|awake| awake.set(true));
    };
    /// The unanswered calls that save the user's work.
    static SAVING: RefCell<BTreeMap<u32, Unsaved>> = RefCell::default();
    static IS_AWAKE: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static WAITING: RefCell<BTreeMap<u32, oneshot::Sender<Answer>>> = RefCell::default();
    static LISTENERS: RefCell<BTreeMap<u32, Listener>> = RefCell::default();
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

/// A number that nothing else on this page has had.
pub fn fresh_number() -> u32 {
    LAST_NUMBER.set(LAST_NUMBER.get().wrapping_add(1));
    LAST_NUMBER.get()
}

fn receive(response: Response) {
    match response {
        Response::Ready => {}
        Response::Answer(number, answer) => {
            SAVING.with_borrow_mut(|saving| saving.remove(&number));
            if let Some(asker) = WAITING.with_borrow_mut(|waiting| waiting.remove(&number)) {
                let _ = asker.send(answer);
            }
        }
        Response::Event(event) => {
            let listeners: Vec<Listener> = LISTENERS.with_borrow(|all| all.values().cloned().collect());
            listeners.iter().for_each(|listener| listener(&event));
        }
    }
}

pub fn wake() {
    STARTED.with(|()| ());
}

/// Reads reactively. A view that is always there waits for this, so that a first visit loads no worker.
pub fn is_awake() -> bool {
    IS_AWAKE.with(ArcRwSignal::get)
}

/// Abandons its call if it is dropped before the answer has come.
struct Unanswered(u32);

impl Drop for Unanswered {
    fn drop(&mut self) {
        if WAITING.with_borrow_mut(|waiting| waiting.remove(&self.0)).is_some() {
            send(Call::Abandon(self.0));
        }
    }
}

/// Makes a call whose reply is of no interest.
pub fn tell(call: impl Ask) -> u32 {
    send(call.into_call())
}

fn send(call: Call) -> u32 {
    wake();
    let number = fresh_number();
    if call.saves_work() {
        SAVING.with_borrow_mut(|saving| saving.insert(number, Unsaved::new()));
    }
    worker::send(&Request(number, call));
    number
}

/// Never ends if the worker has crashed, which the start-up script reports.
pub async fn ask<C: Ask>(call: C) -> C::Reply {
    let (sender, receiver) = oneshot::channel();
    let number = tell(call);
    WAITING.with_borrow_mut(|waiting| waiting.insert(number, sender));
    let _unanswered = Unanswered(number);
    match receiver.await {
        Ok(answer) => answer.read::<C>(),
        Err(_) => std::future::pending().await,
    }
}

/// Listens for as long as the calling component lives.
pub fn on_event(listener: impl Fn(&Event) + 'static) {
    let number = fresh_number();
    LISTENERS.with_borrow_mut(|all| all.insert(number, Rc::new(listener)));
    on_cleanup(move || drop(LISTENERS.with_borrow_mut(|all| all.remove(&number))));
}

/// Sends files to the worker, and reports the share sent. `None` if one cannot be read.
pub async fn upload(files: &[Blob], progress: impl Fn(f64)) -> Option<()> {
    // Small enough to copy within a frame.
    const PIECE_BYTES: usize = 512 * 1024;
    let (total, mut sent) = (files.iter().map(Blob::size).sum::<f64>().max(1.0), 0.0);
    for (file, blob) in files.iter().enumerate() {
        for offset in (0..(blob.size() as usize).max(1)).step_by(PIECE_BYTES) {
            let piece = blob.slice_with_f64_and_f64(offset as f64, (offset + PIECE_BYTES) as f64).ok()?;
            let bytes = Uint8Array::new(&JsFuture::from(piece.array_buffer()).await.ok()?).to_vec();
            ask(Upload { file, offset, bytes }).await;
            sent += piece.size();
            progress(sent / total);
        }
    }
    Some(())
}
