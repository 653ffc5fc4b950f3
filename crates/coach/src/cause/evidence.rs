//! Several continuations after an error, held against several after the good moves.

use kibitz_chess::score::Cp;
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::Color;

use crate::{alternatives::Alternatives, lines::CoachLines, trace::Trace};

/// What a point of win chance is worth in a level position.
const CENTIPAWNS_A_POINT: f64 = 11.0;
/// A larger loss is no harder to explain.
const LARGEST_LOSS: Cp = Cp(450);

pub(crate) struct Evidence {
    /// What there is to explain.
    pub loss: Cp,
    /// The error with each reply that keeps most of the loss. The review's own line comes first, as in `good`.
    pub played: Vec<EngineLine>,
    /// The moves that avoid most of it.
    pub good: Vec<EngineLine>,
    /// The best few replies to the error, and the best few moves in its place. Each is empty without its search.
    pub replies: Vec<EngineLine>,
    pub options: Vec<EngineLine>,
    /// How much worse the move is than a pass. A move that is no worse has left something undone.
    pub harm: Option<Cp>,
}

impl Evidence {
    pub fn new(choice: &Alternatives, lines: &CoachLines) -> Evidence {
        let mover = choice.mover();
        let points = choice.best.score.loss_to(choice.played.score, mover).points();
        let swing = choice.swing();
        let loss = Cp((points * CENTIPAWNS_A_POINT) as i32)
            .max(Cp(swing.0 / 2))
            .min(swing)
            .clamp(Cp(1), LARGEST_LOSS);

        let error = Vec::from_iter(choice.timeline.move_at(choice.ply));
        let replies =
            Vec::from_iter(lines.contrast(choice.ply + 1).iter().map(|line| line.preceded_by(&error)));
        let mut options = lines.contrast(choice.ply).to_vec();
        options.retain(|line| line.moves.first() != choice.played.moves.first());
        let near = |own: &EngineLine, others: &[EngineLine], side: Color| {
            let least =
                others.first().map(|first| first.score.advantage(side) - Cp(swing.0.min(loss.0) * 2 / 5));
            let near = others
                .iter()
                .filter(|line| Some(line.score.advantage(side)) >= least && line.moves.len() > 2);
            Vec::from_iter([own].into_iter().chain(near).cloned())
        };
        Evidence {
            loss,
            played: near(choice.played, &replies, !mover),
            good: near(choice.best, &options, mover),
            replies,
            options,
            harm: lines
                .threat(choice.ply)
                .map(|pass| pass.score.advantage(mover) - choice.played.score.advantage(mover)),
        }
    }

    /// How much of the loss `side` owes to the moves that `do_it`: what it gives up when they are forbidden.
    /// The `lines` are of one search, since another's scores may be of another depth.
    pub fn owed(&self, lines: &[EngineLine], side: Color, do_it: impl Fn(&EngineLine) -> bool) -> Option<Cp> {
        // A shallow search that prefers something else has not seen the point.
        let (top, last) = (lines.first().filter(|top| do_it(top))?, lines.last()?);
        let worth = |line: &EngineLine| line.score.advantage(side);
        let lead = match lines.iter().find(|line| !do_it(line)) {
            Some(other) => worth(top) - worth(other),
            None => (worth(top) - worth(last)).max(Cp(self.loss.0 * 3 / 4)),
        };
        Some(lead.clamp(Cp::ZERO, self.loss))
    }
}

/// The lines in which a side suffers, against those in which it does not.
pub(crate) struct Contrast {
    pub with: Vec<Trace>,
    pub without: Vec<Trace>,
}

impl Contrast {
    pub fn new(
        choice: &Alternatives,
        with: &[EngineLine],
        without: &[EngineLine],
        winner: Color,
    ) -> Contrast {
        let traces = |lines: &[EngineLine]| {
            Vec::from_iter(lines.iter().map(|line| Trace::new(choice.play(line, winner))))
        };
        Contrast { with: traces(with), without: traces(without) }
    }

    /// The review's own line, which is the one that a sentence quotes.
    pub fn main(&self) -> &Trace {
        &self.with[0]
    }

    /// How much more of something the first lines have. It counts only as far as the review's own two lines agree.
    pub fn difference(&self, measure: impl Fn(&Trace) -> Cp) -> Cp {
        let mean = |traces: &[Trace]| {
            Cp(traces.iter().map(|trace| measure(trace).0).sum::<i32>() / traces.len() as i32)
        };
        (mean(&self.with) - mean(&self.without)).min((measure(self.main()) - measure(&self.without[0])) * 2)
    }
}
