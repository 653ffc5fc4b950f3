use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::clock::Clock;

/// A run of moves: the game itself, or a side line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// What stands before the first move. Empty when there is none.
    pub comment: String,
    pub steps: Vec<Step>,
}

/// One move with everything that was written about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub nags: Vec<Nag>,
    /// Without the clock. Other `[%…]` commands stay in the text. Empty when there is none.
    pub comment: String,
    /// The mover's time left after the move.
    pub clock: Option<Clock>,
    /// Alternatives to this move, from the position before it. None is empty.
    pub variations: Vec<Line>,
}

impl Step {
    pub fn new(action: Action) -> Step {
        Step { action, nags: Vec::new(), comment: String::new(), clock: None, variations: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// A null move, with which annotators show a threat.
    Pass,
}

impl Action {
    pub fn as_move(self) -> Option<Move> {
        match self {
            Action::Move(played) => Some(played),
            Action::Pass => None,
        }
    }

    /// The position that follows, unless the move is illegal or the pass is made in check.
    pub fn after(self, position: &Chess) -> Option<Chess> {
        match self {
            Action::Move(played) => position.clone().play(played).ok(),
            Action::Pass => pass(position),
        }
    }
}

/// A numeric annotation glyph: `$1` is `!`, `$2` is `?`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nag(pub u8);

impl Nag {
    /// The sign that books print for it, for those in common use.
    pub fn symbol(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "!",
            2 => "?",
            3 => "!!",
            4 => "??",
            5 => "!?",
            6 => "?!",
            7 => "□",
            10 => "=",
            13 => "∞",
            14 => "⩲",
            15 => "⩱",
            16 => "±",
            17 => "∓",
            18 => "+−",
            19 => "−+",
            146 => "N",
            _ => return None,
        })
    }

    /// Whether it passes judgement on the move, as a review's class does.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }
}

/// Unlike `swap_turn`, this keeps the move number in step.
fn pass(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    if setup.turn.is_black() {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    setup.swap_turn();
    setup.position(position.castles().mode()).ok()
}
