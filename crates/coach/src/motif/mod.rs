//! Naming the motifs by which a line gets its gain. Each test follows the line to the capture or the mate.

mod attack;
mod preparation;

use kibitz_chess::tactics::{self, exchange::capture_gain};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Chess, Move, Position, Rank, Role, Square};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    gain::Gain,
    geometry::landing,
    line_of_play::LineOfPlay,
    piece::{Index, Piece},
};

/// A motif later than the winner's third move is not what the position is about.
const MOVES_EXAMINED: usize = 3;

/// Its pieces are named where they stand when its move is played.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    Hanging(Piece),
    /// A defended piece is taken by a cheaper one, or by more pieces than guard it.
    Exchange(Piece),
    Fork(Piece, Piece),
    /// The first is pinned to the second, and attacked.
    Pin(Piece, Piece),
    /// The first cannot take the piece that moved, because it is pinned to the second.
    PinnedGuard(Piece, Piece),
    /// The first has to move, and the second is taken.
    Skewer(Piece, Piece),
    /// The first is uncovered against the second.
    Discovery(Piece, Piece),
    /// This piece is uncovered against the king.
    DiscoveredCheck(Piece),
    DoubleCheck,
    EnPassant,
    Trapped(Piece),
    /// This guard of the square is taken.
    GuardTaken(Piece, #[serde_as(as = "Index")] Square),
    /// This guard of the square is drawn or driven away.
    Deflection(Piece, #[serde_as(as = "Index")] Square),
    /// This piece cannot take back, or it is mate on the square.
    GuardsMate(Piece, #[serde_as(as = "Index")] Square),
    /// The first cannot take back, or the second is lost.
    Overload(Piece, Piece),
    /// This piece is lured to the square.
    Attraction(Piece, #[serde_as(as = "Index")] Square),
    /// The way is cleared for this piece, through or to the square.
    Clearance(Piece, #[serde_as(as = "Index")] Square),
    /// This guard is cut off from the square.
    Interference(Piece, #[serde_as(as = "Index")] Square),
    /// A forcing move comes before the capture of this piece.
    Intermezzo(Piece),
    /// The first backs up the move through the second, an enemy.
    XRay(Piece, Piece),
    /// The enemy, who would rather pass, has to give way.
    Zugzwang,
    /// A pawn that queens, or that costs a piece to stop.
    Runner(Piece),
}

impl Motif {
    pub fn pieces(self) -> Vec<Piece> {
        use Motif::*;
        match self {
            DoubleCheck | EnPassant | Zugzwang => Vec::new(),
            Hanging(one) | Exchange(one) | DiscoveredCheck(one) | Trapped(one) | Intermezzo(one)
            | Runner(one) => vec![one],
            GuardTaken(one, _)
            | Deflection(one, _)
            | GuardsMate(one, _)
            | Attraction(one, _)
            | Clearance(one, _)
            | Interference(one, _) => vec![one],
            Fork(one, other)
            | Pin(one, other)
            | PinnedGuard(one, other)
            | Skewer(one, other)
            | Discovery(one, other)
            | Overload(one, other)
            | XRay(one, other) => vec![one, other],
        }
    }

    /// It needs no more than counting attackers and guards.
    pub fn is_plain_capture(self) -> bool {
        matches!(self, Motif::Hanging(_) | Motif::Exchange(_))
    }

    pub fn square(self) -> Option<Square> {
        use Motif::*;
        match self {
            GuardTaken(_, square)
            | Deflection(_, square)
            | GuardsMate(_, square)
            | Attraction(_, square)
            | Clearance(_, square)
            | Interference(_, square) => Some(square),
            _ => None,
        }
    }
}

/// The first motif of the line and, if that only prepares another, the other too.
pub(super) fn find(play: &LineOfPlay, gain: &Gain, plies: usize) -> Vec<(usize, Motif)> {
    let goal = match gain {
        Gain::Mate(..) if play.before(plies).is_checkmate() => Goal::Mate,
        Gain::Material { won, .. } => Goal::Material(won.first().copied().map_or(1, tactics::value)),
        Gain::Promotion(_) => Goal::Material(3),
        _ => return Vec::new(),
    };
    let examined = if goal == Goal::Mate { usize::MAX } else { MOVES_EXAMINED };
    let steps: Vec<Step> =
        play.own(plies).take(examined).filter_map(|index| Step::new(play, index, plies, goal)).collect();
    let attack = |step: &Step| Some((step.index, step.attack()?));
    let mut motifs = Vec::new();
    for (number, step) in steps.iter().enumerate() {
        let sequel = steps.get(number + 1).and_then(attack);
        let preparation = step.preparation(sequel.is_some());
        // What an in-between move takes on the way is not its point.
        let is_between = |(_, motif): &(usize, Motif)| {
            motif.is_plain_capture() && matches!(preparation, Some(Motif::Intermezzo(_)))
        };
        if let Some(found) = attack(step).filter(|found| !is_between(found)) {
            let is_pin = matches!(found.1, Motif::Pin(..) | Motif::PinnedGuard(..));
            let helper = step.pinned_guard().filter(|_| !is_pin).map(|motif| (step.index, motif));
            motifs.extend([Some(found), helper].into_iter().flatten());
            break;
        }
        if let Some(motif) = preparation {
            motifs.extend([Some((step.index, motif)), sequel].into_iter().flatten());
            break;
        }
    }
    if motifs.is_empty() && goal != Goal::Mate {
        motifs.extend(runner(play, gain, plies));
    }
    motifs
}

/// The pawn that promotes or is stopped just short of it, where it stands before the winner's first move.
fn runner(play: &LineOfPlay, gain: &Gain, plies: usize) -> Option<(usize, Motif)> {
    let arrives = |index: &usize| {
        let Some(push) = play.get(*index).filter(|played| played.role() == Role::Pawn) else { return false };
        let takes_it = |index: usize| {
            play.get(index).is_some_and(|next| index < plies && next.is_capture() && next.to() == push.to())
        };
        let is_far = play.winner.relative_rank(push.to().rank()) == Rank::Seventh;
        push.is_promotion() || is_far && takes_it(index + 1) && takes_it(index + 2)
    };
    let index = play.own(plies).find(arrives)?;
    // Unless it queens, it must account for the whole gain.
    let stopped = (index + 3).min(plies);
    let costs_a_piece = play.capture_of(play.get(index)?.to(), index + 1) == Some(index + 1)
        && play.gain(stopped) - play.gain(index) >= 2;
    let is_the_gain = costs_a_piece && play.gain(stopped) >= play.gain(plies) && play.gain(index) <= 0;
    if !(is_the_gain || matches!(gain, Gain::Promotion(_))) {
        return None;
    }
    let square = play.origin_of(play.get(index)?.from()?, index);
    Some((play.first, Motif::Runner(Piece::pawn(square))))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Mate,
    /// The value of the best piece that is won. A motif must account for as much.
    Material(i32),
}

/// One of the winner's moves.
struct Step<'a> {
    play: &'a LineOfPlay,
    index: usize,
    plies: usize,
    played: Move,
    /// The piece that moved, on its new square.
    piece: Piece,
    before: &'a Chess,
    after: &'a Chess,
    goal: Goal,
}

impl<'a> Step<'a> {
    fn new(play: &'a LineOfPlay, index: usize, plies: usize, goal: Goal) -> Option<Step<'a>> {
        let (played, before, after) = (play.get(index)?, play.before(index), play.before(index + 1));
        let piece = Piece::at(after, landing(played, play.winner))?;
        Some(Step { play, index, plies, played, piece, before, after, goal })
    }

    fn is_gain(&self, role: Role) -> bool {
        matches!(self.goal, Goal::Material(value) if tactics::value(role) >= value)
    }

    /// The move that takes `victim` within two more of the winner's, at a profit, if it is worth the gain.
    fn cashed(&self, victim: Piece) -> Option<Move> {
        self.cashed_within(victim, 2)
    }

    fn cashed_within(&self, victim: Piece, moves: usize) -> Option<Move> {
        let index = self.play.capture_of(victim.square, self.index + 1)?;
        let capture =
            self.play.get(index).filter(|_| index < self.plies && index <= self.index + 2 * moves)?;
        // A piece that sells itself dearly is still won.
        let pays = victim.square != capture.to() || capture_gain(self.play.before(index), capture) > 0;
        (pays && self.is_gain(victim.role)).then_some(capture)
    }

    /// Whether the enemy's reply takes the piece that moved.
    fn is_taken(&self) -> bool {
        self.play
            .get(self.index + 1)
            .is_some_and(|reply| reply.is_capture() && reply.to() == self.piece.square)
    }
}
