//! Wires the app's parts together, and routes each call to one of them.

mod occasional;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::future::{AbortHandle, abortable};
use kibitz_core::{analysis::Focus, id::GameId, pool::Pool};

use crate::{
    accounts::{self, Accounts},
    calls::{Answer, Call, ReviewGame},
    changes::Changes,
    engines::Engines,
    events::Event,
    human::Human,
    imports::{Batch, Http, Online},
    library::{self, Finder, Shelf, bin},
    live::LiveAnalysis,
    matches::Matches,
    outbox::{News, Outbox},
    owner::Job,
    parts::{self, Part},
    platform::{Platform, Router},
    replies::OpenError,
    reviews::{
        Reviewer,
        queue::{self, Asking},
    },
    store::Store,
    training::Training,
};

/// One tab's app.
pub struct App {
    platform: Platform,
    router: Part<Router>,
    outbox: Outbox,
    store: Rc<Store>,
    engines: Rc<Engines>,
    reviewer: Rc<Reviewer>,
    batch: Rc<Batch>,
    online: Online,
    accounts: Rc<Accounts>,
    finder: Finder,
    live: Rc<LiveAnalysis>,
    training: Training,
    human: Rc<Human>,
    matches: Rc<Matches>,
    is_in_view: Rc<Cell<bool>>,
    /// The calls that wait on the network, by number.
    slow: RefCell<BTreeMap<u32, AbortHandle>>,
}

impl App {
    /// `tell` takes the events for the page.
    pub fn start(platform: Platform, tell: impl Fn(Event) + 'static) -> Rc<App> {
        let (clock, is_in_view) = (platform.clock.clone(), Rc::new(Cell::new(true)));
        let outbox = Outbox { page: Rc::new(tell), tabs: platform.tabs.clone() };
        let job = |name| Job::new(name, outbox.clone(), clock.clone(), is_in_view.clone());
        let store = Store::open(platform.database.clone(), clock.clone(), outbox.clone());
        let (router, decoder, tables) = parts::all(&platform, &outbox);
        let (engines, [notices, urgent_notices]) = Engines::new(platform.clone(), tables, outbox.clone());
        let human = Rc::new(Human::new(platform.clone(), engines.clone(), outbox.clone()));
        let http = Rc::new(Http::new(platform.clone()));
        let app = Rc::new(App {
            reviewer: Rc::new(Reviewer::new(store.clone(), engines.clone(), outbox.clone(), job("reviews"))),
            batch: Rc::new(Batch::new(store.clone(), clock.clone(), decoder, outbox.clone())),
            online: Online::new(http.clone(), outbox.clone()),
            accounts: Rc::new(Accounts::new(store.clone(), http, clock.clone(), job("accounts"))),
            finder: Finder::new(store.clone(), platform.collator.clone()),
            live: Rc::new(LiveAnalysis::new(engines.clone(), clock.clone(), outbox.clone())),
            training: Training::new(store.clone(), human.clone(), outbox.clone()),
            matches: Rc::new(Matches::new(store.clone(), human.clone(), clock.clone(), job("opponent"))),
            slow: RefCell::default(),
            platform,
            router,
            outbox,
            store: store.clone(),
            engines,
            human,
            is_in_view,
        });
        let listener = app.clone();
        app.platform.tabs.listen(Box::new(move |text| {
            serde_json::from_str(text).into_iter().for_each(|news| listener.hear(news))
        }));
        clock.spawn(Box::pin(app.engines.clone().keep_watch()));
        clock.spawn(Box::pin(app.reviewer.clone().follow(notices)));
        clock.spawn(Box::pin(app.reviewer.clone().attend()));
        clock.spawn(Box::pin(app.accounts.clone().attend()));
        clock.spawn(Box::pin(app.live.clone().follow(urgent_notices)));
        clock.spawn(Box::pin(async move { drop(bin::list(&store).await) }));
        app
    }

    /// `None` if the call was abandoned.
    pub async fn answer(&self, number: u32, call: Call) -> Option<Answer> {
        if !matches!(
            call,
            Call::FetchGames(_) | Call::FetchLink(_) | Call::LookUpCloud(_) | Call::LookUpTablebase(_)
        ) {
            return Some(self.route(call).await);
        }
        let (answer, handle) = abortable(self.route(call));
        self.slow.borrow_mut().insert(number, handle);
        let answer = answer.await.ok();
        self.slow.borrow_mut().remove(&number);
        answer
    }

