//! What the engine makes of a pupil's answer, for the teacher.

use kibitz_chess::{ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::{
    engine::{job::Job, limits::Limits},
    grading::{class::Class, grade::Evidence},
    standard,
};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::{Homework, sheet::Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub best: UciMove,
    /// Of each try's first move.
    pub classes: Vec<Class>,
}

impl Homework {
    pub(super) async fn mark(&self, task: &Task) -> Option<Marks> {
        let search = async |line: &Timeline| {
            self.engines
                .search(Job::exact(line, [line.end()], Limits::new(standard::DEPTH, 1)))
                .await
                .pop()?
                .lines
                .into_iter()
                .next()
        };
        let (lines, mut classes) = ([search(&Timeline::play(&task.position, [])).await?], Vec::new());
        for line in task.answer.lines() {
            let timeline = Timeline::play(&task.position, line.first().copied());
            let after = match timeline.ending(timeline.end()) {
                Some(ending) => Score::Finished(ending),
                None => search(&timeline).await?.score,
            };
            let evidence = Evidence {
                timeline: &timeline,
                ply: Ply::START,
                lines: &lines,
                after,
                reply: None,
                accepted: None,
                earlier: None,
                opponent_loss: None,
            };
            classes.push(evidence.verdict()?.class);
        }
        Some(Marks { best: *lines[0].moves.first()?, classes })
    }
}
