use kibitz_chess::{game::clock::Clock, heading::Heading, tactics};
use kibitz_words::coach::speech::role_key;
use leptos::prelude::*;
use shakmaty::{Chess, Color, Position, Role};

use crate::{memo::Memo, ratings, words::player_name};

const LOW_TIME: Clock = Clock::from_seconds(20);

/// As a chess clock shows it, with tenths only when they matter.
fn clock_face(clock: Clock) -> String {
    let seconds = clock.millis / 1000;
    match seconds {
        3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        ..20 if !clock.millis.is_multiple_of(1000) => format!("0:{seconds:02}.{}", clock.millis / 100 % 10),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// The name, material and clock of the player at one edge of the board.
#[component]
pub fn PlayerStrip(
    #[prop(into)] heading: Signal<Heading>,
    #[prop(into)] color: Signal<Color>,
    #[prop(into)] position: Signal<Chess>,
    #[prop(into)] clock: Signal<Option<Clock>>,
    #[prop(into)] running: Signal<bool>,
    /// Takes the place of the heading's name.
    #[prop(into, optional)]
    alias: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let material = Memo::new(move |_| {
        let (position, color) = (position.read(), color.get());
        let count = |role: Role, color| position.board().by_piece(role.of(color)).count();
        let surplus = Role::ALL
            .into_iter()
            .rev()
            .flat_map(|role| vec![role; count(role, color).saturating_sub(count(role, !color))]);
        (surplus.collect::<Vec<_>>(), tactics::material_balance(position.board(), color))
    });
    let captured = move || {
        let (roles, lead) = material.get();
        let pieces = roles
            .into_iter()
            .map(|role| view! { <span class=format!("piece black {}", role_key(role))></span> });
        view! { {pieces.collect_view()}{(lead > 0).then(|| format!("+{lead}"))} }
    };
    let face = Memo::new(move |_| clock.get().map(clock_face));
    view! {
        <div class="player">
            <span class=move || format!("side-dot {}", color.get())></span>
            <span class="player-name">{move || alias.get().unwrap_or_else(|| player_name(&heading.read(), color.get()))}</span>
            <span class="player-rating">{move || ratings::shown(heading.read().player(color.get()))}</span>
            <span class="material">{captured}</span>
            {children.map(|children| children())}
            <Show when=move || face.read().is_some()>
                <span class="clock" role="timer" class:running=running class:low=move || { clock.get() < Some(LOW_TIME) }>{move || face.get()}</span>
            </Show>
        </div>
    }
}
