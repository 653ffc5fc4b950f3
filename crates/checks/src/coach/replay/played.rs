//! What a combination is said to win, held against its moves.

use anyhow::{Context, Result, ensure};
use kibitz_coach::{combination::Combination, gain::Gain};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Color, Move, Position, Role};

use super::{
    board::{Walk, balance, centipawns, exchange_on, forces_mate, surplus, value},
    mate,
};

/// The most centipawns that the engine gives a drawn line.
const DRAWN: i32 = 30;

/// Longer mates take too long to prove without the engine.
pub const PROVABLE_MATE: usize = 2;

/// Where a combination is said to happen.
pub struct Setting<'a> {
    pub start: &'a Chess,
    pub winner: Color,
    /// From `start`. Without it, the gain must be provable on the board.
    pub engine: Option<&'a EngineLine>,
    /// The game's positions before `start`.
    pub history: &'a [Chess],
    /// The move that led to `start`.
    pub last: Option<Move>,
}

/// Whether the lists give the difference in each kind of piece. A bishop may cancel a knight.
pub fn lists_match(more: &[Role], fewer: &[Role], actual: impl Fn(Role) -> i32) -> bool {
    let count = |roles: &[Role], role| roles.iter().filter(|&&listed| listed == role).count() as i32;
    let unlisted = |role| actual(role) - count(more, role) + count(fewer, role);
    [Role::Pawn, Role::Rook, Role::Queen].into_iter().all(|role| unlisted(role) == 0)
        && unlisted(Role::Knight) + unlisted(Role::Bishop) == 0
        && more.iter().all(|&role| actual(role) >= count(more, role))
        && fewer.iter().all(|&role| -actual(role) >= count(fewer, role))
}

/// The combination's own moves, and the engine's line that goes on from them.
pub struct Played<'a> {
    pub setting: &'a Setting<'a>,
    pub shown: Walk,
    pub whole: Walk,
    pub gain: &'a Gain,
    /// The plies whose captures the gain leaves out, since it wins them back.
    uncounted: usize,
}

