//! Letting a game out: a link, the position's FEN, annotated PGN, pictures and a printout.

pub mod copyable;
mod link;
mod pictures;
pub mod printout;

use kibitz_app::{library::revisions::Subject, reviews::calls::ReviewGame, screens::place::Overlay};
use kibitz_chess::{game::Game, heading::Heading};
use kibitz_pgn::write::write_game;
use kibitz_review::id::GameId;
use kibitz_words::export::Commented;
use leptos::prelude::*;

use self::{copyable::Copyable, link::ShareLink, pictures::Pictures};
use super::Study;
use crate::{
    backend, browser,
    memo::Memo,
    msg,
    reactive::effect,
    widgets::{
        dialog::Dialog,
        small::{IconButton, once},
    },
    words::{pairing, t, words},
};

/// File systems take 255 bytes.
const NAME_BYTES: usize = 120;

#[component]
pub fn ExportButton(study: Study) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <IconButton icon="share" label=msg::EXPORT_TITLE on:click=move |_| open.set(true) />
        <Dialog open title=msg::EXPORT_TITLE><Exports study /></Dialog>
    }
}

impl Study {
    fn game_id(self) -> Option<GameId> {
        if let Subject::Game(id) = self.subject.get_value() { Some(id) } else { None }
    }

    fn file_name(self, extension: &str) -> String {
        let players = untrack(|| pairing(&Heading::of(self.tree.read().tags())));
        let words = players.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = words.take(8).collect::<Vec<_>>().join("-");
        format!("{}.{extension}", &name[..name.floor_char_boundary(NAME_BYTES)])
    }
}

#[component]
fn Exports(study: Study) -> impl IntoView {
    let game = StoredValue::new(study.editing.with_game(Game::clone));
    let commented = RwSignal::new(Commented::KeyMoves);
    let pgn = Memo::new(move |_| {
        write_game(&words().annotated(&game.read_value(), &study.commentary.read(), commented.get()))
    });
    let choose = move |event| {
        commented.set(if event_target_checked(&event) { Commented::AllMoves } else { Commented::KeyMoves });
    };
    let partial = Memo::new(move |_| words().partial_note(&study.commentary.read().review));

    let download = move || {
        browser::download_text(&study.file_name("pgn"), "application/x-chess-pgn", &pgn.read_untracked())
    };
    let is_waiting = RwSignal::new(false);
    let wait = move |_| {
        is_waiting.set(true);
        study.game_id().map(|id| backend::tell(ReviewGame { id, afresh: false }));
    };
    effect(move || {
        (is_waiting.get() && partial.read().is_none()).then(|| is_waiting.set(false))?;
        download()
    });
    view! {
        <div class="notice" hidden=move || partial.read().is_none()>
            <p>{move || partial.get()}</p>
            <button class="button" disabled=is_waiting on:click=wait>
                {move || words().get(if is_waiting.get() { msg::EXPORT_WAITING } else { msg::EXPORT_WAIT })}
            </button>
        </div>
        <ShareLink study />
        <Copyable label=msg::EXPORT_FEN action=msg::EXPORT_COPY_FEN text=move || Some(study.fen()) />
        <Copyable label=msg::EXPORT_PGN action=msg::EXPORT_COPY_PGN text=move || Some(pgn.get()) />
        <p class="hint">{t(msg::EXPORT_PGN_HINT)}</p>
        <label class="switch" hidden=!study.has_game()><input type="checkbox" on:change=choose />{t(msg::EXPORT_ALL_COMMENTS)}</label>
        <button class="button primary" on:click=once(move || _ = download())>{t(msg::EXPORT_DOWNLOAD)}</button>
        <Pictures study>
            <button class="button" hidden=!study.has_game() on:click=move |_| study.look(Some(Overlay::Print))>{t(msg::EXPORT_PRINT)}</button>
        </Pictures>
    }
}
