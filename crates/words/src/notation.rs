//! Moves in the piece letters of the language.

use kibitz_pgn::letters::Letters;
use shakmaty::{Role, san::SanPlus};

use crate::Words;

impl Words {
    /// English for a language whose letters cannot be read, since what is shown must be fit to type.
    pub fn piece_letters(&self) -> Letters {
        self.language().tag().parse().unwrap_or_default()
    }

    /// ```
    /// let words = kibitz_words::Words::new("pt".parse()?);
    /// assert_eq!(words.san("Rxe8+".parse()?), "Txe8+");
    /// assert_eq!(words.english_san("Re1").as_deref(), Some("Ke1"));
    /// assert_eq!(words.english_san("Boa"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, san: SanPlus) -> String {
        translate(&san.to_string(), Letters::English, self.piece_letters())
    }

    /// Undoes [`Words::san`], if `word` is a move that names a piece.
    pub fn english_san(&self, word: &str) -> Option<String> {
        let english = translate(word, self.piece_letters(), Letters::English);
        let is_move = english.parse::<SanPlus>().is_ok_and(|san| san.to_string() == english);
        (is_move && word.contains(char::is_uppercase)).then_some(english)
    }
}

fn translate(san: &str, from: Letters, to: Letters) -> String {
    let pieces = || Role::ALL.into_iter().filter(|role| *role != Role::Pawn);
    san.chars()
        .map(|letter| {
            pieces().find(|role| from.letter(*role) == letter).map_or(letter, |role| to.letter(role))
        })
        .collect()
}
