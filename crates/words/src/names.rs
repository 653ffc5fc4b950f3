use kibitz_chess::openings::Opening;
use kibitz_coach::theme::Theme;
use kibitz_review::grading::class::Class;
use shakmaty::{Color, Role};

use crate::{
    Value, Words,
    coach::speech::noun,
    msg,
    text::{Text, word},
};

impl Words {
    /// As its own speakers write it.
    pub fn language_name(&self) -> String {
        self.get(msg::LANGUAGE_NAME)
    }

    pub fn class(&self, class: Class) -> String {
        self.get(&format!("class-{}", class.key()))
    }

    pub fn side(&self, color: Color) -> String {
        self.get(color.fold_wb(msg::SIDE_WHITE, msg::SIDE_BLACK))
    }

    pub fn role(&self, role: Role) -> String {
        self.title(noun(role, 1))
    }

    pub fn theme(&self, theme: Theme) -> String {
        self.theme_of_key(theme.key())
    }

    pub fn theme_of_key(&self, key: &str) -> String {
        self.title(theme_text(key))
    }

    /// For the middle of a message.
    pub fn theme_value(&self, theme: Theme) -> Value<'static> {
        self.value(theme_text(theme.key()))
    }

    fn title(&self, name: Text) -> String {
        self.with(msg::NAME_ALONE, &[("name", self.value(name))])
    }

    /// With its ECO code.
    pub fn opening(&self, opening: &Opening) -> String {
        format!("{} {}", opening.eco, self.opening_name(&opening.name))
    }

    /// ```
    /// let words = kibitz_words::Words::new("pt".parse()?);
    /// let name = words.opening_name("Queen's Gambit Declined: Exchange Variation");
    /// assert_eq!(name, "Gambito da Dama Recusado: Variante das Trocas");
    /// # Ok::<(), kibitz_words::language::UnknownLanguage>(())
    /// ```
    pub fn opening_name(&self, english: &str) -> String {
        self.language().glossary().map_or_else(|| english.to_owned(), |glossary| glossary.name(english, self))
    }
}

pub(crate) fn theme_text(key: &str) -> Text {
    word(&format!("theme-{key}"))
}
