//! From a verdict to its comment.

use kibitz_chess::{openings, ply::Ply, timeline::Timeline};
use kibitz_review::grading::{class::Class, grade::Verdict};

use crate::{
    alternatives::Alternatives,
    fact::{Comment, Fact},
    lines::CoachLines,
};

impl Comment {
    /// On move `ply`, which `verdict` grades. With empty `lines`, only threats that need no engine are seen.
    pub fn of(timeline: &Timeline, ply: Ply, verdict: &Verdict, lines: &CoachLines) -> Comment {
        let alternatives = Alternatives { timeline, ply, best: &verdict.best, played: &verdict.played };
        let is_acceptable = matches!(verdict.class, Class::Excellent | Class::Good);
        let is_faulty = verdict.class.is_error()
            || is_acceptable
                && (verdict.is_giveaway(alternatives.mover()) || alternatives.is_hidden_error(lines));
        let mut comment = match is_faulty {
            true => alternatives.error_comment(verdict.class == Class::Miss, lines),
            false => alternatives.sound_comment(verdict, lines),
        };
        comment.facts.extend(new_name(timeline, ply, verdict));
        comment
    }

    /// What is wrong with a move, without giving away the better one.
    pub fn refuting(timeline: &Timeline, ply: Ply, verdict: &Verdict) -> Comment {
        let alternatives = Alternatives { timeline, ply, best: &verdict.best, played: &verdict.played };
        let lines = CoachLines::default();
        let reason = alternatives
            .allowed(&lines)
            .or_else(|| alternatives.dropped())
            .map(Fact::Allows)
            .or_else(|| alternatives.diagnose(false, &lines));
        let plain =
            Fact::Worsens(alternatives.band(verdict.best.score), alternatives.band(verdict.played.score));
        Comment::new([reason.filter(Fact::is_refutation).unwrap_or(plain)])
    }
}

fn new_name(timeline: &Timeline, ply: Ply, verdict: &Verdict) -> Option<Fact> {
    let positions = timeline.positions();
    let name = |ply: Ply| openings::name(positions.get(..=ply.index())?);
    let new = name(ply + 1).filter(|_| verdict.class == Class::Book)?;
    name(ply).is_none_or(|old| old.name != new.name).then_some(Fact::Opening(new))
}
