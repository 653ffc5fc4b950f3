use kibitz_chess::game::start::Start;

use super::{
    Openings,
    pages::{Branches, LeakCard},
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
        ViewBranches { profile: ProfileId, filter: Filter, position: Start } -> Branches {
            answer: openings.branches(&profile, &filter, &position).await,
            follows: is_library_in(changes),
        }
        ViewLeaks { profile: ProfileId, filter: Filter } -> Vec<LeakCard> {
            answer: openings.leaks(&profile, &filter).await,
            follows: is_library_in(changes),
        }
    }
}
