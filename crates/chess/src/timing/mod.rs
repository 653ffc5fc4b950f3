//! How the players spent their time. `docs/guide/pgn.md` gives the rules, by which nothing is said that cannot be known.

mod control;
mod running;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color, Position};

use self::{control::Rules, running::Running};
use crate::game::{
    Game,
    clock::Clock,
    line::Step,
    time_control::{TimeControl, Timekeeping, periods::Periods},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveTime {
    /// The mover's clock when the turn began, and when the game began.
    pub left: Clock,
    pub allotted: Clock,
    pub spent: Clock,
    pub pressure: Option<Pressure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pressure {
    /// A tenth of the clock or less was left, and at most five minutes.
    TimeTrouble,
    /// With a quarter of the clock or more left, it took under a fifth of an even share of the game's time.
    Rushed,
}

/// A game's clock, move by move.
#[derive(Clone, Debug, Default)]
pub struct Clocks {
    periods: ByColor<Periods>,
    start: ByColor<Option<Clock>>,
    turns: Vec<Turn>,
    /// Whether the side to move at the end ran out of time.
    ends_on_time: bool,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    mover: Color,
    spent: Option<Clock>,
    /// The mover's clock after the move.
    shown: Option<Clock>,
    time: Option<MoveTime>,
}

/// What a move's comment says of the clock, in milliseconds.
#[derive(Clone, Copy)]
struct Note {
    mover: Color,
    number: u32,
    clock: Option<u64>,
    elapsed: Option<u64>,
}

fn notes(game: &Game) -> Vec<Note> {
    let position = game.start().position();
    let elapsed = |comment: &str| comment.split_once("[%emt")?.1.split_once(']')?.0.parse::<Clock>().ok();
    let first = position.turn().fold_wb(0, 1);
    let note = |(step, ply): (&Step, u32)| Note {
        mover: Color::from_white(ply.is_multiple_of(2)),
        number: position.fullmoves().get().saturating_add(ply / 2),
        clock: step.clock.map(|clock| clock.millis),
        elapsed: elapsed(&step.comment).map(|elapsed| elapsed.millis),
    };
    game.line().steps.iter().zip(first..).map(note).collect()
}

impl Clocks {
    pub fn of(game: &Game) -> Clocks {
        let mut notes = notes(game);
        let Some(rules) = Rules::of(game, &notes) else { return Clocks::default() };
        notes.iter_mut().for_each(|note| note.clock = note.clock.map(|clock| clock * rules.clock_scale));
        let own = |color: Color| Vec::from_iter(notes.iter().copied().filter(|note| note.mover == color));
        let own = ByColor::new_with(own);
        let mut running = ByColor::new_with(|color| Running::new(&rules, &own[color], color));
        let is_timed = notes.iter().any(|note| note.clock.or(note.elapsed).is_some());
        let start = ByColor::new_with(|color| running[color].left().filter(|_| is_timed));
        let turns = notes.iter().map(|note| running[note.mover].advance(*note)).collect();
        let termination = game.tags.get("Termination").unwrap_or_default().to_lowercase();
        let is_flagged =
            ["time forfeit", "on time", "timeout"].iter().any(|words| termination.contains(words));
        let last = notes.last().filter(|last| game.tags.result().winner() != Some(!last.mover));
        Clocks { periods: rules.periods, start, turns, ends_on_time: is_flagged && last.is_some() }
    }

    /// [`Timekeeping::control`], in the units that the game was played in.
    pub fn control(&self) -> Option<TimeControl> {
        Timekeeping::Clocks(self.periods.clone()).control()
    }

    /// The periods that both sides had. `None` with time odds.
    pub fn periods(&self) -> Option<&Periods> {
        Some(&self.periods.white).filter(|white| white.all() == self.periods.black.all())
    }

    /// Each move's time.
    pub fn spent(&self) -> impl Iterator<Item = Option<Clock>> + '_ {
        self.turns.iter().map(|turn| turn.spent)
    }

    /// What the clock of `color` last showed, after so many plies.
    pub fn shown(&self, plies: usize, color: Color) -> Option<Clock> {
        let last = self.turns.iter().take(plies).rfind(|turn| turn.mover == color);
        let is_at_end =
            plies >= self.turns.len() && self.turns.last().is_some_and(|turn| turn.mover != color);
        let shown = last.map_or(self.start[color], |turn| turn.shown);
        shown.map(|shown| if self.ends_on_time && is_at_end { Clock::default() } else { shown })
    }
}

/// One entry for each move, where its clock is known.
pub fn move_times(game: &Game) -> Vec<Option<MoveTime>> {
    let mut times: Vec<_> = Clocks::of(game).turns.iter().map(|turn| turn.time).collect();
    times.resize(game.plies(), None);
    times
}
