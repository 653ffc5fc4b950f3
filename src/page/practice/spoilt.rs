//! Where an error that gave a result away leads: to playing the position out, and to the lesson of its ending.

use kibitz_app::{
    endings::contest::Terms, library::calls::ViewGame, practice::puzzle::Puzzle,
    screens::course_place::CoursePlace,
};
use kibitz_chess::ply::Ply;
use kibitz_coach::endgame::{catalogue::Endgame, goal::Goal};
use kibitz_review::grading::phase::{Phase, Phases};
use leptos::prelude::*;
use shakmaty::{Chess, Position};

use crate::{
    follow::follow,
    msg, ratings,
    route::Route,
    settings,
    words::{ending_name, t, words},
};

/// For the side to move in `position`, if one of the essential endings is like it.
pub fn lesson_link(position: &Chess, goal: Goal) -> Option<impl IntoView + use<>> {
    let key = Endgame::like(position, goal)?.key;
    let href = Route::course(&CoursePlace::Ending(key.to_owned(), None, Vec::new())).href();
    Some(
        view! { <a href=href>{move || words().with(msg::ENDGAME_LEARN, &[("name", ending_name(key).into())])}</a> },
    )
}

#[component]
pub fn SpoiltLinks(puzzle: Puzzle, goal: Goal) -> impl IntoView {
    let (id, position) = (puzzle.game.clone(), puzzle.position());
    // A level middlegame has no result to hold on to.
    let is_ending = Phases::of(std::slice::from_ref(&position)).at(Ply::START) == Phase::Endgame;
    (goal == Goal::Win || is_ending).then_some(())?;
    let (stored, lesson) =
        (follow(move || Some(ViewGame { id: id.clone() })).value, lesson_link(&position, goal));
    let href = move || {
        let opponent = stored
            .get()
            .and_then(Result::ok)
            .and_then(|stored| ratings::sparring_level(&stored.game.tags, !position.turn()));
        let terms = Terms {
            start: position.clone().into(),
            goal,
            opponent: opponent.or(Some(settings::with(|settings| settings.play.rating))),
        };
        Route::course(&CoursePlace::PlayOut(terms, Vec::new())).href()
    };
    let was = if goal == Goal::Win { msg::DRILL_WAS_WINNING } else { msg::DRILL_WAS_DRAWN };
    Some(
        view! { {t(was)}" "<a href=href>{t(msg::DRILL_PLAY_OUT)}</a>{lesson.map(|link| view! { " · "{link} })} },
    )
}
