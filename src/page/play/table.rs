//! The game itself. No evaluation comes near this page.

use gloo_timers::callback::Interval;
use kibitz_app::{
    calls::{Act, KeepMatch, OfferDraw, OpenMatch},
    replies::Stale,
};
use kibitz_core::{
    play::{Action, Match},
    summary::Heading,
    tree::{NodeId, Tree},
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Color, Move, uci::UciMove};

use super::standing;
use crate::{
    backend, browser,
    follow::Followed,
    keys,
    route::Route,
    status::Status,
    widgets::{Board, Dialog, IconButton, ModelNotice, MoveInput, Moves, PlayerStrip},
    words::{t, words},
};

const TICK_MILLIS: u32 = 100;

/// What the user can do in the game on the table.
#[derive(Clone, Copy)]
struct Seat {
    game: Memo<Match>,
    latest: RwSignal<Option<Match>>,
    stored: Followed<Option<Box<Match>>>,
    status: Status,
}

impl Seat {
    /// The page does it to its own copy too, so that the board need not wait for the worker.
    fn act(self, action: Action) {
        let (at, before) = (browser::now() as u64, self.game.get_untracked());
        self.latest.update(|game| game.iter_mut().for_each(|game| game.act(action, at)));
        if *self.game.read_untracked() != before {
            self.stored
                .edit(Act { terms: before.terms().clone(), action, at }, move |done| self.say_if_stale(done));
        }
    }

    fn offer_draw(self) {
        let terms = self.game.read_untracked().terms().clone();
        spawn_local(async move { self.say_if_stale(backend::ask(OfferDraw { terms }).await) });
    }

    fn say_if_stale(self, done: Result<(), Stale>) {
        if done.is_err() {
            self.status.say(untrack(words).get("play-moved-on"));
        }
    }
}

