//! Wires the features together.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::future::{AbortHandle, FutureExt, LocalBoxFuture, abortable};
use kibitz_chess::book::Book;

use crate::{
    accounts::Accounts,
    analysis::{AnalysisBoard, live::LiveAnalysis},
    backup::Backups,
    course::Course,
    endings::Endings,
    feature::Answer,
    homework::Homework,
    import::{Imports, batch::Batch, online::Online},
    insights::Insights,
    library::{Library, bin},
    openings::Openings,
    opponents::Opponents,
    platform::Platform,
    play::Play,
    practice::Practice,
    profiles::Profiles,
    puzzles::Puzzles,
    repertoire::Repertoires,
    reviews::{Reviews, commentator::Commentator, reviewer::Reviewer},
    router::{Call, Features, OnDemandRouter, SCHEMA},
    runtime::{
        book::LateBook,
        engines::Engines,
        events::Event,
        human::Human,
        outbox::{News, Outbox},
        owner::Job,
        parts::{Fetcher, Part},
    },
    sharing::Sharing,
    sites::http::Http,
    store::Store,
    tab::Tab,
};

/// One tab's app.
pub struct App {
    features: Features,
    on_demand: Part<OnDemandRouter>,
    store: Rc<Store>,
    outbox: Outbox,
    /// The calls that wait on the network, by number.
    slow: RefCell<BTreeMap<u32, AbortHandle>>,
}

impl App {
    /// `fetch_router` gives `None` if the code could not be fetched. `tell` takes the events for the page.
    pub fn start(
        platform: Platform,
        fetch_router: impl Fn() -> LocalBoxFuture<'static, Option<OnDemandRouter>> + 'static,
        tell: impl Fn(Event) + 'static,
    ) -> Rc<App> {
        let outbox = Outbox { page: Rc::new(tell), tabs: platform.tabs.clone() };
        let store = Store::open(SCHEMA, platform.database.clone(), platform.clock.clone(), outbox.clone());
        let fetcher = Fetcher::new(platform.clock.clone(), outbox.clone());
        let features = start_features(&platform, &store, &outbox, &fetcher);
        let app = Rc::new(App {
            features,
            on_demand: fetcher.part(fetch_router),
            store,
            outbox,
            slow: RefCell::default(),
        });

        let listener = app.clone();
        platform.tabs.listen(Box::new(move |text| {
            serde_json::from_str(text).into_iter().for_each(|news| listener.hear(news))
        }));
        app
    }

    /// `None` if the call was abandoned.
    pub async fn answer(&self, number: u32, call: Call) -> Option<Answer> {
        if !call.is_slow() {
            return self.route(call).await;
        }
        let (answer, handle) = abortable(self.route(call));
        self.slow.borrow_mut().insert(number, handle);
        let answer = answer.await.ok().flatten();
        self.slow.borrow_mut().remove(&number);
        answer
    }

    async fn route(&self, call: Call) -> Option<Answer> {
        match call {
            Call::AtStart(call) => Some(call.answer(&self.features).await),
            Call::OnDemand(call) => Some(self.on_demand.clone().await(call, &self.features).await),
            Call::Abandon(number) => {
                self.slow.borrow().get(&number)?.abort();
                None
            }
        }
    }

    fn hear(&self, news: News) {
        let Features { accounts, play, reviews, .. } = &self.features;
        match news {
            News::Changed(changes) => self.store.notice(&changes),
            News::Cleared => self.store.forget(),
            News::Alive(name) => {
                [&reviews.reviewer.job, &play.job, &accounts.job].iter().for_each(|job| job.hear_alive(&name))
            }
            News::Progressed(key, progress) => self.outbox.tell(Event::Progressed(key, progress)),
            News::Focused(id, focus) => reviews.reviewer.focus(id, focus),
        }
    }
}

