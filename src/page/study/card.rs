//! Adding the position on the board to the deck.

use kibitz_app::{library::revisions::Subject, practice::puzzle::Puzzle};
use kibitz_review::standard;
use leptos::prelude::*;
use shakmaty::Position;

use super::Study;
use crate::{msg, openings::leaks, reactive::effect, widgets::small::Icon, words::words};

impl Study {
    /// The review's, or else the engine's once it is deep enough.
    fn card(self) -> Option<Puzzle> {
        let game = self.game.read_value();
        if let (Subject::Game(id), Some(ply)) = (self.subject.get_value(), self.game_ply())
            && let Some(puzzle) = Puzzle::at(&id, &game, &self.commentary.read().review, ply)
        {
            return Some(puzzle).filter(|puzzle| !puzzle.verdict.best.moves.is_empty());
        }
        let (live, (start, moves)) = (self.judging.live.get(), self.tree.read().history(self.at()));
        let found = live.evaluation.filter(|found| found.depth >= standard::DEPTH || !live.searching)?;
        Puzzle::posed(&game, start, moves, &found.lines)
    }
}

#[component]
pub fn AddToDeck(study: Study) -> impl IntoView {
    let wanted = RwSignal::new(None::<String>);
    let is_waiting = move || wanted.get() == Some(study.fen());
    effect(move || {
        is_waiting().then_some(())?;
        match study.card() {
            Some(puzzle) => {
                wanted.set(None);
                leaks::add_card(puzzle, study.status);
            }
            None if !study.engine_on.get_untracked() => study.toggle_engine(),
            None => {}
        }
        Some(())
    });
    view! {
        <button class="button" disabled=move || study.is_in_line() || study.with_node(|node| node.position.is_game_over()) on:click=move |_| wanted.set(Some(untrack(|| study.fen())))>
            <Icon name="practice" />
            {move || words().get(if is_waiting() { msg::CARD_SEARCHING } else { msg::CARD_ADD })}
        </button>
    }
}
