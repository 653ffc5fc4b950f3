use kibitz_chess::{game::Game, heading::Heading};
use kibitz_pgn::{as_pgn::AsPgn, tree::Tree};
use kibitz_review::{
    evaluations::Run,
    id::{AnalysisKey, GameId},
};
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::{
    marks::Marks,
    outline::Outline,
    summary::{Accuracy, Summary},
};
use crate::{
    platform::database::Table,
    profiles::records::PROFILES,
    runtime::changes::Changes,
    store::{
        packed::Packed,
        record::{Owner, Record, records},
    },
};

records! {
    GAMES: GameId => GameRecord = Record::new(Table::Games, "", Owner::Game)
        .merged(|ours: GameRecord, theirs| Some(ours.pooled(Tree::of_game, &theirs)));
    MARKS: GameId => Marks = Record::new(Table::Games, "marks/", Owner::Game).merged(|mut ours: Marks, theirs| {
        ours.absorb(theirs);
        Some(ours)
    });
    /// By the id of the copy that was merged into the game.
    BEFORE_MERGE: GameId => BeforeMerge = Record::new(Table::Games, "unmerged/", Owner::Game);
    /// When the game with this seal was deleted for good, so that no account brings it back.
    DESTROYED: String => u64 = Record::new(Table::Games, "destroyed/", Owner::Nobody);
    /// The same as format 2 wrote it: by the summary's fingerprint, and as soon as a game went to the bin.
    DELETED: String => u64 = Record::new(Table::Games, "deleted/", Owner::Nobody);
    /// A game is in the library for as long as it has one of these.
    SUMMARIES: GameId => Summary = Record::new(Table::Summaries, "", Owner::Game)
        .checked(|summary: &Summary, id| summary.id == *id)
        .merged(|ours, theirs| ours.accuracy.is_none().then_some(theirs));
    BIN: GameId => Binned = Record::new(Table::Summaries, "bin/", Owner::Game);
    /// By [`run_key`]. Games with the same moves share them, so they go with the last of those games.
    RUNS: String => Run = Record::new(Table::Runs, "", Owner::Nobody);
    /// A game's place among those to be reviewed. The lowest goes first.
    QUEUE: GameId => u64 = Record::new(Table::Queue, "", Owner::Game);
    /// The lines tried on a board of the user's own, by its FEN.
    BOARDS: String => GameRecord = Record::new(Table::Boards, "", Owner::Nobody)
        .merged(|ours: GameRecord, theirs| Some(ours.pooled(Tree::of_board, &theirs)));
    OUTLINES: GameId => Packed<Outline> = Record::new(Table::Digests, "outline/", Owner::Game);
    /// The words of a game's comments, as a search looks through them.
    WORDS: GameId => String = Record::new(Table::Digests, "words/", Owner::Game);
}

/// What the keys of all a game's runs start with.
pub(crate) fn runs_prefix(analysis: &AnalysisKey) -> String {
    format!("{}/", analysis.as_str())
}

pub(crate) fn run_key(analysis: &AnalysisKey, run: &Run) -> String {
    let earliest = run.evaluations.last().map_or(0, |found| found.ply.index());
    format!("{}{}/{earliest:04}", runs_prefix(analysis), run.pass as u8)
}

/// Whether a game has come, gone or changed in what a list shows of it, or whose games they are has.
pub(crate) fn is_library_in(changes: &Changes) -> bool {
    SUMMARIES.is_in(changes) || MARKS.is_in(changes) || PROFILES.is_in(changes)
}

pub(crate) fn is_game_in(changes: &Changes, id: &GameId) -> bool {
    let id = id.as_str();
    GAMES.is_in_at(changes, id)
        || MARKS.is_in_at(changes, id)
        || SUMMARIES.is_in_at(changes, id)
        || BIN.is_in_at(changes, id)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    #[serde(rename = "pgn", with = "As::<AsPgn>")]
    pub game: Game,
    /// In milliseconds since 1970.
    pub added: u64,
    /// The name under which the game was fetched.
    #[serde(default)]
    pub player: Option<String>,
}

impl GameRecord {
    /// With the other's notes and side lines too.
    fn pooled(self, as_tree: fn(&Game) -> Tree, other: &GameRecord) -> GameRecord {
        let mut tree = as_tree(&self.game);
        tree.absorb(&Tree::of_game(&other.game));
        GameRecord { game: tree.to_game(), ..self }
    }

    pub fn summary(&self, id: GameId, accuracy: Option<Accuracy>) -> Summary {
        Summary {
            id,
            analysis: AnalysisKey::of(&self.game),
            added: self.added,
            heading: Heading::of(&self.game.tags),
            opening: kibitz_chess::openings::name(&self.game.positions()),
            plies: self.game.plies(),
            accuracy,
        }
    }
}

/// What takes the place of a game's summary while the game lies in the bin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binned {
    /// In milliseconds since 1970.
    pub deleted: u64,
    /// `None` if it was damaged.
    pub summary: Option<Summary>,
    /// Its place in the queue, if it had one.
    pub place: Option<u64>,
    /// The game that it was merged into, if that is why it is here.
    #[serde(default)]
    pub merged_into: Option<GameId>,
}

/// A game as it was before a copy was merged into it, so that restoring the copy can undo the merge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeforeMerge {
    pub record: GameRecord,
    pub marks: Marks,
}
