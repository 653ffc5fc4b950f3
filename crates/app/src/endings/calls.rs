use kibitz_chess::game::start::Start;
use kibitz_coach::endgame::{catalogue::Endgame, referee::Ruling};
use shakmaty::uci::UciMove;

use super::{
    Endings,
    contest::Terms,
    progress::{self, EndingRow},
};
use crate::{
    feature::calls,
    practice::{
        card::Recall,
        log::Work,
        logbook::{self, Logbook},
        records::LOG,
    },
    profiles::profile::ProfileId,
};

calls! {
    |endings: Endings, changes|

    at_start {}

    on_demand {
        /// On the last of `moves`. `None` if the engine gave no line.
        RuleOnMove { terms: Terms, moves: Vec<UciMove> } -> Option<Ruling> {
            answer: endings.rule(&terms, moves).await,
        }
        FindBestMove { terms: Terms, moves: Vec<UciMove> } -> Option<UciMove> {
            answer: endings.best_move(&terms, moves).await,
        }
        LogEnding { profile: ProfileId, key: String, start: Start, recall: Recall } -> () {
            answer: logbook::write(&endings.store, logbook::key(&profile, &progress::name(&key)), &start, Some(recall), Work::Ending(key)).await,
            saves_work: true,
        }
        /// In the catalogue's order.
        ViewEndings { profile: ProfileId } -> Vec<EndingRow> {
            answer: {
                let log = Logbook::of(&endings.store, &profile).await;
                Endgame::all().iter().map(|own| progress::row(&log, own.key)).collect()
            },
            follows: LOG.is_in(changes),
        }
    }
}
