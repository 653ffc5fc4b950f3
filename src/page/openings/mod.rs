//! The user's repertoire, what people play, and where the user's openings leak.

pub mod explorer;
pub mod guide;
pub mod leaks;
pub mod line;
mod tree;

use kibitz_app::{
    library::filter::Filter, openings::calls::ViewLeaks, practice::exercise::Exercise,
    repertoire::calls::ViewRepertoire, screens::course_place::CoursePlace,
};
use leptos::prelude::*;
use shakmaty::{Color, uci::UciMove};

use crate::{
    browser,
    filters::{self, Select},
    follow::follow,
    insights::whose::WhoseGames,
    memo::Memo,
    msg,
    practice::drill::DrillScreen,
    profiles,
    repertoire::{self, summary::Summary, transfer::Transfer},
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
    let whose = Memo::new(move |_| repertoire::whose(side.get()));
    let overview = follow(move || {
        Some(ViewRepertoire { whose: whose.get(), offset_minutes: browser::offset_minutes() })
    })
    .value;
    // Never that of the other colour.
    Effect::watch(move || whose.track(), move |(), _, _| overview.set(None), false);
    let overview = Memo::new(move |_| overview.get());
    let stored = follow(move || {
        Some(ViewLeaks { profile: profiles::id(), rating: whose.read().rating, filter: games.get() })
    });
    let cards = Memo::new(move |_| stored.value.get());
    let on_show = Callback::new(move |moves: Vec<UciMove>| {
        filter.write().line = line::written(&moves);
        line::scroll_to_board();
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
                <div class="section-head openings-head">
                    <Choice label=msg::FILTER_COLOUR options=[Color::White, Color::Black] name=|side| words().side(side) value=side on_choose=choose />
                    <a class="button" href=Route::course(&CoursePlace::Opponents).href()>{t(msg::OPPONENTS_HEADING)}</a>
                </div>
                <WhoseGames />
                <Summary whose overview on_show />
                <Late frames=1><tree::Tree filter whose overview /></Late>
                <Show when=move || !has_none()><section class="card"><h2>{t(msg::LEAK_HEADING)}</h2>{leaks}</section></Show>
                <p class="hint" hidden=move || !has_none()>{t(msg::LEAK_NONE)}</p>
                <Transfer whose overview />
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
