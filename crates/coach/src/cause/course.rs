//! Causes that lie in the moves of a line rather than in one position: checks, lost time, trades, and a pawn that falls.

use std::cmp::Reverse;

use kibitz_chess::{score::Cp, tactics};
use shakmaty::{Move, Position, Role, Square};

use super::{Candidate, Inquiry, evidence::Contrast, percent};
use crate::{
    fact::Fact,
    geometry::danger_to,
    idea::{Idea, Outcome},
    line_of_play::LineOfPlay,
    piece::Piece,
    structure::has_queen,
    trace::{MOST_QUOTED, Trace},
};

/// Just enough for the largest loss, so that whatever can be shown comes first.
const LAST_RESORT: Cp = Cp(65);

/// In plies. What falls later says little about this move.
const LATEST_FALL: usize = 10;

/// Gives the idea, and the plies that show it.
type Finder = fn(&Trace) -> Option<(Idea, usize)>;

/// Each with what it usually costs.
const FINDERS: [(Finder, Cp); 6] = [
    (blockade, Cp(250)),
    (pawn_ending, Cp(500)),
    (king_hunt, Cp(160)),
    (trade, Cp(35)),
    (chased_piece, Cp(35)),
    (early_release, Cp(30)),
];

/// What the best move would have brought about.
const FORGONE: [(Finder, Cp); 2] = [(pawn_ending, Cp(300)), (king_hunt, Cp(110))];

pub(super) fn candidates(inquiry: &Inquiry) -> Vec<Candidate> {
    let contrast = &inquiry.suffered;
    let candidate = |(idea, plies): (Idea, usize), explains| Candidate {
        fact: Fact::Concedes(Outcome { idea, line: contrast.main().play.shown(plies) }),
        explains,
    };
    let found = FINDERS.iter().filter_map(|&(find, cost)| {
        let explains = contrast.difference(|trace| find(trace).map_or(Cp::ZERO, |_| cost));
        Some(candidate(find(contrast.main())?, explains))
    });
    let forgone = FORGONE.iter().filter_map(|&(find, cost)| {
        let (idea, plies) = find(inquiry.spared.main())?;
        let fact = Fact::Forgoes(Outcome { idea, line: inquiry.spared.main().play.shown(plies) });
        Some(Candidate {
            fact,
            explains: inquiry.spared.difference(|trace| find(trace).map_or(Cp::ZERO, |_| cost)),
        })
    });
    let prey = [weak_pawn(&inquiry.spared).filter(|(_, plies, _)| *plies > 1), slow_loss(&inquiry.spared)]
        .into_iter()
        .flatten()
        .map(|(idea, plies, explains)| Candidate {
            fact: Fact::Forgoes(Outcome { idea, line: inquiry.spared.main().play.shown(plies) }),
            explains: if idea == Idea::SlowLoss { explains } else { percent(explains, 70) },
        });
    let others = [weak_pawn(contrast), slow_loss(contrast), lost_time(contrast)].into_iter().flatten();
    Vec::from_iter(
        found
            .chain(others.map(|(idea, plies, explains)| candidate((idea, plies), explains)))
            .chain(forgone)
            .chain(prey),
    )
}

fn pawn_ending(trace: &Trace) -> Option<(Idea, usize)> {
    Some((Idea::PawnEnding(trace.loser_band()), trace.pawn_ending()?))
}

/// A passed pawn is pushed, and the reply steps in front of it.
fn blockade(trace: &Trace) -> Option<(Idea, usize)> {
    let idea = Idea::Blockaded(Piece::pawn(trace.play.get(0)?.to()));
    (trace.features(2).cost(idea) > trace.features(1).cost(idea)).then_some((idea, 2))
}

/// Two checks in the winner's first three moves, with a queen.
fn king_hunt(trace: &Trace) -> Option<(Idea, usize)> {
    let play = &trace.play;
    let second =
        play.own(play.first + MOST_QUOTED).filter(|index| play.before(index + 1).is_check()).nth(1)?;
    (play.advantage() >= Cp(150) && has_queen(play.before(second + 2).board(), play.winner))
        .then_some((Idea::KingHunt, second + 1))
}

/// The first move trades a piece, or offers to.
fn trade(trace: &Trace) -> Option<(Idea, usize)> {
    let play = &trace.play;
    let (played, reply) = (play.get(0).filter(|played| played.role() != Role::Pawn)?, play.get(1)?);
    let plies = if played.is_capture() { 2 } else { 3 };
    let is_even =
        reply.is_capture() && reply.to() == played.to() && play.len() >= plies && play.gain(plies) == 0;
    let is_behind = tactics::material_balance(play.before(0).board(), play.winner) > 0;
    is_even.then_some((
        if is_behind { Idea::TradeBehind(played.role()) } else { Idea::WrongTrade(played.role()) },
        plies,
    ))
}

