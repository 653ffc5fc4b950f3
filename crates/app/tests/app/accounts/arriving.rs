//! Which games a look brings.

use kibitz_app::{
    accounts::{calls::CheckAccounts, check::Freshness, following::AccountChoice},
    import::calls::{ReadUpload, TakeGame},
    library::calls::DestroyGames,
    platform::database::Table,
    reviews::calls::ViewQueue,
    sites::{
        error::FetchError,
        site::{Site, Speed},
    },
};
use serde_json::json;

use super::{
    adjust, follow, followed, look, newest_first, numbers, open_later,
    sites::{HOUR, Played, Sites, month_of, pgn},
};
use crate::{
    browser::DAY,
    tab::{listing, tabs},
};

#[test]
fn the_latest_fifty_arrive_then_all_that_are_new_and_the_newest_is_reviewed_first() {
    for site in Site::ALL {
        let (browser, [tab, _other]) = tabs();
        let sites = Sites::serve(&browser, 70);
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        assert_eq!(numbers(&tab), newest_first(20..70));
        sites.play(130, Speed::Bullet);
        tab.ask(look());
        assert_eq!(numbers(&tab), newest_first(20..200));
        assert_eq!(followed(&tab).check.new_games, 130);
        let by_date =
            tab.ask(listing(tab.named("me"), "order=Date")).rows.into_iter().map(|row| row.summary.id);
        assert_eq!(tab.ask(ViewQueue {}), Vec::from_iter(by_date));
    }
}

#[test]
fn only_the_chosen_speeds_arrive_and_one_switched_on_later_goes_as_far_back() {
    for site in Site::ALL {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 3);
        sites.play(2, Speed::Bullet);
        browser.jump(10 * DAY);
        sites.play(1, Speed::Bullet);
        tab.ask(follow(site, &[Speed::Bullet])).unwrap();
        assert_eq!(numbers(&tab), [5, 4, 3]);
        tab.ask(adjust(site, AccountChoice::Speeds(vec![Speed::Bullet, Speed::Blitz])));
        assert_eq!(numbers(&tab), newest_first(0..6));
    }
}

#[test]
fn no_game_is_doubled_and_no_deleted_one_comes_back() {
    for site in Site::ALL {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 4);
        let text =
            |number: usize| pgn(site, number, sites.games.borrow()[number]).replace(" 1-0", " {Mine} 1-0");
        let ids = [0, 1, 2].map(|number| tab.paste(&text(number)));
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
fn long_games_arrive_when_they_end_however_long_ago_they_began() {
    for is_chess960 in [false, true] {
        let (browser, [tab]) = tabs();
        let (sites, now) = (Sites::serve(&browser, 70), browser.now());
        let daily =
            |began, ended| sites.add(Played { ended, is_chess960, ..Played::at(began, Speed::Daily) });
        daily(now - 91 * DAY, now - 80 * DAY);
        let [lately, soon, later] =
            [now - DAY, now + DAY, now + 9 * DAY].map(|ended| daily(now - 90 * DAY, ended));
        tab.ask(follow(Site::Lichess, &Speed::ALL)).unwrap();
        assert_eq!(numbers(&tab)[..2], [lately, 69]);
        browser.jump(2 * DAY);
        tab.ask(look());
        assert_eq!(numbers(&tab)[..3], [soon, lately, 69]);
        browser.jump(8 * DAY);
        tab.ask(look());
        assert_eq!(numbers(&tab)[..4], [later, soon, lately, 69]);

        let requests = browser.requests.get();
        tab.ask(look());
        assert_eq!(browser.requests.get(), requests + 1, "nothing is awaited any more");
    }
}

#[test]
fn a_month_that_is_not_served_is_named_and_arrives_once_it_is() {
    let (browser, [tab]) = tabs();
    let sites = Sites::serve(&browser, 45);
    let month = month_of(browser.now() - 20 * DAY);
    sites.missing.borrow_mut().insert(month);
    tab.ask(follow(Site::ChessCom, &Speed::ALL)).unwrap();
    assert_eq!(followed(&tab).freshness(), Freshness::Failed(FetchError::MissingMonth(month)));
    assert_eq!(numbers(&tab).len(), 15);
    sites.missing.take();
    tab.ask(look());
    assert_eq!(numbers(&tab), newest_first(0..45));
    assert_eq!(followed(&tab).freshness(), Freshness::UpToDate(browser.now()));
}

#[test]
fn games_played_while_the_first_look_kept_failing_all_arrive() {
    for site in Site::ALL {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 55);
        sites.fail_with(Ok((503, String::new())));
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        sites.play(70, Speed::Blitz);
        sites.fault.take();
        tab.ask(look());
        assert_eq!(numbers(&tab), newest_first(5..125));
    }
}

#[test]
fn an_account_of_format_2_asks_nothing_and_then_recovers_what_it_missed() {
    for (site, stored_as) in [(Site::Lichess, "Lichess"), (Site::ChessCom, "ChessCom")] {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 55);
        // The one game that is left of its first look.
        tab.upload(&[&pgn(site, 54, sites.games.borrow()[54])]);
        tab.ask(ReadUpload { player: Some("me".into()), source: Default::default() });
        assert!(tab.ask(TakeGame { index: 0, letters: None, up_to_problem: false }).is_ok());
        sites.add(Played {
            ended: browser.now() + HOUR,
            ..Played::at(browser.now() - 99 * DAY, Speed::Daily)
        });
        sites.play(60, Speed::Bullet);
        browser.jump(9 * DAY);

        let key = format!("accounts/{}/me", site.name());
        let account = json!({ "site": stored_as, "name": "me", "profile": "a1", "since": browser.now(), "daily_since": null,
            "speeds": ["Bullet", "Blitz", "Daily"] });
        let backup = json!({ "format": "kibitz-backup", "version": 2, "settings": { "people": [{ "id": "a1", "label": "Pupil" }] }, "tables": { "play": { &key: account } } });
        tab.restore(&backup.to_string());
        let tab = open_later(tab);
        assert_eq!((followed(&tab).freshness(), browser.requests.get()), (Freshness::NotLookedAt, 0));
        assert_eq!(followed(&tab).account.speeds.contains(&Speed::UltraBullet), site == Site::Lichess);
        assert_eq!(
            Vec::from_iter(browser.rows(Table::Accounts, "").into_iter().map(|row| row.0)),
            [format!("{}/me/a1", site.name())]
        );

        tab.ask(CheckAccounts { profile: "a1".into() });
        assert_eq!(numbers(&tab), newest_first(5..116));
    }
}
