//! A game's tags, each saved as it is typed.

use kibitz_chess::{
    game::{
        clock::Clock,
        tags::{GameResult, Tags},
        time_control::periods::Period,
    },
    heading::Heading,
    timing::Clocks,
};
use kibitz_pgn::{
    header::{self, TagError},
    limits::MAX_TAG_CHARS,
    unread::Unread,
};
use leptos::{ev, prelude::*};

use super::{
    Sheet,
    field::{Kind, field},
};
use crate::{
    memo::Memo,
    msg,
    widgets::choice::{Choice, LettersChoice},
    words::{t, words},
};

const NAMED: [(&str, &str, Kind); 7] = [
    ("White", msg::TAG_WHITE, Kind::Text),
    ("WhiteElo", msg::TAG_WHITE_RATING, Kind::Whole),
    ("Black", msg::TAG_BLACK, Kind::Text),
    ("BlackElo", msg::TAG_BLACK_RATING, Kind::Whole),
    ("Event", msg::TAG_EVENT, Kind::Text),
    ("Site", msg::TAG_SITE, Kind::Text),
    ("Round", msg::TAG_ROUND, Kind::Text),
];
const OWN_CONTROLS: [&str; 3] = ["Date", "Result", Unread::TAG];
/// Of minutes a side, and of seconds a move.
const MOST_TIME: u32 = 600;

fn keep_tag(sheet: Sheet, name: &str, value: String) -> Result<(), String> {
    let words = untrack(words);
    header::check_tag(name, &value).map_err(|error| match error {
        TagError::NoRating => {
            let (least, most) = (Tags::RATINGS.start().to_string(), Tags::RATINGS.end().to_string());
            words.with(msg::TAG_NO_RATING, &[("least", least.into()), ("most", most.into())])
        }
        TagError::TooLong => words.with(msg::TAG_TOO_LONG, &[("most", MAX_TAG_CHARS.into())]),
    })?;
    sheet.set_tag(name, value);
    Ok(())
}

/// The first period's time and increment. With time odds there is no one such time, and the tags are typed instead.
#[component]
fn TimeFields(sheet: Sheet) -> impl IntoView {
    let periods = Memo::new(move |_| Clocks::of(&sheet.editing.game.read()).periods().cloned());
    let part = move |label: &'static str, unit_seconds: f64, of: fn(&mut Period) -> &mut Clock| {
        let kept = move || {
            let mut first = periods.get()?.first()?;
            Some(of(&mut first).seconds() / unit_seconds)
                .filter(|number| *number > 0.0)
                .map(|number| number.to_string())
        };
        let keep = move |text: String| {
            let number =
                if text.trim().is_empty() { Some(0.0) } else { text.trim().replace(',', ".").parse().ok() };
            let number = number
                .filter(|number| (0.0..=f64::from(MOST_TIME)).contains(number))
                .ok_or_else(|| untrack(words).with(msg::TAG_NO_TIME, &[("most", MOST_TIME.into())]))?;
            let periods = periods.get_untracked().unwrap_or_default();
            let mut first = periods.first().unwrap_or_default();
            *of(&mut first) = Clock::from_seconds((number * unit_seconds).round() as u64);
            keep_tag(sheet, "TimeControl", periods.tag_with_first(first))
        };
        field(
            Signal::derive(t(label)),
            Kind::Decimal,
            Signal::derive(move || kept().unwrap_or_default()),
            keep,
        )
    };
    view! {
        <Show when=move || periods.read().is_some()>
            {part(msg::PLAY_MINUTES, 60.0, |period| &mut period.time)}
            {part(msg::PLAY_INCREMENT, 1.0, |period| &mut period.increment)}
        </Show>
    }
}

#[component]
pub(super) fn Details(sheet: Sheet) -> impl IntoView {
    let game = sheet.editing.game;
    let tag = move |name: String, label: Signal<String>, kind: Kind| {
        let own = name.clone();
        let kept = Signal::derive(move || game.read().tags.get(&own).unwrap_or_default().to_owned());
        field(label, kind, kept, move |value| keep_tag(sheet, &name, value))
    };
    let date = Signal::derive(move || Heading::of(&game.read().tags).date.unwrap_or_default());
    // A tag that is emptied keeps its field, so that it can be typed afresh.
    let others = Memo::new(move |known: Option<&Vec<String>>| {
        let (mut names, game) = (known.cloned().unwrap_or_default(), game.read());
        let has_field = |name: &str| {
            NAMED.iter().map(|own| own.0).chain(OWN_CONTROLS).any(|own| own.eq_ignore_ascii_case(name))
        };
        let new = Vec::from_iter(
            game.tags
                .iter()
                .map(|(name, _)| name.to_owned())
                .filter(|name| !has_field(name) && !names.contains(name)),
        );
        names.extend(new);
        names
    });
    let new_name = RwSignal::new(String::new());
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let name = std::mem::take(&mut *new_name.write());
        if game.read_untracked().tags.get(&name).is_none() {
            sheet.set_tag(&name, "?".to_owned());
        }
    };
    let result_name = |result: GameResult| {
        if result == GameResult::Unknown {
            words().get(msg::TAG_NO_RESULT)
        } else {
            result.to_string().replace("1/2", "½")
        }
    };
    view! {
        <div class="pane">
            <div class="fields">
                {NAMED.map(|(name, label, kind)| tag(name.to_owned(), Signal::derive(t(label)), kind))}
                {field(Signal::derive(t(msg::TAG_DATE)), Kind::Date, date, move |date| keep_tag(sheet, "Date", date.replace('-', ".")))}
                <TimeFields sheet />
            </div>
            <Choice
                label=msg::TAG_RESULT
                options=[GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins, GameResult::Unknown]
                name=result_name
                value=move || game.read().tags.result()
                on_choose=move |result: GameResult| sheet.set_tag("Result", result.to_string())
            />
            <LettersChoice />
            <h2>{t(msg::TAG_OTHERS)}</h2>
            <div class="fields">
                <For each=move || others.get() key=String::clone children=move |name| tag(name.clone(), Signal::stored(name), Kind::Text) />
            </div>
            <form class="toolbar" on:submit=add>
                <input class="field" aria-label=t(msg::TAG_NAME) placeholder=t(msg::TAG_NAME) required pattern="[A-Za-z0-9_]{1,64}" autocomplete="off" bind:value=new_name />
                <button class="button">{t(msg::TAG_ADD)}</button>
            </form>
            <p class="hint">{t(msg::SHEET_HINT)}</p>
        </div>
    }
}
