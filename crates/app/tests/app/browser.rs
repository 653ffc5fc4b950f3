//! A browser in which nothing happens until a test lets it: one database, locks, a clock and injected faults.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    future::pending,
    rc::Rc,
};

use futures::{
    FutureExt,
    channel::oneshot,
    executor::{LocalPool, LocalSpawner},
    future::LocalBoxFuture,
    task::LocalSpawnExt,
};
use kibitz_app::platform::{
    Clock, Collator,
    database::{Commit, Database, Read, Rows, StorageFailure, Table, Write},
    engines::{EngineFailure, Engines, Listener},
    network::{Network, NoReply},
    tabs::{Held, Tabs},
};
use kibitz_review::{engine::build::Build, pool::messages::EngineId};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen, uci::UciMove};

pub const DAY: u64 = 86_400_000;

#[derive(Default)]
pub struct Browser {
    pub records: RefCell<BTreeMap<(Table, String), String>>,
    pub fault: Cell<Option<StorageFailure>>,
    /// A request for any other address hangs.
    pub web: RefCell<BTreeMap<String, String>>,
    /// It answers in place of `web`.
    pub server: RefCell<Option<Server>>,
    pub requests: Cell<usize>,
    pub engines_started: Cell<usize>,
    pub searches: Cell<usize>,
    /// The engines answer only so many searches.
    pub most_searches: Cell<Option<usize>>,
    pub backup: RefCell<String>,
    elapsed: Cell<u64>,
    timers: RefCell<Vec<(u64, oneshot::Sender<()>)>>,
    /// Each lock's holder first. Dropping a sender takes the lock away.
    locks: RefCell<BTreeMap<&'static str, VecDeque<Claim>>>,
    windows: RefCell<Vec<Rc<Window>>>,
}

pub type Reply = Result<(u16, String), NoReply>;
type Server = Box<dyn Fn(&str) -> Reply>;
type Hear = Rc<dyn Fn(&str)>;

struct Claim {
    grant: Option<oneshot::Sender<()>>,
    hold: oneshot::Sender<()>,
}

/// One tab's share of the browser.
pub struct Window {
    browser: Rc<Browser>,
    pub is_frozen: Cell<bool>,
    tasks: RefCell<Option<LocalPool>>,
    spawner: LocalSpawner,
    /// What the browser has yet to deliver to this tab, in order.
    due: RefCell<VecDeque<Box<dyn FnOnce()>>>,
    hear: RefCell<Option<Hear>>,
    engines: RefCell<BTreeMap<EngineId, Engine>>,
}

/// It stands in for a slow or hung engine, and calls every position level.
struct Engine {
    listener: Rc<Listener>,
    position: Chess,
    lines: usize,
    is_searching: bool,
}

impl Browser {
    pub fn window(self: &Rc<Self>) -> Rc<Window> {
        let tasks = LocalPool::new();
        let window = Rc::new(Window {
            browser: self.clone(),
            is_frozen: Cell::new(false),
            spawner: tasks.spawner(),
            tasks: RefCell::new(Some(tasks)),
            due: RefCell::default(),
            hear: RefCell::default(),
            engines: RefCell::default(),
        });
        self.windows.borrow_mut().push(window.clone());
        window
    }

    pub fn now(&self) -> u64 {
        20_000 * DAY + self.elapsed.get()
    }

    pub fn settle(&self) {
        while self.windows.borrow().iter().filter(|window| window.step()).count() > 0 {}
    }

    /// Timers fire once at most, as after a device has slept.
    pub fn jump(&self, millis: u64) {
        self.elapsed.set(self.elapsed.get() + millis);
        self.timers.borrow_mut().retain(|(at, _)| *at > self.elapsed.get());
    }

    pub fn wait(&self, seconds: u64) {
        for _ in 0..seconds {
            self.jump(1000);
            self.settle();
        }
    }

    pub fn rows(&self, table: Table, prefix: &str) -> Rows {
        let records = self.records.borrow();
        let rows = records.range((table, prefix.to_owned())..);
        rows.take_while(|((own, key), _)| *own == table && key.starts_with(prefix))
            .map(|((_, key), value)| (key.clone(), value.clone()))
            .collect()
    }

    fn grant_locks(&self) -> bool {
        let mut locks = self.locks.borrow_mut();
        let first = locks.values_mut().filter_map(|claims| {
            claims.retain(|claim| !claim.hold.is_canceled());
            claims.front_mut()?.grant.take()
        });
        first.filter_map(|grant| grant.send(()).ok()).count() > 0
    }
}

