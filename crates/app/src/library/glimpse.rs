//! A game at a glance: one position of it, and its shape.

use kibitz_chess::{ply::Ply, timeline::Timeline};
use kibitz_coach::turning_point::TurningPoint;
use kibitz_review::{
    grading::{Review, class::Class},
    id::GameId,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position, san::SanPlus, uci::UciMove};

use super::games::{self, StoredGame};
use crate::store::Store;

/// What a small board shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    /// The first field of a FEN.
    pub placement: String,
    pub last_move: Option<UciMove>,
    /// What should have been played in its place.
    pub better: Option<UciMove>,
}

impl Diagram {
    pub fn of(position: &Chess) -> Diagram {
        Diagram { placement: position.board().to_string(), ..Diagram::default() }
    }
}

/// The move that led to a glimpse's position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// With its number.
    pub label: String,
    pub class: Class,
    pub is_whites: bool,
    /// The mover's chance of winning in percent, with the best move and with this one.
    pub chances: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glimpse {
    /// Of the position.
    pub ply: Ply,
    pub diagram: Diagram,
    /// `None` unless the move was an error.
    pub error: Option<Moment>,
    /// White's chance of winning at each ply, in percent. Empty until the review is done.
    pub course: Vec<u8>,
}

impl Glimpse {
    /// Without a `ply`, it is of the position after the turning point, or else of the last.
    pub fn new(timeline: &Timeline, review: Option<&Review>, ply: Option<Ply>) -> Glimpse {
        let turning = || Some(TurningPoint::of(timeline, review?)?.ply + 1);
        let ply = ply.or_else(turning).unwrap_or(Ply::MAX).min(timeline.end());
        let last = ply
            .checked_sub(1)
            .and_then(|last| Some((last, timeline.position(last), timeline.move_at(last)?)));
        let verdict =
            last.and_then(|(last, ..)| review?.verdict(last)).filter(|verdict| verdict.class.is_error());
        let error = last.zip(verdict);
        Glimpse {
            ply,
            diagram: Diagram {
                last_move: last.map(|(.., played)| UciMove::from_standard(played)),
                better: error
                    .and_then(|((_, before, _), verdict)| verdict.best.first_move(before))
                    .map(UciMove::from_standard),
                ..Diagram::of(timeline.position(ply))
            },
            error: error.map(|((_, before, played), verdict)| Moment {
                label: format!(
                    "{}{} {}",
                    before.fullmoves(),
                    before.turn().fold_wb(".", "…"),
                    SanPlus::from_move(before.clone(), played)
                ),
                class: verdict.class,
                is_whites: before.turn().is_white(),
                chances: verdict.chances(before.turn()),
            }),
            course: review.map(Review::course).unwrap_or_default(),
        }
    }
}

pub(crate) async fn of_game(store: &Store, id: &GameId, ply: Option<Ply>) -> Option<Glimpse> {
    let mut read = store.read();
    let StoredGame { game, summary, .. } = games::open(&mut read, id).await.ok()?;
    let review = match summary.accuracy {
        Some(_) => Some(games::analysis(&mut read, &game, &summary.analysis).await.review()),
        None => None,
    };
    Some(Glimpse::new(&Timeline::of(&game), review.as_ref(), ply))
}
