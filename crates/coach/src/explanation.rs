//! The ways to explain an error that neither loses nor misses a mate or material.

use kibitz_chess::tactics::exchange::capture_gain;
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Move, Role, uci::UciMove};

use crate::{
    alternatives::Alternatives,
    fact::Fact,
    idea::{self, Flaw, Test, flaw, gain},
    line_of_play::LineOfPlay,
    lines::CoachLines,
    purpose::Purpose,
    zugzwang::is_zugzwang,
};

/// One way to explain an error.
pub(super) enum Explanation {
    /// The played line comes to this for the opponent, or the best line for the mover.
    Reached(Test),
    Committed(Flaw),
    Hunted,
    /// The reply does one of these things.
    Reply(fn(&Purpose) -> bool),
    /// The best move does one of these things.
    Best(fn(&Purpose) -> bool),
}

/// Those that can decide a game, the most telling first.
pub(super) const DECISIVE: [Explanation; 12] = {
    use Purpose::*;
    [
        Explanation::Committed(flaw::out_of_square),
        Explanation::Committed(flaw::pawn_ending),
        Explanation::Reply(|purpose| matches!(purpose, Takes(piece) if piece.role != Role::Pawn)),
        Explanation::Reply(|purpose| {
            matches!(purpose, Threatens(_) | Forks(..) | Promotes(_) | Opposition | Zugzwang)
        }),
        Explanation::Best(|purpose| {
            matches!(
                purpose,
                Threatens(_) | Parries(_) | Forks(..) | Promotes(_) | Opposition | Zugzwang | CatchesPawn(_)
            )
        }),
        Explanation::Hunted,
        Explanation::Reached(gain::broken_cover),
        Explanation::Committed(flaw::attack),
        Explanation::Reached(gain::passed_pawn),
        Explanation::Reply(|purpose| matches!(purpose, PushesPasser(_))),
        Explanation::Reached(gain::lost_castling),
        Explanation::Committed(flaw::loose_king),
    ]
};

/// Those that are worth a fraction of a pawn.
pub(super) const POSITIONAL: [Explanation; 10] = {
    use Purpose::*;
    [
        Explanation::Reached(gain::doubled_pawns),
        Explanation::Reached(gain::isolated_pawn),
        Explanation::Reached(gain::bishop_pair),
        Explanation::Committed(flaw::wrong_trade),
        Explanation::Reply(|purpose| matches!(purpose, Tempo(_) | Outpost(_) | SeventhRank(_) | Pins(..))),
        Explanation::Best(|purpose| {
            matches!(purpose, Takes(_) | TakesBack(_) | Tempo(_) | Outpost(_) | SeventhRank(_))
        }),
        Explanation::Committed(flaw::late_development),
        Explanation::Committed(flaw::bad_bishop),
        Explanation::Reply(|purpose| matches!(purpose, TakesCentre(_) | OpenFile(..))),
        Explanation::Committed(flaw::passive_piece),
    ]
};

/// What one of the two moves plainly does, where no more can be shown.
pub(super) const PLAIN: [Explanation; 11] = [
    Explanation::Best(Purpose::is_forcing),
    Explanation::Reply(Purpose::is_forcing),
    Explanation::Reached(gain::king_entry),
    Explanation::Reached(gain::invasion),
    Explanation::Reached(gain::outpost),
    Explanation::Committed(flaw::chased_piece),
    Explanation::Best(|purpose| !purpose.is_vague()),
    Explanation::Reached(gain::queen_trade),
    Explanation::Committed(flaw::worse_square),
    Explanation::Committed(flaw::delay),
    Explanation::Reply(|purpose| !purpose.is_vague()),
];

