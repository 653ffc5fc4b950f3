//! The puzzles, endings, lessons and homework that a profile has done.

use kibitz_app::{
    practice::log::{Logged, Work},
    puzzles::rating::Rating,
    screens::course_place::CoursePlace,
};
use kibitz_chess::game::start::Start;
use leptos::prelude::*;
use shakmaty::{CastlingMode, Position};

use super::advice::{lesson_name, puzzle_topic_name};
use crate::{
    msg,
    openings::line,
    practice::recap::Answered,
    route::Route,
    widgets::thumbnail,
    words::{ending_name, words},
};

pub fn rating_text(rating: Rating) -> String {
    format!("{}{}", rating.value, if rating.is_provisional { "?" } else { "" })
}

fn link(to: Route, text: String) -> AnyView {
    view! { <a href=to.href()>{text}</a> }.into_any()
}

pub fn analysis_link(position: Start, text: String) -> AnyView {
    link(Route::analysis(Some(position.fen().to_string())), text)
}

pub fn answered(Logged { recall, fen, work, .. }: &Logged) -> Answered {
    let position = Start::from_fen(fen, CastlingMode::Standard).unwrap_or_default();
    let to = |place: CoursePlace, text: String| link(Route::course(&place), text);
    let (kind, link) = match work {
        Work::Puzzle(own) => {
            let theme =
                own.topics.iter().flat_map(|key| key.parse()).find_map(|topic| puzzle_topic_name(&topic));
            let text = words().with(msg::LOGGED_PUZZLE, &[("rating", own.rating.to_string().into())]);
            (theme, analysis_link(position.clone(), text))
        }
        Work::Ending(key) => (
            Some(words().get(msg::LOGGED_ENDING)),
            to(CoursePlace::Ending(key.clone(), None, Vec::new()), ending_name(key)),
        ),
        Work::Lesson(key) => {
            let (place, name) = key.parse().map_or((CoursePlace::Lessons, key.clone()), |topic| {
                let name = lesson_name(&topic);
                (CoursePlace::Lesson(topic, None), name)
            });
            (Some(words().get(msg::LOGGED_LESSON)), to(place, name))
        }
        Work::Line(moves) => {
            // A line ends with the player's move.
            let moves = Vec::from_iter(moves.split(',').map_while(|uci| uci.parse().ok()));
            (
                Some(words().get(msg::LOGGED_LINE)),
                link(line::route(!position.position().turn(), &moves), line::name_of(&moves)),
            )
        }
        Work::Homework(title) => {
            (Some(title.clone()), to(CoursePlace::Homework, words().get(msg::HOMEWORK_HEADING)))
        }
    };
    Answered { recall: *recall, board: thumbnail::of_position(position.position()), link, theme: kind }
}
