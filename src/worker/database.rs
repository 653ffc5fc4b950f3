//! A connection that is opened again whenever the browser has closed it.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use futures::{
    FutureExt,
    channel::oneshot,
    future::{LocalBoxFuture, Shared},
};
use js_sys::Array;
use kibitz_app::platform::database::{Commit, Database, Read, Rows, StorageFailure, Table, Write};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Url};

use crate::indexed_db::Connection;

type Opening = Shared<LocalBoxFuture<'static, Result<Rc<Connection>, StorageFailure>>>;
type Tell = Box<dyn Fn(Option<StorageFailure>)>;

#[derive(Clone, Default)]
pub struct Reopening {
    opening: Rc<RefCell<Option<Opening>>>,
    tell: Rc<OnceCell<Tell>>,
}

impl Reopening {
    async fn connection(&self) -> Result<Rc<Connection>, StorageFailure> {
        let opening = self.opening.borrow_mut().get_or_insert_with(|| self.open()).clone();
        let connection = opening.await;
        // Retry later only if storage was unavailable. A database upgraded by a newer release will never open
        // for this one.
        if matches!(connection, Err(StorageFailure::Unavailable)) {
            self.opening.take();
        }
        connection
    }

    fn open(&self) -> Opening {
        let (opening, tell) = (self.opening.clone(), self.tell.clone());
        let tell = move |failure| tell.get().iter().for_each(|tell| tell(failure));
        let tell_of_close = tell.clone();
        let on_close = move |is_upgrade: bool| {
            let failure = is_upgrade.then_some(StorageFailure::Superseded);
            opening.replace(failure.map(|failure| async move { Err(failure) }.boxed_local().shared()));
            tell_of_close(failure);
        };
        let open = async move {
            let opened =
                Connection::open(Rc::new(on_close)).await.map(Rc::new).map_err(|error| match error {
                    idb::Error::DomException(cause) if cause.name() == "VersionError" => {
                        StorageFailure::Superseded
                    }
                    _ => StorageFailure::Unavailable,
                });
            opened.inspect_err(|failure| tell(Some(*failure)))
        };
        open.boxed_local().shared()
    }

    /// A connection can also die without a word, so one that will not start a transaction gets one more try.
    async fn with<T>(
        &self,
        failure: StorageFailure,
        work: impl AsyncFn(&Connection) -> Result<T, idb::Error>,
    ) -> Result<T, StorageFailure> {
        match work(&*self.connection().await?).await {
            Err(idb::Error::TransactionOpenFailed(_)) => {
                // Unless it was closed for an upgrade meanwhile.
                self.connection().await?;
                self.opening.take();
                work(&*self.connection().await?).await.map_err(|_| StorageFailure::Unavailable)
            }
            result => result.map_err(|_| failure),
        }
    }
}

impl Database for Reopening {
    fn scan<'a>(&'a self, table: Table, prefix: &'a str) -> LocalBoxFuture<'a, Result<Rows, StorageFailure>> {
        let ((sender, receiver), database, prefix) = (oneshot::channel(), self.clone(), prefix.to_owned());
        // The caller may give up, but a request's handlers must outlive the request.
        spawn_local(async move {
            let scan = async |connection: &Connection| connection.scan(table, &prefix).await;
            drop(sender.send(database.with(StorageFailure::Unavailable, scan).await));
        });
        Box::pin(receiver.map(|rows| rows.unwrap_or(Err(StorageFailure::Unavailable))))
    }

    fn commit<'a>(
        &'a self,
        reads: &'a [Read],
        writes: &'a [Write],
    ) -> LocalBoxFuture<'a, Result<Commit, StorageFailure>> {
        // A transaction of plain puts aborts for want of space, and hardly for anything else.
        Box::pin(
            self.with(StorageFailure::Full, async move |connection| connection.commit(reads, writes).await),
        )
    }

    fn clear(&self) -> LocalBoxFuture<'_, Result<(), StorageFailure>> {
        Box::pin(self.with(StorageFailure::Full, async |connection| connection.clear().await))
    }

    fn on_close(&self, tell: Tell) {
        let _ = self.tell.set(tell);
    }

    /// An object URL spares the page a copy of the file.
    fn publish(&self, pieces: &mut dyn Iterator<Item = String>) -> Option<String> {
        let pieces: Array = pieces.map(js_sys::JsString::from).collect();
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&pieces).ok()?).ok()
    }
}
