//! The lines to prepare against an opponent.

use kibitz_app::{
    opponents::{
        calls::ViewFindings,
        findings::{Finding, Kind},
    },
    repertoire::whose::Whose,
};
use leptos::prelude::*;
use shakmaty::{Color, uci::UciMove};

use crate::{
    follow::follow,
    memo::Memo,
    msg,
    openings::{
        explorer::whole_percent,
        line::{self, end_of, last_move, name_of, numbered, spelt, thumbnail},
    },
    widgets::{notation::Prose, small::Late},
    words::{t, words},
};

const TO_PREPARE: usize = 3;

fn finding(
    Finding { kind, line, results, is_detour }: Finding,
    side: Color,
    on_show: Callback<Vec<UciMove>>,
) -> impl IntoView {
    let (id, answer) = match kind {
        Kind::Error(answer) => (msg::FINDING_ERROR, Some(answer)),
        Kind::Gap => (msg::FINDING_GAP, None),
        Kind::Weak => (msg::FINDING_WEAK, None),
        Kind::Covered(answer) => (msg::FINDING_COVERED, Some(answer)),
        Kind::Usual => (msg::FINDING_USUAL, None),
    };
    let args = [
        ("move", last_move(&line).into()),
        ("answer", answer.map(|own| numbered(&end_of(&line), own)).unwrap_or_default().into()),
        ("count", results.games.into()),
        ("score", whole_percent(results.score()).into()),
    ];
    let (shown, to) = (line.clone(), line::route(side, &Vec::from_iter(line.iter().copied().chain(answer))));
    view! {
        {thumbnail(&line, answer, side)}
        <div>
            <h3>{name_of(&line)}</h3>
            <button class="link line" title=t(msg::LEAK_SHOW) on:click=move |_| on_show.run(shown.clone())>{spelt(&line, 0)}</button>
            <p><Prose text=words().with(id, &args) />" "<span class="muted">{is_detour.then(|| t(msg::FINDING_DETOUR))}</span></p>
        </div>
        <div class="actions"><a class="button" href=to.href()>{t(if kind == Kind::Gap { msg::DEPARTURE_FILL } else { msg::BOOK_TO_REPERTOIRE })}</a></div>
    }
}

#[component]
pub fn Findings(key: String, whose: Memo<Whose>, on_show: Callback<Vec<UciMove>>) -> impl IntoView {
    let stored = follow(move || Some(ViewFindings { key: key.clone(), whose: whose.get() })).value;
    // Never those of the other colour.
    Effect::watch(move || whose.track(), move |(), _, _| stored.set(None), false);
    let (found, shows_all) = (Memo::new(move |_| stored.get()), RwSignal::new(false));
    let list = move || {
        let Some(found) = found.get() else {
            return view! { <progress aria-label=t(msg::OPPONENTS_WORKING)></progress> }.into_any();
        };
        let (side, count) =
            (whose.read_untracked().side, if shows_all.get() { found.len() } else { TO_PREPARE });
        let more = (found.len() > count).then(|| view! { <div class="actions"><button class="button" on:click=move |_| shows_all.set(true)>{t(msg::FINDING_MORE)}</button></div> });
        let none = found.is_empty().then(|| view! { <p class="hint">{t(msg::FINDING_NONE)}</p> });
        let item = |(frames, own): (usize, Finding)| view! { <Late frames><li>{finding(own.clone(), side, on_show)}</li></Late> };
        view! { <ol class="plan findings">{found.into_iter().take(count).enumerate().map(item).collect_view()}</ol>{none}{more} }.into_any()
    };
    view! { <section class="card"><h2>{t(msg::FINDING_HEADING)}</h2>{list}</section> }
}
