//! A feature that the lines after the error have, and those after the good moves lack, or the other way round.

use kibitz_chess::score::Cp;
use shakmaty::uci::UciMove;

use super::{Candidate, Inquiry, evidence::Contrast, percent};
use crate::{
    fact::Fact,
    idea::{Idea, Outcome},
};

pub(super) fn conceded(inquiry: &Inquiry) -> Vec<Candidate> {
    let (contrast, evidence) = (&inquiry.suffered, &inquiry.evidence);
    let main = contrast.main();
    let is_cured = |idea: Idea| contrast.without[0].features(1).cost(idea) == Cp::ZERO;
    let stays = |idea: &Idea| {
        is_neglect(*idea) && main.features(0).cost(*idea) >= main.features(1).cost(*idea) && is_cured(*idea)
    };
    let neglected = main
        .features(1)
        .iter()
        .map(|(idea, _)| idea)
        .filter(stays)
        .map(|idea| (Outcome { idea, line: main.play.shown(1) }, 80));
    let arising = main.arising().into_iter().map(|outcome| {
        // If a pass would lose just as much, what the move itself does is not why.
        let is_idle =
            outcome.line.len() == 1 && evidence.harm.is_some_and(|harm| harm.0.abs() * 4 < evidence.loss.0);
        (outcome, if is_idle { 50 } else { 100 })
    });
    let candidate = |(outcome, share): (Outcome, i32)| {
        let explains = percent(explains(contrast, outcome.idea), share);
        Some(Candidate { fact: Fact::Concedes(main.told(outcome)?), explains })
    };
    Vec::from_iter(arising.chain(neglected).filter_map(candidate))
}

/// What the move allowed comes before what another would have done, so these count for less.
pub(super) fn forgone(inquiry: &Inquiry) -> Vec<Candidate> {
    let contrast = &inquiry.spared;
    let candidate = |outcome: Outcome| {
        // A line that comes round to the move played has not passed it up.
        (outcome.line.last() != inquiry.choice.played.moves.first()).then_some(())?;
        // Nor has a move that takes another piece to the same square.
        let goal = |moves: &[UciMove]| moves.first().and_then(|first| first.to());
        let is_same_square =
            outcome.line.len() == 1 && goal(&outcome.line) == goal(&inquiry.choice.played.moves);
        (!is_same_square
            || !matches!(outcome.idea, Idea::Outpost(_) | Idea::Invasion(_) | Idea::ActivePiece(_)))
        .then_some(())?;
        let explains = percent(explains(contrast, outcome.idea), 70);
        Some(Candidate { fact: Fact::Forgoes(contrast.main().told(outcome)?), explains })
    };
    Vec::from_iter(
        contrast
            .main()
            .arising()
            .into_iter()
            .filter(|outcome| {
                !matches!(outcome.idea, Idea::Uncastled | Idea::Undeveloped(_) | Idea::LooseKing(_))
            })
            .filter_map(candidate),
    )
}

/// It is no cause if the other lines have the like, such as another isolated pawn.
fn explains(contrast: &Contrast, idea: Idea) -> Cp {
    let of_kind = contrast.difference(|trace| trace.mean(|features| features.cost_of_kind(idea)));
    contrast.difference(|trace| trace.mean(|features| features.cost(idea))).min(of_kind)
}

/// Whether a move can be blamed for leaving it as it was.
fn is_neglect(idea: Idea) -> bool {
    use Idea::*;
    matches!(idea, Uncastled | Undeveloped(_) | PassivePiece(_) | BadBishop(_) | Pinned(..))
}
