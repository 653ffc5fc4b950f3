//! A field whose text is saved as it is typed.

use leptos::{html::Input, prelude::*};

use crate::{backend, memo::Memo, reactive::effect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    Date,
    Whole,
    Decimal,
}

/// `keep` saves a text, or says why not. What is being typed stays as it is, for as long as it says what is kept.
pub(super) fn field(
    label: Signal<String>,
    kind: Kind,
    kept: Signal<String>,
    keep: impl Fn(String) -> Result<(), String> + 'static,
) -> AnyView {
    let (input, kept) = (NodeRef::<Input>::new(), Memo::new(move |_| kept.get()));
    let (refusal, on_entry) = (RwSignal::new(None::<String>), StoredValue::new(String::new()));
    effect(move || {
        let (input, kept) = (input.get()?, kept.get());
        let is_in_use = document().active_element().is_some_and(|active| active == **input);
        let is_tidied = kind == Kind::Text && refusal.read_untracked().is_none();
        (input.value().trim() != kept && (is_tidied || !is_in_use)).then(|| {
            input.set_value(&kept);
            refusal.set(None);
        })
    });
    let write = move |event| {
        let refused = keep(event_target_value(&event)).err();
        // The 1650 on the way to 1650.5 was never meant.
        if refused.is_some() && keep(on_entry.get_value()).is_err() {
            _ = keep(String::new());
        }
        refusal.set(refused);
    };
    // Not of the type `number`, which hides from the page what it cannot read.
    let keyboard = match kind {
        Kind::Whole => Some("numeric"),
        Kind::Decimal => Some("decimal"),
        Kind::Text | Kind::Date => None,
    };
    let id = format!("refusal-{}", backend::fresh_number());
    view! {
        <div class="checked">
            <label class="labelled">
                <span>{label}</span>
                <input
                    class="field"
                    type=if kind == Kind::Date { "date" } else { "text" }
                    inputmode=keyboard
                    autocomplete="off"
                    aria-invalid=move || refusal.read().is_some().then_some("true")
                    aria-describedby=id.clone()
                    node_ref=input
                    on:focus=move |_| on_entry.set_value(kept.get_untracked())
                    on:input=write
                />
            </label>
            <div id=id>{move || refusal.get().map(|text| view! { <p class="notice bad" role="alert">{text}</p> })}</div>
        </div>
    }
    .into_any()
}
