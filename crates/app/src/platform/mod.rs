//! What the app needs of its surroundings. The worker gives it the browser's, and the tests their own.

pub mod database;
pub mod engines;
pub mod network;
pub mod tabs;

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use kibitz_pgn::{decode::Decoded, error::ReadError};
use kibitz_review::tablebase::Probe;

use self::{database::Database, engines::Engines, network::Network, tabs::Tabs};

#[derive(Clone)]
pub struct Platform {
    pub database: Rc<dyn Database>,
    pub tabs: Rc<dyn Tabs>,
    pub clock: Rc<dyn Clock>,
    pub network: Rc<dyn Network>,
    pub engines: Rc<dyn Engines>,
    pub collator: Rc<dyn Collator>,
    pub parts: Rc<dyn Parts>,
}

/// From a file's bytes, the user's region and the name of the encoding that they chose.
pub type Decoder = fn(&[u8], Option<&str>, Option<&str>) -> Result<Decoded, ReadError>;

/// Code that many visits do without, and that a browser fetches when it is first wanted. `None` if it could not.
pub trait Parts {
    /// [`crate::import::files::decode`], with its tables of encodings.
    fn decoder(&self) -> LocalBoxFuture<'static, Option<Decoder>>;
    /// The endgame tables.
    fn tables(&self) -> LocalBoxFuture<'static, Option<Probe>>;
    /// The file of the puzzles that come with the app.
    fn puzzles(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>>;
    /// That of the opening book.
    fn book(&self) -> LocalBoxFuture<'static, Option<Vec<u8>>>;
}

pub trait Clock {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    fn sleep(&self, millis: u32) -> LocalBoxFuture<'static, ()>;

    fn spawn(&self, task: LocalBoxFuture<'static, ()>);
}

pub trait Collator {
    /// In the alphabetical order of the language with this tag.
    fn sorted(&self, language: &str, texts: Vec<String>) -> Vec<String>;
}
