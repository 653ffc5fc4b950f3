//! Bringing games in. The state is the app's, so a draft outlives the page that shows it.

mod arrival;
pub mod aside;
pub mod dropping;
mod encoding;
pub mod online;
pub mod picker;
pub mod progress;
pub mod shared;
pub mod trouble;

use std::collections::{BTreeMap, BTreeSet};

use futures::future::{AbortHandle, abortable};
use kibitz_app::{
    import::{
        batch::{Taken, Uploaded},
        calls::{FetchLink, OpenSample, QueueBatch, ReadUpload, TakeGame},
        files::Source,
        progress::{Import, Ticket, Trouble, Waiting},
    },
    library::arrival::Added,
    reviews::calls::WarmUp,
    runtime::events::Event,
    screens::place::Place,
    sites::{error::FetchError, link::Link, site::Site},
};
use kibitz_chess::ply::Ply;
use kibitz_pgn::{
    error::{ReadError, Warning},
    letters::Letters,
    limits::MAX_FILE_BYTES,
};
use leptos::{ev, prelude::*, task::spawn_local};
use shakmaty::Color;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileList};

use crate::{
    backend, browser, msg, profiles, reactive::effect, route::Route, settings, status::Status, words::words,
};

#[derive(Clone, Copy)]
pub struct Importer {
    /// The paste box's text.
    pub draft: RwSignal<String>,
    state: RwSignal<Import>,
    /// The task behind the import under way.
    task: StoredValue<Option<(Ticket, AbortHandle)>>,
    /// The draft that was last read, which is cleared once it has become a game.
    source: StoredValue<Option<String>>,
    /// The name typed for a Chess.com link, which outlives a failed try.
    player: RwSignal<String>,
    pub online: online::OnlineList,
    /// Of the games of the last file.
    choice: Choice,
    doubted: RwSignal<Option<encoding::Doubted>, LocalStorage>,
    status: Status,
}

/// What has been searched for and ticked in a list of games. It outlives the list's page, so that Back returns to it.
#[derive(Clone, Copy, Default)]
struct Choice {
    query: RwSignal<String>,
    chosen: RwSignal<BTreeSet<usize>>,
    /// How many times the user has asked for more rows.
    more: RwSignal<usize>,
}

impl Choice {
    fn reset(self) {
        self.query.set(String::new());
        self.chosen.set(BTreeSet::new());
        self.more.set(0);
    }
}

