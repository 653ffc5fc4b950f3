use super::{
    Profiles,
    from_settings::ProfilesInSettings,
    profile::{Profile, ProfileId},
    records::PROFILES,
    stored,
};
use crate::{feature::calls, platform::database::StorageFailure, store::refused::Refused};

calls! {
    |profiles: Profiles, changes|

    at_start {
        /// The first comes first. Those that were removed are among them.
        ViewProfiles {} -> Vec<Profile> {
            answer: stored::all(&profiles.store).await,
            follows: PROFILES.is_in(changes),
        }
        AdoptProfiles { earlier: ProfilesInSettings } -> Result<(), StorageFailure> {
            answer: stored::adopt(&profiles.store, earlier).await,
        }
    }

    on_demand {
        AddProfile { label: String } -> ProfileId {
            answer: stored::add(&profiles.store, &label).await,
            saves_work: true,
        }
        /// Removes a profile, or restores it.
        SetRemoved { profile: ProfileId, is_removed: bool } -> Result<(), Refused> {
            answer: stored::set_removed(&profiles.store, &profile, is_removed).await,
        }
        SetOwnName { profile: ProfileId, name: String, is_own: bool } -> Result<(), Refused> {
            answer: stored::set_own_name(&profiles.store, &profile, &name, is_own).await,
            saves_work: true,
        }
    }
}