impl Window {
    /// Delivers one thing to the tab, and says whether there was one.
    pub fn step(&self) -> bool {
        let mut tasks = self.tasks.borrow_mut();
        let Some(tasks) = tasks.as_mut().filter(|_| !self.is_frozen.get()) else { return false };
        tasks.run_until_stalled();
        let next = self.due.borrow_mut().pop_front();
        let has_delivered = next.map(|deliver| deliver()).is_some();
        tasks.run_until_stalled();
        self.browser.grant_locks() || has_delivered
    }

    pub fn crash(&self) {
        self.tasks.take();
        self.browser.grant_locks();
    }

    fn later(&self, deliver: impl FnOnce() + 'static) {
        self.due.borrow_mut().push_back(Box::new(deliver));
    }

    async fn turn(&self) {
        let (sender, receiver) = oneshot::channel::<()>();
        self.later(move || drop(sender));
        receiver.await.ok();
    }

    /// Other tabs may act both before the database does its work and before this tab hears of it.
    async fn access<T>(&self, work: impl FnOnce() -> Result<T, StorageFailure>) -> Result<T, StorageFailure> {
        self.turn().await;
        let is_closed = self.browser.fault.get() == Some(StorageFailure::Unavailable);
        let result = if is_closed { Err(StorageFailure::Unavailable) } else { work() };
        self.turn().await;
        result
    }
}

impl Database for Window {
    fn scan<'a>(&'a self, table: Table, prefix: &'a str) -> LocalBoxFuture<'a, Result<Rows, StorageFailure>> {
        Box::pin(self.access(move || Ok(self.browser.rows(table, prefix))))
    }

    fn commit<'a>(
        &'a self,
        reads: &'a [Read],
        writes: &'a [Write],
    ) -> LocalBoxFuture<'a, Result<Commit, StorageFailure>> {
        Box::pin(self.access(move || {
            if reads.iter().any(|read| self.browser.rows(read.table, &read.prefix) != read.rows) {
                return Ok(Commit::Conflict);
            }
            if let Some(fault) =
                self.browser.fault.get().filter(|_| writes.iter().any(|write| write.value.is_some()))
            {
                return Err(fault);
            }
            let mut records = self.browser.records.borrow_mut();
            for Write { table, key, value } in writes.iter().cloned() {
                match value {
                    Some(value) => records.insert((table, key), value),
                    None => records.remove(&(table, key)),
                };
            }
            Ok(Commit::Done)
        }))
    }

    fn clear(&self) -> LocalBoxFuture<'_, Result<(), StorageFailure>> {
        Box::pin(self.access(|| Ok(self.browser.records.take())).map(|cleared| cleared.map(drop)))
    }

    fn on_close(&self, _: Box<dyn Fn(Option<StorageFailure>)>) {}

    fn publish(&self, pieces: &mut dyn Iterator<Item = String>) -> Option<String> {
        self.browser.backup.replace(pieces.collect());
        Some("blob:backup".to_owned())
    }
}

impl Tabs for Window {
    fn broadcast(&self, message: &str) {
        for other in self.browser.windows.borrow().iter().filter(|other| !std::ptr::eq(&***other, self)) {
            let (hear, message) = (other.hear.borrow().clone(), message.to_owned());
            other.later(move || hear.iter().for_each(|hear| hear(&message)));
        }
    }

    fn listen(&self, hear: Box<dyn Fn(&str)>) {
        self.hear.replace(Some(hear.into()));
    }

    fn lock(&self, name: &'static str, steal: bool) -> LocalBoxFuture<'static, Held> {
        let ((grant, granted), (hold, held)) = (oneshot::channel(), oneshot::channel());
        let (mut locks, claim) = (self.browser.locks.borrow_mut(), Claim { grant: Some(grant), hold });
        let claims = locks.entry(name).or_default();
        match claims.front_mut().filter(|_| steal) {
            Some(holder) => *holder = claim,
            None => claims.push_back(claim),
        }
        Box::pin(granted.map(|_| held.map(drop).boxed_local()))
    }
}

impl Clock for Window {
    fn now(&self) -> u64 {
        self.browser.now()
    }

