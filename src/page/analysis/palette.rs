//! The editor's tools. A piece is chosen by a press, or dragged onto the board.

use kibitz_words::coach::speech::role_key;
use leptos::{
    ev::{self, PointerEvent},
    portal::Portal,
    prelude::*,
};
use shakmaty::{Color, Piece, Role};

use crate::{
    msg,
    widgets::{free_board::Tool, small::Icon},
    words::{t, words},
};

fn class(Piece { color, role }: Piece) -> String {
    format!("piece {color} {}", role_key(role))
}

#[component]
pub fn Palette(
    tool: RwSignal<Tool>,
    #[prop(into)] on_drop: Callback<(Piece, PointerEvent)>,
) -> impl IntoView {
    let (held, at) = (RwSignal::new(None::<Piece>), RwSignal::new(None::<(i32, i32)>));
    let let_go = move || {
        at.set(None);
        held.write().take()
    };
    let listeners = [
        window_event_listener(ev::pointermove, move |event| {
            _ = held.get_untracked().map(|_| at.set(Some((event.client_x(), event.client_y()))))
        }),
        window_event_listener(ev::pointerup, move |event| {
            _ = let_go().map(|piece| on_drop.run((piece, event)))
        }),
        window_event_listener(ev::pointercancel, move |_| _ = let_go()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let button = move |own: Tool| {
        let name = move || match own {
            Tool::Move => words().get(msg::EDITOR_MOVE),
            Tool::Erase => words().get(msg::EDITOR_ERASE),
            Tool::Place(piece) => format!("{} ({})", words().role(piece.role), words().side(piece.color)),
        };
        let (piece, face) = match own {
            Tool::Move => (None, view! { <Icon name="hand" /> }.into_any()),
            Tool::Erase => (None, view! { <Icon name="delete" /> }.into_any()),
            Tool::Place(piece) => (Some(piece), view! { <span class=class(piece)></span> }.into_any()),
        };
        view! { <button aria-label=name title=name aria-pressed=move || (tool.get() == own).to_string() on:pointerdown=move |_| held.set(piece) on:click=move |_| tool.set(own)>{face}</button> }
    };
    let row = move |(color, extra)| {
        Role::ALL
            .into_iter()
            .rev()
            .map(|role| Tool::Place(role.of(color)))
            .chain([extra])
            .map(button)
            .collect_view()
    };
    let carried = move || {
        let (piece, (x, y)) = held.get().zip(at.get())?;
        Some(
            view! { <span class=format!("carried {}", class(piece)) style:left=format!("{x}px") style:top=format!("{y}px")></span> },
        )
    };
    view! {
        <div class="palette" role="group" aria-label=t(msg::EDITOR_TOOLS)>{[(Color::White, Tool::Move), (Color::Black, Tool::Erase)].map(row)}</div>
        <Portal>{carried}</Portal>
    }
}
