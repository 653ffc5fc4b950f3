use kibitz_app::{
    library::filter::Filter,
    practice::{
        calls::{ViewDeck, ViewTopics},
        session::Session,
    },
};
use leptos::prelude::*;

use super::{Frame, advice, next_position::NextPosition, plan::Plan};
use crate::{
    filters::Select, follow::follow, insights::whose::WhoseGames, msg, profiles, route::Route, settings,
    widgets::choice::Choice, words::t,
};

#[component]
pub fn TodayPage() -> impl IntoView {
    let filter = RwSignal::new(Filter::default());
    let topics = follow(|| Some(ViewTopics { profile: profiles::id() })).value;
    let topics = move || {
        let option = |(topic, cards): (_, usize)| {
            (ToString::to_string(&topic), format!("{} ({cards})", advice::topic_name(&topic)))
        };
        Vec::from_iter(topics.get().into_iter().flatten().map(option))
    };
    let session = move || Session { topic: filter.read().get("topic").parse().ok(), ..profiles::session() };
    let deck = follow(move || {
        Some(ViewDeck { profile: profiles::id(), session: session(), with_next: false, on_table: None })
    })
    .expires(|deck| Some(deck.day_ends));
    let state = move || deck.value.read().as_ref().map(advice::session_state).unwrap_or_default();
    let is_due = move || deck.value.read().as_ref().is_some_and(|deck| deck.due > 0);
    view! {
        <Frame title=msg::TRAIN_TODAY>
            <section class="card showcase session">
                <NextPosition session />
                <div class="showcase-words">
                    <h2 class="eyebrow">{t(msg::TRAIN_SESSION)}</h2>
                    <div role="status"><p class="tile-title">{move || state().0}</p><p class="hint">{move || state().1}</p></div>
                    <a class="button primary" hidden=move || !is_due() href=move || Route::Practice(filter.read().query()).href()>{t(msg::TRAIN_START)}</a>
                    <a class="button primary" hidden=move || deck.value.read().is_none() || is_due() href=Route::Play(None).href()>{t(msg::HOME_PLAY)}</a>
                </div>
                <div class="showcase-text session-options">
                    <Select filter field="topic" label=msg::TRAIN_TOPIC any=msg::TRAIN_EVERYTHING options=topics />
                    <Choice
                        label=msg::TRAIN_NEW_CARDS
                        options=[0, 5, 10, 20]
                        name=|count: usize| count.to_string()
                        value=profiles::new_cards
                        on_choose=|count| settings::change(|settings| settings.new_cards = Some(count))
                    />
                </div>
            </section>
            <WhoseGames />
            <Plan filter=Filter::default() with_goals=true />
        </Frame>
    }
}
