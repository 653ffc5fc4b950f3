//! Setting up a position. Only a legal one can leave this page.

use kibitz_app::screens::editor::Editor;
use kibitz_chess::game::start::FenError;
use leptos::{ev, html::Div, prelude::*};
use shakmaty::{Board, CastlingSide, Color, Piece, Square, fen::Fen};

use super::palette::Palette;
use crate::{
    memo::Memo,
    msg,
    route::{self, Route},
    widgets::{
        chessground::square_at,
        choice::Choice,
        free_board::{FreeBoard, Tool},
    },
    words::{self, counted, set_title, t, words},
};

/// From so many plies without a capture or a pawn's move, the count changes what the engine says.
const TELLING_HALFMOVES: u32 = 20;

#[component]
pub fn EditorPage(fen: Option<String>) -> impl IntoView {
    set_title(t(msg::EDITOR_TITLE));
    let editor = RwSignal::new(Editor::new(&fen.unwrap_or_else(|| Fen::default().to_string())));
    let start = Memo::new(move |_| editor.read().start());
    let is_unread = move || start.get() == Err(FenError::Malformed);
    route::keep_noting(move || {
        Route::Editor(Fen::try_from_setup(editor.read().setup().clone()).ok().map(|fen| fen.to_string()))
    });

    let (tool, orientation, board) =
        (RwSignal::new(Tool::Move), RwSignal::new(Color::White), NodeRef::<Div>::new());
    let set_board = move |pieces: Board| editor.write().change(|setup| setup.board = pieces);
    let place = move |(piece, pointer): (Piece, ev::PointerEvent)| {
        let square =
            board.get_untracked().and_then(|board| square_at(&board, &pointer, orientation.get_untracked()));
        square
            .into_iter()
            .for_each(|square| editor.write().change(|setup| setup.board.set_piece_at(square, piece)));
    };
    let right = move |color: Color, side: CastlingSide| {
        view! {
            <label class="switch">
                <input
                    type="checkbox"
                    disabled=move || !editor.read().could_castle(color, side)
                    prop:checked=move || editor.read().may_castle(color, side)
                    on:change=move |_| editor.write().toggle_castling(color, side)
                />
                {move || format!("{} {}", words().side(color), if side.is_king_side() { "O-O" } else { "O-O-O" })}
            </label>
        }
    };
    let typed_square = RwSignal::new(String::new());
    let use_tool = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let square: Square = typed_square.get_untracked().to_lowercase().parse().ok()?;
        let pieces = editor.read_untracked().setup().board.clone();
        set_board(tool.get_untracked().used(pieces, square)?);
        typed_square.set(String::new());
        Some(())
    };
    let standing = move || match (start.get(), editor.read().ending()) {
        (Err(error), _) => Some((words().fen_error(error), true)),
        (_, Some(ending)) => Some((words().get(words::ending(ending)), false)),
        _ => Some(editor.read().setup().halfmoves)
            .filter(|count| *count >= TELLING_HALFMOVES)
            .map(|count| (counted(msg::EDITOR_FIFTY, count as usize / 2), false)),
    };
    let analyse = move |_| {
        start
            .get_untracked()
            .into_iter()
            .for_each(|start| Route::analysis(Some(start.fen().to_string())).go())
    };

    view! {
        <div class="study barless editor" class:unread=is_unread>
            <section class="stage">
                <FreeBoard element=board pieces=move || editor.read().setup().board.clone() orientation tool on_change=set_board />
            </section>
            <section class="panel pane">
                <div class="editor-head">
                    <h1 class:sr-only=move || standing().is_some()>{t(msg::EDITOR_TITLE)}</h1>
                    <div role="status">{move || standing().map(|(text, is_bad)| view! { <p class="notice" class:bad=is_bad>{text}</p> })}</div>
                    <button class="button primary" disabled=move || start.read().is_err() on:click=analyse>{t(msg::EDITOR_ANALYSE)}</button>
                </div>
                <Palette tool on_drop=Callback::new(place) />
                <form class="square-input" on:submit=move |event| _ = use_tool(event)>
                    <input
                        class="field"
                        aria-label=t(msg::EDITOR_SQUARE)
                        placeholder=t(msg::EDITOR_SQUARE)
                        required
                        pattern="[a-hA-H][1-8]"
                        autocapitalize="off"
                        autocomplete="off"
                        disabled=move || tool.get() == Tool::Move
                        bind:value=typed_square
                    />
                </form>
                <Choice
                    label=msg::EDITOR_TURN
                    options=Color::ALL
                    name=|color| words().side(color)
                    value=move || editor.read().setup().turn
                    on_choose=move |color| editor.write().change(|setup| setup.turn = color)
                />
                <div class="castling" role="group" aria-label=t(msg::EDITOR_CASTLING)>{Color::ALL.map(|color| CastlingSide::ALL.map(|side| right(color, side)))}</div>
                <input
                    class="field"
                    aria-label="FEN"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || editor.read().text().to_owned()
                    on:input=move |event| editor.write().set_text(&event_target_value(&event))
                />
                <div class="actions">
                    <button class="button" on:click=move |_| editor.write().set_text(&Fen::default().to_string())>{t(msg::EDITOR_RESET)}</button>
                    <button class="button" on:click=move |_| editor.write().set_text(&Fen::empty().to_string())>{t(msg::EDITOR_CLEAR)}</button>
                    <button class="button" on:click=move |_| orientation.update(|color| *color = !*color)>{t(msg::CONTROLS_FLIP)}</button>
                </div>
            </section>
        </div>
    }
}
