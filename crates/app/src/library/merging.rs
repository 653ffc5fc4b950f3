//! What a game takes from a copy that is merged into it, and giving that back.

use kibitz_review::id::GameId;

use super::{
    copies::pooling,
    games::rewrite,
    marking, move_records,
    records::{BEFORE_MERGE, BeforeMerge, GAMES, GameRecord, MARKS, QUEUE, SUMMARIES},
    summary::Summary,
};
use crate::store::{refused::Refused, transaction::Transaction};

/// `kept` gets the copy's notes, side lines, marks and cards, and its review if it has none. Both must be in the library.
pub(super) async fn absorb(
    transaction: &mut Transaction,
    kept: &GameId,
    copy: &GameId,
) -> Result<(), Refused> {
    let mut live = async |id: &GameId| {
        transaction.find(SUMMARIES, id).await.zip(transaction.find(GAMES, id).await).ok_or(Refused::Gone)
    };
    let ((summary, record), (other, theirs)) = (live(kept).await?, live(copy).await?);
    if kept == copy || summary.analysis.moves() != other.analysis.moves() {
        return Err(Refused::Gone);
    }
    if summary.accuracy.is_none() && other.accuracy.is_some() {
        transaction.put(
            SUMMARIES,
            kept,
            &Summary { analysis: other.analysis, accuracy: other.accuracy, ..summary },
        );
        transaction.delete(QUEUE, kept);
    }
    let pooled = GameRecord {
        game: pooling::pooled(&record.game, &theirs.game),
        added: record.added,
        player: record.player.clone().or(theirs.player),
    };
    rewrite(transaction, kept, &pooled).await;
    let marks = transaction.find(MARKS, kept).await.unwrap_or_default();
    transaction.put(BEFORE_MERGE, copy, &BeforeMerge { record, marks });
    let theirs = transaction.find(MARKS, copy).await.unwrap_or_default();
    marking::change(transaction, kept, |marks| marks.absorb(theirs)).await;
    move_records::hand_over(transaction, copy, kept).await;
    Ok(())
}

/// What the user has changed in `kept` since the merge stays. The two are not offered as copies again.
pub(super) async fn undo(transaction: &mut Transaction, kept: &GameId, copy: &GameId) -> Option<()> {
    let before = transaction.find(BEFORE_MERGE, copy).await?;
    transaction.delete(BEFORE_MERGE, copy);
    let (now, theirs) = (transaction.find(GAMES, kept).await?, transaction.find(GAMES, copy).await?);
    let game = pooling::without_pooled(&now.game, &before.record.game, &theirs.game);
    rewrite(transaction, kept, &GameRecord { game, player: before.record.player, ..now }).await;
    let mut merged = before.marks.clone();
    merged.absorb(transaction.find(MARKS, copy).await.unwrap_or_default());
    marking::change(transaction, kept, |marks| {
        if *marks == merged {
            *marks = before.marks;
        }
    })
    .await;
    marking::change(transaction, copy, |marks| marks.is_distinct = true).await;
    move_records::take_back(transaction, copy, kept).await;
    Some(())
}
