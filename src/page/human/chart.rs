use kibitz_human::{situation::RATINGS, survey::chart_ratings};
use leptos::prelude::*;

use super::share_text;
use crate::{
    msg,
    ratings::{Pool, rounded},
    words::t,
};

/// Ties a move to its line in the chart, by colour and by dashes.
#[component]
pub fn Swatch(index: usize) -> impl IntoView {
    view! { <svg class="swatch" aria-hidden="true"><polyline class=format!("series series-{index}") points="0,4 22,4" /></svg> }
}

fn across(rating: u16) -> f32 {
    let (least, most) = RATINGS.into_inner();
    100.0 * f32::from(rating.clamp(least, most) - least) / f32::from(most - least)
}

/// How each move's share changes with the rating. `rating`, of the pool that is provided, is marked.
#[component]
pub fn Chart(lines: Vec<(String, Vec<f32>)>, rating: u16) -> impl IntoView {
    let pool = Pool::provided().get();
    let label = move |level: u16| rounded(pool.rating(level), 50).max(50);
    let top = (lines.iter().flat_map(|(_, shares)| shares).fold(0.1, |most, share| share.max(most)) * 10.0)
        .ceil()
        / 10.0;
    let drawn = lines.iter().enumerate().map(|(index, (_, shares))| {
        let points: String = chart_ratings()
            .zip(shares)
            .map(|(rating, share)| format!("{:.1},{:.1} ", across(rating), 100.0 - 100.0 * share / top))
            .collect();
        view! { <polyline class=format!("series series-{index}") points=points /> }
    });
    let rows = lines.iter().map(|(name, shares)| {
        view! { <tr><th scope="row">{name.clone()}</th>{shares.iter().map(|share| view! { <td>{share_text(*share)}</td> }).collect_view()}</tr> }
    });
    view! {
        <div class="trend by-rating" aria-hidden="true">
            <div class="trend-scale"><span>{format!("{:.0}%", 100.0 * top)}</span><span>"0%"</span></div>
            <div class="trend-plot">
                <span class="graph-phase" style:left=format!("{}%", across(pool.level(rating)))></span>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">{drawn.collect_view()}</svg>
            </div>
            <div class="trend-dates"><span>{label(*RATINGS.start())}</span><span>{t(msg::PEOPLE_BY_RATING)}</span><span>{label(*RATINGS.end())}</span></div>
        </div>
        <div class="sr-only">
            <table>
                <caption>{t(msg::PEOPLE_BY_RATING)}</caption>
                <thead><tr><td></td>{chart_ratings().map(|level| view! { <th scope="col">{label(level)}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
}
