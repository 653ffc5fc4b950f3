use super::Tab;
use crate::feature::calls;

calls! {
    |tab: Tab, changes|

    at_start {
        /// Starts the app, which then resumes the reviews that were left unfinished.
        /// It comes first, since only the page can tell an iPad from a Mac.
        Wake { is_ios: bool } -> () {
            answer: (),
        }
        /// Says whether the user can see this tab.
        Show { is_in_view: bool } -> () {
            answer: tab.show(is_in_view),
        }
    }

    on_demand {}
}
