//! A mate, a forced draw or material that the move allows or misses.

use kibitz_chess::score::Cp;
use shakmaty::Position;

use super::{Candidate, Inquiry, percent};
use crate::{fact::Fact, gain::Worth, structure::is_pawn_ending, trace::MOST_QUOTED};

pub(super) fn candidates(inquiry: &Inquiry) -> Vec<Candidate> {
    let choice = inquiry.choice;
    let (tactic, at_once) = (choice.tactic(inquiry.is_miss, inquiry.lines), choice.at_once());
    // A piece that is taken at once says more than the sum of a long line.
    let is_long = |fact: &Fact| {
        fact.combination().is_some_and(|found| found.gain.net().is_some() && found.length() > MOST_QUOTED)
    };
    let facts = match tactic {
        Some(long) if is_long(&long) => [at_once, Some(long), None],
        None => [at_once, choice.in_the_end(), None],
        short => [short, at_once, choice.in_the_end()],
    };
    Vec::from_iter(
        facts
            .into_iter()
            .flatten()
            .filter_map(|fact| Some(Candidate { explains: explains(inquiry, &fact)?, fact })),
    )
}

fn explains(inquiry: &Inquiry, fact: &Fact) -> Option<Cp> {
    let found = fact.combination()?;
    let contrast = if matches!(fact, Fact::Allows(_)) { &inquiry.suffered } else { &inquiry.spared };
    Some(match found.gain.worth() {
        Worth::Mate | Worth::Draw => Cp::WON,
        Worth::Pawns(..=1) if found.motifs.iter().any(|(_, motif)| !motif.is_plain_capture()) => Cp(200),
        Worth::Pawns(..=1) if is_pawn_ending(contrast.main().play.before(0).board()) => Cp(200),
        // One pawn comes and goes in any line, so the other lines must agree.
        Worth::Pawns(..=1) if found.length() <= 3 => {
            contrast.difference(|trace| trace.material()).clamp(Cp(30), Cp(100)) * 2
        }
        Worth::Pawns(..=1) => percent(contrast.difference(|trace| trace.material()).min(Cp(100)), 150),
        Worth::Pawns(_) if found.length() <= MOST_QUOTED || found.opening_motif().is_some() => Cp::WON,
        // What is picked up late may be a side event.
        Worth::Pawns(pawns) => contrast
            .difference(|trace| trace.material())
            .max(Cp::of_pawns(pawns - 2))
            .max(Cp(70))
            .min(Cp::of_pawns(pawns)),
    })
}
