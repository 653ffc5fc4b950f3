//! How good a position is. A [`Score`] has no hidden point of view: ask it about a colour.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::{as_text, game::GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// White's advantage.
    #[serde(rename = "cp")]
    Centipawns(i32),
    /// `winner` mates in so many of their own moves, at least one.
    Mate {
        #[serde(with = "as_text")]
        winner: Color,
        moves: u16,
    },
    Finished(Ending),
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Checkmate {
        #[serde(with = "as_text")]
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

impl Score {
    pub const LEVEL: Score = Score::Centipawns(0);

    /// ```
    /// use kibitz_core::score::Score;
    /// use shakmaty::Color;
    /// assert_eq!(Score::Centipawns(300).win_chance(Color::White).percent().round(), 75.0);
    /// assert_eq!(Score::Centipawns(300).win_chance(Color::Black).percent().round(), 25.0);
    /// ```
    pub fn win_chance(self, color: Color) -> WinChance {
        WinChance(match self {
            Score::Centipawns(white) => {
                let own = color.fold_wb(f64::from(white), -f64::from(white));
                100.0 / (1.0 + libm::exp(-0.003_682_08 * own))
            }
            Score::Mate { winner, .. } | Score::Finished(Ending::Checkmate { winner }) => {
                if winner == color {
                    100.0
                } else {
                    0.0
                }
            }
            Score::Finished(_) => 50.0,
        })
    }

    /// The moves that `color` needs to mate: zero once it is on the board.
    pub fn mate_for(self, color: Color) -> Option<u16> {
        match self {
            Score::Mate { winner, moves } if winner == color => Some(moves),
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
            Score::Finished(Ending::Checkmate { winner }) => f.write_str(winner.fold_wb("1-0", "0-1")),
            Score::Finished(_) => f.write_str("½-½"),
        }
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
