//! Drawing an arrow or a circle on a board: with a chosen pen and any pointer, or with the right button.

use kibitz_pgn::note::{Drawing, Pen};
use leptos::{ev::PointerEvent, html::Div, prelude::*};
use shakmaty::Color;

use super::chessground::square_at;

#[derive(Clone, Copy)]
pub(super) struct Sketch {
    pub board: NodeRef<Div>,
    pub orientation: Signal<Color>,
    pub pen: Signal<Option<Pen>>,
    /// The stroke under way.
    pub stroke: RwSignal<Option<Drawing>>,
    pub on_draw: Option<Callback<Drawing>>,
}

/// The keys are Lichess's.
fn pen_of_keys(event: &PointerEvent) -> Pen {
    match (event.shift_key() || event.ctrl_key(), event.alt_key() || event.meta_key()) {
        (false, false) => Pen::Green,
        (true, false) => Pen::Red,
        (false, true) => Pen::Blue,
        (true, true) => Pen::Yellow,
    }
}

impl Sketch {
    pub fn begin(self, event: &PointerEvent) -> Option<()> {
        let pen = self.pen.get_untracked().or_else(|| (event.button() == 2).then(|| pen_of_keys(event)))?;
        let board = self.on_draw.and(self.board.get_untracked())?;
        let from = square_at(&board, event, self.orientation.get_untracked())?;
        self.stroke.set(Some(Drawing { pen, from, to: from }));
        board.parent_element()?.set_pointer_capture(event.pointer_id()).ok()
    }

    pub fn go_on(self, event: &PointerEvent) -> Option<()> {
        let (stroke, board) = (self.stroke.get_untracked()?, self.board.get_untracked()?);
        let to = square_at(&board, event, self.orientation.get_untracked())?;
        (to != stroke.to).then(|| self.stroke.set(Some(Drawing { to, ..stroke })))
    }

    pub fn end(self, event: &PointerEvent) -> Option<()> {
        self.go_on(event);
        let stroke = self.stroke.get_untracked()?;
        self.stroke.set(None);
        self.on_draw.map(|draw| draw.run(stroke))
    }
}
