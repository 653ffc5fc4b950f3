//! The store: the single source of truth. A command reads and writes atomically, and every tab is told what it wrote.
//!
//! Transactions are optimistic, so a frozen tab blocks no other: a command's reads are checked when it
//! commits, and it runs again if they have changed.

pub mod migration;
pub(crate) mod mirror;
pub(crate) mod packed;
pub(crate) mod record;
pub mod refused;
pub(crate) mod transaction;
mod unsaved;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    str::FromStr,
};

use futures::{
    FutureExt, StreamExt,
    channel::{
        mpsc::{self, UnboundedReceiver, UnboundedSender},
        oneshot,
    },
    lock::Mutex,
};
use serde::de::DeserializeOwned;

use self::{
    mirror::{Mirror, Snapshot},
    record::{Record, Schema},
    transaction::Transaction,
    unsaved::Unsaved,
};
use crate::{
    platform::{
        Clock,
        database::{Commit, Database, Read, StorageFailure, Table},
    },
    runtime::{
        changes::Changes,
        events::Event,
        outbox::{News, Outbox},
    },
};

/// How often to retry after a storage failure, since the browser has no event for space becoming free.
const RETRY_MILLIS: u32 = 1000;

pub(crate) struct Store {
    pub schema: Schema,
    database: Rc<dyn Database>,
    clock: Rc<dyn Clock>,
    outbox: Outbox,
    unsaved: Rc<RefCell<Unsaved>>,
    /// It ends when the tab's latest command does, so that commands run in the order they were given.
    last_turn: Cell<Option<oneshot::Receiver<()>>>,
    watchers: RefCell<Vec<UnboundedSender<Changes>>>,
    mirrors: RefCell<Vec<Rc<Mirror>>>,
    /// Held while missing caches are made, so that several queries do not each make them.
    pub deriving: Mutex<()>,
    /// What the page was last told is wrong.
    failure: Cell<Option<StorageFailure>>,
    /// Whether the page was last told that writes wait in memory.
    was_holding: Cell<bool>,
}

/// The right to write, until it is dropped.
type Turn = Rc<oneshot::Sender<()>>;

pub(crate) struct Watch(UnboundedReceiver<Changes>);

impl Watch {
    /// Waits for a change that matters, and takes all that have come.
    pub async fn changed(&mut self, matters: impl Fn(&Changes) -> bool) {
        while self.0.next().await.is_some_and(|changes| !matters(&changes)) {}
        while self.0.next().now_or_never().flatten().is_some() {}
    }
}

impl Store {
    pub fn open(
        schema: Schema,
        database: Rc<dyn Database>,
        clock: Rc<dyn Clock>,
        outbox: Outbox,
    ) -> Rc<Store> {
        let (unsaved, last_turn, watchers, mirrors, deriving, failure, was_holding) = Default::default();
        let store = Rc::new(Store {
            schema,
            database,
            clock,
            outbox,
            unsaved,
            last_turn,
            watchers,
            mirrors,
            deriving,
            failure,
            was_holding,
        });
        let own = store.clone();
        store.database.on_close(Box::new(move |failure| match failure {
            Some(failure) => own.report(failure),
            None => own.notice(&Changes::everything()),
        }));
        store
    }

    pub fn now(&self) -> u64 {
        self.clock.now()
    }

    /// For a query: it is never committed.
    pub fn read(&self) -> Transaction {
        Transaction::new(self.schema, self.database.clone(), self.unsaved.clone())
    }

