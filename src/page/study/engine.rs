//! The engine's switch and its lines.

use kibitz_app::screens::place::Tab;
use kibitz_review::engine::evaluation::EngineLine;
use leptos::{html::Div, prelude::*};

use super::{Study, ending::Ending};
use crate::{
    memo::Memo,
    msg,
    reactive::effect,
    widgets::{choice::Switch, move_input::MoveInput, notation::line_of_moves},
    words::{t, words},
};

const LINE_PLIES: usize = 12;

/// Clicking a move plays the line up to it, and clicking the score plays all of it.
#[component]
pub fn Lines(
    study: Study,
    #[prop(into)] lines: Signal<Vec<EngineLine>>,
    /// Whether they start from the position on the board even inside Why or Best, rather than from the move's.
    #[prop(optional)]
    from_board: bool,
) -> impl IntoView {
    let position =
        move || if from_board { study.position() } else { study.with_node(|node| node.position.clone()) };
    let line = move |rank: usize| {
        let own = Memo::new(move |_| lines.read().get(rank).cloned());
        let play = move |plies: usize| {
            let line = own.get_untracked()?;
            let moves = line.moves.get(..plies.min(line.moves.len()))?;
            if from_board {
                study.play_on(moves)
            } else {
                study.play_line(moves)
            }
            Some(())
        };
        // The buttons stay while their text changes, so that a click between two updates is not lost.
        let drawn = move || own.get().map(|line| line_of_moves(&position(), &line.moves)).unwrap_or_default();
        let moves = move || {
            let button = |(index, played)| view! { <button class="move" tabindex="-1" on:click=move |_| _ = play(index + 1)>{played}</button> };
            drawn().into_iter().take(LINE_PLIES).enumerate().map(button).collect_view()
        };
        view! {
            <li>
                <button class="score-chip" hidden=move || own.read().is_none() title=t(msg::ENGINE_PLAY_LINE) on:click=move |_| _ = play(LINE_PLIES)>
                    {move || own.get().map(|line| line.score.to_string())}
                </button>
                {moves}
            </li>
        }
    };
    view! { <ol class="lines">{[0, 1, 2].map(line)}</ol> }
}

#[component]
pub fn EnginePanel(study: Study) -> impl IntoView {
    let lines = Memo::new(move |_| {
        study.judging.live.read().evaluation.as_ref().map(|found| found.lines.clone()).unwrap_or_default()
    });
    let depth = move || {
        let depth = study.judging.live.read().evaluation.as_ref().filter(|_| study.is_engine_on())?.depth;
        Some(words().with(msg::ENGINE_DEPTH, &[("depth", depth.into())]))
    };
    // In a low drawer the lines would come up out of sight.
    let (element, is_on) = (NodeRef::<Div>::new(), Memo::new(move |_| study.is_engine_on()));
    effect(move || {
        let panel = element.get().filter(|_| is_on.get())?;
        request_animation_frame(move || {
            let drawer = panel.closest(".drawer").ok().flatten();
            drawer.inspect(|drawer| drawer.set_scroll_top(panel.offset_height() - drawer.client_height()));
        });
        Some(())
    });
    view! {
        <div class="engine" node_ref=element data-searching=move || study.judging.live.read().searching>
            <div class="engine-head">
                <Switch label=msg::ENGINE_SWITCH on=move || study.is_engine_on() on_toggle=move |_| study.toggle_engine() />
                <span class="hint">{depth}</span>
                <MoveInput position=move || study.with_node(|node| node.position.clone()) on_move=move |played| study.play(played) on_wanted=move |()| study.open_tab(Tab::Moves) />
            </div>
            <Show when=move || study.is_engine_on()><Lines study lines /></Show>
        </div>
        <Ending study />
    }
}
