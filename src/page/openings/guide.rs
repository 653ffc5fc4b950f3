//! A few sentences on an opening, with its model line and its trap.

use kibitz_app::{openings::guides::Guide, play::calls::JudgeMove};
use kibitz_chess::{game::start::Start, timeline::Timeline};
use leptos::prelude::*;
use shakmaty::{Color, uci::UciMove};

use super::line::{last_move, name_of, spelt};
use crate::{
    backend,
    memo::Memo,
    msg,
    reactive::answer_to,
    widgets::{
        chessground::{Brush, Shape},
        notation::{Prose, phrases},
    },
    words::{t, words},
};

pub fn shapes(guide: &Guide) -> Vec<Shape> {
    let brush = |is_break: bool| if is_break { Brush::Target } else { Brush::First };
    guide
        .arrows()
        .into_iter()
        .map(|own| Shape { from: own.from, to: Some(own.to), brush: brush(own.is_break) })
        .collect()
}

fn breaks(guide: &Guide) -> String {
    let of_side = |side: Color| {
        let own = guide.model.iter().enumerate().filter(|(index, (_, is_break))| {
            *is_break && (guide.moves.len() + index).is_multiple_of(2) == side.is_white()
        });
        let squares = Vec::from_iter(own.map(|(_, (played, _))| played.to().to_string()));
        (!squares.is_empty()).then(|| format!("{}: {}", words().side(side), squares.join(", ")))
    };
    Vec::from_iter([Color::White, Color::Black].into_iter().filter_map(of_side)).join(" · ")
}

/// The coach's word on the trap that the line on the board has fallen into.
#[component]
pub fn TrapNotice(line: Memo<Vec<UciMove>>) -> impl IntoView {
    let trap = Memo::new(move |_| Some(Guide::trapping(&line.read())?.trap.clone()));
    let judged =
        answer_to(trap, async |moves| backend::ask(JudgeMove { start: Start::default(), moves }).await);
    let why = move || {
        let (explained, timeline) = (judged.get()??, Timeline::play(&Start::default(), trap.get()?));
        let last = timeline.end().checked_sub(1)?;
        Some(phrases(words().comment_phrases(
            timeline.position(last),
            timeline.move_at(last)?,
            &explained.comment,
        )))
    };
    move || {
        let text = words().with(msg::GUIDE_TRAPPED, &[("move", last_move(&trap.get()?).into())]);
        Some(view! { <p class="notice trap" role="status"><Prose text />" "{why}</p> })
    }
}

/// `on_show` puts a line from the start on the board.
#[component]
pub fn GuideCard(guide: &'static Guide, #[prop(into)] on_show: Callback<Vec<UciMove>>) -> impl IntoView {
    let whole = [guide.trap.clone(), guide.punishment.clone()].concat();
    let breaks = move || {
        Some(breaks(guide))
            .filter(|own| !own.is_empty())
            .map(|own| view! { <dt>{t(msg::GUIDE_BREAKS)}</dt><dd>{own}</dd> })
    };
    view! {
        <section class="guide">
            <div><h3>{move || name_of(&guide.moves)}</h3><p class="hint">{t(msg::GUIDE_AFTER)}" "{spelt(&guide.moves, 0)}</p></div>
            <p>{move || words().get(&format!("guide-{}", guide.key))}</p>
            <dl>
                {breaks}
                <dt>{t(msg::GUIDE_MODEL)}</dt>
                <dd>{spelt(&guide.model_line(), guide.moves.len())}</dd>
                <dt>{t(msg::GUIDE_TRAP)}</dt>
                <dd>{spelt(&guide.trap, 0)}<b class="dubious">"? "</b>{spelt(&whole, guide.trap.len())}</dd>
            </dl>
            <div class="actions">
                <button class="button" on:click=move |_| on_show.run(guide.moves.clone())>{t(msg::GUIDE_SHOW_PLANS)}</button>
                <button class="button" on:click=move |_| on_show.run(guide.model_line())>{t(msg::GUIDE_SHOW_MODEL)}</button>
                <button class="button" on:click=move |_| on_show.run(guide.trap.clone())>{t(msg::GUIDE_SHOW_TRAP)}</button>
            </div>
        </section>
    }
}
