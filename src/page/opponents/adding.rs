//! Fetching an opponent's games, or taking them from files.

use kibitz_app::{
    import::{calls::FetchGames, online::ListPlace},
    opponents::{
        calls::{FileGames, FileUpload},
        dossier::MOST_GAMES,
        filing::{Filed, NotFiled},
    },
    screens::course_place::CoursePlace,
    sites::site::Site,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::Color;
use web_sys::File;

use crate::{
    backend,
    import::aside,
    msg,
    route::Route,
    status::Status,
    words::{counted, fetch_error, t, words},
};

/// One press fetches about so many.
const GAMES_A_FETCH: usize = 200;

thread_local! {
    /// It outlives the pages, so that the file can open while its games still come.
    static FETCH: ArcRwSignal<Option<Fetch>> = ArcRwSignal::new(None);
}

#[derive(Clone, PartialEq)]
struct Fetch {
    /// With the name in lower case.
    account: (Site, String),
    is_running: bool,
    /// Where the list goes on.
    next: Option<ListPlace>,
}

fn cause(failure: NotFiled) -> String {
    match failure {
        NotFiled::Unread(error) => words().read_error(&error),
        NotFiled::NoGames => words().get(msg::OPPONENTS_NO_GAMES),
        NotFiled::WhichPlayer(names) => {
            words().with(msg::OPPONENTS_WHICH, &[("names", names.join("; ").into())])
        }
        NotFiled::Storage(_) => words().get(msg::REFUSED_STORAGE),
    }
}

/// The state of one page's adding.
#[derive(Clone, Copy)]
pub struct Adding {
    status: Status,
    is_reading: RwSignal<bool>,
    trouble: RwSignal<Option<String>>,
}

impl Adding {
    pub fn new() -> Adding {
        Adding { status: Status::get(), is_reading: RwSignal::new(false), trouble: RwSignal::new(None) }
    }

    pub fn is_busy(self) -> bool {
        self.is_reading.get() || FETCH.with(|fetch| fetch.read().as_ref().is_some_and(|own| own.is_running))
    }

    /// Only from the list of opponents, and only if the user is still there.
    fn open(self, filed: &Filed) {
        if !self.trouble.is_disposed() && Route::current() == Route::course(&CoursePlace::Opponents) {
            Route::course(&CoursePlace::Opponent(filed.key.clone(), Color::White, Vec::new())).go();
        }
    }

    fn fail(self, text: String) {
        if self.trouble.try_set(Some(text.clone())).is_some() {
            self.status.say(text);
        }
    }

    /// The newest games or, after a fetch of the same account, older ones.
    pub fn fetch(self, site: Site, name: String) {
        let (state, account) = (FETCH.with(ArcRwSignal::clone), (site, name.trim().to_lowercase()));
        let mut next =
            state.get_untracked().filter(|last| last.account == account).and_then(|last| last.next);
        state.set(Some(Fetch { account: account.clone(), is_running: true, next: None }));
        self.trouble.set(None);
        spawn_local(async move {
            let fetch = async {
                let mut fetched = 0;
                loop {
                    let page =
                        backend::ask(FetchGames { site, name: name.trim().to_owned(), from: next.clone() })
                            .await
                            .map_err(|error| fetch_error(site, error))?;
                    let games = Vec::from_iter(page.games.into_iter().map(|own| own.pgn));
                    (next, fetched) = (page.next, fetched + games.len());
                    let filed = match backend::ask(FileGames { site, name: page.player, games }).await {
                        Err(NotFiled::NoGames) if fetched > 0 => return Ok(()),
                        filed => filed.map_err(cause)?,
                    };
                    self.open(&filed);
                    if next.is_none() || fetched >= GAMES_A_FETCH || filed.games >= MOST_GAMES {
                        return Ok(());
                    }
                }
            };
            fetch.await.unwrap_or_else(|text| self.fail(text));
            state.set(Some(Fetch { account, is_running: false, next }));
        });
    }

    /// `name` may be empty.
    pub fn read(self, name: String, files: Vec<File>) {
        self.is_reading.set(true);
        self.trouble.set(None);
        spawn_local(async move {
            let filed = async {
                backend::ask(FileUpload { name, source: aside::upload(&files).await? }).await.map_err(cause)
            };
            match filed.await {
                Ok(filed) if filed.left_out > 0 => {
                    self.status.say(counted(msg::OPPONENTS_LEFT_OUT, filed.left_out));
                    self.open(&filed);
                }
                Ok(filed) => self.open(&filed),
                Err(text) => self.fail(text),
            }
            self.is_reading.try_set(false);
        });
    }

    pub fn notices(self) -> impl IntoView {
        view! {
            <Show when=move || self.is_busy()><p class="hint" role="status">{t(msg::OPPONENTS_WORKING)}</p></Show>
            {move || self.trouble.get().map(|text| view! { <p class="notice bad" role="alert">{text}</p> })}
        }
    }
}
