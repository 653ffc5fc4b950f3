use leptos::prelude::*;

use super::Importer;
use crate::{
    memo::Memo,
    msg,
    words::{t, words},
};

/// What the import under way is waiting for, how far it has got, and the way out.
#[component]
pub fn ImportProgress() -> impl IntoView {
    let importer = Importer::get();
    let waiting = Memo::new(move |_| importer.state.read().waiting().unwrap_or_default());
    let doing = move || match waiting.get().site {
        Some(site) => words().with(msg::IMPORT_ASKING, &[("site", site.name().into())]),
        None => words().get(msg::IMPORT_READING),
    };
    // With nothing to count yet, the bar shows that it is waiting.
    let share = move || waiting.get().share.map(|share| share.to_string());
    view! {
        <Show when=move || importer.is_running()>
            <div class="import-progress">
                <p class="hint" role="status">{doing}</p>
                <button class="link" on:click=move |_| importer.state.write().dismiss()>{t(msg::CANCEL)}</button>
                <progress aria-label=t(msg::IMPORT_READING) value=share></progress>
            </div>
        </Show>
    }
}
