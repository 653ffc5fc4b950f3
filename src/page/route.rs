//! Where the user is. It all lives in the URL's fragment, so deep links need nothing from the host.

use gloo_timers::callback::Timeout;
use kibitz_app::screens::{Place, Series};
use kibitz_core::{game::Start, id::GameId};
use leptos::prelude::*;
use shakmaty::{Chess, Color};
use wasm_bindgen::JsValue;

use crate::{browser, reactive::effect};

/// Safari refuses more than 100 changes of the address in 30 s, which a held arrow key would make.
const MILLIS_A_NOTE: f64 = 400.0;
const NOTES_AT_ONCE: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Start,
    Game(GameId, Place),
    /// With the payload that carries the game.
    Shared(String, Place),
    /// With the FEN to start from.
    Analysis(Option<String>, Place),
    Editor(Option<String>),
    /// With a new game to set up.
    Play(Option<Challenge>),
    /// A game to enter, with the payload of what there is of it.
    Enter(Option<String>),
    /// A game to correct, at this ply or else at its end.
    Scoresheet(GameId, Option<usize>),
    Picker,
    Retry(GameId, Color, Series),
    /// These four have the query of a `Filter`.
    Library(String),
    Practice(String),
    Insights(String),
    Openings(String),
    Train,
    History,
    Accounts,
    Settings,
    Method,
    Unknown,
}

/// A position to play from, and what the page that sends it knows of the players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub fen: String,
    /// The user's.
    pub side: Option<Color>,
    /// The opponent's.
    pub rating: Option<u16>,
}

impl Challenge {
    pub fn at(position: Chess) -> Challenge {
        Challenge { fen: Start::from(position).fen().to_string(), side: None, rating: None }
    }
}

impl Route {
    pub fn current() -> Route {
        Route::read(&window().location().hash().unwrap_or_default())
    }

    pub fn read(hash: &str) -> Route {
        let (path, query) = hash.split_at(hash.find('?').unwrap_or(hash.len()));
        let path = path.trim_start_matches(['#', '/']);
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let (subject, detail) = rest.split_once('/').unwrap_or((rest, ""));
        let place = |ply: &str| Place::read(&[ply, query].concat());
        let fen = || {
            let fen = js_sys::decode_uri_component(rest).map_or_else(|_| rest.to_owned(), String::from);
            (!fen.is_empty()).then(|| fen.replace('_', " "))
        };
        match page {
            "" => Route::Start,
            "game" => subject
                .parse()
                .map_or(Route::Unknown, |id| Route::Game(id, Place { review: None, ..place(detail) })),
            "share" => Route::Shared(subject.to_owned(), place(detail)),
            "analysis" => Route::Analysis(fen(), Place { review: None, ..place("") }),
            "editor" => Route::Editor(fen()),
            "play" => {
                let rating =
                    query.split(['?', '&']).find_map(|pair| pair.strip_prefix("rating=")?.parse().ok());
                Route::Play(fen().map(|fen| Challenge { fen, side: place("").side, rating }))
            }
            "enter" => Route::Enter(Some(subject.to_owned()).filter(|payload| !payload.is_empty())),
            "edit" => subject.parse().map_or(Route::Unknown, |id| Route::Scoresheet(id, detail.parse().ok())),
            "retry" => {
                let (side, series) = detail.split_once('/').unwrap_or((detail, ""));
                let parsed = subject.parse().ok().zip(side.parse().ok());
                parsed.map_or(Route::Unknown, |(id, side)| Route::Retry(id, side, Series::read(series)))
            }
            "practice" => Route::Practice(query.to_owned()),
            "insights" => Route::Insights(query.to_owned()),
            "openings" => Route::Openings(query.to_owned()),
            "train" => Route::Train,
            "history" => Route::History,
            "accounts" => Route::Accounts,
            "pick" => Route::Picker,
            "library" => Route::Library(query.to_owned()),
            "settings" => Route::Settings,
            "how" => Route::Method,
            _ => Route::Unknown,
        }
    }

    pub fn game(id: GameId) -> Route {
        Route::Game(id, Place::default())
    }

    pub fn library() -> Route {
        Route::Library(String::new())
    }

