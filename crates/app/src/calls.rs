//! What the page can ask of the app, each with the type of its reply.

use kibitz_core::{
    analysis,
    engine::Evaluation,
    game::{Game, Start},
    id::{AnalysisKey, GameId},
    library::Profile,
    live,
    online::{Link, Site, Speed, lookup::Tablebase},
    pgn::Letters,
    play::{Action, Advice, Ladder, Match, Terms},
    rating::Scale,
    review::Verdict,
    revision::Revision,
    score::Score,
    share::BadLink,
    storage::{Binned, Table, prefix},
    tablebase,
    training::{Puzzle, Recall, Standing, Topic},
};
use kibitz_human::{Forecast, Outcome, Scene, Survey};
use kibitz_words::Language;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    changes::Changes,
    events::StorageFailure,
    replies::{
        AccountChoice, Added, Asked, BackupFile, BatchPage, Branches, CardKey, Deck, Doubles, Facets,
        FetchError, Followed, History, InsightsPage, LeakCard, LinkedGame, ListPlace, Listing, Mark,
        OnlinePage, OpenError, PlanPage, Queued, Refusal, Refused, RestoreError, Restored, ReviewSoFar,
        Session, ShareLink, Shared, Source, Stale, StoredGame, Subject, Taken, Uploaded,
    },
    screens::Filter,
    store::tables::{CHECKS, WORDS},
};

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
            #[derive(Clone, Serialize, Deserialize)]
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

/// A call that only reads. A page follows it by asking again whenever a change touches it.
pub trait Query: Ask + Clone {
    fn is_touched_by(&self, changes: &Changes) -> bool;
}

macro_rules! queries {
    ($($name:ident: |$query:pat_param, $changes:ident| $touched:expr;)*) => {
        $(impl Query for $name {
            fn is_touched_by(&self, $changes: &Changes) -> bool {
                let $query = self;
                $touched
            }
        })*
    };
}

