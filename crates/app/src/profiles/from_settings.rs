//! Formats 1 to 3 kept the profiles among the settings: in `localStorage`, and in the settings of a backup.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::profile::{Profile, ProfileId};
use crate::sites::site::Site;

/// Those fields of the settings. The page keeps them until the database has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesInSettings {
    /// The first profile's.
    names: Vec<String>,
    namesakes: Vec<(ProfileId, Site, String)>,
    people: Vec<Profile>,
    removed_people: Vec<Profile>,
}

impl ProfilesInSettings {
    const FIELDS: [&str; 4] = ["names", "namesakes", "people", "removed_people"];

    /// Takes them out of the settings.
    pub fn take(settings: &mut Map<String, Value>) -> Result<ProfilesInSettings, serde_json::Error> {
        let fields = ProfilesInSettings::FIELDS.into_iter().filter_map(|name| settings.remove_entry(name));
        serde_json::from_value(Value::Object(fields.collect()))
    }

    pub fn is_empty(&self) -> bool {
        *self == ProfilesInSettings::default()
    }

    pub(crate) fn into_profiles(self) -> Vec<Profile> {
        let first = Profile { names: self.names, ..Profile::default() };
        let removed = self.removed_people.into_iter().map(|person| Profile { is_removed: true, ..person });
        let mut all = Vec::from_iter([first].into_iter().chain(self.people).chain(removed));
        for (id, site, name) in self.namesakes {
            all.iter_mut().filter(|own| own.id == id).for_each(|own| own.set_namesake(site, &name, true));
        }
        all.retain(|profile| *profile != Profile::default());
        all
    }
}
