//! The review as a page to print: its figures, its story, its moves, and a diagram of each key moment.

use kibitz_core::{
    review::{Class, SideReport},
    summary::Heading,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Color, Position};

use super::pictures::diagram;
use crate::{
    keys, msg,
    study::Study,
    words::{pairing, percent, player_name, t, words},
};

#[component]
pub fn Printout(study: Study) -> impl IntoView {
    keys::on_escape(move || study.look(None));
    let heading = Heading::of(study.tree.read_untracked().tags());
    let result = heading.result.to_string().replace("1/2", "½");
    let occasion = [heading.event.clone(), heading.date.clone(), Some(result)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let heading = StoredValue::new(heading);
    let moments = Memo::new(move |_| {
        let mut plies = study.with_coach(|coach| Color::ALL.map(|side| coach.key_moments(side)).concat());
        plies.sort_unstable();
        plies
    });
    let caveat = move || {
        let received = study.is_received().then(|| words().get(msg::RECEIVED_NOTE));
        words()
            .partial_note(&study.whole_review.read())
            .or(received)
            .map(|text| view! { <p class="notice">{text}</p> })
    };
    view! {
        <article class="page printout">
            <div class="actions">
                <button class="button primary" on:click=|_| _ = window().print()>{t(msg::PRINT_NOW)}</button>
                <button class="button" on:click=move |_| study.look(None)>{t(msg::RETRY_BACK)}</button>
            </div>
            <header><h1>{move || pairing(&heading.read_value())}</h1><p class="muted">{occasion}</p></header>
            {caveat}
            {move || figures(study, &heading.read_value())}
            <ul>{move || story(study).into_iter().map(|sentence| view! { <li>{sentence}</li> }).collect_view()}</ul>
            <p class="printout-moves">{move || moves(study)}</p>
            <h2 hidden=move || moments.read().is_empty()>{t(msg::PRINT_MOMENTS)}</h2>
            <div class="diagrams"><For each=move || moments.get() key=|ply| *ply children=move |ply| view! { <Moment study ply /> } /></div>
        </article>
    }
}

fn figures(study: Study, heading: &Heading) -> Option<impl IntoView + use<>> {
    let report = study.whole_review.read().report.clone()?;
    let classes = || Class::ALL.into_iter().filter(|class| class.is_notable());
    let row = |side: Color| {
        let own: &SideReport = report.side(side);
        let counts = classes().map(|class| view! { <td>{own.count(class)}</td> }).collect_view();
        view! { <tr><th scope="row">{player_name(heading, side)}</th><td>{percent(own.accuracy)}</td>{counts}</tr> }
    };
    let names = classes().map(|class| view! { <th scope="col">{words().class(class)}</th> }).collect_view();
    Some(view! {
        <div class="printout-figures" tabindex="0">
            <table><thead><tr><td></td><th scope="col">{t(msg::REPORT_ACCURACY)}</th>{names}</tr></thead><tbody>{Color::ALL.map(row)}</tbody></table>
        </div>
    })
}

fn story(study: Study) -> Vec<String> {
    study.with_coach(|coach| words().story(coach))
}

fn moves(study: Study) -> String {
    let (tree, review) = (study.tree.read(), study.whole_review.read());
    let written = (1..=tree.game_plies()).filter_map(|ply| {
        let node = tree.node(tree.game_node(ply));
        let number = (ply == 1 || node.position.turn().is_black()).then(|| node.number_label());
        let glyph = review.verdict(ply - 1).and_then(|verdict| verdict.class.nag()?.symbol());
        Some(format!(
            "{}{}{}",
            number.unwrap_or_default(),
            words().san(node.san.parse().ok()?),
            glyph.unwrap_or_default()
        ))
    });
    written.collect::<Vec<_>>().join(" ")
}

#[component]
fn Moment(study: Study, ply: usize) -> impl IntoView {
    let (id, picture) = (study.tree.read_untracked().game_node(ply + 1), RwSignal::new(None));
    spawn_local(async move { _ = picture.try_set(diagram(study, id).await) });
    let played = Signal::derive(move || {
        let tree = study.tree.read();
        Some(format!("{} {}", tree.node(id).number_label(), words().san(tree.node(id).san.parse().ok()?)))
    });
    view! {
        <figure>
            <img src=picture alt=played width="240" height="240" />
            <figcaption><b>{played}</b>" "{move || study.with_coach(|coach| words().graded_comment(coach, ply))}</figcaption>
        </figure>
    }
}
