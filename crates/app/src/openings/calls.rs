use kibitz_chess::{book::Level, game::start::Start};
use shakmaty::uci::UciMove;

use super::{
    Openings,
    explorer::{Crowd, Estimate, Exploration},
    pages::LeakCard,
};
use crate::{
    feature::calls,
    library::{filter::Filter, records::is_library_in},
    profiles::profile::ProfileId,
};

calls! {
    |openings: Openings, changes|

    at_start {}

    on_demand {
        /// Here and below, `rating` stands in where no game gives the profile's. The filter chooses among its games.
        Explore { profile: ProfileId, rating: Option<u16>, filter: Filter, crowd: Crowd, position: Start } -> Exploration {
            answer: openings.explore(&profile, rating, &filter, crowd, position).await,
            follows: is_library_in(changes),
        }
        /// What the human-move model expects after these moves. `None` if it cannot be loaded.
        EstimateMoves { start: Start, moves: Vec<UciMove>, level: Level } -> Option<Vec<Estimate>> {
            answer: openings.estimate(&start, moves, level).await,
        }
        ViewLeaks { profile: ProfileId, rating: Option<u16>, filter: Filter } -> Vec<LeakCard> {
            answer: openings.leaks(&profile, rating, &filter).await,
            follows: is_library_in(changes),
        }
    }
}
