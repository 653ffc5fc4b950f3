//! Stand-ins for Lichess and Chess.com, with the habits that the services have.

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use kibitz_app::{
    platform::network::NoReply,
    sites::{
        chess_com::Month,
        site::{Site, Speed},
    },
};
use serde_json::{Value, json};

use crate::browser::{Browser, DAY, Reply};

pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;
pub const SIGN_IN_PAGE: &str = "\n<!DOCTYPE html><title>Sign in to the hotel's network</title>";

/// One of the games of "me", whose opponent is named by its number.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub began: u64,
    /// It is in play until then.
    pub ended: u64,
    pub speed: Speed,
    pub is_aborted: bool,
    pub is_chess960: bool,
    /// How long after its end Chess.com's archives and Lichess's search index have it.
    pub lag: u64,
}

pub struct Sites {
    browser: Rc<Browser>,
    pub games: RefCell<Vec<Played>>,
    /// Chess.com lists them, and answers 404.
    pub missing: RefCell<BTreeSet<Month>>,
    /// In place of every reply, once so many more have been given.
    pub fault: RefCell<Option<(usize, Reply)>>,
    /// Whether a game that began at `until` is listed. Lichess does not say.
    pub is_until_inclusive: Cell<bool>,
}

impl Played {
    pub fn at(began: u64, speed: Speed) -> Played {
        Played { began, ended: began + MINUTE, speed, is_aborted: false, is_chess960: false, lag: 0 }
    }
}

pub fn pgn(site: Site, number: usize, game: Played) -> String {
    let (place, link) = match site {
        Site::Lichess => (format!("https://lichess.org/g{number:07}"), String::new()),
        Site::ChessCom => {
            ("Chess.com".to_owned(), format!("[Link \"https://www.chess.com/game/live/{number}\"]\n"))
        }
    };
    let moves = match game.is_aborted {
        true => "[Termination \"Abandoned\"]\n\n1. e4 *".to_owned(),
        false => {
            format!("\n1. {}3 {}6 1-0", b"abcdefgh"[number % 8] as char, b"abcdefgh"[number / 8 % 8] as char)
        }
    };
    let year = 2000 + number;
    format!(
        "[Site \"{place}\"]\n[White \"me\"]\n[Black \"Rival {number}\"]\n[UTCDate \"{year}.01.01\"]\n{link}{moves}\n"
    )
}

pub fn month_of(time: u64) -> Month {
    let mut months = (2020..).flat_map(|year| (1..=12).map(move |number| Month { year, number }));
    months.find(|month| month.end() > Some(time)).expect("a month")
}

fn speed_name(site: Site, speed: Speed) -> &'static str {
    match speed {
        Speed::UltraBullet => "ultraBullet",
        Speed::Bullet => "bullet",
        Speed::Blitz => "blitz",
        Speed::Rapid => "rapid",
        Speed::Classical => "classical",
        Speed::Daily if site == Site::Lichess => "correspondence",
        Speed::Daily => "daily",
    }
}

impl Sites {
    /// With so many blitz games, a day apart and the last of them yesterday.
    pub fn serve(browser: &Rc<Browser>, games: u64) -> Rc<Sites> {
        let past = (1..=games).rev().map(|days| Played::at(browser.now() - days * DAY, Speed::Blitz));
        let sites = Rc::new(Sites {
            browser: browser.clone(),
            games: RefCell::new(past.collect()),
            missing: RefCell::default(),
            fault: RefCell::default(),
            is_until_inclusive: Cell::new(true),
        });
        let own = sites.clone();
        browser.most_searches.set(Some(0));
        browser.server.replace(Some(Box::new(move |url| own.reply(url))));
        sites
    }

    /// Gives its number.
    pub fn add(&self, game: Played) -> usize {
        self.games.borrow_mut().push(game);
        self.games.borrow().len() - 1
    }

    /// Plays so many games from now on, one after another.
    pub fn play(&self, games: usize, speed: Speed) {
        for _ in 0..games {
            self.add(Played::at(self.browser.now(), speed));
            self.browser.jump(2 * MINUTE);
        }
    }

    pub fn fail_with(&self, reply: Reply) {
        self.fault.replace(Some((0, reply)));
    }

