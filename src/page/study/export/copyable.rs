use leptos::{ev::FocusEvent, prelude::*, task::spawn_local};
use web_sys::HtmlTextAreaElement;

use crate::{browser, msg, reactive::effect, words::t};

/// The text is shown too, for where the clipboard is refused. A press that comes before the text waits for it.
#[component]
pub fn Copyable(
    label: &'static str,
    action: &'static str,
    #[prop(into)] text: Signal<Option<String>>,
) -> impl IntoView {
    let (note, is_wanted) = (RwSignal::new(None), RwSignal::new(false));
    effect(move || {
        let text = is_wanted.get().then(|| text.get())??;
        is_wanted.set(false);
        note.set(None);
        spawn_local(async move {
            let id = if browser::copy(&text).await { msg::EXPORT_COPIED } else { msg::EXPORT_NOT_COPIED };
            note.try_set(Some(id));
        });
        Some(())
    });
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <div class="copyable">
            <textarea class="field" rows="1" readonly aria-label=t(label) prop:value=move || text.get().unwrap_or_default() on:focus=select_all></textarea>
            <button class="button" on:click=move |_| is_wanted.set(true)>{t(action)}</button>
            <span class="hint" role="status">{move || note.get().map(t)}</span>
        </div>
    }
}
