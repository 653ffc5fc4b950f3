use kibitz_core::{
    game::GameResult,
    review::Class,
    tree::{Cell, NodeId, Row, Token},
};
use leptos::{html::Div, prelude::*};

use super::Study;
use crate::{
    reactive::effect,
    widgets::{Badge, San},
    words::t,
};

/// What each move needs to know, worked out once for the whole list.
#[derive(Clone)]
struct Shared {
    study: Study,
    current: Selector<NodeId>,
    classes: Memo<Vec<Option<Class>>>,
}

#[component]
pub fn MoveList(study: Study) -> impl IntoView {
    let rows = Memo::new(move |_| study.tree.read().listing());
    let classes = Memo::new(move |_| {
        study.review.read().verdicts.iter().map(|verdict| Some(verdict.as_ref()?.class)).collect()
    });
    let shared = Shared { study, current: Selector::new(move || study.at()), classes };
    let result =
        Some(study.tree.read_untracked().tags().result()).filter(|result| *result != GameResult::Unknown);

    let element = NodeRef::<Div>::new();
    effect(move || {
        study.at();
        let list = element.get()?;
        request_animation_frame(move || reveal_current(&list));
        Some(())
    });

    view! {
        <div class="moves" node_ref=element role="group" tabindex="0" aria-label=t("tab-moves")>
            <For each=move || rows.get() key=Row::clone children=move |row| draw_row(row, &shared) />
            {result.map(|result| view! { <p class="moves-result">{result.to_string().replace("1/2", "½")}</p> })}
        </div>
    }
}

/// Scrolls the list alone: `scrollIntoView` would move a phone's whole page.
fn reveal_current(list: &web_sys::HtmlDivElement) {
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return list.set_scroll_top(0) };
    let (frame, cell) = (list.get_bounding_client_rect(), current.get_bounding_client_rect());
    let margin = cell.height().min(frame.height() / 4.0);
    let shift =
        (cell.top() - margin - frame.top()).min(0.0) + (cell.bottom() + margin - frame.bottom()).max(0.0);
    list.set_scroll_top(list.scroll_top() + shift as i32);
}

fn draw_row(Row { number, white, black, notes }: Row, shared: &Shared) -> AnyView {
    let pair = number.map(|number| {
        let white = white.map_or_else(
            || view! { <span class="move">"…"</span> }.into_any(),
            |cell| draw_move(cell, None, shared),
        );
        view! {
            <div class="move-row">
                <span class="number">{number}"."</span>
                {white}
                {black.map(|cell| draw_move(cell, None, shared))}
            </div>
        }
    });
    let draw_token = |token| match token {
        Token::Move { number, cell } => draw_move(cell, number, shared),
        Token::Comment(text) => view! { <span class="comment">{text}" "</span> }.into_any(),
        Token::Open => " (".into_any(),
        Token::Close => ") ".into_any(),
    };
    let notes = notes
        .into_iter()
        .map(|note| view! { <p class="note">{note.into_iter().map(draw_token).collect_view()}</p> });
    view! { {pair}{notes.collect_view()} }.into_any()
}

fn draw_move(Cell { id, san, glyphs }: Cell, number: Option<String>, shared: &Shared) -> AnyView {
    let Shared { study, current, classes } = shared.clone();
    let ply = study.tree.read_untracked().game_ply(id);
    let class = Memo::new(move |_| *classes.read().get(ply?.checked_sub(1)?)?);
    view! {
        <button
            class="move"
            tabindex="-1"
            data-ply=ply
            data-class=move || class.get().map(Class::key)
            aria-current=move || current.selected(&id).then_some("true")
            on:click=move |_| study.go(id)
        >
            {number.map(|number| view! { <span class="number">{number}</span> })}
            <San san />
            {(!glyphs.is_empty()).then(|| view! { <span class="glyphs">{glyphs}</span> })}
            {move || class.get().map(|class| view! { <Badge class /> })}
        </button>
    }
    .into_any()
}
