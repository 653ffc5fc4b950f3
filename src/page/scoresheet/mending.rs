//! The first move that cannot be played: why not, what was probably meant, and the rest of the text.

use kibitz_app::{import::payload, library::calls::DeleteGames, screens::cursor::Cursor};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::{correction::Correction, suggestion::Suggestion, unread::Unread};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Position, san::SanPlus, uci::UciMove};

use super::Sheet;
use crate::{
    backend,
    memo::Memo,
    msg,
    route::Route,
    status::Status,
    widgets::{notation::Prose, small::once},
    words::{counted, t, words},
};

/// As in the styles.
const FIRST_SUGGESTIONS: usize = 3;

fn spoken(written: &str) -> String {
    written.parse().map_or_else(|_| written.to_owned(), |san| words().san(san))
}

fn describe(game: &Game, suggestion: &Suggestion) -> Option<String> {
    let position = game.positions().into_iter().nth(suggestion.index)?;
    let number = format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "…"));
    let spell = |played: UciMove| {
        Some(words().san(SanPlus::from_move(position.clone(), played.to_move(&position).ok()?)))
    };
    let (id, played) = match suggestion.correction {
        Correction::Replace(played) => (msg::SHEET_TRY_REPLACE, spell(played)?),
        Correction::Insert(played) => (msg::SHEET_TRY_INSERT, spell(played)?),
        _ => (msg::SHEET_TRY_DELETE, String::new()),
    };
    Some(words().with(
        id,
        &[
            ("number", number.into()),
            ("move", played.into()),
            ("written", spoken(&suggestion.written).into()),
        ],
    ))
}

#[component]
pub(super) fn Mending(sheet: Sheet) -> impl IntoView {
    let game = sheet.editing.game;
    let unread = Memo::new(move |_| Unread::of(&game.read()));
    let cause = move || {
        let unread = unread.read();
        unread.problem(&sheet.position()).map(|(text, problem)| words().move_problem(&spoken(text), &problem))
    };
    let moves = Memo::new(move |_| (unread.get(), game.read().line().clone()));
    let (shows_all, offered) = (RwSignal::new(false), RwSignal::new(0));
    let suggestions = move || {
        let (game, count) = (game.get_untracked(), moves.read().0.moves().count());
        let offer = |suggestion: Suggestion| {
            let (text, Suggestion { index, correction, left, .. }) =
                (describe(&game, &suggestion)?, suggestion);
            let reach = if left == 0 {
                words().get(msg::SHEET_ALL_FIT)
            } else {
                counted(msg::SHEET_SOME_FIT, count - left)
            };
            Some(
                view! { <li><button class="button" on:click=once(move || sheet.mend(index, correction))><span><Prose text /></span>" "<small>{reach}</small></button></li> },
            )
        };
        let all = Suggestion::all(&game);
        offered.set(all.len());
        all.into_iter().filter_map(offer).collect_view()
    };
    let rest =
        move || unread.read().moves().map(|text| view! { <span class="san">{text}</span>" " }).collect_view();
    let end = move || untrack(|| sheet.plies());
    view! {
        <p class="notice bad" role="alert">{cause}</p>
        <ul class="suggestions" class:whole=shows_all aria-label=t(msg::SHEET_SUGGESTIONS)>{suggestions}</ul>
        <button class="link" hidden=move || shows_all.get() || offered.get() <= FIRST_SUGGESTIONS on:click=move |_| shows_all.set(true)>{t(msg::SHEET_MORE_SUGGESTIONS)}</button>
        <p class="unread-moves" tabindex="0"><span class="muted">{t(msg::SHEET_REST)}" "</span>{rest}</p>
        <div class="actions even">
            <button class="button" aria-pressed=move || sheet.cursor().inserts.to_string() on:click=move |_| sheet.chosen.set(Cursor { ply: Ply(end()), inserts: !untrack(|| sheet.cursor()).inserts })>{t(msg::SHEET_MISSING)}</button>
            <button class="button" on:click=once(move || sheet.mend(end(), Correction::Delete))>{t(msg::SHEET_SKIP)}</button>
            <button class="button" on:click=once(move || sheet.mend(end(), Correction::Cut))>{t(msg::SHEET_CUT)}</button>
        </div>
    }
}

/// Until the next change, it says why the sheet is not as the text had it.
#[component]
pub(super) fn MendedBefore(sheet: Sheet, mended: Game, faulty: Game) -> impl IntoView {
    let faulty = StoredValue::new(faulty);
    let status = Status::get();
    // What was made of it before, notes and review included, is kept in the bin.
    let begin_again = move || {
        let call = DeleteGames { ids: vec![sheet.id.get_value()] };
        spawn_local(async move {
            match backend::ask(call).await {
                Ok(_) => status.say(untrack(words).get(msg::SHEET_MENDED_BINNED)),
                Err(refused) => status.say_refused(refused),
            }
            faulty
                .try_with_value(payload::encode)
                .into_iter()
                .for_each(|payload| Route::Enter(Some(payload)).replace());
        });
    };
    view! {
        <Show when=move || *sheet.editing.game.read() == mended>
            <p class="notice" role="status">{t(msg::SHEET_MENDED_BEFORE)}" "<button class="link" on:click=once(begin_again)>{t(msg::SHEET_MEND_AGAIN)}</button></p>
        </Show>
    }
}
