use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Tags},
    online::{Site, Speed},
    summary::Heading,
    timing::Clocks,
};

/// Where, when and how fast a game was played, as far as its tags say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outline {
    pub site: Option<Site>,
    pub speed: Option<Speed>,
    /// In milliseconds since 1970. A date that lacks its day or month stands for the first.
    pub played: Option<u64>,
}

impl Outline {
    pub fn of(game: &Game) -> Outline {
        let tags = &game.tags;
        let place = tags.known("Site").unwrap_or_default().to_lowercase();
        let site = Site::ALL.into_iter().find(|site| place.contains(&site.name().to_lowercase()));
        let control = tags.get("TimeControl").unwrap_or_default();
        let is_daily = control.starts_with("1/") || control == "-" && site == Some(Site::Lichess);
        let speed = if is_daily { Some(Speed::Daily) } else { Clocks::of(game).control().map(Speed::of) };
        Outline { site, speed, played: played(tags) }
    }
}

fn numbers(text: &str, separator: char) -> impl Iterator<Item = u32> {
    text.split(separator).map_while(|part| part.parse().ok())
}

fn played(tags: &Tags) -> Option<u64> {
    let date = Heading::of(tags).date?;
    let (mut date, mut time) = (numbers(&date, '-'), numbers(tags.known("UTCTime").unwrap_or_default(), ':'));
    let year = date.next()?.try_into().ok()?;
    let day = NaiveDate::from_ymd_opt(year, date.next().unwrap_or(1), date.next().unwrap_or(1))?;
    let [hour, minute, second] = [(); 3].map(|()| time.next().unwrap_or(0));
    let time = NaiveTime::from_hms_opt(hour, minute, second).unwrap_or_default();
    Some(day.and_time(time).and_utc().timestamp_millis().try_into().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pgn;

    fn outline(tags: &str) -> Outline {
        Outline::of(&pgn::read_game(&format!("{tags} 1. e4 *"), None).unwrap().game)
    }

    #[test]
    fn both_sites_tell_speed_and_time() {
        let lichess = r#"[Site "https://lichess.org/AbCd1234"] [UTCDate "1970.01.02"] [UTCTime "00:01:00"]"#;
        let expected =
            Outline { site: Some(Site::Lichess), speed: Some(Speed::Daily), played: Some(86_460_000) };
        assert_eq!(outline(&format!(r#"{lichess} [TimeControl "-"]"#)), expected);
        assert_eq!(outline(r#"[Site "Chess.com"] [TimeControl "1/86400"]"#).speed, Some(Speed::Daily));
        assert_eq!(outline(r#"[TimeControl "90+30"]"#).speed, Some(Speed::Classical));
        assert_eq!(outline(r#"[TimeControl "180+2"]"#).speed, Some(Speed::Blitz));
        assert_eq!(outline(r#"[Site "Lisbon"] [TimeControl "-"] [Date "2024.02.31"]"#), Outline::default());
    }
}
