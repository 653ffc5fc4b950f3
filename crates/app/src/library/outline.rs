use chrono::{NaiveDate, NaiveTime};
use kibitz_chess::{
    game::{Game, tags::Tags, time_control::TimeControl},
    heading::Heading,
    timing::Clocks,
};
use serde::{Deserialize, Serialize};

use crate::sites::{
    kind::Kind,
    rating::Scale,
    site::{Site, Speed},
};

/// Where, when and how a game was played, as far as its tags say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub site: Option<Site>,
    /// As that site calls it.
    pub speed: Option<Speed>,
    /// In milliseconds since 1970. A date that lacks its day or month stands for the first.
    pub played: Option<u64>,
    pub kind: Kind,
    /// Of the players' ratings.
    pub scale: Scale,
}

impl Outline {
    pub fn of(game: &Game) -> Outline {
        let tags = &game.tags;
        Outline {
            site: Site::of(tags),
            speed: Outline::speed(tags, Clocks::of(game).control()),
            played: played(tags),
            kind: Kind::of(game),
            scale: Scale::of(tags),
        }
    }

    /// Of a game with these tags, and this `control` if it had a running clock.
    pub fn speed(tags: &Tags, control: Option<TimeControl>) -> Option<Speed> {
        if tags.is_daily() {
            return Some(Speed::Daily);
        }
        control.map(|control| Site::of(tags).map_or(Speed::of(control), |site| site.speed_of(control)))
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
    use kibitz_pgn::read::read_game;

    fn outline(tags: &str) -> Outline {
        Outline::of(&read_game(&format!("{tags} 1. e4 *"), None).unwrap().game)
    }

    #[test]
    fn both_sites_tell_speed_and_time() {
        let lichess = r#"[Site "https://lichess.org/AbCd1234"] [UTCDate "1970.01.02"] [UTCTime "00:01:00"]"#;
        let Outline { site, speed, played, .. } = outline(&format!(r#"{lichess} [TimeControl "-"]"#));
        assert_eq!((site, speed, played), (Some(Site::Lichess), Some(Speed::Daily), Some(86_460_000)));
        assert_eq!(outline(r#"[Site "Chess.com"] [TimeControl "1/86400"]"#).speed, Some(Speed::Daily));
        assert_eq!(outline(r#"[TimeControl "90+30"]"#).speed, Some(Speed::Classical));
        assert_eq!(outline(r#"[TimeControl "180+2"]"#).speed, Some(Speed::Blitz));
        let Outline { site, speed, played, .. } =
            outline(r#"[Site "Lisbon"] [TimeControl "-"] [Date "2024.02.31"]"#);
        assert_eq!((site, speed, played), (None, None, None));
    }

    #[test]
    fn a_game_has_the_speed_that_its_site_gives_it() {
        for (control, on_lichess, on_chess_com) in [
            ("120+1", Speed::Bullet, Speed::Bullet),
            ("300+5", Speed::Rapid, Speed::Blitz),
            ("600+0", Speed::Rapid, Speed::Rapid),
            ("1800+0", Speed::Classical, Speed::Rapid),
            ("15+0", Speed::UltraBullet, Speed::Bullet),
        ] {
            let speed = |site: &str| outline(&format!(r#"[Site "{site}"] [TimeControl "{control}"]"#)).speed;
            let speeds = ["https://lichess.org/AbCd1234", "Chess.com"].map(speed);
            assert_eq!(speeds, [Some(on_lichess), Some(on_chess_com)], "{control}");
        }
    }
}
