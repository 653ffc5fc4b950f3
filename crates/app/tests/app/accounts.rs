//! Following accounts, against stand-ins for both sites.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use kibitz_app::{
    calls::{CheckAccounts, DestroyGames, Follow, Show, Unfollow, ViewAccounts, ViewQueue},
    replies::FetchError,
};
use kibitz_core::online::{Site, Speed};
use serde_json::{Value, json};

use crate::{
    browser::{Browser, DAY},
    tab::{Tab, listing, named, tabs},
};

/// Game `n` was played on day `n` of 1970.
#[derive(Default)]
struct Sites {
    games: Cell<u64>,
    in_play: Cell<Option<u64>>,
    /// In place of any reply. 0 is no network.
    status: RefCell<Option<u16>>,
}

/// Every third game is bullet, and the rest are blitz.
fn speed(number: u64) -> &'static str {
    if number.is_multiple_of(3) { "bullet" } else { "blitz" }
}

fn pgn(number: u64) -> String {
    format!(
        "[White \"me\"]\n[Black \"Rival {number}\"]\n[UTCDate \"{}.01.01\"]\n\n1. e4 e5 1-0\n",
        1971 + number
    )
}

impl Sites {
    fn serve(browser: &Browser, games: u64) -> Rc<Sites> {
        let sites = Rc::new(Sites { games: Cell::new(games), ..Sites::default() });
        let own = sites.clone();
        browser.most_searches.set(Some(0));
        browser.server.replace(Some(Box::new(move |url| match *own.status.borrow() {
            Some(0) => None,
            Some(status) => Some((status, String::new())),
            None if url.contains("lichess") => Some((200, own.lichess(url))),
            None => Some((200, own.chess_com(url).to_string())),
        })));
        sites
    }

    fn lichess(&self, url: &str) -> String {
        let query: BTreeMap<&str, u64> = (url.split(['?', '&']).filter_map(|pair| pair.split_once('=')))
            .filter_map(|(name, value)| Some((name, value.parse().ok()?)))
            .collect();
        let times = *query.get("since").unwrap_or(&0)..=*query.get("until").unwrap_or(&u64::MAX);
        let line = |number: u64| {
            let status = if self.in_play.get() == Some(number) { "started" } else { "resign" };
            json!({ "createdAt": number * DAY, "speed": speed(number), "status": status, "pgn": pgn(number) })
                .to_string()
                + "\n"
        };
        let numbers = (0..self.games.get()).rev().filter(|number| times.contains(&(number * DAY)));
        numbers.take(query["max"] as usize).map(line).collect()
    }

    /// Thirty games a month.
    fn chess_com(&self, url: &str) -> Value {
        let Ok(month) = url.rsplit('/').next().expect("a path").parse::<u64>() else {
            let months = (1..=self.games.get().div_ceil(30))
                .map(|month| url.replace("archives", &format!("1970/{month:02}")));
            return json!({ "archives": Vec::from_iter(months) });
        };
        let entry = |number: u64| json!({ "end_time": number * DAY / 1000, "time_class": speed(number), "rules": "chess", "pgn": pgn(number) });
        json!({ "games": Vec::from_iter((30 * (month - 1)..self.games.get().min(30 * month)).map(entry)) })
    }
}

fn follow(site: Site, speeds: &[Speed]) -> Follow {
    Follow { site, name: "Me".into(), profile: String::new(), speeds: speeds.to_vec() }
}

/// The numbers of the library's games, newest first.
fn numbers(tab: &Tab) -> Vec<u64> {
    let rows = tab.ask(listing(named("me"), "order=Date")).rows;
    let number = |name: String| name.trim_start_matches("Rival ").parse().ok();
    rows.into_iter().filter_map(|row| number(row.summary.heading.black.name?)).collect()
}

fn newest_first(games: std::ops::Range<u64>) -> Vec<u64> {
    games.rev().collect()
}

fn open_later(tab: Tab) -> Tab {
    let tab = tab.reload();
    tab.browser.jump(DAY);
    tab.ask(Show { is_in_view: true });
    tab
}

