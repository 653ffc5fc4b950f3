//! The headline of the openings page: how much the repertoire covers, its biggest gap, and the next step.

use kibitz_app::{
    repertoire::{
        calls::ProposeRepertoire,
        editing::Change,
        lines::DEPTHS,
        overview::Overview,
        proposal::{Mend, Proposed},
        tour::Gap,
        whose::Whose,
    },
    screens::course_place::CoursePlace,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::uci::UciMove;

use super::{change, offer_undo};
use crate::{
    backend,
    memo::Memo,
    msg,
    openings::{
        explorer::level_name,
        line::{end_of, how_often, numbered, spelt, thumbnail},
    },
    route::Route,
    status::Status,
    widgets::{
        choice::Choice,
        notation::Prose,
        small::{Digesting, once},
    },
    words::{counted, t, words},
};

fn mend(Mend { line, was, games, now }: Mend, on_show: Callback<Vec<UciMove>>) -> impl IntoView {
    let [was, now] = [was, now].map(|own| numbered(&end_of(&line), own).into());
    let (text, moves) = (
        words().with(msg::REPERTOIRE_MEND, &[("was", was), ("now", now), ("count", games.into())]),
        spelt(&line, 0),
    );
    view! { <li><button class="link line" on:click=move |_| on_show.run(line.clone())><span>{moves}</span>" "<span class="muted"><Prose text /></span></button></li> }
}

fn gap(Gap { line, share }: Gap, on_show: Callback<Vec<UciMove>>) -> impl IntoView {
    let moves = if line.is_empty() {
        words().get(msg::OPENINGS_START).into_any()
    } else {
        spelt(&line, 0).into_any()
    };
    view! { <li><button class="link line" on:click=move |_| on_show.run(line.clone())><span>{moves}</span>" "<span class="muted">{how_often(share)}</span></button></li> }
}

#[component]
pub fn Summary(
    whose: Memo<Whose>,
    overview: Memo<Option<Overview>>,
    on_show: Callback<Vec<UciMove>>,
) -> impl IntoView {
    let (status, is_busy, proposed) =
        (Status::get(), RwSignal::new(false), RwSignal::new(None::<(Whose, Proposed)>));
    let propose = move |_| {
        let whose = whose.get_untracked();
        is_busy.set(true);
        spawn_local(async move {
            match backend::ask(ProposeRepertoire { whose: whose.clone() }).await {
                Ok(own) if own.kept + own.added == 0 => status.say(words().get(msg::REPERTOIRE_NOTHING_MORE)),
                Ok(own) => {
                    let text = words().with(
                        msg::REPERTOIRE_PROPOSED,
                        &[("kept", own.kept.into()), ("added", own.added.into())],
                    );
                    offer_undo(whose.clone(), text, status);
                    proposed.try_set(Some((whose, own)));
                }
                Err(refused) => status.say_refused(refused),
            }
            is_busy.try_set(false);
        });
    };
    let proposer = move |label: &'static str, is_primary: bool| {
        view! { <button class="button" class:primary=is_primary disabled=is_busy on:click=propose>{move || words().get(if is_busy.get() { msg::STORAGE_WORKING } else { label })}</button> }
    };
    let mends = move || {
        let (_, own) = proposed.get().filter(|(of, own)| *of == *whose.read() && !own.mends.is_empty())?;
        Some(
            view! { <h3>{t(msg::REPERTOIRE_MENDS)}</h3><ul class="mends">{own.mends.into_iter().map(|own| mend(own, on_show)).collect_view()}</ul> },
        )
    };
    let depth = move || overview.read().as_ref().map_or(0, |own| own.depth);
    move || {
        let (Some(own), side) = (overview.get(), whose.read().side) else {
            return view! { <Digesting /> }.into_any();
        };
        let title = t(side.fold_wb(msg::REPERTOIRE_WHITE, msg::REPERTOIRE_BLACK));
        if own.size == 0 {
            return view! {
                <section class="card coverage">
                    <h2>{title}</h2>
                    <p>{counted(msg::REPERTOIRE_EMPTY, own.games)}</p>
                    <div class="actions">{proposer(msg::REPERTOIRE_PROPOSE, true)}</div>
                </section>
            }
            .into_any();
        }
        let args = [
            ("percent", ((100.0 * own.coverage) as usize).into()),
            ("depth", usize::from(own.depth).into()),
            ("level", level_name(own.level).into()),
        ];
        let (biggest, is_due) = (own.gaps.first().map(|gap| gap.line.clone()), own.lines_due > 0);
        let fill = biggest.clone().map(|line| view! { <button class="button" class:primary=!is_due on:click=once(move || on_show.run(line.clone()))>{t(msg::REPERTOIRE_FILL)}</button> });
        let gaps = biggest.is_some().then(|| view! { <h3>{t(msg::REPERTOIRE_GAPS)}</h3><ul class="gaps">{own.gaps.into_iter().map(|own| gap(own, on_show)).collect_view()}</ul> });
        view! {
            <section class="card showcase coverage">
                {thumbnail(&biggest.unwrap_or_default(), None, side)}
                <div class="showcase-words">
                    <h2 class="eyebrow">{title}</h2>
                    <p class="tile-title">{words().with(msg::REPERTOIRE_COVERAGE, &args)}</p>
                    <progress aria-label=t(msg::REPERTOIRE_COVERED) value=own.coverage></progress>
                    <p class="hint">{words().with(msg::REPERTOIRE_COVERAGE_HINT, &args)}</p>
                </div>
                <div class="showcase-text">
                    <div class="actions">
                        <a class="button" class:primary=is_due hidden=own.own_moves == 0 href=Route::course(&CoursePlace::Lines(side)).href()>{counted(msg::REPERTOIRE_DRILL, own.lines_due)}</a>
                        {fill}
                    </div>
                    {mends}
                    {gaps}
                    <div class="actions">
                        <Choice label=msg::REPERTOIRE_DEPTH options=DEPTHS name=|depth: u8| depth.to_string() value=depth on_choose=move |depth| change(whose.get_untracked(), Change::Depth(depth), None, status) />
                        {proposer(msg::REPERTOIRE_PROPOSE_MORE, false)}
                        <span class="hint">{counted(msg::REPERTOIRE_SIZE, own.own_moves)}</span>
                    </div>
                </div>
            </section>
        }
        .into_any()
    }
}
