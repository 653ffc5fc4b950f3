use kibitz_core::{
    game::GameResult,
    review::Class,
    tree::{Cell, NodeId, Row, Token, Tree},
};
use leptos::{html::Div, prelude::*};

use super::{Badge, San, legible};
use crate::{msg, reactive::effect, words::t};

/// What each move needs to know, worked out once for the whole list.
#[derive(Clone)]
struct Shared {
    tree: Signal<Tree>,
    current: Selector<Option<NodeId>>,
    classes: Signal<Vec<Option<Class>>>,
    on_choose: Callback<NodeId>,
}

#[component]
pub fn Moves(
    #[prop(into)] tree: Signal<Tree>,
    #[prop(into)] at: Signal<NodeId>,
    /// Of the game's moves, in order.
    #[prop(into)]
    classes: Signal<Vec<Option<Class>>>,
    #[prop(into)] on_choose: Callback<NodeId>,
) -> impl IntoView {
    let rows = Memo::new(move |_| tree.read().listing());
    // A selector lasts until the list leaves the document, which is a moment longer than `at` does.
    let shared = Shared { tree, current: Selector::new(move || at.try_get()), classes, on_choose };
    let result = move || Some(tree.read().tags().result()).filter(|result| *result != GameResult::Unknown);
    let element = NodeRef::<Div>::new();
    effect(move || {
        at.track();
        let list = element.get()?;
        request_animation_frame(move || reveal_current(&list));
        Some(())
    });

    view! {
        <div class="moves" node_ref=element role="group" tabindex="0" aria-label=t(msg::TAB_MOVES)>
            <For each=move || rows.get() key=Row::clone children=move |row| draw_row(row, &shared) />
            {move || result().map(|result| view! { <p class="moves-result">{result.to_string().replace("1/2", "½")}</p> })}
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
    let Shared { tree, current, classes, on_choose } = shared.clone();
    let ply = tree.read_untracked().game_ply(id);
    let class = Memo::new(move |_| *classes.read().get(ply?.checked_sub(1)?)?);
    view! {
        <button
            class="move"
            tabindex="-1"
            data-ply=ply
            data-class=move || class.get().map(Class::key)
            aria-current=move || current.selected(&Some(id)).then_some("true")
            on:click=move |_| on_choose.run(id)
        >
            {number.map(|number| view! { <span class="number">{number}</span> })}
            <San san />
            {(!glyphs.is_empty()).then(|| view! { <span class="glyphs">{legible(&glyphs)}</span> })}
            {move || class.get().map(|class| view! { <Badge class /> })}
        </button>
    }
    .into_any()
}
