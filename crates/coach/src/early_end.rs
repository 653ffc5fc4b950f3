//! A game whose result went against its last position.

use kibitz_chess::{
    game::tags::{GameResult, Tags},
    score::{Band, Score},
    timeline::Timeline,
};
use kibitz_review::{engine::evaluation::EngineLine, grading::grade::Verdict};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use shakmaty::{Color, Move, Position, Role, uci::UciMove};

use crate::{
    combination::Combination,
    gain::{self, Worth},
    line_of_play::LineOfPlay,
    piece::Index,
    structure,
};

/// With this win chance or more, a position is no reason to give up.
const PLAYABLE: f64 = 40.0;
const PLAIN_PLIES: usize = 3;

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlyEnd {
    /// Who got less than the position promised.
    #[serde_as(as = "DisplayFromStr")]
    pub side: Color,
    pub manner: Manner,
    pub was_winning: bool,
    /// From the last position.
    pub line: Vec<UciMove>,
    /// What `side` wins in that line.
    pub combination: Option<Combination>,
    /// What `side` has more of and fewer of at its end, if that leaves it ahead.
    #[serde_as(as = "Option<(Vec<Index>, Vec<Index>)>")]
    pub surplus: Option<(Vec<Role>, Vec<Role>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    Resigned,
    Flagged,
    /// The tags do not say how.
    Lost,
    Drawn,
    /// The flag fell, but the opponent had too little left to mate.
    FlaggedToDraw,
}

impl EarlyEnd {
    /// `last` is the verdict on the last move, and `score` that of the position which it reaches.
    /// `playout` is the score in which play from there ends.
    pub(super) fn find(
        tags: &Tags,
        timeline: &Timeline,
        last: &Verdict,
        score: Score,
        playout: Option<Score>,
    ) -> Option<EarlyEnd> {
        let end = timeline.end();
        let line = EngineLine { score, moves: last.played.moves.get(1..)?.to_vec() };
        let makes_progress = |side: Color| match playout {
            // The engine does not know this draw, and as the defender it wanders out of the corner.
            _ if structure::has_wrong_bishop(timeline.position(end).board(), side) => false,
            Some(outcome) => outcome.winner() == Some(side),
            // A review of the first standard has only the engine's line to go by.
            None => {
                let play = LineOfPlay::new(timeline, end, &line, side);
                (play.first..play.len()).step_by(2).filter_map(|index| play.get(index)).any(Move::is_zeroing)
            }
        };
        let is_winning = |side: &Color| {
            score.winner() == Some(*side)
                || score.win_chance(*side).band() == Band::Winning && makes_progress(*side)
        };
        let termination = tags.known("Termination").unwrap_or_default().to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| termination.contains(word));
        let (side, manner) = match (tags.result(), tags.result().winner()) {
            _ if timeline.ending(end).is_some() => return None,
            (_, Some(winner)) if score.win_chance(!winner).percent() < PLAYABLE => return None,
            // Chess.com's tag starts with the winner's name, which may hold any word.
            (_, Some(winner)) if says(&["time forfeit", " on time"]) => (!winner, Manner::Flagged),
            (_, Some(winner)) if says(&["by resignation"]) => (!winner, Manner::Resigned),
            (_, Some(winner)) => (!winner, Manner::Lost),
            (GameResult::Draw, _) => {
                let side = Color::ALL.into_iter().find(is_winning)?;
                // Lichess writes the same where the opponent left the game, and the player chose a draw.
                let could_not_lose = timeline.position(end).has_insufficient_material(!side);
                let has_flagged = says(&["drawn by timeout"]) || says(&["time forfeit"]) && could_not_lose;
                (side, if has_flagged { Manner::FlaggedToDraw } else { Manner::Drawn })
            }
            _ => return None,
        };
        let play = LineOfPlay::new(timeline, end, &line, side);
        let combination = Combination::outright(&play).filter(|found| found.gain.worth() > Worth::PAWN);
        let settled =
            (PLAIN_PLIES.min(play.len())..=play.len()).take(4).find(|&plies| play.is_settled(plies));
        let line = combination
            .as_ref()
            .map_or_else(|| play.shown(settled.unwrap_or(PLAIN_PLIES)), |found| found.line.clone());
        let board = play.before(line.len()).board();
        let is_ahead = settled.is_some()
            && combination.is_none()
            && kibitz_chess::tactics::material_balance(board, side) > 0;
        let surplus = (is_ahead && is_winning(&side)).then(|| {
            gain::imbalance(|role| gain::count(board, role, side) - gain::count(board, role, !side))
        });
        (!line.is_empty()).then(|| EarlyEnd {
            side,
            manner,
            was_winning: is_winning(&side),
            line,
            combination,
            surplus,
        })
    }
}
