//! Who played a game, when, and how it ended.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::game::tags::{GameResult, Tags};

/// Who played, when, and how it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub white: Player,
    pub black: Player,
    pub result: GameResult,
    /// `2024-03-09`, or as much of it as is known.
    pub date: Option<String>,
    pub event: Option<String>,
}

impl Heading {
    pub fn of(tags: &Tags) -> Heading {
        let player =
            |color| Player { name: tags.player(color).map(str::to_owned), rating: tags.rating(color) };
        Heading {
            white: player(Color::White),
            black: player(Color::Black),
            result: tags.result(),
            date: ["Date", "UTCDate"].into_iter().find_map(|tag| sortable_date(tags.known(tag)?)),
            event: tags.known("Event").map(str::to_owned),
        }
    }

    pub fn player(&self, color: Color) -> &Player {
        color.fold_wb(&self.white, &self.black)
    }

    /// The side played by one of `names`, whatever their case.
    pub fn side_of(&self, names: &[String]) -> Option<Color> {
        let is_named =
            |name: &String| names.iter().any(|own| own.trim().to_lowercase() == name.to_lowercase());
        Color::ALL.into_iter().find(|&color| self.player(color).name.as_ref().is_some_and(is_named))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub rating: Option<u16>,
}

/// Where the year comes last, day and month could be either way round, so only the year is taken.
fn sortable_date(tag: &str) -> Option<String> {
    let parts: Vec<&str> = tag.split(['.', '-', '/', ' ']).take(3).collect();
    let is_year = |part: &str| part.len() == 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    let year_at = parts.iter().position(|part| is_year(part))?;
    let rest = parts
        .iter()
        .skip(1)
        .filter(|_| year_at == 0)
        .map_while(|part| part.parse::<u8>().ok().filter(|n| (1..=31).contains(n)));
    Some(rest.fold(parts[year_at].to_owned(), |date, part| format!("{date}-{part:02}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_keep_only_what_is_certain() {
        let dates = ["2024.03.09", "2014.2.23", "1997.??.??", "2024.03.??", "04/05/2014 02:27PM", "spring"]
            .map(sortable_date);
        let expected =
            [Some("2024-03-09"), Some("2014-02-23"), Some("1997"), Some("2024-03"), Some("2014"), None];
        assert_eq!(dates, expected.map(|date| date.map(str::to_owned)));
    }
}
