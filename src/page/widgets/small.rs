use std::time::Duration;

use kibitz_app::runtime::events::ModelState;
use kibitz_review::grading::class::Class;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::{
    memo::Memo,
    msg,
    route::Route,
    status::Status,
    words::{counted, t, words},
};

#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <span class=format!("icon icon-{name}") aria-hidden="true"></span> }
}

/// `label` is a message's id.
#[component]
pub fn IconButton(icon: &'static str, label: &'static str) -> impl IntoView {
    view! {
        <button type="button" class=format!("icon-button for-{icon}") aria-label=t(label) title=t(label)>
            <Icon name=icon />
        </button>
    }
}

/// `label` is a message's id.
#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_pick: Callback<File>,
) -> impl IntoView {
    let pick = move |event: leptos::ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_pick.run(file));
        // So that the same file can be picked again.
        input.set_value("");
    };
    view! { <label class="button">{t(label)}<input type="file" class="sr-only" disabled=disabled on:change=pick /></label> }
}

/// A class's colour and symbol.
#[component]
pub fn Badge(class: Class) -> impl IntoView {
    let name = move || words().class(class);
    view! { <span class=format!("badge class-{}", class.key()) role="img" aria-label=name title=name></span> }
}

/// A view with nothing in it, which says what to do.
#[component]
pub fn Empty(#[prop(into)] text: TextProp) -> impl IntoView {
    view! {
        <div class="empty">
            <span class="piece white knight emblem"></span>
            <p>{move || text.get()}</p>
            <a class="button primary" href=Route::Start.href()>{t(msg::GO_REVIEW_A_GAME)}</a>
        </div>
    }
}

/// The wait while reviews are summed up.
#[component]
pub fn Digesting() -> impl IntoView {
    let status = Status::get();
    view! { <div class="empty"><p>{t(msg::INSIGHTS_READING)}</p><progress aria-label=t(msg::INSIGHTS_READING) value=move || status.digested.get()></progress></div> }
}

/// The wait for the human-move model, or its failure to load.
#[component]
pub fn ModelNotice(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let model = Status::get().model;
    let share = move || if let ModelState::Loading(share) = model.get() { Some(share) } else { None };
    view! {
        <Show when=move || share().is_some()>
            <div class="hint"><p>{t(msg::MODEL_LOADING)}</p><progress aria-label=t(msg::MODEL_LOADING) value=share></progress></div>
        </Show>
        <Show when=move || model.get() == ModelState::Failed>
            <div class="notice bad row" role="alert">
                <p>{t(msg::MODEL_FAILED)}</p>
                <button class="button" on:click=move |_| on_retry.run(())>{t(msg::TRY_AGAIN)}</button>
            </div>
        </Show>
    }
}

/// A click's handler for a button whose place another takes, which the second half of a double click would hit.
pub fn once(act: impl Fn()) -> impl Fn(leptos::ev::MouseEvent) {
    move |click| {
        if click.detail() <= 1 {
            act();
        }
    }
}

/// Draws its children `frames` frames late, unless they are wanted sooner, so that a large page comes up in several short tasks.
#[component]
pub fn Late(
    frames: usize,
    #[prop(into, optional)] is_wanted: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    fn wait(frames: usize, is_due: RwSignal<bool>) {
        match frames.checked_sub(1) {
            // A hidden tab draws no frames, and has nobody to keep waiting.
            Some(left) if !document().hidden() => {
                request_animation_frame(move || set_timeout(move || wait(left, is_due), Duration::ZERO))
            }
            _ => _ = is_due.try_set(true),
        }
    }
    let is_due = RwSignal::new(false);
    wait(frames, is_due);
    let is_drawn = Memo::new(move |was: Option<&bool>| was == Some(&true) || is_due.get() || is_wanted.get());
    move || is_drawn.get().then(|| untrack(|| children()))
}

pub fn notice(
    id: &'static str,
    count: Memo<usize>,
    label: &'static str,
    act: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="notice row">
                <p>{move || counted(id, count.get())}</p>
                <button class="button" on:click=once(act)>{t(label)}</button>
            </div>
        </Show>
    }
}
