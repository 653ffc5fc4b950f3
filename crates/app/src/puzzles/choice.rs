//! Which puzzle comes next.

use std::collections::BTreeMap;

use super::{
    imported::Imported,
    pack::{Entry, Pack},
    rating::Ratings,
};
use crate::store::mirror::Snapshot;

/// Glicko-2 expects a puzzle this far under the player's rating to be solved three times in four.
const EASE: u16 = 210;
/// Puzzles this near to the wanted rating are all as good.
const SPREAD: u16 = 60;
/// A topic that has nothing left within this of the wanted rating gives way to the others.
const REACH: u16 = 350;

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Shipped(&'a Entry),
    Imported(&'a Imported),
}

impl Source<'_> {
    pub fn id(self) -> u64 {
        match self {
            Source::Shipped(entry) => entry.id(),
            Source::Imported(own) => own.position,
        }
    }

    pub fn rating(self) -> u16 {
        match self {
            Source::Shipped(entry) => entry.rating,
            Source::Imported(own) => own.rating,
        }
    }
}

pub(super) struct Pool<'a> {
    pub pack: &'a Pack,
    pub imported: &'a Snapshot<Imported>,
    /// When each puzzle was last tried.
    pub tried: BTreeMap<u64, u64>,
}

impl<'a> Pool<'a> {
    pub fn on<'b>(&self, topic: Option<&'b str>) -> impl Iterator<Item = Source<'a>> + use<'a, 'b> {
        let is_on =
            move |own: &&Imported| topic.is_none_or(|topic| own.topics.iter().any(|other| other == topic));
        let (shipped, imported) = (Vec::from_iter(self.pack.on(topic)), self.imported.values().filter(is_on));
        shipped.into_iter().map(Source::Shipped).chain(imported.map(Source::Imported))
    }

    /// With its distance from the wanted rating. The same log gives the same puzzle, so a reload changes nothing.
    fn nearest(&self, topic: Option<&str>, ratings: &Ratings) -> Option<(Source<'a>, u16)> {
        let (wanted, salt) =
            (ratings.at(topic).saturating_sub(EASE), self.tried.values().max().copied().unwrap_or(0));
        let fresh = self.on(topic).filter(|own| !self.tried.contains_key(&own.id()));
        let distances = fresh.map(|own| (own, own.rating().abs_diff(wanted)));
        distances.min_by_key(|(own, distance)| ((*distance).max(SPREAD), own.id().wrapping_mul(2 * salt + 1)))
    }

    /// A new puzzle, with whether it is on the `topic`. When none is left, the one that was tried longest ago.
    pub fn next(&self, topic: Option<&str>, ratings: &Ratings) -> Option<(Source<'a>, bool)> {
        let any = self.nearest(None, ratings);
        // A player beyond the puzzles' range is far from all of them, whatever their topic.
        let reach = REACH.saturating_add(any.map_or(u16::MAX, |(_, distance)| distance));
        let on_topic =
            self.nearest(topic, ratings).filter(|(_, distance)| topic.is_some() && *distance <= reach);
        let oldest = || self.on(None).min_by_key(|own| self.tried.get(&own.id()));
        on_topic
            .map(|(own, _)| (own, true))
            .or_else(|| Some((any.map(|(own, _)| own).or_else(oldest)?, false)))
    }
}
