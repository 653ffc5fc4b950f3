//! The binding to Lichess's board.

use std::rc::Rc;

use js_sys::{Array, JSON, Map, Reflect};
use kibitz_pgn::note::{Drawing, Pen};
use serde_json::{Value, json};
use shakmaty::{Color, Move, Square};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::browser;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    type Api;

    /// It must have succeeded before a board is made.
    #[wasm_bindgen(catch, js_name = loadBoards)]
    pub async fn load() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = createBoard)]
    fn create(element: &HtmlElement, config: &JsValue) -> Api;

    #[wasm_bindgen(method)]
    fn set(this: &Api, config: &JsValue);

    #[wasm_bindgen(method, js_name = setAutoShapes)]
    fn set_auto_shapes(this: &Api, shapes: &JsValue);

    #[wasm_bindgen(method)]
    fn stop(this: &Api);

    #[wasm_bindgen(method)]
    fn destroy(this: &Api);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// The move that would have been better.
    Best,
    /// The engine's first choice here, and its others.
    First,
    Other,
    /// A threat, or a piece that a tactic is about.
    Target,
    Own(Pen),
}

/// An arrow, or with no `to`, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Option<Square>,
    pub brush: Brush,
}

impl Shape {
    pub fn arrow(played: Move, brush: Brush) -> Shape {
        let (from, to) = squares(played);
        Shape { from, to: Some(to), brush }
    }
}

impl From<Drawing> for Shape {
    fn from(drawing: Drawing) -> Shape {
        Shape {
            from: drawing.from,
            to: (!drawing.is_circle()).then_some(drawing.to),
            brush: Brush::Own(drawing.pen),
        }
    }
}

/// The square under the pointer, if that is over `board`.
pub fn square_at(board: &Element, pointer: &MouseEvent, orientation: Color) -> Option<Square> {
    let bounds = board.get_bounding_client_rect();
    let index = |offset: f64| {
        Some(8.0 * offset / bounds.width())
            .filter(|index| (0.0..8.0).contains(index))
            .map(|index| index as u32)
    };
    let (row, column) = (
        index(f64::from(pointer.client_y()) - bounds.top())?,
        index(f64::from(pointer.client_x()) - bounds.left())?,
    );
    let seen = Square::new(8 * row + column);
    Some(orientation.fold_wb(seen.flip_vertical(), seen.flip_horizontal()))
}

/// Where a move is seen to go. Castling shows as the king's step or, if it stays put, the rook's.
pub fn squares(played: Move) -> (Square, Square) {
    match (played, played.castling_side()) {
        (Move::Castle { king, rook }, Some(side)) => {
            let at = |file| Square::from_coords(file, king.rank());
            if at(side.king_to_file()) == king {
                (rook, at(side.rook_to_file()))
            } else {
                (king, at(side.king_to_file()))
            }
        }
        _ => (played.from().unwrap_or(played.to()), played.to()),
    }
}

/// Chessground gives it two squares, or none.
type Listener = Rc<dyn Fn(Option<(Square, Square)>)>;

/// Chessground calls by a timer that nothing cancels, so the function outlives the listener, and then does nothing.
fn js_function(listener: &Listener) -> JsValue {
    let (listener, square) = (Rc::downgrade(listener), |name: Option<String>| name?.parse().ok());
    let call = move |from, to| {
        if let Some(listen) = listener.upgrade() {
            listen(square(from).zip(square(to)));
        }
    };
    Closure::<dyn Fn(Option<String>, Option<String>)>::new(call).into_js_value()
}

pub struct Chessground {
    api: Api,
    _listeners: [Listener; 2],
}

fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

/// Sets what JSON cannot carry.
fn attach(object: &JsValue, path: &[&str], value: &JsValue) -> Option<bool> {
    let (last, parents) = path.split_last()?;
    let parent =
        parents.iter().try_fold(object.clone(), |parent, key| Reflect::get(&parent, &(*key).into()).ok())?;
    Reflect::set(&parent, &(*last).into(), value).ok()
}

impl Chessground {
    /// `on_premove` is told of each that is set or cancelled. Chessground only draws them.
    pub fn new(
        element: &HtmlElement,
        on_move: impl Fn(Square, Square) + 'static,
        on_premove: impl Fn(Option<(Square, Square)>) + 'static,
    ) -> Chessground {
        let on_move: Listener =
            Rc::new(move |step| step.into_iter().for_each(|(from, to)| on_move(from, to)));
        let on_premove: Listener = Rc::new(on_premove);
        let config = to_js(&json!({
            "fen": "8/8/8/8/8/8/8/8",
            "animation": { "enabled": false },
            "movable": { "free": false, "events": {} },
            "premovable": { "enabled": false, "events": {} },
            "disableContextMenu": true,
        }));
        attach(&config, &["movable", "events", "after"], &js_function(&on_move));
        for event in ["set", "unset"] {
            attach(&config, &["premovable", "events", event], &js_function(&on_premove));
        }
        Chessground { api: create(element, &config), _listeners: [on_move, on_premove] }
    }

    pub fn configure(&self, config: &Value) {
        self.api.set(&to_js(config));
    }

    /// From now on pieces slide, unless the user prefers reduced motion.
    pub fn animate(&self) {
        let enabled = !browser::matches_media("(prefers-reduced-motion: reduce)");
        self.configure(&json!({ "animation": { "enabled": enabled, "duration": 180 } }));
    }

    /// Lets `color` make `steps`. With no colour, nothing moves.
    pub fn allow(&self, color: Option<Color>, steps: impl Iterator<Item = (Square, Square)>) {
        let dests = Map::new();
        for (from, to) in steps {
            let from = JsValue::from(from.to_string());
            let list = dests.get(&from).dyn_into::<Array>().unwrap_or_default();
            list.push(&to.to_string().into());
            dests.set(&from, &list);
        }
        let config = to_js(&json!({ "movable": { "color": color.map(|color| color.to_string()) } }));
        attach(&config, &["movable", "dests"], &dests);
        self.api.set(&config);
    }

    /// Marks its squares, and tells no listener.
    pub fn show_premove(&self, premove: Option<(Square, Square)>) {
        let current = premove.map(|(from, to)| [from.to_string(), to.to_string()]);
        self.configure(&json!({ "premovable": { "current": current } }));
    }

    pub fn draw(&self, shapes: &[Shape]) {
        let describe = |shape: &Shape| {
            let brush = match shape.brush {
                Brush::Best => "green",
                Brush::Target => "red",
                Brush::First => "blue",
                Brush::Other => "paleBlue",
                Brush::Own(pen) => pen.key(),
            };
            let mut drawn = json!({ "orig": shape.from.to_string(), "brush": brush });
            if shape.brush == Brush::Other {
                drawn["modifiers"] = json!({ "lineWidth": 7 });
            }
            if let Some(to) = shape.to {
                drawn["dest"] = to.to_string().into();
            }
            drawn
        };
        self.api.set_auto_shapes(&to_js(&shapes.iter().map(describe).collect()));
    }
}

impl Drop for Chessground {
    fn drop(&mut self) {
        // A piece that is still held would be followed, frame by frame, for ever.
        self.api.stop();
        self.api.destroy();
    }
}
