//! What practice has taught, and the cards that the user has met.

use js_sys::{Date, Object, Reflect};
use kibitz_app::{
    library::{card_key::CardKey, glimpse::Diagram},
    practice::{
        calls::{SetStanding, ViewHistory},
        history::{CardRow, History, Mastery},
        notes::Standing,
    },
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Color, fen::Fen};

use super::{Frame, advice::theme_name, logged};
use crate::{
    backend,
    follow::follow,
    glimpse,
    insights::samples::sample_link,
    memo::Memo,
    msg,
    practice::recap,
    profiles,
    route::Route,
    status::Status,
    widgets::{
        small::{Digesting, once},
        thumbnail::Thumbnail,
    },
    words::{counted, t, words},
};

/// Of each of its two lists.
const ROWS: usize = 24;

/// Offers to undo it.
pub fn set_standing(card: CardKey, standing: Standing, status: Status) {
    spawn_local(async move {
        let undo = card.clone();
        let undo = move || set_standing(undo.clone(), Standing::Active, status);
        match (backend::ask(SetStanding { card, standing }).await, standing) {
            (Err(refused), _) => status.say_refused(refused),
            (_, Standing::Suspended) => status.offer(words().get(msg::CARD_WAS_SUSPENDED), msg::UNDO, undo),
            (_, Standing::Dropped) => status.offer(words().get(msg::CARD_WAS_DROPPED), msg::UNDO, undo),
            _ => status.say(words().get(msg::CARD_IS_BACK)),
        }
    });
}

/// Its first letter, as the language writes it.
fn weekday(days_ago: usize) -> String {
    let (options, day) = (Object::new(), Date::new_0());
    let _ = Reflect::set(&options, &"weekday".into(), &"narrow".into());
    Date::new_with_year_month_day(
        day.get_full_year(),
        day.get_month() as i32,
        day.get_date() as i32 - days_ago as i32,
    )
    .to_locale_date_string(words().language().tag(), &options)
    .into()
}

fn days(history: &History) -> impl IntoView + use<> {
    let most = history.days.iter().map(|(answered, _)| *answered).max().unwrap_or(0).max(1);
    let height = |count: usize, of: usize| format!("{}%", 100 * count / of.max(1));
    let day = |(ago, &(answered, solved)): (usize, &(usize, usize))| {
        let score =
            words().with(msg::PRACTICE_SCORE, &[("solved", solved.into()), ("count", answered.into())]);
        let text = format!("{}: {score}", counted(msg::HISTORY_DAYS_AGO, ago));
        view! {
            <li title=text.clone()>
                <span class="sr-only">{(answered > 0).then_some(text.clone())}</span>
                <span class="day-bar" style:height=height(answered, most) data-count=(answered > 0).then_some(answered)><span style:height=height(solved, answered)></span></span>
                <small aria-hidden="true">{weekday(ago)}</small>
            </li>
        }
    };
    view! {
        <section class="card">
            <h2>{counted(msg::HISTORY_STREAK, history.streak)}</h2>
            <ol class="days">{history.days.iter().enumerate().rev().map(day).collect_view()}</ol>
            <p class="hint">{counted(msg::HISTORY_LEGEND, history.days.len())}</p>
        </section>
    }
}

fn themes(history: &History) -> impl IntoView + use<> {
    let row = |(theme, [new, learning, learnt]): &(Option<String>, [usize; 3])| {
        view! { <tr><th scope="row">{theme_name(theme.as_deref())}</th>{[learnt, learning, new].map(|count| view! { <td class:muted={*count == 0}>{*count}</td> })}</tr> }
    };
    let heads = [msg::HISTORY_LEARNT, msg::HISTORY_LEARNING, msg::HISTORY_NEW]
        .map(|id| view! { <th scope="col">{t(id)}</th> });
    view! {
        <section class="card">
            <h2>{t(msg::HISTORY_THEMES)}</h2>
            <table class="numbers"><thead><tr><td></td>{heads}</tr></thead><tbody>{history.themes.iter().map(row).collect_view()}</tbody></table>
            <p class="hint">{t(msg::HISTORY_RULE)}</p>
        </section>
    }
}

