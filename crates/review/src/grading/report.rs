use kibitz_chess::timeline::Timeline;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    Point, accuracy,
    class::Class,
    grade::Verdict,
    phase::{Phase, Phases},
};

/// A complete review, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    white: SideReport,
    black: SideReport,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideReport {
    /// `None` for a side that made no move.
    pub accuracy: Option<f64>,
    by_phase: [Option<f64>; 3],
    counts: [usize; 10],
}

impl Report {
    pub(super) fn new(
        timeline: &Timeline,
        points: &[Option<Point>],
        verdicts: &[Option<Verdict>],
        phases: Phases,
    ) -> Option<Report> {
        let graph: Vec<_> = points
            .iter()
            .map(|point| Some((*point)?.score.win_chance(Color::White)))
            .collect::<Option<_>>()?;
        let verdicts: Vec<&Verdict> = verdicts.iter().map(Option::as_ref).collect::<Option<_>>()?;
        let losses: Vec<_> = verdicts.iter().map(|verdict| verdict.loss).collect();
        let weighted = accuracy::weigh(&graph, &losses);

        let side = |color: Color| {
            let own = || timeline.move_plies().filter(move |&ply| timeline.turn(ply) == color);
            SideReport {
                accuracy: accuracy::of_moves(own().map(|ply| weighted[ply])),
                by_phase: Phase::ALL.map(|phase| {
                    accuracy::of_moves(own().filter(|&ply| phases.at(ply) == phase).map(|ply| weighted[ply]))
                }),
                counts: Class::ALL.map(|class| own().filter(|&ply| verdicts[ply].class == class).count()),
            }
        };
        Some(Report { white: side(Color::White), black: side(Color::Black) })
    }

    pub fn side(&self, color: Color) -> &SideReport {
        color.fold_wb(&self.white, &self.black)
    }
}

impl SideReport {
    pub fn accuracy_in(&self, phase: Phase) -> Option<f64> {
        self.by_phase[phase as usize]
    }

    pub fn count(&self, class: Class) -> usize {
        self.counts[class as usize]
    }
}
