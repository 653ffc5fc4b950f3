//! An app in a tab, and the steps that a page takes with it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use futures::{
    FutureExt,
    channel::oneshot::{self, Receiver},
    future::{LocalBoxFuture, ready},
};
use kibitz_app::{
    app::App,
    backup::calls::Restore,
    feature::Query,
    import::{
        batch::{Queued, Taken},
        calls::{QueueBatch, ReadUpload, TakeGame, Upload},
        files::Source,
    },
    library::{
        arrival::Arrival,
        calls::{DeleteGames, RestoreGames, SaveEdit, ViewGame, ViewLibrary},
        filter::Filter,
        revisions::Subject,
    },
    platform::{Clock, Decoder, Parts, Platform},
    profiles::{
        calls::{AddProfile, SetOwnName},
        profile::ProfileId,
    },
    router::{Ask, Call, OnDemand, OnDemandRouter},
    runtime::events::Event,
    store::refused::Refused,
};
use kibitz_pgn::{revision::Revision, tree::edit::Edit, write::write_game};
use kibitz_review::{
    id::GameId,
    tablebase::{Distance, Probe},
};
use kibitz_words::language::Language;

use crate::browser::{Browser, Window};

/// Made by the first release, with the real engine.
pub const RELEASED_BACKUP: &str = include_str!("../../../../tests/storage/v1.json");

pub const PUZZLES: &[u8] = include_bytes!("../../data/puzzles.bin");

pub struct Tab {
    pub browser: Rc<Browser>,
    pub window: Rc<Window>,
    pub events: Rc<RefCell<Vec<Event>>>,
    /// The number of the latest call.
    pub calls: Cell<u32>,
    pub parts_load: Rc<Cell<bool>>,
    app: Rc<App>,
}

/// With whether they can be fetched.
struct Fetched(Rc<Cell<bool>>);

impl Parts for Fetched {
    fn decoder(&self) -> LocalBoxFuture<'static, Option<Decoder>> {
        Box::pin(ready(self.0.get().then_some(kibitz_app::import::files::decode as Decoder)))
    }

    /// To these tables every ending is a draw.
    fn tables(&self) -> LocalBoxFuture<'static, Option<Probe>> {
        let probe: Probe = Arc::new(|_| Some(Distance { plies: 0, is_rounded: false }));
        Box::pin(ready(self.0.get().then_some(probe)))
    }

    fn puzzles(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(ready(self.0.get().then(|| PUZZLES.to_vec())))
    }

    fn book(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(ready(self.0.get().then(|| kibitz_chess::book::FILE.to_vec())))
    }
}

pub fn tabs<const N: usize>() -> (Rc<Browser>, [Tab; N]) {
    let browser = Rc::<Browser>::default();
    (browser.clone(), std::array::from_fn(|_| Tab::open(&browser)))
}

/// Games of different numbers have different moves.
pub fn game(number: usize) -> String {
    let (first, second) = (b"abcdefgh"[number % 8] as char, b"abcdefgh"[number / 8] as char);
    format!("[White \"Player {number}\"]\n[Black \"Other\"]\n\n1. {first}4 {second}6 2. Nc3 Nc6 *\n")
}

pub fn listing(profile: ProfileId, query: &str) -> ViewLibrary {
    ViewLibrary { profile, filter: Filter::read(query), language: Language::default(), limit: 1000 }
}

pub fn whole_library() -> ViewLibrary {
    listing(ProfileId::default(), "")
}

pub fn side_line(id: &GameId, uci: &str) -> SaveEdit {
    SaveEdit {
        subject: Subject::Game(id.clone()),
        revision: Revision::Lines(Edit::Play(vec![(uci.parse().expect("UCI"), 0)])),
        unsaved: None,
    }
}

impl Tab {
    pub fn open(browser: &Rc<Browser>) -> Tab {
        let (window, events) = (browser.window(), Rc::<RefCell<Vec<Event>>>::default());
        let parts_load = Rc::new(Cell::new(true));
        let platform = Platform {
            database: window.clone(),
            tabs: window.clone(),
            clock: window.clone(),
            network: window.clone(),
            engines: window.clone(),
            collator: window.clone(),
            parts: Rc::new(Fetched(parts_load.clone())),
        };
        let told = events.clone();
        let loads = parts_load.clone();
        let router = move || ready(loads.get().then_some(OnDemand::answer as OnDemandRouter)).boxed_local();
        let app = App::start(platform, router, move |event| told.borrow_mut().push(event));
        Tab { browser: browser.clone(), window, events, calls: Cell::new(0), parts_load, app }
    }

