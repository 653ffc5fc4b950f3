//! Where the user is. It all lives in the URL's fragment, so deep links need nothing from the host.

use kibitz_core::id::GameId;
use leptos::prelude::window;
use shakmaty::Color;
use wasm_bindgen::JsValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Start,
    /// With the ply to open at.
    Game(GameId, Option<usize>),
    /// With the payload that carries the game.
    Shared(String),
    /// With the FEN to start from.
    Analysis(Option<String>),
    Editor(Option<String>),
    /// With the FEN of a new game to set up.
    Play(Option<String>),
    Picker,
    Library,
    Retry(GameId, Color),
    Practice,
    Insights,
    Settings,
    Method,
    Unknown,
}

impl Route {
    pub fn current() -> Route {
        let hash = window().location().hash().unwrap_or_default();
        let path = hash.trim_start_matches(['#', '/']);
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let fen = || {
            let fen = js_sys::decode_uri_component(rest).map_or_else(|_| rest.to_owned(), String::from);
            (!fen.is_empty()).then(|| fen.replace('_', " "))
        };
        match page {
            "" => Route::Start,
            "game" => {
                let (id, ply) = rest.split_once('/').unwrap_or((rest, ""));
                id.parse().map_or(Route::Unknown, |id| Route::Game(id, ply.parse().ok()))
            }
            "share" => Route::Shared(rest.to_owned()),
            "analysis" => Route::Analysis(fen()),
            "editor" => Route::Editor(fen()),
            "play" => Route::Play(fen()),
            "retry" => {
                let parsed = rest
                    .split_once('/')
                    .and_then(|(id, side)| Some(Route::Retry(id.parse().ok()?, side.parse().ok()?)));
                parsed.unwrap_or(Route::Unknown)
            }
            "practice" => Route::Practice,
            "insights" => Route::Insights,
            "pick" => Route::Picker,
            "library" => Route::Library,
            "settings" => Route::Settings,
            "how" => Route::Method,
            _ => Route::Unknown,
        }
    }

    pub fn href(&self) -> String {
        let with_fen = |page: &str, fen: &Option<String>| match fen {
            Some(fen) => format!("#/{page}/{}", fen.replace(' ', "_")),
            None => format!("#/{page}"),
        };
        match self {
            Route::Start | Route::Unknown => "#/".to_owned(),
            Route::Game(id, None) => format!("#/game/{id}"),
            Route::Game(id, Some(ply)) => format!("#/game/{id}/{ply}"),
            Route::Shared(payload) => format!("#/share/{payload}"),
            Route::Analysis(fen) => with_fen("analysis", fen),
            Route::Editor(fen) => with_fen("editor", fen),
            Route::Play(fen) => with_fen("play", fen),
            Route::Retry(id, side) => format!("#/retry/{id}/{side}"),
            Route::Practice => "#/practice".to_owned(),
            Route::Insights => "#/insights".to_owned(),
            Route::Picker => "#/pick".to_owned(),
            Route::Library => "#/library".to_owned(),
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
