use kibitz_words::{Words, language::Language};
use leptos::prelude::*;
use shakmaty::{Chess, Color, Square};

use crate::{
    msg,
    ratings::ScaleChoice,
    settings::{self, BoardColours, PieceSet, Theme},
    voice,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        choice::{Choice, LettersChoice, Switch},
    },
    words::{t, words},
};

#[component]
pub fn Look() -> impl IntoView {
    let theme_name = |theme| {
        words().get(match theme {
            None => msg::THEME_SYSTEM,
            Some(Theme::Light) => msg::THEME_LIGHT,
            Some(Theme::Dark) => msg::THEME_DARK,
        })
    };
    let sample = Signal::stored((Chess::default(), None));
    let arrow = || {
        let shape = Shape { from: Square::G1, to: Some(Square::F3), brush: Brush::Best };
        Vec::from_iter(settings::with(|settings| !settings.hides_arrows).then_some(shape))
    };
    PieceSet::load_all();
    let pieces = |own: PieceSet| {
        let is_chosen = move || settings::with(|settings| settings.pieces == own).to_string();
        view! {
            <button class="picture-choice" data-pieces=own.key() aria-pressed=is_chosen on:click=move |_| settings::change(|settings| settings.pieces = own)>
                <span class="squares"><span class="piece white king"></span><span class="piece black knight"></span></span>
                {move || words().get(&format!("pieces-{}", own.key()))}
            </button>
        }
    };
    let colours = |own: BoardColours| {
        let is_chosen = move || settings::with(|settings| settings.board == own).to_string();
        view! {
            <button class="picture-choice" data-board=own.key() aria-pressed=is_chosen on:click=move |_| settings::change(|settings| settings.board = own)>
                <span class="squares"><span></span><span></span></span>
                {move || words().get(&format!("colours-{}", own.key()))}
            </button>
        }
    };
    view! {
        <section class="card">
            <h2>{t(msg::SETTINGS_BOARD)}</h2>
            <div class="sample look">
                <Board scene=sample orientation=Color::White shapes=arrow badge=None movable=false on_move=|_| () />
                <div>
                    <div class="picture-choices" role="group" aria-label=t(msg::SETTINGS_PIECES)>{PieceSet::ALL.map(pieces)}</div>
                    <div class="picture-choices" role="group" aria-label=t(msg::SETTINGS_BOARD)>{BoardColours::ALL.map(colours)}</div>
                </div>
            </div>
            <div class="switches">
                <Switch label=msg::SETTINGS_COORDINATES on=|| settings::with(|settings| !settings.hides_coordinates) on_toggle=|on: bool| settings::change(|settings| settings.hides_coordinates = !on) />
                <Switch label=msg::SETTINGS_ARROWS on=|| settings::with(|settings| !settings.hides_arrows) on_toggle=|on: bool| settings::change(|settings| settings.hides_arrows = !on) />
                <Switch label=msg::SETTINGS_SOUND on=|| settings::with(|settings| !settings.muted) on_toggle=|on: bool| settings::change(|settings| settings.muted = !on) />
                <Show when=voice::is_available><Switch label=msg::VOICE_SWITCH on=voice::is_on on_toggle=voice::switch /></Show>
            </div>
            <p class="hint" hidden=voice::is_available>{t(msg::VOICE_NONE)}</p>
        </section>
        <section class="card">
            <Choice
                label=msg::SETTINGS_LANGUAGE
                options=Vec::from_iter(Language::all())
                name=|language: Language| Words::new(language).language_name()
                value=settings::language
                on_choose=|language| settings::change(|settings| settings.language = Some(language))
            />
            <Choice
                label=msg::SETTINGS_THEME
                options=[None, Some(Theme::Light), Some(Theme::Dark)]
                name=theme_name
                value=|| settings::with(|settings| settings.theme)
                on_choose=|theme| settings::change(|settings| settings.theme = theme)
            />
            <Choice
                label=msg::SETTINGS_NOTATION
                options=[false, true]
                name=|letters| words().get(if letters { msg::SETTINGS_LETTERS } else { msg::SETTINGS_FIGURINES })
                value=|| settings::with(|settings| settings.uses_letters)
                on_choose=|letters| settings::change(|settings| settings.uses_letters = letters)
            />
            <LettersChoice />
            <ScaleChoice />
            <p class="hint">{t(msg::SETTINGS_HINT)}</p>
        </section>
    }
}
