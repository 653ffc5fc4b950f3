use kibitz_app::{
    homework::{
        calls::ViewHomework,
        link::{MOST_FILE_BYTES, payload_in},
        records::{Filed, Role},
    },
    screens::course_place::CoursePlace,
};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::common::{sheet_route, summary, title};
use crate::{
    follow::follow,
    memo::Memo,
    msg, profiles,
    route::Route,
    status::Status,
    train::Subpage,
    widgets::{small::FileButton, thumbnail},
    words::{t, words},
};

async fn payload_of(file: File) -> Option<String> {
    (file.size() <= MOST_FILE_BYTES as f64).then_some(())?;
    payload_in(&JsFuture::from(file.text()).await.ok()?.as_string()?).map(str::to_owned)
}

fn tile((key, own): &(String, Filed)) -> impl IntoView + use<> {
    view! {
        <li>
            {thumbnail::of_position(&own.sheet.tasks.first().map(|task| task.position.position().clone()).unwrap_or_default())}
            <p class="hint">{summary(own.role, &own.sheet)}</p>
            <a href=sheet_route(key, None).href()>{title(&own.sheet)}</a>
        </li>
    }
}

#[component]
pub fn HomeworkPage() -> impl IntoView {
    let (status, stored) = (Status::get(), follow(|| Some(ViewHomework { profile: profiles::id() })).value);
    let all = Memo::new(move |_| stored.get().unwrap_or_default());
    let group = move |(role, name): (Role, &'static str)| {
        move || {
            let tiles = Vec::from_iter(all.read().iter().filter(|(_, own)| own.role == role).map(tile));
            (!tiles.is_empty()).then(
                || view! { <section><h2>{t(name)}</h2><ul class="gallery shelf">{tiles}</ul></section> },
            )
        }
    };
    let groups = [
        (Role::Given, msg::HOMEWORK_GIVEN),
        (Role::Draft, msg::HOMEWORK_DRAFT),
        (Role::Returned, msg::HOMEWORK_RETURNED),
        (Role::Set, msg::HOMEWORK_SET),
    ];
    let open = move |file: File| {
        spawn_local(async move {
            match payload_of(file).await {
                Some(payload) => Route::course(&CoursePlace::Arrival(payload)).go(),
                None => status.say(words().get(msg::HOMEWORK_BAD_FILE)),
            }
        });
    };
    view! {
        <Subpage title=msg::HOMEWORK_HEADING>
            {groups.map(group)}
            <section class="card">
                <h2>{t(msg::HOMEWORK_HOW)}</h2>
                <ol class="steps"><li>{t(msg::HOMEWORK_STEP_PICK)}</li><li>{t(msg::HOMEWORK_STEP_SEND)}</li><li>{t(msg::HOMEWORK_STEP_BACK)}</li></ol>
                <div class="actions">
                    <a class="button" href=Route::library().href()>{t(msg::HOMEWORK_FROM_GAMES)}</a>
                    <a class="button" href=Route::course(&CoursePlace::Puzzles).href()>{t(msg::HOMEWORK_FROM_PUZZLES)}</a>
                    <FileButton label=msg::HOMEWORK_OPEN_FILE on_pick=open />
                </div>
            </section>
        </Subpage>
    }
}
