//! Adding a game. It is stored as a new game unless it is certainly a copy of one in the library.

use kibitz_chess::game::Game;
use kibitz_review::id::GameId;

use super::{
    arrival::{Added, Arrival},
    bin,
    copies::{Likeness, likeness, pooling},
    games::{rewrite, save_new},
    index::Index,
    outline::Outline,
    records::{BIN, DELETED, DESTROYED, GAMES, GameRecord, SUMMARIES},
    summary::Summary,
};
use crate::store::transaction::Transaction;

/// A game that lay in the bin comes back.
pub(crate) async fn add(transaction: &mut Transaction, index: &mut Index, new: GameRecord) -> Added {
    let id = GameId::of(&new.game);
    // The summaries tell as well as the games whether it is stored, and are a tenth of their size.
    if transaction.get(SUMMARIES, &id).await != Ok(None) || transaction.get(BIN, &id).await != Ok(None) {
        let Some(kept) = transaction.find(GAMES, &id).await else {
            rewrite(transaction, &id, &new).await;
            return Added { arrival: Arrival::New, ..meet_again(transaction, id, new, None).await };
        };
        // Do not merge a known copy again: that would bring back side lines that the user has since deleted.
        let (id, kept) = merged_into(transaction, &id).await.unwrap_or((id, kept));
        return meet_again(transaction, id, kept, new.player).await;
    }
    let summary = new.summary(id.clone(), None);
    let mut sealed = index.sealed_like(transaction, &new.game, &summary.analysis).await;
    let mut same = Vec::new();
    for id in sealed.as_alike_as(Likeness::Certain, &new.game.tags) {
        match transaction
            .find(GAMES, &id)
            .await
            .filter(|kept| likeness::of_games(&kept.game, &new.game) == Likeness::Certain)
        {
            Some(kept) if !pooling::gains_from(&kept.game, &new.game) => {
                return meet_again(transaction, id, kept, new.player).await;
            }
            kept => same.extend(kept.map(|_| id)),
        }
    }
    save_new(transaction, &id, &new);
    transaction.put(SUMMARIES, &id, &summary);
    // A copy that fits two games belongs to neither.
    if let [kept] = &same[..] {
        let _ = bin::take_out(transaction, kept).await;
        if bin::merge(transaction, kept, &id, new.added).await.is_ok() {
            return Added { id: kept.clone(), arrival: Arrival::Merged { copy: id } };
        }
    }
    sealed.push(&id, &new.game.tags);
    Added { id, arrival: Arrival::New }
}

/// The game that stands for a copy.
async fn merged_into(transaction: &mut Transaction, copy: &GameId) -> Option<(GameId, GameRecord)> {
    let id = transaction.find(BIN, copy).await?.merged_into?;
    transaction.find(GAMES, &id).await.map(|record| (id, record))
}

async fn meet_again(
    transaction: &mut Transaction,
    id: GameId,
    kept: GameRecord,
    player: Option<String>,
) -> Added {
    let was_binned = bin::take_out(transaction, &id).await.is_ok();
    let player = player.filter(|player| Some(player) != kept.player.as_ref());
    if player.is_some() || transaction.find(SUMMARIES, &id).await.is_none() {
        rewrite(transaction, &id, &GameRecord { player: player.or(kept.player.clone()), ..kept }).await;
    }
    Added { id, arrival: if was_binned { Arrival::Restored } else { Arrival::Known } }
}

/// Whether a site's game is in the library, or ever was.
pub(crate) async fn is_known(transaction: &mut Transaction, index: &mut Index, record: &GameRecord) -> bool {
    let (game, summary) = (&record.game, record.summary(GameId::of(&record.game), None));
    let alike = index
        .sealed_like(transaction, game, &summary.analysis)
        .await
        .as_alike_as(Likeness::Possible, &game.tags);
    // A game keeps its id through corrections, after which nothing else of it may agree.
    for id in alike.iter().chain([&summary.id]) {
        if transaction.find(GAMES, id).await.is_some() {
            return true;
        }
    }
    transaction.find(DESTROYED, &likeness::seal(game)).await.is_some()
        || was_deleted_in_format_2(transaction, index, game, &summary).await
}

/// Whether format 2 recorded this game as deleted. Its fingerprint also matches a rematch, so the record is
/// ignored if the game was played after the deletion, or if another game with that fingerprint is still
/// stored.
async fn was_deleted_in_format_2(
    transaction: &mut Transaction,
    index: &Index,
    game: &Game,
    summary: &Summary,
) -> bool {
    let Some(deleted) = transaction.find(DELETED, &summary.fingerprint()).await else { return false };
    for id in index.with_moves_of(&summary.analysis) {
        if transaction
            .find(GAMES, id)
            .await
            .is_some_and(|other| other.summary(id.clone(), None).fingerprint() == summary.fingerprint())
        {
            return false;
        }
    }
    Outline::of(game).played.is_none_or(|played| played <= deleted)
}
