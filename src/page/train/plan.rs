//! The things that cost most, what to do about each, and whether that has helped.

use kibitz_app::{
    course::calls::ViewLessons,
    insights::{
        calls::{SetGoal, ViewPlan},
        figure::Sample,
        pages::PlanPage,
        plan::{Trend, Weakness},
        topic::Topic,
    },
    library::filter::Filter,
    screens::course_place::CoursePlace,
};
use leptos::prelude::*;

use super::advice::{self, topic_name};
use crate::{
    backend,
    follow::follow,
    glimpse::sample_board,
    insights::samples::sample_link,
    memo::Memo,
    msg, profiles,
    route::Route,
    settings,
    widgets::small::{Digesting, once},
    words::{counted, t},
};

fn of_games(filter: Signal<Filter>) -> Memo<Option<PlanPage>> {
    let stored = follow(move || {
        Some(ViewPlan {
            profile: profiles::id(),
            filter: filter.get(),
            rating: settings::with(|settings| settings.rating),
        })
    });
    Memo::new(move |_| stored.value.get())
}

/// Of all the profile's games.
pub fn followed() -> Memo<Option<PlanPage>> {
    of_games(Filter::default().into())
}

fn set_goal(topic: &Topic, is_pursued: bool) {
    backend::tell(SetGoal { profile: untrack(profiles::id), topic: topic.clone(), is_pursued });
}

/// The player's own positions of that topic, and fresh puzzles.
pub fn practise(topic: Topic, is_primary: bool) -> impl IntoView {
    let href = Route::Practice(Filter { topic: Some(topic.to_string()), ..Filter::default() }.query()).href();
    view! { <a class="button" class:primary=is_primary href=href on:click=move |_| set_goal(&topic, true)>{t(msg::PLAN_PRACTISE)}</a> }
}

/// The topics whose lesson the profile has finished.
pub fn learnt() -> Memo<Vec<Topic>> {
    let rows = follow(|| Some(ViewLessons { profile: profiles::id() })).value;
    Memo::new(move |_| {
        rows.read().iter().flatten().filter(|row| row.is_done).map(|row| row.topic.clone()).collect()
    })
}

fn learn(topic: &Topic, is_primary: bool, is_done: bool) -> Option<impl IntoView + use<>> {
    let href = Route::course(&CoursePlace::Lesson(topic.clone(), None)).href();
    let label = if is_done { msg::PLAN_LESSON_AGAIN } else { msg::LOGGED_LESSON };
    Topic::taught()
        .contains(topic)
        .then(|| view! { <a class="button" class:primary=is_primary href=href>{t(label)}</a> })
}

fn weakness(item: Weakness, is_first: bool, learnt: Memo<Vec<Topic>>) -> impl IntoView {
    let topic = item.topic.clone();
    let actions = move || {
        let is_new = !learnt.read().contains(&topic) && Topic::taught().contains(&topic);
        (learn(&topic, is_first && is_new, !is_new), practise(topic.clone(), is_first && !is_new))
    };
    let position = |sample: &Sample| view! { <li>{sample_board(sample)}{sample_link(sample.clone())}</li> };
    let against_peers = item.is_better.map(|is_better| {
        view! { " "<span class="verdict-chip" class:better=is_better>{t(if is_better { msg::PLAN_UNDER_PEERS } else { msg::PLAN_OVER_PEERS })}</span> }
    });
    view! {
        <li class="weakness">
            <div>
                <h3>{topic_name(&item.topic)}" "<span class="result-mark" title=t(msg::PLAN_SURENESS)>{advice::sureness(item.sureness)}</span></h3>
                <p>{advice::cost(&item)}{against_peers}</p>
                <div class="actions">{actions}</div>
            </div>
            <ul class="gallery own-positions">{item.positions.iter().map(position).collect_view()}</ul>
        </li>
    }
}

fn goal(trend: Trend) -> impl IntoView {
    let topic = trend.topic.clone();
    view! {
        <li class:better=trend.is_better == Some(true)>
            <div><h3>{topic_name(&trend.topic)}</h3><p>{advice::progress(&trend)}</p></div>
            <div class="actions">
                {practise(trend.topic.clone(), false)}
                <button class="button" on:click=once(move || set_goal(&topic, false))>{t(msg::PLAN_END_GOAL)}</button>
            </div>
        </li>
    }
}

#[component]
pub fn Plan(#[prop(into)] filter: Signal<Filter>, #[prop(optional)] with_goals: bool) -> impl IntoView {
    let (page, learnt) = (of_games(filter), learnt());
    move || {
        let Some(page) = page.get() else { return view! { <Digesting /> }.into_any() };
        let goals = (with_goals && !page.goals.is_empty()).then(|| {
            view! { <section class="card"><h2>{t(msg::PLAN_GOALS)}</h2><ul class="plan">{page.goals.into_iter().map(goal).collect_view()}</ul></section> }
        });
        view! {
            <section class="card">
                <h2>{t(msg::PLAN_HEADING)}</h2>
                <ol class="plan">{page.plan.items.into_iter().enumerate().map(|(index, item)| weakness(item, index == 0, learnt)).collect_view()}</ol>
                <p class="hint">{counted(msg::PLAN_BASIS, page.games)}</p>
            </section>
            {goals}
        }
        .into_any()
    }
}
