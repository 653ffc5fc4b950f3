//! The catalogue, in the current language.

use kibitz_app::replies::FetchError;
use kibitz_core::{online::Site, pgn::Letters, score::Ending, summary::Heading};
use kibitz_words::{Value, Words};
use leptos::prelude::document;
use shakmaty::Color;

use crate::{language, msg, reactive::effect};

/// Reading this inside a view's closure redraws it when the language changes.
pub fn words() -> Words {
    Words::new(language::spoken())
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

pub fn time_left(seconds: f64) -> String {
    match seconds.ceil() as usize {
        seconds @ ..90 => counted(msg::PROGRESS_SECONDS_LEFT, seconds.max(1)),
        seconds @ ..7200 => counted(msg::PROGRESS_MINUTES_LEFT, seconds.div_ceil(60)),
        seconds => counted(msg::QUEUE_HOURS_LEFT, (seconds + 1800) / 3600),
    }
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
        FetchError::BadName => (msg::FETCH_BAD_NAME, 0),
        FetchError::NotFound => (msg::FETCH_UNKNOWN_USER, 0),
        FetchError::Closed => (msg::FETCH_CLOSED, 0),
        FetchError::NoGameOrNoNetwork => (msg::FETCH_NO_GAME_OR_NETWORK, 0),
        FetchError::BotGame => (msg::FETCH_BOT_GAME, 0),
        FetchError::Withheld => (msg::FETCH_WITHHELD, 0),
        FetchError::NoSuchGame if site == Site::ChessCom => (msg::FETCH_GAME_NOT_LISTED, 0),
        FetchError::NoSuchGame => (msg::FETCH_NO_SUCH_GAME, 0),
        FetchError::NotWhereExpected => (msg::FETCH_NOT_WHERE_EXPECTED, 0),
        FetchError::Busy => (msg::FETCH_BUSY, 0),
        FetchError::Unreachable => (msg::FETCH_UNREACHABLE, 0),
        FetchError::Status(status) => (msg::FETCH_STATUS, status),
        FetchError::BadReply => (msg::FETCH_BAD_REPLY, 0),
    };
    words().with(id, &[("site", site.name().into()), ("status", status.into())])
}

/// The id of the sentence that says so.
pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate { .. } => msg::ENDING_CHECKMATE,
        Ending::Stalemate => msg::ENDING_STALEMATE,
        Ending::DeadMaterial => msg::ENDING_DEAD_MATERIAL,
        Ending::Repetition => msg::ENDING_REPETITION,
        Ending::FiftyMoves => msg::ENDING_FIFTY_MOVES,
    }
}

/// The piece letters that the user types moves in.
pub fn typed_letters() -> Letters {
    crate::settings::with(|settings| settings.letters.as_deref()?.parse().ok())
        .unwrap_or_else(|| words().piece_letters())
}
