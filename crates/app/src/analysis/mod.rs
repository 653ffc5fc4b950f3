//! The position on the board: live search, the coach off the game, the tablebase, Lichess's look-ups and the human-move model.

pub mod calls;
pub mod live;

use std::rc::Rc;

use kibitz_chess::{ply::Ply, timeline::Timeline};
use kibitz_coach::question::Question;
use kibitz_human::scene::Scene;
use kibitz_review::{grading::grade::Verdict, tablebase};
use shakmaty::uci::UciMove;

use self::live::LiveAnalysis;
use crate::{
    runtime::{engines::Engines, human::Human},
    sites::http::Http,
    store::record::Records,
};

pub(crate) struct AnalysisBoard {
    pub live: Rc<LiveAnalysis>,
    pub engines: Rc<Engines>,
    pub human: Rc<Human>,
    pub http: Rc<Http>,
}

impl AnalysisBoard {
    async fn offer(&self, timeline: &Timeline, scene: Option<Scene>) -> Vec<Question> {
        let forecast = match scene {
            Some(scene) => self.human.forecast(&scene).await,
            None => None,
        };
        Question::offered(
            timeline,
            &forecast.map(|own| own.tempting()).unwrap_or_default(),
            &mut self.human.search(),
        )
        .await
    }

    async fn out_of_reach(&self, moves: Vec<(Ply, Scene, Verdict)>) -> Vec<Ply> {
        let mut plies = Vec::new();
        for (ply, scene, verdict) in moves {
            plies.extend(
                self.human.forecast(&scene).await.filter(|own| own.is_out_of_reach(&verdict)).map(|_| ply),
            );
        }
        plies
    }

    async fn solve(&self, timeline: &Timeline) -> Vec<(UciMove, tablebase::Outcome)> {
        self.engines.tablebase().await.moves(timeline, timeline.end())
    }
}

pub(crate) const RECORDS: Records = &[];
