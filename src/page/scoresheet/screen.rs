use kibitz_app::screens::{cursor::Cursor, place::Place};
use kibitz_chess::{heading::Heading, ply::Ply};
use kibitz_pgn::{correction::Correction, revision::Revision, tree::NodeId, unread::Unread};
use leptos::prelude::*;
use shakmaty::{Color, Position};

use super::{Sheet, details::Details, mending::Mending};
use crate::{
    editing::UndoRedo,
    keys,
    memo::Memo,
    msg,
    route::{self, Route},
    widgets::{
        board::Board,
        move_input::MoveInput,
        move_list::Moves,
        notation::Prose,
        player::PlayerStrip,
        small::{IconButton, once},
    },
    words::{set_title, t, words},
};

/// What a move made now will do.
fn prompt(sheet: Sheet) -> String {
    let (cursor, position) = (sheet.cursor(), sheet.position());
    let number = format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "…"));
    match cursor.next(&sheet.editing.game.read()) {
        None if position.legal_moves().is_empty() => words().get(msg::SHEET_OVER),
        None => words().with(
            msg::SHEET_NEXT,
            &[("number", position.fullmoves().get().into()), ("side", words().side(position.turn()).into())],
        ),
        Some(next) => {
            let next = next.parse().map_or(next.clone(), |san| words().san(san));
            words().with(
                if cursor.inserts { msg::SHEET_INSERTS } else { msg::SHEET_REPLACES },
                &[("move", format!("{number} {next}").into())],
            )
        }
    }
}

