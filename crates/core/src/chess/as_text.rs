//! For `#[serde(with)]` on shakmaty's types that have a text form but no serde support.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<T: Display, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

/// A role as its letter.
pub mod role {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use shakmaty::Role;

    pub fn serialize<S: Serializer>(role: &Role, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(role.char())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Role, D::Error> {
        Role::from_char(char::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a piece's letter"))
    }
}

/// Roles as a string of their letters.
pub mod roles {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use shakmaty::Role;

    pub fn serialize<S: Serializer>(roles: &[Role], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&roles.iter().map(|role| role.char()).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Role>, D::Error> {
        let roles: Option<Vec<Role>> =
            String::deserialize(deserializer)?.chars().map(Role::from_char).collect();
        roles.ok_or_else(|| D::Error::custom("not pieces' letters"))
    }
}
