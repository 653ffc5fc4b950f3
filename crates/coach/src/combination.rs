use kibitz_chess::tactics::{
    self,
    exchange::{capture_gain, gain_on},
    with_turn_passed,
};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Move, Position, Role, uci::UciMove};

use crate::{
    gain::{self, Gain, Worth},
    geometry::targets,
    line_of_play::LineOfPlay,
    motif::{self, Motif},
    piece::Index,
};

/// A line that ends in a gain, with the motifs that make it work.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combination {
    /// Up to where the gain is secure. Of a long mate, only as far as the winner's first move.
    pub line: Vec<UciMove>,
    /// The index in `line` of the winner's first move.
    pub first: usize,
    pub gain: Gain,
    /// At most two, each with the index of its move.
    pub motifs: Vec<(usize, Motif)>,
    /// The piece that the winner gives up on the way, with the index of the move that offers it.
    #[serde_as(as = "Option<(_, Index)>")]
    pub sacrifice: Option<(usize, Role)>,
    /// The line answers a capture, and the gain is counted from after that capture.
    pub takes_back: bool,
    /// The winner's first move was already threatened, and the last move did nothing about it.
    pub was_threatened: bool,
    /// That threat could be seen on the board, with no search.
    pub was_plainly_threatened: bool,
}

impl Combination {
    /// What `play` gets its winner that `otherwise` would not.
    pub(super) fn compared(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<Combination> {
        gain::compared(play, otherwise).map(|found| Combination::new(play, found))
    }

    /// For where it is mentioned in passing: only an order of moves needs explaining.
    pub(super) fn bare(mut self) -> Combination {
        self.motifs.retain(|(_, motif)| matches!(motif, Motif::Intermezzo(_)));
        Combination { sacrifice: None, ..self }
    }

    pub(super) fn outright(play: &LineOfPlay) -> Option<Combination> {
        gain::outright(play).map(|found| Combination::new(play, found))
    }

    pub(super) fn new(play: &LineOfPlay, (gain, plies): (Gain, usize)) -> Combination {
        let mut motifs = motif::find(play, &gain, plies);
        // A knight that is taken explains nothing about a bishop that is won.
        motifs.retain(|(_, motif)| match (motif, &gain) {
            (Motif::Hanging(piece) | Motif::Exchange(piece), Gain::Material { won, .. }) => {
                won.contains(&piece.role)
            }
            _ => true,
        });
        if play.get(play.first).is_some_and(Move::is_en_passant) {
            motifs.retain(|(index, _)| *index != play.first);
            motifs.insert(0, (play.first, Motif::EnPassant));
        }
        let is_answered = |(_, last): (_, Move)| {
            last.is_capture()
                && Some(tactics::haul(last)) >= gain.net()
                && play.capture_of(last.to(), 0).is_some_and(|index| index < plies)
        };
        let was_threatened = was_threatened(play, &gain, motifs.first()).unwrap_or(false);
        Combination {
            line: play.shown(plies),
            first: play.first,
            sacrifice: sacrifice(play, plies).filter(|_| !gain.is_draw() || gain == Gain::Stalemate),
            takes_back: play.counted_from > 0 || play.first == 0 && play.previous(0).is_some_and(is_answered),
            was_threatened,
            was_plainly_threatened: was_threatened,
            motifs,
            gain,
        }
    }

    /// Whether the line goes all the way to the gain.
    pub fn is_whole(&self) -> bool {
        !matches!(self.gain, Gain::Mate(moves, _) if self.length() + 1 < 2 * moves)
    }

    pub(super) fn is_plain_pawn(&self) -> bool {
        self.gain.worth() == Worth::PAWN && self.motifs.iter().all(|(_, motif)| motif.is_plain_capture())
    }

    /// The number of plies from the winner's first move on.
    pub(super) fn length(&self) -> usize {
        self.line.len().saturating_sub(self.first)
    }

    /// The motif that the winner's first move sets off.
    pub fn opening_motif(&self) -> Option<Motif> {
        self.motifs.first().filter(|(index, _)| *index == self.first).map(|(_, motif)| *motif)
    }
}

/// A move of the winner's whose piece is taken at a loss of two pawns or more, and not just traded.
fn sacrifice(play: &LineOfPlay, plies: usize) -> Option<(usize, Role)> {
    play.own(plies).take(3).find_map(|index| {
        let (offer, taking) = (play.get(index)?, play.get(index + 1).filter(|_| index + 2 < plies)?);

        let is_given = taking.is_capture()
            && taking.to() == offer.to()
            && !offer.is_promotion()
            && tactics::haul(offer) - tactics::haul(taking) + gain_on(play.before(index + 2), offer.to())
                <= -2
            && capture_gain(play.before(index), offer) <= -2
            && play.gain(index + 2) <= play.gain(play.first).min(0) - 2;
        is_given.then_some((index, offer.role()))
    })
}

/// The same blow could have been struck a move earlier, and for as much.
fn was_threatened(play: &LineOfPlay, gain: &Gain, motif: Option<&(usize, Motif)>) -> Option<bool> {
    let (blow, (earlier, last)) = (play.get(play.first)?, play.previous(play.first)?);
    let free_move =
        with_turn_passed(earlier).filter(|passed| passed.is_legal(blow) && last.to() != blow.to())?;
    let struck = tactics::after(&free_move, blow);
    Some(match (gain, motif.filter(|(index, _)| *index == play.first).map(|(_, motif)| *motif)) {
        (Gain::Mate(1, _), _) => struck.is_checkmate(),
        (Gain::Mate(..), _) => false,
        (_, Some(Motif::Hanging(_) | Motif::Exchange(_))) => {
            capture_gain(&free_move, blow) >= capture_gain(play.before(play.first), blow)
        }
        (_, Some(Motif::Fork(first, second))) => {
            [first, second].iter().all(|piece| targets(&struck, blow.to()).contains(piece))
                && gain_on(&struck, blow.to()) == 0
        }
        _ => false,
    })
}
