//! How good a position is. A [`Score`] has no hidden point of view: ask it about a colour.

use std::{
    fmt,
    ops::{Mul, Neg, Sub},
};

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use shakmaty::Color;

use crate::game::tags::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// White's advantage.
    #[serde(rename = "cp")]
    Centipawns(i32),
    /// `winner` mates in so many of their own moves, at least one.
    Mate {
        #[serde(with = "As::<DisplayFromStr>")]
        winner: Color,
        moves: u16,
    },
    Finished(Ending),
    Solved(Solved),
}

/// The result of best play, which the tablebase knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solved {
    Draw,
    /// One side would win, but not before the fifty-move rule ends the game.
    FiftyMoveDraw,
    Win {
        #[serde(with = "As::<DisplayFromStr>")]
        winner: Color,
        /// The tablebase does not count the moves to mate, but the engine may have.
        mate: Option<u16>,
    },
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Checkmate {
        #[serde(with = "As::<DisplayFromStr>")]
        winner: Color,
    },
    Stalemate,
    DeadMaterial,
    Repetition,
    FiftyMoves,
}

impl Ending {
    pub fn result(self) -> GameResult {
        match self {
            Ending::Checkmate { winner } => winner.fold_wb(GameResult::WhiteWins, GameResult::BlackWins),
            _ => GameResult::Draw,
        }
    }
}

/// When a tablebase result and an engine score agree on the winner, only this share of the gap between them
/// counts as loss. That keeps such a move below the threshold of a Mistake.
const SHARE_OF_AGREEING_GAP: f64 = 1.0 / 3.0;

impl Score {
    pub const LEVEL: Score = Score::Centipawns(0);

    /// ```
    /// use kibitz_chess::score::Score;
    /// use shakmaty::Color;
    /// assert_eq!(Score::Centipawns(300).win_chance(Color::White).percent().round(), 75.0);
    /// assert_eq!(Score::Centipawns(300).win_chance(Color::Black).percent().round(), 25.0);
    /// ```
    pub fn win_chance(self, color: Color) -> WinChance {
        WinChance(match (self, self.winner()) {
            (Score::Centipawns(white), _) => {
                let own = color.fold_wb(f64::from(white), -f64::from(white));
                100.0 / (1.0 + libm::exp(-0.003_682_08 * own))
            }
            (_, Some(winner)) if winner == color => 100.0,
            (_, Some(_)) => 0.0,
            (_, None) => 50.0,
        })
    }

    /// ```
    /// use kibitz_chess::score::{Cp, Score};
    /// use shakmaty::Color;
    /// assert_eq!(Score::Centipawns(120).advantage(Color::Black), Cp(-120));
    /// assert_eq!(Score::Mate { winner: Color::Black, moves: 3 }.advantage(Color::Black), Cp::WON);
    /// ```
    pub fn advantage(self, color: Color) -> Cp {
        match (self, self.winner()) {
            (Score::Centipawns(white), _) => Cp(white).clamp(-Cp::WON, Cp::WON) * color.fold_wb(1, -1),
            (_, Some(winner)) if winner == color => Cp::WON,
            (_, Some(_)) => -Cp::WON,
            (_, None) => Cp::ZERO,
        }
    }

    /// The side that is certain to win.
    pub fn winner(self) -> Option<Color> {
        match self {
            Score::Mate { winner, .. }
            | Score::Finished(Ending::Checkmate { winner })
            | Score::Solved(Solved::Win { winner, .. }) => Some(winner),
            Score::Centipawns(_) | Score::Finished(_) | Score::Solved(_) => None,
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Score::Solved(_))
    }

    pub fn is_solved_draw(self) -> bool {
        self.is_solved() && self.winner().is_none()
    }

    /// Whether the tablebase names a winner before a move or after it, and the other score has the same side winning.
    pub fn keeps_solved_result(self, after: Score) -> bool {
        let band = |score: Score| score.win_chance(Color::White).band();
        (self.is_solved() || after.is_solved()) && band(self) == band(after) && band(self) != Band::Level
    }

    /// What `mover` gives away by a move from this score to `after`.
    pub fn loss_to(self, after: Score, mover: Color) -> Loss {
        let Loss(gap) = self.win_chance(mover).drop_to(after.win_chance(mover));
        Loss(if self.keeps_solved_result(after) { gap * SHARE_OF_AGREEING_GAP } else { gap })
    }

