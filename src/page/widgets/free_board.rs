use leptos::{
    ev::{self, PointerEvent},
    html::Div,
    prelude::*,
};
use serde_json::json;
use shakmaty::{Board, Color, Piece, Square};

use super::chessground::{Chessground, square_at};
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
    element: NodeRef<Div>,
    #[prop(into)] pieces: Signal<Board>,
    #[prop(into)] orientation: Signal<Color>,
    #[prop(into)] tool: Signal<Tool>,
    #[prop(into)] on_change: Callback<Board>,
) -> impl IntoView {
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

    let square =
        move |event: &PointerEvent| square_at(&*element.get_untracked()?, event, orientation.get_untracked());
    let lifted = StoredValue::new(None::<Square>);
    let press = move |event: PointerEvent| {
        let square = square(&event).filter(|_| event.button() == 0)?;
        match tool.get_untracked().used(pieces.get_untracked(), square) {
            Some(changed) => on_change.run(changed),
            None => lifted.set_value(Some(square)),
        }
        Some(())
    };
    // A piece that is dropped off the board is taken away.
    let release = window_event_listener(ev::pointerup, move |event| {
        if let Some(from) = lifted.write_value().take().filter(|_| square(&event).is_none()) {
            Tool::Erase
                .used(pieces.get_untracked(), from)
                .into_iter()
                .for_each(|changed| on_change.run(changed));
        }
    });
    on_cleanup(move || release.remove());
    view! {
        <div class="board free" data-fen=move || pieces.read().to_string() on:pointerdown=move |event| _ = press(event)>
            <div node_ref=element aria-hidden="true"></div>
        </div>
    }
}
