use kibitz_words::{Words, language::Language};
use leptos::prelude::*;
use shakmaty::{Chess, Color, Square};

use crate::{
    msg,
    ratings::ScaleChoice,
    settings::{self, BoardColours, Theme},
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
    view! {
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
                label=msg::SETTINGS_BOARD
                options=BoardColours::ALL
                name=|colours: BoardColours| words().get(&format!("colours-{}", colours.key()))
                value=|| settings::with(|settings| settings.board)
                on_choose=|board| settings::change(|settings| settings.board = board)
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
            <div class="sample">
                <Board scene=sample orientation=Color::White shapes=arrow badge=None movable=false on_move=|_| () />
                <div>
                    <Switch label=msg::SETTINGS_COORDINATES on=|| settings::with(|settings| !settings.hides_coordinates) on_toggle=|on: bool| settings::change(|settings| settings.hides_coordinates = !on) />
                    <Switch label=msg::SETTINGS_ARROWS on=|| settings::with(|settings| !settings.hides_arrows) on_toggle=|on: bool| settings::change(|settings| settings.hides_arrows = !on) />
                    <Switch label=msg::SETTINGS_SOUND on=|| settings::with(|settings| !settings.muted) on_toggle=|on: bool| settings::change(|settings| settings.muted = !on) />
                </div>
            </div>
            <p class="hint">{t(msg::SETTINGS_HINT)}</p>
        </section>
    }
}
