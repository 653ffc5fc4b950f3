//! The recap of a session, and the ways on.

use kibitz_app::{
    course::{
        calls::ViewPuzzles,
        session::{Session, SessionPage},
    },
    insights::topic::Topic,
    library::filter::Filter,
    practice::{calls::ViewHistory, history::CardRow},
    screens::course_place::CoursePlace,
};
use leptos::prelude::*;

use crate::{
    browser,
    follow::follow,
    memo::Memo,
    msg,
    practice::recap::{Answered, Recap},
    route::Route,
    train::{
        advice::{theme_name, topic_name},
        history::board_and_link,
        logged, plan,
    },
    widgets::{figures::Figure, small::once},
    words::{counted, t, words},
};

/// More than the longest session has.
const MOST_RECAPPED: usize = 200;

#[component]
pub fn End(
    page: RwSignal<Option<SessionPage>>,
    filter: RwSignal<Filter>,
    session: Memo<Session>,
) -> impl IntoView {
    let history = follow(move || {
        let Session { profile, selection, .. } = session.get();
        Some(ViewHistory { profile, selection, limit: MOST_RECAPPED })
    });
    let puzzles = follow(move || {
        Some(session.with(|own| ViewPuzzles { profile: own.profile.clone(), rating: own.rating }))
    });
    let waiting = Memo::new(move |_| page.read().as_ref().map_or(0, |page| page.cards_waiting));
    let both =
        Memo::new(move |_| history.value.get().zip(puzzles.value.get().map(|page| page.ratings.overall)));
    let (plan, learnt) = (plan::followed(), plan::learnt());
    let lesson = move || {
        let is_open = |topic: &Topic| Topic::taught().contains(topic) && !learnt.read().contains(topic);
        let topic = plan.read().as_ref()?.topics().into_iter().find(is_open)?;
        let label = format!("{}: {}", words().get(msg::LOGGED_LESSON), topic_name(&topic));
        Some(
            view! { <a class="button" href=Route::course(&CoursePlace::Lesson(topic, None)).href()>{label}</a> },
        )
    };
    let more = move || filter.update(|filter| filter.round = Some(browser::now() as u64));
    move || {
        let (history, rating) = both.get()?;
        let selection = session.get_untracked().selection;
        let done = words().get(if selection.round.is_some() { msg::ROUND_DONE } else { msg::PRACTICE_DONE });
        let title =
            selection.topic.as_ref().map_or(done.clone(), |topic| format!("{} · {done}", topic_name(topic)));
        let of_card = |row: &CardRow| {
            let (recall, (board, link)) = (Some(row.today?), board_and_link(row));
            Some(Answered {
                recall,
                board,
                link,
                theme: row.theme.as_deref().map(|key| theme_name(Some(key))),
            })
        };
        let others = history.log.iter().take(history.logged_today).map(logged::answered);
        let answered = history.cards.iter().filter_map(of_card).chain(others).collect();
        let detail = format!(
            "{}. {}",
            counted(msg::HISTORY_STREAK, history.streak),
            counted(msg::ROUND_WAITING, waiting.get())
        );
        let figure = Some(
            view! { <Figure value=logged::rating_text(rating) label=t(msg::PUZZLES_RATING) /> }.into_any(),
        );
        Some(view! {
            <Recap title detail answered figure>
                <button class="button primary" on:click=once(more)>{t(msg::ROUND_MORE)}</button>
                {lesson}
                <a class="button" href=Route::course(&CoursePlace::Endings).href()>{t(msg::ENDGAME_HEADING)}</a>
                <a class="button" href=Route::Play(None).href()>{t(msg::HOME_PLAY)}</a>
                <a class="button" href=Route::Train.href()>{t(msg::HOME_SEE_TRAINING)}</a>
            </Recap>
        })
    }
}