impl Alternatives<'_> {
    pub(super) fn explain(&self, way: &Explanation, lines: &CoachLines) -> Option<Fact> {
        let (mover, opponent) = (self.mover(), !self.mover());
        let (played, best) = (self.play(self.played, opponent), self.play(self.best, opponent));
        let forgone = || (self.play(self.best, mover), self.play(self.played, mover));
        match way {
            Explanation::Reached(test) => {
                (idea::reached(*test, &played, &best).map(Fact::Concedes)).or_else(|| {
                    let (best, played) = forgone();
                    idea::reached(*test, &best, &played).map(Fact::Forgoes)
                })
            }
            Explanation::Hunted => (idea::committed(flaw::king_hunt, &played, &best).map(Fact::Concedes))
                .or_else(|| {
                    let (best, played) = forgone();
                    idea::committed(flaw::king_hunt, &best, &played).map(Fact::Forgoes)
                }),
            Explanation::Committed(test) => idea::committed(*test, &played, &best).map(Fact::Concedes),
            Explanation::Reply(counts) => {
                let takes_back = |reply: &Move| {
                    played.get(0).is_some_and(|own| own.is_capture() && own.to() == reply.to())
                };
                let reply =
                    played.get(1).filter(|reply| !comes_soon(&best, 1, *reply) && !takes_back(reply))?;
                let is_game = self.timeline.move_at(self.ply + 1) == Some(reply);
                let mut scene =
                    Alternatives::scene(&played, 1, lines.threat(self.ply + 2).filter(|_| is_game))?;
                scene.is_zugzwang = is_zugzwang(&played, 1);
                // What the same reply, or the engine's, would do after the best move is no argument.
                let moves = vec![self.best_move()?, UciMove::from_chess960(reply)];
                let same = self.play(&EngineLine { score: self.best.score, moves }, opponent);
                let is_on = same.get(1).is_some_and(|reply| capture_gain(same.before(1), reply) >= 0);
                let rivals = [
                    Alternatives::scene(&best, 1, None),
                    Alternatives::scene(&same, 1, None).filter(|_| is_on),
                ];
                let anyway = |purpose: &Purpose| rivals.iter().flatten().any(|rival| rival.does(purpose));
                let is_answer = |purpose: &Purpose| {
                    purpose.is_defence()
                        || purpose.is_reaction()
                        || purpose.is_trade() && !matches!(purpose, Purpose::TradesFor(..))
                };
                let purposes = scene.leading(|purpose| {
                    counts(purpose)
                        && (self.is_small() || !purpose.is_slight())
                        && !is_answer(purpose)
                        && !anyway(purpose)
                })?;
                let purposes = purposes.into_iter().filter(|purpose| !is_answer(purpose)).collect();
                Some(Fact::Invites(UciMove::from_chess960(reply), purposes))
            }
            Explanation::Best(counts) => {
                let (best, played) = forgone();
                let mut scene = self.answer(&best, None, lines)?;
                scene.is_zugzwang = is_zugzwang(&best, 0);
                let own = self.answer(&played, lines.threat(self.ply + 1), lines)?;
                let is_lacking = |purpose: &Purpose| match purpose {
                    // A threat that is not then carried out was not what was wrong.
                    Purpose::Parries(threat) if threat.line.first() != self.played.moves.get(1) => false,
                    Purpose::GivesUp(_) => false,
                    Purpose::Trades(role) | Purpose::TradesAhead(role)
                        if played.get(0).and_then(Move::capture) == Some(*role) =>
                    {
                        false
                    }
                    _ => !own.does(purpose) && (self.is_small() || !purpose.is_slight()),
                };
                let mut purposes = scene.leading(|purpose| counts(purpose) && is_lacking(purpose))?;
                purposes.retain(is_lacking);
                Some(Fact::Neglects(self.best_move()?, purposes))
            }
        }
    }
}

/// Whether the side that plays move `index` of the line makes `wanted` then or next.
fn comes_soon(play: &LineOfPlay, index: usize, wanted: Move) -> bool {
    [index, index + 2].into_iter().any(|index| play.get(index) == Some(wanted))
}