    /// As other programs understand it: a solved result is a mate, no advantage, or a hundred pawns.
    pub fn as_engine_score(self) -> Score {
        match self {
            Score::Solved(Solved::Draw | Solved::FiftyMoveDraw) => Score::LEVEL,
            Score::Solved(Solved::Win { winner, mate: Some(moves) }) => Score::Mate { winner, moves },
            Score::Solved(Solved::Win { winner, .. }) => Score::Centipawns(winner.fold_wb(10_000, -10_000)),
            _ => self,
        }
    }

    /// The moves that `color` needs to mate: zero once it is on the board.
    pub fn mate_for(self, color: Color) -> Option<u16> {
        match self {
            Score::Mate { winner, moves } if winner == color => Some(moves),
            Score::Solved(Solved::Win { winner, mate }) if winner == color => mate,
            Score::Finished(Ending::Checkmate { winner }) if winner == color => Some(0),
            _ => None,
        }
    }

    /// The score when `color` may take a draw instead.
    pub fn at_least_draw_for(self, color: Color) -> Score {
        if self.win_chance(color).percent() < 50.0 { Score::LEVEL } else { self }
    }
}

/// The evaluation bar's text: `+2.5`, `-1.3`, `0.0`, `M#3`, `-M#5`, or the result.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centipawns(white) => match (white.unsigned_abs() + 5) / 10 {
                0 => f.write_str("0.0"),
                tenths => write!(f, "{}{}.{}", if white > 0 { '+' } else { '-' }, tenths / 10, tenths % 10),
            },
            Score::Mate { winner, moves } => write!(f, "{}M#{moves}", winner.fold_wb("", "-")),
            Score::Finished(Ending::Checkmate { winner })
            | Score::Solved(Solved::Win { winner, mate: None }) => f.write_str(winner.fold_wb("1-0", "0-1")),
            Score::Solved(_) => self.as_engine_score().fmt(f),
            Score::Finished(_) => f.write_str("½-½"),
        }
    }
}

/// One side's advantage, or a change in it, in hundredths of a pawn. Material is counted in whole pawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cp(pub i32);

impl Cp {
    pub const ZERO: Cp = Cp(0);
    /// Beyond any score that the engine gives without a mate.
    pub const WON: Cp = Cp(10_000);

    pub const fn of_pawns(pawns: i32) -> Cp {
        Cp(100 * pawns)
    }
}

impl Sub for Cp {
    type Output = Cp;

    fn sub(self, other: Cp) -> Cp {
        Cp(self.0 - other.0)
    }
}

impl Neg for Cp {
    type Output = Cp;

    fn neg(self) -> Cp {
        Cp(-self.0)
    }
}

impl Mul<i32> for Cp {
    type Output = Cp;

    fn mul(self, times: i32) -> Cp {
        Cp(self.0 * times)
    }
}

/// One side's chance to win, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct WinChance(f64);

/// Points of win chance given away: never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Loss(f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Band {
    Losing,
    Level,
    Winning,
}

impl WinChance {
    pub fn percent(self) -> f64 {
        self.0
    }

    pub fn whole_percent(self) -> u8 {
        self.percent().round() as u8
    }

    pub fn band(self) -> Band {
        match self.0 {
            ..30.0 => Band::Losing,
            ..70.0 => Band::Level,
            _ => Band::Winning,
        }
    }

    pub fn drop_to(self, after: WinChance) -> Loss {
        Loss((self.0 - after.0).max(0.0))
    }
}

impl Loss {
    pub const NONE: Loss = Loss(0.0);

    pub fn points(self) -> f64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_text_is_never_negative_zero() {
        let texts = [250, -130, 0, -4, 4, -5, i32::MIN].map(|cp| Score::Centipawns(cp).to_string());
        assert_eq!(texts, ["+2.5", "-1.3", "0.0", "0.0", "0.0", "-0.1", "-21474836.5"]);
    }

    #[test]
    fn mates_and_results_name_the_winner() {
        assert_eq!(Score::Mate { winner: Color::White, moves: 3 }.to_string(), "M#3");
        assert_eq!(Score::Mate { winner: Color::Black, moves: 5 }.to_string(), "-M#5");
        assert_eq!(Score::Finished(Ending::Checkmate { winner: Color::Black }).to_string(), "0-1");
        assert_eq!(Score::Finished(Ending::Stalemate).to_string(), "½-½");
    }

    #[test]
    fn win_chance_follows_the_curve() {
        for (cp, expected) in [(100, 59.1), (300, 75.1), (1000, 97.5)] {
            assert!((Score::Centipawns(cp).win_chance(Color::White).percent() - expected).abs() < 0.05);
        }
    }
}
