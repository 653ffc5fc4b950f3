//! A pupil's answers, as the teacher sees them.

use kibitz_app::homework::{
    calls::MarkTask,
    marking::Marks,
    records::Role,
    sheet::{Sheet, Task},
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::uci::UciMove;

use super::{
    common::{duration, summary, title},
    solving::question,
};
use crate::{
    backend, msg,
    train::logged::analysis_link,
    widgets::{notation::line_of_moves, small::Badge, thumbnail},
    words::{t, words},
};

fn row(task: &Task, marks: RwSignal<Option<Marks>>) -> impl IntoView + use<> {
    let (position, answer) = (task.position.position().clone(), &task.answer);
    let one_try = |(index, line): (usize, &Vec<UciMove>)| {
        let class = move || Some(*marks.get()?.classes.get(index)?).map(|class| view! { <Badge class />" " });
        view! { <li>{class}{line_of_moves(&position, line).into_iter().map(|own| (own, " ")).collect_view()}</li> }
    };
    let tries = answer.lines().enumerate().map(one_try).collect_view();
    let board = thumbnail::of_position(&position);
    let best = move || {
        Some(view! { " · "{t(msg::HOMEWORK_ENGINE)}" "{line_of_moves(&position, &[marks.get()?.best])} })
    };
    view! {
        <li>
            {board}
            <div class="answer">
                <h3 class="question">{question(task)}</h3>
                <ol class="tries">{tries}</ol>
                {(!answer.words.trim().is_empty()).then(|| view! { <blockquote class="question">{answer.words.clone()}</blockquote> })}
                {(!answer.is_given()).then(|| view! { <p class="muted">{t(msg::HOMEWORK_NO_ANSWER)}</p> })}
                <p class="hint">{words().with(msg::HOMEWORK_TIME, &[("time", duration(answer.seconds).into())])}{best}</p>
                {analysis_link(task.position.clone(), words().get(msg::LOGGED_ANALYSE))}
            </div>
        </li>
    }
}

/// Its children are the buttons.
#[component]
pub fn Returned(sheet: Sheet, children: Children) -> impl IntoView {
    let marks = Vec::from_iter(sheet.tasks.iter().map(|task| (task.clone(), RwSignal::new(None))));
    let rows = marks.iter().map(|(task, marks)| row(task, *marks)).collect_view();
    // One at a time, so that leaving the page leaves no queue of searches.
    spawn_local(async move {
        for (task, marks) in marks.into_iter().take_while(|(_, marks)| !marks.is_disposed()) {
            marks.try_set(backend::ask(MarkTask { task }).await);
        }
    });
    view! {
        <section class="card">
            <div><h2 class="question">{title(&sheet)}</h2><p class="hint question">{summary(Role::Returned, &sheet)}</p></div>
            <ol class="plan">{rows}</ol>
        </section>
        <div class="actions">{children()}</div>
    }
}
