//! Adding, removing and restoring profiles. A removed one keeps its id, and with it its deck, history, goals and sides.

use kibitz_app::{
    accounts::calls::ForgetProfile,
    profiles::{
        calls::{AddProfile, SetRemoved},
        profile::Profile,
    },
    router::Ask,
    store::refused::Refused,
};
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    backend,
    memo::Memo,
    msg, profiles,
    status::Status,
    widgets::{dialog::Dialog, small::once},
    words::{t, words},
};

fn about(id: &str, person: &Profile) -> String {
    words().with(id, &[("name", person.label.as_str().into())])
}

fn send<C: Ask<Reply = Result<(), Refused>> + 'static>(
    call: C,
    status: Status,
    done: impl FnOnce() + 'static,
) {
    spawn_local(async move {
        backend::ask(call).await.map_or_else(|refused| status.say_refused(refused), |()| done())
    });
}

fn remove(person: Profile, status: Status) {
    send(SetRemoved { profile: person.id.clone(), is_removed: true }, status, move || {
        status.offer(untrack(|| about(msg::PROFILE_REMOVED, &person)), msg::UNDO, move || {
            restore(person.clone(), status)
        });
    });
}

fn restore(person: Profile, status: Status) {
    send(SetRemoved { profile: person.id.clone(), is_removed: false }, status, move || enter(person, status));
}

fn enter(person: Profile, status: Status) {
    status.say(untrack(|| about(msg::PROFILE_ADDED, &person)));
    profiles::choose(person.id);
}

fn forget(person: Profile, status: Status) {
    send(ForgetProfile { profile: person.id.clone() }, status, move || {
        status.say(untrack(|| about(msg::PROFILE_FORGOTTEN, &person)))
    });
}

#[component]
pub fn People() -> impl IntoView {
    let (status, label) = (Status::get(), RwSignal::new(String::new()));
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let label = std::mem::take(&mut *label.write()).trim().to_owned();
        if !label.is_empty() {
            spawn_local(async move {
                let id = backend::ask(AddProfile { label: label.clone() }).await;
                enter(Profile { id, label, ..Profile::default() }, status);
            });
        }
    };
    let person =
        Memo::new(|_| Some(profiles::current()).filter(|profile| profiles::others(false).contains(profile)));
    let removal = move || {
        let person = person.get()?;
        let name = about(msg::PROFILE_REMOVE, &person);
        Some(
            view! { <div class="actions"><button class="button chip" on:click=once(move || remove(person.clone(), status))>{name}</button></div> },
        )
    };
    view! {
        <section class="card">
            <h2>{t(msg::PROFILE_HEADING)}</h2>
            <p class="hint">{t(msg::PROFILE_HINT)}</p>
            <form class="toolbar" on:submit=add>
                <input class="field" required maxlength="40" aria-label=t(msg::PROFILE_NEW) placeholder=t(msg::PROFILE_NEW) bind:value=label />
                <button class="button">{t(msg::PROFILE_ADD)}</button>
            </form>
            {removal}
            <Removed />
        </section>
    }
}

#[component]
fn Removed() -> impl IntoView {
    let status = Status::get();
    let people = Memo::new(|_| profiles::others(true));
    let (is_confirming, doomed) = (RwSignal::new(false), RwSignal::new(Profile::default()));
    let row = move |person: Profile| {
        let person = StoredValue::new(person);
        let confirm = move || {
            doomed.set(person.get_value());
            is_confirming.set(true);
        };
        view! {
            <li>
                <span class="list-title">{person.get_value().label}</span>
                <button class="button" aria-label=move || about(msg::PROFILE_RESTORE, &person.read_value()) on:click=once(move || restore(person.get_value(), status))>{t(msg::BIN_RESTORE)}</button>
                <button class="link" on:click=once(confirm)>{t(msg::BIN_DESTROY)}</button>
            </li>
        }
    };
    let confirmed = move |_| {
        is_confirming.set(false);
        forget(doomed.get_untracked(), status);
    };
    view! {
        <Show when=move || !people.read().is_empty()>
            <div>
                <h3>{t(msg::PROFILE_REMOVED_HEADING)}</h3>
                <p class="hint">{t(msg::PROFILE_REMOVED_HINT)}</p>
                <ul class="removed-people"><For each=move || people.get() key=|person| person.id.clone() children=row /></ul>
            </div>
        </Show>
        <Dialog open=is_confirming title=msg::PROFILE_FORGET_TITLE>
            <p>{move || about(msg::PROFILE_FORGET_WARNING, &doomed.read())}</p>
            <div class="actions">
                <button class="button danger" on:click=confirmed>{t(msg::BIN_DESTROY)}</button>
                <button class="button" on:click=move |_| is_confirming.set(false)>{t(msg::CANCEL)}</button>
            </div>
        </Dialog>
    }
}
