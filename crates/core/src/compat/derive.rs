use shakmaty::{Position, Role, uci::UciMove};

use super::{Angle, Edge, Motif, Payoff, Reason, Tactic};
use crate::{
    coach::{Case, CoachLines, Combination, Device, Fact, Idea, MatePattern, Piece, Prize, Purpose},
    engine::EngineLine,
    game::Start,
    review::{Class, Evidence, Verdict},
    timeline::Timeline,
    training::Puzzle,
};

impl Reason {
    pub(crate) fn of(evidence: &Evidence, verdict: &Verdict) -> Option<Reason> {
        let case = Case {
            timeline: evidence.timeline,
            ply: evidence.ply,
            best: &verdict.best,
            played: &verdict.played,
        };
        match verdict.class {
            Class::Brilliant => case.offer(evidence.accepted),
            Class::Great => case.only_move(verdict.second.as_ref()?),
            class if class.is_error() => case.error(class == Class::Miss),
            _ => None,
        }
    }
}

impl Case<'_> {
    /// What an error allowed or missed, whichever is the greater.
    pub fn error(&self, is_miss: bool) -> Option<Reason> {
        let played = *self.played.moves.first()?;
        let (angle, edge, line) = match self.diagnose(is_miss, &CoachLines::default())? {
            Fact::Allows(found) => return Some(self.reason(Angle::Allowed, &found)),
            Fact::Misses(found) => return Some(self.reason(Angle::Missed, &found)),
            Fact::Concedes(outcome) => (Angle::Allowed, edge_of_idea(outcome.idea)?, outcome.line),
            Fact::Forgoes(outcome) => (Angle::Missed, edge_of_idea(outcome.idea)?, outcome.line),
            Fact::Invites(reply, purposes) => {
                (Angle::Allowed, edge_of_move(reply, &purposes)?, vec![played, reply])
            }
            Fact::Neglects(best, purposes) => (Angle::Missed, edge_of_move(best, &purposes)?, vec![best]),
            _ => return None,
        };
        let first = usize::from(angle == Angle::Allowed);
        let (payoff, motif) = (Payoff::Edge(edge), Motif::Plain);
        let tactic =
            Tactic { payoff, motif, line, first, key: first, was_threatened: false, takes_back: false };
        Some(Reason { angle, tactic: Some(tactic) })
    }

    /// What an error allowed, whatever it may have missed.
    pub fn refutation(&self) -> Option<Reason> {
        Some(self.reason(Angle::Allowed, &self.allowed(&CoachLines::default())?))
    }

    /// What only the played move wins, or else what the second option loses.
    pub fn only_move(&self, second: &EngineLine) -> Option<Reason> {
        let achieved = self.achieved(second).map(|found| self.reason(Angle::Achieved, &found));
        achieved.or_else(|| Some(self.reason(Angle::Avoided, &self.avoided(second)?)))
    }

    /// What a sacrifice offers, and what follows if it is taken. `accepted` starts after the capture.
    pub fn offer(&self, accepted: Option<&EngineLine>) -> Option<Reason> {
        let Fact::Offers(offered, capture, found) = self.offered(accepted)? else { return None };
        let opening = [UciMove::from_chess960(*self.timeline.moves().get(self.ply)?), capture];
        let moves =
            opening.into_iter().chain(accepted.into_iter().flat_map(|line| line.moves.clone())).collect();
        let accepted = EngineLine { score: accepted.unwrap_or(self.played).score, moves };
        let tactic = found.map(|found| self.released(&found, &accepted));
        Some(Reason { angle: Angle::Offer { offered, accepted }, tactic })
    }

    fn reason(&self, angle: Angle, found: &Combination) -> Reason {
        let source = [self.played, self.best].into_iter().find(|line| line.moves.starts_with(&found.line));
        let own = EngineLine { score: self.best.score, moves: found.line.clone() };
        Reason { angle, tactic: Some(self.released(found, source.unwrap_or(&own))) }
    }

    /// A mate's line is whole here, however long.
    fn released(&self, found: &Combination, source: &EngineLine) -> Tactic {
        let line = if found.prize.is_mate() { source.moves.clone() } else { found.line.clone() };
        let played =
            Timeline::play(&Start::from(self.timeline.position(self.ply).clone()), line.iter().copied());
        let victim = |index: usize| Piece::at(played.position(index), played.moves().get(index)?.to());
        let motif = |&(index, device): &(usize, Device)| {
            let motif = match device {
                Device::Hanging(piece) => Motif::Hanging(piece),
                Device::Exchange(piece) => Motif::Exchange(piece),
                Device::Fork(one, other) => Motif::Fork(one, other),
                Device::Pin(pinned, behind) => Motif::Pin { pinned, behind },
                Device::PinnedGuard(guard, _) => Motif::PinnedGuard { guard, victim: victim(index)? },
                Device::Skewer(front, behind) => Motif::Skewer { front, behind },
                Device::Discovery(uncovered, target) => Motif::Discovery { uncovered, target },
                Device::DiscoveredCheck(uncovered) => {
                    let checked = played.position(index + 1);
                    Motif::Discovery {
                        uncovered,
                        target: Piece::at(checked, checked.board().king_of(checked.turn())?)?,
                    }
                }
                Device::GuardTaken(guard, _)
                | Device::Deflection(guard, _)
                | Device::Interference(guard, _) => Motif::GuardRemoved { guard, victim: victim(index + 2)? },
                Device::GuardsMate(guard, _) | Device::Overload(guard, _) => {
                    Motif::GuardRemoved { guard, victim: victim(index)? }
                }
                Device::Trapped(piece) => Motif::Trapped(piece),
                Device::Runner(pawn) => Motif::Runner(pawn),
                _ => return None,
            };
            Some((index, motif))
        };
        let end = played.position(played.plies());
        let (key, motif) = match found.prize {
            Prize::Mate(_, Some(MatePattern::BackRank)) => (end.board().king_of(end.turn()))
                .map(|square| (line.len() - 1, Motif::BackRank(Piece { role: Role::King, square }))),
            Prize::Material { .. } => found.devices.iter().rev().find_map(motif),
            Prize::Promotion(_) => {
                found.devices.iter().filter(|(_, device)| matches!(device, Device::Runner(_))).find_map(motif)
            }
            _ => None,
        }
        .unwrap_or((found.first, Motif::Plain));
        let payoff = match found.prize.clone() {
            Prize::Mate(moves, _) => Payoff::Mate(moves),
            Prize::Material { won, given } => Payoff::Material { won, given },
            Prize::Promotion(net) => Payoff::Promotion(net),
            Prize::Stalemate => Payoff::Stalemate,
            Prize::PerpetualCheck => Payoff::PerpetualCheck,
            Prize::Repetition => Payoff::Repetition,
            Prize::DeadMaterial => Payoff::DeadMaterial,
        };
        let Combination { first, was_threatened, takes_back, .. } = *found;
        Tactic { payoff, motif, line, first, key, was_threatened, takes_back }
    }
}

