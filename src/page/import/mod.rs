//! Bringing games in. The state is the app's, so a draft outlives the page that shows it.

mod dropping;
mod online;
mod picker;
mod progress;
mod shared;
mod trouble;

pub use dropping::DropTarget;
use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    calls::{FetchLink, QueueBatch, ReadUpload, TakeGame, WarmUp},
    events::Event,
    replies::{FetchError, Refusal, Taken, Uploaded},
};
use kibitz_core::{
    online::{Link, Site},
    pgn::{self, Letters, ReadError},
};
use leptos::{ev, prelude::*, task::spawn_local};
pub use online::OnlineImport;
pub use picker::Picker;
pub use progress::ImportProgress;
pub use shared::SharedPage;
pub use trouble::TroubleNotice;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileList};

use crate::{backend, browser, route::Route, settings, status::Status, words::words};

#[derive(Clone, Copy)]
pub struct Importer {
    /// The paste box's text.
    pub draft: RwSignal<String>,
    /// While something is being read, the share of it that has reached the worker.
    pub reading: RwSignal<Option<f64>>,
    /// The site whose answer the import is waiting for.
    asking: RwSignal<Option<Site>>,
    /// The import under way, and the page that it belongs to.
    running: StoredValue<Option<(AbortHandle, Route)>>,
    /// The draft that was last read, which is cleared once it has become a game.
    source: StoredValue<Option<String>>,
    /// The name typed for a Chess.com link, which outlives a failed try.
    player: RwSignal<String>,
    trouble: RwSignal<Option<Trouble>>,
    online: online::OnlineList,
    status: Status,
}

#[derive(Clone)]
enum Trouble {
    Text(ReadError),
    /// What is wrong with each of several files.
    Files(Vec<(String, ReadError)>),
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

fn about_files(id: &str, files: &[(String, ReadError)]) -> String {
    let about = |(file, error): &(String, ReadError)| {
        words().with(id, &[("file", file.into()), ("cause", words().read_error(error).into())])
    };
    files.iter().map(about).collect::<Vec<_>>().join(" ")
}

impl Importer {
    pub fn provide(status: Status) -> Importer {
        let (draft, reading, asking, running, source, player, trouble) = Default::default();
        let importer = Importer {
            draft,
            reading,
            asking,
            running,
            source,
            player,
            trouble,
            online: online::OnlineList::default(),
            status,
        };
        provide_context(importer);
        // An import belongs to the page that began it, so a late answer never moves the user.
        window_event_listener(ev::hashchange, move |_| {
            if running.read_value().as_ref().is_some_and(|(_, page)| *page != Route::current()) {
                importer.cancel();
            }
        });
        backend::on_event(move |event| {
            if let (Event::Searched(searched, most), Some(_)) = (event, asking.get_untracked()) {
                reading.set(Some((*searched as f64 + 0.5) / *most as f64));
            }
        });
        importer
    }

    pub fn get() -> Importer {
        expect_context()
    }

    pub fn cancel(self) {
        self.running.write_value().take().iter().for_each(|(import, _)| import.abort());
        self.reading.set(None);
        self.asking.set(None);
    }

    pub fn read_text(self, text: &str) {
        self.cancel();
        self.source.set_value(Some(text.to_owned()));
        match Link::find(text) {
            Some(link @ Link::ChessCom { .. }) => self.trouble.set(Some(Trouble::NeedsName(link, None))),
            Some(link) => self.follow(link, String::new(), false),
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
                None => {
                    self.source.set_value(None);
                    self.run(async move { self.open(&files, None).await });
                }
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

    fn follow(self, link: Link, name: String, every_month: bool) {
        self.run(async move {
            self.asking.set(Some(if matches!(link, Link::Lichess { .. }) {
                Site::Lichess
            } else {
                Site::ChessCom
            }));
            let found = backend::ask(FetchLink { link: link.clone(), name: name.clone(), every_month }).await;
            self.asking.set(None);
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

    /// It takes the place of any import under way, and shows its trouble.
    fn run(self, import: impl Future<Output = Result<(), Trouble>> + 'static) {
        self.cancel();
        self.trouble.set(None);
        self.reading.set(Some(0.0));
        backend::tell(WarmUp {});
        let (import, handle) = abortable(import);
        self.running.set_value(Some((handle, Route::current())));
        spawn_local(async move {
            if let Ok(outcome) = import.await {
                self.trouble.set(outcome.err());
                self.cancel();
            }
        });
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
        let Uploaded { games, skipped } = backend::ask(ReadUpload { player }).await;
        let name = |index: usize| Some(files.get(index)?.dyn_ref::<File>()?.name());
        let named: Vec<(String, ReadError)> =
            skipped.iter().filter_map(|(index, error)| Some((name(*index)?, *error))).collect();
        match skipped.into_iter().next() {
            Some((_, error)) if games == 0 => {
                Err(if named.is_empty() { Trouble::Text(error) } else { Trouble::Files(named) })
            }
            Some(_) => {
                self.status.say(about_files("import-skipped", &named));
                Ok(games)
            }
            None => Ok(games),
        }
    }

    async fn take(self, index: usize, letters: Option<Letters>, up_to_problem: bool) -> Result<(), Trouble> {
        let taken = backend::ask(TakeGame { index, letters, up_to_problem }).await;
        match taken.map_err(|refusal| Trouble::Game { index, letters, refusal })? {
            Taken::Game { id, warnings } => {
                if !warnings.is_empty() {
                    self.status.add(warned(&warnings));
                }
                Route::Game(id, None).go();
            }
            Taken::Position(fen) => Route::Analysis(Some(fen)).go(),
        }
        // Cut short, the text is still needed to mend the bad move.
        if !up_to_problem && self.source.get_value() == Some(self.draft.get_untracked()) {
            self.draft.set(String::new());
        }
        Ok(())
    }
}
