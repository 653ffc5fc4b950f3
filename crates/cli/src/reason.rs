//! The JSON's `reason` and `line`: a coarse name for the coach's diagnosis, and the moves behind it.

use kibitz_chess::score::Ending;
use kibitz_coach::{
    combination::Combination,
    fact::{Comment, Fact},
    gain::Gain,
    idea::Idea,
    mate::MatePattern,
    purpose::Purpose,
    theme::Theme,
};
use kibitz_review::grading::{class::Class, grade::Verdict};
use shakmaty::uci::UciMove;

pub struct Reason {
    /// One of the values that the manual lists.
    pub kind: &'static str,
    /// From the position before the move.
    pub line: Option<Vec<UciMove>>,
}

impl Reason {
    /// `None` unless the move is an error, Great or Brilliant, and one of the kinds fits.
    pub fn of(verdict: &Verdict, comment: &Comment) -> Option<Reason> {
        let first = |is_it: fn(&Fact) -> bool| comment.facts.iter().find(|fact| is_it(fact));
        let fact = match verdict.class {
            Class::Brilliant => first(|fact| matches!(fact, Fact::Offers(..))),
            Class::Great => first(|fact| matches!(fact, Fact::Plays(_) | Fact::Avoids(_) | Fact::Draws(_))),
            class => comment.reason().filter(|_| class.is_error()),
        }?;
        Some(Reason { kind: kind(fact)?, line: line(fact, verdict) })
    }
}

fn kind(fact: &Fact) -> Option<&'static str> {
    match fact {
        Fact::Offers(..) => Some("sacrifice"),
        Fact::Draws(Ending::Stalemate) => Some("stalemate"),
        Fact::Draws(Ending::Repetition) => Some("repetition"),
        Fact::Draws(Ending::DeadMaterial) => Some("dead-material"),
        Fact::Allows(found) if found.was_plainly_threatened => Some("ignored-threat"),
        Fact::Concedes(outcome) | Fact::Forgoes(outcome) => match outcome.idea {
            Idea::ExposedKing(_) | Idea::LooseKing(_) => Some("king-cover"),
            Idea::LostCastling => Some("lost-castling"),
            Idea::Invasion(_) => Some("seventh-rank"),
            Idea::ChasedPiece(_) | Idea::LostTime(_) => Some("tempo"),
            Idea::PassedPawn(_) | Idea::Runner(_) | Idea::OutOfSquare(_) | Idea::LostRace(_) => {
                Some("passed-pawn")
            }
            Idea::SlowLoss | Idea::WeakPawn(_) => Some("material"),
            _ => None,
        },
        Fact::Invites(_, purposes) | Fact::Neglects(_, purposes) => {
            purposes.iter().find_map(|purpose| match purpose {
                Purpose::SeventhRank(_) => Some("seventh-rank"),
                Purpose::Tempo(_) => Some("tempo"),
                _ => None,
            })
        }
        _ => fact.combination().map(kind_of_combination),
    }
}

fn kind_of_combination(found: &Combination) -> &'static str {
    match found.gain {
        Gain::Mate(_, Some(MatePattern::BackRank)) => "back-rank-mate",
        Gain::Mate(..) => "mate",
        // The last tactic is the one that collects.
        Gain::Material { .. } => found.tactics().rev().find_map(kind_of_tactic).unwrap_or("material"),
        Gain::Promotion(_) => "promotion",
        Gain::Stalemate => "stalemate",
        Gain::PerpetualCheck => "perpetual-check",
        Gain::Repetition => "repetition",
        Gain::DeadMaterial => "dead-material",
    }
}

fn kind_of_tactic(theme: Theme) -> Option<&'static str> {
    Some(match theme {
        Theme::HangingPiece => "hanging-piece",
        Theme::UnequalExchange => "losing-exchange",
        Theme::Fork => "fork",
        Theme::Pin => "pin",
        Theme::Skewer => "skewer",
        Theme::DiscoveredAttack => "discovered-attack",
        Theme::CapturingDefender | Theme::Deflection | Theme::Interference => "removing-the-defender",
        Theme::TrappedPiece => "trapped-piece",
        Theme::AdvancedPawn => "promotion",
        _ => return None,
    })
}

fn line(fact: &Fact, verdict: &Verdict) -> Option<Vec<UciMove>> {
    match (fact, fact.combination()) {
        (Fact::Invites(reply, _), _) => Some(vec![*verdict.played.moves.first()?, *reply]),
        (Fact::Draws(_), _) => Some(vec![*verdict.played.moves.first()?]),
        (Fact::Neglects(best, _), _) => Some(vec![*best]),
        // The comment gives a long mate by its first move, and this gives all of it.
        (_, Some(found)) if found.gain.is_mate() => {
            let mut lines = [&verdict.played.moves, &verdict.best.moves].into_iter();
            Some(lines.find(|moves| moves.starts_with(&found.line)).unwrap_or(&found.line).clone())
        }
        _ => fact.line().map(<[_]>::to_vec),
    }
}