/// The reply attacks the piece that moved, which moves again.
fn chased_piece(trace: &Trace) -> Option<(Idea, usize)> {
    let play = &trace.play;
    let (played, flight) =
        (play.get(0).filter(|played| !matches!(played.role(), Role::Pawn | Role::King))?, play.get(2)?);
    let flees = flight.from() == Some(played.to())
        && !flight.is_capture()
        && danger_to(play.before(2), played.to()) > 0;
    flees.then_some((Idea::ChasedPiece(Piece { role: played.role(), square: played.to() }), 3))
}

/// Pawns are traded at once.
fn early_release(trace: &Trace) -> Option<(Idea, usize)> {
    let play = &trace.play;
    let (played, reply) = (play.get(0)?, play.get(1)?);
    let takes_back = play.previous(0).is_some_and(|(_, last)| last.is_capture() && last.to() == played.to());
    let is_trade = played.role() == Role::Pawn
        && played.capture() == Some(Role::Pawn)
        && reply.is_capture()
        && reply.to() == played.to();
    (is_trade && !takes_back).then_some((Idea::EarlyRelease, 2))
}

/// Within two moves the piece stands where it stood, or where the best move puts it.
fn lost_time(contrast: &Contrast) -> Option<(Idea, usize, Cp)> {
    let (played, best) = (
        contrast.main().play.get(0).filter(|own| !own.is_capture() && !own.is_castle())?,
        contrast.without[0].play.get(0)?,
    );
    let undoes = |own: Move| {
        let is_due = best.from() == played.from() && own.to() == best.to();
        own.from() == Some(played.to()) && !own.is_capture() && (Some(own.to()) == played.from() || is_due)
    };
    let again = |trace: &Trace| [2, 4].into_iter().find(|index| trace.play.get(*index).is_some_and(undoes));
    let piece = Piece { role: played.role(), square: played.to() };
    Some((
        Idea::LostTime(piece),
        again(contrast.main())? + 1,
        contrast.difference(|trace| again(trace).map_or(Cp::ZERO, |_| Cp(35))),
    ))
}

/// A pawn that falls in the first lines alone. It is shown as far as the capture, if a sentence can quote that.
fn weak_pawn(contrast: &Contrast) -> Option<(Idea, usize, Cp)> {
    let play = &contrast.main().play;
    let fall = |play: &LineOfPlay, square: Square| {
        let index = play
            .capture_of(square, 1)
            .filter(|_| play.before(1).board().role_at(square) == Some(Role::Pawn))?;
        (index < LATEST_FALL && play.get(index)?.to() == square && play.gain(index + 2) > play.gain(1).max(0)
            // Beside a piece that is lost on the way, the pawn is not the point.
            && (1..=index + 2).all(|plies| plies > play.len() || play.gain(plies) < 3 || !play.is_settled(plies)))
            .then_some(index + 1)
    };
    let share =
        |square| contrast.difference(|trace| Cp(100 * i32::from(fall(&trace.play, square).is_some())));
    let pawns = play.before(1).board().by_piece((!play.winner).pawn()).into_iter();
    let (pawn, plies) = pawns
        .filter_map(|pawn| Some((pawn, fall(play, pawn)?)))
        .max_by_key(|&(pawn, plies)| (share(pawn), Reverse(plies)))?;
    let is_soon = plies <= play.first + MOST_QUOTED;
    // One that is taken at once costs time to win back, if it can be.
    let worth = contrast.difference(Trace::material).clamp(if is_soon { Cp(70) } else { Cp::ZERO }, Cp(100));
    Some((Idea::WeakPawn(Piece::pawn(pawn)), if is_soon { plies } else { 1 }, percent(worth, share(pawn).0)))
}

/// The first lines end with clearly more material than the others. It is shown as far as the winner's first move.
fn slow_loss(contrast: &Contrast) -> Option<(Idea, usize, Cp)> {
    let (gained, play) = (contrast.difference(Trace::final_material), &contrast.main().play);
    let is_clear = gained >= Cp::of_pawns(2) && contrast.main().final_material() >= Cp::of_pawns(2);
    is_clear.then_some((Idea::SlowLoss, play.first + 1, LAST_RESORT))
}
