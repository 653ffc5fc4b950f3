use kibitz_coach::{attempt::Attempt, fact::Comment, graded_move::GradedMove};
use kibitz_review::id::GameId;
use serde_with::{As, DisplayFromStr};
use shakmaty::Color;

use super::{
    Practice,
    answers::{self, Asked},
    card::Recall,
    exercise::{self, Exercise},
    history::History,
    notes::Standing,
    puzzle::Puzzle,
    records::is_deck_in,
    session::{Deck, Session},
};
use crate::{
    feature::calls,
    insights::topic::Topic,
    library::{card_key::CardKey, records::SUMMARIES},
    profiles::profile::ProfileId,
    store::refused::Refused,
};

calls! {
    |practice: Practice, changes|

    at_start {
        /// The card `on_table` stays the next while it is due.
        ViewDeck { profile: ProfileId, session: Session, with_next: bool, on_table: Option<CardKey> } -> Deck {
            answer: practice.deck(&profile, session, with_next, on_table).await,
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
        /// What a session can be about, each with its number of cards.
        ViewTopics { profile: ProfileId } -> Vec<(Topic, usize)> {
            answer: practice.topics(&profile).await,
            follows: is_deck_in(changes),
        }
        NoteHints { asked: Asked, hints: usize } -> Result<(), Refused> {
            answer: answers::note_hints(&practice.store, &asked, hints).await,
        }
        AnswerCard { asked: Asked, recall: Recall } -> Result<(), Refused> {
            answer: answers::answer(&practice.store, asked, recall).await,
            saves_work: true,
        }
        SetStanding { card: CardKey, standing: Standing } -> Result<(), Refused> {
            answer: answers::set_standing(&practice.store, &card, standing).await,
        }
        AddCard { profile: ProfileId, puzzle: Box<Puzzle> } -> () {
            answer: answers::add(&practice.store, profile, puzzle).await,
            saves_work: true,
        }
        ViewHistory { profile: ProfileId, offset_minutes: i32, limit: usize } -> History {
            answer: practice.history(&profile, offset_minutes, limit).await,
            follows: is_deck_in(changes),
        }
    }
}
