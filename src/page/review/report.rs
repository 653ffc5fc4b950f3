use kibitz_app::{practice::series::Series, screens::place::Tab};
use kibitz_chess::{heading::Heading, ply::Ply};
use kibitz_review::{
    grading::{class::Class, phase::Phase, report::Report},
    id::GameId,
};
use leptos::prelude::*;
use shakmaty::{Color, Position};

use crate::{
    memo::Memo,
    msg,
    route::Route,
    study::Study,
    widgets::small::Badge,
    words::{percent, player_name, t, words},
};

/// Goes to the next move of a class by `side`, or by either, and round to the first after the last.
fn step_through(study: Study, class: Class, side: Option<Color>) {
    let next = untrack(|| {
        let (tree, review) = (study.tree.read(), study.review.read());
        let fits = |ply: &Ply| {
            review.verdict(*ply).is_some_and(|verdict| verdict.class == class)
                && side.is_none_or(|side| tree.node(tree.game_node(*ply)).position.turn() == side)
        };
        let from = tree.branch_ply(study.at());
        from.until(tree.game_end()).chain(Ply::START.until(from)).find(fits)
    });
    if let Some(ply) = next {
        study.open_tab(Tab::Report);
        study.go_to_ply(ply + 1);
    }
}

#[component]
pub fn ReportView(study: Study, id: GameId) -> impl IntoView {
    let report = Memo::new(move |_| study.review.read().report.clone());
    move || {
        match report.get() {
        Some(report) => tables(study, id.clone(), &report),
        None => view! { <p class="report-waiting">{t(if study.is_hidden.get() { msg::VERDICT_HIDDEN } else { msg::REPORT_WAITING })}</p> }.into_any(),
    }
    }
}

fn tables(study: Study, id: GameId, report: &Report) -> AnyView {
    let heading = Heading::of(study.tree.read_untracked().tags());
    let opening = study.review.with_untracked(|review| review.opening.clone());
    let sides = [Color::White, Color::Black];

    let names = sides.map(|side| view! { <th scope="col">{player_name(&heading, side)}</th> });
    let dots = sides.map(|side| view! { <th scope="col"><span class=format!("side-dot {side}") role="img" aria-label=words().side(side)></span></th> });
    let retry = |side: Color| {
        let (label, href) = (
            side.fold_wb(msg::RETRY_WHITE, msg::RETRY_BLACK),
            Route::Retry(id.clone(), side, Series::default()).href(),
        );
        view! { <td><a class="link" aria-label=t(label) href=href>{t(msg::RETRY_LINK)}</a></td> }
    };
    let accuracies =
        sides.map(|side| view! { <td><span class=format!("accuracy {side}")>{percent(report.side(side).accuracy)}</span></td> });
    let class_row = |class: Class| {
        let counts = sides.map(|side| {
            let count = report.side(side).count(class);
            let label = words().with(msg::REPORT_COUNT, &[("class", words().class(class).into()), ("side", words().side(side).into()), ("count", count.into())]);
            view! {
                <td>
                    <button disabled=count == 0 aria-label=label on:click=move |_| step_through(study, class, Some(side))>{count}</button>
                </td>
            }
        });
        let is_absent = sides.iter().all(|&side| report.side(side).count(class) == 0);
        view! {
            <tr class=format!("class-{}", class.key())>
                <th scope="row">
                    <button disabled=is_absent on:click=move |_| step_through(study, class, None)>
                        <Badge class attr:aria-hidden="true" />
                        {words().class(class)}
                    </button>
                </th>
                {counts}
            </tr>
        }
    };
    let phase_row = |phase: Phase| {
        let cells = sides.map(|side| view! { <td>{percent(report.side(side).accuracy_in(phase))}</td> });
        view! { <tr><th scope="row">{words().get(&format!("phase-{}", phase.key()))}</th>{cells}</tr> }
    };

    view! {
        <div class="report" tabindex="0">
            <table class="report-sides">
                <thead><tr><td></td>{names}</tr></thead>
                <tbody>
                    <tr class="report-overall"><th scope="row">{t(msg::REPORT_ACCURACY)}</th>{accuracies}</tr>
                    {Phase::ALL.map(phase_row)}
                    <tr class="report-retry" hidden=study.is_received()><th scope="row">{t(msg::REPORT_MISTAKES)}</th>{sides.map(retry)}</tr>
                </tbody>
            </table>
            <table class="report-counts">
                <thead><tr><td></td>{dots}</tr></thead>
                <tbody class="report-classes">{Class::ALL.map(class_row)}</tbody>
            </table>
            {opening.map(|opening| view! { <p class="report-opening"><span class="score-chip">{opening.eco}</span>" "{words().opening_name(&opening.name)}</p> })}
        </div>
    }
    .into_any()
}
