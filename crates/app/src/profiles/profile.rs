use std::{convert::Infallible, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::sites::site::Site;

/// The default is the first profile's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProfileId(String);

impl ProfileId {
    pub fn is_first(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for ProfileId {
    fn from(text: &str) -> ProfileId {
        ProfileId(text.to_owned())
    }
}

impl FromStr for ProfileId {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<ProfileId, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The id in a key such as `PROFILE/TOPIC`.
pub(crate) fn profile_in(key: &str) -> String {
    key.split('/').next().unwrap_or_default().to_owned()
}

/// One person, whose names, deck and insights are kept apart from the others'.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub id: ProfileId,
    /// Empty for the first.
    pub label: String,
    /// Those that the person plays under.
    pub names: Vec<String>,
    /// Accounts that have one of these names and are someone else's.
    pub namesakes: Vec<Namesake>,
    /// It can be restored, with all that it had. Meanwhile no site is asked for its accounts.
    pub is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Namesake {
    pub site: Site,
    pub name: String,
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Profile {
    /// Whether this person is the one who plays under `name`, on that site or off both.
    pub fn plays_as(&self, name: &str, site: Option<Site>) -> bool {
        self.names.iter().any(|own| is_same_name(own, name))
            && !self.namesakes.iter().any(|other| Some(other.site) == site && is_same_name(&other.name, name))
    }

    pub(crate) fn set_own(&mut self, name: &str, is_own: bool) {
        self.names.retain(|own| !is_same_name(own, name));
        self.names.extend(is_own.then(|| name.trim().to_owned()));
    }

    pub(crate) fn set_namesake(&mut self, site: Site, name: &str, is_namesake: bool) {
        self.namesakes.retain(|other| other.site != site || !is_same_name(&other.name, name));
        self.namesakes.extend(is_namesake.then(|| Namesake { site, name: name.to_lowercase() }));
    }

    /// With the names of both. It is removed only if both are.
    pub(crate) fn pooled(mut self, mut other: Profile) -> Profile {
        other.names.retain(|name| !self.names.iter().any(|own| is_same_name(own, name)));
        other.namesakes.retain(|namesake| !self.namesakes.contains(namesake));
        self.names.extend(other.names);
        self.namesakes.extend(other.namesakes);
        Profile { is_removed: self.is_removed && other.is_removed, ..self }
    }
}
