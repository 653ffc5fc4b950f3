//! Patterns in the user's own games, beside those of their peers.

mod charts;
mod headlines;
pub mod samples;
pub mod whose;

use kibitz_app::{
    insights::{
        calls::ViewInsights,
        findings::{Compared, Findings},
        measure::Measure,
        topic::Topic,
    },
    library::calls::ViewFacets,
    sites::rating::Scale,
};
use leptos::prelude::*;

use self::charts::{Bars, OverTime};
use crate::{
    filters::{self, Select},
    follow::follow,
    memo::Memo,
    msg, profiles,
    ratings::{self, Pool},
    route::Route,
    settings,
    train::{Frame, advice::topic_name, plan::Plan},
    widgets::small::{Digesting, Empty, Late},
    words::{counted, speed_name, t, words},
};
use whose::WhoseGames;

const THEMES_SHOWN: usize = 8;

#[component]
pub fn InsightsView(query: String) -> impl IntoView {
    let filter = filters::in_address(&query, Route::Insights);
    let stored = follow(move || {
        Some(ViewInsights {
            profile: profiles::id(),
            filter: filter.get(),
            rating: settings::with(|settings| settings.rating),
        })
    });
    // Figures that are open stay open, unless they have changed.
    let page = Memo::new(move |_| stored.value.get());
    let facets = follow(|| Some(ViewFacets { profile: profiles::id(), language: words().language() })).value;
    let accounts = move || filters::as_given(facets.get().unwrap_or_default().accounts);
    let has_games = Memo::new(move |_| page.read().as_ref().is_some_and(|page| page.findings.games > 0));
    let content = move || match page.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(page) if page.reviewed == 0 => view! { <Empty text=t(msg::INSIGHTS_NO_GAMES) /> }.into_any(),
        Some(page) if page.own == 0 && page.without_side > 0 => ().into_any(),
        Some(page) if page.own == 0 => view! { <Empty text=t(msg::INSIGHTS_NO_OWN_GAMES) /> }.into_any(),
        Some(page) if page.findings.games == 0 => {
            view! { <p class="empty">{t(msg::LIBRARY_NONE)}</p> }.into_any()
        }
        Some(page) => {
            view! { {headlines::headlines(&page.findings)}<p class="hint">{basis(&page.findings)}</p> }
                .into_any()
        }
    };
    let is_open = RwSignal::new(false);
    let figures = move || Some(charts(page.get().filter(|_| is_open.get())?.findings));
    view! {
        <Frame title=msg::NAV_INSIGHTS>
            <WhoseGames />
            {content}
            <div class="fields" hidden=move || page.read().as_ref().is_none_or(|page| page.own == 0)>
                <Select filter field="days" label=msg::FILTER_PERIOD options=filters::periods />
                <Select filter field="speed" label=msg::FILTER_SPEED options=filters::speeds />
                <Select filter field="colour" label=msg::FILTER_COLOUR options=filters::colours />
                <Select filter field="account" label=msg::FILTER_ACCOUNT options=accounts />
            </div>
            <Show when=move || has_games.get()>
                <button class="button more" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get_untracked())>{t(msg::INSIGHTS_ALL_FIGURES)}</button>
                {figures}
                <Show when=move || is_open.get()><Plan filter /></Show>
            </Show>
        </Frame>
    }
}

fn measure_name(measure: &Measure) -> String {
    match measure {
        Measure::Accuracy(Some(phase)) => words().get(&format!("phase-{}", phase.key())),
        Measure::Cost(topic) => topic_name(topic),
        Measure::ErrorRate(_) => words().get(&measure.to_string()),
        other => words().get(&format!("measure-{other}")),
    }
}

/// How many games the findings rest on, and who the peers are.
fn basis(findings: &Findings) -> String {
    let peers = findings.peers.map_or_else(
        || words().get(msg::INSIGHTS_NO_PEERS),
        |group| {
            let (scale, own) =
                group.own.unwrap_or_else(|| (Pool::own().scale, Pool::own().rating(group.rating)));
            let id = if scale == Scale::Lichess {
                msg::INSIGHTS_PEER_GROUP
            } else {
                msg::INSIGHTS_PEER_GROUP_CONVERTED
            };
            let args = [
                ("speed", speed_name(None, group.speed).to_lowercase().into()),
                ("rating", group.rating.to_string().into()),
                ("own", ratings::named(scale, ratings::rounded(own, 50)).into()),
            ];
            format!("{} {}", words().with(id, &args), counted(msg::INSIGHTS_PEER_SAMPLE, group.games))
        },
    );
    format!("{} {peers}", counted(msg::INSIGHTS_SAMPLE, findings.games))
}

fn charts(Findings { over_time, measures, by_colour, by_opening, .. }: Findings) -> AnyView {
    let rows = |fits: fn(&Measure) -> bool| {
        Vec::from_iter(
            measures
                .iter()
                .filter(|row| fits(&row.measure))
                .map(|row| (measure_name(&row.measure), row.clone())),
        )
    };
    let named = |rows: Vec<Compared>, name: fn(&str) -> String| {
        Vec::from_iter(rows.into_iter().map(|row| (name(&row.figure.name), row)))
    };
    let mut themes = rows(|measure| matches!(measure, Measure::Cost(Topic::Theme(_))));
    themes.sort_by(|one, other| other.1.figure.value.total_cmp(&one.1.figure.value));
    themes.truncate(THEMES_SHOWN);
    let mut when =
        rows(|measure| matches!(measure, Measure::Cost(topic) if !matches!(topic, Topic::Theme(_))));
    when.retain(|(_, row)| row.figure.count > 0 || row.peers.is_some());
    let accuracy = [
        rows(|measure| matches!(measure, Measure::Accuracy(_))),
        named(by_colour, |side| words().get(&format!("side-{side}"))),
    ];
    let cards = [
        (msg::INSIGHTS_PHASE, msg::UNIT_ACCURACY, accuracy.concat()),
        (msg::INSIGHTS_MOTIFS, msg::UNIT_COST, themes),
        (
            msg::INSIGHTS_CHANCES,
            msg::UNIT_CHANCES,
            rows(|measure| matches!(measure, Measure::TacticsFound | Measure::Converted | Measure::Saved)),
        ),
        (msg::INSIGHTS_WHEN, msg::UNIT_COST, when),
        (
            msg::INSIGHTS_CLOCK,
            msg::UNIT_CLOCK,
            [
                rows(|measure| matches!(measure, Measure::ErrorRate(_))),
                rows(|measure| *measure == Measure::ShortOfTime),
            ]
            .concat(),
        ),
        (msg::INSIGHTS_OPENING, msg::UNIT_ACCURACY, named(by_opening, |family| words().opening_name(family))),
    ];
    let card = |(index, (title, unit, rows)): (usize, (_, _, Vec<_>))| view! { <Late frames=index / 2><Bars title unit rows=rows.clone() /></Late> };
    view! {
        <p class="muted">{t(msg::INSIGHTS_HOW_TO_READ)}</p>
        <OverTime games=over_time />
        <div class="chart-grid">{cards.into_iter().filter(|(.., rows)| !rows.is_empty()).enumerate().map(card).collect_view()}</div>
    }
    .into_any()
}
