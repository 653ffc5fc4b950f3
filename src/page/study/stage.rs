use kibitz_core::{review::Class, score::Score};
use leptos::{ev::WheelEvent, prelude::*};
use shakmaty::Move;

use super::{Study, players::PlayerStrip};
use crate::widgets::{Board, EvaluationBar, Shape};

/// A mouse's notch is more than this, and a touchpad sends it in many small parts.
const WHEEL_PIXELS_A_MOVE: f64 = 40.0;

/// The board between its players, with the bar beside it.
#[component]
pub fn Stage(
    study: Study,
    #[prop(into)] score: Signal<Option<Score>>,
    #[prop(into)] searching: Signal<bool>,
    #[prop(into)] shapes: Signal<Vec<Shape>>,
    #[prop(into)] badge: Signal<Option<Class>>,
) -> impl IntoView {
    let scene = Memo::new(move |_| study.with_node(|node| (node.position.clone(), node.played())));
    let rolled = StoredValue::new(0.0);
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let scale = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_PIXELS_A_MOVE };
        let total = rolled.get_value() + event.delta_y() * scale;
        rolled.set_value(if total.abs() < WHEEL_PIXELS_A_MOVE { total } else { 0.0 });
        if total >= WHEEL_PIXELS_A_MOVE {
            study.forward();
        } else if total <= -WHEEL_PIXELS_A_MOVE {
            study.back();
        }
    };
    view! {
        <section class="stage">
            <PlayerStrip study color=move || !study.orientation.get() />
            <div class="stage-board" on:wheel=wheel>
                <EvaluationBar score searching orientation=study.orientation />
                <Board scene orientation=study.orientation shapes badge movable=false on_move=|_: Move| {} />
            </div>
            <PlayerStrip study color=study.orientation />
        </section>
    }
}
