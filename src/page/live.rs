//! The page's end of live analysis.

use kibitz_app::{analysis::calls::Analyse, runtime::events::Event};
use kibitz_review::live::{Request, View};
use leptos::prelude::*;

use crate::{backend, memo::Memo};

/// What the engine says about `request`, and never about an earlier one. It pauses in a hidden tab.
pub fn follow(request: impl Fn() -> Option<Request> + Send + Sync + 'static) -> Memo<View> {
    let hidden = RwSignal::new(document().hidden());
    let listener = gloo_events::EventListener::new(&document(), "visibilitychange", move |_| {
        hidden.set(document().hidden())
    });
    StoredValue::new_local(listener);

    let request = Memo::new(move |_| {
        request().map(|request| Request { depth: request.depth.filter(|_| !hidden.get()), ..request })
    });
    let number = Memo::new(move |_| {
        request.track();
        backend::fresh_number()
    });
    let last_sent = ArcStoredValue::new(0);
    let sent = last_sent.clone();
    Effect::new(move || {
        let (number, request) = (number.get(), request.get());
        if request.is_some() {
            sent.set_value(number);
        }
        backend::tell(Analyse { number: sent.get_value(), request });
    });
    on_cleanup(move || _ = backend::tell(Analyse { number: last_sent.get_value(), request: None }));

    let latest = RwSignal::new((0, View::default()));
    backend::on_event(move |event| {
        if let Event::Live(number, view) = event {
            latest.set((*number, View::clone(view)));
        }
    });
    Memo::new(move |_| match latest.get() {
        (of, view) if of == number.get() => view,
        _ => View {
            searching: request.read().as_ref().is_some_and(|request| request.depth.is_some()),
            ..View::default()
        },
    })
}