fn edge_of_idea(idea: Idea) -> Option<Edge> {
    match idea {
        Idea::BrokenCover => Some(Edge::KingCover),
        Idea::LostCastling => Some(Edge::Castling),
        Idea::Invasion(rook) => Some(Edge::Invasion(rook)),
        Idea::ChasedPiece(piece) => Some(Edge::Tempo(piece)),
        Idea::PassedPawn(pawn) => Some(Edge::PassedPawn(pawn)),
        _ => None,
    }
}

fn edge_of_move(played: UciMove, purposes: &[Purpose]) -> Option<Edge> {
    purposes.iter().find_map(|purpose| match *purpose {
        Purpose::SeventhRank(role) => Some(Edge::Invasion(Piece { role, square: played.to()? })),
        Purpose::Tempo(piece) => Some(Edge::Tempo(piece)),
        _ => None,
    })
}

impl Puzzle {
    /// The verdict on a wrong try, with a reason that speaks of the reply and keeps the answer hidden.
    pub fn refuted(&self, verdict: Verdict) -> Verdict {
        let timeline = self.timeline(&verdict);
        let case =
            Case { timeline: &timeline, ply: self.moves.len(), best: &verdict.best, played: &verdict.played };
        Verdict { reason: case.refutation().or_else(|| verdict.reason.clone()), ..verdict }
    }
}
