//! Letting a game out: annotated PGN, the position's FEN, and a link.

use kibitz_app::calls::ShareGame;
use kibitz_core::{pgn, summary::Heading};
use kibitz_words::Commented;
use leptos::{prelude::*, task::spawn_local};

use super::Study;
use crate::{
    backend, browser,
    route::Route,
    widgets::{Dialog, IconButton},
    words::{pairing, t, words},
};

#[component]
pub fn ExportButton(study: Study) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <IconButton icon="share" label="export-title" on:click=move |_| open.set(true) />
        <Dialog open title="export-title"><Exports study /></Dialog>
    }
}

#[component]
fn Exports(study: Study) -> impl IntoView {
    let game = study.tree.read_untracked().to_game();
    let (exported, commented) = (game.clone(), RwSignal::new(Commented::KeyMoves));
    let pgn = Memo::new(move |_| {
        pgn::write(&study.with_coach(|coach| words().annotated(&exported, coach, commented.get())))
    });
    let choose = move |event| {
        commented.set(if event_target_checked(&event) { Commented::AllMoves } else { Commented::KeyMoves });
    };
    let name: String = untrack(|| pairing(&Heading::of(&game.tags)))
        .chars()
        .map(|c| if c.is_alphanumeric() { c } else { ' ' })
        .collect();
    let file_name = format!("{}.pgn", name.split_whitespace().take(8).collect::<Vec<_>>().join("-"));
    let fen = untrack(|| study.fen());

    let (link, has_moves) = (RwSignal::new(String::new()), game.plies() > 0);
    spawn_local(async move {
        let route = match has_moves {
            true => Route::Shared(backend::ask(ShareGame { game: Box::new(game) }).await),
            false => Route::Analysis(Some(game.start().fen().to_string())),
        };
        link.try_set(route.url());
    });
    view! {
        <Copyable label="export-link" action="export-copy-link" text=link />
        <p class="hint">{t("export-link-hint")}</p>
        <Copyable label="export-fen" action="export-copy-fen" text=fen />
        <Copyable label="export-pgn" action="export-copy-pgn" text=pgn />
        <label class="switch" hidden=!study.has_game()><input type="checkbox" on:change=choose />{t("export-all-comments")}</label>
        <button class="button primary" on:click=move |_| _ = browser::download_text(&file_name, "application/x-chess-pgn", &pgn.read_untracked())>
            {t("export-download")}
        </button>
    }
}

/// The text is shown too, for where the clipboard is refused.
#[component]
fn Copyable(label: &'static str, action: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let note = RwSignal::new(None);
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    let copy = move |_| {
        let text = text.get_untracked();
        spawn_local(async move {
            _ = note.try_set(Some(if browser::copy(&text).await {
                "export-copied"
            } else {
                "export-not-copied"
            }))
        });
    };
    view! {
        <div class="copyable">
            <textarea class="field" rows="1" readonly aria-label=t(label) prop:value=text on:focus=select_all></textarea>
            <button class="button" disabled=move || text.read().is_empty() on:click=copy>{t(action)}</button>
            <span class="hint" role="status">{move || note.get().map(t)}</span>
        </div>
    }
}
