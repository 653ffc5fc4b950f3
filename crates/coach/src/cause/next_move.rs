//! Causes that lie in one move: the reply that the error lets in, or the duty that it leaves undone.

use kibitz_chess::{score::Cp, tactics::exchange::capture_gain};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Move, Role, uci::UciMove};

use super::{Candidate, Inquiry, percent};
use crate::{
    alternatives::Alternatives,
    fact::Fact,
    line_of_play::LineOfPlay,
    purpose::{Purpose, scene::Scene},
    trace::MOST_QUOTED,
    zugzwang::is_zugzwang,
};

/// The least weight of what the other side has to notice.
const FORCING: i32 = 65;
/// A better square is never why a game is lost.
const MOST_FOR_A_QUIET_MOVE: Cp = Cp(45);

/// The percentage of a move's effect that this can account for.
fn weight(purpose: &Purpose) -> i32 {
    use Purpose::*;
    match purpose {
        // These decide a pawn ending, whatever else is on.
        Opposition | Zugzwang | CatchesPawn(_) => 150,
        Takes(piece) | TakesBack(piece) if piece.role != Role::Pawn => 90,
        Threatens(_) | Parries(_) | Forks(..) | Uncovers(..) | DoubleAttack(..) | PilesOn(..)
        | DiscoversCheck(_) | Promotes(_) | TakesEnPassant(_) => 90,
        Takes(_) | TakesBack(_) | Tempo(_) | Pins(..) | Attacks(_) | Challenges(_) | Undermines(..) => {
            FORCING
        }
        PushesPasser(_) | Outpost(_) | SeventhRank(_) | Escapes(..) | Defends(_) | Unpins(_)
        | Blockades(_) => FORCING,
        Checks(_) | Storms(_) | TakesCentre(_) | Prevents(_) | KeepsOut(..) | TradesFor(..)
        | OpenFile(..) | Occupies(_) | Follows(..) => 40,
        KingToPawn(_) => FORCING,
        KingToCentre(_) | AimsAtKing(..) | Doubles(_) | RookBehind(_) => 40,
        _ => 0,
    }
}

/// What move `index` of the review's `own` line explains. Where another kind of move does as well, it is one way among several.
fn explains(inquiry: &Inquiry, own: &EngineLine, index: usize, purposes: &[Purpose]) -> Cp {
    let Inquiry { choice, evidence, .. } = inquiry;
    let (lines, side) =
        if index == 0 { (&evidence.options, choice.mover()) } else { (&evidence.replies, !choice.mover()) };
    let Some(main) = purposes.iter().max_by_key(|purpose| weight(purpose)) else { return Cp::ZERO };
    let does_it = |line: &EngineLine| {
        line.moves.get(index) == own.moves.get(index)
            || Scene::new(&choice.play(line, side), index).is_some_and(|scene| scene.does(main))
    };
    let effect = evidence
        .owed(lines, side, does_it)
        .map_or(percent(evidence.loss, 50), |owed| owed.max(percent(evidence.loss, 18)));
    percent(effect, weight(main)).min(if weight(main) < FORCING { MOST_FOR_A_QUIET_MOVE } else { Cp::WON })
}

pub(super) fn reply(inquiry: &Inquiry) -> Vec<Candidate> {
    let candidate = |(reply, purposes): (Move, Vec<Purpose>)| Candidate {
        explains: explains(inquiry, inquiry.choice.played, 1, &purposes),
        fact: Fact::Invites(UciMove::from_chess960(reply), purposes),
    };
    Vec::from_iter(new_reply(inquiry).map(candidate))
}

/// The engine's reply, with what it does that it could not have done after the best move.
fn new_reply(Inquiry { choice, lines, suffered, .. }: &Inquiry) -> Option<(Move, Vec<Purpose>)> {
    let (played, best) = (&suffered.main().play, &suffered.without[0].play);
    let takes_back =
        |reply: &Move| played.get(0).is_some_and(|own| own.is_capture() && own.to() == reply.to());
    let reply = played.get(1).filter(|reply| !takes_back(reply))?;
    let is_game = choice.timeline.move_at(choice.ply + 1) == Some(reply);
    let mut scene = Alternatives::scene(played, 1, lines.threat(choice.ply + 2).filter(|_| is_game))?;
    scene.is_zugzwang = is_zugzwang(played, 1);

    let moves = vec![choice.best_move()?, UciMove::from_chess960(reply)];
    let same = choice.play(&EngineLine { score: choice.best.score, moves }, !choice.mover());
    let is_on = same.get(1).is_some_and(|reply| capture_gain(same.before(1), reply) >= 0);
    let rivals = [Alternatives::scene(best, 1, None), Alternatives::scene(&same, 1, None).filter(|_| is_on)];
    let is_answer = |purpose: &Purpose| {
        purpose.is_defence()
            || purpose.is_reaction()
            || purpose.is_trade() && !matches!(purpose, Purpose::TradesFor(..))
    };
    let mut purposes = scene.main();
    purposes.retain(|purpose| {
        !is_answer(purpose)
            && weight(purpose) > 0
            && !rivals.iter().flatten().any(|rival| rival.does(purpose))
    });
    // A move that comes anyway is let in only by what it now strikes at.
    purposes.retain(|purpose| {
        !comes_soon(best, reply) || best.get(1) == Some(reply) && weight(purpose) >= FORCING
    });
    Some((reply, purposes))
}

fn comes_soon(play: &LineOfPlay, reply: Move) -> bool {
    [1, 3].into_iter().any(|index| play.get(index) == Some(reply))
}

/// A capture, a threat, a defence or a pawn break that the position called for. A quiet move's merits are no cause.
pub(super) fn left_undone(inquiry: &Inquiry) -> Vec<Candidate> {
    let candidate = |(best, purposes): (UciMove, Vec<Purpose>)| Candidate {
        explains: percent(explains(inquiry, inquiry.choice.best, 0, &purposes), 80),
        fact: Fact::Neglects(best, purposes),
    };
    Vec::from_iter(inquiry.choice.best_move().zip(duties(inquiry)).map(candidate))
}

/// What the position calls for now. To check, to trade or to attack something small is a choice, and leaving it is no cause.
fn is_duty(purpose: &Purpose) -> bool {
    use Purpose::*;
    match purpose {
        Attacks(piece) => piece.rank() >= 5,
        Outpost(_) | SeventhRank(_) => false,
        TakesCentre(_) | Prevents(_) | KeepsOut(..) => true,
        _ => weight(purpose) >= FORCING,
    }
}

fn duties(Inquiry { choice, lines, spared, .. }: &Inquiry) -> Option<Vec<Purpose>> {
    let (best, played) = (&spared.main().play, &spared.without[0].play);
    let mut scene = choice.answer(best, None, lines)?;
    scene.is_zugzwang = is_zugzwang(best, 0);
    let own = choice.answer(played, lines.threat(choice.ply + 1), lines)?;
    let loses = |purpose: &Purpose| {
        let square = if let Purpose::Defends(piece) = purpose {
            Some(piece.square)
        } else {
            best.get(0).and_then(Move::from)
        };
        square.and_then(|square| played.capture_of(square, 0)).is_some_and(|index| index < MOST_QUOTED)
    };
    let mut purposes = scene.main();
    purposes.retain(|purpose| match purpose {
        // A threat that is not then carried out was not what was wrong.
        Purpose::Parries(threat) if threat.line.first() != choice.played.moves.get(1) => false,
        Purpose::Escapes(..) | Purpose::Defends(_) if !loses(purpose) => false,
        _ => is_duty(purpose) && !own.does(purpose),
    });
    Some(purposes)
}