impl<'a> Played<'a> {
    pub fn new(setting: &'a Setting<'a>, found: &'a Combination) -> Result<Played<'a>> {
        let shown = Walk::new(setting.start, &found.line)?;
        let whole = Walk::new(setting.start, setting.engine.map_or(&found.line, |line| &line.moves))?;
        ensure!(whole.moves.starts_with(&shown.moves), "it is not the start of the engine's");
        ensure!(!shown.moves.is_empty(), "it is empty");
        ensure!(shown.at(found.first).turn() == setting.winner, "the wrong side wins");
        let uncounted = if found.takes_back { found.first } else { 0 };
        Ok(Played { setting, shown, whole, gain: &found.gain, uncounted })
    }

    pub fn is_mate(&self) -> bool {
        matches!(self.gain, Gain::Mate(..))
    }

    pub fn gained(&self, position: &Chess) -> i32 {
        balance(position, self.setting.winner) - balance(self.shown.at(self.uncounted), self.setting.winner)
    }

    pub fn gain(&self, found: &Combination) -> Result<()> {
        let (winner, end) = (self.setting.winner, self.shown.end());
        match &found.gain {
            Gain::Mate(moves, pattern) => {
                self.mate_length(found.first, *moves)?;
                if end.is_checkmate() || pattern.is_some() {
                    mate::check(if end.is_checkmate() { end } else { self.whole.end() }, *pattern)?;
                }
                Ok(())
            }
            Gain::Material { won, given } => {
                let change =
                    |role| surplus(end, winner, role) - surplus(self.shown.at(self.uncounted), winner, role);
                let changes = Role::ALL.map(change);
                ensure!(lists_match(won, given, change), "pawns to queens change by {:?}", &changes[..5]);
                // An offer that is paid back in full is said to be just that.
                ensure!(self.gained(end) >= i32::from(found.first < 2), "that is no gain");
                self.is_no_recapture(found)?;
                self.stays_won(found.first)
            }
            Gain::Promotion(gain) => {
                let promotions = self.shown.moves_of(winner).filter(|(_, played)| played.is_promotion());
                let lives =
                    |(index, played): (usize, Move)| self.shown.capture_of(played.to(), index + 1).is_none();
                ensure!(promotions.into_iter().any(lives), "no new piece lives");
                ensure!(self.gained(end) == *gain, "the gain is {}", self.gained(end));
                self.stays_won(found.first)
            }
            Gain::Stalemate => self.draw(end.is_stalemate()),
            Gain::DeadMaterial => self.draw(end.is_insufficient_material()),
            Gain::Repetition => self.draw(self.repeats()),
            Gain::PerpetualCheck => {
                let checks = |(index, _): (usize, Move)| self.shown.at(index + 1).is_check();
                let moves: Vec<_> = self.shown.moves_of(winner).collect();
                ensure!(moves.into_iter().rev().take(2).all(checks), "the checks stop");
                self.draw(self.repeats())
            }
        }
    }

    fn mate_length(&self, first: usize, moves: usize) -> Result<()> {
        let (winner, end) = (self.setting.winner, self.shown.end());
        if end.is_checkmate() {
            let shown = self.shown.moves_of(winner).filter(|&(index, _)| index >= first).count();
            ensure!(end.turn() != winner && shown == moves, "the line mates in {shown}");
        }
        let opening = *self.shown.moves.get(first).context("the winner has no move")?;
        if moves <= PROVABLE_MATE {
            ensure!(forces_mate(self.shown.at(first), opening, moves), "there is a defence");
            return Ok(());
        }
        let score = self.setting.engine.context("no search backs so long a mate")?.score;
        let searched = usize::from(score.mate_for(winner).context("the engine finds no mate")?);
        // The score may be from after a played move, or from before the offer that the mate follows.
        ensure!(
            searched == moves || first == 0 && searched + 1 == moves || first == 2 && searched == moves + 1,
            "the engine mates in {searched}"
        );
        Ok(())
    }

    /// To take back what was just taken wins nothing.
    fn is_no_recapture(&self, found: &Combination) -> Result<()> {
        let last = self.setting.last.filter(|_| found.first == 0 && !found.takes_back);
        let retaken = last.filter(|last| {
            self.shown.first(3).moves_of(self.setting.winner).any(|(_, played)| played.to() == last.to())
        });
        let owed = retaken.and_then(Move::capture).map_or(0, value);
        ensure!(owed == 0 || self.gained(self.shown.end()) > owed, "it only takes back");
        Ok(())
    }

    fn stays_won(&self, first: usize) -> Result<()> {
        let (winner, end, plies) = (self.setting.winner, self.shown.end(), self.shown.moves.len());
        let claimed = self.gained(end);
        let Some(engine) = self.setting.engine else {
            let proved = self.shown.gain(winner, first + 1);
            ensure!(proved >= claimed, "no search backs it, and the captures win only {proved}");
            return Ok(());
        };
        let later =
            || self.whole.positions().iter().skip(plies + 1).take(4).map(|position| self.gained(position));
        if let Some(last) = self.shown.moves.last().filter(|_| end.turn() != winner) {
            // The engine may show that taking back fails.
            let is_declined = self.whole.moves.get(plies).is_some_and(|next| next.to() != last.to());
            let is_over = exchange_on(end, last.to()) == 0
                || is_declined && later().all(|gain| gain >= claimed)
                || later().skip(1).any(|gain| gain >= claimed);
            ensure!(is_over, "the exchange on {} is not over", last.to());
        }
        let is_returned =
            later().count() > 1 && later().all(|gain| gain <= 0) && self.gained(self.whole.end()) <= 0;
        ensure!(!is_returned || engine.score.mate_for(winner).is_some(), "the material goes straight back");
        ensure!(engine.score.mate_for(!winner).is_none(), "the side that wins it is mated");
        Ok(())
    }

    fn repeats(&self) -> bool {
        let all: Vec<&Chess> = self.setting.history.iter().chain(self.whole.positions()).collect();
        let is_same = |one: &Chess, other: &Chess| one.board() == other.board() && one.turn() == other.turn();
        (self.setting.history.len() + 1..all.len())
            .any(|index| all[..index].iter().any(|earlier| is_same(earlier, all[index])))
    }

    fn draw(&self, is_on_board: bool) -> Result<()> {
        ensure!(is_on_board, "the line does not end in that draw");
        let score = self.setting.engine.context("no search backs the draw")?.score;
        ensure!(centipawns(score, Color::White).abs() <= DRAWN, "the engine gives {score}");
        Ok(())
    }

    pub fn sacrifice(&self, index: usize, role: Role) -> Result<()> {
        let winner = self.setting.winner;
        ensure!(self.whole.at(index).turn() == winner, "the loser makes that move");
        let taking = self.whole.moves.get(index + 1).filter(|reply| reply.capture() == Some(role));
        let taking = taking.with_context(|| format!("the reply takes no {role:?}"))?;
        let net = balance(self.whole.at(index + 2), winner) - balance(self.whole.at(index), winner);
        ensure!(net + exchange_on(self.whole.at(index + 2), taking.to()) < 0, "it is only an exchange");
        Ok(())
    }

    pub fn takes_back(&self, first: usize) -> Result<()> {
        let last = first.checked_sub(1).map_or(self.setting.last, |last| self.shown.moves.get(last).copied());
        let lost = value(last.and_then(Move::capture).context("nothing was just taken")?);
        // A missed win that also gives something up is not worded as winning back.
        if let Gain::Material { won, given } = self.gain
            && (first > 0 || given.is_empty())
        {
            let is_same_size = won.iter().all(|&role| value(role) <= lost);
            ensure!(
                is_same_size || self.gained(self.shown.end()) <= lost,
                "more is won \"back\" than was lost"
            );
        }
        Ok(())
    }
}
