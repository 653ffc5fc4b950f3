use super::{
    Course,
    lessons::{self, LessonRow},
    session::{ItemKey, Session, SessionPage},
};
use crate::{
    feature::calls,
    insights::topic::Topic,
    library::records::is_library_in,
    practice::{
        exercise::Exercise,
        kind::Kind,
        records::{LOG, is_deck_in},
    },
    profiles::profile::ProfileId,
    puzzles::{calls::are_puzzles_in, solving::PuzzlesPage},
    repertoire::records::REPERTOIRES,
};

calls! {
    |course: Course, changes|

    at_start {}

    on_demand {
        ViewSession { session: Session, on_table: Option<ItemKey> } -> SessionPage {
            answer: course.session(&session, on_table).await,
            follows: is_deck_in(changes) || are_puzzles_in(changes) || REPERTOIRES.is_in(changes),
        }
        /// `rating`, on Lichess's scale, stands in where no game gives the profile's.
        ViewPuzzles { profile: ProfileId, rating: Option<u16> } -> PuzzlesPage {
            answer: course.puzzles_page(&profile, rating).await,
            follows: is_library_in(changes) || are_puzzles_in(changes),
        }
        ViewLessons { profile: ProfileId } -> Vec<LessonRow> {
            answer: course.lessons(&profile).await,
            follows: LOG.is_in(changes),
        }
        ViewLesson { topic: Topic } -> Vec<(Kind, Exercise)> {
            answer: lessons::exercises(&topic),
            follows: false,
        }
        FinishLesson { profile: ProfileId, topic: Topic } -> () {
            answer: course.finish_lesson(&profile, &topic).await,
            saves_work: true,
        }
    }
}