    fn reply(&self, url: &str) -> Reply {
        match &mut *self.fault.borrow_mut() {
            Some((0, reply)) => return reply.clone(),
            Some((left, _)) => *left -= 1,
            None => {}
        }
        let (address, query) = url.split_once('?').unwrap_or((url, ""));
        match Vec::from_iter(address.split('/').skip(2))[..] {
            ["lichess.org", "api", "user", "me"] => Ok((200, json!({ "id": "me" }).to_string())),
            ["lichess.org", "api", "games", "user", "me"] => Ok((200, self.lichess_games(query))),
            // Its 404 has no CORS headers.
            ["lichess.org", "game", "export", _] => Err(NoReply::Unreachable),
            ["api.chess.com", "pub", "player", "me", "games", "archives"] => {
                let months =
                    BTreeSet::from_iter(self.archived().iter().map(|(_, game)| month_of(game.ended)));
                let urls = months.iter().map(|month| month.url(&"me".parse().expect("a name")));
                Ok((200, json!({ "archives": Vec::from_iter(urls) }).to_string()))
            }
            ["api.chess.com", "pub", "player", "me", "games", year, number] => {
                let month =
                    Month { year: year.parse().expect("a year"), number: number.parse().expect("a month") };
                Ok(if self.missing.borrow().contains(&month) {
                    (404, String::new())
                } else {
                    (200, self.month(month))
                })
            }
            _ => Ok((404, String::new())),
        }
    }

    fn lichess_games(&self, query: &str) -> String {
        let query: BTreeMap<&str, &str> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
        let number = |name| query.get(name).map(|value| value.parse::<u64>().expect("a number"));
        let (now, perf_types) = (self.browser.now(), query.get("perfType"));
        let is_listed = |game: &Played| match perf_types {
            Some(wanted) => {
                let own = if game.is_chess960 { "chess960" } else { speed_name(Site::Lichess, game.speed) };
                game.ended + game.lag <= now && !game.is_aborted && wanted.split(',').any(|one| one == own)
            }
            None if query.get("finished") == Some(&"false") => game.ended > now,
            None => query.get("ongoing") == Some(&"true") || game.ended <= now && !game.is_aborted,
        };
        let time = |game: &Played| if perf_types.is_some() { game.ended } else { game.began };
        let end = number("until").map_or(u64::MAX, |until| until + u64::from(self.is_until_inclusive.get()));
        let mut games = Vec::from_iter(self.games.borrow().iter().copied().enumerate());
        games
            .retain(|(_, game)| is_listed(game) && (number("since").unwrap_or(0)..end).contains(&time(game)));
        games.sort_by_key(|(number, game)| Reverse((time(game), *number)));
        let line = |(number, game): (usize, Played)| {
            let status = match game.is_aborted {
                _ if game.ended > now => "started",
                true => "aborted",
                false => "resign",
            };
            let entry = json!({
                "id": format!("g{number:07}"),
                "createdAt": game.began,
                "lastMoveAt": game.ended.min(now),
                "variant": if game.is_chess960 { "chess960" } else { "standard" },
                "speed": speed_name(Site::Lichess, game.speed),
                "status": status,
                "pgn": pgn(Site::Lichess, number, game),
            });
            format!("{entry}\n")
        };
        games.into_iter().take(number("max").expect("a limit") as usize).map(line).collect()
    }

    fn archived(&self) -> Vec<(usize, Played)> {
        let games = self.games.borrow();
        games
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, game)| game.ended + game.lag <= self.browser.now())
            .collect()
    }

    fn month(&self, month: Month) -> String {
        let mut games = self.archived();
        games.retain(|(_, game)| month_of(game.ended) == month);
        games.sort_by_key(|(_, game)| game.ended);
        let entry = |(number, game): (usize, Played)| {
            json!({
                "url": format!("https://www.chess.com/game/live/{number}"),
                "end_time": game.ended / 1000,
                "time_class": speed_name(Site::ChessCom, game.speed),
                "rules": if game.is_chess960 { "chess960" } else { "chess" },
                "pgn": pgn(Site::ChessCom, number, game),
            })
        };
        json!({ "games": Value::from_iter(games.into_iter().map(entry)) }).to_string()
    }
}
