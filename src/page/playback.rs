//! Playing a line out on a board, a move at a time, without adding it to any game.

use gloo_timers::callback::Interval;
use kibitz_core::{game::Start, review::Demonstration, score::Score, timeline::Timeline};
use leptos::prelude::*;
use shakmaty::{Chess, Move};

use crate::widgets::{Brush, Shape};

const MILLIS_A_MOVE: u32 = 1100;

#[derive(Clone, Copy)]
pub struct Playback {
    shown: RwSignal<Option<(Timeline, Demonstration)>>,
    /// The number of its moves that have been played.
    frame: RwSignal<usize>,
    timer: StoredValue<Option<Interval>, LocalStorage>,
}

impl Playback {
    pub fn new() -> Playback {
        Playback { shown: RwSignal::new(None), frame: RwSignal::new(0), timer: StoredValue::new_local(None) }
    }

    /// `on_board` is the move that has already been made from `position`, which is not made again.
    pub fn start(self, position: Chess, line: Demonstration, on_board: Option<Move>) {
        let timeline = Timeline::play(&Start::from(position), line.moves.iter().copied());
        self.frame.set(usize::from(on_board.is_some() && timeline.moves().first() == on_board.as_ref()));
        let last = timeline.plies();
        self.shown.set(Some((timeline, line)));
        let advance = move || {
            if self.frame.try_get_untracked().is_some_and(|frame| frame < last) {
                *self.frame.write() += 1;
            }
        };
        self.timer.set_value(Some(Interval::new(MILLIS_A_MOVE, advance)));
    }

    pub fn stop(self) {
        self.timer.set_value(None);
        self.shown.maybe_update(|shown| shown.take().is_some());
    }

    pub fn is_on(self) -> bool {
        self.shown.read().is_some()
    }

    pub fn score(self) -> Option<Score> {
        Some(self.shown.read().as_ref()?.1.score)
    }

    pub fn scene(self) -> Option<(Chess, Option<Move>)> {
        let (shown, frame) = (self.shown.read(), self.frame.get());
        let (timeline, _) = shown.as_ref()?;
        Some((
            timeline.position(frame).clone(),
            frame.checked_sub(1).and_then(|last| timeline.moves().get(last).copied()),
        ))
    }

    /// The coming move, and round the key move, the men that it is about.
    pub fn shapes(self) -> Option<Vec<Shape>> {
        let (shown, frame) = (self.shown.read(), self.frame.get());
        let (timeline, line) = shown.as_ref()?;
        let marked = line.squares.iter().filter(|_| (line.key..=line.key + 1).contains(&frame));
        let circles = marked.map(|&from| Shape { from, to: None, brush: Brush::Target });
        Some(
            circles
                .chain(timeline.moves().get(frame).map(|next| Shape::arrow(*next, Brush::First)))
                .collect(),
        )
    }
}