    fn sleep(&self, millis: u32) -> LocalBoxFuture<'static, ()> {
        let (sender, receiver) = oneshot::channel();
        match millis {
            0 => self.later(move || drop(sender)),
            _ => self
                .browser
                .timers
                .borrow_mut()
                .push((self.browser.elapsed.get() + u64::from(millis), sender)),
        }
        Box::pin(receiver.map(drop))
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        self.spawner.spawn_local(task).ok();
    }
}

impl Collator for Window {
    fn sorted(&self, _: &str, mut texts: Vec<String>) -> Vec<String> {
        texts.sort_by_key(|text| text.to_lowercase());
        texts
    }
}

impl Network for Window {
    fn get(&self, url: &str, _: &str) -> LocalBoxFuture<'static, Reply> {
        self.browser.requests.set(self.browser.requests.get() + 1);
        if let Some(reply) = self.browser.server.borrow().as_ref().map(|serve| serve(url)) {
            let (sender, receiver) = oneshot::channel();
            self.later(move || drop(sender.send(reply)));
            return Box::pin(receiver.map(|reply| reply.unwrap_or(Err(NoReply::CutOff))));
        }
        match self.browser.web.borrow().get(url).cloned() {
            Some(text) => Box::pin(async { Ok((200, text)) }),
            None => Box::pin(pending()),
        }
    }

    fn weights(&self, _: Box<dyn Fn(f64)>) -> LocalBoxFuture<'static, Option<Vec<u8>>> {
        Box::pin(pending())
    }
}

impl Engines for Window {
    fn count(&self) -> usize {
        2
    }

    fn check(&self) -> LocalBoxFuture<'static, Result<(), EngineFailure>> {
        Box::pin(async { Ok(()) })
    }

    fn builds(&self) -> Vec<Build> {
        vec![Build::Lite]
    }

    fn start(&self, id: EngineId, _: Build, listener: Listener) {
        let engine =
            Engine { listener: Rc::new(listener), position: Chess::new(), lines: 1, is_searching: false };
        self.engines.borrow_mut().insert(id, engine);
        self.browser.engines_started.set(self.browser.engines_started.get() + 1);
    }

    fn send(&self, id: EngineId, command: &str) {
        if let Some(engine) = self.engines.borrow_mut().get_mut(&id) {
            for line in engine.reply(command, &self.browser) {
                let listener = engine.listener.clone();
                self.later(move || listener(Ok(line)));
            }
        }
    }

    fn stop(&self, id: EngineId) {
        self.engines.borrow_mut().remove(&id);
    }
}

impl Engine {
    fn reply(&mut self, command: &str, browser: &Browser) -> Vec<String> {
        match command.split(' ').next() {
            Some("uci") => return vec!["uciok".to_owned()],
            Some("isready") => return vec!["readyok".to_owned()],
            Some("setoption") => {
                self.lines = command
                    .strip_prefix("setoption name MultiPV value ")
                    .map_or(self.lines, |lines| lines.parse().expect("a number"));
            }
            Some("position") => self.position = position_of(command),
            Some("go") if Some(browser.searches.get()) == browser.most_searches.get() => {
                self.is_searching = true
            }
            Some("go") => {
                browser.searches.set(browser.searches.get() + 1);
                return self.result(command);
            }
            Some("stop") if std::mem::take(&mut self.is_searching) => return self.result(command),
            _ => {}
        }
        Vec::new()
    }

    fn result(&self, command: &str) -> Vec<String> {
        let legal =
            self.position.legal_moves().into_iter().map(|played| UciMove::from_chess960(played).to_string());
        let among = command.split_once("searchmoves ").map(|(_, moves)| moves);
        let moves: Vec<String> =
            legal.filter(|uci| among.is_none_or(|among| among.contains(uci))).take(self.lines).collect();
        let info = |(rank, uci)| format!("info depth 20 multipv {rank} score cp 0 nodes 1000 pv {uci}");
        (1..).zip(&moves).map(info).chain([format!("bestmove {}", moves[0])]).collect()
    }
}

fn position_of(command: &str) -> Chess {
    let text = command.trim_start_matches("position fen ");
    let (fen, moves) = text.split_once(" moves ").unwrap_or((text, ""));
    let start = fen.parse::<Fen>().expect("a FEN").into_position(CastlingMode::Chess960).expect("a position");
    moves.split_whitespace().fold(start, |position: Chess, uci| {
        let played = uci.parse::<UciMove>().expect("UCI").to_move(&position).expect("a legal move");
        position.play(played).expect("a legal move")
    })
}
