//! The catalogue, in the current language.

use kibitz_app::replies::FetchError;
use kibitz_core::{online::Site, summary::Heading};
use kibitz_words::{Value, Words};
use leptos::prelude::document;
use shakmaty::Color;

use crate::{reactive::effect, settings};

/// Reading this inside a view's closure redraws it when the language changes.
pub fn words() -> Words {
    Words::new(settings::language())
}

/// A message, ready to put in a view.
pub fn t(id: &'static str) -> impl Fn() -> String + Copy + Send + Sync {
    move || words().get(id)
}

pub fn counted(id: &str, count: usize) -> String {
    words().with(id, &[("count", Value::from(count))])
}

pub fn player_name(heading: &Heading, color: Color) -> String {
    heading.player(color).name.clone().unwrap_or_else(|| words().side(color))
}

pub fn pairing(heading: &Heading) -> String {
    format!("{} – {}", player_name(heading, Color::White), player_name(heading, Color::Black))
}

pub fn percent(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| format!("{}%", words().decimal(value)))
}

/// Names the browser's tab for as long as the calling component lives.
pub fn set_title(title: impl Fn() -> String + 'static) {
    effect(move || {
        document().set_title(&format!("{} · Kibitz", title()));
        Some(())
    });
}

pub fn fetch_error(site: Site, error: FetchError) -> String {
    let (id, status) = match error {
        FetchError::BadName => ("fetch-bad-name", 0),
        FetchError::NotFound => ("fetch-unknown-user", 0),
        FetchError::Withheld => ("fetch-withheld", 0),
        FetchError::NoSuchGame if site == Site::ChessCom => ("fetch-game-not-listed", 0),
        FetchError::NoSuchGame => ("fetch-no-such-game", 0),
        FetchError::NotWhereExpected => ("fetch-not-where-expected", 0),
        FetchError::Busy => ("fetch-busy", 0),
        FetchError::Unreachable => ("fetch-unreachable", 0),
        FetchError::Status(status) => ("fetch-status", status),
        FetchError::BadReply => ("fetch-bad-reply", 0),
    };
    words().with(id, &[("site", site.name().into()), ("status", status.into())])
}
