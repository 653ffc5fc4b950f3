//! Patterns in the user's own games.

mod charts;
mod names;

use kibitz_app::calls::ViewInsights;
use kibitz_core::training::Insights;
use leptos::prelude::*;

use self::charts::{Bars, OverTime, Unit};
use crate::{
    follow::follow,
    msg, settings,
    widgets::{Digesting, Empty},
    words::{counted, set_title, t},
};

#[component]
pub fn InsightsView() -> impl IntoView {
    set_title(t(msg::NAV_INSIGHTS));
    let names = Memo::new(|_| settings::with(|settings| settings.names.clone()));
    let stored = follow(move || Some(ViewInsights { names: names.get() }));
    // Figures that are open stay open, unless they have changed.
    let page = Memo::new(move |_| stored.value.get());
    let suggested = Memo::new(move |_| page.get().map(|page| page.frequent_names).unwrap_or_default());
    let content = move || {
        match page.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(page) if page.insights.games == 0 => {
            view! { <Empty text=t(if page.frequent_names.is_empty() { msg::INSIGHTS_NO_GAMES } else { msg::INSIGHTS_NO_OWN_GAMES }) /> }.into_any()
        }
        Some(page) => charts(page.insights),
    }
    };
    view! {
        <div class="page wide">
            <h1>{t(msg::NAV_INSIGHTS)}</h1>
            <names::Names names suggested />
            {content}
        </div>
    }
}

fn charts(
    Insights { games, over_time, by_phase, by_colour, by_opening, motifs, by_clock, conversion }: Insights,
) -> AnyView {
    view! {
        <p class="muted">{move || counted(msg::INSIGHTS_SAMPLE, games)}</p>
        <OverTime games=over_time />
        <div class="chart-grid">
            <Bars title=msg::INSIGHTS_PHASE names="phase" unit=Unit::Accuracy figures=by_phase />
            <Bars title=msg::INSIGHTS_COLOUR names="side" unit=Unit::Accuracy figures=by_colour />
            <Bars title=msg::INSIGHTS_MOTIFS names="theme" unit=Unit::PointsLost figures=motifs />
            <Bars title=msg::INSIGHTS_OPENING unit=Unit::Accuracy figures=by_opening />
            <Bars title=msg::INSIGHTS_CLOCK names="clock" unit=Unit::ErrorRate figures=by_clock />
            <Bars title=msg::INSIGHTS_CONVERSION names="outcome" unit=Unit::Share figures=conversion />
        </div>
    }
    .into_any()
}
