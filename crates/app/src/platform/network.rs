use futures::future::LocalBoxFuture;

/// Why a request got no whole answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReply {
    /// There is no network, or the answer was one that a page may not read.
    Unreachable,
    TimedOut,
    /// The answer began, and broke off.
    CutOff,
}

pub trait Network {
    /// The status and the text. Dropping the future ends the request.
    fn get(&self, url: &str, accept: &str) -> LocalBoxFuture<'static, Result<(u16, String), NoReply>>;

    /// The human-move model's weights. `progress` is told the share that has arrived.
    fn weights(&self, progress: Box<dyn Fn(f64)>) -> LocalBoxFuture<'static, Option<Vec<u8>>>;
}
