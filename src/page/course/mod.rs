//! The day's session, and the pages of the puzzles, the lessons and the endings.

mod contest;
mod endings;
mod lesson;
mod lessons;
mod lichess_file;
mod puzzles;
pub mod session;
mod session_end;

use kibitz_app::screens::course_place::CoursePlace;
use leptos::prelude::*;

use self::{
    endings::{EndingPage, EndingsPage, PlayOutPage},
    lesson::LessonPage,
    lessons::LessonsPage,
    puzzles::PuzzlesPage,
};
use crate::{
    homework::{arrival::ArrivalPage, list::HomeworkPage, sheet::SheetPage},
    msg,
    opponents::{file::OpponentPage, list::OpponentsPage},
    repertoire::drill::LinesPage,
    widgets::small::Empty,
    words::t,
};

pub fn page(address: &str) -> AnyView {
    match CoursePlace::read(address) {
        Some(CoursePlace::Puzzles) => view! { <PuzzlesPage /> }.into_any(),
        Some(CoursePlace::Lessons) => view! { <LessonsPage /> }.into_any(),
        Some(CoursePlace::Lesson(topic, series)) => view! { <LessonPage topic series /> }.into_any(),
        Some(CoursePlace::Endings) => view! { <EndingsPage /> }.into_any(),
        Some(CoursePlace::Ending(key, variant, moves)) => {
            view! { <EndingPage key variant moves /> }.into_any()
        }
        Some(CoursePlace::PlayOut(terms, moves)) => view! { <PlayOutPage terms moves /> }.into_any(),
        Some(CoursePlace::Homework) => view! { <HomeworkPage /> }.into_any(),
        Some(CoursePlace::Arrival(payload)) => view! { <ArrivalPage payload /> }.into_any(),
        Some(CoursePlace::Sheet(key, index)) => view! { <SheetPage key index /> }.into_any(),
        Some(CoursePlace::Lines(side)) => view! { <LinesPage side /> }.into_any(),
        Some(CoursePlace::Opponents) => view! { <OpponentsPage /> }.into_any(),
        Some(CoursePlace::Opponent(key, side, moves)) => view! { <OpponentPage key side moves /> }.into_any(),
        None => view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
    }
}
