//! What the repertoire has at the position on the board, and the ways to change that.

use kibitz_app::repertoire::{
    calls::{FindCandidates, FindFault},
    editing::Change,
    overview::{Candidate, Overview, Spot, Standing},
    whose::Whose,
};
use kibitz_pgn::limits::MAX_NOTE_CHARS;
use leptos::prelude::*;
use shakmaty::{Position, san::SanPlus, uci::UciMove};

use super::change;
use crate::{
    backend,
    memo::Memo,
    msg,
    openings::{
        explorer::whole_percent,
        line::{end_of, last_move, numbered},
    },
    reactive::answer_to,
    status::Status,
    widgets::{
        notation::{Prose, San},
        small::once,
    },
    words::{counted, t, words},
};

#[component]
fn Candidates(whose: Memo<Whose>, line: Vec<UciMove>, on_line: Callback<Vec<UciMove>>) -> impl IntoView {
    let (status, position, line) = (Status::get(), end_of(&line), StoredValue::new(line));
    let found =
        answer_to(Memo::new(move |_| Some((whose.get(), line.get_value()))), async |(whose, line)| {
            backend::ask(FindCandidates { whose, line }).await
        });
    let option = move |Candidate { played, evaluation, score, to_learn }| {
        let (side, san) = (
            position.turn(),
            SanPlus::from_move(position.clone(), played.to_move(&position).ok()?).to_string(),
        );
        let choose = move || {
            let chosen = [line.get_value(), vec![played]].concat();
            change(whose.get_untracked(), Change::Add(chosen.clone()), Some(msg::REPERTOIRE_ADDED), status);
            on_line.run(chosen);
        };
        let score = score
            .map(|own| words().with(msg::REPERTOIRE_SCORES, &[("score", whole_percent(Some(own)).into())]));
        let load = to_learn.map_or_else(
            || words().get(msg::REPERTOIRE_OFF_BOOK),
            |count| counted(msg::REPERTOIRE_TO_LEARN, count),
        );
        Some(
            view! { <button class="button stacked" on:click=once(choose)><span><San san side />" "{evaluation.to_string()}</span>" "<small>{score}</small>" "<small>{load}</small></button> },
        )
    };
    view! {
        <p>{t(msg::REPERTOIRE_CHOOSE)}</p>
        <div class="candidates" aria-busy=move || found.read().is_none().to_string()>{move || found.get().into_iter().flatten().map(&option).collect_view()}</div>
    }
}

#[component]
pub fn SpotPanel(
    whose: Memo<Whose>,
    spot: Memo<Option<Spot>>,
    overview: Memo<Option<Overview>>,
    on_line: Callback<Vec<UciMove>>,
) -> impl IntoView {
    let status = Status::get();
    let act = move |label: String, own: Change, said: &'static str| {
        view! { <button class="button" on:click=once(move || change(whose.get_untracked(), own.clone(), Some(said), status))>{label}</button> }
    };
    let next_gap = move || {
        let (here, gaps) = (spot.get()?.line, overview.get().filter(|own| own.size > 0)?.gaps);
        let gap = gaps.into_iter().find(|gap| !here.starts_with(&gap.line))?;
        Some(
            view! { <button class="button" on:click=once(move || on_line.run(gap.line.clone()))>{t(msg::REPERTOIRE_NEXT_GAP)}</button> },
        )
    };
    let addable = Memo::new(move |_| {
        Some((whose.get(), spot.get().filter(|own| own.standing != Standing::Main && !own.is_gap)?.line))
    });
    let fault = answer_to(addable, async |(whose, line)| backend::ask(FindFault { whose, line }).await);
    let warning = move || {
        let (ply, (_, line)) = (fault.get()??, addable.get()?);
        let text =
            words().with(msg::REPERTOIRE_FAULT, &[("move", last_move(line.get(..=ply.index())?).into())]);
        Some(view! { <p class="notice bad"><Prose text /></p> })
    };
    let panel = move || {
        let Spot { line, standing, note, main, is_gap, .. } = spot.get()?;
        let add = |label: &'static str, said: &'static str| {
            act(words().get(label), Change::Add(line.clone()), said)
        };
        let add = match standing {
            _ if is_gap => None,
            Standing::Main => None,
            Standing::Alternative | Standing::Rival => {
                Some(add(msg::REPERTOIRE_MAKE_MAIN, msg::REPERTOIRE_MADE_MAIN))
            }
            Standing::Outside => Some(add(msg::REPERTOIRE_ADD, msg::REPERTOIRE_ADDED)),
        };
        let remove = (note.is_some() && !line.is_empty()).then(|| {
            let label = words().with(msg::REPERTOIRE_REMOVE, &[("move", last_move(&line).into())]);
            act(label, Change::Remove(line.clone()), msg::REPERTOIRE_REMOVED)
        });
        let text = match (main, standing) {
            _ if is_gap => return Some(
                view! { <Candidates whose line=line.clone() on_line /><div class="actions">{remove}</div> }
                    .into_any(),
            ),
            (Some(main), _) => {
                words().with(msg::REPERTOIRE_MAIN, &[("move", numbered(&end_of(&line), main).into())])
            }
            _ if line.is_empty() => String::new(),
            (None, Standing::Main) => words().get(msg::REPERTOIRE_INSIDE),
            (None, Standing::Alternative) => words().get(msg::REPERTOIRE_ALTERNATIVE),
            (None, Standing::Rival) => words().get(msg::REPERTOIRE_RIVAL),
            (None, Standing::Outside) => words().get(msg::REPERTOIRE_OUTSIDE),
        };
        Some(view! { <p><Prose text /></p><div class="actions">{add}{(standing == Standing::Main).then_some(next_gap)}{remove}</div> }.into_any())
    };
    view! { <div class="spot">{panel}{warning}</div> }
}

/// On the last move, if the repertoire has that.
#[component]
pub fn Note(whose: Memo<Whose>, spot: Memo<Option<Spot>>) -> impl IntoView {
    let (status, noted) = (
        Status::get(),
        Memo::new(move |_| spot.get().and_then(|own| Some((whose.get(), own.line, own.note?)))),
    );
    let subject = Memo::new(move |_| noted.get().map(|(whose, line, _)| (whose, line)));
    move || {
        let (whose, line) = subject.get()?;
        let label = if line.is_empty() {
            words().get(msg::REPERTOIRE_NOTE_ALL)
        } else {
            words().with(msg::REPERTOIRE_NOTE, &[("move", last_move(&line).into())])
        };
        // What comes back from the store is behind what is being typed.
        let is_typing = RwSignal::new(false);
        let text = Memo::new(move |last: Option<&String>| {
            last.filter(|_| is_typing.get()).cloned().or_else(|| Some(noted.get()?.2)).unwrap_or_default()
        });
        let save = move |event| {
            change(whose.clone(), Change::Note(line.clone(), event_target_value(&event)), None, status)
        };
        Some(view! {
            <label class="labelled">
                <span>{label}</span>
                <textarea class="field" rows="2" maxlength=MAX_NOTE_CHARS prop:value=move || text.get() on:focus=move |_| is_typing.set(true) on:blur=move |_| _ = is_typing.try_set(false) on:input=save></textarea>
            </label>
        })
    }
}
