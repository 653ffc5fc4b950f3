//! Each theme where it holds, and beside it a look-alike where it does not.

/// A test for each row: `name: theme, where it holds; but "the telling detail", the look-alike;`.
macro_rules! cases {
    ($($name:ident: $theme:expr, $holds:expr; but $detail:literal, $look_alike:expr;)*) => {
        pub const THEMES: &[kibitz_coach::theme::Theme] = &[$($theme),*];
        $(
            #[test]
            fn $name() {
                let (theme, detail) = ($theme, $detail);
                for (how, comment) in $holds {
                    assert!(comment.themes().contains(&theme), "no {theme:?} as {how}: {comment:?}");
                }
                for (how, comment) in $look_alike {
                    assert!(!comment.themes().contains(&theme), "named as {how}, but {detail}: {comment:?}");
                }
            }
        )*
    };
}

mod ideas;
mod mates;
mod purposes;
mod setting;
mod tactics;
mod theory;

use kibitz_coach::{mate::MatePattern, theme::Theme};
use strum::{VariantArray, VariantNames};

#[test]
fn every_theme_has_a_case() {
    let tested = [ideas::THEMES, mates::THEMES, purposes::THEMES, tactics::THEMES].concat();
    let variants: Vec<&str> = tested.iter().map(|&theme| theme.into()).collect();
    for variant in Theme::VARIANTS {
        assert!(variants.contains(variant), "no case for {variant}");
    }
    for &pattern in MatePattern::VARIANTS {
        assert!(tested.contains(&Theme::NamedMate(pattern)), "no case for {pattern:?}");
    }
}
