//! Setting up a position. Only a legal one can leave this page.

use kibitz_core::game::{FenError, Start};
use kibitz_words::role_key;
use leptos::prelude::*;
use shakmaty::{CastlingMode, CastlingSide, Color, Piece, Role, Setup, Square, fen::Fen};

use crate::{
    msg,
    route::Route,
    widgets::{Choice, FreeBoard, Icon, Tool},
    words::{set_title, t, words},
};

fn home_rook(color: Color, side: CastlingSide) -> Square {
    Square::from_coords(
        if side.is_king_side() { shakmaty::File::H } else { shakmaty::File::A },
        color.backrank(),
    )
}

fn could_castle(setup: &Setup, color: Color, side: CastlingSide) -> bool {
    setup.board.piece_at(Square::from_coords(shakmaty::File::E, color.backrank())) == Some(color.king())
        && setup.board.piece_at(home_rook(color, side)) == Some(color.rook())
}

#[component]
pub fn EditorPage(fen: Option<String>) -> impl IntoView {
    set_title(t(msg::EDITOR_TITLE));
    // The text is the one state, so the field and the board cannot disagree.
    let text = RwSignal::new(fen.unwrap_or_else(|| Fen::default().to_string()));
    let setup = Memo::new(move |last: Option<&Setup>| {
        text.read()
            .trim()
            .parse()
            .map_or_else(|_| last.cloned().unwrap_or_else(Setup::empty), Fen::into_setup)
    });
    let checked: Memo<Result<Start, FenError>> =
        Memo::new(move |_| Start::from_fen(&text.read(), CastlingMode::Standard));
    let change = move |change: &dyn Fn(&mut Setup)| {
        let mut changed = Setup { ep_square: None, ..setup.get_untracked() };
        change(&mut changed);
        for (color, side) in
            Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|side| (color, side)))
        {
            if !could_castle(&changed, color, side) {
                changed.castling_rights.discard(home_rook(color, side));
            }
        }
        changed.castling_rights &= changed.board.rooks();
        text.set(Fen::try_from_setup(changed).unwrap_or_else(|lossy| lossy.ignore()).to_string());
    };

    Effect::new(move || {
        Route::Editor(Some(text.get()).filter(|_| text.read().trim().parse::<Fen>().is_ok())).note()
    });
    let tool = RwSignal::new(Tool::Move);
    let orientation = RwSignal::new(Color::White);
    let tool_button = move |own: Tool| {
        let (name, face) = match own {
            Tool::Move => (Signal::derive(t(msg::EDITOR_MOVE)), view! { <Icon name="hand" /> }.into_any()),
            Tool::Erase => {
                (Signal::derive(t(msg::EDITOR_ERASE)), view! { <Icon name="delete" /> }.into_any())
            }
            Tool::Place(Piece { color, role }) => (
                Signal::derive(move || {
                    format!("{} ({})", words().get(&format!("piece-{}", role_key(role))), words().side(color))
                }),
                view! { <span class=format!("piece {color} {}", role_key(role))></span> }.into_any(),
            ),
        };
        view! { <button aria-label=name title=name aria-pressed=move || (tool.get() == own).to_string() on:click=move |_| tool.set(own)>{face}</button> }
    };
    let palette = [(Color::White, Tool::Move), (Color::Black, Tool::Erase)].map(|(color, extra)| {
        Role::ALL
            .into_iter()
            .rev()
            .map(|role| Tool::Place(role.of(color)))
            .chain([extra])
            .map(tool_button)
            .collect_view()
    });
    let castling = Color::ALL.map(|color| {
        CastlingSide::ALL.map(|side| {
            let rook = home_rook(color, side);
            view! {
                <label class="switch">
                    <input
                        type="checkbox"
                        disabled=move || !could_castle(&setup.read(), color, side)
                        prop:checked=move || setup.read().castling_rights.contains(rook) && could_castle(&setup.read(), color, side)
                        on:change=move |_| change(&|setup| setup.castling_rights.toggle(rook))
                    />
                    {move || format!("{} {}", words().side(color), if side.is_king_side() { "O-O" } else { "O-O-O" })}
                </label>
            }
        })
    });
    let typed_square = RwSignal::new(String::new());
    let use_tool = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let square = typed_square.get_untracked().to_lowercase().parse().ok()?;
        let board = tool.get_untracked().used(setup.get_untracked().board, square)?;
        change(&|setup| setup.board = board.clone());
        typed_square.set(String::new());
        Some(())
    };
    let analyse = move |_| {
        checked
            .get_untracked()
            .into_iter()
            .for_each(|start| Route::analysis(Some(start.fen().to_string())).go())
    };

    view! {
        <div class="study barless editor">
            <section class="stage">
                <FreeBoard pieces=move || setup.read().board.clone() orientation tool on_change=move |board: shakmaty::Board| change(&|setup| setup.board = board.clone()) />
            </section>
            <section class="panel pane">
                <h1>{t(msg::EDITOR_TITLE)}</h1>
                <div class="palette" role="group" aria-label=t(msg::EDITOR_TOOLS)>{palette}</div>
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
                    value=move || setup.read().turn
                    on_choose=move |color| change(&|setup| setup.turn = color)
                />
                <div class="castling" role="group" aria-label=t(msg::EDITOR_CASTLING)>{castling}</div>
                <input class="field" aria-label="FEN" spellcheck="false" autocapitalize="off" bind:value=text />
                <div class="actions">
                    <button class="button" on:click=move |_| text.set(Fen::default().to_string())>{t(msg::EDITOR_RESET)}</button>
                    <button class="button" on:click=move |_| text.set(Fen::empty().to_string())>{t(msg::EDITOR_CLEAR)}</button>
                    <button class="button" on:click=move |_| orientation.update(|color| *color = !*color)>{t(msg::CONTROLS_FLIP)}</button>
                </div>
                <button class="button primary" disabled=move || checked.read().is_err() on:click=analyse>{t(msg::EDITOR_ANALYSE)}</button>
                <div role="status">{move || checked.get().err().map(|error| view! { <p class="notice bad">{words().fen_error(error)}</p> })}</div>
            </section>
        </div>
    }
}
