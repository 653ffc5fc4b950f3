use kibitz_words::Language;
use leptos::prelude::*;

use crate::{
    settings::{self, Theme},
    widgets::Choice,
    words::{t, words},
};

#[component]
pub fn Look() -> impl IntoView {
    let theme_name = |theme| {
        words().get(match theme {
            None => "theme-system",
            Some(Theme::Light) => "theme-light",
            Some(Theme::Dark) => "theme-dark",
        })
    };
    view! {
        <section class="card">
            <Choice
                label="settings-language"
                options=Language::ALL
                name=|language: Language| language.name().to_owned()
                value=settings::language
                on_choose=|language| settings::change(|settings| settings.language = Some(language))
            />
            <Choice
                label="settings-theme"
                options=[None, Some(Theme::Light), Some(Theme::Dark)]
                name=theme_name
                value=|| settings::with(|settings| settings.theme)
                on_choose=|theme| settings::change(|settings| settings.theme = theme)
            />
            <label class="switch">
                <input type="checkbox" role="switch" prop:checked=|| settings::with(|settings| !settings.muted) on:change=|_| settings::change(|settings| settings.muted = !settings.muted) />
                {t("settings-sound")}
            </label>
            <p class="hint">{t("settings-hint")}</p>
        </section>
    }
}