calls! {
    /// Starts the app, which then resumes the reviews that were left unfinished.
    /// It comes first, since only the page can tell an iPad from a Mac.
    Wake { is_ios: bool } -> ();
    /// Says whether the user can see this tab.
    Show { is_in_view: bool } -> ();
    /// Ends the call of this number, if it is one that waits on the network.
    Abandon { number: u32 } -> ();
    /// Starts the engines, since a game seems to be on its way.
    WarmUp {} -> ();

    /// Adds a piece of a file. Small pieces keep the page responsive.
    Upload { file: usize, offset: usize, bytes: Vec<u8> } -> ();
    /// Makes the upload the current batch. Its games open with `player` at the bottom.
    ReadUpload { player: Option<String>, source: Source } -> Uploaded;
    /// Lists the batch's games that match, as far as it has been read.
    SearchBatch { query: String, limit: usize } -> BatchPage;
    /// Saves one game of the batch; with `up_to_problem`, the moves before its bad one.
    TakeGame { index: usize, letters: Option<Letters>, up_to_problem: bool } -> Result<Taken, Refusal>;
    /// Saves and queues the given games of the batch, or all that match.
    QueueBatch { query: String, only: Option<Vec<usize>> } -> Queued;
    /// With the review of the stored game `id`, if that is done and fits.
    ShareGame { game: Box<Game>, id: Option<GameId> } -> ShareLink;
    /// Saves the sample game, with the review that comes with the app.
    OpenSample {} -> Option<Added>;
    /// Saves the game that a share link carries.
    OpenShared { payload: String, review: Option<String> } -> Result<Shared, BadLink>;
    /// A player's newest games or, `from` where a page ended, the next ones.
    FetchGames { site: Site, name: String, from: Option<ListPlace> } -> Result<OnlinePage, FetchError>;
    /// Only Chess.com needs the `name` of one of the players, and may be asked for `every_month`.
    FetchLink { link: Link, name: String, every_month: bool } -> Result<LinkedGame, FetchError>;

    ViewAccounts {} -> Vec<Followed>;
    /// Asks for its first games. Replies with the name as the site spells it.
    Follow { site: Site, name: String, profile: String, speeds: Vec<Speed> } -> Result<String, FetchError>;
    /// One account of a profile, by its key, or all.
    Unfollow { profile: String, key: Option<String> } -> ();
    AdjustAccount { key: String, choice: AccountChoice } -> ();
    /// A removed profile keeps its accounts, and nothing is asked for them until it is restored.
    SetDormant { profile: String, is_dormant: bool } -> ();
    /// Looks for new games of a profile's accounts, as soon as the sites allow.
    CheckAccounts { profile: String } -> ();
    /// The network is back.
    NoteOnline {} -> ();
    /// The scale of the ratings in most of a profile's latest games.
    ViewScale { profile: Profile } -> Scale;

    ViewGame { id: GameId } -> Result<Box<StoredGame>, OpenError>;
    /// `key` is that of the game's summary.
    ViewReview { id: GameId, key: AnalysisKey } -> Option<Box<ReviewSoFar>>;
    /// The games that are being reviewed or are waiting, in order.
    ViewQueue {} -> Vec<GameId>;
    ViewPause {} -> bool;
    PauseReviews { pauses: bool } -> ();
    /// Puts what is left of a game's review first. With `afresh`, an earlier standard's is given up.
    ReviewGame { id: GameId, afresh: bool } -> Result<(), OpenError>;
    /// The same for a game that is only being opened: a review that the user cancelled stays so.
    OpenReview { id: GameId } -> Result<(), OpenError>;
    /// Says which position of a game is on the board.
    Focus { id: GameId, focus: analysis::Focus } -> ();
    QueueGames { ids: Vec<GameId> } -> ();
    /// Stops one review, or all. What was found so far is kept.
    StopReviews { id: Option<GameId> } -> ();
    /// Tries the engine again after it has failed.
    RetryEngine {} -> ();

    /// Sets the one live analysis, whose events carry `number`. `None` ends the one of that number.
    Analyse { number: u32, request: Option<live::Request> } -> ();
    /// The true result of each move that the tablebase knows, in the position that these moves reach.
    SolveMoves { start: Start, moves: Vec<UciMove> } -> Vec<(UciMove, tablebase::Outcome)>;
    /// A game or a board, with the lines that the user has tried.
    ViewLines { subject: Subject } -> Option<Box<Game>>;
    /// `unsaved` is the game to revise, if it is not yet in the library.
    SaveEdit { subject: Subject, revision: Revision, unsaved: Option<Box<Game>> } -> Result<(), Refused>;
    LookUpCloud { position: Start } -> Result<Evaluation, FetchError>;
    LookUpTablebase { position: Start } -> Result<Tablebase, FetchError>;

    /// Openings are searched and sorted by their names in `language`.
    ViewLibrary { profile: Profile, filter: Filter, language: Language, limit: usize } -> Listing;
    /// All that such a listing would hold.
    FindGames { profile: Profile, filter: Filter, language: Language } -> Vec<GameId>;
    ViewFacets { profile: Profile, language: Language } -> Facets;
    MarkGames { ids: Vec<GameId>, mark: Mark } -> ();
    /// As one PGN.
    ExportGames { ids: Vec<GameId> } -> String;
    /// The latest deleted first.
    ViewBin {} -> Vec<(GameId, Binned)>;
    ViewDoubles {} -> Doubles;
    /// Moves them to the bin. This and the next reply with those that moved.
    DeleteGames { ids: Vec<GameId> } -> Result<Vec<GameId>, Refused>;
    RestoreGames { ids: Vec<GameId> } -> Result<Vec<GameId>, Refused>;
    /// For good: those that are in the bin and, with `also_live`, those in the library.
    DestroyGames { ids: Vec<GameId>, also_live: bool } -> Result<(), Refused>;
    /// A game and its copy, or all that are certain. Restoring the copies, which it replies with, undoes it.
    MergeDoubles { pair: Option<[GameId; 2]> } -> Result<Vec<GameId>, Refused>;
    /// One possible copy, or each, is a game of its own.
    KeepApart { copy: Option<GameId> } -> ();

    ViewPuzzles { id: GameId, white: bool } -> Option<Vec<Puzzle>>;
    /// The card `on_table` stays the next while it is due.
    ViewDeck { profile: Profile, session: Session, with_next: bool, on_table: Option<CardKey> } -> Deck;
    /// What a session can be about, each with its number of cards.
    ViewTopics { profile: Profile } -> Vec<(Topic, usize)>;
    NoteHints { asked: Asked, hints: usize } -> Result<(), Refused>;
    AnswerCard { asked: Asked, recall: Recall } -> Result<(), Refused>;
    SetStanding { card: CardKey, standing: Standing } -> Result<(), Refused>;
    AddCard { profile: String, puzzle: Box<Puzzle> } -> ();
    ViewHistory { profile: Profile, offset_minutes: i32, limit: usize } -> History;
    /// `rating`, on Lichess's scale, stands in where no game gives the profile's.
    ViewInsights { profile: Profile, filter: Filter, rating: Option<u16> } -> InsightsPage;
    ViewPlan { profile: Profile, filter: Filter, rating: Option<u16> } -> PlanPage;
    SetGoal { profile: String, topic: Topic, is_pursued: bool } -> ();
    /// These two are of the filter's colour, or else White.
    ViewBranches { profile: Profile, filter: Filter, position: Start } -> Branches;
    ViewLeaks { profile: Profile, filter: Filter } -> Vec<LeakCard>;

    /// The latest game against the app.
    ViewMatch {} -> Option<Box<Match>>;
    /// Lets that game go on, also after a failure.
    OpenMatch {} -> ();
    /// Takes the place of the latest game, which goes to the library.
    BeginMatch { game: Box<Match> } -> ();
    /// In the game with these terms. `at` is when the user did it, in milliseconds since 1970.
    Act { terms: Terms, action: Action, at: u64 } -> Result<(), Stale>;
    OfferDraw { terms: Terms } -> Result<(), Stale>;
    /// The user has been shown how that game ended.
    NoteEndSeen { terms: Terms } -> ();
    /// In a coached game, lets the opponent answer the move that brought it to so many plies.
    PlayOn { terms: Terms, plies: usize } -> Result<(), Stale>;
    /// The coach's estimate of the last of these moves, and its advice on the next.
    JudgeMove { start: Start, moves: Vec<UciMove> } -> Option<Box<Verdict>>;
    Advise { start: Start, moves: Vec<UciMove> } -> Option<Box<Advice>>;
    ViewLadder { profile: Profile } -> Ladder;
    /// Puts the game in the library.
    KeepMatch { game: Box<Match> } -> GameId;

    /// Each of these is `None` if the model cannot be loaded, or knows no such position.
    Foresee { scene: Scene } -> Option<Forecast>;
    Prospects { scene: Scene, score: Score } -> Option<Outcome>;
    SurveyPosition { scene: Scene, review: Option<Box<Verdict>> } -> Option<Survey>;

    BackUp { settings: String } -> Option<BackupFile>;
    /// Merges the upload, which is a backup.
    Restore {} -> Result<Restored, RestoreError>;
    /// The bin too.
    DeleteAll {} -> Result<(), StorageFailure>;
}

