//! The story of a game in four points, each tied to a move.

use std::collections::BTreeMap;

use kibitz_chess::{openings::Opening, ply::Ply, score::Band, timeline::Timeline};
use kibitz_review::grading::{Review, class::Class, grade::Verdict};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use shakmaty::Color;

use crate::{
    early_end::EarlyEnd,
    fact::{Comment, Fact},
    purpose::Purpose,
    theme::Theme,
    turning_point::{TurningPoint, costliest},
};

const LASTING_PLIES: usize = 4;
/// A best move that makes or meets a threat is worth this, and plain development less.
const LEAST_PRAISED: i32 = 18;

#[serde_as]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    #[serde_as(as = "DisplayFromStr")]
    pub side: Color,
    pub theory: Option<Theory>,
    pub decision: Decision,
    pub course: Option<Course>,
    /// The side's best move and what it did, if any deserves praise.
    pub highlight: Option<(Ply, Fact)>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Theory {
    /// The move at this ply left it.
    Left(Ply, Option<Opening>),
    /// The game ended in it, with the move at this ply.
    Kept(Ply, Option<Opening>),
    /// The game started from a position that the book does not know.
    Unknown,
}

/// How the side's fortunes turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Course {
    /// The side was winning after the first move, and no longer after its own, the second.
    LetSlip { won: Ply, slip: Ply },
    /// The side was lost after the first move, until the opponent's, the second.
    CameBack { lost: Ply, reprieve: Ply },
    /// The side was winning from this move to the end.
    Converted(Ply),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    /// The loser never recovered from the error at this ply.
    Error(Ply, Fact),
    /// No error settled the result, and this was the largest.
    Swing(Ply, Fact),
    /// The result, after the move at this ply, went against the position.
    EarlyEnd(Ply, EarlyEnd),
    /// There was no error, up to the last move at this ply.
    Clean(Ply),
}

impl Decision {
    pub fn ply(&self) -> Ply {
        let (Decision::Error(ply, _)
        | Decision::Swing(ply, _)
        | Decision::EarlyEnd(ply, _)
        | Decision::Clean(ply)) = self;
        *ply
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// What the side's errors, such as the one at this ply, most allowed.
    Prevent(Ply, Theme),
    /// What they most missed.
    Find(Ply, Theme),
    /// No error had a theme. The move at this ply cost the most.
    Precision(Ply),
    /// Every move was the engine's or the book's, up to this ply.
    KeepGoing(Ply),
}

/// What a summary is made of.
pub(crate) struct Story<'a> {
    pub timeline: &'a Timeline,
    pub review: &'a Review,
    pub comments: &'a [Option<Comment>],
}

impl<'a> Story<'a> {
    pub fn summary(&self, side: Color, theory: Option<Theory>) -> Option<GameSummary> {
        let last = self.timeline.end().checked_sub(1).filter(|_| self.review.report.is_some())?;
        let decision =
            self.early_end().map(|early_end| Decision::EarlyEnd(last, early_end)).or_else(|| self.decision());
        let decision = decision.unwrap_or(Decision::Clean(last));
        Some(GameSummary {
            side,
            theory,
            decision,
            course: self.course(side),
            highlight: self.highlight(side),
            lesson: self.lesson(side),
        })
    }