    pub fn reload(self) -> Tab {
        self.window.crash();
        Tab::open(&self.browser)
    }

    pub fn send<A: Ask<Reply: 'static> + 'static>(&self, call: A) -> Receiver<A::Reply> {
        self.calls.set(self.calls.get() + 1);
        let ((sender, receiver), app, number) = (oneshot::channel(), self.app.clone(), self.calls.get());
        self.window.spawn(Box::pin(async move {
            app.answer(number, call.into_call()).await.map(|answer| sender.send(answer.read::<A>()));
        }));
        receiver
    }

    pub fn ask<A: Ask<Reply: 'static> + 'static>(&self, call: A) -> A::Reply {
        let mut reply = self.send(call);
        self.browser.settle();
        reply.try_recv().ok().flatten().expect("a reply")
    }

    /// Stops waiting for the call of this number.
    pub fn abandon(&self, number: u32) {
        let app = self.app.clone();
        self.window.spawn(Box::pin(async move { drop(app.answer(0, Call::Abandon(number)).await) }));
        self.browser.settle();
    }

    /// Gives the first profile a name to play under.
    pub fn named(&self, name: &str) -> ProfileId {
        let profile = ProfileId::default();
        self.ask(SetOwnName { profile: profile.clone(), name: name.to_owned(), is_own: true })
            .expect("a profile");
        profile
    }

    pub fn add_pupil(&self) -> ProfileId {
        self.ask(AddProfile { label: "Pupil".to_owned() })
    }

    /// Whether a page that follows `query` has been told to ask again since it last looked.
    pub fn must_ask_again(&self, query: &impl Query) -> bool {
        self.events
            .take()
            .iter()
            .any(|event| matches!(event, Event::Changed(changes) if query.is_touched_by(changes)))
    }

    /// What `pick` finds in the events since the page last looked.
    pub fn told<T>(&self, pick: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        self.events.take().iter().filter_map(pick).collect()
    }

    pub fn upload(&self, files: &[&str]) {
        for (file, text) in files.iter().enumerate() {
            self.ask(Upload { file, offset: 0, bytes: text.as_bytes().to_vec() });
        }
    }

    pub fn paste(&self, text: &str) -> GameId {
        self.bring(text).0
    }

    /// Pastes one game.
    pub fn bring(&self, text: &str) -> (GameId, Arrival) {
        self.upload(&[text]);
        self.ask(ReadUpload { player: None, source: Source::Text });
        let taken = self.ask(TakeGame { index: 0, letters: None, up_to_problem: false });
        taken
            .ok()
            .and_then(
                |taken| if let Taken::Game { id, arrival, .. } = taken { Some((id, arrival)) } else { None },
            )
            .expect("a game")
    }

    /// Pastes many, and saves them all.
    pub fn bring_all(&self, text: &str) -> Queued {
        self.upload(&[text]);
        let games = self.ask(ReadUpload { player: None, source: Source::Text }).games;
        self.ask(QueueBatch { query: String::new(), only: Some((0..games).collect()) })
    }

    pub fn restore(&self, backup: &str) {
        self.upload(&[backup]);
        assert!(self.ask(Restore {}).is_ok());
    }

    pub fn library(&self) -> Vec<GameId> {
        let mut ids = Vec::from_iter(self.ask(whole_library()).rows.into_iter().map(|row| row.summary.id));
        ids.sort();
        ids
    }

    pub fn delete(&self, id: &GameId) -> Result<(), Refused> {
        self.ask(DeleteGames { ids: vec![id.clone()] }).map(drop)
    }

    pub fn undelete(&self, id: &GameId) -> Result<(), Refused> {
        self.ask(RestoreGames { ids: vec![id.clone()] }).map(drop)
    }

    pub fn pgn(&self, id: &GameId) -> String {
        write_game(&self.ask(ViewGame { id: id.clone() }).expect("a game").game)
    }

    pub fn is_reviewed(&self, id: &GameId) -> bool {
        self.ask(ViewGame { id: id.clone() }).is_ok_and(|stored| stored.summary.accuracy.is_some())
    }
}
