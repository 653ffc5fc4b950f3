//! Charts whose every figure is also text, and opens onto the positions behind it.

use kibitz_app::screens::Place;
use kibitz_core::training::{Figure, Sample};
use leptos::prelude::*;

use crate::{
    msg,
    route::Route,
    widgets::San,
    words::{counted, percent, t, words},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Accuracy,
    Share,
    PointsLost,
    ErrorRate,
}

impl Unit {
    fn value(self, value: f64) -> String {
        match self {
            Unit::Accuracy | Unit::Share => percent(Some(value)),
            Unit::PointsLost => (value.round() as u64).to_string(),
            Unit::ErrorRate => words().decimal(value),
        }
    }

    fn sample(self, count: usize) -> String {
        let id = match self {
            Unit::Accuracy => msg::COUNT_GAMES,
            Unit::Share => msg::COUNT_OF_GAMES,
            Unit::PointsLost => msg::COUNT_ERRORS,
            Unit::ErrorRate => msg::MOVES_COUNT,
        };
        counted(id, count)
    }
}

fn link(sample: &Sample) -> String {
    Route::Game(sample.game.clone(), Place::at(sample.ply)).href()
}

fn caption(sample: &Sample) -> String {
    let opponent = sample.opponent.as_ref().map_or_else(
        || words().get(msg::INSIGHTS_A_GAME),
        |name| words().with(msg::INSIGHTS_AGAINST, &[("name", name.into())]),
    );
    [Some(opponent), sample.date.clone(), sample.accuracy.map(|accuracy| percent(Some(accuracy)))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn samples(samples: Vec<Sample>) -> impl IntoView {
    let item = |sample: Sample| {
        let (href, played) = (link(&sample), sample.played.clone());
        view! { <li><a href=href>{played.map(|san| view! { <San san />" " })}{move || caption(&sample)}</a></li> }
    };
    view! { <ul class="samples">{samples.into_iter().map(item).collect_view()}</ul> }
}

/// `names` is the family of messages that name the figures. Without one, they are openings.
#[component]
pub fn Bars(
    title: &'static str,
    #[prop(optional)] names: Option<&'static str>,
    unit: Unit,
    figures: Vec<Figure>,
) -> impl IntoView {
    let full = match unit {
        Unit::Accuracy | Unit::Share => 100.0,
        Unit::PointsLost | Unit::ErrorRate => figures.iter().map(|figure| figure.value).fold(1.0, f64::max),
    };
    let nothing = figures.is_empty().then(|| view! { <p class="hint">{t(msg::INSIGHTS_NO_DATA)}</p> });
    let row = move |Figure { name, value, count, samples: behind }| {
        let name = move || {
            names.map_or_else(
                || words().opening_name(&name),
                |family| words().get(&format!("{family}-{name}")),
            )
        };
        view! {
            <details class="figure">
                <summary>
                    <span>{name}" "<small>{move || unit.sample(count)}</small></span>" "
                    <b>{move || unit.value(value)}</b>
                    <span class="figure-bar"><span style:width=format!("{:.1}%", 100.0 * value / full)></span></span>
                </summary>
                {samples(behind)}
            </details>
        }
    };
    view! { <section class="card"><h2>{t(title)}</h2><div>{figures.into_iter().map(row).collect_view()}{nothing}</div></section> }
}

#[component]
pub fn OverTime(games: Vec<Sample>) -> impl IntoView {
    let count = games.len();
    let floor = (games.iter().filter_map(|game| game.accuracy).fold(60.0, f64::min) / 20.0).floor() * 20.0;
    let place = move |index: usize, game: &Sample| {
        (
            100.0 * (index as f64 + 0.5) / count as f64,
            100.0 * (100.0 - game.accuracy.unwrap_or(0.0)) / (100.0 - floor),
        )
    };
    let points: Vec<String> = games
        .iter()
        .enumerate()
        .map(|(index, game)| place(index, game))
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect();
    let dots = games.clone().into_iter().enumerate().map(|(index, game)| {
        let ((x, y), href) = (place(index, &game), link(&game));
        view! { <a tabindex="-1" href=href title=move || caption(&game) style:left=format!("{x:.1}%") style:top=format!("{y:.1}%")></a> }
    });
    let [first, last] = [games.first(), games.last()].map(|game| game.and_then(|game| game.date.clone()));
    view! {
        <section class="card">
            <h2>{t(msg::INSIGHTS_OVER_TIME)}</h2>
            <div class="trend" aria-hidden="true">
                <div class="trend-scale"><span>"100%"</span><span>{format!("{}%", (100.0 + floor) / 2.0)}</span><span>{format!("{floor}%")}</span></div>
                <div class="trend-plot">
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=points.join(" ") /></svg>
                    {dots.collect_view()}
                </div>
                <div class="trend-dates"><span>{first}</span><span>{last}</span></div>
            </div>
            <details class="figure"><summary>{move || counted(msg::INSIGHTS_LIST_GAMES, count)}</summary>{samples(games.into_iter().rev().collect())}</details>
        </section>
    }
}
