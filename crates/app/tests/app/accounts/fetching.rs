//! Listing a player's games, and what is said when a request fails.

use kibitz_app::{
    analysis::calls::{LookUpCloud, LookUpTablebase},
    import::{
        calls::{FetchGames, FetchLink},
        online::ListPlace,
    },
    platform::network::NoReply,
    sites::{
        error::FetchError,
        link::Link,
        site::{Site, Speed},
    },
};
use kibitz_chess::game::start::Start;

use super::{
    follow, followed, newest_first, number_of,
    sites::{Played, SIGN_IN_PAGE, Sites, month_of},
};
use crate::{browser::DAY, tab::tabs};

fn fetch(site: Site, from: Option<ListPlace>) -> FetchGames {
    FetchGames { site, name: "me".into(), from }
}

fn link(site: Site) -> FetchLink {
    let link = match site {
        Site::Lichess => Link::Lichess { id: "AbCd1234".into(), from_black: false },
        Site::ChessCom => Link::ChessCom { number: 25, daily: None },
    };
    FetchLink { link, name: "me".into(), every_month: false }
}

#[test]
fn every_game_is_listed_once_wherever_loading_more_is_cancelled() {
    for (site, steps, is_until_inclusive) in
        Site::ALL.into_iter().flat_map(|site| (0..8).map(move |steps| (site, steps / 2, steps % 2 == 0)))
    {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 70);
        sites.is_until_inclusive.set(is_until_inclusive);
        // A simul, across the end of the first page.
        (0..5).for_each(|_| _ = sites.add(Played::at(browser.now(), Speed::Rapid)));
        browser.jump(DAY);
        sites.play(18, Speed::Blitz);
        let mut list = tab.ask(fetch(site, None)).unwrap();
        while let Some(place) = list.next.clone() {
            let (_unheard, number) = (tab.send(fetch(site, Some(place.clone()))), tab.calls.get());
            (0..steps).for_each(|_| _ = tab.window.step());
            tab.abandon(number);
            list.append(tab.ask(fetch(site, Some(place))).unwrap());
        }
        let listed = list.games.iter().map(|game| number_of(game.heading.black.name.as_deref()));
        assert_eq!(Vec::from_iter(listed), newest_first(0..93), "{site:?} {steps}");
    }
}

#[test]
fn every_kind_of_request_names_the_true_cause() {
    for (fault, cause) in [
        (Err(NoReply::TimedOut), FetchError::TimedOut),
        (Err(NoReply::CutOff), FetchError::CutOff),
        (Ok((200, SIGN_IN_PAGE.to_owned())), FetchError::WebPage),
        (Ok((503, SIGN_IN_PAGE.to_owned())), FetchError::Status(503)),
        (Ok((200, "Back soon".to_owned())), FetchError::BadReply),
    ] {
        for site in Site::ALL {
            let (browser, [tab]) = tabs();
            Sites::serve(&browser, 3).fail_with(fault.clone());
            tab.ask(follow(site, &Speed::ALL)).unwrap();
            let causes = [
                tab.ask(fetch(site, None)).err(),
                tab.ask(link(site)).err(),
                tab.ask(LookUpCloud { position: Start::default() }).err(),
                tab.ask(LookUpTablebase { position: Start::default() }).err(),
                followed(&tab).check.trouble,
            ];
            assert_eq!(causes, [Some(cause); 5], "{site:?}");
        }
    }
}

#[test]
fn a_month_that_is_not_served_is_not_taken_for_an_empty_one() {
    let (browser, [tab]) = tabs();
    let (sites, month) = (Sites::serve(&browser, 45), month_of(browser.now() - 20 * DAY));
    sites.missing.borrow_mut().insert(month);
    assert_eq!(tab.ask(fetch(Site::ChessCom, None)).unwrap().missing, [month]);
    assert_eq!(tab.ask(link(Site::ChessCom)).err(), Some(FetchError::MaybeInMissingMonth(month)));
    sites.missing.take();
    assert!(tab.ask(link(Site::ChessCom)).is_ok());
}
