use futures::future::LocalBoxFuture;

/// A lock, which is held until this is dropped. It ends as a future if another tab takes the lock away.
pub type Held = LocalBoxFuture<'static, ()>;

/// The app's other tabs.
pub trait Tabs {
    fn broadcast(&self, message: &str);

    fn listen(&self, hear: Box<dyn Fn(&str)>);

    /// Waits for the lock or, with `steal`, takes it from its holder. Dropping the future withdraws the request.
    fn lock(&self, name: &'static str, steal: bool) -> LocalBoxFuture<'static, Held>;
}
