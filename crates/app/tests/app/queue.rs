use kibitz_app::{
    backup::calls::DeleteAll,
    import::calls::OpenSample,
    library::calls::ViewGame,
    platform::database::Table,
    reviews::calls::{OpenReview, PauseReviews, QueueGames, ReviewGame, StopReviews, ViewQueue, ViewReview},
};
use kibitz_review::id::GameId;

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, Tab, game, tabs, whole_library},
};

fn queue_five(tab: &Tab) -> Vec<GameId> {
    let ids: Vec<GameId> = (0..5).map(|number| tab.paste(&game(number))).collect();
    tab.ask(QueueGames { ids: ids.clone() });
    ids
}

#[test]
fn three_tabs_search_no_more_than_one() {
    let ((alone, [only]), (shared, [a, _b, c])) = (tabs(), tabs());
    queue_five(&only);
    assert!(queue_five(&a).iter().all(|id| c.is_reviewed(id)));
    assert_eq!(shared.searches.get(), alone.searches.get());
}

#[test]
fn stop_in_one_tab_stops_the_other() {
    let (browser, [a, b]) = tabs();
    browser.most_searches.set(Some(0));
    let ids = queue_five(&a);
    b.ask(StopReviews { id: None });
    browser.most_searches.set(None);
    browser.wait(120);
    assert_eq!((a.ask(ViewQueue {}), browser.searches.get()), (vec![], 0));
    assert!(!ids.iter().any(|id| a.is_reviewed(id)));
}

#[test]
fn nothing_is_written_back_after_all_data_is_deleted() {
    // The deletion lands at each stage of the other tab's work in turn.
    for steps in (0..400).step_by(13) {
        let (browser, [a, b]) = tabs();
        browser.most_searches.set(Some(0));
        let ids = vec![a.paste(&game(0))];
        a.ask(StopReviews { id: None });
        browser.most_searches.set(None);
        drop(a.send(QueueGames { ids }));
        for _ in 0..steps {
            a.window.step();
        }
        a.events.take();
        assert_eq!(b.ask(DeleteAll {}), Ok(()));
        browser.wait(3);
        assert!(a.must_ask_again(&whole_library()) && a.library().is_empty());
        assert!(browser.records.borrow().is_empty(), "after {steps} steps");
    }
}

#[test]
fn another_tab_takes_over_from_one_that_closes_or_freezes() {
    for freezes in [false, true] {
        let (browser, [a]) = tabs();
        browser.most_searches.set(Some(3));
        let (ids, b) = (queue_five(&a), Tab::open(&browser));
        browser.most_searches.set(None);
        if freezes {
            a.window.is_frozen.set(true)
        } else {
            a.window.crash()
        }
        browser.wait(7);
        assert!(ids.iter().all(|id| b.is_reviewed(id)));
    }
}

#[test]
fn a_review_of_an_earlier_standard_opens_as_it_was_and_is_redone_on_request() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    let id = tab.library().remove(0);
    let open = || tab.ask(ViewGame { id: id.clone() }).unwrap();
    let review =
        || tab.ask(ViewReview { id: id.clone(), key: open().summary.analysis }).unwrap().commentary.review;
    let before = review();

    tab.ask(ReviewGame { id: id.clone(), afresh: false }).unwrap();
    assert!(open().is_outdated);
    assert!(before.report.is_some());
    assert_eq!(review(), before);
    tab.ask(ReviewGame { id: id.clone(), afresh: true }).unwrap();
    assert!(!open().is_outdated && tab.is_reviewed(&id));
    assert!(!browser.rows(Table::Runs, open().summary.analysis.as_str()).is_empty());
}

#[test]
fn a_device_that_slept_is_not_mistaken_for_a_hang() {
    let (browser, [tab]) = tabs();
    browser.most_searches.set(Some(0));
    queue_five(&tab);
    let started = browser.engines_started.get();
    browser.jump(DAY);
    browser.wait(2);
    assert_eq!((started, browser.engines_started.get()), (2, 2));
}

#[test]
fn a_pause_outlasts_a_reload_and_holds_back_all_but_the_game_in_view() {
    let (browser, [tab]) = tabs();
    browser.most_searches.set(Some(0));
    let ids = queue_five(&tab);
    tab.ask(PauseReviews { pauses: true });
    let tab = tab.reload();
    browser.most_searches.set(None);
    browser.wait(60);
    assert_eq!((browser.searches.get(), tab.ask(ViewQueue {})), (0, ids.clone()));
    tab.ask(ReviewGame { id: ids[3].clone(), afresh: false }).unwrap();
    assert_eq!(Vec::from_iter(ids.iter().filter(|id| tab.is_reviewed(id))), [&ids[3]]);
    tab.ask(PauseReviews { pauses: false });
    assert!(ids.iter().all(|id| tab.is_reviewed(id)));
}

#[test]
fn a_cancelled_review_stays_cancelled_until_the_user_asks_for_it() {
    let (browser, [tab]) = tabs();
    browser.most_searches.set(Some(0));
    let id = tab.paste(&game(0));
    let is_queued_when_opened = |tab: &Tab| {
        tab.ask(OpenReview { id: id.clone() }).unwrap();
        tab.ask(ViewQueue {}).contains(&id)
    };
    assert!(is_queued_when_opened(&tab));
    tab.ask(StopReviews { id: Some(id.clone()) });
    let tab = tab.reload();
    assert!(!is_queued_when_opened(&tab));
    tab.ask(ReviewGame { id: id.clone(), afresh: false }).unwrap();
    assert!(is_queued_when_opened(&tab));
    tab.ask(StopReviews { id: Some(id.clone()) });
    tab.paste(&game(0));
    assert!(is_queued_when_opened(&tab));
}

#[test]
fn the_sample_game_is_reviewed_with_no_engine_however_often_it_is_opened() {
    let (browser, [tab]) = tabs();
    for _ in 0..2 {
        let id = tab.ask(OpenSample {}).unwrap().id;
        tab.ask(OpenReview { id: id.clone() }).unwrap();
        assert!(tab.is_reviewed(&id));
    }
    assert_eq!((tab.library().len(), browser.engines_started.get()), (1, 0));
}

#[test]
fn a_review_that_waits_for_the_endgame_tables_lets_the_next_game_by() {
    let (browser, [tab]) = tabs();
    let ids = ["[FEN \"k7/8/8/8/8/8/P7/K7 w\"] a3 Kb7 *", &game(1)].map(|text| tab.paste(text));
    tab.parts_load.set(false);
    tab.ask(QueueGames { ids: ids.to_vec() });
    assert_eq!(ids.each_ref().map(|id| tab.is_reviewed(id)), [false, true]);
    tab.parts_load.set(true);
    browser.wait(3);
    assert!(tab.is_reviewed(&ids[0]));
}