#[component]
pub(super) fn Screen(sheet: Sheet, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (Sheet { id, editing, tree, chosen }, opened_at) = (sheet, Route::current());
    let title = move || words().get(if editing.is_saved.get() { msg::SHEET_TITLE } else { msg::SHEET_ENTER });
    set_title(title);
    route::keep_noting(move || match editing.is_saved.get() {
        true => Route::Scoresheet(id.get_value(), Some(sheet.cursor().ply).filter(|ply| *ply < sheet.end())),
        false if editing.game.read().is_blank() => Route::Enter(None),
        false => opened_at.clone(),
    });
    let at = Memo::new(move |_| tree.read().game_node(sheet.cursor().ply));
    let scene = Memo::new(move |_| {
        tree.with(|tree| (tree.node(at.get()).position.clone(), tree.node(at.get()).played()))
    });
    let (orientation, shows_details) = (RwSignal::new(Color::White), RwSignal::new(false));
    let flip = move || orientation.update(|color| *color = !*color);
    keys::on_key(move |key| {
        match key {
            "ArrowLeft" => sheet.step(-1),
            "ArrowRight" => sheet.step(1),
            "Home" => chosen.set(Cursor::at(Ply::START)),
            "End" => chosen.set(Cursor::at(sheet.end())),
            "f" | "F" => flip(),
            _ => return false,
        }
        true
    });
    let heading = Memo::new(move |_| Heading::of(&editing.game.read().tags));
    let strip = move |color: Signal<Color>| view! { <PlayerStrip heading color position=move || scene.get().0 clock=None running=false /> };
    let review = move || {
        editing.keep(move || {
            let is_here = matches!(Route::current(), Route::Enter(_) | Route::Scoresheet(..));
            id.try_get_value()
                .filter(|_| is_here)
                .into_iter()
                .for_each(|id| Route::Game(id, Place::default()).go())
        })
    };
    let has_unread = Memo::new(move |_| Unread::of(&editing.game.read()).moves().next().is_some());
    let is_stuck = Memo::new(move |_| has_unread.get() && sheet.cursor().ply == sheet.end());
    let tab = move |own: bool, label: &'static str| {
        view! { <button role="tab" aria-selected=move || (shows_details.get() == own).to_string() on:click=move |_| shows_details.set(own)>{t(label)}</button> }
    };
    view! {
        <div class="study barless scoresheet" class:is-detailed=shows_details>
            <section class="stage">
                {strip(Signal::derive(move || !orientation.get()))}
                <Board scene orientation shapes=Vec::new() badge=None movable=true on_move=move |played| sheet.enter(played) />
                {strip(orientation.into())}
            </section>
            <section class="panel">
                <h1 class="sr-only">{title}</h1>
                <div class="sheet-head">
                    <div class="tabs" role="tablist">{tab(false, msg::TAB_MOVES)}{tab(true, msg::SHEET_DETAILS)}</div>
                    <button class="button" class:primary=move || !is_stuck.get() disabled=move || sheet.plies() == 0 on:click=once(review)>{t(msg::SHEET_REVIEW)}</button>
                </div>
                <Show when=move || editing.is_gone()><p class="notice bad" role="alert">{t(msg::REFUSED_GONE)}</p></Show>
                <div class="sheet-body" role="tabpanel" aria-label=t(msg::TAB_MOVES) hidden=shows_details>
                    <div class="pane">
                        {children.map(|children| children())}
                        <Show when=move || is_stuck.get()><Mending sheet /></Show>
                        <div class="sheet-entry">
                            <p aria-live="polite">{move || view! { <Prose text=prompt(sheet) /> }}</p>
                            <MoveInput position=move || sheet.position() on_move=move |played| sheet.enter(played) on_wanted=move |()| shows_details.set(false) />
                        </div>
                        <Show when=move || !is_stuck.get()><MoveTools sheet /></Show>
                        <button class="link" hidden=move || !has_unread.get() || is_stuck.get() on:click=move |_| chosen.set(Cursor::at(Ply::MAX))>{t(msg::SHEET_TO_UNREAD)}</button>
                    </div>
                    <Moves tree at classes=Vec::new() on_choose=move |id: NodeId| chosen.set(Cursor::at(tree.read_untracked().branch_ply(id))) />
                </div>
                <div class="sheet-body" role="tabpanel" aria-label=t(msg::SHEET_DETAILS) hidden=move || !shows_details.get()><Details sheet /></div>
                <div class="controls" role="group" aria-label=t(msg::CONTROLS_LABEL)>
                    <IconButton icon="flip" label=msg::CONTROLS_FLIP on:click=move |_| flip() />
                    <IconButton icon="previous" label=msg::CONTROLS_PREVIOUS on:click=move |_| sheet.step(-1) />
                    <IconButton icon="next" label=msg::CONTROLS_NEXT on:click=move |_| sheet.step(1) />
                    <UndoRedo editing />
                </div>
            </section>
        </div>
    }
}

/// For the move that led to the position on the board.
#[component]
fn MoveTools(sheet: Sheet) -> impl IntoView {
    let last = move || sheet.cursor().ply.checked_sub(1);
    let tool = move |label: &'static str, act: fn(Sheet, Ply)| {
        view! { <button class="button" aria-disabled=move || last().is_none().to_string() on:click=once(move || _ = untrack(last).map(|ply| act(sheet, ply)))>{t(label)}</button> }
    };
    let name = move || {
        sheet.tree.with(|tree| {
            let node = tree.node(tree.game_node(sheet.cursor().ply));
            node.san
                .parse()
                .ok()
                .map(|san| view! { <Prose text=format!("{} {}", node.number_label(), words().san(san)) /> })
        })
    };
    view! {
        <div class="actions sheet-tools" role="group" aria-label=t(msg::SHEET_TOOLS)>
            <b>{name}</b>
            {tool(msg::SHEET_REPLACE, |sheet, ply| sheet.chosen.set(Cursor::at(ply)))}
            {tool(msg::SHEET_INSERT, |sheet, ply| sheet.chosen.set(Cursor { ply, inserts: true }))}
            {tool(msg::SHEET_DELETE, |sheet, ply| sheet.revise(Revision::Moves(ply.index(), Correction::Delete), |_, _| Cursor::at(ply)))}
        </div>
    }
}
