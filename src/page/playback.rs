//! A line that covers the board, stepped through by hand or by a timer.

use gloo_timers::callback::Interval;
use kibitz_app::screens::stepper::Stepper;
use leptos::prelude::*;
use shakmaty::{Chess, Move};

use crate::{
    keys,
    widgets::chessground::{Brush, Shape},
};

const MILLIS_A_MOVE: u32 = 1100;

#[derive(Clone, Copy)]
pub struct Playback {
    shown: RwSignal<Option<Stepper>>,
    timer: StoredValue<Option<Interval>, LocalStorage>,
}

impl Playback {
    pub fn new() -> Playback {
        Playback { shown: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    pub fn show(self, line: Option<Stepper>) {
        self.timer.set_value(None);
        self.shown.maybe_update(|shown| std::mem::replace(shown, line).is_some() || shown.is_some());
    }

    /// Until the user takes a step.
    pub fn run(self) {
        let advance = move || {
            self.shown.try_maybe_update(|shown| {
                (shown.as_mut().filter(|line| line.coming().is_some()).map(|line| line.step(1)).is_some(), ())
            });
        };
        self.timer.set_value(Some(Interval::new(MILLIS_A_MOVE, advance)));
    }

    /// Whether there was a line to steer.
    pub fn steer(self, steer: impl FnOnce(&mut Stepper)) -> bool {
        self.timer.set_value(None);
        self.shown.try_maybe_update(|shown| (shown.is_some(), shown.as_mut().map(steer).is_some()))
            == Some(true)
    }

    /// The arrow keys step through whatever line it shows, for as long as the calling component lives.
    pub fn follow_keys(self) {
        keys::on_key(move |key| match key {
            "ArrowLeft" => self.steer(|line| line.step(-1)),
            "ArrowRight" => self.steer(|line| line.step(1)),
            _ => false,
        });
    }

    pub fn with<T>(self, read: impl FnOnce(&Stepper) -> T) -> Option<T> {
        self.shown.read().as_ref().map(read)
    }

    pub fn scene(self) -> Option<(Chess, Option<Move>)> {
        self.with(Stepper::scene)
    }

    pub fn shapes(self) -> Option<Vec<Shape>> {
        self.with(shapes)
    }
}

/// The coming move, and round the key move, the pieces that it is about.
pub fn shapes(line: &Stepper) -> Vec<Shape> {
    let circles = line.marked().iter().map(|&from| Shape { from, to: None, brush: Brush::Target });
    circles.chain(line.coming().map(|next| Shape::arrow(next, Brush::First))).collect()
}
