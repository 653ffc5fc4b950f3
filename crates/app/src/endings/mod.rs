//! Playing a position out under a referee: the essential endings, and positions that a game let slip.

pub mod calls;
pub mod contest;
pub mod progress;

use std::rc::Rc;

use kibitz_chess::timeline::Timeline;
use kibitz_coach::endgame::referee::{Referee, Ruling};
use kibitz_human::situation::{Conditions, Situation};
use shakmaty::{Move, Position, uci::UciMove};

use self::contest::Terms;
use crate::{
    runtime::{engines::Engines, human::Human},
    store::{Store, record::Records},
};

/// With no more men than this, the opponent always plays its best.
const MOST_MEN_AT_BEST: usize = 10;

pub(crate) struct Endings {
    pub store: Rc<Store>,
    pub engines: Rc<Engines>,
    pub human: Rc<Human>,
}

impl Endings {
    /// On the last of `moves`, which is the player's.
    async fn rule(&self, terms: &Terms, moves: Vec<UciMove>) -> Option<Ruling> {
        let (play, tables) = (Timeline::play(&terms.start, moves), self.engines.tablebase().await);
        let reply = self.likeliest_reply(&play, terms.opponent).await;
        Referee { goal: terms.goal, play: &play, tables: &tables, search: self.human.search() }
            .rule(reply)
            .await
    }

    async fn best_move(&self, terms: &Terms, moves: Vec<UciMove>) -> Option<UciMove> {
        let (play, tables) = (Timeline::play(&terms.start, moves), self.engines.tablebase().await);
        Referee { goal: terms.goal, play: &play, tables: &tables, search: self.human.search() }
            .best_move()
            .await
    }

    /// What a person of that rating would play, while it is not yet an ending.
    async fn likeliest_reply(&self, play: &Timeline, rating: Option<u16>) -> Option<Move> {
        let rating =
            rating.filter(|_| play.position(play.end()).board().occupied().count() > MOST_MEN_AT_BEST)?;
        let situation =
            Situation::at_end(play, Conditions { ratings: [rating; 2], control: None, clocks: None }).ok()?;
        let model = self.human.model().await?;
        let policy = model.policy(situation);
        let depths = self.engines.search(policy.job(Some(play))).await;
        model.predict(&policy, &depths).moves.first().map(|choice| choice.played)
    }
}

pub(crate) const RECORDS: Records = &[];
