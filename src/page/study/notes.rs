//! The user's own words, glyphs and drawings on the move on the board, and the order of their lines.

use kibitz_app::library::{calls::SaveEdit, revisions::Subject};
use kibitz_chess::game::line::Nag;
use kibitz_pgn::{
    limits::MAX_NOTE_CHARS,
    note::{Drawing, Note, Pen},
    revision::Revision,
    tree::NodeId,
    unread::Unread,
};
use leptos::{ev, html::Textarea, prelude::*, task::spawn_local};

use super::{Study, move_notes::SentNotes};
use crate::{
    backend, browser,
    editing::{UndoRedo, typing},
    keys,
    memo::Memo,
    msg,
    reactive::effect,
    route::Route,
    widgets::{
        notation::legible,
        small::{IconButton, once},
    },
    words::{counted, t, words},
};

const GLYPHS: [u8; 14] = [3, 1, 5, 6, 2, 4, 18, 16, 14, 10, 13, 15, 17, 19];

impl Study {
    pub(super) fn draw(self, drawing: Drawing) {
        self.revise(|path| Revision::Draw(path, drawing));
    }

    fn save_as_game(self) {
        let (id, game) =
            (browser::fresh_id(), self.tree.read_untracked().line_as_game(self.at.get_untracked()));
        let revision = Revision::Tag("Date".to_owned(), browser::today());
        let Some(id) = id else { return };
        spawn_local(async move {
            match backend::ask(SaveEdit {
                subject: Subject::Game(id.clone()),
                revision,
                unsaved: Some(Box::new(game)),
            })
            .await
            {
                Ok(()) => {
                    self.status.say(words().get(msg::NOTES_SAVED_AS_GAME));
                    Route::Scoresheet(id, None).go();
                }
                Err(refused) => self.status.say_refused(refused),
            }
        });
    }
}

#[component]
pub fn Notes(study: Study) -> impl IntoView {
    let is_start = move || study.at() == NodeId::ROOT;
    let glyph = move |code: u8| {
        let (is_set, name) = (
            move || study.with_node(|node| node.nags.contains(&Nag(code))),
            move || words().get(&format!("glyph-{code}")),
        );
        view! { <button aria-label=name title=name aria-pressed=move || is_set().to_string() disabled=is_start on:click=move |_| study.revise(|path| Revision::Glyph(path, code))>{Nag(code).symbol().map(legible)}</button> }
    };
    let shift = move |icon, label, offset: isize| {
        let cannot = move || (!study.tree.read().can_shift(study.at(), offset)).to_string();
        view! { <IconButton icon label attr:aria-disabled=cannot on:click=move |_| study.revise(|path| Revision::Shift(path, offset)) /> }
    };
    let unread = Some(Unread::of(&study.game.read_value()).moves().count()).filter(|count| *count > 0);
    let correct = match study.subject.get_value() {
        Subject::Game(id) => {
            Some(move || Route::Scoresheet(id.clone(), Some(study.tree.read().branch_ply(study.at()))).href())
        }
        Subject::Board(_) => None,
    };
    let is_own_line = move || study.tree.with(|tree| tree.game_ply(tree.line_end(study.at())).is_none());
    view! {
        <div class="pane notes">
            <Words study />
            <p class="hint" hidden=move || !study.is_hidden.get()>{t(msg::HIDDEN_NOTES)}</p>
            <Show when=move || study.note().sent.says_anything()>
                <p><SentNotes study /><button class="link" on:click=once(move || study.revise(Revision::DropSent))>{t(msg::SENDER_REMOVE)}</button></p>
            </Show>
            <div class="glyph-buttons" role="group" aria-label=t(msg::NOTES_GLYPHS)>{GLYPHS.map(glyph)}</div>
            <Pens study />
            <div class="actions">
                <UndoRedo editing=study.editing />
                {shift("up", msg::LINES_UP, -1)}
                {shift("down", msg::LINES_DOWN, 1)}
                {correct.map(|href| view! { <a class="button" href=href>{t(msg::NOTES_CORRECT)}</a> })}
                <button class="button" hidden=move || !is_own_line() on:click=once(move || study.save_as_game())>{t(msg::NOTES_SAVE_AS_GAME)}</button>
            </div>
            {move || unread.map(|count| view! { <p class="notice">{counted(msg::SHEET_UNREAD, count)}</p> })}
        </div>
    }
}

#[component]
fn Words(study: Study) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let overlong =
        Memo::new(move |_| study.overlong.read().get(&study.tree.read().path(study.at())).cloned());
    // What is being typed stays as it is, for as long as it says what is kept.
    effect(move || {
        let (field, wanted) =
            (field.get()?, overlong.get().unwrap_or_else(|| study.note().words().to_owned()));
        (as_kept(&field.value()) != as_kept(&wanted)).then(|| field.set_value(&wanted))
    });
    let label = move || {
        study.with_node(|node| match node.san.parse() {
            Ok(san) => words().with(
                msg::NOTES_ON_MOVE,
                &[("move", format!("{} {}", node.number_label(), words().san(san)).into())],
            ),
            Err(_) => words().get(msg::NOTES_ON_GAME),
        })
    };
    let write = move |event| {
        let typed = event_target_value(&event);
        study.revise(|path| Revision::Words(path, typed.clone()));
        match untrack(|| study.note()).words() == as_kept(&typed) {
            true => study.overlong.write().remove(&study.path()),
            false => study.overlong.write().insert(study.path(), typed),
        };
    };
    let refusal = move || {
        let (count, limit) = (overlong.read().as_ref()?.chars().count(), MAX_NOTE_CHARS);
        let text = words().with(msg::NOTES_TOO_LONG, &[("count", count.into()), ("limit", limit.into())]);
        Some(view! { <p class="notice bad" role="alert">{text}</p> })
    };
    view! {
        <textarea class="field" rows="3" node_ref=field aria-label=label placeholder=label aria-invalid=move || overlong.read().is_some().then_some("true") on:input=write on:keydown=keys::leave_on_escape on:blur=|_| typing::flush()></textarea>
        {refusal}
    }
}

fn as_kept(typed: &str) -> String {
    let mut note = Note::default();
    note.set_words(typed);
    note.words().to_owned()
}

#[component]
fn Pens(study: Study) -> impl IntoView {
    let chosen = Memo::new(move |_| study.viewpoint.read().chosen_pen());
    let pen = move |own: Pen| {
        let name = move || words().get(&format!("pen-{}", own.key()));
        let choose = move |_| study.change(|viewpoint, _| viewpoint.toggle_pen(own));
        view! { <button type="button" class=format!("pen {}", own.key()) aria-label=name title=name aria-pressed=move || (chosen.get() == Some(own)).to_string() on:click=choose></button> }
    };
    let typed = RwSignal::new(String::new());
    let draw = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let drawing = Drawing::of_squares(
            chosen.get_untracked().unwrap_or(Pen::Green),
            &typed.get_untracked().to_lowercase(),
        );
        drawing.into_iter().for_each(|drawing| study.draw(drawing));
        typed.set(String::new());
    };
    view! {
        <form class="pens" on:submit=draw>
            {Pen::ALL.map(pen)}
            <input class="field" aria-label=t(msg::NOTES_SQUARES) placeholder=t(msg::NOTES_SQUARES) required pattern="([a-hA-H][1-8]){1,2}" autocapitalize="off" autocomplete="off" bind:value=typed />
        </form>
        <p class="hint">{move || words().get(if chosen.read().is_some() { msg::NOTES_DRAWING } else { msg::NOTES_DRAW_HINT })}</p>
    }
}
