//! Who the user is: the accounts that they follow, their names and their profiles.

mod account;
mod form;
pub mod freshness;
pub mod names;
mod people;
mod speeds;

use leptos::prelude::*;

use self::{account::Account, form::FollowForm};
use crate::{
    library::notices::QueueNotice,
    memo::Memo,
    msg,
    profiles::ProfileChoice,
    words::{set_title, t},
};
use freshness::{followed, look_now};
use names::Names;

#[component]
pub fn AccountsPage() -> impl IntoView {
    set_title(t(msg::ACCOUNT_HEADING));
    let all = followed(|| true);
    let followed = Memo::new(move |_| all.get().unwrap_or_default());
    view! {
        <div class="page narrow">
            <div class="section-head"><h1>{t(msg::ACCOUNT_HEADING)}</h1><ProfileChoice /></div>
            <Show when=move || !followed.read().is_empty()>
                <section class="card">
                    <div class="section-head">
                        <h2>{t(msg::ACCOUNT_FOLLOWED)}</h2>
                        <button class="button" on:click=|_| look_now()>{t(msg::ACCOUNT_CHECK)}</button>
                    </div>
                    <For each=move || followed.get() key=|own| own.account.key() children=move |first| view! { <Account first followed /> } />
                </section>
            </Show>
            <QueueNotice />
            <FollowForm />
            <Names />
            <people::People />
        </div>
    }
}
