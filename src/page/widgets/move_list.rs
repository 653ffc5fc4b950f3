use kibitz_chess::{game::tags::GameResult, ply::Ply};
use kibitz_pgn::tree::{
    NodeId, Tree,
    listing::{Cell, Listing, Row, Token},
};
use kibitz_review::grading::class::Class;
use leptos::prelude::*;
use shakmaty::Position;

use super::{
    notation::{San, legible},
    scroller::Scroller,
    small::Badge,
};
use crate::{memo::Memo, msg, reactive::effect, words::t};

/// For the height of a page that has not been drawn yet.
const PIXELS_A_LINE: f64 = 26.0;
const MOVES_A_LINE: usize = 8;

/// What each move of a page needs to know.
#[derive(Clone, Copy)]
struct Shared {
    tree: Signal<Tree>,
    current: Memo<Option<NodeId>>,
    classes: Signal<Vec<Option<Class>>>,
    on_choose: Callback<NodeId>,
}

#[component]
pub fn Moves(
    #[prop(into)] tree: Signal<Tree>,
    /// Told when the tree changes in more than its notes. Without it, every change lays the moves out again.
    #[prop(optional)]
    reshaped: Option<Trigger>,
    #[prop(into)] at: Signal<NodeId>,
    /// Of the game's moves, in order.
    #[prop(into)]
    classes: Signal<Vec<Option<Class>>>,
    #[prop(into)] on_choose: Callback<NodeId>,
) -> impl IntoView {
    let listing = Memo::new(move |_| {
        reshaped.map_or_else(|| tree.track(), |reshaped| reshaped.track());
        tree.read_untracked().listing()
    });
    let guess = |listing: &Listing| {
        Vec::from_iter(
            (0..listing.pages()).map(|page| PIXELS_A_LINE * listing.lines(page, MOVES_A_LINE) as f64),
        )
    };
    let current = Memo::new(move |_| listing.read().page_of(at.get()));
    let scroller = Scroller::new(Memo::new(move |_| guess(&listing.read())), current);
    effect(move || {
        at.track();
        listing.track();
        scroller.element.get().map(|_| scroller.settle(true))
    });
    let resizing = window_event_listener(leptos::ev::resize, move |_| scroller.settle(false));
    on_cleanup(move || resizing.remove());

    let page = move |page: usize| {
        let rows = Memo::new(move |_| tree.read().rows(&listing.read(), page));
        let current = Memo::new(move |_| at.try_get().filter(|at| listing.read().page_of(*at) == page));
        let shared = Shared { tree, current, classes, on_choose };
        let space = move || {
            let space = scroller.drawn.read().0.iter().find(|own| own.0 == page).map_or(0.0, |own| own.1);
            format!("{space}px")
        };
        // Two comments can have the same words.
        let keyed = move || {
            let mut pair = None;
            Vec::from_iter(rows.get().into_iter().scan(0, |place, row| {
                *place += 1;
                if let Row::Pair { number, .. } = row {
                    (pair, *place) = (Some(number), 0);
                }
                Some((pair, *place, row))
            }))
        };
        view! {
            <div class="moves-page" data-page=page style:margin-top=space>
                <For each=keyed key=Clone::clone children=move |(_, _, row)| draw_row(row, shared) />
            </div>
        }
    };
    let pages = move || Vec::from_iter(scroller.drawn.read().0.iter().map(|(page, _)| *page));
    let result = move || Some(tree.read().tags().result()).filter(|result| *result != GameResult::Unknown);
    view! {
        <div class="moves" node_ref=scroller.element role="group" tabindex="0" aria-label=t(msg::TAB_MOVES) on:scroll=move |_| scroller.settle(false)>
            <For each=pages key=|page| *page children=page />
            <div style:height=move || format!("{}px", scroller.drawn.read().1)></div>
            {move || result().map(|result| view! { <p class="moves-result">{result.to_string().replace("1/2", "½")}</p> })}
        </div>
    }
}

fn draw_row(row: Row, shared: Shared) -> AnyView {
    let sender = || view! { <span class="sender">{t(msg::SENDER_MARK)}</span>" " };
    let draw_token = |token| match token {
        Token::Move { number, cell } => draw_move(cell, number, shared),
        Token::Comment(text) => view! { <span class="comment">{text}" "</span> }.into_any(),
        Token::Sent(text) => view! { <span class="sent-comment">{sender()}{text}" "</span> }.into_any(),
        Token::Sender => sender().into_any(),
        Token::Open => " (".into_any(),
        Token::Close => ") ".into_any(),
    };
    match row {
        Row::Pair { number, white, black } => {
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
            .into_any()
        }
        Row::Note(tokens) => {
            view! { <p class="note">{tokens.into_iter().map(draw_token).collect_view()}</p> }.into_any()
        }
    }
}

fn draw_move(cell: Cell, number: Option<String>, shared: Shared) -> AnyView {
    let (Cell { id, san, glyphs, sent_glyphs, is_sent }, Shared { tree, current, classes, on_choose }) =
        (cell, shared);
    let ply = tree.read_untracked().game_ply(id);
    let side = !tree.read_untracked().node(id).position.turn();
    let class = ply.map(|ply| Memo::new(move |_| *classes.read().get(ply.checked_sub(1)?.index())?));
    view! {
        <button
            class=if is_sent { "move sent" } else { "move" }
            tabindex="-1"
            data-ply=ply.map(Ply::index)
            data-class=class.map(|class| move || class.get().map(Class::key))
            aria-current=move || (current.get() == Some(id)).then_some("true")
            on:click=move |_| on_choose.run(id)
        >
            {number.map(|number| view! { <span class="number">{number}</span> })}
            <San san side />
            {(!glyphs.is_empty()).then(|| view! { <span class="glyphs">{legible(&glyphs)}</span> })}
            {(!sent_glyphs.is_empty()).then(|| view! { <span class="sender" title=t(msg::SENDER_MARK)><span class="sr-only">{t(msg::SENDER_MARK)}" "</span>{legible(&sent_glyphs)}</span> })}
            {class.map(|class| move || class.get().map(|class| view! { <Badge class /> }))}
        </button>
    }
    .into_any()
}