/// `first` is what `latest` holds now.
#[component]
pub fn Table(
    first: Match,
    latest: RwSignal<Option<Match>>,
    stored: Followed<Option<Box<Match>>>,
    #[prop(into)] on_new: Callback<()>,
) -> impl IntoView {
    let (side, heading) = (first.terms().side, Signal::stored(Heading::of(&first.to_game().tags)));
    let game = Memo::new(move |_| latest.get().unwrap_or_else(|| first.clone()));
    let seat = Seat { game, latest, stored, status: Status::get() };
    let tree = Memo::new_with_compare(move |_| Tree::of_game(&game.read().to_game()), |_, _| true);
    let plies = Memo::new(move |_| game.read().sheet().plies());
    let waits_for = Memo::new(move |_| game.read().waits_for());

    // An earlier position that the user is looking at, until the next move is made.
    let looked_back = RwSignal::new(None::<(usize, usize)>);
    let ply = Memo::new(move |_| {
        looked_back.get().filter(|(_, since)| *since == plies.get()).map_or(plies.get(), |(ply, _)| ply)
    });
    let look_at =
        move |ply: usize| looked_back.set(Some((ply.min(plies.get_untracked()), plies.get_untracked())));
    let step = move |by: isize| look_at(ply.get_untracked().saturating_add_signed(by));
    let at = Memo::new(move |_| tree.read().game_node(ply.get()));
    let scene = Memo::new(move |_| {
        tree.with(|tree| (tree.node(at.get()).position.clone(), tree.node(at.get()).played()))
    });
    let orientation = RwSignal::new(side);
    let flip = move || orientation.update(|color| *color = !*color);
    keys::on_key(move |key| {
        match key {
            "ArrowLeft" => step(-1),
            "ArrowRight" => step(1),
            "Home" => look_at(0),
            "End" => look_at(usize::MAX),
            "f" | "F" => flip(),
            "m" | "M" => crate::settings::toggle_sound(),
            _ => return false,
        }
        true
    });

    let now = RwSignal::new(browser::now() as u64);
    StoredValue::new_local(Interval::new(TICK_MILLIS, move || _ = now.try_set(browser::now() as u64)));
    let strip = move |color: Signal<Color>| {
        let clock = move || game.read().clock(color.get(), now.get());
        view! { <PlayerStrip heading color position=move || scene.get().0 clock running=move || waits_for.get() == Some(color.get()) /> }
    };
    let is_current = move || ply.get() == plies.get();
    let play =
        move |played: Move| seat.act(Action::Move(plies.get_untracked(), UciMove::from_chess960(played)));
    let last_move = move || {
        let tree = tree.read();
        let node = tree.node(tree.game_node(plies.get()));
        Some(format!("{} {}.", node.number_label(), words().san(node.san.parse().ok()?)))
    };
    view! {
        <div class="study barless playing" data-play=move || waits_for.get().map_or("over", |turn| if turn == side { "yours" } else { "theirs" })>
            <section class="stage">
                {strip(Signal::derive(move || !orientation.get()))}
                <Board
                    scene
                    orientation
                    shapes=Vec::new()
                    badge=None
                    movable=Memo::new(move |_| is_current() && waits_for.get() == Some(side))
                    premover=Memo::new(move |_| (is_current() && waits_for.get().is_some()).then_some(side))
                    on_move=play
                />
                {strip(orientation.into())}
            </section>
            <section class="panel">
                <div class="pane standing">
                    <div aria-live="polite">
                        <p class="sr-only">{last_move}</p>
                        <h1>{move || standing::headline(&game.read())}</h1>
                        <p class="muted">{move || standing::detail(&game.read())}</p>
                    </div>
                    <ModelNotice on_retry=|()| _ = backend::tell(OpenMatch {}) />
                    <Show when=move || waits_for.get().is_some() fallback=move || view! { <Afterwards game on_new /> }>
                        <Offers seat />
                        <MoveInput position=move || tree.with(|tree| tree.node(tree.game_node(plies.get())).position.clone()) on_move=play />
                    </Show>
                </div>
                <div class="tab-panel">
                    <Moves tree at classes=Vec::new() on_choose=move |id: NodeId| look_at(tree.read_untracked().branch_ply(id)) />
                </div>
                <div class="controls" role="group" aria-label=t("controls-label")>
                    <IconButton icon="flip" label="controls-flip" on:click=move |_| flip() />
                    <IconButton icon="previous" label="controls-previous" on:click=move |_| step(-1) />
                    <IconButton icon="next" label="controls-next" on:click=move |_| step(1) />
                    <IconButton icon="last" label="controls-last" on:click=move |_| look_at(usize::MAX) />
                </div>
            </section>
        </div>
    }
}

#[component]
fn Offers(seat: Seat) -> impl IntoView {
    let (game, resigning) = (seat.game, RwSignal::new(false));
    let may_take_back = move || game.with(|game| game.sheet().retractable(game.terms().side).is_some());
    view! {
        <div class="actions">
            <button class="button" hidden=game.read_untracked().sheet().control().is_some() disabled=move || !may_take_back() on:click=move |_| seat.act(Action::TakeBack)>
                {t("play-take-back")}
            </button>
            <button class="button" disabled=move || !game.read().may_offer_draw() on:click=move |_| seat.offer_draw()>{t("play-offer-draw")}</button>
            <button class="button" on:click=move |_| resigning.set(true)>{t("play-resign")}</button>
        </div>
        <Dialog open=resigning title="play-resign-title">
            <div class="actions">
                <button class="button danger" on:click=move |_| seat.act(Action::Resign)>{t("play-resign-confirm")}</button>
                <button class="button" on:click=move |_| resigning.set(false)>{t("play-keep-playing")}</button>
            </div>
        </Dialog>
    }
}

#[component]
fn Afterwards(game: Memo<Match>, on_new: Callback<()>) -> impl IntoView {
    let has_moves = game.read_untracked().sheet().plies() > 0;
    let review = move |_| {
        let keep = KeepMatch { game: Box::new(game.get_untracked()) };
        spawn_local(async move {
            let id = backend::ask(keep).await;
            if game.try_with_untracked(|_| ()).is_some() {
                Route::Game(id, None).go();
            }
        });
    };
    view! {
        <div class="actions">
            <button class="button primary" hidden=!has_moves on:click=review>{t("play-review")}</button>
            <button class="button" on:click=move |_| on_new.run(())>{t("play-new")}</button>
        </div>
    }
}