    fn hear(&self, news: News) {
        match news {
            News::Changed(changes) => self.store.notice(&changes),
            News::Cleared => self.store.forget(),
            News::Alive(name) => [&self.reviewer.job, &self.matches.job, &self.accounts.job]
                .iter()
                .for_each(|job| job.hear_alive(&name)),
            News::Progressed(key, progress) => self.outbox.tell(Event::Progressed(key, progress)),
            News::Focused(id, focus) => self.reviewer.focus(id, focus),
        }
    }

    /// A frozen tab, or one that closed as it wrote, may have left news unheard.
    fn show(&self, is_in_view: bool) {
        if !self.is_in_view.replace(is_in_view) && is_in_view {
            self.store.notice(&Changes::everything());
        }
        if is_in_view {
            self.accounts.note_in_view();
        }
    }

    async fn review(&self, ReviewGame { id, afresh }: ReviewGame) -> Result<(), OpenError> {
        if afresh {
            queue::forget_outdated(&self.store, &id).await;
        }
        self.put_first(id, Asking::Outright).await
    }

    async fn put_first(&self, id: GameId, asking: Asking) -> Result<(), OpenError> {
        self.focus(id.clone(), Focus::default());
        if let Some((key, analysis)) = queue::put_first(&self.store, &id, asking).await? {
            self.reviewer.top_up(id, key, analysis);
        }
        Ok(())
    }

    fn focus(&self, id: GameId, focus: Focus) {
        self.outbox.broadcast(&News::Focused(id.clone(), focus));
        self.reviewer.focus(id, focus);
    }

    #[expect(clippy::unit_arg, reason = "every call is answered in the same way, some with nothing")]
    async fn route(&self, call: Call) -> Answer {
        let App { store, engines, batch, finder, training, .. } = self;
        match call {
            Call::Wake(_) => Answer::Wake(()),
            Call::Show(call) => Answer::Show(self.show(call.is_in_view)),
            Call::Abandon(call) => {
                Answer::Abandon(self.slow.borrow().get(&call.number).into_iter().for_each(AbortHandle::abort))
            }
            Call::WarmUp(_) => Answer::WarmUp(engines.update(Pool::warm)),

            Call::Upload(piece) => Answer::Upload(batch.upload(piece)),
            Call::ReadUpload(call) => Answer::ReadUpload(batch.read_upload(call).await),
            Call::SearchBatch(call) => Answer::SearchBatch(batch.search(&call.query, call.limit)),
            Call::TakeGame(call) => Answer::TakeGame(batch.take(call).await),
            Call::QueueBatch(call) => Answer::QueueBatch(batch.queue_all(call).await),
            Call::ViewAccounts(_) => Answer::ViewAccounts(accounts::list(store).await),
            Call::CheckAccounts(call) => Answer::CheckAccounts(accounts::ask(store, &call.profile).await),
            Call::NoteOnline(_) => Answer::NoteOnline(self.accounts.note_online()),
            Call::ViewScale(call) => Answer::ViewScale(Shelf::read(store).await.usual_scale(&call.profile)),

            Call::ViewGame(call) => {
                Answer::ViewGame(library::open(&mut store.read(), &call.id).await.map(Box::new))
            }
            Call::ViewReview(call) => Answer::ViewReview(queue::so_far(store, &call.id).await.map(Box::new)),
            Call::ViewQueue(_) => Answer::ViewQueue(queue::list(store, true).await),
            Call::ViewPause(_) => Answer::ViewPause(queue::is_paused(store).await),
            Call::PauseReviews(call) => Answer::PauseReviews(queue::pause(store, call.pauses).await),
            Call::ReviewGame(call) => Answer::ReviewGame(self.review(call).await),
            Call::OpenReview(call) => Answer::OpenReview(self.put_first(call.id, Asking::ByOpening).await),
            Call::Focus(call) => Answer::Focus(self.focus(call.id, call.focus)),
            Call::QueueGames(call) => Answer::QueueGames(
                store
                    .amend(async |transaction| queue::append(transaction, &call.ids, store.now()).await)
                    .await,
            ),
            Call::StopReviews(call) => Answer::StopReviews(queue::cancel(store, call.id.as_ref()).await),
            Call::RetryEngine(_) => Answer::RetryEngine(engines.retry()),

            Call::Analyse(call) => Answer::Analyse(self.live.analyse(call)),
            Call::ViewLibrary(call) => Answer::ViewLibrary(finder.list(call).await),
            Call::ViewBin(_) => Answer::ViewBin(bin::list(store).await),
            Call::ViewDeck(call) => Answer::ViewDeck(training.deck(call).await),
            call => self.router.clone().await(self, call).await,
        }
    }
}