fn warned(warnings: &[Warning]) -> String {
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
        let (draft, state, task, source, player, online, choice) = Default::default();
        let importer = Importer {
            draft,
            state,
            task,
            source,
            player,
            online,
            choice,
            doubted: RwSignal::new_local(None),
            status,
        };
        provide_context(importer);
        Effect::watch(profiles::id, move |_, _, _| importer.online.close(), false);
        window_event_listener(ev::hashchange, move |_| state.write().arrive(&Route::current().href()));
        backend::on_event(move |event| {
            if let Event::Searched { done: months, total: most } = event {
                state.write().searched(*months, *most);
            }
        });
        effect(move || {
            let running = state.read().running();
            task.write_value().take_if(|(ticket, _)| Some(*ticket) != running).map(|(_, task)| task.abort())
        });
        importer
    }

    pub fn get() -> Importer {
        expect_context()
    }

    pub fn is_running(self) -> bool {
        self.state.read().running().is_some()
    }

    pub fn read_text(self, text: &str) {
        self.source.set_value(Some(text.to_owned()));
        if let Some(shared) = Route::shared_in(text) {
            self.clear_draft();
            return shared.go();
        }
        match Link::find(text) {
            Some(_) if Link::is_to_bot_game(text) => {
                self.run(async |_| Err(Trouble::Fetch(Site::ChessCom, FetchError::BotGame)))
            }
            Some(link @ Link::ChessCom { .. }) => match Link::name_in(text) {
                Some(name) => {
                    self.player.set(name.to_owned());
                    self.follow(link, name.to_owned(), false, None);
                }
                None => self.run(async |_| Err(Trouble::NeedsName(link, None))),
            },
            Some(link) => self.follow(link, String::new(), false, Link::ply_in(text)),
            None => self.read_fetched(text, None),
        }
    }

    pub fn open_sample(self) {
        self.run_without_engines(async move |_| {
            let Added { id, arrival } = backend::ask(OpenSample {}).await.ok_or(Trouble::File)?;
            arrival::tell_of_game(self.status, arrival, String::new());
            Route::Game(id, Place::default()).go();
            Ok(())
        });
    }

    fn clear_draft(self) {
        if self.source.get_value() == Some(self.draft.get_untracked()) {
            self.draft.set(String::new());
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
            match browser::short_text(&files)
                .await
                .filter(|text| Link::find(text).is_some() || Route::shared_in(text).is_some())
            {
                Some(text) => self.read_text(&text),
                None => {
                    self.source.set_value(None);
                    let source = Source::Files { region: browser::region(), encodings: BTreeMap::new() };
                    self.run(async move |ticket| {
                        self.open(ticket, &files, None, source, Place::default()).await
                    });
                }
            }
        });
    }

    /// `player` names the side to put at the bottom of the board.
    fn read_fetched(self, text: &str, player: Option<String>) {
        let file = Vec::from_iter(browser::text_blob(text));
        self.run(async move |ticket| self.open(ticket, &file, player, Source::Text, Place::default()).await);
    }

    fn queue_fetched(self, text: &str, player: String) {
        let file = Vec::from_iter(browser::text_blob(text));
        self.run(async move |ticket| {
            let count = self.count_games(ticket, &file, Some(player), Source::Text).await?;
            arrival::tell_of_games(
                self.status,
                backend::ask(QueueBatch { query: String::new(), only: Some((0..count).collect()) }).await,
            );
            Route::library().go();
            self.online.close();
            Ok(())
        });
    }

    fn follow(self, link: Link, name: String, every_month: bool, ply: Option<Ply>) {
        self.run(async move |ticket| {
            let (site, from_black) = match link {
                Link::Lichess { from_black, .. } => (Site::Lichess, from_black),
                Link::ChessCom { .. } => (Site::ChessCom, false),
            };
            self.state.write().wait(ticket, Waiting { site: Some(site), share: None });
            let found = backend::ask(FetchLink { link: link.clone(), name: name.clone(), every_month }).await;
            let game = found.map_err(|error| match site {
                Site::Lichess => Trouble::Fetch(site, error),
                Site::ChessCom => Trouble::NeedsName(link, Some(error)),
            })?;
            let place = Place {
                orientation: from_black.then_some(Color::Black),
                ..Place::at(ply.unwrap_or(Ply::START))
            };
            if !name.is_empty() {
                settings::change(|settings| settings.remember(Site::ChessCom, &name));
            }
            self.open(
                ticket,
                &Vec::from_iter(browser::text_blob(&game.pgn)),
                game.player,
                Source::Text,
                place,
            )
            .await
        });
    }

    /// Opens one game of what was last read.
    fn choose(self, index: usize, letters: Option<Letters>, up_to_problem: bool) {
        self.run(async move |_| {
            self.take(TakeGame { index, letters, up_to_problem }, Place::default()).await
        });
    }

    fn run(self, import: impl AsyncFnOnce(Ticket) -> Result<(), Trouble> + 'static) {
        backend::tell(WarmUp {});
        self.run_without_engines(import);
    }

    fn run_without_engines(self, import: impl AsyncFnOnce(Ticket) -> Result<(), Trouble> + 'static) {
        let ticket = self.state.write().begin(Route::current().href());
        let (import, handle) = abortable(import(ticket));
        self.task.write_value().replace((ticket, handle)).iter().for_each(|(_, earlier)| earlier.abort());
        spawn_local(
            async move { _ = import.await.map(|outcome| self.state.write().finish(ticket, outcome)) },
        );
    }

    /// Opens the game at `place`, or the picker if there are several or their letters may be misread.
    async fn open(
        self,
        ticket: Ticket,
        files: &[Blob],
        player: Option<String>,
        source: Source,
        place: Place,
    ) -> Result<(), Trouble> {
        if self.count_games(ticket, files, player, source).await? == 1
            && self.doubted.read_untracked().is_none()
        {
            return self.take(TakeGame { index: 0, letters: None, up_to_problem: false }, place).await;
        }
        Route::Picker.go();
        Ok(())
    }

    async fn count_games(
        self,
        ticket: Ticket,
        files: &[Blob],
        player: Option<String>,
        source: Source,
    ) -> Result<usize, Trouble> {
        if files.iter().map(Blob::size).sum::<f64>() > MAX_FILE_BYTES as f64 {
            return Err(Trouble::Text(ReadError::TooLarge));
        }
        self.choice.reset();
        let tell = |share| self.state.write().wait(ticket, Waiting { site: None, share: Some(share) });
        backend::upload(files, tell).await.ok_or(Trouble::File)?;
        let Uploaded { games, skipped, doubts } =
            backend::ask(ReadUpload { player, source: source.clone() }).await;
        self.doubted.set((!doubts.is_empty()).then(|| encoding::Doubted {
            files: files.to_vec(),
            source,
            doubts,
        }));
        let name = |index: usize| Some(files.get(index)?.dyn_ref::<File>()?.name());
        let named: Vec<(String, ReadError)> =
            skipped.iter().filter_map(|(index, error)| Some((name(*index)?, *error))).collect();
        match skipped.into_iter().next() {
            Some((_, error)) if games == 0 => {
                Err(if named.is_empty() { Trouble::Text(error) } else { Trouble::Files(named) })
            }
            Some(_) => {
                self.status.say(about_files(msg::IMPORT_SKIPPED, &named));
                Ok(games)
            }
            None => Ok(games),
        }
    }

    async fn take(self, call: TakeGame, place: Place) -> Result<(), Trouble> {
        let TakeGame { index, letters, up_to_problem } = call;
        let taken = backend::ask(call).await;
        match taken.map_err(|refusal| Trouble::Game { index, letters, refusal })? {
            Taken::Game { id, arrival, warnings } => {
                arrival::tell_of_game(self.status, arrival, warned(&warnings));
                Route::Game(id, place).go();
            }
            Taken::Position(fen) => Route::analysis(Some(fen)).go(),
            Taken::Faulty(payload) => {
                Route::Enter(Some(payload)).go();
                return Ok(());
            }
        }
        // Cut short, the text is still needed to mend the bad move.
        if !up_to_problem {
            self.clear_draft();
        }
        Ok(())
    }
}
