//! The face that the opponent wears at each level.

use strum::{IntoStaticStr, VariantArray};

const LOWEST_LEVEL: u16 = 600;
const POINTS_EACH: u16 = 300;

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    Chick,
    Rabbit,
    Frog,
    Cat,
    Fox,
    Bear,
    Owl,
    Lion,
}

impl Character {
    pub const ALL: &[Character] = Character::VARIANTS;

    /// `level` is on Lichess's scale.
    ///
    /// ```
    /// use kibitz_app::play::character::Character;
    /// assert_eq!([0, 1199, 1200, 9999].map(Character::at), [Character::Chick, Character::Rabbit, Character::Frog, Character::Lion]);
    /// assert!(Character::ALL.iter().all(|own| Character::at(own.level()) == *own));
    /// ```
    pub fn at(level: u16) -> Character {
        let index = usize::from(level.saturating_sub(LOWEST_LEVEL) / POINTS_EACH);
        Character::ALL.get(index).copied().unwrap_or(Character::Lion)
    }

    /// The middle one of its three.
    pub fn level(self) -> u16 {
        LOWEST_LEVEL + POINTS_EACH * self as u16 + 100
    }

    /// It names the picture, and the words in the catalogues.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
