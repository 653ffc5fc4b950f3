//! The pupil's side of a sheet. No engine runs here, so nothing can give a verdict.

use gloo_timers::callback::Interval;
use kibitz_app::homework::{
    records::Role,
    sheet::{Answer, MOST_NAME_CHARS, MOST_TEXT_CHARS, Sheet, Task},
    stored::Change,
};
use kibitz_chess::timeline::Timeline;
use leptos::prelude::*;
use shakmaty::{Position, uci::UciMove};

use super::{
    common::{Desk, TextField, sheet_route, summary, title},
    sending::Sending,
};
use crate::{
    memo::Memo,
    msg,
    widgets::{
        board::Board, move_input::MoveInput, notation::line_of_moves, small::once, task_screen::TaskScreen,
        thumbnail,
    },
    words::{set_title, t, words},
};

pub fn question(task: &Task) -> String {
    Some(task.question.trim().to_owned())
        .filter(|own| !own.is_empty())
        .unwrap_or_else(|| words().get(msg::DRILL_FIND))
}

#[component]
pub fn Solving(desk: Desk, sheet: Sheet, index: usize) -> impl IntoView {
    set_title(t(msg::HOMEWORK_HEADING));
    let (task, total) = (StoredValue::new(sheet.tasks.get(index)?.clone()), sheet.tasks.len());
    let Task { position, answer, .. } = task.get_value();
    let (side, typed, seconds, answer) = (
        position.position().turn(),
        answer.words.clone(),
        StoredValue::new(answer.seconds),
        RwSignal::new(answer),
    );
    let tick = move || {
        _ = seconds.try_update_value(|own| *own = own.saturating_add(u32::from(!document().hidden())))
    };
    StoredValue::new_local(Interval::new(1000, tick));
    let save = move |change: &dyn Fn(&mut Answer)| {
        answer.update(|own| change(own));
        desk.change(Change::Answer(index, Answer { seconds: seconds.get_value(), ..answer.get_untracked() }));
    };
    let scene = Memo::new(move |_| {
        let play = Timeline::play(&position, answer.read().line().iter().copied());
        (play.position(play.end()).clone(), play.moves().last().copied())
    });
    let play = move |played| save(&|own| own.play(UciMove::from_chess960(played)));
    let go = move |to: Option<usize>| {
        save(&|_| ());
        sheet_route(&desk.key.read_value(), to).go();
    };
    let moves = move || match answer.read().line() {
        [] => words().get(msg::HOMEWORK_PLAY_LINE).into_any(),
        line => line_of_moves(task.read_value().position.position(), line)
            .into_iter()
            .map(|own| (own, " "))
            .collect_view()
            .into_any(),
    };
    let board =
        view! { <Board scene orientation=side shapes=Vec::new() badge=None movable=true on_move=play /> };
    let corner = view! { <span class="hint">{move || words().with(msg::RETRY_PLACE, &[("number", (index + 1).into()), ("total", total.into())])}</span> };
    let message =
        view! { <p class="question">{move || question(&task.read_value())}</p><p class="muted">{moves}</p> };
    let below = view! { <TextField label=msg::HOMEWORK_WORDS first=typed most=MOST_TEXT_CHARS on_input=move |text: String| save(&|own| own.words.clone_from(&text)) /> };
    let title = t(side.fold_wb(msg::DRILL_WHITE_TO_MOVE, msg::DRILL_BLACK_TO_MOVE));
    Some(view! {
        <TaskScreen state="thinking" board=board.into_any() title corner=corner.into_any() message=message.into_any() below=below.into_any()>
            <MoveInput position=move || scene.get().0 on_move=play />
            <div class="verdict-tools">
                <button class="button" disabled=move || answer.read().line().is_empty() on:click=move |_| save(&Answer::take_back)>{t(msg::CONTEST_TAKE_BACK)}</button>
                <button class="button" disabled=move || !answer.read().may_try_again() on:click=move |_| save(&Answer::try_again)>{t(msg::HOMEWORK_OTHER_TRY)}</button>
                <button class="button main primary" on:click=once(move || go(Some(index + 1).filter(|next| *next < total)))>{t(if index + 1 < total { msg::DRILL_NEXT } else { msg::HOMEWORK_LAST })}</button>
            </div>
        </TaskScreen>
    })
}

#[component]
pub fn Overview(desk: Desk, sheet: Memo<Option<Sheet>>) -> impl IntoView {
    let first = sheet.get_untracked()?;
    let back = Memo::new(move |_| {
        sheet.get().map(|own| Sheet { pupil: Some(own.pupil.clone().unwrap_or_default()), ..own })
    });
    let tasks = Memo::new(move |_| sheet.get().map(|own| own.tasks).unwrap_or_default());
    let open = move || tasks.read().iter().position(|task| !task.answer.is_given());
    let tile = move |(index, task): (usize, &Task)| {
        let mark = task
            .answer
            .is_given()
            .then(|| view! { <p><span class="result-mark">{t(msg::HOMEWORK_IS_ANSWERED)}</span></p> });
        view! { <li>{thumbnail::of_position(task.position.position())}{mark}<a href=sheet_route(&desk.key.read_value(), Some(index)).href()>{question(task)}</a></li> }
    };
    let go_on = move || {
        Some(
            view! { <a class="button primary" href=sheet_route(&desk.key.read_value(), Some(open()?)).href()>{t(msg::TRAIN_GO_ON)}</a> },
        )
    };
    Some(view! {
        <div class="section-head"><div><h2 class="question">{title(&first)}</h2><p class="hint">{move || sheet.read().as_ref().map(|own| summary(Role::Given, own))}</p></div>{go_on}</div>
        <section class="card">
            <h2>{t(msg::HOMEWORK_SEND_BACK)}</h2>
            <p class="hint">{t(msg::HOMEWORK_SEND_BACK_NOTE)}</p>
            <TextField label=msg::HOMEWORK_NAME first=first.pupil.unwrap_or_default() most=MOST_NAME_CHARS on_input=move |name| desk.change(Change::Pupil(name)) />
            <Sending sheet=back />
        </section>
        <ul class="gallery shelf">{move || tasks.read().iter().enumerate().map(tile).collect_view()}</ul>
        <div class="actions">{desk.remove_button()}</div>
    })
}