#[test]
fn nothing_is_asked_of_a_site_unless_an_account_is_followed() {
    let (browser, [tab]) = tabs();
    Sites::serve(&browser, 3);
    tab.ask(CheckAccounts {});
    assert_eq!(browser.requests.get(), 0);
    tab.ask(follow(Site::Lichess, &Speed::ALL)).unwrap();
    tab.ask(Unfollow { profile: String::new(), key: None });
    assert_eq!((open_later(tab).library().len(), browser.requests.get()), (3, 1));
}

#[test]
fn the_latest_fifty_arrive_then_all_that_are_new_and_the_newest_is_reviewed_first() {
    for site in Site::ALL {
        let (browser, [tab, _other]) = tabs();
        let sites = Sites::serve(&browser, 70);
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        assert_eq!(numbers(&tab), newest_first(20..70));
        sites.games.set(200);
        let tab = open_later(tab);
        assert_eq!(numbers(&tab), newest_first(20..200));
        assert_eq!(tab.ask(ViewAccounts {})[0].check.new_games, 130);
        let by_date = tab.ask(listing(named("me"), "order=Date")).rows.into_iter().map(|row| row.summary.id);
        assert_eq!(tab.ask(ViewQueue {}), Vec::from_iter(by_date));
    }
}

#[test]
fn only_the_chosen_speeds_arrive() {
    for site in Site::ALL {
        let (browser, [tab]) = tabs();
        Sites::serve(&browser, 7);
        tab.ask(follow(site, &[Speed::Bullet])).unwrap();
        assert_eq!(numbers(&tab), [6, 3, 0]);
    }
}

#[test]
fn no_game_is_doubled_and_no_deleted_one_comes_back() {
    for site in Site::ALL {
        let (browser, [tab]) = tabs();
        Sites::serve(&browser, 4);
        let ids = [0, 1, 2].map(|number| tab.paste(&pgn(number).replace("e4", "e4 {Mine}")));
        tab.delete(&ids[0]).unwrap();
        tab.ask(DestroyGames { ids: vec![ids[1].clone()], also_live: true }).unwrap();
        // The bin is emptied by then.
        browser.jump(40 * DAY);
        let tab = open_later(tab);
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        assert_eq!(numbers(&tab), [3, 2]);
    }
}

#[test]
fn a_look_that_is_cut_short_at_any_point_loses_nothing() {
    for (site, steps) in
        Site::ALL.into_iter().flat_map(|site| (0..400).step_by(57).map(move |steps| (site, steps)))
    {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 1);
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        sites.games.set(65);
        browser.jump(1);
        drop(tab.send(CheckAccounts {}));
        (0..steps).for_each(|_| _ = tab.window.step());
        assert_eq!(numbers(&open_later(tab)), newest_first(0..65), "{steps}");
    }
}

#[test]
fn a_game_still_in_play_arrives_once_it_has_ended() {
    let (browser, [tab]) = tabs();
    let sites = Sites::serve(&browser, 3);
    sites.in_play.set(Some(1));
    tab.ask(follow(Site::Lichess, &Speed::ALL)).unwrap();
    assert_eq!(numbers(&tab), [2, 0]);
    sites.in_play.set(None);
    assert_eq!(numbers(&open_later(tab)), [2, 1, 0]);
}

#[test]
fn after_a_failure_it_says_so_and_tries_again_in_a_minute() {
    for (status, trouble) in [(0, FetchError::Unreachable), (429, FetchError::Busy)] {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 2);
        sites.status.replace(Some(status));
        tab.ask(follow(Site::Lichess, &Speed::ALL)).unwrap();
        assert_eq!(tab.ask(ViewAccounts {})[0].check.trouble, Some(trouble));
        sites.status.take();
        let tab = tab.reload();
        if status == 429 {
            tab.ask(CheckAccounts {});
        }
        browser.wait(59);
        assert_eq!(browser.requests.get(), 1);
        browser.wait(2);
        assert_eq!((numbers(&tab), tab.ask(ViewAccounts {})[0].check.trouble), (vec![1, 0], None));
    }
}
