use std::time::Duration;

use kibitz_pgn::note::{Drawing, Pen};
use kibitz_review::grading::class::Class;
use kibitz_words::coach::speech::role_key;
use leptos::{ev::PointerEvent, html::Div, prelude::*};
use serde_json::json;
use shakmaty::{Chess, Color, Move, Position, Role, Square};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    chessground::{Chessground, Shape, square_at, squares},
    sketch::Sketch,
    small::Badge,
    thumbnail,
};
use crate::{
    keys,
    memo::Memo,
    msg,
    reactive::effect,
    sound,
    words::{t, words},
};

/// The ways to make a move by hand. A king castles onto its rook or, where that cannot be misread, two squares over.
fn gestures(position: &Chess) -> Vec<(Square, Square, Move)> {
    let legal = position.legal_moves();
    let mut gestures: Vec<_> =
        legal.iter().filter_map(|&played| Some((played.from()?, played.to(), played))).collect();
    for &castle in legal.iter().filter(|played| played.is_castle()) {
        let (from, to) = squares(castle);
        if Some(from) == castle.from() && from.distance(to) > 1 && to != castle.to() {
            gestures.push((from, to, castle));
        }
    }
    gestures
}

/// How far a square is from the board's left and top, in percent.
fn place(square: Square, orientation: Color) -> (String, String) {
    let (left, top) = thumbnail::place(square, orientation);
    let percent = |squares: u32| format!("{}%", f64::from(squares) * 12.5);
    (percent(left), percent(top))
}

/// The position in words, for a screen reader.
fn describe(position: &Chess) -> String {
    let men = |color: Color| {
        let of_role = |role: Role| {
            let squares: Vec<String> = position
                .board()
                .by_piece(role.of(color))
                .into_iter()
                .map(|square| square.to_string())
                .collect();
            (!squares.is_empty()).then(|| format!("{} {}", words().role(role), squares.join(" ")))
        };
        format!(
            "{}: {}.",
            words().side(color),
            Role::ALL.into_iter().rev().filter_map(of_role).collect::<Vec<_>>().join(", ")
        )
    };
    format!("{} {}", men(Color::White), men(Color::Black))
}

/// Choosing a move while the other side is to play.
#[derive(Clone, Copy)]
pub struct Premoves {
    /// `None` while it is not allowed.
    pub side: Signal<Option<Color>>,
    pub chosen: Signal<Option<(Square, Square)>>,
    pub on_change: Callback<Option<(Square, Square)>>,
}

