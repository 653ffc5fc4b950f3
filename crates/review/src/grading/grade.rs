//! The rules that give one move its class.

use kibitz_chess::{
    openings,
    ply::Ply,
    score::{Band, Loss, Score, WinChance},
    tactics::{obvious::is_obvious, sacrifice::sacrifice},
    timeline::Timeline,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move, Position, uci::UciMove};

use super::{class::Class, giveaway};
use crate::engine::evaluation::EngineLine;

/// A longer mate that comes or goes in a decided game is only the search's horizon moving.
const SHORT_MATE: u16 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub class: Class,
    pub loss: Loss,
    /// From the position before the move. It has no moves where the rules had already ended the game.
    pub best: EngineLine,
    pub played_best: bool,
    /// The move that was played, then the engine's best play for both sides.
    pub played: EngineLine,
    /// The best other move, where several were searched.
    pub second: Option<EngineLine>,
    /// The depth that it rests on, where a search reached its limit in nodes before the review's depth.
    #[serde(default)]
    pub cut_at: Option<u8>,
}

/// All that a move's class depends on.
#[derive(Clone, Debug)]
pub struct Evidence<'a> {
    pub timeline: &'a Timeline,
    pub ply: Ply,
    /// The engine's lines before the move. With only one, the move can be neither Brilliant nor Great.
    pub lines: &'a [EngineLine],
    /// The score of the position that the move reaches.
    pub after: Score,
    /// The engine's line from that position.
    pub reply: Option<&'a EngineLine>,
    /// For a sacrifice, the engine's line after the piece is taken.
    pub accepted: Option<&'a EngineLine>,
    /// The score before the opponent's last move, and what that move lost.
    pub earlier: Option<Score>,
    pub opponent_loss: Option<Loss>,
}

impl Evidence<'_> {
    /// `None` if the timeline has no such move.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Grading::new(self)?.verdict(true))
    }

    pub(super) fn verdict_short_of_brilliant(&self) -> Option<Verdict> {
        Some(Grading::new(self)?.verdict(false))
    }

    /// How far the move is ahead of the best other move.
    pub(super) fn lead(&self) -> f64 {
        let lead = |grading: Grading| {
            Some(
                grading.chance(grading.played).percent()
                    - grading.chance(grading.best_other()?.score).percent(),
            )
        };
        Grading::new(self).and_then(lead).unwrap_or(0.0)
    }

    pub(super) fn is_mate_under_way(&self) -> bool {
        let mover = self.timeline.turn(self.ply);
        self.earlier.is_some_and(|score| score.mate_for(mover).is_some())
            && self.after.mate_for(mover).is_some()
    }
}

struct Grading<'a> {
    evidence: &'a Evidence<'a>,
    played_move: Move,
    mover: Color,
    played_best: bool,
    best: Score,
    played: Score,
    loss: Loss,
}

