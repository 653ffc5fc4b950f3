use kibitz_app::homework::{calls::ViewSheet, records::Role};
use leptos::prelude::*;

use super::{
    common::Desk,
    editor::Editor,
    returned::Returned,
    solving::{Overview, Solving},
};
use crate::{
    follow::follow, memo::Memo, msg, status::Status, train::Subpage, widgets::small::Empty, words::t,
};

/// A stored sheet, as its role calls for.
#[component]
pub fn SheetPage(key: String, index: Option<usize>) -> impl IntoView {
    let desk = Desk { key: StoredValue::new(key), status: Status::get() };
    let stored = follow(move || Some(ViewSheet { key: desk.key.get_value() })).value;
    let filed = Memo::new(move |_| stored.get().flatten().filter(|own| !own.is_removed));
    let sheet = Memo::new(move |_| filed.get().map(|own| own.sheet));
    let is_draft = Memo::new(move |_| filed.read().as_ref().is_some_and(|own| own.role == Role::Draft));
    // The editor stays as it is when a draft is finished.
    let role = Memo::new(move |_| {
        stored.read().is_some().then(|| {
            filed.read().as_ref().map(|own| if own.role == Role::Draft { Role::Set } else { own.role })
        })
    });
    move || {
        let Some((role, first)) = role.get()?.zip(sheet.get_untracked()) else {
            return Some(view! { <Empty text=t(msg::HOMEWORK_UNKNOWN) /> }.into_any());
        };
        let content = match (role, index.filter(|index| *index < first.tasks.len())) {
            (Role::Given, Some(index)) => {
                return Some(view! { <Solving desk sheet=first index /> }.into_any());
            }
            (Role::Given, None) => view! { <Overview desk sheet /> }.into_any(),
            (Role::Returned, _) => {
                view! { <Returned sheet=first>{desk.remove_button()}</Returned> }.into_any()
            }
            (Role::Draft | Role::Set, _) => view! { <Editor desk sheet is_draft /> }.into_any(),
        };
        Some(view! { <Subpage title=msg::HOMEWORK_HEADING>{content}</Subpage> }.into_any())
    }
}
