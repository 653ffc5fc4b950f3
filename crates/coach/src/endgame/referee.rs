//! Whether the player's last move kept the result, and the answer to it.

use kibitz_chess::{ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::{
    engine::{
        evaluation::{EngineLine, Evaluation},
        job::Job,
        limits::Limits,
    },
    grading::grade::Evidence,
    standard,
    tablebase::{self, Tablebase},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move, uci::UciMove};

use super::{goal::Goal, lapse::Lapse, resistance};
use crate::{demonstration::Demonstration, fact::Comment};

/// Nobody is stopped on the word of a search that is as shallow as a review's.
const SURE_DEPTH: u8 = 22;
const QUICK_NODES: u64 = 400_000;
const SURE_NODES: u64 = 1_500_000;
/// In points of win chance. If the best move is no better than this, the result had gone before.
const LEAST_LOSS: f64 = 8.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    /// With the reply.
    GoesOn(UciMove),
    /// With the reply, unless the player's move ended the game.
    Reached(Option<UciMove>),
    LetGo(Box<Slip>),
}

/// What is wrong with the move that let the result go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// How the game stands after it.
    pub score: Score,
    pub comment: Comment,
    pub lapse: Option<Lapse>,
    /// How many moves would have kept the result, where the tables know.
    pub sound_moves: Option<usize>,
    /// It starts with that move.
    pub line: Demonstration,
}

/// The player is the side that moved first in `play`.
pub struct Referee<'a, Search> {
    pub goal: Goal,
    pub play: &'a Timeline,
    pub tables: &'a Tablebase,
    pub search: Search,
}

impl<Search: AsyncFnMut(Job) -> Vec<Evaluation>> Referee<'_, Search> {
    async fn line(&mut self, ply: Ply, is_sure: bool) -> Option<EngineLine> {
        let (depth, nodes) = if is_sure { (SURE_DEPTH, SURE_NODES) } else { (standard::DEPTH, QUICK_NODES) };
        let job = Job::exact(self.play, [ply], Limits::new(depth, 1).within(nodes));
        (self.search)(job).await.pop()?.lines.into_iter().next()
    }

    /// The move to play, when it is the player's turn.
    pub async fn best_move(&mut self) -> Option<UciMove> {
        self.line(self.play.end(), true).await?.moves.first().copied()
    }

    /// On the last move, which is the player's. A `reply` that is given is made in place of the best one.
    pub async fn rule(&mut self, reply: Option<Move>) -> Option<Ruling> {
        let (end, player, goal) = (self.play.end(), self.play.turn(Ply::START), self.goal);
        if let Some(score) = self.play.ending(end).map(Score::Finished) {
            return match goal.is_kept_by(score, player) {
                true => Some(Ruling::Reached(None)),
                false => self.slip(score, None).await.map(|(slip, _)| Ruling::LetGo(slip)),
            };
        }
        let mut best = self.line(end, false).await?;
        if !goal.is_kept_by(best.score, player) && !best.score.is_solved() {
            best = self.line(end, true).await?;
        }
        if !goal.is_kept_by(best.score, player)
            && let (slip, LEAST_LOSS..) = self.slip(best.score, Some(&best)).await?
        {
            return Some(Ruling::LetGo(slip));
        }
        let reply = match reply {
            Some(reply) => reply,
            None => resistance::toughest(goal, self.play, self.tables, &best, &mut self.search).await?,
        };
        let (after, uci) = (self.play.followed_by(reply), UciMove::from_chess960(reply));
        Some(match after.ending(after.end()).map(Score::Finished) {
            Some(score) if goal.is_kept_by(score, player) => Ruling::Reached(Some(uci)),
            Some(score) => {
                Ruling::LetGo(self.slip(score, Some(&EngineLine { score, moves: vec![uci] })).await?.0)
            }
            None if goal.is_kept_by(best.score, player) && goal.is_settled(&after) => {
                Ruling::Reached(Some(uci))
            }
            None => Ruling::GoesOn(uci),
        })
    }

    /// With the points of win chance that the move lost.
    async fn slip(&mut self, score: Score, reply: Option<&EngineLine>) -> Option<(Box<Slip>, f64)> {
        let (timeline, ply) = (self.play, self.play.end().checked_sub(1)?);
        let lines = [self.line(ply, true).await?];
        let evidence = Evidence {
            timeline,
            ply,
            lines: &lines,
            after: score,
            reply,
            accepted: None,
            earlier: None,
            opponent_loss: None,
        };
        let verdict = evidence.verdict()?;
        let comment = Comment::refuting(timeline, ply, &verdict);
        let (player, later) = (
            timeline.turn(ply),
            Timeline::play(&timeline.position(ply).clone().into(), verdict.played.moves.iter().copied()),
        );
        let lapse =
            Lapse::find(self.goal, later.positions().get(2..).unwrap_or_default(), score, self.tables);
        let keeps = |winner: Option<Color>| self.goal.is_met_by(winner, player);
        let sound = || {
            self.tables
                .moves(timeline, ply)
                .iter()
                .filter(|(_, outcome)| keeps(outcome.winner(player)))
                .count()
        };
        let sound_moves = tablebase::covers(timeline.position(ply)).then(sound);
        Some((
            Box::new(Slip { score, line: comment.refutation(&verdict), comment, lapse, sound_moves }),
            verdict.loss.points(),
        ))
    }
}
