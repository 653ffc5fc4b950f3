//! The games and positions behind a figure.

use kibitz_app::{insights::figure::Sample, screens::place::Place};
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    msg,
    route::Route,
    widgets::notation::San,
    words::{percent, words},
};

pub fn href(sample: &Sample) -> String {
    Route::Game(sample.game.clone(), Place::at(sample.ply)).href()
}

fn opponent(sample: &Sample) -> String {
    sample.opponent.as_ref().map_or_else(
        || words().get(msg::INSIGHTS_A_GAME),
        |name| words().with(msg::INSIGHTS_AGAINST, &[("name", name.into())]),
    )
}

fn details(sample: &Sample) -> impl Iterator<Item = String> + use<> {
    sample.date.clone().into_iter().chain(sample.accuracy.map(|accuracy| percent(Some(accuracy))))
}

pub fn caption(sample: &Sample) -> String {
    Vec::from_iter([opponent(sample)].into_iter().chain(details(sample))).join(" · ")
}

pub fn sample_link(sample: Sample) -> impl IntoView {
    let (href, played, side) = (href(&sample), sample.played.clone(), Color::from_white(sample.as_white));
    let details =
        details(&sample).map(|detail| view! { " · "<span class="unbroken">{detail}</span> }).collect_view();
    let against = move || opponent(&sample);
    view! { <a href=href>{played.map(|san| view! { <San san side />" " })}{against}{details}</a> }
}

/// Its children open the list, which is drawn only then.
#[component]
pub fn Samples(samples: Vec<Sample>, children: Children) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let list = move || {
        let items =
            || samples.iter().cloned().map(|sample| view! { <li>{sample_link(sample)}</li> }).collect_view();
        is_open.get().then(|| view! { <ul class="samples">{items()}</ul> })
    };
    view! { <details class="figure"><summary on:click=move |_| is_open.set(true)>{children()}</summary>{list}</details> }
}
