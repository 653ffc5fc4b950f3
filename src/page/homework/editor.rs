//! The teacher's sheet: its title, a question for each position, and its link.

use kibitz_app::homework::{
    sheet::{MOST_NAME_CHARS, MOST_TEXT_CHARS, Sheet, Task},
    stored::Change,
};
use leptos::prelude::*;
use shakmaty::Position;

use super::{
    common::{Desk, TextField},
    sending::Sending,
};
use crate::{
    memo::Memo,
    msg,
    route::Route,
    widgets::{
        small::{IconButton, once},
        thumbnail,
    },
    words::t,
};

#[component]
pub fn Editor(desk: Desk, sheet: Memo<Option<Sheet>>, is_draft: Memo<bool>) -> impl IntoView {
    let tasks = move || sheet.get().map(|own| own.tasks).unwrap_or_default();
    let row = move |Task { position, question, .. }: Task| {
        let (board, side) = (thumbnail::of_position(position.position()), position.position().turn());
        let position = StoredValue::new(position);
        let take_out = move || {
            let found = untrack(tasks)
                .into_iter()
                .enumerate()
                .find(|(_, task)| task.position == *position.read_value());
            if let Some((index, task)) = found {
                desk.change_undoably(
                    Change::Drop(position.get_value()),
                    msg::HOMEWORK_DROPPED,
                    Change::Insert(index, Box::new(task)),
                );
            }
        };
        view! {
            <li>
                {board}
                <div>
                    <div class="section-head">
                        <b>{t(side.fold_wb(msg::DRILL_WHITE_TO_MOVE, msg::DRILL_BLACK_TO_MOVE))}</b>
                        <IconButton icon="delete" label=msg::HOMEWORK_DROP on:click=once(take_out) />
                    </div>
                    <TextField label=msg::HOMEWORK_QUESTION first=question most=MOST_TEXT_CHARS on_input=move |text| desk.change(Change::Question(position.get_value(), text)) />
                </div>
            </li>
        }
    };
    let is_empty = Memo::new(move |_| tasks().is_empty());
    let title = sheet.get_untracked().map(|own| own.title).unwrap_or_default();
    view! {
        <section class="card">
            <TextField label=msg::HOMEWORK_TITLE first=title most=MOST_NAME_CHARS on_input=move |text| desk.change(Change::Title(text)) />
            <ol class="plan"><For each=tasks key=|task| task.position.fen().to_string() children=row /></ol>
            <p class="hint">{t(msg::HOMEWORK_NO_QUESTION)}</p>
        </section>
        <Show when=move || !is_draft.get() && !is_empty.get()>
            <section class="card"><h2>{t(msg::HOMEWORK_SEND)}</h2><p class="hint">{t(msg::HOMEWORK_SEND_NOTE)}</p><Sending sheet /></section>
        </Show>
        <div class="actions">
            <button class="button primary" hidden=move || !is_draft.get() disabled=move || is_empty.get() on:click=move |_| desk.change(Change::Finish)>{t(msg::HOMEWORK_FINISH)}</button>
            <a class="button" hidden=move || !is_draft.get() href=Route::library().href()>{t(msg::HOMEWORK_FROM_GAMES)}</a>
            {desk.remove_button()}
        </div>
    }
}
