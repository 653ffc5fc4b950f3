use super::{
    Accounts,
    check::Followed,
    following::{self, AccountChoice},
    records::are_accounts_in,
};
use crate::{
    feature::calls,
    profiles::profile::ProfileId,
    sites::{
        error::FetchError,
        site::{Site, Speed},
    },
    store::refused::Refused,
};

calls! {
    |accounts: Accounts, changes|

    at_start {
        ViewAccounts {} -> Vec<Followed> {
            answer: following::list(&accounts.store).await,
            follows: are_accounts_in(changes),
        }
        /// Looks for new games of a profile's accounts, as soon as the sites allow.
        CheckAccounts { profile: ProfileId } -> () {
            answer: following::ask(&accounts.store, &profile).await,
        }
        /// The network is back.
        NoteOnline {} -> () {
            answer: accounts.note_online(),
        }
    }

    on_demand {
        /// Asks for its first games. Replies with the name as the site spells it.
        Follow { site: Site, name: String, profile: ProfileId, speeds: Vec<Speed> } -> Result<String, FetchError> {
            answer: following::follow(&accounts.store, site, &name, profile, speeds).await,
        }
        Unfollow { key: String } -> () {
            answer: following::unfollow(&accounts.store, &key).await,
        }
        AdjustAccount { key: String, choice: AccountChoice } -> () {
            answer: following::adjust(&accounts.store, key, choice).await,
        }
        /// Deletes a removed profile for good, with the accounts that it followed.
        ForgetProfile { profile: ProfileId } -> Result<(), Refused> {
            answer: following::forget_profile(&accounts.store, &profile).await,
        }
    }
}
