use kibitz_app::{
    calls::{DeleteAll, MergeDoubles, QueueGames, ReviewGame, ViewBin, ViewDoubles, ViewGame, ViewQueue},
    replies::{OpenError, Refused},
};
use kibitz_core::storage::Table;

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, game, side_line, tabs},
};

#[test]
fn a_game_deleted_in_another_tab_takes_no_side_line_and_no_review() {
    let (_, [a, b]) = tabs();
    let id = a.paste(&game(0));
    a.events.take();
    assert_eq!(b.delete(&id), Ok(()));
    assert!(a.must_ask_again(&ViewGame { id: id.clone() }));
    assert_eq!(a.ask(side_line(&id, "e2e4")), Err(Refused::Gone));
    assert_eq!(a.ask(ReviewGame { id, afresh: false }), Err(OpenError::Binned));
}

#[test]
fn deleting_twice_deletes_one_game_which_comes_back_to_its_place_in_the_queue() {
    let (browser, [tab]) = tabs();
    browser.most_searches.set(Some(0));
    let ids = [0, 1, 2].map(|number| tab.paste(&game(number)));
    tab.ask(QueueGames { ids: ids.to_vec() });
    let queue = tab.ask(ViewQueue {});
    let delete = || tab.delete(&queue[1]);
    assert_eq!([delete(), delete()], [Ok(()), Err(Refused::Gone)]);
    assert_eq!((tab.library().len(), tab.ask(ViewQueue {}).len()), (2, 2));
    assert_eq!(tab.undelete(&queue[1]), Ok(()));
    assert_eq!(tab.ask(ViewQueue {}), queue);
}

#[test]
fn the_bin_keeps_everything_for_thirty_days() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    let (ids, before) = (tab.library(), browser.records.borrow().clone());
    let delete_all = || ids.iter().for_each(|id| tab.delete(id).unwrap());
    delete_all();
    browser.jump(30 * DAY - 1);
    assert_eq!(tab.ask(ViewBin {}).len(), ids.len());
    ids.iter().for_each(|id| tab.undelete(id).unwrap());
    assert!(before.iter().all(|(key, record)| browser.records.borrow().get(key) == Some(record)));

    delete_all();
    browser.jump(30 * DAY);
    assert!(tab.ask(ViewBin {}).is_empty());
    assert!(browser.rows(Table::Games, "").iter().all(|(key, _)| key.starts_with("deleted/")));
    for table in [Table::Summaries, Table::Runs, Table::Cards, Table::Digests] {
        assert_eq!(browser.rows(table, ""), []);
    }
}

#[test]
fn deleting_all_data_empties_the_bin() {
    let (browser, [tab]) = tabs();
    tab.delete(&tab.paste(&game(0))).unwrap();
    assert_eq!(tab.ask(DeleteAll {}), Ok(()));
    assert!(tab.ask(ViewBin {}).is_empty() && browser.records.borrow().is_empty());
}

#[test]
fn a_game_imported_again_pools_its_notes_and_side_lines() {
    let (_, [tab]) = tabs();
    let id = tab.paste(&game(0).replace("a6", "a6 {Mine}"));
    tab.ask(side_line(&id, "e2e4")).unwrap();
    let again = format!("[Annotator \"Coach\"]\n{}", game(0).replace("Nc3", "Nc3 {Theirs} (2. d4)"));
    assert_eq!(tab.paste(&again), id);
    let pooled = tab.pgn(&id);
    assert!(["Mine", "Theirs", "1. e4", "2. d4"].iter().all(|part| pooled.contains(part)), "{pooled}");
    assert_eq!((tab.paste(&pooled), tab.pgn(&id)), (id.clone(), pooled));
    assert_ne!(tab.paste(&game(0).replace("Player 0", "Someone Else")), id);
}

#[test]
fn doubles_that_are_already_stored_can_be_merged() {
    let ((browser, [tab]), (elsewhere, [other])) = (tabs(), tabs());
    tab.paste(&game(0).replace("a6", "a6 {Mine}"));
    other.paste(&game(0).replace("Nc3", "Nc3 {Theirs}"));
    browser.records.borrow_mut().extend(elsewhere.records.take());
    let tab = tab.reload();
    assert_eq!((tab.ask(ViewDoubles {}), tab.ask(MergeDoubles {}), tab.ask(ViewDoubles {})), (1, Ok(1), 0));
    let [kept] = &tab.library()[..] else { panic!("one game") };
    assert!(["Mine", "Theirs"].iter().all(|note| tab.pgn(kept).contains(note)));
    assert_eq!(tab.ask(ViewBin {}).len(), 1);
}
