use super::{
    Insights,
    pages::{self, InsightsPage, PlanPage},
    records::GOALS,
    topic::Topic,
};
use crate::{
    feature::calls,
    library::{filter::Filter, records::is_library_in},
    profiles::profile::ProfileId,
};

calls! {
    |insights: Insights, changes|

    at_start {}

    on_demand {
        /// `rating`, on Lichess's scale, stands in where no game gives the profile's.
        ViewInsights { profile: ProfileId, filter: Filter, rating: Option<u16> } -> InsightsPage {
            answer: insights.insights(&profile, &filter, rating).await,
            follows: is_library_in(changes),
        }
        ViewPlan { profile: ProfileId, filter: Filter, rating: Option<u16> } -> PlanPage {
            answer: insights.plan(&profile, &filter, rating).await,
            follows: is_library_in(changes) || GOALS.is_in(changes),
        }
        SetGoal { profile: ProfileId, topic: Topic, is_pursued: bool } -> () {
            answer: pages::set_goal(&insights.store, &profile, &topic, is_pursued).await,
        }
    }
}
