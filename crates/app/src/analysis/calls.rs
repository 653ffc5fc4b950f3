use kibitz_chess::{game::start::Start, ply::Ply, score::Score, timeline::Timeline};
use kibitz_coach::{
    fact::Comment,
    graded_move::GradedMove,
    question::{Answer, Question},
    variation::Variation,
};
use kibitz_human::{
    outcome::Outcome,
    scene::Scene,
    survey::{Forecast, Survey},
};
use kibitz_review::{engine::evaluation::Evaluation, grading::grade::Verdict, live::Request, tablebase};
use shakmaty::uci::UciMove;

use super::AnalysisBoard;
use crate::{
    feature::calls,
    sites::{error::FetchError, lookup::Tablebase},
};

calls! {
    |board: AnalysisBoard, changes|

    at_start {
        /// Sets the one live analysis, whose events carry `number`. `None` ends the one of that number.
        Analyse { number: u32, request: Option<Request> } -> () {
            answer: board.live.analyse(number, request),
        }
        /// The coach's comment on a move that no review has.
        Explain { graded: Box<GradedMove> } -> Comment {
            answer: graded.comment(),
        }
        /// The lines behind a comment.
        ShowWhy { graded: Box<GradedMove>, comment: Comment } -> Variation {
            answer: graded.why(&comment),
        }
        ShowBest { graded: Box<GradedMove>, comment: Comment } -> Variation {
            answer: graded.best(&comment),
        }
    }

    on_demand {
        /// The true result of each move that the tablebase knows, in the position that these moves reach.
        SolveMoves { start: Start, moves: Vec<UciMove> } -> Vec<(UciMove, tablebase::Outcome)> {
            answer: board.solve(&Timeline::play(&start, moves)).await,
            follows: false,
        }
        /// The coach's answer about the position that these moves reach.
        AskCoach { start: Start, moves: Vec<UciMove>, question: Question } -> Option<Answer> {
            answer: question.answer(&Timeline::play(&start, moves), &mut board.human.search()).await,
        }
        /// The questions that a person would have there. Without a `scene`, no move is taken for tempting.
        OfferQuestions { start: Start, moves: Vec<UciMove>, scene: Option<Scene> } -> Vec<Question> {
            answer: board.offer(&Timeline::play(&start, moves), scene).await,
        }
        /// Those of the moves whose best alternative hardly anyone would find.
        FindOutOfReach { moves: Vec<(Ply, Scene, Verdict)> } -> Vec<Ply> {
            answer: board.out_of_reach(moves).await,
        }
        LookUpCloud { position: Start } -> Result<Evaluation, FetchError> {
            answer: board.http.cloud(position.position()).await,
            is_slow: true,
        }
        LookUpTablebase { position: Start } -> Result<Tablebase, FetchError> {
            answer: board.http.tablebase(position.position()).await,
            is_slow: true,
        }
        /// Each of these is `None` if the model cannot be loaded, or knows no such position.
        Foresee { scene: Scene } -> Option<Forecast> {
            answer: board.human.forecast(&scene).await,
        }
        Prospects { scene: Scene, score: Score } -> Option<Outcome> {
            answer: board.human.prospects(scene, score).await,
        }
        SurveyPosition { scene: Scene, review: Option<Box<Verdict>> } -> Option<Survey> {
            answer: board.human.survey(scene, review).await,
        }
    }
}
