use leptos::{ev::PointerEvent, html::Div, prelude::*};
use serde_json::json;
use shakmaty::{Board, Color, Piece, Square};

use super::chessground::Chessground;
use crate::reactive::effect;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move,
    Erase,
    Place(Piece),
}

impl Tool {
    /// `None` for the one that needs a drag.
    pub fn used(self, mut board: Board, square: Square) -> Option<Board> {
        match self {
            Tool::Move => return None,
            Tool::Place(piece) if board.piece_at(square) != Some(piece) => board.set_piece_at(square, piece),
            // A second tap takes a piece off again.
            Tool::Place(_) | Tool::Erase => board.discard_piece_at(square),
        }
        Some(board)
    }
}

/// A board that knows no rules.
#[component]
pub fn FreeBoard(
    #[prop(into)] pieces: Signal<Board>,
    #[prop(into)] orientation: Signal<Color>,
    #[prop(into)] tool: Signal<Tool>,
    #[prop(into)] on_change: Callback<Board>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let board = RwSignal::new_local(None::<Chessground>);
    let dragged = move |from: Square, to: Square| {
        let mut changed = pieces.get_untracked();
        changed.remove_piece_at(from).into_iter().for_each(|piece| changed.set_piece_at(to, piece));
        on_change.run(changed);
    };
    element.on_load(move |element| board.set(Some(Chessground::new(&element, dragged, |_| ()))));
    effect(move || {
        let mover = (tool.get() == Tool::Move).then_some("both");
        board.read().as_ref()?.configure(&json!({
            "fen": pieces.read().to_string(),
            "orientation": orientation.get().to_string(),
            "autoCastle": false,
            "lastMove": null,
            "movable": { "free": true, "color": mover },
        }));
        Some(())
    });

    let paint = move |event: PointerEvent| {
        let bounds = element.get_untracked().filter(|_| event.button() == 0)?.get_bounding_client_rect();
        let index = |offset: f64| ((8.0 * offset / bounds.width()) as u32).min(7);
        let seen = Square::new(
            8 * index(f64::from(event.client_y()) - bounds.top())
                + index(f64::from(event.client_x()) - bounds.left()),
        );
        let square = orientation.get_untracked().fold_wb(seen.flip_vertical(), seen.flip_horizontal());
        on_change.run(tool.get_untracked().used(pieces.get_untracked(), square)?);
        Some(())
    };
    view! { <div class="board" on:pointerdown=move |event| _ = paint(event)><div node_ref=element aria-hidden="true"></div></div> }
}