    pub fn analysis(fen: Option<String>) -> Route {
        Route::Analysis(fen, Place::default())
    }

    /// Of a share link in a pasted line, whichever host it names.
    pub fn shared_in(text: &str) -> Option<Route> {
        let link = text.split_whitespace().find_map(|word| Some(&word[word.find("#/share/")?..]));
        let is_game = text.contains('[') || text.split_whitespace().any(|word| word.starts_with("1."));
        Some(Route::read(link.filter(|_| !is_game)?.trim_end_matches(['>', ')', '"', '.', ','])))
    }

    pub fn href(&self) -> String {
        let with_fen = |page: &str, fen: &Option<String>| match fen {
            Some(fen) => format!("#/{page}/{}", fen.replace(' ', "_")),
            None => format!("#/{page}"),
        };
        match self {
            Route::Start | Route::Unknown => "#/".to_owned(),
            Route::Game(id, place) => format!("#/game/{id}{place}"),
            Route::Shared(payload, place) => format!("#/share/{payload}{place}"),
            Route::Analysis(fen, place) => format!("{}{place}", with_fen("analysis", fen)),
            Route::Editor(fen) => with_fen("editor", fen),
            Route::Play(None) => "#/play".to_owned(),
            Route::Play(Some(Challenge { fen, side, rating })) => {
                let parts = side
                    .map(|side| format!("side={side}"))
                    .into_iter()
                    .chain(rating.map(|own| format!("rating={own}")));
                format!("{}?{}", with_fen("play", &Some(fen.clone())), Vec::from_iter(parts).join("&"))
                    .trim_end_matches('?')
                    .to_owned()
            }
            Route::Enter(payload) => with_fen("enter", payload),
            Route::Scoresheet(id, ply) => with_fen(&format!("edit/{id}"), &ply.map(|ply| ply.to_string())),
            Route::Retry(id, side, series) => format!("#/retry/{id}/{side}{series}"),
            Route::Practice(query) => format!("#/practice{query}"),
            Route::Insights(query) => format!("#/insights{query}"),
            Route::Openings(query) => format!("#/openings{query}"),
            Route::Train => "#/train".to_owned(),
            Route::History => "#/history".to_owned(),
            Route::Accounts => "#/accounts".to_owned(),
            Route::Picker => "#/pick".to_owned(),
            Route::Library(query) => format!("#/library{query}"),
            Route::Settings => "#/settings".to_owned(),
            Route::Method => "#/how".to_owned(),
        }
    }

    /// The whole address, to give to someone else.
    pub fn url(&self) -> String {
        let location = window().location();
        [location.origin().unwrap_or_default(), location.pathname().unwrap_or_default(), self.href()].concat()
    }

    /// Goes there in place of the current page, which Back then skips.
    pub fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }

    /// Brings the address up to date with the page, which stays as it is.
    pub fn note(&self) {
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&self.href())));
    }

    pub fn go(&self) {
        // Setting a fragment cannot fail.
        let _ = window().location().set_hash(&self.href());
    }
}

/// Keeps the address up to date for as long as the calling component lives, and adds nothing to the history.
pub fn keep_noting(route: impl Fn() -> Route + Send + Sync + 'static) {
    let (route, timer) = (Memo::new(move |_| route()), StoredValue::new_local(None::<Timeout>));
    // When the notes made so far will have been paid for, and the address as this page last left it.
    let (paid_up, own) = (StoredValue::new(0.0_f64), StoredValue::new(Route::current()));
    let note = move || {
        // The user may have left already.
        let route = route.try_get_untracked().filter(|_| own.try_get_value() == Some(Route::current()))?;
        route.note();
        own.set_value(Route::current());
        paid_up.update_value(|until| *until = until.max(browser::now()) + MILLIS_A_NOTE);
        Some(())
    };
    effect(move || {
        route.track();
        let wait = (paid_up.get_value() - browser::now() - NOTES_AT_ONCE * MILLIS_A_NOTE).min(MILLIS_A_NOTE);
        timer.set_value((wait > 0.0).then(|| Timeout::new(wait as u32, move || _ = note())));
        (wait <= 0.0).then(note)
    });
}