    fn comment(&self, ply: Ply) -> Option<&'a Comment> {
        self.comments.get(ply.index())?.as_ref()
    }

    fn early_end(&self) -> Option<EarlyEnd> {
        match self.comments.last()?.as_ref()?.facts.last()? {
            Fact::EarlyEnd(early_end) => Some(early_end.clone()),
            _ => None,
        }
    }

    fn verdicts(&self, side: Option<Color>) -> impl DoubleEndedIterator<Item = (Ply, &'a Verdict)> {
        let own = self
            .timeline
            .move_plies()
            .filter(move |&ply| side.is_none_or(|side| self.timeline.turn(ply) == side));
        own.filter_map(|ply| Some((ply, self.review.verdict(ply)?)))
    }

    fn decision(&self) -> Option<Decision> {
        let TurningPoint { ply, is_fatal } = TurningPoint::of(self.timeline, self.review)?;
        let comment = self.comment(ply)?;
        let fact = comment.reason().or(comment.facts.first())?.clone();
        Some(if is_fatal { Decision::Error(ply, fact) } else { Decision::Swing(ply, fact) })
    }

    /// A win or a loss counts once it has stood for a few moves.
    fn course(&self, side: Color) -> Option<Course> {
        let band = |ply: Ply| Some(self.review.point(ply + 1)?.score.win_chance(side).band());
        let plies = Vec::from_iter(self.timeline.move_plies());
        let spells = plies
            .chunk_by(|one, other| band(*one) == band(*other))
            .filter(|spell| spell.len() >= LASTING_PLIES);
        let (end, mut turns) = (self.timeline.end(), Vec::new());
        for spell in spells {
            let (first, next) = (*spell.first()?, *spell.last()? + 1);
            let errs = |mover: Color| {
                self.timeline.turn(next) == mover
                    && self.review.verdict(next).is_some_and(|own| own.class.is_error())
            };
            turns.extend(match band(first)? {
                Band::Winning if next == end && first > Ply::START => Some(Course::Converted(first)),
                Band::Winning if errs(side) && band(end - 1)? != Band::Winning => {
                    Some(Course::LetSlip { won: first, slip: next })
                }
                Band::Losing if errs(!side) && band(end - 1)? != Band::Losing => {
                    Some(Course::CameBack { lost: first, reprieve: next })
                }
                _ => None,
            });
        }
        turns.into_iter().rev().min_by_key(|turn| matches!(turn, Course::Converted(_)))
    }

    fn highlight(&self, side: Color) -> Option<(Ply, Fact)> {
        let worth = |fact: &Fact| match fact {
            Fact::Offers(..) => Some(60),
            Fact::Plays(found) => {
                let is_clever = found.motifs.iter().any(|(_, motif)| !motif.is_plain_capture());
                Some(20 + found.gain.net().unwrap_or(9).min(9) + if is_clever { 20 } else { 0 })
            }
            Fact::Mates(_) => Some(24),
            Fact::Achieves(outcome) => Some(if outcome.idea.is_decisive() { 30 } else { 10 }),
            Fact::Does(purposes) if purposes.first()?.is_trade() => None,
            Fact::Does(purposes) => Some(match purposes.first()? {
                Purpose::Parries(_) | Purpose::Threatens(_) | Purpose::Forks(..) | Purpose::Zugzwang => 15,
                Purpose::Outpost(_) | Purpose::Opposition | Purpose::SeventhRank(_) | Purpose::Tempo(_) => 10,
                purpose if purpose.is_vague() || purpose.is_reaction() => 0,
                _ => 5,
            }),
            _ => None,
        };
        let sound = self.verdicts(Some(side)).filter(|(_, verdict)| !verdict.class.is_error()).rev();
        let scored = sound.filter_map(|(ply, verdict)| {
            let fact = self.comment(ply)?.facts.first()?.clone();
            let praise = match verdict.class {
                Class::Brilliant | Class::Great => 40,
                Class::Best => 8,
                Class::Excellent => 2,
                Class::Book => -10,
                _ => 0,
            };
            Some((worth(&fact)? + praise, ply, fact))
        });
        scored
            .filter(|(worth, ..)| *worth >= LEAST_PRAISED)
            .max_by_key(|(worth, ..)| *worth)
            .map(|(_, ply, fact)| (ply, fact))
    }

    fn lesson(&self, side: Color) -> Option<Lesson> {
        let mut costs: BTreeMap<(Theme, bool), Vec<(Ply, &Verdict)>> = BTreeMap::new();
        for (ply, verdict) in self.verdicts(Some(side)).filter(|(_, verdict)| verdict.class.is_error()) {
            let comment = self.comment(ply)?;
            if let Some((reason, theme)) = comment.reason().zip(comment.main_theme()) {
                costs.entry((theme, reason.is_refutation())).or_default().push((ply, verdict));
            }
        }
        let total =
            |errors: &[(Ply, &Verdict)]| errors.iter().map(|(_, verdict)| verdict.loss.points()).sum::<f64>();
        let Some(((theme, was_allowed), errors)) =
            costs.into_iter().max_by(|(_, a), (_, b)| total(a).total_cmp(&total(b)))
        else {
            let inexact = self
                .verdicts(Some(side))
                .filter(|(_, verdict)| !verdict.played_best && verdict.class != Class::Book)
                // In a solved ending, a move that keeps the result is as good as any.
                .filter(|(_, verdict)| !verdict.best.score.is_solved() || verdict.class != Class::Excellent);
            let last = || self.verdicts(Some(side)).next_back().map(|(ply, _)| Lesson::KeepGoing(ply));
            return costliest(inexact).map(Lesson::Precision).or_else(last);
        };
        let ply = costliest(errors.into_iter())?;
        Some(if was_allowed { Lesson::Prevent(ply, theme) } else { Lesson::Find(ply, theme) })
    }
}
