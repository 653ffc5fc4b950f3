//! Charts whose every figure is also text, and opens onto the positions behind it.

use kibitz_app::insights::{
    figure::{Figure, Sample},
    findings::Compared,
    measure::Measure,
};
use leptos::prelude::*;

use super::samples::{Samples, caption, href};
use crate::{
    msg,
    words::{counted, percent, t, words},
};

fn is_share(measure: &Measure) -> bool {
    !matches!(measure, Measure::Cost(_) | Measure::ErrorRate(_))
}

/// What a figure's count counts.
fn basis(measure: &Measure) -> &'static str {
    match measure {
        Measure::Cost(_) => msg::COUNT_ERRORS,
        Measure::ErrorRate(_) | Measure::ShortOfTime => msg::MOVES_COUNT,
        Measure::TacticsFound => msg::COUNT_OF_CHANCES,
        Measure::Converted | Measure::Saved => msg::COUNT_OF_GAMES,
        _ => msg::COUNT_GAMES,
    }
}

/// `title` and `unit` are messages' ids. Each row comes with its name.
#[component]
pub fn Bars(title: &'static str, unit: &'static str, rows: Vec<(String, Compared)>) -> impl IntoView {
    let others = rows.iter().map(|(_, row)| row).filter(|row| !is_share(&row.measure));
    let greatest = others.map(|row| row.figure.value.max(row.peers.unwrap_or(0.0))).fold(1.0, f64::max);
    let row = move |(name, Compared { measure, figure, peers, is_better, .. }): (String, Compared)| {
        let (Figure { value, count, samples, .. }, is_share) = (figure, is_share(&measure));
        // A cost grows leftwards, so that further right is better in every box.
        let is_cost = !measure.is_better_higher();
        let written = move |value: f64| if is_share { percent(Some(value)) } else { words().decimal(value) };
        let width =
            move |value: f64| format!("{:.1}%", if is_share { value } else { 100.0 * value / greatest });
        let verdict = is_better.map(|is_better| {
            view! { <span class="verdict-chip" class:better=is_better>{t(if is_better { msg::INSIGHTS_BETTER } else { msg::INSIGHTS_WORSE })}</span>" " }
        });
        let beside =
            peers.map(|peers| words().with(msg::INSIGHTS_PEERS, &[("value", written(peers).into())]));
        view! {
            <Samples samples>
                <span>{name}" "<small>"("{counted(basis(&measure), count)}")"</small></span>" "
                <span class="figure-values">{verdict}<b>{written(value)}</b>" "<small>{beside}</small></span>
                <span class="figure-bar" class:cost=is_cost><span style:width=width(value)></span>{peers.map(|peers| view! { <i style:left=width(peers)></i> })}</span>
            </Samples>
        }
    };
    view! { <section class="card"><div><h2>{t(title)}</h2><p class="hint">{t(unit)}</p></div><div>{rows.into_iter().map(row).collect_view()}</div></section> }
}

#[component]
pub fn Trend(games: Vec<Sample>) -> impl IntoView {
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
        let ((x, y), href) = (place(index, &game), href(&game));
        view! { <a tabindex="-1" href=href title=move || caption(&game) style:left=format!("{x:.1}%") style:top=format!("{y:.1}%")></a> }
    });
    let [first, last] = [games.first(), games.last()].map(|game| game.and_then(|game| game.date.clone()));
    view! {
        <div class="trend" aria-hidden="true">
            <div class="trend-scale"><span>"100%"</span><span>{format!("{}%", (100.0 + floor) / 2.0)}</span><span>{format!("{floor}%")}</span></div>
            <div class="trend-plot">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=points.join(" ") /></svg>
                {dots.collect_view()}
            </div>
            <div class="trend-dates"><span>{first}</span><span>{last}</span></div>
        </div>
    }
}

#[component]
pub fn OverTime(games: Vec<Sample>) -> impl IntoView {
    let count = games.len();
    view! {
        <section class="card">
            <h2>{t(msg::INSIGHTS_OVER_TIME)}</h2>
            <Trend games=games.clone() />
            <Samples samples=games.into_iter().rev().collect()>{move || counted(msg::INSIGHTS_LIST_GAMES, count)}</Samples>
        </section>
    }
}

/// Each has a name, a percentage, and whether it is the one that the finding is about.
#[component]
pub fn Columns(columns: Vec<(String, f64, bool)>) -> impl IntoView {
    let column = |(name, value, is_marked): (String, f64, bool)| {
        let figure = words().with(msg::NUMBER_PERCENT, &[("number", (value.round() as usize).into())]);
        view! { <li class:marked=is_marked><span class="column"><b style:height=format!("{value:.0}%")>{figure}</b></span>" "<small>{name}</small></li> }
    };
    view! { <ul class="columns">{columns.into_iter().map(column).collect_view()}</ul> }
}
