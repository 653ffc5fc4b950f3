use serde::{Deserialize, Serialize};
use shakmaty::{Role, uci::UciMove};

use crate::{coach::Piece, engine::EngineLine, tactics};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub angle: Angle,
    /// Absent only for a sacrifice whose return is not mate or material.
    pub tactic: Option<Tactic>,
}

/// How the tactic bears on the move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Angle {
    /// The move lets the opponent play it.
    Allowed,
    /// The best move would have played it.
    Missed,
    /// The second option would have let the opponent play it.
    Avoided,
    /// The move plays it, and the second option would not.
    Achieved,
    /// It follows if the opponent takes the piece.
    Offer { offered: Piece, accepted: EngineLine },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tactic {
    pub payoff: Payoff,
    pub motif: Motif,
    /// From the position before the graded move, up to where the payoff is secure.
    pub line: Vec<UciMove>,
    /// The index in `line` of the winner's first move, and of the move that the motif describes.
    pub first: usize,
    pub key: usize,
    /// The winner's first move was already threatened, and the last move did nothing about it.
    pub was_threatened: bool,
    /// The line starts by answering a capture, so what it wins was lost a move before.
    pub takes_back: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payoff {
    /// In so many of the winner's moves.
    Mate(usize),
    /// The most valuable first, with equal trades left out.
    Material {
        #[serde(with = "crate::as_text::roles")]
        won: Vec<Role>,
        #[serde(with = "crate::as_text::roles")]
        given: Vec<Role>,
    },
    /// A pawn promotes and the new piece lives. With the net gain in pawns.
    Promotion(i32),
    Stalemate,
    PerpetualCheck,
    Repetition,
    /// Too little is left to mate with.
    DeadMaterial,
    Edge(Edge),
}

/// A gain that is not material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    /// A file in front of the king is opened.
    KingCover,
    /// The king is made to move before it has castled.
    Castling,
    PassedPawn(Piece),
    /// A rook or queen on the seventh rank.
    Invasion(Piece),
    /// This piece is attacked and runs.
    Tempo(Piece),
}

impl Edge {
    pub fn man(self) -> Option<Piece> {
        match self {
            Edge::KingCover | Edge::Castling => None,
            Edge::PassedPawn(man) | Edge::Invasion(man) | Edge::Tempo(man) => Some(man),
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Edge::KingCover => "king-cover",
            Edge::Castling => "lost-castling",
            Edge::PassedPawn(_) => "passed-pawn",
            Edge::Invasion(_) => "seventh-rank",
            Edge::Tempo(_) => "tempo",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motif {
    /// The line speaks for itself.
    Plain,
    Hanging(Piece),
    /// A defended man is taken by a cheaper one, or by more men than guard it.
    Exchange(Piece),
    Fork(Piece, Piece),
    Pin {
        pinned: Piece,
        behind: Piece,
    },
    /// The victim's only guard is pinned to its king.
    PinnedGuard {
        guard: Piece,
        victim: Piece,
    },
    Skewer {
        front: Piece,
        behind: Piece,
    },
    Discovery {
        uncovered: Piece,
        target: Piece,
    },
    /// The guard is taken, lured or driven away.
    GuardRemoved {
        guard: Piece,
        victim: Piece,
    },
    Trapped(Piece),
    BackRank(Piece),
    /// A pawn that queens, or that costs a piece to stop.
    Runner(Piece),
}

#[deprecated = "renamed to `Piece`"]
pub type Man = Piece;

impl Payoff {
    pub fn is_draw(&self) -> bool {
        matches!(self, Payoff::Stalemate | Payoff::PerpetualCheck | Payoff::Repetition | Payoff::DeadMaterial)
    }

    /// In pawns, for material.
    pub fn net(&self) -> Option<i32> {
        let sum = |roles: &[Role]| roles.iter().copied().map(tactics::value).sum::<i32>();
        match self {
            Payoff::Material { won, given } => Some(sum(won) - sum(given)),
            Payoff::Promotion(net) => Some(*net),
            _ => None,
        }
    }
}

impl Motif {
    pub fn men(self) -> Vec<Piece> {
        match self {
            Motif::Plain => Vec::new(),
            Motif::Hanging(man)
            | Motif::Exchange(man)
            | Motif::Trapped(man)
            | Motif::BackRank(man)
            | Motif::Runner(man) => vec![man],
            Motif::Fork(first, second)
            | Motif::Pin { pinned: first, behind: second }
            | Motif::PinnedGuard { guard: first, victim: second }
            | Motif::Skewer { front: first, behind: second }
            | Motif::Discovery { uncovered: first, target: second }
            | Motif::GuardRemoved { guard: first, victim: second } => vec![first, second],
        }
    }
}

impl Reason {
    /// The kind of reason, as the command line's JSON and the insights name it.
    pub fn kind(&self) -> &'static str {
        match (&self.angle, &self.tactic) {
            (Angle::Offer { .. }, _) | (_, None) => "sacrifice",
            (Angle::Allowed, Some(tactic)) if tactic.was_threatened => "ignored-threat",
            (_, Some(tactic)) => tactic.kind(),
        }
    }
}

impl Tactic {
    pub fn kind(&self) -> &'static str {
        match (self.motif, &self.payoff) {
            (Motif::Hanging(_), _) => "hanging-piece",
            (Motif::Exchange(_), _) => "losing-exchange",
            (Motif::Fork(..), _) => "fork",
            (Motif::Pin { .. } | Motif::PinnedGuard { .. }, _) => "pin",
            (Motif::Skewer { .. }, _) => "skewer",
            (Motif::Discovery { .. }, _) => "discovered-attack",
            (Motif::GuardRemoved { .. }, _) => "removing-the-defender",
            (Motif::Trapped(_), _) => "trapped-piece",
            (Motif::BackRank(_), _) => "back-rank-mate",
            (Motif::Runner(_), _) | (_, Payoff::Promotion(_)) => "promotion",
            (Motif::Plain, Payoff::Edge(edge)) => edge.kind(),
            (Motif::Plain, Payoff::Mate(_)) => "mate",
            (Motif::Plain, Payoff::Material { .. }) => "material",
            (Motif::Plain, Payoff::Stalemate) => "stalemate",
            (Motif::Plain, Payoff::PerpetualCheck) => "perpetual-check",
            (Motif::Plain, Payoff::Repetition) => "repetition",
            (Motif::Plain, Payoff::DeadMaterial) => "dead-material",
        }
    }
}
