//! The error on which a game turned.

use kibitz_chess::{ply::Ply, score::Band, timeline::Timeline};
use kibitz_review::grading::{Review, grade::Verdict};
use shakmaty::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub ply: Ply,
    /// The loser never recovered from it. Otherwise it is only the game's largest error.
    pub is_fatal: bool,
}

impl TurningPoint {
    /// `None` if nobody erred.
    pub fn of(timeline: &Timeline, review: &Review) -> Option<TurningPoint> {
        let errors = || {
            let verdicts = timeline.move_plies().filter_map(|ply| Some((ply, review.verdict(ply)?)));
            verdicts.filter(|(_, verdict)| verdict.class.is_error())
        };
        let chance = |ply: Ply, side: Color| review.point(ply).map(|point| point.score.win_chance(side));
        let end = timeline.end();
        let loser = Color::ALL
            .into_iter()
            .find(|side| chance(end, *side).is_some_and(|left| left.band() == Band::Losing));
        let fatal = loser.and_then(|loser| {
            // From the last position in which the game was still open.
            let open = Ply::START
                .until(end + 1)
                .rfind(|&ply| chance(ply, loser).is_some_and(|left| left.percent() >= 40.0))?;
            costliest(errors().filter(|(ply, verdict)| {
                timeline.turn(*ply) == loser
                    && *ply >= open
                    && verdict.best.score.win_chance(loser).percent() >= 15.0
            }))
        });
        Some(TurningPoint { ply: fatal.or_else(|| costliest(errors()))?, is_fatal: fatal.is_some() })
    }
}

pub(crate) fn costliest<'a>(moves: impl Iterator<Item = (Ply, &'a Verdict)>) -> Option<Ply> {
    moves.max_by(|(_, one), (_, other)| one.loss.points().total_cmp(&other.loss.points())).map(|(ply, _)| ply)
}
