//! Adding and removing profiles.

use kibitz_app::calls::{Follow, Unfollow, ViewAccounts};
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    backend, browser, msg,
    settings::{self, Person},
    status::Status,
    widgets::once,
    words::{t, words},
};

fn enter(person: Person) {
    settings::change(|settings| {
        settings.profile = person.id.clone();
        settings.people.push(person);
    });
}

/// Its games and cards stay, so Undo brings all of it back.
async fn remove(person: Person, status: Status) {
    let mut followed = backend::ask(ViewAccounts {}).await;
    followed.retain(|own| own.account.profile == person.id);
    backend::ask(Unfollow { profile: person.id.clone(), key: None }).await;
    settings::change(|settings| settings.people.retain(|own| own.id != person.id));
    let said = words().with(msg::PROFILE_REMOVED, &[("name", person.label.as_str().into())]);
    status.offer(said, msg::UNDO, move || {
        enter(person.clone());
        for account in followed.iter().map(|own| own.account.clone()) {
            backend::tell(Follow {
                site: account.site,
                name: account.name,
                profile: account.profile,
                speeds: account.speeds,
            });
        }
    });
}

#[component]
pub fn People() -> impl IntoView {
    let (status, label) = (Status::get(), RwSignal::new(String::new()));
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let label = std::mem::take(&mut *label.write()).trim().to_owned();
        if !label.is_empty() {
            status.say(untrack(words).with(msg::PROFILE_ADDED, &[("name", label.as_str().into())]));
            enter(Person { id: format!("{:x}", browser::now() as u64), label, names: Vec::new() });
        }
    };
    let person = Memo::new(|_| settings::with(|settings| settings.person().cloned()));
    let removal = move || {
        let person = person.get()?;
        let name = words().with(msg::PROFILE_REMOVE, &[("name", person.label.as_str().into())]);
        Some(
            view! { <div class="actions"><button class="button chip" on:click=once(move || spawn_local(remove(person.clone(), status)))>{name}</button></div> },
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
        </section>
    }
}
