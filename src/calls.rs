//! What the page can ask of the worker, each with the type of its reply.

use kibitz_core::{
    coach::CoachLines,
    engine::Evaluation,
    game::{Game, Start},
    id::{AnalysisKey, GameId},
    live,
    online::{BadReply, Link, OnlineGame, Site, lookup::Tablebase},
    pgn::{Letters, Problem, ReadError, Warning},
    play::{Deed, Match},
    review::{Review, Verdict},
    score::Score,
    storage::BackupError,
    summary::{Heading, Summary},
    training::{Insights, Puzzle, Recall},
    tree::Edit,
};
use kibitz_human::{Forecast, Outcome, Scene, Survey};
use serde::{Deserialize, Serialize};

use crate::events::StorageFailure;

/// Ties a call to its reply.
pub trait Ask {
    type Reply;
    fn into_call(self) -> Call;
    fn reply(answer: Answer) -> Option<Self::Reply>;
}

macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Call { $($name($name)),* }

        #[derive(Serialize, Deserialize)]
        pub enum Answer { $($name($reply)),* }

        $(
            $(#[$doc])*
            #[derive(Serialize, Deserialize)]
            pub struct $name { $(pub $field: $type),* }

            impl Ask for $name {
                type Reply = $reply;

                fn into_call(self) -> Call {
                    Call::$name(self)
                }

                fn reply(answer: Answer) -> Option<$reply> {
                    if let Answer::$name(reply) = answer { Some(reply) } else { None }
                }
            }
        )*
    };
}

