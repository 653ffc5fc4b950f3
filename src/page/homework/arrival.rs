//! A link with homework: for a pupil to solve, or back from one. Nothing is stored until the user says so.

use kibitz_app::{
    homework::{
        calls::{FileSheet, ReadSheet},
        link::BadSheet,
        records::Role,
        sheet::Sheet,
    },
    profiles::{calls::AddProfile, profile::ProfileId},
};
use leptos::{prelude::*, task::spawn_local};

use super::common::{sheet_route, summary, title};
use crate::{
    backend,
    memo::Memo,
    msg, profiles,
    train::Subpage,
    widgets::{small::Empty, thumbnail},
    words::{t, words},
};

/// The value of the option that makes a profile for the pupil. No profile has it as its id.
const NEW: &str = "new";

async fn file(sheet: Sheet, choice: String) {
    let profile = match (choice.as_str(), &sheet.pupil) {
        (NEW, Some(name)) => backend::ask(AddProfile { label: name.clone() }).await,
        (id, _) => ProfileId::from(id),
    };
    let first = sheet.pupil.is_none().then_some(0);
    let key = backend::ask(FileSheet { sheet, profile }).await;
    sheet_route(&key, first).replace();
}

fn offer(sheet: Sheet) -> impl IntoView {
    let (pupil, people) =
        (sheet.pupil.as_deref().map(str::trim).filter(|name| !name.is_empty()), profiles::others(false));
    let known = people.iter().find(|own| Some(own.label.to_lowercase()) == pupil.map(str::to_lowercase));
    let first = known.map(|own| own.id.to_string()).or(pupil.map(|_| NEW.to_owned()));
    let (choice, is_filing) = (RwSignal::new(first), RwSignal::new(false));
    let chosen = move || choice.get().unwrap_or_else(|| profiles::id().to_string());
    let fresh = pupil
        .filter(|_| known.is_none())
        .map(|name| (NEW.to_owned(), words().with(msg::HOMEWORK_NEW_PROFILE, &[("name", name.into())])));
    let options = fresh
        .into_iter()
        .chain(people.iter().map(|own| (own.id.to_string(), own.label.clone())))
        .chain([(String::new(), words().get(msg::PROFILE_FIRST))]);
    let options = options.map(|(value, label)| view! { <option value=value.clone() prop:selected=move || chosen() == value>{label}</option> }).collect_view();
    let (is_back, boards) = (
        sheet.pupil.is_some(),
        sheet
            .tasks
            .iter()
            .map(|task| view! { <li>{thumbnail::of_position(task.position.position())}</li> })
            .collect_view(),
    );
    let (heading, detail) =
        (title(&sheet), summary(if is_back { Role::Returned } else { Role::Set }, &sheet));
    let accept = move |_| {
        if !std::mem::replace(&mut *is_filing.write(), true) {
            spawn_local(file(sheet.clone(), untrack(chosen)));
        }
    };
    view! {
        <Subpage title=msg::HOMEWORK_HEADING>
            <section class="card">
                <div><h2 class="question">{heading}</h2><p class="hint question">{detail}</p></div>
                <p>{t(if is_back { msg::HOMEWORK_HAS_COME_BACK } else { msg::HOMEWORK_HAS_COME })}</p>
                {is_back.then(|| view! {
                    <label class="labelled"><span>{t(msg::HOMEWORK_FILE_UNDER)}</span><select class="field" on:change=move |event| choice.set(Some(event_target_value(&event)))>{options}</select></label>
                })}
                <div class="actions"><button class="button primary" on:click=accept>{t(if is_back { msg::HOMEWORK_SEE_ANSWERS } else { msg::TRAIN_START })}</button></div>
            </section>
            <ul class="gallery shelf">{boards}</ul>
        </Subpage>
    }
}

#[component]
pub fn ArrivalPage(payload: String) -> impl IntoView {
    let read = RwSignal::new(None);
    spawn_local(async move { _ = read.try_set(Some(backend::ask(ReadSheet { payload }).await)) });
    let is_ready = Memo::new(|_| profiles::are_known());
    move || {
        Some(match read.get().filter(|_| is_ready.get())? {
            Ok(sheet) => untrack(|| offer(sheet)).into_any(),
            Err(BadSheet::Damaged) => view! { <Empty text=t(msg::HOMEWORK_DAMAGED) /> }.into_any(),
            Err(BadSheet::TooLarge) => view! { <Empty text=t(msg::HOMEWORK_TOO_LARGE) /> }.into_any(),
        })
    }
}