    /// For a query: all the records of a kind.
    pub async fn snapshot<Key: FromStr, Value: DeserializeOwned + 'static>(
        &self,
        kind: Record<Key, Value>,
    ) -> Snapshot<Value> {
        let place = (kind.table, kind.prefix);
        let known = self.mirrors.borrow().iter().find(|own| (own.table, own.prefix) == place).cloned();
        let mirror = known.unwrap_or_else(|| {
            let mirror = Rc::new(Mirror::new(
                place,
                |key| key.parse::<Key>().is_ok(),
                |text| Some(Rc::new(serde_json::from_str::<Value>(text).ok()?)),
            ));
            self.mirrors.borrow_mut().push(mirror.clone());
            mirror
        });
        mirror.snapshot(self.read()).await
    }

    pub fn watch(&self) -> Watch {
        let (sender, receiver) = mpsc::unbounded();
        self.watchers.borrow_mut().push(sender);
        Watch(receiver)
    }

    /// Runs a command, whose writes are all saved or none.
    pub async fn transact<T>(
        self: &Rc<Self>,
        command: impl AsyncFnMut(&mut Transaction) -> T,
    ) -> Result<T, StorageFailure> {
        let (result, saved) = self.run(command).await;
        saved.map(|()| result)
    }

    /// Runs a command whose writes wait in memory if the database refuses them. The page is then told.
    pub async fn amend<T>(self: &Rc<Self>, mut command: impl AsyncFnMut(&mut Transaction) -> T) -> T {
        let patient = async |transaction: &mut Transaction| {
            transaction.may_wait = true;
            command(transaction).await
        };
        self.run(patient).await.0
    }

    async fn run<T>(
        self: &Rc<Self>,
        mut command: impl AsyncFnMut(&mut Transaction) -> T,
    ) -> (T, Result<(), StorageFailure>) {
        let turn = self.turn().await;
        loop {
            let mut transaction = self.read();
            let result = command(&mut transaction).await;
            match self.commit_regardless(transaction, turn.clone()).await {
                Ok(Commit::Conflict) => {}
                saved => return (result, saved.map(drop)),
            }
        }
    }

    async fn turn(&self) -> Turn {
        let (sender, receiver) = oneshot::channel();
        if let Some(earlier) = self.last_turn.replace(Some(receiver)) {
            let _ = earlier.await;
        }
        Rc::new(sender)
    }

    /// In a task of its own, so that a command that is dropped halfway still has its writes announced.
    async fn commit_regardless(
        self: &Rc<Self>,
        transaction: Transaction,
        turn: Turn,
    ) -> Result<Commit, StorageFailure> {
        let ((sender, receiver), store) = (oneshot::channel(), self.clone());
        self.clock.spawn(Box::pin(async move {
            let _ = sender.send(store.commit(transaction).await);
            drop(turn);
        }));
        receiver.await.unwrap_or(Err(StorageFailure::Unavailable))
    }

    async fn commit(self: &Rc<Self>, transaction: Transaction) -> Result<Commit, StorageFailure> {
        let writes = transaction.writes();
        if writes.is_empty() {
            return transaction.blind.filter(|_| !transaction.may_wait).map_or(Ok(Commit::Done), Err);
        }
        // The command has read the unsaved writes, so they must be saved before its own.
        let was_waiting = !self.unsaved.borrow().is_empty();
        let is_clear = self.flush().await;
        // The flush may have merged in another tab's changes, which the command has not seen, so run it again.
        if was_waiting && is_clear.is_ok() {
            return Ok(Commit::Conflict);
        }
        let frees_room = writes.iter().all(|write| write.value.is_none());
        let saved = match (transaction.blind, is_clear) {
            (Some(failure), _) => Err(failure),
            (None, Err(failure)) if !frees_room => Err(failure),
            (None, _) => self.database.commit(&transaction.reads, &writes).await,
        };
        let changes = Changes::of(writes.iter().map(|write| (write.table, write.key.clone())));
        match saved {
            Ok(Commit::Conflict) => return saved,
            Ok(Commit::Done) => {
                self.unsaved.borrow_mut().forget(&writes);
                self.outbox.broadcast(&News::Changed(changes.clone()));
            }
            Err(failure) if transaction.may_wait => {
                self.unsaved.borrow_mut().hold(&transaction.reads, writes);
                self.report(failure);
            }
            Err(_) => return saved,
        }
        self.notice(&changes);
        Ok(Commit::Done)
    }

    async fn keep_trying(self: Rc<Self>) {
        loop {
            self.clock.sleep(RETRY_MILLIS).await;
            let _turn = self.turn().await;
            if self.flush().await.is_ok() && self.database.scan(Table::Play, "").await.is_ok() {
                break;
            }
        }
        // The database is readable again, so every query must be repeated.
        if self.failure.take() == Some(StorageFailure::Unavailable) {
            self.notice(&Changes::everything());
        }
        self.outbox.tell(Event::StorageRecovered);
    }

    /// Saves all that waits in memory, or none of it.
    async fn flush(&self) -> Result<(), StorageFailure> {
        while !self.unsaved.borrow().is_empty() {
            let keys: Vec<(Table, String)> = self.unsaved.borrow().keys().cloned().collect();
            let mut reads = Vec::new();
            for (table, prefix) in keys.iter().cloned() {
                reads.push(Read { rows: self.database.scan(table, &prefix).await?, table, prefix });
            }
            let writes = self.unsaved.borrow().settle(self.schema, &reads);
            if self.database.commit(&reads, &writes).await? == Commit::Done {
                self.unsaved.take();
                let changes = Changes::of(keys);
                self.outbox.broadcast(&News::Changed(changes.clone()));
                self.notice(&changes);
            }
        }

        Ok(())
    }

    pub async fn clear(&self) -> Result<(), StorageFailure> {
        let _turn = self.turn().await;
        match self.database.clear().await {
            // Where the browser gives no storage, memory held everything.
            Ok(()) | Err(StorageFailure::Unavailable) => {}
            Err(failure) => return Err(failure),
        }
        self.outbox.broadcast(&News::Cleared);
        self.forget();
        Ok(())
    }

    /// After all data has been deleted.
    pub fn forget(&self) {
        self.unsaved.take();
        self.notice(&Changes::everything());
    }

    /// Passes a change on, within this tab.
    pub fn notice(&self, changes: &Changes) {
        self.mirrors.borrow().iter().for_each(|mirror| mirror.notice(changes));
        self.watchers.borrow_mut().retain(|watcher| watcher.unbounded_send(changes.clone()).is_ok());
        self.outbox.tell(Event::Changed(changes.clone()));
        let holds = !self.unsaved.borrow().is_empty();
        if self.was_holding.replace(holds) != holds {
            self.outbox.tell(Event::Unsaved(holds));
        }
    }

    fn report(self: &Rc<Self>, failure: StorageFailure) {
        match self.failure.replace(Some(failure)) {
            Some(known) if known == failure => return,
            Some(_) => {}
            None => self.clock.spawn(Box::pin(self.clone().keep_trying())),
        }
        self.outbox.tell(Event::StorageFailed(failure));
    }
}
