//! What there is to say about a move: position and lines, then facts, then the one or two that matter most.
//!
//! A [`Comment`] is structured, and the words are made elsewhere. `docs/coach.md` gives the rules.

mod attempt;
mod case;
mod combination;
mod demonstration;
mod device;
mod error;
mod explanation;
mod fact;
mod geometry;
mod idea;
mod lines;
mod mate;
mod merit;
mod parting;
mod piece;
mod play;
mod prize;
mod purpose;
mod structure;
mod summary;
mod theme;
mod threat;
mod variation;
mod zugzwang;

use shakmaty::Color;

pub(crate) use self::parting::has_unproven_win;
pub use self::{
    case::Case,
    combination::Combination,
    device::Device,
    fact::{Comment, Fact, Merit},
    idea::{Idea, Outcome},
    lines::CoachLines,
    mate::MatePattern,
    parting::{Manner, Parting},
    piece::Piece,
    prize::Prize,
    purpose::Purpose,
    summary::{Decision, GameSummary, Lesson, Theory},
    theme::Theme,
    variation::Variation,
};
use crate::{
    game::{Game, Tags},
    openings,
    review::{Class, Review, Verdict},
    timeline::Timeline,
};

/// Comments on the moves of one game, and sums it up.
pub struct Coach<'a> {
    tags: &'a Tags,
    timeline: Timeline,
    review: &'a Review,
    lines: &'a CoachLines,
    known: &'a [Comment],
}

impl<'a> Coach<'a> {
    pub fn new(game: &'a Game, review: &'a Review, lines: &'a CoachLines) -> Coach<'a> {
        Coach { tags: &game.tags, timeline: Timeline::of(game), review, lines, known: &[] }
    }

    /// Takes the comments that it has already made on the game's first moves, rather than make them again.
    pub fn remembering(self, known: &'a [Comment]) -> Coach<'a> {
        Coach { known, ..self }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn review(&self) -> &'a Review {
        self.review
    }

    /// `None` until the move has its verdict.
    pub fn comment(&self, ply: usize) -> Option<Comment> {
        if let Some(known) = self.known.get(ply) {
            return Some(known.clone());
        }
        let mut comment = Comment::of(&self.timeline, ply, self.review.verdict(ply)?, self.lines);
        if ply + 1 == self.timeline.plies() {
            comment.facts.extend(self.parting().map(Fact::Parting));
        }
        Some(comment)
    }

    /// The plies of a side's finest moves and costliest errors, with every Blunder, in game order.
    /// While the review runs, an Inaccuracy is among them only until a graver error is found.
    pub fn key_moments(&self, side: Color) -> Vec<usize> {
        let is_own = |ply: usize| self.timeline.turn(ply) == side;
        let is_blunder = |ply: usize| self.review.verdict(ply).is_some_and(|own| own.class == Class::Blunder);
        let weightiest = self.review.key_moments_among(is_own);
        let is_key = |&ply: &usize| weightiest.contains(&ply) || is_own(ply) && is_blunder(ply);
        let mut moments = Vec::from_iter((0..self.timeline.plies()).filter(is_key));
        let class = |ply: &usize| self.review.verdict(*ply).map(|verdict| verdict.class);
        if self.review.report.is_none() && moments.iter().filter_map(class).any(Class::is_serious) {
            moments.retain(|ply| class(ply) != Some(Class::Inaccuracy));
        }
        moments
    }

    fn parting(&self) -> Option<Parting> {
        let end = self.timeline.plies();
        let last = self.review.verdict(end.checked_sub(1)?)?;
        Parting::find(self.tags, &self.timeline, last, self.review.point(end)?.score, self.lines.playout())
    }
}

impl Comment {
    /// On move `ply`, which `verdict` grades. With empty `lines`, only threats that need no engine are seen.
    pub fn of(timeline: &Timeline, ply: usize, verdict: &Verdict, lines: &CoachLines) -> Comment {
        let case = Case { timeline, ply, best: &verdict.best, played: &verdict.played };
        let is_acceptable = matches!(verdict.class, Class::Excellent | Class::Good);
        let is_faulty = verdict.class.is_error()
            || is_acceptable && (verdict.is_giveaway(case.mover()) || case.is_hidden_error(lines));
        let mut comment = match is_faulty {
            true => case.error_comment(verdict.class == Class::Miss, lines),
            false => case.sound_comment(verdict, lines),
        };
        comment.facts.extend(theory(timeline, ply, verdict));
        comment
    }

    /// What is wrong with a move, without giving away the better one.
    pub fn refuting(timeline: &Timeline, ply: usize, verdict: &Verdict) -> Comment {
        let case = Case { timeline, ply, best: &verdict.best, played: &verdict.played };
        let lines = CoachLines::default();
        let reason = case
            .allowed(&lines)
            .or_else(|| case.dropped())
            .map(Fact::Allows)
            .or_else(|| case.diagnose(false, &lines));
        let plain = Fact::Worsens(case.band(verdict.best.score), case.band(verdict.played.score));
        Comment::new([reason.filter(Fact::is_refutation).unwrap_or(plain)])
    }
}

fn theory(timeline: &Timeline, ply: usize, verdict: &Verdict) -> Option<Fact> {
    let positions = timeline.positions();
    let is_known = |ply: usize| positions.get(ply).is_some_and(openings::is_known);
    let is_first_out = (0..=ply).all(is_known) && !is_known(ply + 1);
    if is_first_out || openings::last_in_book(positions) == Some(ply) {
        let position = timeline.position(ply);
        let (mut moves, are_usual) = openings::book_moves(position);
        if !are_usual && verdict.class.is_error() {
            // Beside the better move, a curiosity would read as a second piece of advice.
            let best = verdict.best.moves.first().copied();
            moves = Vec::from_iter(best.filter(|&best| openings::is_book_move(position, best)));
        }
        // A game that came back by another move order has left before.
        return (is_first_out || !moves.is_empty()).then_some(Fact::LeavesTheory { moves, are_usual });
    }
    let name = |plies: usize| openings::name(positions.get(..=plies)?);
    let new = name(ply + 1).filter(|_| verdict.class == Class::Book)?;
    name(ply).is_none_or(|old| old.name != new.name).then_some(Fact::Opening(new))
}

/// The first move of what the other side would do if the side to move in `position` passed.
pub(crate) fn threat_against(
    position: &shakmaty::Chess,
    score: crate::score::Score,
    line: Option<&crate::engine::EngineLine>,
) -> Option<shakmaty::uci::UciMove> {
    let threat = threat::against(position, score, line)?;
    threat.line.get(threat.first).copied()
}
