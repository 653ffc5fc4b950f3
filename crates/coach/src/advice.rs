//! The coach beside a game. Its searches are shallower than a review's, so its verdicts are estimates.

use kibitz_chess::{game::start::Start, ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::{
    engine::{
        evaluation::{EngineLine, Evaluation},
        job::Job,
        limits::Limits,
    },
    evaluations::after_null_move,
    grading::grade::Evidence,
    standard,
};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    fact::{Comment, Explained},
    lines::CoachLines,
    threat,
};

const DEPTH: u8 = 13;

/// For the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What the opponent would do with another move.
    pub threat: Option<UciMove>,
    /// On the best move.
    pub best: Explained,
}

async fn search(
    timeline: &Timeline,
    ply: Ply,
    depth: u8,
    engine: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
) -> Option<EngineLine> {
    engine(Job::exact(timeline, [ply], Limits::new(depth, 1))).await.pop()?.best().cloned()
}

fn grade(timeline: &Timeline, ply: Ply, best: &EngineLine, reply: Option<&EngineLine>) -> Option<Explained> {
    let after = timeline.ending(ply + 1).map(Score::Finished).or(reply.map(|reply| reply.score))?;
    let lines = std::slice::from_ref(best);
    let verdict =
        Evidence { timeline, ply, lines, after, reply, accepted: None, earlier: None, opponent_loss: None }
            .verdict()?;
    Some(Explained { comment: Comment::of(timeline, ply, &verdict, &CoachLines::default()), verdict })
}

/// On the last move of `timeline`.
pub async fn judge(
    timeline: &Timeline,
    engine: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
) -> Option<Explained> {
    let ply = timeline.end().checked_sub(1)?;
    let best = search(timeline, ply, DEPTH, engine).await?;
    let reply = match timeline.ending(ply + 1) {
        Some(_) => None,
        None => search(timeline, ply + 1, DEPTH, engine).await,
    };
    grade(timeline, ply, &best, reply.as_ref())
}

impl Advice {
    pub async fn of(
        timeline: &Timeline,
        engine: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
    ) -> Option<Advice> {
        let now = Some(timeline.end()).filter(|now| timeline.ending(*now).is_none())?;
        let (position, best) = (timeline.position(now), search(timeline, now, DEPTH, engine).await?);
        let line = match after_null_move(timeline, now + 1) {
            Some(passed) => {
                search(&Timeline::play(&Start::from(passed), []), Ply::START, standard::THREAT_DEPTH, engine)
                    .await
            }
            None => None,
        };
        let reply = EngineLine { score: best.score, moves: best.moves.iter().skip(1).copied().collect() };
        Some(Advice {
            threat: threat::first_move(position, best.score, line.as_ref()),
            best: grade(&timeline.followed_by(best.first_move(position)?), now, &best, Some(&reply))?,
        })
    }
}
