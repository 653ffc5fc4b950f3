use std::{fmt, str::FromStr};

/// A name that is safe to put in an address: letters, digits, `_` and `-`, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserName(String);

/// Also takes `@name` and the link to a profile.
impl FromStr for UserName {
    type Err = ParseUserNameError;

    fn from_str(text: &str) -> Result<UserName, ParseUserNameError> {
        let text = text.trim();
        let profile =
            ["lichess.org/@/", "chess.com/member/"].iter().find_map(|prefix| text.split_once(prefix));
        let name = profile
            .and_then(|(_, rest)| rest.split(['/', '?', '#']).next())
            .unwrap_or(text.trim_start_matches('@'));
        let is_valid = (1..=40).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        is_valid.then(|| UserName(name.to_ascii_lowercase())).ok_or(ParseUserNameError)
    }
}

impl fmt::Display for UserName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a user name has only letters, digits, _ and -")]
pub struct ParseUserNameError;
