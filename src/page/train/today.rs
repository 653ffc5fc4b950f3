//! Today's session, the ways to more, and the plan.

use kibitz_app::{
    course::{
        calls::ViewSession,
        session::{Item, Session, SessionPage},
    },
    library::filter::Filter,
    practice::due::Selection,
    screens::course_place::CoursePlace,
};
use kibitz_coach::endgame::catalogue::Endgame;
use leptos::prelude::*;
use shakmaty::{Chess, Color};

use super::{Frame, advice, plan::Plan};
use crate::{
    browser,
    follow::follow,
    insights::whose::WhoseGames,
    memo::Memo,
    msg,
    openings::line::end_of,
    profiles::{self, minutes},
    route::Route,
    settings,
    widgets::{
        choice::Choice,
        small::Icon,
        thumbnail::{self, Thumbnail},
    },
    words::{counted, t},
};

/// A further round is never longer than this, since there is always another.
const ROUND_MINUTES: usize = 8;

/// The one that the address of the practice page names.
pub fn session(filter: &Filter) -> Session {
    Session {
        profile: profiles::id(),
        selection: Selection {
            topic: filter.get("topic").parse().ok(),
            round: filter.round,
            ..profiles::selection()
        },
        minutes: if filter.round.is_some() { minutes().min(ROUND_MINUTES) } else { minutes() },
        has_only_puzzles: filter.puzzles == Some(true),
        rating: settings::with(|settings| settings.rating),
    }
}

pub fn followed(filter: impl Fn() -> Filter + 'static) -> Memo<Option<SessionPage>> {
    let page = follow(move || Some(ViewSession { session: session(&filter()), on_table: None }))
        .expires(|page| Some(page.day_ends));
    Memo::new(move |_| page.value.get())
}

/// The button's label, and where it leads: into today's session or, once that is done, into a further round.
pub fn way_in(page: &SessionPage) -> (&'static str, Route) {
    let round = page.next.is_none().then(|| browser::now() as u64);
    let label = match (round, page.agenda.done.total()) {
        (Some(_), _) => msg::ROUND_MORE,
        (None, 0) => msg::TRAIN_START,
        (None, _) => msg::TRAIN_GO_ON,
    };
    (label, Route::Practice(Filter { round, ..Filter::default() }.query()))
}

/// The session's next position or, once it is over, the one that a new game begins with.
#[component]
pub fn NextPosition(page: Memo<Option<SessionPage>>) -> impl IntoView {
    let position = Memo::new(move |_| {
        Some(match page.get()?.next {
            Some(Item::Line(own)) => end_of(&own.line()[..own.moves.len().saturating_sub(1)]),
            Some(Item::Card(card)) => card.exercise.puzzle.position(),
            Some(Item::Puzzle(own)) => own.exercise.puzzle.position(),
            Some(Item::Ending(row)) => Endgame::named(&row.key)?.start(row.plays).position().clone(),
            None => Chess::default(),
        })
    });
    move || {
        position.get().map_or_else(
            || view! { <Thumbnail diagram=None orientation=Color::White /> }.into_any(),
            |own| thumbnail::of_position(&own),
        )
    }
}

fn more() -> impl IntoView {
    let places = [
        (CoursePlace::Puzzles, "puzzles", msg::PUZZLES_HEADING),
        (CoursePlace::Lessons, "lessons", msg::LESSONS_HEADING),
        (CoursePlace::Endings, "endings", msg::ENDGAME_HEADING),
        (CoursePlace::Homework, "homework", msg::HOMEWORK_HEADING),
    ];
    let link = |(place, icon, label): (CoursePlace, &'static str, &'static str)| view! { <a class="card" href=Route::course(&place).href()><Icon name=icon />{t(label)}</a> };
    view! { <nav class="ways" aria-label=t(msg::TRAIN_MORE)>{places.map(link)}</nav> }
}

#[component]
pub fn TodayPage() -> impl IntoView {
    let page = followed(Filter::default);
    let state =
        move || page.read().as_ref().map(|page| advice::session_state(page, minutes())).unwrap_or_default();
    let start = move || {
        page.read()
            .as_ref()
            .map(way_in)
            .map(|(label, to)| view! { <a class="button primary" href=to.href()>{t(label)}</a> })
    };
    view! {
        <Frame title=msg::TRAIN_TODAY>
            <section class="card showcase session">
                <NextPosition page />
                <div class="showcase-words">
                    <h2 class="eyebrow">{t(msg::TRAIN_SESSION)}</h2>
                    <div role="status"><p class="tile-title">{move || state().0}</p><p class="hint">{move || state().1}</p></div>
                    {start}
                </div>
                <div class="showcase-text session-options">
                    <Choice
                        label=msg::TRAIN_MINUTES
                        options=[5, 10, 15, 30]
                        name=|count: usize| counted(msg::TRAIN_MINUTES_SHORT, count)
                        value=minutes
                        on_choose=|count| settings::change(|settings| settings.minutes = Some(count))
                    />
                    <Choice
                        label=msg::TRAIN_NEW_CARDS
                        options=[0, 5, 10, 20]
                        name=|count: usize| count.to_string()
                        value=profiles::new_cards
                        on_choose=|count| settings::change(|settings| settings.new_cards = Some(count))
                    />
                </div>
            </section>
            {more()}
            <WhoseGames />
            <Plan filter=Filter::default() with_goals=true />
        </Frame>
    }
}
