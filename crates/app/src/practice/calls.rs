use kibitz_coach::{attempt::Attempt, fact::Comment, graded_move::GradedMove};
use kibitz_review::id::GameId;
use serde_with::{As, DisplayFromStr};
use shakmaty::Color;

use super::{
    Practice,
    answers::{self, Asked},
    calendar::Calendar,
    card::Recall,
    due::{Deck, Draw, Selection},
    exercise::{self, Exercise},
    history::History,
    notes::Standing,
    puzzle::Puzzle,
    records::{LOG, is_deck_in},
};
use crate::{
    feature::calls,
    library::{card_key::CardKey, records::SUMMARIES},
    profiles::profile::ProfileId,
    store::refused::Refused,
};

calls! {
    |practice: Practice, changes|

    at_start {
        ViewDeck { profile: ProfileId, selection: Selection, draw: Draw } -> Deck {
            answer: practice.deck(&profile, &selection, draw).await,
            follows: is_deck_in(changes),
        }
        /// `comment` is on the puzzle's own move.
        Pose { puzzle: Box<Puzzle>, comment: Comment } -> Box<Exercise> {
            answer: Box::new(Exercise::new(*puzzle, comment)),
        }
        JudgeTry { tried: Box<GradedMove> } -> Attempt {
            answer: tried.attempt(),
        }
    }

    on_demand {
        /// One side's mistakes in a game.
        ViewExercises { id: GameId, #[serde(with = "As::<DisplayFromStr>")] side: Color } -> Option<Vec<Exercise>> {
            answer: exercise::of_side(&practice.store, &id, side).await,
            follows: SUMMARIES.is_in_at(changes, id.as_str()),
        }
        /// The game's cards then wait until tomorrow.
        NoteWalk { id: GameId } -> () {
            answer: answers::note_walk(&practice.store, &id).await,
        }
        NoteHints { asked: Asked, hints: usize } -> Result<(), Refused> {
            answer: answers::note_hints(&practice.store, &asked, hints).await,
        }
        AnswerCard { asked: Asked, recall: Recall, offset_minutes: i32 } -> Result<(), Refused> {
            answer: answers::answer(&practice.store, asked, recall, Calendar { offset_minutes }).await,
            saves_work: true,
        }
        SetStanding { card: CardKey, standing: Standing } -> Result<(), Refused> {
            answer: answers::set_standing(&practice.store, &card, standing).await,
        }
        AddCard { profile: ProfileId, puzzle: Box<Puzzle> } -> () {
            answer: answers::add(&practice.store, profile, puzzle).await,
            saves_work: true,
        }
        ViewHistory { profile: ProfileId, selection: Selection, limit: usize } -> History {
            answer: practice.history(&profile, &selection, limit).await,
            follows: is_deck_in(changes) || LOG.is_in(changes),
        }
    }
}
