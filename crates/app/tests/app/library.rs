use kibitz_app::{
    backup::calls::DeleteAll,
    library::{
        calls::{ViewBin, ViewGame},
        games::OpenError,
    },
    platform::database::Table,
    reviews::calls::{QueueGames, ReviewGame, ViewQueue},
    store::refused::Refused,
};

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
    assert!(browser.rows(Table::Games, "").iter().all(|(key, _)| key.starts_with("destroyed/")));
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
fn a_game_whose_record_in_the_bin_is_damaged_is_still_there_with_its_review() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    let id = tab.library().remove(0);
    tab.delete(&id).unwrap();
    browser.records.borrow_mut().insert((Table::Summaries, format!("bin/{id}")), "{\"dele".to_owned());
    let tab = tab.reload();
    assert!(matches!(&tab.ask(ViewBin {})[..], [(own, binned)] if *own == id && binned.summary.is_some()));
    tab.undelete(&id).unwrap();
    assert!(tab.is_reviewed(&id));
}
