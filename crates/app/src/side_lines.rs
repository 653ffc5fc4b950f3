//! Saving the user's side lines, in a game or on a board of their own.

use std::rc::Rc;

use kibitz_core::{
    game::{Game, Start, Tags},
    storage::GameRecord,
    tree::Tree,
};

use crate::{
    calls::SaveEdit,
    library,
    replies::{Refused, Subject},
    store::{
        Store, Transaction,
        tables::{BOARDS, GAMES},
    },
};

async fn board(transaction: &mut Transaction, start: &Start, now: u64) -> GameRecord {
    let kept = transaction.find(BOARDS, &start.fen().to_string()).await;
    kept.unwrap_or_else(|| GameRecord {
        game: Game::new(Tags::default(), start.clone()),
        added: now,
        player: None,
    })
}

/// The game, or the lines tried from the position.
pub(crate) async fn view(store: &Store, subject: &Subject) -> Option<Game> {
    match subject {
        Subject::Game(id) => Some(library::open(&mut store.read(), id).await.ok()?.game),
        Subject::Board(start) => Some(board(&mut store.read(), start, store.now()).await.game),
    }
}

/// Edits what is stored, rather than storing the page's copy, so that another tab's lines survive.
pub(crate) async fn save(store: &Rc<Store>, SaveEdit { subject, edit }: SaveEdit) -> Result<(), Refused> {
    let edited = |mut tree: Tree| tree.apply(&edit).map(|_| tree.to_game()).ok_or(Refused::Gone);
    let save = async |transaction: &mut Transaction| {
        match &subject {
            Subject::Game(id) => {
                library::open(transaction, id).await.map_err(|_| Refused::Gone)?;
                let record = transaction.find(GAMES, id).await.ok_or(Refused::Gone)?;
                transaction.put(
                    GAMES,
                    id,
                    &GameRecord { game: edited(Tree::of_game(&record.game))?, ..record },
                );
            }
            Subject::Board(start) => {
                let (record, fen) = (board(transaction, start, store.now()).await, start.fen().to_string());
                match edited(Tree::of_board(&record.game))? {
                    game if game.plies() == 0 => transaction.delete(BOARDS, &fen),
                    game => transaction.put(BOARDS, &fen, &GameRecord { game, ..record }),
                }
            }
        }
        Ok(())
    };
    store.amend(save).await
}
