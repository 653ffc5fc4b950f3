//! The essential endings, and playing out any position.

use kibitz_app::{
    endings::{
        calls::{LogEnding, ViewEndings},
        contest::{Contest, Terms},
        progress::EndingRow,
    },
    practice::{card::Recall, history::Mastery},
    screens::course_place::CoursePlace,
};
use kibitz_coach::endgame::{catalogue::Endgame, goal::Goal};
use leptos::prelude::*;
use shakmaty::uci::UciMove;

use super::contest::ContestScreen;
use crate::{
    backend,
    follow::follow,
    insights::samples::caption,
    memo::Memo,
    msg, profiles,
    route::{self, Route},
    train::{Subpage, plan},
    widgets::{small::Empty, thumbnail},
    words::{ending_name, set_title, t, words},
};

const LEVELS: [&str; 4] =
    [msg::ENDGAME_LEVEL_1, msg::ENDGAME_LEVEL_2, msg::ENDGAME_LEVEL_3, msg::ENDGAME_LEVEL_4];

fn route(key: &str, variant: Option<usize>) -> Route {
    Route::course(&CoursePlace::Ending(key.to_owned(), variant, Vec::new()))
}

/// One of them, from one of its starts. The first outcome goes into the log.
#[component]
pub fn Essential(
    key: String,
    variant: usize,
    #[prop(optional)] moves: Vec<UciMove>,
    #[prop(into, optional)] place: Option<TextProp>,
    #[prop(into, optional)] on_answer: Option<Callback<()>>,
    #[prop(into)] on_next: Callback<()>,
    /// Skipping counts as a miss, so that the ending comes back.
    #[prop(optional)]
    may_skip: bool,
    #[prop(optional)] keeps_address: bool,
) -> impl IntoView {
    let Some(own) = Endgame::named(&key) else {
        return view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any();
    };
    let contest = RwSignal::new(Contest::new(
        Terms { start: own.start(variant), goal: own.goal, opponent: None },
        moves,
    ));
    if keeps_address {
        route::keep_noting(move || {
            Route::course(&CoursePlace::Ending(
                own.key.to_owned(),
                Some(variant),
                contest.read().moves().to_vec(),
            ))
        });
    }
    let log = move |recall| {
        on_answer.iter().for_each(|tell| tell.run(()));
        backend::tell(LogEnding {
            profile: untrack(profiles::id),
            key: own.key.to_owned(),
            start: own.start(variant),
            recall,
        });
    };
    let is_skipped = StoredValue::new(false);
    let skip = move |()| {
        if contest.read_untracked().recall().is_none()
            && !std::mem::replace(&mut *is_skipped.write_value(), true)
        {
            log(Recall::Failed);
        }
        on_next.run(());
    };
    let principle = TextProp::from(move || words().get(&format!("endgame-rule-{}", own.key)));
    view! {
        <ContestScreen contest title=move || ending_name(own.key) principle=Some(principle) place on_answer=log on_next on_skip=may_skip.then(|| Callback::new(skip))>
            <div class="actions" hidden=!keeps_address>
                <a class="button" href=route(own.key, Some(variant.wrapping_add(1))).href()>{t(msg::ENDGAME_OTHER_START)}</a>
                <a class="button" href=Route::course(&CoursePlace::Endings).href()>{t(msg::ENDGAME_ALL)}</a>
            </div>
        </ContestScreen>
    }
    .into_any()
}

#[component]
pub fn EndingPage(key: String, variant: Option<usize>, moves: Vec<UciMove>) -> impl IntoView {
    let (key, rows) = (StoredValue::new(key), follow(|| Some(ViewEndings { profile: profiles::id() })).value);
    set_title(t(msg::ENDGAME_HEADING));
    let plays =
        move || Some(rows.get()?.iter().find(|row| row.key == *key.read_value()).map_or(0, |row| row.plays));
    let variant =
        Memo::new(move |first: Option<&Option<usize>>| first.copied().flatten().or(variant).or_else(plays));
    let next = move |()| {
        let later = rows
            .get_untracked()
            .unwrap_or_default()
            .into_iter()
            .skip_while(|row| row.key != *key.read_value())
            .nth(1);
        later.map_or(Route::course(&CoursePlace::Endings), |row| route(&row.key, None)).go();
    };
    move || {
        Some(
            view! { <Essential key=key.get_value() variant=variant.get()? moves=moves.clone() on_next=next keeps_address=true /> },
        )
    }
}

#[component]
pub fn PlayOutPage(terms: Terms, moves: Vec<UciMove>) -> impl IntoView {
    set_title(t(msg::CONTEST_TITLE));
    let contest = RwSignal::new(Contest::new(terms, moves));
    route::keep_noting(move || {
        contest.with(|own| Route::course(&CoursePlace::PlayOut(own.terms().clone(), own.moves().to_vec())))
    });
    view! { <ContestScreen contest title=t(msg::CONTEST_TITLE) principle=Some(t(msg::CONTEST_GUARD).into()) on_next=|()| Route::Train.go() /> }
}

fn tile(own: &'static Endgame, mastery: Mastery, note: Option<String>) -> impl IntoView {
    let mark = match mastery {
        Mastery::New => None,
        Mastery::Learning => Some(view! { <span class="result-mark">{t(msg::HISTORY_LEARNING)}</span> }),
        Mastery::Learnt => Some(view! { <span class="result-mark win">{t(msg::HISTORY_LEARNT)}</span> }),
    };
    let goal = t(if own.goal == Goal::Win { msg::ENDGAME_GOAL_WIN } else { msg::ENDGAME_GOAL_HOLD });
    view! {
        <li>
            {thumbnail::of_position(own.start(0).position())}
            <p><span class="hint">{goal}{note.map(|note| format!(" · {note}"))}</span>" "{mark}</p>
            <a href=route(own.key, None).href()>{move || ending_name(own.key)}</a>
        </li>
    }
}

#[component]
pub fn EndingsPage() -> impl IntoView {
    let (rows, page) = (follow(|| Some(ViewEndings { profile: profiles::id() })).value, plan::followed());
    let both = Memo::new(move |_| rows.get().zip(page.get().map(|page| page.endings)));
    let content = move || {
        let (rows, spoilt): (Vec<EndingRow>, _) = both.get()?;
        let mastery =
            |key: &str| rows.iter().find(|row| row.key == key).map_or(Mastery::New, |row| row.mastery);
        let learnt = rows.iter().filter(|row| row.mastery == Mastery::Learnt).count();
        let own = Vec::from_iter(spoilt.iter().filter_map(|(key, sample)| {
            Some(tile(Endgame::named(key)?, mastery(key), Some(caption(sample))))
        }));
        let level = |(level, name): (usize, &'static str)| {
            let tiles = Endgame::all()
                .iter()
                .filter(|own| own.level == level)
                .map(|own| tile(own, mastery(own.key), None));
            view! { <section><h2>{t(name)}</h2><ul class="gallery shelf">{tiles.collect_view()}</ul></section> }
        };
        Some(view! {
            <p class="muted">{words().with(msg::ENDGAME_LEAD, &[("learnt", learnt.into()), ("count", rows.len().into())])}</p>
            {(!own.is_empty()).then(|| view! { <section><h2>{t(msg::ENDGAME_SPOILT)}</h2><ul class="gallery shelf">{own}</ul></section> })}
            {LEVELS.into_iter().enumerate().map(level).collect_view()}
        })
    };
    view! { <Subpage title=msg::ENDGAME_HEADING>{content}</Subpage> }
}
