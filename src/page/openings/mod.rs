//! The user's own openings, and where they leak.

pub mod leaks;
mod tree;

use kibitz_app::{library::filter::Filter, openings::calls::ViewLeaks, practice::exercise::Exercise};
use leptos::prelude::*;
use shakmaty::{Color, uci::UciMove};

use crate::{
    filters::{self, Select},
    follow::follow,
    insights::whose::WhoseGames,
    memo::Memo,
    msg,
    practice::drill::DrillScreen,
    profiles,
    route::Route,
    train::Frame,
    widgets::{
        choice::Choice,
        small::{Digesting, Late},
    },
    words::{t, words},
};

#[component]
pub fn OpeningsPage(query: String) -> impl IntoView {
    let (filter, drilled) = (filters::in_address(&query, Route::Openings), RwSignal::new(None::<Exercise>));
    let side = Memo::new(move |_| filter.read().colour.and_then(|side| side.color()).unwrap_or(Color::White));
    let games = Memo::new(move |_| Filter { line: None, ..filter.get() });
    let stored = follow(move || Some(ViewLeaks { profile: profiles::id(), filter: games.get() }));
    let cards = Memo::new(move |_| stored.value.get());
    let on_show = Callback::new(move |moves: Vec<UciMove>| {
        tree::go(filter, &moves);
        document().get_element_by_id("tree").iter().for_each(|tree| tree.scroll_into_view());
    });
    let on_drill = Callback::new(move |exercise| drilled.set(Some(exercise)));
    let has_none = move || cards.read().as_ref().is_some_and(Vec::is_empty);
    let leaks = move || match cards.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(cards) => {
            let row = move |(frames, card): (usize, _)| view! { <Late frames><leaks::LeakRow card=Clone::clone(&card) on_show on_drill /></Late> };
            view! { <ol class="plan" lang=words().language().tag()>{cards.into_iter().enumerate().map(row).collect_view()}</ol> }.into_any()
        }
    };
    let choose = move |side: Color| {
        filter.update(|filter| *filter = Filter { colour: Some(side.into()), line: None, ..filter.clone() })
    };
    let next = move |()| {
        let (all, done) = (cards.get_untracked().unwrap_or_default(), drilled.get_untracked());
        drilled.set(
            all.into_iter().map(|card| card.exercise).skip_while(|own| Some(own) != done.as_ref()).nth(1),
        );
    };
    move || {
        match drilled.get() {
        Some(exercise) => view! { <DrillScreen exercise on_next=next on_skip=next on_close=move |()| drilled.set(None) /> }.into_any(),
        None => view! {
            <Frame title=msg::TRAIN_OPENINGS>
                <Choice label=msg::FILTER_COLOUR options=[Color::White, Color::Black] name=|side| words().side(side) value=side on_choose=choose />
                <WhoseGames />
                <Show when=move || !has_none()><section class="card"><h2>{t(msg::LEAK_HEADING)}</h2>{leaks}</section></Show>
                <Show when=move || cards.read().is_some()><tree::Tree filter side /></Show>
                <p class="hint" hidden=move || !has_none()>{t(msg::LEAK_NONE)}</p>
                <div class="fields">
                    <Select filter field="days" label=msg::FILTER_PERIOD options=filters::periods />
                    <Select filter field="speed" label=msg::FILTER_SPEED options=filters::speeds />
                </div>
            </Frame>
        }
        .into_any(),
    }
    }
}
