//! A repertoire as it is stored: the moves of each position, so that move orders meet.

use std::collections::{BTreeMap, BTreeSet};

use kibitz_chess::{tactics, timeline::position_key};
use kibitz_pgn::note::Note;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, uci::UciMove};

/// The numbers of own moves up to which coverage can be counted.
pub const DEPTHS: [u8; 4] = [3, 4, 6, 8];
/// Those of `?`, `??` and `?!`.
const WARNINGS: [u8; 3] = [2, 4, 6];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Castling is the king taking its rook.
    pub played: UciMove,
    /// As a comment in PGN, with any commands that it came with.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    /// The player's games had it, so it need not be shown before it is asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_habit: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repertoire {
    /// One of [`DEPTHS`].
    pub depth: Option<u8>,
    /// On the starting position.
    pub note: String,
    /// By [`position_key`]. Where the player is to move, their main move comes first.
    positions: BTreeMap<u64, Vec<Choice>>,
}

/// Adds `more`, unless it is there already.
pub(super) fn join(note: &mut String, more: &str) {
    if !note.contains(more) {
        *note = [note.as_str(), more].join(" ").trim().to_owned();
    }
}

pub(super) fn words_of(note: &str) -> String {
    Note::read(note).words().to_owned()
}

impl Choice {
    pub fn new(played: UciMove) -> Choice {
        Choice { played, note: String::new(), glyphs: Vec::new(), is_habit: false }
    }

    /// A file may hold a move only to show what is wrong with it.
    fn is_warning(&self) -> bool {
        self.glyphs.iter().any(|glyph| WARNINGS.contains(glyph))
    }
}

impl Repertoire {
    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// Both sides'.
    pub fn moves(&self) -> usize {
        self.positions.values().map(Vec::len).sum()
    }

    /// The ply from which a game no longer needs an answer.
    pub fn horizon(&self) -> usize {
        2 * usize::from(self.depth.unwrap_or(DEPTHS[1]))
    }

    pub fn at(&self, position: u64) -> &[Choice] {
        self.positions.get(&position).map_or(&[], Vec::as_slice)
    }

    /// Where the player is to move: what they may play, the main move first.
    pub fn answers(&self, position: u64) -> impl Iterator<Item = &Choice> {
        self.at(position).iter().filter(|own| !own.is_warning())
    }

    pub fn main(&self, position: u64) -> Option<&Choice> {
        self.answers(position).next()
    }

    pub fn find(&mut self, position: u64, played: UciMove) -> Option<&mut Choice> {
        self.positions.get_mut(&position)?.iter_mut().find(|own| own.played == played)
    }

    /// A move that is there already keeps its place, and gets the new one's note too.
    pub fn add(&mut self, position: u64, choice: Choice) {
        let Some(own) = self.find(position, choice.played) else {
            return self.positions.entry(position).or_default().push(choice);
        };
        join(&mut own.note, &choice.note);
        own.is_habit |= choice.is_habit;
        if own.glyphs.is_empty() {
            own.glyphs = choice.glyphs;
        }
    }

    /// The move that was the main one stays, as an alternative.
    pub fn make_main(&mut self, position: u64, played: UciMove) {
        self.add(position, Choice::new(played));
        let choices = self.positions.entry(position).or_default();
        choices.sort_by_key(|own| own.played != played);
        choices[0].glyphs.retain(|glyph| !WARNINGS.contains(glyph));
    }

    /// With all that only it leads to.
    pub fn remove(&mut self, position: u64, played: UciMove) {
        self.positions
            .get_mut(&position)
            .into_iter()
            .for_each(|choices| choices.retain(|own| own.played != played));
        self.prune();
    }

    /// Drops the positions that no line comes to, and gives those that some line does.
    pub fn prune(&mut self) -> BTreeSet<u64> {
        let (mut waiting, mut reached) = (vec![Chess::default()], BTreeSet::new());
        while let Some(position) = waiting.pop() {
            let key = position_key(&position);
            if reached.insert(key) {
                waiting.extend(self.at(key).iter().filter_map(|own| after(&position, own.played)));
            }
        }
        self.positions.retain(|key, choices| reached.contains(key) && !choices.is_empty());
        reached
    }

    /// Its own main moves stay so.
    pub fn absorb(&mut self, other: &Repertoire) {
        self.depth = self.depth.or(other.depth);
        join(&mut self.note, &other.note);
        for (position, choices) in &other.positions {
            choices.iter().for_each(|choice| self.add(*position, choice.clone()));
        }
    }
}

pub(crate) fn after(position: &Chess, played: UciMove) -> Option<Chess> {
    Some(tactics::after(position, played.to_move(position).ok()?))
}
