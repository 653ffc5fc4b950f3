//! What is written on the move on the board: the user's words, and apart from them what a link brought.

use kibitz_pgn::note::{Drawing, Note, sent::Sent};
use leptos::prelude::*;

use super::Study;
use crate::{
    memo::Memo,
    msg,
    widgets::notation::legible,
    words::{t, words},
};

impl Study {
    /// The summary has the note on the whole game, whichever move is on the board.
    fn note_in_card(self) -> Note {
        Note::read(&self.tree.read().node(self.whence.get()).comment)
    }

    pub fn has_notes(self) -> bool {
        let note = self.note_in_card();
        !note.words().is_empty() || note.sent.says_anything()
    }
}

/// Apart from the coach's words, and never read for moves.
#[component]
pub fn MoveNotes(study: Study) -> impl IntoView {
    let own = Memo::new(move |_| study.note_in_card().words().to_owned());
    let own = move || {
        (!own.read().is_empty()).then(|| view! { <span class="own-words"><span class="sr-only">{t(msg::TAB_NOTES)}": "</span>{move || own.get()}</span> })
    };
    view! { {own}<SentNotes study /> }
}

#[component]
pub(super) fn SentNotes(study: Study) -> impl IntoView {
    let sent = Memo::new(move |_| study.note_in_card().sent);
    move || {
        let text = describe(&sent.read(), study.game_ply().is_none())?;
        Some(
            view! { <span class="from-sender"><span class="sender">{t(msg::SENDER_MARK)}</span>" "{text}</span> },
        )
    }
}

/// The drawings are named, since on the board they look like the user's own.
fn describe(sent: &Sent, is_side_line: bool) -> Option<String> {
    let glyphs = legible(&String::from_iter(sent.glyphs.iter().filter_map(|nag| nag.symbol())));
    let name = |own: &Drawing| {
        if own.is_circle() { own.from.to_string() } else { format!("{}–{}", own.from, own.to) }
    };
    let squares = Vec::from_iter(sent.drawings.iter().map(name)).join(", ");
    let drawn =
        (!squares.is_empty()).then(|| words().with(msg::SENDER_DRAWINGS, &[("squares", squares.into())]));
    let mut parts = Vec::from_iter([glyphs].into_iter().chain(sent.words.iter().cloned()).chain(drawn));
    parts.retain(|part| !part.is_empty());
    match parts.is_empty() {
        true => (sent.is_move && is_side_line).then(|| words().get(msg::SENDER_LINE)),
        false => Some(parts.join(" · ")),
    }
}