#[component]
pub fn Board(
    /// The position, and the move that led to it.
    #[prop(into)]
    scene: Signal<(Chess, Option<Move>)>,
    #[prop(into)] orientation: Signal<Color>,
    #[prop(into)] shapes: Signal<Vec<Shape>>,
    /// Shown on the last move's square.
    #[prop(into)]
    badge: Signal<Option<Class>>,
    /// Whether the side to move may be moved.
    #[prop(into)]
    movable: Signal<bool>,
    /// Covers the scene for a moment, with no sound.
    #[prop(into, optional)]
    preview: Signal<Option<Chess>>,
    #[prop(optional)] premoves: Option<Premoves>,
    #[prop(into)] on_move: Callback<Move>,
    /// Told of the square that is pressed, whatever comes of that.
    #[prop(into, optional)]
    on_touch: Option<Callback<Square>>,
    /// While there is one, a pointer draws rather than moves.
    #[prop(into, optional)]
    pen: Signal<Option<Pen>>,
    /// Without it, what is drawn is not kept.
    #[prop(into, optional)]
    on_draw: Option<Callback<Drawing>>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let board = RwSignal::new_local(None::<Chessground>);
    let sketch = Sketch { board: element, orientation, pen, stroke: RwSignal::new(None), on_draw };
    let promotions = RwSignal::new(Vec::<Move>::new());
    // Chessground has already moved the piece, so the board is drawn again whatever comes of the move.
    let touched = Trigger::new();

    let dropped = move |from: Square, to: Square| {
        let all = scene.with_untracked(|(position, _)| gestures(position));
        let meant: Vec<Move> =
            all.into_iter().filter(|step| (step.0, step.1) == (from, to)).map(|step| step.2).collect();
        match meant.as_slice() {
            [_, _, ..] => return promotions.set(meant),
            [only] => on_move.run(*only),
            [] => {}
        }
        touched.notify();
    };
    let premoved = move |premove| {
        premoves.iter().for_each(|premoves| premoves.on_change.run(premove));
        touched.notify();
    };
    // It measures itself, which would add the page's layout to the task that builds the page.
    element.on_load(move |element| {
        set_timeout(
            move || {
                board.try_update(|board| *board = Some(Chessground::new(&element, dropped, premoved)));
            },
            Duration::ZERO,
        )
    });

    let shown = Memo::new(move |_| {
        let (position, last_move) = scene.get();
        preview.get().filter(|other| *other != position).map_or((position, last_move), |other| (other, None))
    });
    effect(move || {
        touched.track();
        let (position, last_move) = shown.get();
        let (board, movable) = (board.read(), movable.get() && scene.read().0 == position);
        let premover = premoves.and_then(|premoves| premoves.side.get());
        let board = board.as_ref()?;
        promotions.set(Vec::new());
        board.configure(&json!({
            "fen": position.board().to_string(),
            "orientation": orientation.get().to_string(),
            "turnColor": position.turn().to_string(),
            "check": position.is_check(),
            "lastMove": last_move.map(squares).map(|(from, to)| [from.to_string(), to.to_string()]),
            "premovable": { "enabled": premover.is_some() },
            "drawable": { "enabled": on_draw.is_none() },
        }));
        board.allow(
            movable.then(|| position.turn()).or(premover),
            gestures(&position).into_iter().map(|step| (step.0, step.1)),
        );
        board.animate();
        board.show_premove(premoves.and_then(|premoves| premoves.chosen.get()));
        Some(())
    });
    effect(move || {
        let all = Vec::from_iter(shapes.get().into_iter().chain(sketch.stroke.get().map(Shape::from)));
        board.read().as_ref().map(|board| board.draw(&all))
    });

    request_animation_frame(|| set_timeout(sound::prepare, Duration::ZERO));
    let captured = RwSignal::new(None::<Square>);
    Effect::new(move |shown: Option<Chess>| {
        let (position, last_move) = scene.get();
        // Only a step forward is seen and heard.
        let step = last_move
            .filter(|played| shown.and_then(|shown| shown.play(*played).ok()).as_ref() == Some(&position));
        step.into_iter().for_each(|played| sound::of_move(played, &position, badge.get_untracked()));
        captured.set(step.filter(|played| played.is_capture()).map(Move::to));
        position
    });
    // Keyed, so that each capture and each verdict begins its motion anew.
    let impact = move |(square, _): (Square, Color)| {
        let (left, top) = place(square, orientation.get_untracked());
        view! { <div class="impact" style:left=left style:top=top></div> }
    };

    let press = move |event: &PointerEvent| {
        let board = element.get_untracked()?;
        let square = square_at(&board, event, orientation.get_untracked())?;
        on_touch.filter(|_| promotions.read_untracked().is_empty()).map(|tell| tell.run(square))
    };
    let marked =
        move || Some((squares(shown.read().1?).1, badge.get()?, orientation.get(), shown.read().0.turn()));
    let mark = |(square, class, orientation, _): (Square, Class, Color, Color)| {
        let (left, top) = place(square, orientation);
        let at_edge = (left == "87.5%", top == "0%");
        view! {
            <div class="square-mark" class:at-right=at_edge.0 class:at-top=at_edge.1 style:left=left style:top=top>
                <Badge class />
            </div>
        }
    };
    let chooser = move || {
        let mut choices = promotions.get();
        choices.sort_by_key(|played| std::cmp::Reverse(played.promotion()));
        let color = scene.with_untracked(|(position, _)| position.turn());
        let choice = move |played: Move| {
            let piece = played.promotion().unwrap_or(Role::Queen);
            let role = role_key(piece);
            let name = move || words().role(piece);
            view! { <button class=format!("piece {color} {role}") aria-label=name title=name on:click=move |_| on_move.run(played)></button> }
        };
        (!choices.is_empty()).then(|| {
            keys::on_escape(move || touched.notify());
            let row = NodeRef::<Div>::new();
            row.on_load(|row| _ = row.first_element_child().map(|queen| queen.unchecked_into::<HtmlElement>().focus()));
            view! {
                <div class="promotion" role="group" aria-label=t(msg::BOARD_PROMOTE) on:click=move |_| touched.notify()>
                    <div node_ref=row>{choices.into_iter().map(choice).collect_view()}</div>
                </div>
            }
        })
    };

    view! {
        <div
            class="board"
            data-fen=move || shown.with(|(position, _)| position.board().to_string())
            on:pointerdown=move |event| _ = sketch.begin(&event).or_else(|| press(&event))
            on:pointermove=move |event| _ = sketch.go_on(&event)
            on:pointerup=move |event| _ = sketch.end(&event)
            on:pointercancel=move |_| sketch.stroke.set(None)
            on:contextmenu=|event| event.prevent_default()
        >
            <div node_ref=element aria-hidden="true"></div>
            <p class="sr-only">{move || scene.with(|(position, _)| describe(position))}</p>
            <For each=move || captured.get().map(|square| (square, scene.read_untracked().0.turn())) key=|own| *own children=impact />
            <For each=marked key=|(square, class, bottom, turn)| (*square, class.key(), *bottom, *turn) children=mark />
            <div class="sketch" hidden=move || pen.read().is_none()></div>
            {chooser}
        </div>
    }
}
