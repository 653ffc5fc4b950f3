use kibitz_chess::game::{tags::Tags, time_control::TimeControl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Speed {
    UltraBullet,
    Bullet,
    Blitz,
    Rapid,
    Classical,
    /// Lichess calls it correspondence.
    Daily,
}

/// What a game of forty moves would take, which is how both sites sort their games.
fn seconds_a_game(control: TimeControl) -> f64 {
    control.base.seconds() + 40.0 * control.increment.seconds()
}

impl Speed {
    pub const ALL: [Speed; 6] =
        [Speed::UltraBullet, Speed::Bullet, Speed::Blitz, Speed::Rapid, Speed::Classical, Speed::Daily];

    /// Of a game from neither site, with Lichess's limits.
    pub fn of(control: TimeControl) -> Speed {
        match seconds_a_game(control) {
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            _ => Speed::Classical,
        }
    }

    /// The place among bullet, blitz and the rest, which the tables of peers and of ratings tell apart.
    pub(crate) fn class(speed: Option<Speed>) -> usize {
        match speed {
            Some(Speed::UltraBullet | Speed::Bullet) => 0,
            Some(Speed::Blitz) => 1,
            _ => 2,
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Speed> {
        Some(match name {
            "ultraBullet" => Speed::UltraBullet,
            "bullet" => Speed::Bullet,
            "blitz" => Speed::Blitz,
            "rapid" => Speed::Rapid,
            "classical" => Speed::Classical,
            "correspondence" | "daily" => Speed::Daily,
            _ => return None,
        })
    }
}

impl Site {
    pub fn speeds(self) -> &'static [Speed] {
        match self {
            Site::Lichess => &Speed::ALL,
            Site::ChessCom => &[Speed::Bullet, Speed::Blitz, Speed::Rapid, Speed::Daily],
        }
    }

    /// The speed that this site gives a game with a running clock.
    pub fn speed_of(self, control: TimeControl) -> Speed {
        match (self, seconds_a_game(control)) {
            (Site::Lichess, ..30.0) => Speed::UltraBullet,
            (Site::ChessCom, 180.0..600.0) => Speed::Blitz,
            (Site::ChessCom, 600.0..) => Speed::Rapid,
            _ => Speed::of(control),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Site; 2] = [Site::Lichess, Site::ChessCom];

    /// Where a game was played. Lichess's broadcasts and studies show games from elsewhere.
    pub fn of(tags: &Tags) -> Option<Site> {
        let place = ["Site", "Link"].map(|tag| tags.known(tag).unwrap_or_default().to_lowercase()).join(" ");
        let is_shown_only = ["/broadcast/", "/study/", "/events/"].iter().any(|path| place.contains(path));
        Site::ALL.into_iter().find(|site| !is_shown_only && place.contains(&site.name().to_lowercase()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Site::Lichess => "Lichess",
            Site::ChessCom => "Chess.com",
        }
    }
}