calls! {
    /// Starts the worker, which then resumes the reviews that were left unfinished.
    /// It comes first, since only the page can tell an iPad from a Mac.
    Wake { is_ios: bool } -> ();
    /// Starts the engines, since a game seems to be on its way.
    WarmUp {} -> ();

    /// Adds a piece of a file. Small pieces keep the page responsive.
    Upload { file: usize, offset: usize, bytes: Vec<u8> } -> ();
    /// Makes the upload the current batch, and counts its games. They open with `player` at the bottom.
    ReadUpload { player: Option<String> } -> Result<usize, ReadError>;
    /// Lists the batch's games that match, as far as it has been read.
    SearchBatch { query: String, limit: usize } -> BatchPage;
    /// Saves one game of the batch; with `up_to_problem`, the moves before its bad one.
    TakeGame { index: usize, letters: Option<Letters>, up_to_problem: bool } -> Result<Taken, Refusal>;
    /// Saves and queues the given games of the batch, or all that match. Replies with their number.
    QueueBatch { query: String, only: Option<Vec<usize>> } -> usize;
    /// The payload of a share link.
    ShareGame { game: Box<Game> } -> String;
    /// Saves the game that a share link carries.
    OpenShared { payload: String } -> Option<GameId>;
    /// A player's newest games or, with `more`, those after the last ones given.
    FetchGames { site: Site, name: String, more: bool } -> Result<OnlinePage, FetchError>;
    /// Only Chess.com needs the `name` of one of the players.
    FetchLink { link: Link, name: String } -> Result<LinkedGame, FetchError>;

    /// Loads a game and its review, and puts what is left of the review first.
    OpenGame { id: GameId } -> Result<Box<OpenedGame>, OpenError>;
    /// Says which position of the open game is on the board.
    Focus { ply: usize } -> ();
    QueueGames { ids: Vec<GameId> } -> ();
    /// Stops one review, or all. What was found so far is kept.
    Cancel { id: Option<GameId> } -> ();
    /// Tries the engine again after it has failed.
    RetryEngine {} -> ();

    /// Sets the one live analysis, whose events carry `number`. `None` ends the one of that number.
    Analyse { number: u32, request: Option<live::Request> } -> ();
    /// The lines that the user has tried from a position.
    OpenBoard { start: Start } -> Box<Game>;
    SaveEdit { subject: Subject, edit: Edit } -> Option<()>;
    LookUpCloud { position: Start } -> Result<Evaluation, FetchError>;
    LookUpTablebase { position: Start } -> Result<Tablebase, FetchError>;

    /// The newest games first.
    ListGames { limit: usize } -> Listing;
    DeleteGame { id: GameId } -> ();
    /// Puts back a game deleted since the app was loaded.
    UndoDelete { id: GameId } -> ();

    RetryGame { id: GameId, white: bool } -> Option<Vec<Puzzle>>;
    /// The deck of the mistakes made under `names`.
    OpenDeck { names: Vec<String>, with_next: bool } -> Deck;
    AnswerCard { id: GameId, ply: usize, recall: Recall } -> ();
    OpenInsights { names: Vec<String> } -> InsightsPage;

    /// The latest game against the app, which then goes on if it can.
    OpenMatch {} -> Option<Box<Match>>;
    /// Takes the place of the latest game, which goes to the library.
    BeginMatch { game: Box<Match> } -> ();
    /// `at` is when the user did it, in milliseconds since 1970.
    Act { deed: Deed, at: u64 } -> ();
    OfferDraw {} -> ();
    /// Puts the latest game in the library.
    KeepMatch {} -> Option<GameId>;

    /// Each of these is `None` if the model cannot be loaded, or knows no such position.
    Foresee { scene: Scene } -> Option<Forecast>;
    Prospects { scene: Scene, score: Score } -> Option<Outcome>;
    SurveyPosition { scene: Scene, review: Option<Box<Verdict>> } -> Option<Survey>;

    BackUp { settings: String } -> Option<BackupFile>;
    /// Merges the upload, which is a backup.
    Restore {} -> Result<Restored, RestoreError>;
    DeleteAll {} -> Result<(), StorageFailure>;
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BatchPage {
    pub total: usize,
    /// How many of them have been read so far, and of those, refused.
    pub read: usize,
    pub refused: usize,
    pub matching: usize,
    pub rows: Vec<BatchRow>,
    /// The first few refused games, wherever they are in the file.
    pub problems: Vec<BatchRow>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BatchRow {
    pub index: usize,
    pub heading: Heading,
    pub plies: usize,
    pub problem: Option<Problem>,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, Deserialize)]
pub enum Taken {
    Game {
        id: GameId,
        warnings: Vec<Warning>,
    },
    /// A start with no moves, as a FEN.
    Position(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refusal {
    /// `None` if the batch has no such game.
    pub problem: Option<Problem>,
    pub readable_plies: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenedGame {
    pub id: GameId,
    pub key: AnalysisKey,
    pub game: Game,
    /// The name whose side goes at the bottom.
    pub player: Option<String>,
    pub review: Review,
    pub lines: CoachLines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpenError {
    Unknown,
    Damaged,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Listing {
    pub games: Vec<Summary>,
    /// Records that could be neither read nor rebuilt.
    pub damaged: Vec<GameId>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OnlinePage {
    /// The user name, as the site spells it in addresses.
    pub player: String,
    pub games: Vec<OnlineGame>,
    /// Other variants, and games without moves.
    pub skipped: usize,
    pub has_more: bool,
}

#[derive(Serialize, Deserialize)]
pub struct LinkedGame {
    pub pgn: String,
    pub player: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FetchError {
    BadName,
    NotFound,
    /// The user exists, but the site would not list the games.
    Withheld,
    NoSuchGame,
    Busy,
    Unreachable,
    Status(u16),
    BadReply,
}

impl From<BadReply> for FetchError {
    fn from(_: BadReply) -> FetchError {
        FetchError::BadReply
    }
}

#[derive(Serialize, Deserialize)]
pub struct BackupFile {
    /// An object URL, which spares the page a copy of the file.
    pub url: String,
    /// Records that were left out.
    pub damaged: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub settings: String,
    pub new_games: usize,
}

#[derive(Serialize, Deserialize)]
pub enum RestoreError {
    Backup(BackupError),
    Storage(StorageFailure),
}

/// What side lines belong to.
#[derive(Clone, Serialize, Deserialize)]
pub enum Subject {
    Game(GameId),
    Board(Start),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Deck {
    pub total: usize,
    pub due: usize,
    /// When the earliest card that has been seen is due, in milliseconds since 1970.
    pub next_due: Option<u64>,
    pub next: Option<Box<Puzzle>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct InsightsPage {
    pub insights: Insights,
    /// Who plays most in the library, and so is likely the user.
    pub frequent_names: Vec<String>,
}
