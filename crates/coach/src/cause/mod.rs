//! Why a move was an error. Each kind of cause offers candidates, and the one that explains most of the loss is named.

mod course;
mod evidence;
mod next_move;
mod position;
mod tactic;

use kibitz_chess::score::{Cp, Score};

use self::evidence::{Contrast, Evidence};
use crate::{alternatives::Alternatives, fact::Fact, lines::CoachLines};

/// Of candidates that explain as much, the one from the earlier row is named.
const SOURCES: [fn(&Inquiry) -> Vec<Candidate>; 6] = [
    tactic::candidates,
    position::conceded,
    course::candidates,
    next_move::reply,
    position::forgone,
    next_move::left_undone,
];

/// A cause must explain this much, and this part of the loss. A true detail beside the point would mislead.
const LEAST_EXPLAINED: Cp = Cp(11);
const LEAST_PART: i32 = 7;

struct Candidate {
    fact: Fact,
    explains: Cp,
}

/// One error, with all that is known of it.
struct Inquiry<'a> {
    choice: &'a Alternatives<'a>,
    lines: &'a CoachLines,
    is_miss: bool,
    evidence: Evidence,
    /// What the mover suffers after the error, and what the opponent would have after a good move.
    suffered: Contrast,
    spared: Contrast,
}

impl Alternatives<'_> {
    /// `None` if the error has no simple cause.
    pub(crate) fn diagnose(&self, is_miss: bool, lines: &CoachLines) -> Option<Fact> {
        if let Score::Finished(ending) = self.played.score
            && self.missed().is_none_or(|missed| !missed.gain.is_mate() || self.allowed(lines).is_some())
        {
            return Some(self.allowed(lines).map_or(Fact::Draws(ending), Fact::Allows));
        }
        let evidence = Evidence::new(self, lines);
        let suffered = Contrast::new(self, &evidence.played, &evidence.good, !self.mover());
        let spared = Contrast::new(self, &evidence.good, &evidence.played, self.mover());
        let (loss, inquiry) =
            (evidence.loss, Inquiry { choice: self, lines, is_miss, evidence, suffered, spared });

        let candidates = SOURCES.iter().flat_map(|offer| offer(&inquiry));
        let enough =
            candidates.filter(|own| own.explains >= LEAST_EXPLAINED && own.explains * LEAST_PART >= loss);
        enough.min_by_key(|own| -own.explains.min(loss)).map(|own| own.fact)
    }
}

/// So many percent of `whole`.
fn percent(whole: Cp, share: i32) -> Cp {
    Cp(whole.0 * share / 100)
}
