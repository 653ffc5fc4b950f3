use leptos::prelude::*;

use super::Importer;
use crate::words::{t, words};

/// What the import under way is waiting for, how far it has got, and the way out.
#[component]
pub fn ImportProgress() -> impl IntoView {
    let importer = Importer::get();
    let doing = move || match importer.asking.get() {
        Some(site) => words().with("import-asking", &[("site", site.name().into())]),
        None => words().get("import-reading"),
    };
    // With nothing to count yet, the bar shows that it is waiting.
    let share = move || importer.reading.get().filter(|share| *share > 0.0).map(|share| share.to_string());
    view! {
        <Show when=move || importer.reading.read().is_some()>
            <div class="import-progress">
                <p class="hint" role="status">{doing}</p>
                <button class="link" on:click=move |_| importer.cancel()>{t("cancel")}</button>
                <progress aria-label=t("import-reading") value=share></progress>
            </div>
        </Show>
    }
}
