use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position, san::SanPlus, uci::UciMove};

use crate::{
    coach::{Coach, CoachLines},
    game::Game,
    review::{Phase, Review},
    score::Band,
    summary::Summary,
    timing::{self, MoveTime},
};

/// Raise it when a rule of grading or coaching changes, and stored digests are made again.
const RULES: u32 = 2;

/// The percent of the clock left at which each quarter of [`SideDigest::timed_moves`] ends.
pub(super) const CLOCK_EDGES: [u64; 3] = [50, 25, 10];

/// What the deck and the insights need of a review, so that they need not derive thousands again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    rules: u32,
    white: SideDigest,
    black: SideDigest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SideDigest {
    pub accuracy: Option<f64>,
    /// With the position at which the phase starts.
    pub phases: [Option<(f64, usize)>; 3],
    pub errors: Vec<Mistake>,
    pub timed_moves: [usize; 4],
    /// The first position in which this side was winning and to move.
    pub winning_at: Option<usize>,
}

/// A Mistake, a Miss or a Blunder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub ply: usize,
    pub label: String,
    pub best: Option<UciMove>,
    pub loss: f64,
    pub reason: Option<String>,
    /// An index into `timed_moves`.
    pub clock: Option<usize>,
    /// There is a reason to learn, and a move that does not lose.
    pub has_clear_answer: bool,
}

/// One of the user's games, and the side that they played.
#[derive(Clone, Copy)]
pub struct OwnGame<'a> {
    pub summary: &'a Summary,
    pub digest: &'a Digest,
    pub side: Color,
}

fn clock_band(time: MoveTime) -> usize {
    CLOCK_EDGES.iter().filter(|&&edge| time.left.millis * 100 <= time.allotted.millis * edge).count()
}

impl Digest {
    /// `None` unless the review is complete.
    pub fn new(game: &Game, review: &Review) -> Option<Digest> {
        let (report, positions, times) =
            (review.report.as_ref()?, game.positions(), timing::move_times(game));
        let lines = CoachLines::default();
        let coach = Coach::new(game, review, &lines);
        let side = |color: Color| {
            let own = || game.moves().enumerate().filter(|(ply, _)| positions[*ply].turn() == color);
            let mistake = |(ply, played): (usize, shakmaty::Move)| {
                let (verdict, position) =
                    (review.verdict(ply).filter(|verdict| verdict.class.is_serious())?, &positions[ply]);
                let comment = coach.comment(ply)?;
                Some(Mistake {
                    ply,
                    label: format!(
                        "{}{} {}",
                        position.fullmoves(),
                        color.fold_wb(".", "…"),
                        SanPlus::from_move(position.clone(), played)
                    ),
                    best: verdict.best.moves.first().copied(),
                    loss: verdict.loss.points(),
                    reason: comment.reason().and(comment.main_theme()).map(|theme| theme.key().to_owned()),
                    clock: times[ply].map(clock_band),
                    has_clear_answer: verdict.reason.is_some()
                        && verdict.best.score.win_chance(color).band() != Band::Losing,
                })
            };
            let phase = |phase: Phase| {
                Some((
                    report.side(color).accuracy_in(phase)?,
                    (0..game.plies()).find(|&ply| review.phases.at(ply) == phase)?,
                ))
            };
            let is_winning = |ply: &usize| {
                review.point(*ply).is_some_and(|point| point.score.win_chance(color).band() == Band::Winning)
            };
            SideDigest {
                accuracy: report.side(color).accuracy,
                phases: Phase::ALL.map(phase),
                errors: own().filter_map(mistake).collect(),
                timed_moves: [0, 1, 2, 3]
                    .map(|band| own().filter(|(ply, _)| times[*ply].map(clock_band) == Some(band)).count()),
                winning_at: own().map(|(ply, _)| ply).find(is_winning),
            }
        };
        Some(Digest { rules: RULES, white: side(Color::White), black: side(Color::Black) })
    }

    pub fn is_current(&self) -> bool {
        self.rules == RULES
    }
}

impl<'a> OwnGame<'a> {
    pub(super) fn own(self) -> &'a SideDigest {
        self.side.fold_wb(&self.digest.white, &self.digest.black)
    }

    /// The mistakes that belong in the deck: the ply of each, and the move that was best.
    pub fn cards(self) -> impl Iterator<Item = (usize, UciMove)> + 'a {
        self.own()
            .errors
            .iter()
            .filter(|mistake| mistake.has_clear_answer)
            .filter_map(|mistake| Some((mistake.ply, mistake.best?)))
    }
}
