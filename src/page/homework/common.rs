//! What the pages of a sheet share.

use kibitz_app::{
    homework::{calls::ChangeSheet, records::Role, sheet::Sheet, stored::Change},
    screens::course_place::CoursePlace,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend, msg,
    route::Route,
    status::Status,
    widgets::small::once,
    words::{counted, t, words},
};

pub fn sheet_route(key: &str, index: Option<usize>) -> Route {
    Route::course(&CoursePlace::Sheet(key.to_owned(), index))
}

pub fn title(sheet: &Sheet) -> String {
    Some(sheet.title.trim().to_owned())
        .filter(|own| !own.is_empty())
        .unwrap_or_else(|| words().get(msg::HOMEWORK_UNTITLED))
}

pub fn duration(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn summary(role: Role, sheet: &Sheet) -> String {
    let answered = || {
        words().with(
            msg::HOMEWORK_ANSWERED,
            &[("done", sheet.answered().into()), ("count", sheet.tasks.len().into())],
        )
    };
    match role {
        Role::Draft | Role::Set => counted(msg::PRACTICE_POSITIONS, sheet.tasks.len()),
        Role::Given => answered(),
        Role::Returned => {
            let parts = sheet
                .pupil
                .clone()
                .filter(|name| !name.trim().is_empty())
                .into_iter()
                .chain([answered(), duration(sheet.seconds())]);
            Vec::from_iter(parts).join(" · ")
        }
    }
}

/// Changes one stored sheet, and says so if that is refused.
#[derive(Clone, Copy)]
pub struct Desk {
    pub key: StoredValue<String>,
    pub status: Status,
}

impl Desk {
    pub fn change(self, change: Change) {
        self.key.try_get_value().into_iter().for_each(|key| send(key, change.clone(), self.status));
    }

    /// With a notice, whose button makes the `opposite` change.
    pub fn change_undoably(self, change: Change, notice: &'static str, opposite: Change) {
        let (key, status) = (self.key.get_value(), self.status);
        self.change(change);
        status.offer(untrack(words).get(notice), msg::UNDO, move || {
            send(key.clone(), opposite.clone(), status)
        });
    }

    pub fn remove_button(self) -> impl IntoView {
        let remove = move || {
            self.change_undoably(Change::Removed(true), msg::HOMEWORK_REMOVED, Change::Removed(false));
            Route::course(&CoursePlace::Homework).go();
        };
        view! { <button class="button" on:click=once(remove)>{t(msg::HOMEWORK_REMOVE)}</button> }
    }
}

fn send(key: String, change: Change, status: Status) {
    spawn_local(async move {
        backend::ask(ChangeSheet { key, change }).await.unwrap_or_else(|refused| status.say_refused(refused))
    });
}

/// A labelled field that keeps what is typed in it, whatever the store says meanwhile. `label` is a message's id.
#[component]
pub fn TextField(
    label: &'static str,
    first: String,
    most: usize,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="labelled">
            <span>{t(label)}</span>
            <input class="field" maxlength=most prop:value=first on:input=move |event| on_input.run(event_target_value(&event)) />
        </label>
    }
}
