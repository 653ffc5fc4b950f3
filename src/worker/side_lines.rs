//! Saving the user's side lines, in a game or on a board of their own.

use futures::lock::Mutex;
use kibitz_core::{
    game::{Game, Start, Tags},
    storage::{GameRecord, Table},
    tree::Tree,
};
use kibitz_web::calls::{SaveEdit, Subject};

use crate::{
    device,
    store::{Store, Write},
};

pub struct SideLines {
    store: &'static Store,
    /// Each edit reads what the last one wrote.
    turn: Mutex<()>,
}

impl SideLines {
    pub fn new(store: &'static Store) -> SideLines {
        SideLines { store, turn: Mutex::default() }
    }

    pub async fn open_board(&self, start: Start) -> Game {
        let _turn = self.turn.lock().await;
        self.board(start).await.game
    }

    async fn board(&self, start: Start) -> GameRecord {
        let kept = self.store.get(Table::Boards, &start.fen().to_string()).await.ok().flatten();
        kept.unwrap_or_else(|| GameRecord {
            game: Game::new(Tags::default(), start),
            added: device::now(),
            player: None,
        })
    }

    /// Edits what is stored, rather than storing the page's copy, so that another tab's lines survive.
    pub async fn save(&self, SaveEdit { subject, edit }: SaveEdit) -> Option<()> {
        let _turn = self.turn.lock().await;
        let (table, key, mut record) = match subject {
            Subject::Game(id) => {
                (Table::Games, id.to_string(), self.store.get(Table::Games, id.as_str()).await.ok()??)
            }
            Subject::Board(start) => (Table::Boards, start.fen().to_string(), self.board(start).await),
        };
        let mut tree =
            if table == Table::Games { Tree::of_game(&record.game) } else { Tree::of_board(&record.game) };
        tree.apply(&edit)?;
        record.game = tree.to_game();
        let write = if record.game.plies() == 0 {
            Write::delete(table, key)
        } else {
            Write::put(table, key, &record)
        };
        self.store.write(vec![write]).await;
        Some(())
    }
}
