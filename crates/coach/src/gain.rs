//! What a line comes to: a mate, a draw, or material that stays won.

use kibitz_chess::{
    score::{Cp, Ending},
    tactics::{
        self,
        exchange::{self, capture_gain},
    },
    timeline::position_key,
};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Board, Color, Move, Position, Role};

use crate::{
    geometry::danger_to,
    line_of_play::LineOfPlay,
    mate::{MatePattern, pattern_of},
    piece::Index,
    structure,
};

/// In plies from the winner's first move. Longer than this, a line explains nothing to a player.
const LONGEST_SHOWN: usize = 9;
/// Checks and captures are easier to follow.
const LONGEST_FORCED: usize = 13;
const LONGEST_FOR_A_PAWN: usize = 7;
/// A pawn's march is easy to follow, however long.
const LONGEST_TO_PROMOTE: usize = 15;
/// The other line gets longer to win the same, so that a change of move order is no reason.
const LONGEST_OTHERWISE: usize = 14;
/// A gain must last this long, as far as the line goes.
const PLIES_TO_LAST: usize = 6;
/// The least that the evaluation must show for each pawn that is said to be won.
const LEAST_FOR_A_PAWN: Cp = Cp(40);
/// The engine scores a forced draw as all but zero.
const DRAWN: std::ops::Range<f64> = 48.0..52.0;

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gain {
    /// In so many of the winner's moves.
    Mate(usize, Option<MatePattern>),
    /// The most valuable first, with equal trades left out.
    Material {
        #[serde_as(as = "Vec<Index>")]
        won: Vec<Role>,
        #[serde_as(as = "Vec<Index>")]
        given: Vec<Role>,
    },
    /// A pawn promotes and the new piece lives. With the net gain in pawns.
    Promotion(i32),
    Stalemate,
    PerpetualCheck,
    Repetition,
    /// Too little is left to mate with.
    DeadMaterial,
}

impl Gain {
    /// In pawns, for material.
    pub fn net(&self) -> Option<i32> {
        let sum = |roles: &[Role]| roles.iter().copied().map(tactics::value).sum::<i32>();
        match self {
            Gain::Material { won, given } => Some(sum(won) - sum(given)),
            Gain::Promotion(net) => Some(*net),
            _ => None,
        }
    }

    pub fn is_mate(&self) -> bool {
        matches!(self, Gain::Mate(..))
    }

    pub(super) fn is_draw(&self) -> bool {
        !self.is_mate() && self.net().is_none()
    }

    pub(super) fn worth(&self) -> Worth {
        self.net().map_or(if self.is_draw() { Worth::Draw } else { Worth::Mate }, Worth::Pawns)
    }
}

/// How gains compare: a mate is worth more than a saved game, and that more than any material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Worth {
    Pawns(i32),
    Draw,
    Mate,
}

impl Worth {
    pub const NOTHING: Worth = Worth::Pawns(0);
    pub const PAWN: Worth = Worth::Pawns(1);
}

/// What `play` gets its winner that `otherwise` would not, and how many of its plies that takes.
pub(super) fn compared(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Gain, usize)> {
    let length = |play: &LineOfPlay| moves_to_mate(play).unwrap_or(usize::MAX);
    let faster_mate = mate(play).filter(|_| length(play) < length(otherwise));
    let saving_draw = draw(play).filter(|_| otherwise.score.win_chance(play.winner).percent() < DRAWN.start);
    let material = || {
        let anyway = lasting_gain(otherwise, 0, |plies| plies <= LONGEST_OTHERWISE)
            .map_or(0, |plies| otherwise.gain(plies));
        let (gain, plies) = material(play, 0, anyway.max(0) + 1)?;
        let lead = play.advantage() - otherwise.advantage();

        let loses_a_pawn_too =
            (1..=LONGEST_FOR_A_PAWN).any(|plies| otherwise.gain(plies) > 0 && otherwise.is_settled(plies));
        let is_different = gain.net()? > 1 || !loses_a_pawn_too;
        // What the other line wins back later does not undo the same blow.
        let is_struck_too = play.own(plies).all(|index| play.get(index) == otherwise.get(index))
            && plies <= otherwise.len()
            && otherwise.gain(plies) >= play.gain(plies);
        (is_borne_out(gain.net()? - anyway.max(0), lead) && is_different && !is_struck_too)
            .then_some((gain, plies))
    };
    faster_mate.or(saving_draw).or_else(material)
}

/// What `play` gets its winner, with no other line to hold it against.
pub(super) fn outright(play: &LineOfPlay) -> Option<(Gain, usize)> {
    mate(play).or_else(|| material(play, 0, 1))
}

