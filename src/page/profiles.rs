//! Whose names, deck and insights are shown.

use kibitz_app::{
    practice::due::Selection,
    profiles::{
        calls::{AdoptProfiles, SetOwnName, ViewProfiles},
        profile::{Profile, ProfileId},
        stored,
    },
};
use leptos::prelude::*;

use crate::{backend, browser, follow::follow, memo::Memo, msg, reactive::effect, settings, words::words};

const USUAL_NEW_CARDS: usize = 10;
const USUAL_MINUTES: usize = 15;

thread_local! {
    /// `None` until the worker has said.
    static ALL: ArcRwSignal<Option<Vec<Profile>>> = ArcRwSignal::default();
    static CURRENT: ArcMemo<Profile> = ArcMemo::new(|_| {
        let id = settings::with(|settings| settings.profile.clone());
        ALL.with(ArcRwSignal::get).map_or_else(|| Profile { id: id.clone(), ..Profile::default() }, |all| stored::in_use(&all, &id))
    });
    static ID: ArcMemo<ProfileId> = ArcMemo::new(|_| current().id);
    static NEW_CARDS: ArcMemo<usize> =
        ArcMemo::new(|_| settings::with(|settings| settings.new_cards).unwrap_or(USUAL_NEW_CARDS));
}

/// Keeps them in step with the database, and hands it those that an earlier release kept in the settings.
pub fn follow_store() {
    // The memos are made before any page can come to own them.
    untrack(|| (id(), new_cards()));
    let all = follow(|| backend::is_awake().then_some(ViewProfiles {}));
    effect(move || Some(all.value.get()?).map(|all| ALL.with(|known| known.set(Some(all)))));
    if let Some(earlier) = settings::earlier_profiles() {
        all.edit(AdoptProfiles { earlier }, |saved| _ = saved.map(|()| settings::forget_earlier_profiles()));
    }
}

/// Reads reactively, as do the next five.
pub fn are_known() -> bool {
    ALL.with(|all| all.read().is_some())
}

/// Those besides the first that have been removed, or those that have not.
pub fn others(are_removed: bool) -> Vec<Profile> {
    let all = ALL.with(ArcRwSignal::get).into_iter().flatten();
    all.filter(|profile| !profile.id.is_first() && profile.is_removed == are_removed).collect()
}

/// Of the one in use.
pub fn id() -> ProfileId {
    ID.with(ArcMemo::get)
}

pub fn current() -> Profile {
    CURRENT.with(ArcMemo::get)
}

pub fn new_cards() -> usize {
    NEW_CARDS.with(ArcMemo::get)
}

/// Of the day's session.
pub fn minutes() -> usize {
    settings::with(|settings| settings.minutes).unwrap_or(USUAL_MINUTES)
}

/// Today's cards, on every topic.
pub fn selection() -> Selection {
    Selection { topic: None, round: None, new_limit: new_cards(), offset_minutes: browser::offset_minutes() }
}

pub fn is_own(name: &str) -> bool {
    current().plays_as(name, None)
}

pub fn set_own(name: &str, is_own: bool) {
    backend::tell(SetOwnName { profile: untrack(id), name: name.to_owned(), is_own });
}

pub fn choose(id: ProfileId) {
    settings::change(|settings| settings.profile = id);
}

/// Shown only to those who have several profiles.
#[component]
pub fn ProfileChoice() -> impl IntoView {
    let people = Memo::new(|_| others(false));
    let option = |own: ProfileId, label: String| {
        let value = own.to_string();
        view! { <option value=value prop:selected=move || id() == own>{label}</option> }
    };
    move || {
        let others = Some(people.get()).filter(|people| !people.is_empty())?;
        Some(view! {
            <select
                class="field profile"
                aria-label=words().get(msg::PROFILE_LABEL)
                on:change=|event| choose(event_target_value(&event).as_str().into())
            >
                {option(ProfileId::default(), words().get(msg::PROFILE_FIRST))}
                {others.into_iter().map(|person| option(person.id, person.label)).collect_view()}
            </select>
        })
    }
}
