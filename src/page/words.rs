//! The catalogue, in the current language.

use kibitz_core::summary::Heading;
use kibitz_words::{Value, Words};
use leptos::prelude::{Effect, document};
use shakmaty::Color;

use crate::settings;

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
    Effect::new(move || document().set_title(&format!("{} · Kibitz", title())));
}
