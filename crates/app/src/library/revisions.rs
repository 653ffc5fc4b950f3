//! Saving what the user changes in a game, or on a board of their own.

use std::rc::Rc;

use kibitz_chess::game::{Game, start::Start, tags::Tags};
use kibitz_pgn::{as_pgn::AsPgn, revision::Revision, unread::Unread};
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::{
    corrections,
    games::{self, OpenError, forget},
    marking,
    marks::Marks,
    move_records,
    records::{BOARDS, GAMES, GameRecord, MARKS, RUNS, runs_prefix},
    summary::Summary,
};
use crate::store::{Store, refused::Refused, transaction::Transaction};

/// What side lines belong to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Game(GameId),
    Board(Start),
}

async fn board(transaction: &mut Transaction, start: &Start, now: u64) -> GameRecord {
    let kept = transaction.find(BOARDS, &start.fen().to_string()).await;
    kept.unwrap_or_else(|| GameRecord {
        game: Game::new(Tags::default(), start.clone()),
        added: now,
        player: None,
    })
}

/// A game, or the lines tried from a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lines(#[serde(with = "As::<Box<AsPgn>>")] pub Box<Game>);

pub(crate) async fn view(store: &Store, subject: &Subject) -> Option<Lines> {
    Some(Lines(Box::new(match subject {
        Subject::Game(id) => games::open(&mut store.read(), id).await.ok()?.game,
        Subject::Board(start) => board(&mut store.read(), start, store.now()).await.game,
    })))
}

/// Revises what is stored, rather than storing the page's copy, so that another tab's changes survive.
pub(crate) async fn save(
    store: &Rc<Store>,
    subject: &Subject,
    revision: &Revision,
    unsaved: Option<&Game>,
) -> Result<(), Refused> {
    let save = async |transaction: &mut Transaction| match subject {
        Subject::Game(id) => revise_game(store, transaction, id, revision, unsaved).await,
        Subject::Board(start) => {
            let (record, fen) = (board(transaction, start, store.now()).await, start.fen().to_string());
            match revision.apply(&record.game, true).ok_or(Refused::Gone)? {
                game if *game.line() == Default::default() => transaction.delete(BOARDS, &fen),
                game => transaction.put(BOARDS, &fen, &GameRecord { game, ..record }),
            }
            Ok(())
        }
    };
    store.amend(save).await
}

async fn revise_game(
    store: &Store,
    transaction: &mut Transaction,
    id: &GameId,
    revision: &Revision,
    unsaved: Option<&Game>,
) -> Result<(), Refused> {
    let (old, summary) = match (games::open(transaction, id).await, unsaved) {
        (Ok(stored), _) => (transaction.find(GAMES, id).await.ok_or(Refused::Gone)?, Some(stored.summary)),
        (Err(OpenError::Unknown), Some(game)) => {
            (GameRecord { game: game.clone(), added: store.now(), player: None }, None)
        }
        _ => return Err(Refused::Gone),
    };
    // Another tab has already corrected this unsaved game, so the revision's move index may point at a different move.
    if let (Some(seen), Revision::Moves(..)) = (unsaved, revision)
        && !have_same_moves(seen, &old.game)
    {
        let is_done = revision.apply(seen, false).is_some_and(|meant| have_same_moves(&meant, &old.game));
        return is_done.then_some(()).ok_or(Refused::Gone);
    }
    let new = GameRecord { game: revision.apply(&old.game, false).ok_or(Refused::Gone)?, ..old.clone() };
    if new.game.is_blank() && !is_cared_for(transaction, id).await {
        if let Some(summary) = summary {
            corrections::keep_what_applies(store, transaction, (&old.game, &summary), &new.game).await;
        }
        forget(transaction, id);
        return Ok(());
    }
    let keeps_moves = old.game.moves().eq(new.game.moves());
    let fresh = new.summary(id.clone(), None);
    match summary {
        Some(_) if keeps_moves && old.game.tags == new.game.tags => {
            games::save_notes(transaction, id, &new);
            return Ok(());
        }
        Some(Summary { analysis, accuracy, .. }) if keeps_moves => {
            games::save(transaction, &new, &Summary { analysis, accuracy, ..fresh })
        }
        Some(summary) => {
            corrections::keep_what_applies(store, transaction, (&old.game, &summary), &new.game).await;
            games::save(transaction, &new, &fresh);
        }
        None => games::save(transaction, &new, &fresh),
    }
    marking::change(transaction, id, |marks| marks.corrected = Some(store.now())).await;
    Ok(())
}

/// Also those that cannot be played yet.
fn have_same_moves(one: &Game, other: &Game) -> bool {
    one.moves().eq(other.moves()) && Unread::of(one).moves().eq(Unread::of(other).moves())
}

/// Whether the user has marked the game or practised from it.
async fn is_cared_for(transaction: &mut Transaction, id: &GameId) -> bool {
    let mut marks = transaction.find(MARKS, id).await.unwrap_or_default();
    marks.corrected = None;
    marks != Marks::default() || move_records::exist(transaction, id).await
}

/// Undoes the adding of a game, unless it was there before `since`, or the user has changed, marked or reviewed it.
pub(crate) async fn withdraw(transaction: &mut Transaction, game: &Game, since: u64) {
    let id = GameId::of(game);
    let Ok(stored) = games::open(transaction, &id).await else { return };
    let runs = runs_prefix(&stored.summary.analysis);
    if stored.summary.added >= since
        && GameId::of(&stored.game) == id
        && transaction.sound(RUNS, &runs).await.is_empty()
        && !is_cared_for(transaction, &id).await
    {
        forget(transaction, &id);
    }
}
