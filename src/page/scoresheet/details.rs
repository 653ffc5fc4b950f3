//! A game's tags, each saved as it is typed.

use kibitz_core::{
    game::{GameResult, TimeControl},
    pgn::Unread,
    summary::Heading,
    timing::Clocks,
};
use leptos::{ev, html::Input, prelude::*};

use super::Sheet;
use crate::{
    msg,
    reactive::effect,
    widgets::{Choice, LettersChoice},
    words::{t, words},
};

const NAMED: [(&str, &str, &str); 7] = [
    ("White", msg::TAG_WHITE, "text"),
    ("WhiteElo", msg::TAG_WHITE_RATING, "number"),
    ("Black", msg::TAG_BLACK, "text"),
    ("BlackElo", msg::TAG_BLACK_RATING, "number"),
    ("Event", msg::TAG_EVENT, "text"),
    ("Site", msg::TAG_SITE, "text"),
    ("Round", msg::TAG_ROUND, "text"),
];
const OWN_CONTROLS: [&str; 3] = ["Date", "Result", Unread::TAG];

/// What is being typed stays as it is, for as long as it says what is kept.
fn field(
    label: Signal<String>,
    kind: &'static str,
    kept: Signal<String>,
    keep: impl Fn(String) + 'static,
) -> AnyView {
    let input = NodeRef::<Input>::new();
    effect(move || {
        let (input, kept) = (input.get()?, kept.get());
        let is_in_use = document().active_element().is_some_and(|active| active == **input);
        (input.value().trim() != kept && (kind == "text" || !is_in_use)).then(|| input.set_value(&kept))
    });
    let is_number = kind == "number";
    view! {
        <label class="labelled">
            <span>{label}</span>
            <input class="field" type=kind min=is_number.then_some("0") step=is_number.then_some("any") autocomplete="off" node_ref=input on:input=move |event| keep(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

#[component]
pub(super) fn Details(sheet: Sheet) -> impl IntoView {
    let game = sheet.editing.game;
    let tag = move |name: String, label: Signal<String>, kind: &'static str| {
        let own = name.clone();
        let kept = Signal::derive(move || game.read().tags.get(&own).unwrap_or_default().to_owned());
        field(label, kind, kept, move |value| sheet.set_tag(&name, value))
    };
    let date = Signal::derive(move || Heading::of(&game.read().tags).date.unwrap_or_default());
    let control = Memo::new(move |_| Clocks::of(&game.read()).control());
    let part = move |label: &'static str, is_base: bool| {
        let read =
            move |own: TimeControl| if is_base { own.base.seconds() / 60.0 } else { own.increment.seconds() };
        let keep = move |text: String| {
            let (old, new) = (control.get_untracked(), text.parse::<f64>().unwrap_or(0.0).max(0.0));
            let [base, increment] = old.map_or([0.0; 2], |own| [own.base.seconds(), own.increment.seconds()]);
            let [base, increment] = if is_base { [60.0 * new, increment] } else { [base, new] }
                .map(|seconds| seconds.round() as u32);
            sheet.set_tag(
                "TimeControl",
                if base.max(increment) == 0 { String::new() } else { format!("{base}+{increment}") },
            );
        };
        field(
            Signal::derive(t(label)),
            "number",
            Signal::derive(move || {
                control.get().map(read).map(|value| value.to_string()).unwrap_or_default()
            }),
            keep,
        )
    };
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
                {field(Signal::derive(t(msg::TAG_DATE)), "date", date, move |date| sheet.set_tag("Date", date.replace('-', ".")))}
                {part(msg::PLAY_MINUTES, true)}
                {part(msg::PLAY_INCREMENT, false)}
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
                <For each=move || others.get() key=String::clone children=move |name| tag(name.clone(), Signal::stored(name), "text") />
            </div>
            <form class="toolbar" on:submit=add>
                <input class="field" aria-label=t(msg::TAG_NAME) placeholder=t(msg::TAG_NAME) required pattern="[A-Za-z0-9_]{1,64}" autocomplete="off" bind:value=new_name />
                <button class="button">{t(msg::TAG_ADD)}</button>
            </form>
            <p class="hint">{t(msg::SHEET_HINT)}</p>
        </div>
    }
}
