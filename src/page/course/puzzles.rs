//! The player's puzzle rating, overall and by theme, and the way into a round of each.

use kibitz_app::{
    course::calls::ViewPuzzles,
    insights::topic::Topic,
    library::filter::Filter,
    puzzles::{
        rating::{LEAST_TRIES, Ratings},
        solving,
    },
};
use leptos::prelude::*;
use shakmaty::Color;

use super::lichess_file::LichessFile;
use crate::{
    browser,
    follow::follow,
    memo::Memo,
    msg, profiles,
    route::Route,
    settings,
    train::{
        Subpage,
        advice::puzzle_topic_name,
        logged::rating_text,
        today::{self, NextPosition},
    },
    widgets::figures::Sparkline,
    words::{counted, t, words},
};

/// A theme with fewer puzzles left is no round.
const LEAST_LEFT: usize = 5;
const TRIES_DRAWN: usize = 100;

fn round(topic: Option<&Topic>) -> Filter {
    Filter { topic: topic.map(Topic::to_string), puzzles: Some(true), ..Filter::default() }
}

/// The latest ratings, as percents of the way from their least to their most.
fn course(ratings: &Ratings) -> Vec<u8> {
    let latest = &ratings.course[ratings.course.len().saturating_sub(TRIES_DRAWN)..];
    let (least, most) = (
        latest.iter().min().unwrap_or(&0).saturating_sub(20),
        latest.iter().max().unwrap_or(&0).saturating_add(20),
    );
    latest.iter().map(|own| (100 * u32::from(own - least) / u32::from(most - least)) as u8).collect()
}

fn themes(page: &solving::PuzzlesPage) -> impl IntoView + use<> {
    let tile = |(topic, left): &(Topic, usize)| {
        let (name, own) = (
            puzzle_topic_name(topic).filter(|_| *left >= LEAST_LEFT)?,
            page.ratings.by_topic.get(&topic.to_string()),
        );
        let detail = match own {
            Some(own) => words()
                .with(msg::PUZZLES_SOLVED, &[("solved", own.solved.into()), ("count", own.tries.into())]),
            None => counted(msg::PUZZLES_COUNT, *left),
        };
        let rating =
            own.filter(|own| own.tries >= LEAST_TRIES).map(|own| view! { <b>{rating_text(*own)}</b> });
        Some(
            view! { <li><a href=Route::Practice(round(Some(topic)).query()).href()><span>{name}<small>{detail}</small></span>{rating}</a></li> },
        )
    };
    let (habits, others): (Vec<_>, Vec<_>) = page.topics.iter().partition(|(topic, _)| topic.is_habit());
    view! { <ul class="themes">{habits.into_iter().chain(others).filter_map(tile).collect_view()}</ul> }
}

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let stored = follow(|| {
        Some(ViewPuzzles { profile: profiles::id(), rating: settings::with(|settings| settings.rating) })
    })
    .value;
    let page = Memo::new(move |_| stored.get());
    let opened = browser::now() as u64;
    let next = today::followed(move || Filter { round: Some(opened), ..round(None) });
    let standing = move || {
        let solving::PuzzlesPage { ratings, fresh, .. } = page.get()?;
        let own = ratings.overall;
        let detail = match own.tries {
            0 => words().with(msg::PUZZLES_FIRST, &[("count", fresh.into())]),
            tries => words().with(
                msg::PUZZLES_SO_FAR,
                &[("solved", own.solved.into()), ("count", tries.into()), ("fresh", fresh.into())],
            ),
        };
        Some(view! {
            <p class="tile-title">{rating_text(own)}</p>
            {(own.tries > 1).then(|| view! { <Sparkline own=Some(Color::White) course=course(&ratings) /> })}
            <p class="hint">{detail}" "{own.is_provisional.then(t(msg::PUZZLES_PROVISIONAL))}</p>
        })
    };
    view! {
        <Subpage title=msg::PUZZLES_HEADING>
            <section class="card showcase session">
                <NextPosition page=next />
                <div class="showcase-words"><h2 class="eyebrow">{t(msg::PUZZLES_YOUR_RATING)}</h2>{standing}</div>
                <a class="button primary" href=Route::Practice(round(None).query()).href()>{t(msg::PUZZLES_START)}</a>
            </section>
            <section class="card"><h2>{t(msg::PUZZLES_THEMES)}</h2>{move || page.read().as_ref().map(themes)}</section>
            <LichessFile page />
        </Subpage>
    }
}
