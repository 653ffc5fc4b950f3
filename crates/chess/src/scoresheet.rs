use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use shakmaty::{Color, Position, uci::UciMove};

use crate::{
    game::{
        Game,
        clock::Clock,
        line::{Action, Line, Step},
        start::Start,
        tags::{GameResult, Tags},
        time_control::TimeControl,
    },
    ply::Ply,
    score::Ending,
    timeline::Timeline,
};

/// The clocks start once each side has moved, as on Lichess, whose games the opponent learnt from.
const FREE_PLIES: usize = 2;

/// The moves so far, the clocks, and how the game ended. It takes only what the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoresheet {
    start: Start,
    control: Option<TimeControl>,
    /// Each with the mover's time left after it.
    turns: Vec<(UciMove, Option<Clock>)>,
    end: Option<End>,
    /// The running clock, when the game ended in the middle of a turn.
    #[serde(default)]
    stopped: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// A repetition or fifty moves end the game at once, with no claim.
    Rules(Ending),
    Resigned(#[serde(with = "As::<DisplayFromStr>")] Color),
    Flagged(#[serde(with = "As::<DisplayFromStr>")] Color),
    /// This side's time ran out, but the other could never have mated.
    FlaggedIntoDraw(#[serde(with = "As::<DisplayFromStr>")] Color),
    Agreed,
}

impl End {
    pub fn result(self) -> GameResult {
        match self {
            End::Rules(ending) => ending.result(),
            End::Resigned(loser) | End::Flagged(loser) => {
                loser.fold_wb(GameResult::BlackWins, GameResult::WhiteWins)
            }
            End::FlaggedIntoDraw(_) | End::Agreed => GameResult::Draw,
        }
    }
}

impl Scoresheet {
    pub fn new(start: Start, control: Option<TimeControl>) -> Scoresheet {
        let end = Timeline::play(&start, []).ending(Ply::START).map(End::Rules);
        Scoresheet { start, control, turns: Vec::new(), end, stopped: None }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn control(&self) -> Option<TimeControl> {
        self.control
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn plies(&self) -> usize {
        self.turns.len()
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::play(&self.start, self.turns.iter().map(|(played, _)| *played))
    }

    fn mover(&self, ply: usize) -> Color {
        self.start.position().turn() ^ !ply.is_multiple_of(2)
    }

    pub fn turn(&self) -> Color {
        self.mover(self.plies())
    }

    /// As it stood when the present turn began.
    pub fn clock(&self, color: Color) -> Option<Clock> {
        if self.end == Some(End::Flagged(color)) || self.end == Some(End::FlaggedIntoDraw(color)) {
            return Some(Clock::default());
        }
        if self.stopped.is_some() && color == self.turn() {
            return self.stopped;
        }
        self.last_ply_of(color).map_or(self.control.map(|control| control.base), |ply| self.turns[ply].1)
    }

    /// How long this turn may take, if a clock is running.
    pub fn allowance(&self) -> Option<Clock> {
        self.clock(self.turn()).filter(|_| self.end.is_none() && self.plies() >= FREE_PLIES)
    }

    /// Ends the game if this turn, having taken `spent`, has used up its clock.
    pub fn check_flag(&mut self, spent: Clock) {
        if self.allowance().is_some_and(|left| spent >= left) {
            let (loser, timeline) = (self.turn(), self.timeline());
            let is_drawn = timeline.position(Ply(self.plies())).has_insufficient_material(!loser);
            self.end = Some(if is_drawn { End::FlaggedIntoDraw(loser) } else { End::Flagged(loser) });
        }
    }

    /// `None` if the move is illegal, or comes too late.
    pub fn play(&mut self, played: UciMove, spent: Clock) -> Option<()> {
        self.check_flag(spent);
        let legal = played
            .to_move(self.timeline().position(Ply(self.plies())))
            .ok()
            .filter(|_| self.end.is_none())?;
        let clock = match self.allowance().zip(self.control) {
            Some((left, control)) => {
                Some(Clock { millis: (left.millis - spent.millis).saturating_add(control.increment.millis) })
            }
            None => self.clock(self.turn()),
        };
        self.turns.push((UciMove::from_chess960(legal), clock));
        self.end = self.timeline().ending(Ply(self.plies())).map(End::Rules);
        Some(())
    }

    /// A game that has ended keeps its end.
    pub fn conclude(&mut self, end: End) {
        self.end.get_or_insert(end);
    }

    /// Like [`Scoresheet::conclude`], when the present turn has taken `spent`.
    pub fn conclude_after(&mut self, end: End, spent: Clock) {
        self.stopped = self
            .stopped
            .or(self.allowance().map(|left| Clock { millis: left.millis.saturating_sub(spent.millis) }));
        self.conclude(end);
    }

    fn last_ply_of(&self, color: Color) -> Option<usize> {
        (0..self.plies()).rfind(|&ply| self.mover(ply) == color)
    }

    /// The ply of the last move of `color`, if the rules have then ended the game and `color` has not won it.
    pub fn final_slip(&self, color: Color) -> Option<usize> {
        let Some(End::Rules(ending)) = self.end else { return None };
        self.last_ply_of(color).filter(|_| ending.result().winner() != Some(color))
    }

    /// The ply of the move that `color` may take back: only in an untimed game that is still on.
    pub fn retractable(&self, color: Color) -> Option<usize> {
        self.last_ply_of(color).filter(|_| self.control.is_none() && self.end.is_none())
    }

    /// The game goes on from there, even if it had ended.
    pub fn go_back_to(&mut self, ply: usize) {
        self.turns.truncate(ply);
        self.end = None;
    }

    /// Adds the result, the time control and the clocks to `tags`.
    pub fn to_game(&self, mut tags: Tags) -> Game {
        tags.set("Result", self.end.map_or(GameResult::Unknown, End::result).to_string());
        let control =
            |TimeControl { base, increment }| format!("{}+{}", base.millis / 1000, increment.millis / 1000);
        tags.set("TimeControl", self.control.map_or("-".to_owned(), control));
        if let Some(end) = self.end {
            let is_on_time = matches!(end, End::Flagged(_) | End::FlaggedIntoDraw(_));
            tags.set("Termination", if is_on_time { "Time forfeit" } else { "Normal" });
        }
        let step = |(played, (_, clock)): (&_, &(UciMove, Option<Clock>))| Step {
            clock: clock.map(|clock| Clock { millis: clock.millis / 100 * 100 }),
            ..Step::new(Action::Move(*played))
        };
        let steps = self.timeline().moves().iter().zip(&self.turns).map(step).collect();
        Game::from_legal_line(tags, self.start.clone(), Line { comment: String::new(), steps })
    }
}

/// What the opponent does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// `None` resigns.
    pub played: Option<UciMove>,
    pub think: Clock,
}

impl Scoresheet {
    /// For the side to move.
    pub fn take(&mut self, reply: Reply) {
        match reply.played {
            Some(played) => _ = self.play(played, reply.think),
            None => self.conclude_after(End::Resigned(self.turn()), reply.think),
        }
    }
}
