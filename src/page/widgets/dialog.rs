use leptos::{html, prelude::*};

use super::small::IconButton;
use crate::{memo::Memo, msg, reactive::effect, words::t};

/// A modal dialog, which on a phone is a sheet that rises under the thumb. Its content is made afresh each time it opens. `title` is a message's id.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    effect(move || {
        let dialog = element.get()?;
        if !open.get() {
            dialog.close();
            return None;
        }
        dialog.show_modal().ok()
    });
    // Only the backdrop belongs to the dialog element itself. The second half of the double click that opened it closes nothing.
    let dismiss = move |event: leptos::ev::MouseEvent| {
        if event.detail() <= 1 && event.target() == event.current_target() {
            open.set(false);
        }
    };
    // A memo, so that only opening makes the content again.
    let is_open = Memo::new(move |_| open.get());
    view! {
        <dialog class="dialog" node_ref=element aria-label=t(title) on:close=move |_: web_sys::Event| _ = open.try_set(false) on:click=dismiss>
            <div>
                <div class="section-head"><h2>{t(title)}</h2><IconButton icon="close" label=msg::DISMISS on:click=move |_| open.set(false) /></div>
                {move || is_open.get().then(|| children())}
            </div>
        </dialog>
    }
}