/// A sacrifice has to be paid back in full, after the move and its capture.
pub(super) fn of_sacrifice(play: &LineOfPlay) -> Option<(Gain, usize)> {
    mate(play).or_else(|| draw(play)).or_else(|| material(play, 3, 0))
}

/// Whether such a lead agrees with winning so many pawns.
pub(super) fn is_borne_out(pawns: i32, lead: Cp) -> bool {
    lead >= LEAST_FOR_A_PAWN * pawns.min(5)
}

fn ends_in_mate(play: &LineOfPlay) -> bool {
    play.ending() == Some(Ending::Checkmate { winner: play.winner })
}

/// Counted along the line where it is whole, since a score may be that of the position after its first move.
fn moves_to_mate(play: &LineOfPlay) -> Option<usize> {
    let announced = usize::from(play.score.mate_for(play.winner)?);
    Some(if ends_in_mate(play) {
        play.own(play.len()).count()
    } else {
        announced.max(play.own(play.len()).count() + 1)
    })
}

fn mate(play: &LineOfPlay) -> Option<(Gain, usize)> {
    let moves = moves_to_mate(play).filter(|_| play.len() > play.first)?;
    let is_shown = ends_in_mate(play) && play.len() - play.first <= LONGEST_SHOWN;
    let pattern = is_shown.then(|| pattern_of(play)).flatten();
    Some((Gain::Mate(moves, pattern), if is_shown { play.len() } else { play.first + 1 }))
}

pub(super) fn draw(play: &LineOfPlay) -> Option<(Gain, usize)> {
    DRAWN.contains(&play.score.win_chance(play.winner).percent()).then_some(())?;
    let gain = match play.ending().filter(|_| play.len() <= play.first + LONGEST_SHOWN) {
        Some(Ending::Stalemate) => Gain::Stalemate,
        Some(Ending::DeadMaterial) => Gain::DeadMaterial,
        Some(Ending::Repetition) if play.len() <= 2 => Gain::Repetition,
        _ => return perpetual_check(play).map(|plies| (Gain::PerpetualCheck, plies)),
    };
    Some((gain, play.len()))
}

/// The winner checks with every move, after one other at most, until a position comes round again.
fn perpetual_check(play: &LineOfPlay) -> Option<usize> {
    let checks = |index: &usize| play.before(index + 1).is_check();
    let own = play.own(play.len());
    let start = own.clone().take(2).find(checks)?;
    let last = own.skip_while(|index| *index < start).take_while(checks).last()?;
    let key = |plies| position_key(play.before(plies));
    (start + 4..=(last + 2).min(play.len()).min(play.first + LONGEST_TO_PROMOTE))
        .find(|&plies| (start..plies).any(|earlier| key(earlier) == key(plies)))
}

fn promotes(play: &LineOfPlay, plies: usize) -> impl Iterator<Item = Role> {
    play.own(plies).filter_map(|index| play.get(index)?.promotion())
}

/// The earliest settled point, from `least_plies` on, at which the winner has the most that it keeps.
fn lasting_gain(play: &LineOfPlay, least_plies: usize, is_in_reach: impl Fn(usize) -> bool) -> Option<usize> {
    let horizon = play.len().min(play.first + LONGEST_TO_PROMOTE + PLIES_TO_LAST);
    let settled: Vec<(usize, i32)> = (least_plies.max(1)..=horizon)
        .filter(|&plies| play.is_settled(plies))
        .map(|plies| (plies, play.gain(plies)))
        .collect();
    // A pawn or two given back out of a piece does not undo the claim.
    let holds = |&(plies, gain): &(usize, i32)| {
        // A pawn is often only lent, and for longer.
        let span = if gain == 1 { 2 * PLIES_TO_LAST } else { PLIES_TO_LAST };
        let mut later = settled.iter().filter(|(later, _)| (plies..=plies + span).contains(later));
        later.all(|(_, kept)| *kept >= gain - i32::from(gain >= 3) - i32::from(gain >= 5))
    };
    let candidates: Vec<(usize, i32)> =
        settled.iter().copied().filter(holds).filter(|(plies, _)| is_in_reach(*plies)).collect();
    let most = candidates.iter().map(|(_, gain)| *gain).max()?;
    // What is won at once says more than what is picked up afterwards.
    let (plies, _) = candidates.into_iter().find(|(_, gain)| *gain >= most.min((most - 1).clamp(1, 3)))?;
    let last_gain = (least_plies.max(1)..=plies).rfind(|&plies| play.gain(plies) != play.gain(plies - 1));
    let is_final = |end: &usize| {
        play.get(end - 1).is_some_and(|last| exchange::gain_on(play.before(*end), last.to()) == 0)
    };
    Some(last_gain.filter(is_final).unwrap_or(plies))
}