impl<'a> Grading<'a> {
    fn new(evidence: &'a Evidence<'a>) -> Option<Grading<'a>> {
        let Evidence { timeline, ply, lines, after, .. } = *evidence;
        let played_move = timeline.move_at(ply)?;
        let mover = timeline.turn(ply);
        let best = lines.first().map_or(after, |line| timeline.with_claim(ply, line.score));
        let own_line = lines.iter().find(|line| lines.len() > 1 && line.starts_with(played_move));
        let played = match (after, own_line) {
            (Score::Finished(_) | Score::Solved(_), _) | (_, None) => after,
            (_, Some(line)) => line.score,
        };
        let forced = timeline.position(ply).legal_moves().len() == 1;
        let played_best = lines.first().is_none_or(|line| line.starts_with(played_move))
            || forced
            || after.mate_for(mover) == Some(0);
        let loss = if played_best { Loss::NONE } else { best.loss_to(played, mover) };
        Some(Grading { evidence, played_move, mover, played_best, best, played, loss })
    }

    fn verdict(&self, may_be_brilliant: bool) -> Verdict {
        let mates = self.evidence.after.mate_for(self.mover) == Some(0);
        let moves = match self.evidence.lines.first() {
            // One mate is as good as another.
            Some(_) if mates => vec![UciMove::from_chess960(self.played_move)],
            Some(line) => line.moves.clone(),
            None => Vec::new(),
        };
        Verdict {
            class: if mates { Class::Best } else { self.class(may_be_brilliant) },
            loss: self.loss,
            best: EngineLine { score: self.best, moves },
            played_best: self.played_best,
            played: self.played_line(),
            second: self.best_other().cloned(),
            cut_at: None,
        }
    }

    /// The moves come from the same search as the score.
    fn played_line(&self) -> EngineLine {
        let own = self
            .evidence
            .lines
            .iter()
            .find(|line| line.starts_with(self.played_move) && line.score == self.played);
        let reply =
            self.evidence.reply.filter(|_| own.is_none()).map(|reply| reply.preceded_by(&[self.played_move]));
        let moves = reply
            .or(own.cloned())
            .map_or_else(|| vec![UciMove::from_chess960(self.played_move)], |line| line.moves);
        EngineLine { score: self.played, moves }
    }

    fn class(&self, may_be_brilliant: bool) -> Class {
        let loss = self.loss.points();
        // A mate that comes nearer or goes out of sight changes nothing there.
        let keeps_result = self.best.keeps_solved_result(self.played);
        if self.is_book() {
            Class::Book
        } else if may_be_brilliant && self.is_brilliant() {
            Class::Brilliant
        } else if self.is_great() {
            Class::Great
        } else if self.played_best {
            Class::Best
        } else if self.wastes_a_gift() || self.lets_mate_slip() && !keeps_result {
            Class::Miss
        } else if loss > 20.0 || self.allows_avoidable_mate() && !keeps_result {
            Class::Blunder
        } else if loss > 10.0 {
            Class::Mistake
        } else if loss > 5.0 {
            Class::Inaccuracy
        } else if loss > 2.0 || self.is_giveaway() {
            Class::Good
        } else {
            Class::Excellent
        }
    }

    /// A solved score is the same with a piece more or less, so there the board has to show it.
    fn is_giveaway(&self) -> bool {
        let drops_piece = || sacrifice(self.evidence.timeline, self.evidence.ply).is_some();
        giveaway::is_giveaway(self.best, &self.played_line(), self.mover)
            || self.best.keeps_solved_result(self.played) && drops_piece()
    }

    fn chance(&self, score: Score) -> WinChance {
        score.win_chance(self.mover)
    }

    fn best_other(&self) -> Option<&EngineLine> {
        let lines = self.evidence.lines;
        lines.iter().find(|line| lines.len() > 1 && !line.starts_with(self.played_move))
    }

    fn is_book(&self) -> bool {
        self.loss.points() <= 10.0
            && self.played.mate_for(!self.mover).is_none()
            && openings::is_book(self.evidence.timeline.position(self.evidence.ply + 1))
    }

    fn is_brilliant(&self) -> bool {
        // In a drawn ending, giving up a piece is no feat if another move draws too.
        let enough = if self.played.is_solved_draw() { 50.0 } else { 90.0 };
        self.loss.points() <= 2.0
            && self.chance(self.played).percent() >= 50.0
            && self.best_other().is_some_and(|other| self.chance(other.score).percent() < enough)
            && sacrifice(self.evidence.timeline, self.evidence.ply).is_some()
    }

    fn is_great(&self) -> bool {
        let Evidence { timeline, ply, earlier, .. } = *self.evidence;
        let Some(second) = self.best_other().filter(|_| self.played_best) else { return false };
        let (best, other) = (self.chance(self.best), self.chance(timeline.with_claim(ply, second.score)));
        let gap = best.drop_to(other).points();
        let turns_the_game = earlier
            .map(|score| self.chance(score).band())
            .is_some_and(|before| best.band() > before && other.band() <= before);
        (gap >= 15.0 || (gap >= 10.0 && turns_the_game))
            && !self.evidence.is_mate_under_way()
            && !is_obvious(timeline, ply, second.first_move(timeline.position(ply)))
    }

    fn wastes_a_gift(&self) -> bool {
        self.evidence.opponent_loss.is_some_and(|loss| loss.points() > 10.0)
            && self.chance(self.best).band() == Band::Winning
            && self.loss.points() > 10.0
            && self.chance(self.played).band() == Band::Level
    }

    fn lets_mate_slip(&self) -> bool {
        let left = self.chance(self.played).percent();
        self.played.mate_for(self.mover).is_none()
            && left >= 20.0
            && self.best.mate_for(self.mover).is_some_and(|moves| moves <= SHORT_MATE || left <= 95.0)
    }

    fn allows_avoidable_mate(&self) -> bool {
        let already_lost = self.chance(self.best).percent() < 5.0;
        self.best.mate_for(!self.mover).is_none()
            && self.played.mate_for(!self.mover).is_some_and(|moves| moves <= SHORT_MATE || !already_lost)
    }
}

impl Verdict {
    /// The mover's chance of winning in whole percent, with the best move and with this one.
    pub fn chances(&self, mover: Color) -> [u8; 2] {
        let [best, played] =
            [&self.best, &self.played].map(|line| line.score.win_chance(mover).whole_percent());
        [best.max(played), played]
    }

    /// Whether the move gives away three pawns, hastens a short mate or passes over a mate in two.
    pub fn is_giveaway(&self, mover: Color) -> bool {
        !self.played_best && giveaway::is_giveaway(self.best.score, &self.played, mover)
    }
}
