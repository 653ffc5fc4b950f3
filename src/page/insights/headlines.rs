//! The findings that the page leads with, each a sentence beside a board or a chart.

use kibitz_app::insights::{
    figure::Sample,
    findings::{Compared, Findings},
    headline::{Headline, LEAST_ERRORS},
};
use kibitz_words::Value;
use leptos::prelude::*;

use super::{
    charts::{Columns, Trend},
    measure_name,
    samples::href,
};
use crate::{
    glimpse::sample_board,
    msg,
    words::{t, words},
};

fn whole(value: f64) -> Value<'static> {
    (value.round() as usize).into()
}

fn beside_peers(row: &Compared, id: &str) -> Option<String> {
    row.peers.map(|peers| words().with(id, &[("value", whole(peers))]))
}

fn finding(
    title: String,
    details: [Option<String>; 2],
    picture: AnyView,
    example: Option<&Sample>,
) -> AnyView {
    view! {
        <li class="card headline">
            {picture}
            <h2>{title}</h2>
            <p class="muted">{Vec::from_iter(details.into_iter().flatten()).join(" ")}</p>
            {example.map(|sample| view! { <a class="button stretched" href=href(sample)>{t(msg::FINDING_EXAMPLE)}</a> })}
        </li>
    }
    .into_any()
}

fn with_board(title: String, details: [Option<String>; 2], row: &Compared) -> AnyView {
    let example = row.figure.samples.first();
    finding(title, details, example.map(sample_board).into_any(), example)
}

fn draw(headline: Headline, findings: &Findings) -> AnyView {
    let (words, trend) = (words(), || view! { <Trend games=findings.over_time.clone() /> }.into_any());
    match headline {
        Headline::Costliest(row) => {
            let title = words.with(msg::FINDING_COSTLIEST, &[("theme", measure_name(&row.measure).into())]);
            let args = [("count", row.figure.count.into()), ("value", whole(row.figure.value))];
            with_board(
                title,
                [
                    Some(words.with(msg::FINDING_COST, &args)),
                    if row.figure.count < LEAST_ERRORS {
                        Some(words.get(msg::FINDING_FEW_ERRORS))
                    } else {
                        beside_peers(&row, msg::FINDING_PEERS_COST)
                    },
                ],
                &row,
            )
        }
        Headline::WeakestPhase { phases, weakest } => {
            let title = words.get(&format!("finding-{}", weakest.measure));
            let own = words.with(msg::FINDING_PHASE_ACCURACY, &[("value", whole(weakest.figure.value))]);
            let columns =
                phases.iter().map(|row| (measure_name(&row.measure), row.figure.value, *row == weakest));
            let chart = view! { <Columns columns=Vec::from_iter(columns) /> }.into_any();
            finding(title, [Some(own), beside_peers(&weakest, msg::FINDING_PEERS_SHARE)], chart, None)
        }
        Headline::Unconverted(row) => {
            let won = whole(row.figure.value * row.figure.count as f64 / 100.0);
            let title =
                words.with(msg::FINDING_CONVERTED, &[("won", won), ("count", row.figure.count.into())]);
            with_board(
                title,
                [beside_peers(&row, msg::FINDING_PEERS_WIN), Some(words.get(msg::FINDING_GOT_AWAY))],
                &row,
            )
        }
        Headline::Trend { games, latest, earlier } => {
            let title = words.with(msg::FINDING_LATEST, &[("value", whole(latest)), ("count", games.into())]);
            let before =
                words.with(msg::FINDING_EARLIER, &[("value", whole(earlier)), ("count", games.into())]);
            finding(title, [Some(before), None], trend(), None)
        }
        Headline::Accuracy(row) => {
            let title = words.with(msg::FINDING_ACCURACY, &[("value", whole(row.figure.value))]);
            finding(
                title,
                [beside_peers(&row, msg::FINDING_PEERS_SHARE), Some(words.get(msg::FINDING_MORE_GAMES))],
                trend(),
                None,
            )
        }
    }
}

pub fn headlines(findings: &Findings) -> impl IntoView + use<> {
    let all = findings.headlines().into_iter().map(|own| draw(own, findings)).collect_view();
    view! { <ul class="headlines">{all}</ul> }
}