impl Call {
    /// Whether work of the user's would be lost if the tab closed before the answer.
    pub fn saves_work(&self) -> bool {
        matches!(
            self,
            Call::SaveEdit(_)
                | Call::TakeGame(_)
                | Call::QueueBatch(_)
                | Call::Restore(_)
                | Call::KeepMatch(_)
                | Call::AnswerCard(_)
                | Call::AddCard(_)
                | Call::MarkGames(_)
        )
    }
}

fn touch_game(changes: &Changes, id: &GameId) -> bool {
    changes.touch(Table::Games, id.as_str()) || changes.touch(Table::Summaries, id.as_str())
}

fn touch_library(changes: &Changes) -> bool {
    changes.touch(Table::Summaries, "") || changes.touch(Table::Games, prefix::MARKS)
}

queries! {
    SolveMoves: |_, _changes| false;
    ViewAccounts: |_, changes| changes.touch(Table::Play, prefix::ACCOUNTS) || changes.touch(Table::Digests, CHECKS.prefix);
    ViewScale: |_, changes| touch_library(changes);
    ViewGame: |ViewGame { id }, changes| touch_game(changes, id);
    ViewReview: |ViewReview { id, key }, changes| {
        changes.touch(Table::Runs, key.as_str())
            || changes.touch(Table::Summaries, id.as_str())
            || changes.touch(Table::Queue, id.as_str())
            || changes.touch(Table::Queue, prefix::PAUSE)
    };
    ViewQueue: |_, changes| changes.touch(Table::Queue, "");
    ViewPause: |_, changes| changes.touch(Table::Queue, prefix::PAUSE);
    ViewLines: |ViewLines { subject }, changes| match subject {
        Subject::Game(id) => touch_game(changes, id),
        Subject::Board(_) => changes.touch(Table::Boards, ""),
    };
    ViewLibrary: |_, changes| touch_library(changes) || changes.touch(Table::Digests, WORDS.prefix);
    ViewLadder: |_, changes| touch_library(changes);
    ViewFacets: |_, changes| touch_library(changes);
    ViewBin: |_, changes| changes.touch(Table::Summaries, prefix::BIN);
    ViewDoubles: |_, changes| changes.touch(Table::Games, "") || changes.touch(Table::Summaries, prefix::BIN);
    ViewPuzzles: |ViewPuzzles { id, .. }, changes| changes.touch(Table::Summaries, id.as_str());
    ViewDeck: |_, changes| touch_library(changes) || changes.touch(Table::Cards, "");
    ViewTopics: |_, changes| touch_library(changes) || changes.touch(Table::Cards, "");
    ViewHistory: |_, changes| touch_library(changes) || changes.touch(Table::Cards, "");
    ViewInsights: |_, changes| touch_library(changes);
    ViewPlan: |_, changes| touch_library(changes) || changes.touch(Table::Cards, prefix::GOALS);
    ViewBranches: |_, changes| touch_library(changes);
    ViewLeaks: |_, changes| touch_library(changes);
    ViewMatch: |_, changes| changes.touch(Table::Play, crate::matches::KEY);
}
