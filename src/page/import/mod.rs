//! Bringing games in. The state is the app's, so a draft outlives the page that shows it.

mod dropping;
mod online;
mod picker;
mod shared;
mod trouble;

pub use dropping::DropTarget;
use kibitz_core::{
    online::{Link, Site},
    pgn::{self, Letters, ReadError},
};
use kibitz_web::calls::{FetchError, FetchLink, QueueBatch, ReadUpload, Refusal, TakeGame, Taken, WarmUp};
use leptos::{prelude::*, task::spawn_local};
pub use online::OnlineImport;
pub use picker::Picker;
pub use shared::SharedPage;
pub use trouble::TroubleNotice;
use web_sys::{Blob, FileList};

use crate::{backend, browser, route::Route, settings, status::Status, words::words};

#[derive(Clone, Copy)]
pub struct Importer {
    /// The paste box's text.
    pub draft: RwSignal<String>,
    /// While something is being read, the share of it that has reached the worker.
    pub reading: RwSignal<Option<f64>>,
    trouble: RwSignal<Option<Trouble>>,
    online: online::OnlineList,
    status: Status,
}

#[derive(Clone)]
enum Trouble {
    Text(ReadError),
    /// The browser could not read the file.
    File,
    Game {
        index: usize,
        letters: Option<Letters>,
        refusal: Refusal,
    },
    /// Chess.com finds a game only among a player's; with the error of the last try.
    NeedsName(Link, Option<FetchError>),
    Fetch(Site, FetchError),
}

fn warned(warnings: &[pgn::Warning]) -> String {
    warnings.iter().map(|warning| words().warning(warning)).collect::<Vec<_>>().join(" ")
}

impl Importer {
    pub fn provide(status: Status) -> Importer {
        let (draft, reading, trouble) = Default::default();
        let importer = Importer { draft, reading, trouble, online: online::OnlineList::default(), status };
        provide_context(importer);
        importer
    }

    pub fn get() -> Importer {
        expect_context()
    }

    pub fn read_text(self, text: &str) {
        match Link::find(text) {
            Some(link @ Link::ChessCom { .. }) => self.trouble.set(Some(Trouble::NeedsName(link, None))),
            Some(link) => self.follow(link, String::new()),
            None => self.read_fetched(text, None),
        }
    }

    pub fn read_files(self, files: &FileList) {
        let files: Vec<Blob> =
            (0..files.length()).filter_map(|index| Some(files.get(index)?.into())).collect();
        if !files.is_empty() {
            self.read_blobs(files);
        }
    }

    pub fn read_blobs(self, files: Vec<Blob>) {
        spawn_local(async move {
            // Apps share a game's link as a scrap of text.
            match browser::short_text(&files).await.filter(|text| Link::find(text).is_some()) {
                Some(text) => self.read_text(&text),
                None => self.run(async move { self.open(&files, None).await }),
            }
        });
    }

    /// `player` names the side to put at the bottom of the board.
    fn read_fetched(self, text: &str, player: Option<String>) {
        let file = Vec::from_iter(browser::text_blob(text));
        self.run(async move { self.open(&file, player).await });
    }

    fn queue_fetched(self, text: &str, player: String) {
        let file = Vec::from_iter(browser::text_blob(text));
        self.run(async move {
            let count = self.count_games(&file, Some(player)).await?;
            backend::ask(QueueBatch { query: String::new(), only: Some((0..count).collect()) }).await;
            Route::Library.go();
            Ok(())
        });
    }

    fn follow(self, link: Link, name: String) {
        self.run(async move {
            let found = backend::ask(FetchLink { link: link.clone(), name: name.clone() }).await;
            let game = found.map_err(|error| match link {
                Link::Lichess { .. } => Trouble::Fetch(Site::Lichess, error),
                Link::ChessCom { .. } => Trouble::NeedsName(link, Some(error)),
            })?;
            if !name.is_empty() {
                settings::change(|settings| settings.remember(Site::ChessCom, &name));
            }
            self.open(&Vec::from_iter(browser::text_blob(&game.pgn)), game.player).await
        });
    }

    /// Opens one game of what was last read.
    fn choose(self, index: usize, letters: Option<Letters>, up_to_problem: bool) {
        self.run(self.take(index, letters, up_to_problem));
    }

    /// One import at a time, with its trouble shown.
    fn run(self, import: impl Future<Output = Result<(), Trouble>> + 'static) {
        if self.reading.get_untracked().is_none() {
            self.trouble.set(None);
            self.reading.set(Some(0.0));
            backend::tell(WarmUp {});
            spawn_local(async move {
                self.trouble.set(import.await.err());
                self.reading.set(None);
            });
        }
    }

    /// Opens the game, or the picker if there are several.
    async fn open(self, files: &[Blob], player: Option<String>) -> Result<(), Trouble> {
        if self.count_games(files, player).await? == 1 {
            return self.take(0, None, false).await;
        }
        Route::Picker.go();
        Ok(())
    }

    async fn count_games(self, files: &[Blob], player: Option<String>) -> Result<usize, Trouble> {
        if files.iter().map(Blob::size).sum::<f64>() > pgn::MAX_FILE_BYTES as f64 {
            return Err(Trouble::Text(ReadError::TooLarge));
        }
        backend::upload(files, |share| self.reading.set(Some(share))).await.ok_or(Trouble::File)?;
        backend::ask(ReadUpload { player }).await.map_err(Trouble::Text)
    }

    async fn take(self, index: usize, letters: Option<Letters>, up_to_problem: bool) -> Result<(), Trouble> {
        let taken = backend::ask(TakeGame { index, letters, up_to_problem }).await;
        match taken.map_err(|refusal| Trouble::Game { index, letters, refusal })? {
            Taken::Game { id, warnings } => {
                if !warnings.is_empty() {
                    self.status.say(warned(&warnings));
                }
                Route::Game(id, None).go();
            }
            Taken::Position(fen) => Route::Analysis(Some(fen)).go(),
        }
        // Cut short, the text is still needed to mend the bad move.
        if !up_to_problem {
            self.draft.set(String::new());
        }
        Ok(())
    }
}
