use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::{as_pgn::AsPgn, revision::Revision};
use kibitz_review::id::GameId;
use kibitz_words::language::Language;
use serde_with::As;

use super::{
    Library,
    bin::{self, Direction},
    duplicates::{self, Duplicates},
    filter::Filter,
    games::{self, OpenError, StoredGame},
    glimpse::{self, Glimpse},
    listing::{Facets, Listing},
    marking::{self, Mark},
    records::{BIN, BOARDS, Binned, GAMES, SUMMARIES, WORDS, is_game_in, is_library_in},
    revisions::{self, Lines, Subject},
    view::LibraryView,
};
use crate::{
    feature::calls,
    profiles::{profile::ProfileId, stored},
    sites::rating::Scale,
    store::refused::Refused,
};

calls! {
    |library: Library, changes|

    at_start {
        ViewGame { id: GameId } -> Result<Box<StoredGame>, OpenError> {
            answer: games::open(&mut library.store.read(), &id).await.map(Box::new),
            follows: is_game_in(changes, id),
        }
        /// Openings are searched and sorted by their names in `language`.
        ViewLibrary { profile: ProfileId, filter: Filter, language: Language, limit: usize } -> Listing {
            answer: library.list(&profile, &filter, language, limit).await,
            follows: is_library_in(changes) || WORDS.is_in(changes),
        }
        CountGames {} -> usize {
            answer: library.store.snapshot(SUMMARIES).await.values().count(),
            follows: SUMMARIES.is_in(changes),
        }
        /// The scale of the ratings in most of a profile's latest games.
        ViewScale { profile: ProfileId } -> Scale {
            answer: LibraryView::read(&library.store).await.usual_scale(&stored::read(&library.store, &profile).await),
            follows: is_library_in(changes),
        }
        /// The latest deleted first.
        ViewBin {} -> Vec<(GameId, Binned)> {
            answer: bin::list(&library.store).await,
            follows: BIN.is_in(changes),
        }
    }

    on_demand {
        ViewGlimpse { id: GameId, ply: Option<Ply> } -> Option<Glimpse> {
            answer: glimpse::of_game(&library.store, &id, ply).await,
            follows: is_game_in(changes, id),
        }
        /// A game or a board, with the lines that the user has tried.
        ViewLines { subject: Subject } -> Option<Lines> {
            answer: revisions::view(&library.store, &subject).await,
            follows: if let Subject::Game(id) = subject { is_game_in(changes, id) } else { BOARDS.is_in(changes) },
        }
        /// `unsaved` is the game to revise, if it is not yet in the library.
        SaveEdit { subject: Subject, revision: Revision, #[serde(with = "As::<Option<Box<AsPgn>>>")] unsaved: Option<Box<Game>> } -> Result<(), Refused> {
            answer: revisions::save(&library.store, &subject, &revision, unsaved.as_deref()).await,
            saves_work: true,
        }
        /// All that a listing would hold.
        FindGames { profile: ProfileId, filter: Filter, language: Language } -> Vec<GameId> {
            answer: library.ids(&profile, &filter, language).await,
        }
        ViewFacets { profile: ProfileId, language: Language } -> Facets {
            answer: library.facets(&profile, language).await,
            follows: is_library_in(changes),
        }
        MarkGames { ids: Vec<GameId>, mark: Mark } -> () {
            answer: marking::set(&library.store, &ids, &mark).await,
            saves_work: true,
        }
        /// As one PGN.
        ExportGames { ids: Vec<GameId> } -> String {
            answer: games::export(&library.store, &ids).await,
        }
        /// Moves them to the bin. This and the next reply with those that moved.
        DeleteGames { ids: Vec<GameId> } -> Result<Vec<GameId>, Refused> {
            answer: bin::shift(&library.store, &ids, Direction::In).await,
        }
        RestoreGames { ids: Vec<GameId> } -> Result<Vec<GameId>, Refused> {
            answer: bin::shift(&library.store, &ids, Direction::Out).await,
        }
        /// For good: those that are in the bin and, with `also_live`, those in the library.
        DestroyGames { ids: Vec<GameId>, also_live: bool } -> Result<(), Refused> {
            answer: bin::destroy(&library.store, &ids, also_live).await,
        }
        ViewDuplicates {} -> Duplicates {
            answer: duplicates::view(&library.store).await,
            follows: GAMES.is_in(changes) || BIN.is_in(changes),
        }
        /// A game and its copy, or all that are certain. Restoring the copies, which it replies with, undoes it.
        MergeDuplicates { pair: Option<[GameId; 2]> } -> Result<Vec<GameId>, Refused> {
            answer: duplicates::merge(&library.store, pair).await,
        }
        /// One possible copy, or each, is a game of its own.
        KeepApart { copy: Option<GameId> } -> () {
            answer: duplicates::keep_apart(&library.store, copy).await,
        }
    }
}
