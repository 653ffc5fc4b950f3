//! Where each of the latest games was left.

use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;

use super::place::Place;

/// A line for each game, the latest first: its id, a space, and its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmarks(pub String);

impl Bookmarks {
    pub const MOST_GAMES: usize = 200;
    /// Of a side line, so that the whole stays small.
    const MOST_STEPS: usize = 100;

    pub fn place(&self, id: &GameId) -> Place {
        let text = self.0.lines().find_map(|line| line.strip_prefix(id.as_str())).unwrap_or_default();
        Place::read(text.trim_start_matches([' ', '/']))
    }

    /// Stores the place without its overlay. At the start position the tab is dropped too, so the game opens
    /// on its usual tab.
    pub fn set(&mut self, id: &GameId, mut place: Place) {
        place.line.truncate(Bookmarks::MOST_STEPS);
        let tab = place.tab.filter(|_| place.ply > Ply::START || !place.line.is_empty());
        let place = Place { tab, overlay: None, step: None, review: None, ..place };
        let own = (place != Place::default()).then(|| format!("{id} {place}"));
        let others = self.0.lines().filter(|line| !line.starts_with(id.as_str()));
        self.0 =
            Vec::from_iter(own.as_deref().into_iter().chain(others).take(Bookmarks::MOST_GAMES)).join("\n");
    }
}
