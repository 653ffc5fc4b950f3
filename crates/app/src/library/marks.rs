//! What the user says of a game: stars, collections, and whose side was whose.

use std::collections::BTreeMap;

use kibitz_chess::heading::Heading;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::{
    profiles::profile::{Profile, ProfileId},
    sites::site::Site,
};

/// What the user says of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub starred: bool,
    pub collection: Option<String>,
    /// It overrules the players' names.
    pub sides: BTreeMap<ProfileId, Side>,
    /// When its moves or tags were last corrected, in milliseconds since 1970.
    pub corrected: Option<u64>,
    /// It is no copy of an earlier game, however alike they are.
    pub is_distinct: bool,
    /// Its review was cancelled, so opening it starts none.
    pub is_cancelled: bool,
}

impl Marks {
    /// Takes whatever only `other` says.
    pub fn absorb(&mut self, other: Marks) {
        self.corrected = self.corrected.max(other.corrected);
        self.starred |= other.starred;
        self.is_distinct |= other.is_distinct;
        self.collection = self.collection.take().or(other.collection);
        for (profile, side) in other.sides {
            self.sides.entry(profile).or_insert(side);
        }
    }
}

/// Which side of a game was a profile's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
    Neither,
}

impl Side {
    pub fn color(self) -> Option<Color> {
        match self {
            Side::White => Some(Color::White),
            Side::Black => Some(Color::Black),
            Side::Neither => None,
        }
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        color.fold_wb(Side::White, Side::Black)
    }
}

impl Profile {
    /// `None` if neither the user nor the names say, as when both players have one of the profile's names.
    pub fn side_in(&self, heading: &Heading, site: Option<Site>, marks: Option<&Marks>) -> Option<Side> {
        let said = marks.and_then(|marks| marks.sides.get(&self.id).copied());
        let is_own =
            |color| heading.player(color).name.as_ref().is_some_and(|name| self.plays_as(name, site));
        said.or_else(|| match Color::ALL.map(is_own) {
            [true, false] => Some(Side::White),
            [false, true] => Some(Side::Black),
            _ => None,
        })
    }
}
