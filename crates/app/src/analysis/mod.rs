//! The position on the board: live search, the coach off the game, the tablebase, Lichess's look-ups and the human-move model.

pub mod calls;
pub mod live;

use std::rc::Rc;

use kibitz_chess::timeline::Timeline;
use kibitz_review::tablebase;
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
    async fn solve(&self, timeline: &Timeline) -> Vec<(UciMove, tablebase::Outcome)> {
        self.engines.tablebase().await.moves(timeline, timeline.end())
    }
}

pub(crate) const RECORDS: Records = &[];
