use kibitz_app::{
    import::calls::{FetchLink, ReadUpload},
    runtime::events::Event,
    sites::{error::FetchError, link::Link},
};
use serde_json::json;

use crate::{
    browser::Browser,
    tab::{game, tabs},
};

const MONTHS: u64 = 144;

fn link(number: u64, every_month: bool) -> FetchLink {
    FetchLink { link: Link::ChessCom { number, daily: Some(false) }, name: "someone".into(), every_month }
}

/// Month `m` holds games `10 m` and `10 m + 5`.
fn serve_archives(browser: &Browser) {
    let base = "https://api.chess.com/pub/player/someone/games";
    let url = |month: u64| format!("{base}/{}/{:02}", 2010 + month / 12, month % 12 + 1);
    let entry = |number: u64| json!({ "url": format!("https://www.chess.com/game/live/{number}"), "pgn": game(0), "rules": "chess" });
    let mut web = browser.web.borrow_mut();
    web.insert(
        format!("{base}/archives"),
        json!({ "archives": Vec::from_iter((0..MONTHS).map(url)) }).to_string(),
    );
    web.extend((0..MONTHS).map(|month| {
        (url(month), json!({ "games": [entry(10 * month), entry(10 * month + 5)] }).to_string())
    }));
}

#[test]
fn a_request_that_hangs_holds_up_nothing_and_can_be_cancelled() {
    let (browser, [tab]) = tabs();
    let (mut reply, number) = (tab.send(link(5, false)), tab.calls.get());
    assert_eq!(vec![tab.paste(&game(0))], tab.library());
    assert!(matches!(reply.try_recv(), Ok(None)));
    tab.abandon(number);
    assert!(reply.try_recv().is_err());
    serve_archives(&browser);
    assert!(tab.ask(link(5, false)).is_ok());
}

#[test]
fn a_game_of_any_month_is_found_in_few_requests() {
    for month in 1..MONTHS {
        let (browser, [tab]) = tabs();
        serve_archives(&browser);
        assert!(tab.ask(link(10 * month, false)).is_ok(), "month {month}");
        assert!(browser.requests.get() < 20);
    }
}

#[test]
fn the_wrong_player_is_given_up_on_early_with_progress_shown() {
    let (browser, [tab]) = tabs();
    serve_archives(&browser);
    assert_eq!(tab.ask(link(503, false)).err(), Some(FetchError::NotWhereExpected));
    assert!(browser.requests.get() < 20);
    assert!(tab.events.take().iter().any(|event| matches!(event, Event::Searched { done: 1.., .. })));
    assert_eq!(tab.ask(link(503, true)).err(), Some(FetchError::NoSuchGame));
}

#[test]
fn good_files_are_read_beside_an_empty_one_and_a_readme() {
    let (_, [tab]) = tabs();
    tab.upload(&[&game(0), "", "These are my games from last season.", &game(1)]);
    let read = tab.ask(ReadUpload { player: None, source: Default::default() });
    assert_eq!((read.games, Vec::from_iter(read.skipped.iter().map(|(file, _)| *file))), (2, vec![1, 2]));
}
