//! What a player may ask about any position. The searches are shallower than a review's.

pub mod duty;
pub mod plan;

use kibitz_chess::{game::start::Start, ply::Ply, tactics::with_turn_passed, timeline::Timeline};
use kibitz_review::{
    engine::{
        evaluation::{EngineLine, Evaluation},
        job::Job,
        limits::Limits,
    },
    standard,
};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Color, Position, Square, uci::UciMove};

use self::{duty::Duty, plan::SidePlan};
use crate::{
    advice,
    combination::Combination,
    fact::Explained,
    line_of_play::LineOfPlay,
    piece::{Index, Piece},
    purpose::{Purpose, scene::Scene},
    threat,
};

/// The most questions that are offered unasked.
const MOST_OFFERED: usize = 2;

#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Against the side to move.
    Threat,
    Plans,
    WhyNot(UciMove),
    Piece(#[serde_as(as = "Index")] Square),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// From this piece.
    InCheck(Piece),
    /// The lines of these two start after a pass.
    Threat(Combination),
    /// Nothing is threatened, and this is what the opponent would do with another move.
    Intention(UciMove, Vec<Purpose>),
    /// The side to move comes first.
    Plans(Vec<SidePlan>),
    WhyNot(Box<Explained>),
    Piece(Piece, Vec<Duty>),
}

/// The last position of a timeline, with an engine to search it.
struct Examiner<'a, E> {
    timeline: &'a Timeline,
    engine: &'a mut E,
}

impl Question {
    /// About the last position of `timeline`. `None` if the game is over there, or the question does not fit it.
    pub async fn answer(
        self,
        timeline: &Timeline,
        engine: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
    ) -> Option<Answer> {
        let position =
            Some(timeline.position(timeline.end())).filter(|_| timeline.ending(timeline.end()).is_none())?;
        let mut examiner = Examiner { timeline, engine };
        match self {
            Question::Threat => examiner.threat().await,
            Question::Plans => {
                let mut plans = Vec::new();
                for side in [position.turn(), !position.turn()] {
                    plans.extend(SidePlan::of(&examiner.lines(side).await));
                }
                Some(Answer::Plans(plans))
            }
            Question::WhyNot(tried) => {
                let timeline = timeline.followed_by(tried.to_move(position).ok()?);
                let judged = advice::judge(&timeline, examiner.engine).await?;
                Some(Answer::WhyNot(Box::new(judged)))
            }
            Question::Piece(square) => {
                let (piece, owner) = Piece::at(position, square).zip(position.board().color_at(square))?;
                Some(Answer::Piece(
                    piece,
                    duty::of(position, piece, owner, examiner.lines(owner).await.first()),
                ))
            }
        }
    }

    /// Those that a person would have here. `tempting` holds the moves that many would play, the likeliest first.
    pub async fn offered(
        timeline: &Timeline,
        tempting: &[UciMove],
        engine: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
    ) -> Vec<Question> {
        let mut offered = Vec::new();
        match Question::Threat.answer(timeline, engine).await {
            None => return offered,
            Some(Answer::Threat(_)) => offered.push(Question::Threat),
            Some(_) => {}
        }
        for question in tempting.iter().copied().map(Question::WhyNot) {
            if matches!(question.answer(timeline, engine).await, Some(Answer::WhyNot(tried)) if tried.verdict.class.is_error())
            {
                offered.push(question);
                break;
            }
        }
        offered.push(Question::Plans);
        offered.truncate(MOST_OFFERED);
        offered
    }
}

impl<E: AsyncFnMut(Job) -> Vec<Evaluation>> Examiner<'_, E> {
    async fn search(&mut self, timeline: &Timeline, lines: u8) -> Vec<EngineLine> {
        let job = Job::exact(timeline, [timeline.end()], Limits::new(standard::CONTRAST_DEPTH, lines));
        (self.engine)(job).await.pop().map(|found| found.lines).unwrap_or_default()
    }

    /// The position after a pass, unless the side to move is in check or the other has no move.
    fn passed(&self) -> Option<Timeline> {
        let position = with_turn_passed(self.timeline.position(self.timeline.end()))?;
        Some(Timeline::play(&Start::from(position), [])).filter(|passed| passed.ending(Ply::START).is_none())
    }

    /// The side's best few lines. For the side that is not to move they follow a pass, or else the best reply to its check.
    async fn lines(&mut self, side: Color) -> Vec<LineOfPlay> {
        let timeline = self
            .passed()
            .filter(|passed| passed.turn(Ply::START) == side)
            .unwrap_or_else(|| self.timeline.clone());
        let lines = self.search(&timeline, standard::CONTRAST_LINES).await;
        Vec::from_iter(lines.iter().map(|line| LineOfPlay::new(&timeline, timeline.end(), line, side)))
    }

    async fn threat(&mut self) -> Option<Answer> {
        let position = self.timeline.position(self.timeline.end());
        if let Some(checker) = position.checkers().first() {
            return Piece::at(position, checker).map(Answer::InCheck);
        }
        let passed = self.passed()?;
        let (best, line) = (self.search(self.timeline, 1).await.pop()?, self.search(&passed, 1).await.pop()?);
        Some(match threat::asked_for(position, best.score, &line) {
            Some(found) => Answer::Threat(found),
            None => {
                let mut purposes =
                    Scene::new(&LineOfPlay::of_position(passed.position(Ply::START), &line), 0)?.main();
                purposes.retain(|purpose| !purpose.is_vague());
                Answer::Intention(*line.moves.first()?, purposes)
            }
        })
    }
}
