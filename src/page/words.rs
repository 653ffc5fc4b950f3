//! The catalogue, in the current language.

use kibitz_app::{
    import::payload::{self, BadLink},
    sites::{
        error::FetchError,
        site::{Site, Speed},
    },
};
use kibitz_chess::{heading::Heading, score::Ending};
use kibitz_pgn::{
    letters::Letters,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
};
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

/// Of one of the essential endings.
pub fn ending_name(key: &str) -> String {
    words().get(&format!("endgame-name-{key}"))
}

pub fn pairing(heading: &Heading) -> String {
    format!("{} – {}", player_name(heading, Color::White), player_name(heading, Color::Black))
}

pub fn percent(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| {
        words().with(msg::NUMBER_PERCENT, &[("number", words().decimal(value).into())])
    })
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
    let id = match error {
        FetchError::BadName => msg::FETCH_BAD_NAME,
        FetchError::NotFound => msg::FETCH_UNKNOWN_USER,
        FetchError::Closed => msg::FETCH_CLOSED,
        FetchError::NoGameOrNoNetwork => msg::FETCH_NO_GAME_OR_NETWORK,
        FetchError::BotGame => msg::FETCH_BOT_GAME,
        FetchError::Withheld => msg::FETCH_WITHHELD,
        FetchError::NoSuchGame if site == Site::ChessCom => msg::FETCH_GAME_NOT_LISTED,
        FetchError::NoSuchGame => msg::FETCH_NO_SUCH_GAME,
        FetchError::NotWhereExpected => msg::FETCH_NOT_WHERE_EXPECTED,
        FetchError::Busy => msg::FETCH_BUSY,
        FetchError::Unreachable => msg::FETCH_UNREACHABLE,
        FetchError::NoMoves => msg::FETCH_NO_MOVES,
        FetchError::MissingMonth(_) => msg::FETCH_MISSING_MONTH,
        FetchError::MaybeInMissingMonth(_) => msg::FETCH_MAYBE_IN_MISSING_MONTH,
        FetchError::TimedOut => msg::FETCH_TIMED_OUT,
        FetchError::CutOff => msg::FETCH_CUT_OFF,
        FetchError::WebPage => msg::FETCH_WEB_PAGE,
        FetchError::Status(_) => msg::FETCH_STATUS,
        FetchError::BadReply => msg::FETCH_BAD_REPLY,
    };
    let detail = match error {
        FetchError::Status(status) => Some(("status", status.into())),
        FetchError::MissingMonth(month) | FetchError::MaybeInMissingMonth(month) => {
            Some(("month", month.to_string().into()))
        }
        _ => None,
    };
    words().with(id, &Vec::from_iter(detail.into_iter().chain([("site", site.name().into())])))
}

/// As that site calls it.
pub fn speed_name(site: Option<Site>, speed: Speed) -> String {
    words().get(match speed {
        Speed::UltraBullet => msg::SPEED_ULTRABULLET,
        Speed::Bullet => msg::SPEED_BULLET,
        Speed::Blitz => msg::SPEED_BLITZ,
        Speed::Rapid => msg::SPEED_RAPID,
        Speed::Classical => msg::SPEED_CLASSICAL,
        Speed::Daily => match site {
            Some(Site::Lichess) => msg::SPEED_CORRESPONDENCE,
            Some(Site::ChessCom) => msg::SPEED_DAILY,
            None => msg::SPEED_DAILY_OR_CORRESPONDENCE,
        },
    })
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

/// The cause, for the sender and the receiver alike.
pub fn link_trouble(bad: &BadLink) -> String {
    let past = |id: &str, limit: usize| words().with(id, &[("limit", limit.into())]);
    match bad {
        BadLink::Damaged => words().get(msg::SHARE_BAD_LINK),
        BadLink::TooLarge => past(msg::SHARE_TOO_LARGE, payload::MAX_PGN_BYTES / 1_000_000),
        BadLink::TooManyMoves => past(msg::SHARE_TOO_MANY_MOVES, payload::MAX_MOVES),
        BadLink::LongNote => past(msg::SHARE_LONG_NOTE, MAX_NOTE_CHARS),
        BadLink::LongTag => past(msg::SHARE_LONG_TAG, MAX_TAG_CHARS),
        BadLink::Unreadable(problem) => words().problem(problem),
    }
}