fn start_features(platform: &Platform, store: &Rc<Store>, outbox: &Outbox, fetcher: &Fetcher) -> Features {
    let (clock, is_in_view) = (&platform.clock, Rc::new(Cell::new(true)));
    let job = |name| Job::new(name, outbox.clone(), clock.clone(), is_in_view.clone());
    let [for_tables, for_decoder, for_puzzles, for_book] = [(); 4].map(|()| platform.parts.clone());
    let pack = fetcher.part(move || for_puzzles.puzzles().map(|bytes| bytes.map(Rc::from)).boxed_local());
    let book =
        fetcher.part(move || for_book.book().map(|bytes| Book::read(&bytes?).map(Rc::new)).boxed_local());
    let book = Rc::new(LateBook::new(book, clock.clone(), outbox.clone()));
    let (tables, decoder) =
        (fetcher.part(move || for_tables.tables()), fetcher.part(move || for_decoder.decoder()));

    let (engines, [notices, urgent_notices]) = Engines::new(platform.clone(), tables, outbox.clone());
    let human = Rc::new(Human::new(platform.clone(), engines.clone(), outbox.clone()));
    let http = Rc::new(Http::new(platform.clone()));
    let batch = Rc::new(Batch::new(store.clone(), clock.clone(), decoder, outbox.clone()));
    let reviewer = Rc::new(Reviewer::new(store.clone(), engines.clone(), outbox.clone(), job("reviews")));
    let live = Rc::new(LiveAnalysis::new(engines.clone(), clock.clone(), outbox.clone()));
    let accounts = Rc::new(Accounts::new(store.clone(), http.clone(), clock.clone(), job("accounts")));
    let insights = Rc::new(Insights::new(store.clone(), outbox.clone()));
    let practice =
        Rc::new(Practice { store: store.clone(), human: human.clone(), insights: insights.clone() });
    let puzzles = Rc::new(Puzzles::new(store.clone(), engines.clone(), batch.clone(), pack));
    let openings = Rc::new(Openings {
        store: store.clone(),
        insights: insights.clone(),
        book: book.clone(),
        engines: engines.clone(),
        human: human.clone(),
    });
    let repertoire = Rc::new(Repertoires {
        store: store.clone(),
        openings: openings.clone(),
        batch: batch.clone(),
        http: http.clone(),
        last_change: RefCell::default(),
    });

    clock.spawn(Box::pin(engines.clone().keep_watch()));
    clock.spawn(Box::pin(reviewer.clone().follow(notices)));
    clock.spawn(Box::pin(reviewer.clone().attend()));
    clock.spawn(Box::pin(accounts.clone().attend()));
    clock.spawn(Box::pin(live.clone().follow(urgent_notices)));
    // Listing the bin also deletes the games that have expired.
    let own = store.clone();
    clock.spawn(Box::pin(async move { drop(bin::list(&own).await) }));

    Features {
        analysis: Rc::new(AnalysisBoard {
            live,
            engines: engines.clone(),
            human: human.clone(),
            http: http.clone(),
        }),
        backup: Rc::new(Backups {
            store: store.clone(),
            database: platform.database.clone(),
            batch: batch.clone(),
        }),
        course: Rc::new(Course {
            store: store.clone(),
            insights: insights.clone(),
            practice: practice.clone(),
            puzzles: puzzles.clone(),
            repertoires: repertoire.clone(),
        }),
        endings: Rc::new(Endings { store: store.clone(), engines: engines.clone(), human: human.clone() }),
        homework: Rc::new(Homework { store: store.clone(), engines: engines.clone() }),
        import: Rc::new(Imports {
            store: store.clone(),
            batch: batch.clone(),
            online: Online::new(http, outbox.clone()),
        }),
        library: Rc::new(Library::new(store.clone(), platform.collator.clone())),
        opponents: Rc::new(Opponents { store: store.clone(), repertoires: repertoire.clone() }),
        play: Rc::new(Play::new(store.clone(), human.clone(), clock.clone(), job("opponent"))),
        profiles: Rc::new(Profiles { store: store.clone() }),
        reviews: Rc::new(Reviews {
            store: store.clone(),
            engines,
            outbox: outbox.clone(),
            reviewer,
            commentator: Commentator::new(clock.clone(), book.clone()),
        }),
        sharing: Rc::new(Sharing { store: store.clone(), batch, book }),
        tab: Rc::new(Tab { store: store.clone(), accounts: accounts.clone(), is_in_view }),
        accounts,
        insights,
        openings,
        practice,
        puzzles,
        repertoire,
    }
}
