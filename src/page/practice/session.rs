//! Today's cards, one after another, and then an end.

use kibitz_app::{
    insights::topic::Topic,
    library::filter::Filter,
    practice::{
        calls::{AnswerCard, NoteHints, ViewDeck, ViewHistory},
        drill::Task,
        history::CardRow,
        notes::Standing,
        session::{Deck, DueCard, Session},
    },
};
use leptos::prelude::*;

use super::{
    drill::DrillScreen,
    recap::{Answered, Recap},
};
use crate::{
    backend, browser, filters,
    follow::follow,
    memo::Memo,
    msg, profiles,
    reactive::effect,
    route::Route,
    status::Status,
    train::{
        advice::{session_state, theme_name, topic_name},
        history::{board_and_link, set_standing},
    },
    widgets::small::{Digesting, once},
    words::{counted, set_title, t, words},
};

/// What the user gets who asks for more than the day's.
const MORE_CARDS: usize = 5;
/// More than a day's repeats and new cards.
const MOST_RECAPPED: usize = 100;

#[component]
pub fn PracticePage(query: String) -> impl IntoView {
    set_title(t(msg::NAV_PRACTICE));
    let (status, filter) = (Status::get(), filters::in_address(&query, Route::Practice));
    let topic = Memo::new(move |_| filter.read().get("topic").parse::<Topic>().ok());
    // A card that has been answered here stays until the user asks for the next.
    let (on_table, is_answered) = (RwSignal::new(None::<Box<DueCard>>), StoredValue::new(false));
    let key = Memo::new(move |_| Some(on_table.read().as_ref()?.asked.card.clone()));
    let (wants_next, has_asked) = (StoredValue::new(false), Trigger::new());
    let deck = follow(move || {
        has_asked.track();
        let new_limit = profiles::new_cards().saturating_add(filter.read().more.unwrap_or(0));
        let session = Session { topic: topic.get(), new_limit, ..profiles::session() };
        // A card that was missed comes again, but not at once.
        let on_table = key.get().filter(|_| !wants_next.get_value());
        Some(ViewDeck { profile: profiles::id(), session, with_next: true, on_table })
    })
    .expires(|deck| Some(deck.day_ends));
    effect(move || {
        let next = deck.value.read().as_ref()?.next.clone();
        let asked = |card: &Option<Box<DueCard>>| card.as_ref().map(|card| card.asked.clone());
        let shown = asked(&on_table.read_untracked());
        if !is_answered.get_value() && shown != asked(&next) {
            if !std::mem::take(&mut *wants_next.write_value()) && shown.is_some() {
                status.say(untrack(words).get(msg::PRACTICE_MOVED_ON));
            }
            on_table.set(next);
            has_asked.notify();
        }
        Some(())
    });
    let draw = move |()| {
        is_answered.set_value(false);
        wants_next.set_value(true);
        has_asked.notify();
    };
    let due = move || deck.value.read().as_ref().map_or(0, |deck| deck.due);

    move || {
        let Some(card) = on_table.get() else {
            return view! { <End deck=deck.value filter topic /> }.into_any();
        };
        let DueCard { exercise, asked, hints, has_game } = *card;
        let (asked, task) = (
            StoredValue::new(asked),
            if exercise.puzzle.verdict.class.is_error() { Task::Retry } else { Task::Find },
        );
        let answer = move |recall| {
            is_answered.set_value(true);
            let answer = AnswerCard { asked: asked.get_value(), recall };
            deck.edit(answer, move |saved| saved.unwrap_or_else(|refused| status.say_refused(refused)));
        };
        let note = move |hints| _ = backend::tell(NoteHints { asked: asked.get_value(), hints });
        let put_aside = move |standing: Standing| {
            once(move || {
                set_standing(asked.get_value().card, standing, status);
                draw(());
            })
        };
        let is_anyones = || profiles::current().names.is_empty() && profiles::id().is_first();
        view! {
            <DrillScreen exercise task hints has_game place=move || counted(msg::PRACTICE_DUE, due()) on_hint=note on_answer=answer on_next=draw>
                <div class="actions">
                    <button class="button" on:click=put_aside(Standing::Suspended)>{t(msg::CARD_SUSPEND)}</button>
                    <button class="button" on:click=put_aside(Standing::Dropped)>{t(msg::CARD_DROP)}</button>
                </div>
                <p class="hint" hidden=move || !has_game || !is_anyones()>{t(msg::PRACTICE_BOTH_SIDES)}" "<a href=Route::Accounts.href()>{t(msg::INSIGHTS_NAMES)}</a></p>
            </DrillScreen>
        }
        .into_any()
    }
}

#[component]
fn End(deck: RwSignal<Option<Deck>>, filter: RwSignal<Filter>, topic: Memo<Option<Topic>>) -> impl IntoView {
    let more = move || filter.update(|filter| *filter.more.get_or_insert(0) += MORE_CARDS);
    let history = follow(|| {
        Some(ViewHistory {
            profile: profiles::id(),
            offset_minutes: browser::offset_minutes(),
            limit: MOST_RECAPPED,
        })
    });
    let today = Memo::new(move |_| {
        Some(Vec::from_iter(history.value.get()?.cards.into_iter().filter(|row| row.today.is_some())))
    });
    move || {
        let Some(deck) = deck.get().filter(|deck| deck.next.is_none()) else {
            return view! { <Digesting /> }.into_any();
        };
        let Some(cards) = today.get() else { return ().into_any() };
        let (title, detail) = session_state(&deck);
        let title =
            topic.read().as_ref().map_or(title.clone(), |topic| format!("{} · {title}", topic_name(topic)));
        let answered = |row: CardRow| {
            let (board, link) = board_and_link(&row);
            Some(Answered {
                recall: row.today?,
                board,
                link,
                theme: row.theme.map(|key| theme_name(Some(&key))),
            })
        };
        view! {
            <Recap title detail answered=cards.into_iter().filter_map(answered).collect()>
                <a class="button primary" href=Route::Play(None).href()>{t(msg::HOME_PLAY)}</a>
                <button class="button" hidden=deck.waiting == 0 on:click=once(more)>{counted(msg::PRACTICE_MORE, deck.waiting.min(MORE_CARDS))}</button>
                <a class="button" href=Route::Train.href()>{t(msg::HOME_SEE_TRAINING)}</a>
            </Recap>
        }
        .into_any()
    }
}