/// Whether a player could follow the line so far: it is short, and the winner forces matters.
fn is_followable(play: &LineOfPlay, plies: usize) -> bool {
    let is_push = |index: &usize| play.get(*index).is_some_and(|played| played.role() == Role::Pawn);
    let quiet: Vec<usize> = play.own(plies).filter(|index| !play.is_forcing(*index)).collect();
    let is_violent =
        |index: usize| play.get(index).is_some_and(Move::is_capture) || play.before(index + 1).is_check();
    // In an ending, a king's walk is as forcing as anything.
    let leeway = if structure::is_ending(play.before(0).board()) { 2 } else { 0 };
    let (longest, most_quiet) = match play.gain(plies) {
        _ if promotes(play, plies).next().is_some() => {
            (LONGEST_TO_PROMOTE, 1 + leeway + quiet.iter().copied().filter(is_push).count())
        }
        _ if is_volunteered(play, plies) => return false,
        ..=1 if is_gambit(play, plies) => return false,
        ..=1 => (LONGEST_FOR_A_PAWN, leeway),
        3.. if play.own(plies).all(is_violent) => (LONGEST_FORCED, 0),
        _ => (LONGEST_SHOWN, leeway.max(1)),
    };
    if play.is_patient {
        plies <= play.first + longest.max(LONGEST_FORCED)
    } else {
        plies <= play.first + longest && quiet.len() <= most_quiet
    }
}

/// The loser gives up a piece that nothing was threatening, as an engine will in a lost game.
fn is_volunteered(play: &LineOfPlay, plies: usize) -> bool {
    play.own(plies).any(|index| {
        let Some(reply) = play.get(index + 1).filter(|_| index + 2 < plies && !play.is_forcing(index)) else {
            return false;
        };
        let position = play.before(index + 1);
        capture_gain(position, reply) <= -2 && reply.from().is_some_and(|from| danger_to(position, from) == 0)
    })
}

/// The loser pushes a pawn to where it is taken, which is a choice made later and not the move's doing.
fn is_gambit(play: &LineOfPlay, plies: usize) -> bool {
    play.own(plies).skip(1).any(|index| {
        let pair = play.get(index - 1).zip(play.get(index));
        pair.is_some_and(|(push, capture)| {
            !push.is_capture() && capture.is_capture() && capture.to() == push.to()
        })
    })
}

fn material(play: &LineOfPlay, least_plies: usize, least_gain: i32) -> Option<(Gain, usize)> {
    let settled = lasting_gain(play, least_plies, |plies| is_followable(play, plies))
        .filter(|&plies| plies > play.first && play.gain(plies) >= least_gain)?;
    let (start, end) = (play.before(play.counted_from).board(), play.before(settled).board());
    // Whoever ends up material ahead but no better has only been lent it.
    let ahead = tactics::material_balance(end, play.winner).min(play.gain(settled));
    if play.score.mate_for(!play.winner).is_some()
        || ahead > 0 && play.advantage() < LEAST_FOR_A_PAWN * (ahead.min(5) - 1)
    {
        return None;
    }
    let change = |role: Role, color: Color| count(end, role, color) - count(start, role, color);
    let lives = |index: usize| {
        let promotion = play.get(index).filter(|played| played.is_promotion());
        promotion.is_some_and(|played| {
            play.capture_of(played.to(), index + 1).is_none_or(|taken| taken >= settled)
        })
    };
    if play.own(settled).filter(|index| *index >= play.counted_from).any(lives) {
        return Some((Gain::Promotion(play.gain(settled)), settled));
    }
    let (won, given) = imbalance(|role| change(role, play.winner) - change(role, !play.winner));
    Some((Gain::Material { won, given }, settled))
}

/// The pieces that one side has more of and fewer of, the most valuable first. Minor pieces cancel out.
pub(super) fn imbalance(surplus: impl Fn(Role) -> i32) -> (Vec<Role>, Vec<Role>) {
    let (mut more, mut fewer) = (Vec::new(), Vec::new());
    for role in Role::ALL.into_iter().rev() {
        let net = surplus(role);
        if net > 0 { &mut more } else { &mut fewer }.extend(vec![role; net.unsigned_abs() as usize]);
    }
    let minor = |roles: &[Role]| roles.iter().rposition(|role| matches!(role, Role::Knight | Role::Bishop));
    while let Some((ours, theirs)) = minor(&more).zip(minor(&fewer)) {
        more.remove(ours);
        fewer.remove(theirs);
    }
    (more, fewer)
}

pub(super) fn count(board: &Board, role: Role, color: Color) -> i32 {
    board.by_piece(role.of(color)).count() as i32
}
