use kibitz_app::{
    homework::{calls::WriteSheet, link::LONGEST_LINK, sheet::Sheet},
    screens::course_place::CoursePlace,
};
use leptos::prelude::*;

use crate::{
    backend, browser, memo::Memo, msg, reactive::answer_to, route::Route, study::export::copyable::Copyable,
    words::t,
};

const FILE_NAME: &str = "kibitz-homework.txt";

/// A sheet as a link, unless that would be too long, and as a file that holds the link.
#[component]
pub fn Sending(sheet: Memo<Option<Sheet>>) -> impl IntoView {
    let payload = answer_to(sheet, async |sheet| backend::ask(WriteSheet { sheet }).await);
    let link =
        Memo::new(move |_| payload.get().map(|payload| Route::course(&CoursePlace::Arrival(payload)).url()));
    let is_long = Memo::new(move |was: Option<&bool>| {
        link.read().as_ref().map_or(was == Some(&true), |link| link.len() > LONGEST_LINK)
    });
    let save = move |_| {
        _ = link.get_untracked().and_then(|link| browser::download_text(FILE_NAME, "text/plain", &link))
    };
    view! {
        <Show when=move || !is_long.get() fallback=|| view! { <p class="notice">{t(msg::HOMEWORK_TOO_LONG)}</p> }>
            <Copyable label=msg::HOMEWORK_LINK action=msg::HOMEWORK_COPY text=link />
        </Show>
        <div class="actions"><button class="button" class:primary=move || is_long.get() disabled=move || link.read().is_none() on:click=save>{t(msg::HOMEWORK_SAVE_FILE)}</button></div>
    }
}
