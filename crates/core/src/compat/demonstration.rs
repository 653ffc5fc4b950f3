use super::{Angle, Edge, Payoff};
use crate::review::{Demonstration, Verdict};

/// Of a line that ends in nothing concrete.
const PLAIN_PLIES: usize = 6;

impl Verdict {
    /// What the coach's comment is about: the refutation, or the better line.
    pub fn demonstration(&self) -> Demonstration {
        self.demonstrate(self.reason.as_ref().map(|reason| &reason.angle))
    }

    /// How the move is answered, whatever the comment is about.
    pub fn refutation(&self) -> Demonstration {
        self.demonstrate(Some(&Angle::Allowed))
    }

    pub fn solution(&self) -> Demonstration {
        self.demonstrate(Some(&Angle::Missed))
    }

    fn demonstrate(&self, angle: Option<&Angle>) -> Demonstration {
        let (line, offered) = match angle {
            Some(Angle::Allowed | Angle::Achieved) => (&self.played, None),
            Some(Angle::Avoided) => (self.second.as_ref().unwrap_or(&self.best), None),
            Some(Angle::Offer { offered, accepted }) => (accepted, Some(offered.square)),
            Some(Angle::Missed) | None => (&self.best, None),
        };
        match self
            .reason
            .as_ref()
            .filter(|reason| Some(&reason.angle) == angle)
            .and_then(|reason| reason.tactic.as_ref())
        {
            Some(tactic) => {
                let (key, men) = match tactic.payoff {
                    Payoff::Edge(edge @ (Edge::PassedPawn(_) | Edge::Invasion(_))) => {
                        (tactic.line.len(), Vec::from_iter(edge.man()))
                    }
                    Payoff::Edge(edge) => (tactic.key, Vec::from_iter(edge.man())),
                    _ => (tactic.key, tactic.motif.men()),
                };
                // With no motif, the winner's last move is the point.
                let last_square =
                    tactic.line.iter().skip(tactic.first).step_by(2).filter_map(|uci| uci.to()).next_back();
                let (key, squares) = match men.is_empty() {
                    true => (tactic.line.len().saturating_sub(1), Vec::from_iter(last_square)),
                    false => (key, men.iter().map(|man| man.square).collect()),
                };
                Demonstration { moves: tactic.line.clone(), score: line.score, key, squares }
            }
            None => Demonstration {
                moves: line.moves.iter().copied().take(PLAIN_PLIES).collect(),
                score: line.score,
                key: 0,
                squares: Vec::from_iter(offered),
            },
        }
    }
}
