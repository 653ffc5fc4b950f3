//! Messages about the app as a whole.

use kibitz_app::{
    platform::{database::StorageFailure, engines::EngineFailure},
    reviews::calls::RetryEngine,
};
use kibitz_review::pool::messages::Fault;
use leptos::prelude::*;

use crate::{
    backend,
    memo::Memo,
    msg, parts,
    status::Status,
    widgets::small::IconButton,
    words::{t, words},
};

#[component]
pub fn Banners() -> impl IntoView {
    let status = Status::get();
    let retry = move |_| {
        status.engine_failure.set(None);
        backend::tell(RetryEngine {});
    };
    let engine = move || {
        status.engine_failure.get().map(|failure| {
            view! {
                <div class="banner bad" role="alert">
                    <p>{describe(&failure)}</p>
                    <button class="button" on:click=retry>{t(msg::TRY_AGAIN)}</button>
                </div>
            }
        })
    };
    let storage = move || {
        status.storage_failure.get().map(|failure| {
            let message = match failure {
                StorageFailure::Unavailable => msg::STORAGE_UNAVAILABLE,
                StorageFailure::Full => msg::STORAGE_FULL,
                StorageFailure::Superseded => msg::STORAGE_SUPERSEDED,
            };
            let reload = (failure == StorageFailure::Superseded)
                .then(|| view! { <button class="button" on:click=|_| drop(location().reload())>{t(msg::RELOAD)}</button> });
            view! { <div class="banner" role="alert"><p>{t(message)}</p>{reload}</div> }
        })
    };
    let is_part_missing = Memo::new(|_| parts::is_any_missing());
    let part = move || {
        is_part_missing.get().then(|| {
            view! {
                <div class="banner bad" role="alert">
                    <p>{t(msg::PART_MISSING)}</p>
                    <button class="button" on:click=|_| drop(location().reload())>{t(msg::RELOAD)}</button>
                </div>
            }
        })
    };
    view! { <div class="banners">{part}{engine}{storage}</div> }
}

fn describe(failure: &EngineFailure) -> String {
    match failure {
        EngineFailure::NoSimd => words().get(msg::ENGINE_NO_SIMD),
        EngineFailure::NoNestedWorkers => words().get(msg::ENGINE_NO_WORKERS),
        EngineFailure::Unreachable => words().get(msg::ENGINE_UNREACHABLE),
        EngineFailure::Missing { file, status } => {
            words().with(msg::ENGINE_MISSING, &[("file", file.into()), ("status", status.into())])
        }
        EngineFailure::WrongType { file, found } => {
            words().with(msg::ENGINE_WRONG_TYPE, &[("file", file.into()), ("found", found.into())])
        }
        EngineFailure::Repeated(Fault::NoStart) => words().get(msg::ENGINE_NO_START),
        EngineFailure::Repeated(Fault::Silent) => words().get(msg::ENGINE_SILENT),
        EngineFailure::Repeated(Fault::Crashed(cause)) => {
            words().with(msg::ENGINE_CRASHED, &[("cause", cause.into())])
        }
    }
}

#[component]
pub fn Toasts() -> impl IntoView {
    let toast = Status::get().toast;
    let shown = move || {
        toast.get().map(|shown| {
            let button = shown.action.map(|(label, action)| {
                let act = move |_| {
                    toast.set(None);
                    action();
                };
                view! { <button class="button" on:click=act>{t(label)}</button> }
            });
            view! {
                <div class="toast">
                    <p>{shown.text}</p>
                    {button}
                    <IconButton icon="close" label=msg::DISMISS on:click=move |_| toast.set(None) />
                </div>
            }
        })
    };
    view! { <div class="toasts" role="status">{shown}</div> }
}
