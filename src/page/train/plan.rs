//! The things that cost most against the peers, and whether working on them has helped.

use kibitz_app::{
    insights::{
        calls::{SetGoal, ViewPlan},
        plan::{Trend, Weakness},
        topic::Topic,
    },
    library::filter::Filter,
};
use leptos::prelude::*;

use super::advice::{self, topic_name};
use crate::{
    backend,
    follow::follow,
    glimpse::sample_board,
    insights::samples::Samples,
    memo::Memo,
    msg, profiles,
    route::Route,
    settings,
    widgets::small::{Digesting, once},
    words::{counted, t, words},
};

fn set_goal(topic: &Topic, is_pursued: bool) {
    backend::tell(SetGoal { profile: untrack(profiles::id), topic: topic.clone(), is_pursued });
}

fn practise(topic: Topic, is_first: bool) -> impl IntoView {
    let href = Route::Practice(Filter { topic: Some(topic.to_string()), ..Filter::default() }.query()).href();
    view! { <a class="button" class:primary=is_first href=href on:click=move |_| set_goal(&topic, true)>{t(msg::PLAN_PRACTISE)}</a> }
}

fn weakness((index, item): (usize, Weakness)) -> impl IntoView {
    let doubt = (item.games_needed > 0)
        .then(|| view! { <p class="hint">{counted(msg::PLAN_UNSURE, item.games_needed)}</p> });
    view! {
        <li>
            {item.cost.figure.samples.first().map(sample_board)}
            <div>
                <h3>{topic_name(&item.topic)}</h3>
                <p>{advice::cost(&item)}</p>
                {doubt}
                <Samples samples=item.cost.figure.samples.clone()>{t(msg::PLAN_POSITIONS)}</Samples>
            </div>
            {practise(item.topic.clone(), index == 0)}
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
    let stored = follow(move || {
        Some(ViewPlan {
            profile: profiles::id(),
            filter: filter.get(),
            rating: settings::with(|settings| settings.rating),
        })
    });
    let page = Memo::new(move |_| stored.value.get());
    move || {
        let Some(page) = page.get() else { return view! { <Digesting /> }.into_any() };
        let note = match page.plan.items.is_empty() {
            true => advice::no_plan(&page),
            false => words().with(msg::PLAN_BASIS, &[("count", page.games.into())]),
        };
        let goals = (with_goals && !page.goals.is_empty()).then(|| {
            view! { <section class="card"><h2>{t(msg::PLAN_GOALS)}</h2><ul class="plan">{page.goals.into_iter().map(goal).collect_view()}</ul></section> }
        });
        view! {
            {goals}
            <section class="card">
                <h2>{t(msg::PLAN_HEADING)}</h2>
                <ol class="plan">{page.plan.items.into_iter().enumerate().map(weakness).collect_view()}</ol>
                <p class="hint">{note}</p>
            </section>
        }
        .into_any()
    }
}
