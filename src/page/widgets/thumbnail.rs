//! A small board that only shows. A list has fifty, so each is written in one piece.

use std::fmt::Write;

use kibitz_app::library::glimpse::Diagram;
use kibitz_review::grading::class::Class;
use kibitz_words::coach::speech::role_key;
use leptos::prelude::*;
use shakmaty::{Chess, Color, Piece, Position, Square, uci::UciMove};

/// In squares, from the left and from the top.
pub(super) fn place(square: Square, orientation: Color) -> (u32, u32) {
    let seen = orientation.fold_wb(square.flip_vertical(), square.flip_horizontal());
    (seen.file().to_u32(), seen.rank().to_u32())
}

fn ends(step: Option<UciMove>) -> Option<[Square; 2]> {
    Some([step?.from()?, step?.to()?])
}

/// It holds nothing that a user wrote.
fn markup(diagram: &Diagram, orientation: Color, class: Option<Class>) -> String {
    let mut html = String::new();
    let mut put = |square: Square, kind: &str, inside: &str| {
        let (x, y) = place(square, orientation);
        let _ = write!(html, r#"<i class="{kind} x{x} y{y}">{inside}</i>"#);
    };
    let last = ends(diagram.last_move);
    last.into_iter().flatten().for_each(|square| put(square, "moved", ""));
    let mut squares = Square::ALL.into_iter().map(Square::flip_vertical);
    for letter in diagram.placement.chars().filter(|letter| *letter != '/') {
        let square = squares.nth(letter.to_digit(9).unwrap_or(1).saturating_sub(1) as usize);
        if let Some((square, Piece { color, role })) = square.zip(Piece::from_char(letter)) {
            put(square, &format!("piece {color} {}", role_key(role)), "");
        }
    }
    if let Some(([_, to], class)) = last.zip(class) {
        put(to, "marked", &format!(r#"<span class="badge class-{}"></span>"#, class.key()));
    }
    if let Some([(x1, y1), (x2, y2)]) =
        ends(diagram.better).map(|ends| ends.map(|own| place(own, orientation)))
    {
        // In tenths of a square. The head is drawn along the x axis, and turned.
        let (across, down) = (f64::from(x2) - f64::from(x1), f64::from(y2) - f64::from(y1));
        let (length, angle) = (10.0 * across.hypot(down), down.atan2(across).to_degrees());
        let _ = write!(
            html,
            r#"<svg viewBox="-5 -5 80 80"><path transform="translate({x1}0 {y1}0) rotate({})" d="M0 -1H{neck}v-2l4 3-4 3v-2H0z"/></svg>"#,
            angle.round() as i32,
            neck = length.round() as i32 - 4
        );
    }
    html
}

/// Until it has a diagram it is an empty board, so that nothing moves when one arrives.
#[component]
pub fn Thumbnail(
    #[prop(into)] diagram: Signal<Option<Diagram>>,
    orientation: Color,
    /// Of the last move.
    #[prop(into, optional)]
    class: Signal<Option<Class>>,
) -> impl IntoView {
    let html =
        move || diagram.read().as_ref().map(|own| markup(own, orientation, class.get())).unwrap_or_default();
    view! { <span class="thumbnail" aria-hidden="true" data-fen=move || diagram.get().map(|own| own.placement) inner_html=html></span> }
}

/// From the side to move.
pub fn of_position(position: &Chess) -> AnyView {
    view! { <Thumbnail diagram=Some(Diagram::of(position)) orientation=position.turn() /> }.into_any()
}
