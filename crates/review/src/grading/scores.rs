use kibitz_chess::{
    ply::Ply,
    score::{Loss, Score},
    timeline::Timeline,
};

use super::{Point, grade::Evidence};
use crate::{
    engine::evaluation::{EngineLine, Evaluation},
    evaluations::{Evaluations, Pass},
};

/// The engine's results, overruled by the rules of chess where they speak.
pub(super) struct Scores<'a> {
    timeline: &'a Timeline,
    evaluations: &'a Evaluations,
}

impl<'a> Scores<'a> {
    pub fn new(timeline: &'a Timeline, evaluations: &'a Evaluations) -> Scores<'a> {
        Scores { timeline, evaluations }
    }

    pub fn get(&self, pass: Pass, ply: Ply) -> Option<Score> {
        match self.timeline.ending(ply) {
            Some(ending) => Some(Score::Finished(ending)),
            None => Some(self.timeline.with_claim(ply, self.evaluations.get(pass, ply)?.best()?.score)),
        }
    }

    pub fn point(&self, ply: Ply) -> Option<Point> {
        let settled = self.get(Pass::First, ply).map(|score| Point { score, provisional: false });
        settled.or_else(|| self.get(Pass::Preview, ply).map(|score| Point { score, provisional: true }))
    }

    /// `None` until the first pass has scored the positions on which the move's class depends.
    pub fn evidence(
        &self,
        ply: Ply,
        second_pass: Option<&'a Evaluation>,
        previous_loss: Option<Loss>,
    ) -> Option<Evidence<'a>> {
        let earlier = match ply.checked_sub(1) {
            Some(earlier) => Some(self.get(Pass::First, earlier)?),
            None => None,
        };
        let before = self.get(Pass::First, ply)?;
        let opponent = !self.timeline.turn(ply);
        // The opponent's move may still be waiting for its own verdict.
        let opponent_loss = previous_loss.or(earlier.map(|earlier| earlier.loss_to(before, opponent)));
        Some(Evidence {
            timeline: self.timeline,
            ply,
            // A second search that was cut short knows less than the first.
            lines: second_pass
                .filter(|found| found.cut_at().is_none())
                .map_or(self.lines(ply), |found| &found.lines),
            after: self.get(Pass::First, ply + 1)?,
            reply: self.lines(ply + 1).first(),
            accepted: self.evaluations.get(Pass::Offer, ply + 2).and_then(Evaluation::best),
            earlier,
            opponent_loss,
        })
    }

    /// The lesser depth of the two searches that grade a move, if one was cut short and the tablebase does not speak for it.
    pub fn cut_at(&self, ply: Ply) -> Option<u8> {
        let searches = [ply, ply + 1].into_iter().filter_map(|ply| self.evaluations.get(Pass::First, ply));
        let unsolved = searches.filter(|found| found.best().is_some_and(|line| !line.score.is_solved()));
        unsolved.filter_map(Evaluation::cut_at).min()
    }

    fn lines(&self, ply: Ply) -> &'a [EngineLine] {
        self.evaluations.get(Pass::First, ply).map_or(&[], |found| &found.lines)
    }
}