/// The position that a card asks about, which gives no answer away, and the link to it.
pub fn board_and_link(row: &CardRow) -> (AnyView, AnyView) {
    match (&row.mistake, row.fen.clone()) {
        (Some(sample), _) => {
            let asked = glimpse::of_game(sample.game.clone(), Some(row.card.ply));
            let diagram = move || Some(Diagram { better: None, ..asked.get()?.diagram });
            (
                view! { <Thumbnail diagram orientation=Color::from_white(sample.as_white) /> }.into_any(),
                sample_link(sample.clone()).into_any(),
            )
        }
        (None, fen) => {
            let setup =
                fen.as_deref().and_then(|fen| fen.parse::<Fen>().ok()).unwrap_or_default().into_setup();
            let diagram = Diagram { placement: setup.board.to_string(), ..Diagram::default() };
            let link = view! { <a href=Route::analysis(fen).href()>{t(msg::CARD_OWN)}</a> };
            (view! { <Thumbnail diagram=Some(diagram) orientation=setup.turn /> }.into_any(), link.into_any())
        }
    }
}

fn card(row: CardRow, status: Status) -> impl IntoView {
    let ((board, link), CardRow { card, theme, standing, mastery, .. }) = (board_and_link(&row), row);
    let state = match (standing, mastery) {
        (Standing::Suspended, _) => msg::HISTORY_SUSPENDED,
        (Standing::Dropped, _) => msg::HISTORY_DROPPED,
        (_, Mastery::New) => msg::HISTORY_NEW,
        (_, Mastery::Learning) => msg::HISTORY_LEARNING,
        (_, Mastery::Learnt) => msg::HISTORY_LEARNT,
    };
    let (label, to) = match standing {
        Standing::Active => (msg::CARD_SUSPEND, Standing::Suspended),
        _ => (msg::CARD_RESUME, Standing::Active),
    };
    let theme = theme.map(|theme| move || format!(" · {}", theme_name(Some(&theme))));
    view! {
        <li>
            {board}
            <div>{link}<p class="hint">{t(state)}{theme}</p></div>
            <button class="button" on:click=once(move || set_standing(card.clone(), to, status))>{t(label)}</button>
        </li>
    }
}

#[component]
pub fn HistoryPage() -> impl IntoView {
    let (status, limit) = (Status::get(), RwSignal::new(ROWS));
    let history = follow(move || {
        Some(ViewHistory { profile: profiles::id(), selection: profiles::selection(), limit: limit.get() })
    })
    .value;
    let has_cards =
        Memo::new(move |_| history.read().as_ref().is_some_and(|history| !history.cards.is_empty()));
    let log =
        Memo::new(move |_| history.read().as_ref().map(|history| history.log.clone()).unwrap_or_default());
    // The days outlive the games whose cards were practised.
    let has_days =
        Memo::new(move |_| Some(history.read().as_ref()?.days.iter().any(|(answered, _)| *answered > 0)));
    let is_empty = Memo::new(move |_| Some(!has_days.get()? && !has_cards.get() && log.read().is_empty()));
    let cards = move || history.get().map(|history| history.cards).unwrap_or_default();
    let content = move || {
        match is_empty.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(true) => view! { <div class="empty"><span class="piece white knight emblem"></span><p>{t(msg::HISTORY_EMPTY)}</p><a class="button primary" href=Route::Train.href()>{t(msg::TRAIN_SESSION)}</a></div> }.into_any(),
        Some(false) => view! {
            {move || history.read().as_ref().map(days)}
            <Show when=move || !log.read().is_empty()>
                <section class="card">
                    <h2>{t(msg::HISTORY_LOG)}</h2>
                    <ul class="gallery shelf">{move || log.read().iter().map(logged::answered).map(recap::item).collect_view()}</ul>
                </section>
            </Show>
            <Show when=move || has_cards.get()>
                <section class="card">
                    <h2>{t(msg::HISTORY_CARDS)}</h2>
                    <ul class="plan cards"><For each=cards key=|row| (row.card.to_string(), row.standing as u8, row.mastery as u8) children=move |row| card(row, status) /></ul>
                </section>
                {move || history.read().as_ref().map(themes)}
            </Show>
            <button class="button more" hidden=move || history.read().as_ref().is_none_or(|history| !history.has_more) on:click=move |_| *limit.write() += ROWS>{t(msg::SHOW_MORE)}</button>
        }
        .into_any(),
    }
    };
    view! { <Frame title=msg::TRAIN_HISTORY>{content}</Frame> }
}
