//! The game against the app. It is kept here, where timers run on while the tab is hidden.

use std::cell::Cell;

use futures::{
    future::{AbortHandle, abortable},
    lock::Mutex,
};
use gloo_timers::future::TimeoutFuture;
use kibitz_core::{
    id::GameId,
    play::{Match, Reply},
    storage::Table,
};
use kibitz_human::Opponent;
use kibitz_web::{calls::Act, events::Event};
use wasm_bindgen_futures::spawn_local;

use crate::{device, human::Human, library::Library, outbox::Outbox, store::Write};

const KEY: &str = "latest";
/// Long enough for the user's own move to have landed on the board.
const LEAST_PAUSE_MILLIS: u64 = 200;
/// A shorter game is not worth a place in the library.
const LEAST_PLIES_KEPT: usize = 4;

pub struct Matches {
    library: &'static Library,
    human: &'static Human,
    outbox: Outbox,
    /// Each change reads what the last one wrote, also that of another tab.
    turn: Mutex<()>,
    /// The wait for the flag, or for the reply. A later turn ends it.
    waiting: Cell<Option<AbortHandle>>,
}

enum TurnEnd {
    Flag,
    Reply(Reply),
}

async fn sleep_until(game: &Match, millis_into_turn: u64) {
    // A timer may fire a little early, and does not count the time that a device sleeps.
    while let left @ 1.. = millis_into_turn.saturating_sub(game.elapsed(device::now()).millis) {
        TimeoutFuture::new(left.min(5000) as u32).await;
    }
}

impl Matches {
    pub fn new(library: &'static Library, human: &'static Human, outbox: Outbox) -> Matches {
        Matches { library, human, outbox, turn: Mutex::default(), waiting: Cell::default() }
    }

    async fn latest(&self) -> Option<Match> {
        self.library.store.get(Table::Play, KEY).await.ok()?
    }

    pub async fn open(&'static self) -> Option<Match> {
        let game = self.change(|game| game.check_flag(device::now())).await;
        if game.as_ref().is_none_or(|game| game.waits_for().is_none()) {
            // It is on its way while the user chooses.
            spawn_local(async { _ = self.human.model().await });
        }
        game.inspect(|game| self.go_on(game.clone()))
    }

    /// The page then opens it.
    pub async fn begin(&self, game: &Match) {
        let _turn = self.turn.lock().await;
        if let Some(unfinished) = self.latest().await.filter(|last| last.waits_for().is_some()) {
            self.shelve(&unfinished).await;
        }
        self.library.store.write(vec![Write::put(Table::Play, KEY, game)]).await;
    }

    pub async fn act(&'static self, Act { deed, at }: Act) {
        self.advance(|game| game.act(deed, at)).await;
    }

    pub async fn offer_draw(&self) -> Option<Match> {
        let asked = self.latest().await.filter(Match::may_offer_draw)?;
        let side = !asked.terms().side;
        let accepted = self
            .opponent(&asked)
            .await?
            .accepts_draw(asked.sheet(), side, &mut self.human.search())
            .await
            .ok()?;
        self.change(|game| {
            if game.terms() == asked.terms() {
                game.answer_offer(accepted, device::now());
            }
        })
        .await
    }

    pub async fn keep(&self) -> Option<GameId> {
        let _turn = self.turn.lock().await;
        Some(self.add_to_library(&self.latest().await?).await)
    }

    async fn add_to_library(&self, game: &Match) -> GameId {
        self.library.add(&game.to_game(), Some(game.terms().name.clone())).await
    }

    async fn shelve(&self, game: &Match) {
        if game.sheet().plies() >= LEAST_PLIES_KEPT {
            self.add_to_library(game).await;
        }
    }

    async fn opponent(&self, game: &Match) -> Option<Opponent<'static>> {
        Some(Opponent {
            model: self.human.model().await?,
            rating: game.terms().rating,
            seed: game.terms().seed,
        })
    }

    /// Saves what `edit` makes of the game, then tells the page.
    async fn change(&self, edit: impl FnOnce(&mut Match)) -> Option<Match> {
        let _turn = self.turn.lock().await;
        let before = self.latest().await?;
        let mut game = before.clone();
        edit(&mut game);
        if game != before {
            self.library.store.write(vec![Write::put(Table::Play, KEY, &game)]).await;
        }
        if before.waits_for().is_some() && game.waits_for().is_none() {
            self.shelve(&game).await;
        }
        self.outbox.tell(Event::Played(Box::new(game.clone())));
        Some(game)
    }

    /// Like [`Matches::change`], and starts the next turn if this one has ended.
    async fn advance(&'static self, edit: impl FnOnce(&mut Match)) {
        let mut has_moved = false;
        let noting = |game: &mut Match| {
            let plies = game.sheet().plies();
            edit(game);
            has_moved = game.sheet().plies() != plies;
        };
        if let Some(game) = self.change(noting).await.filter(|_| has_moved) {
            self.go_on(game);
        }
    }

    fn go_on(&'static self, game: Match) {
        let asked = game.clone();
        let (wait, handle) = abortable(async move { self.wait_out_turn(&asked).await });
        if let Some(earlier) = self.waiting.replace(Some(handle)) {
            earlier.abort();
        }
        // Only the wait can be cut short: never the model's download, nor the saving of what came of the turn.
        spawn_local(async move {
            if game.waits_for() == Some(!game.terms().side) && self.human.model().await.is_none() {
                return;
            }
            match wait.await {
                Ok(Some(TurnEnd::Flag)) => drop(self.change(|game| game.check_flag(device::now())).await),
                Ok(Some(TurnEnd::Reply(reply))) => {
                    self.advance(|latest| latest.answer(&game, reply, device::now())).await
                }
                Ok(None) | Err(_) => {}
            }
        });
    }

    async fn wait_out_turn(&self, game: &Match) -> Option<TurnEnd> {
        if game.waits_for()? == game.terms().side {
            sleep_until(game, game.sheet().allowance()?.millis).await;
            return Some(TurnEnd::Flag);
        }
        let reply = self.opponent(game).await?.reply(game.sheet(), &mut self.human.search()).await.ok()?;
        let think = game.sheet().allowance().map_or(reply.think, |left| left.min(reply.think));
        sleep_until(game, LEAST_PAUSE_MILLIS.max(if game.terms().instant { 0 } else { think.millis })).await;
        Some(TurnEnd::Reply(reply))
    }
}
