use kibitz_app::{
    course::{calls::ViewLessons, lessons::LessonRow},
    insights::topic::Topic,
    screens::course_place::CoursePlace,
};
use leptos::prelude::*;

use crate::{
    follow::follow,
    memo::Memo,
    msg, profiles,
    route::Route,
    train::{Subpage, advice::lesson_name, plan},
    widgets::thumbnail,
    words::t,
};

fn tile(LessonRow { topic, position, is_done }: LessonRow) -> impl IntoView {
    view! {
        <li>
            {thumbnail::of_position(position.position())}
            {is_done.then(|| view! { <p><span class="result-mark win">{t(msg::LESSONS_DONE)}</span></p> })}
            <a href=Route::course(&CoursePlace::Lesson(topic.clone(), None)).href()>{lesson_name(&topic)}</a>
        </li>
    }
}

#[component]
pub fn LessonsPage() -> impl IntoView {
    let (rows, page) = (follow(|| Some(ViewLessons { profile: profiles::id() })).value, plan::followed());
    let both = Memo::new(move |_| rows.get().zip(page.get().map(|page| page.topics())));
    let content = move || {
        let (rows, planned) = both.get()?;
        let group = |name: &'static str, fits: &dyn Fn(&Topic) -> bool| {
            let tiles = rows.iter().filter(|row| fits(&row.topic)).cloned().map(tile).collect_view();
            view! { <section><h2>{t(name)}</h2><ul class="gallery shelf">{tiles}</ul></section> }.into_any()
        };
        let is_tactic = |topic: &Topic| matches!(topic, Topic::Theme(_)) && !topic.is_habit();
        Some([
            group(msg::LESSONS_PLANNED, &|topic| planned.contains(topic)),
            group(msg::LESSONS_TACTICS, &|topic| !planned.contains(topic) && is_tactic(topic)),
            group(msg::LESSONS_HABITS, &|topic| !planned.contains(topic) && !is_tactic(topic)),
        ])
    };
    view! { <Subpage title=msg::LESSONS_HEADING><p class="muted">{t(msg::LESSONS_LEAD)}</p>{content}</Subpage> }
}
