use kibitz_app::{
    backup::{
        calls::{BackUp, Restore},
        reminder::BackupStatus,
        transfer::RestoreError,
    },
    library::calls::DestroyGames,
    platform::database::StorageFailure,
    reviews::calls::ReviewGame,
    runtime::events::Event,
    store::refused::Refused,
};

use crate::tab::{RELEASED_BACKUP, game, tabs};

#[test]
fn what_could_not_be_saved_is_in_a_backup_and_is_saved_when_the_fault_ends() {
    for fault in [StorageFailure::Full, StorageFailure::Unavailable] {
        let (browser, [tab]) = tabs();
        browser.fault.set(Some(fault));
        let id = tab.paste(&game(0));
        tab.ask(ReviewGame { id: id.clone(), afresh: false }).unwrap();
        assert!(tab.is_reviewed(&id) && browser.records.borrow().is_empty());
        assert!(
            tab.events
                .take()
                .iter()
                .any(|event| matches!(event, Event::StorageFailed(told) if *told == fault))
        );

        let file = tab.ask(BackUp { settings: "{}".into() }).unwrap();
        assert_eq!(file.is_partial, fault == StorageFailure::Unavailable);
        let (_, [elsewhere]) = tabs();
        elsewhere.restore(&browser.backup.borrow());
        assert!(elsewhere.is_reviewed(&id));

        browser.fault.set(None);
        browser.wait(1);
        assert!(tab.events.take().iter().any(|event| matches!(event, Event::StorageRecovered)));
        assert!(tab.reload().is_reviewed(&id));
    }
}

#[test]
fn on_a_full_disk_nothing_claims_to_be_deleted_or_restored_but_room_can_be_made() {
    let (browser, [tab]) = tabs();
    let id = tab.paste(&game(0));
    browser.fault.set(Some(StorageFailure::Full));
    assert_eq!(tab.delete(&id), Err(Refused::Storage(StorageFailure::Full)));
    tab.upload(&[RELEASED_BACKUP]);
    assert!(matches!(tab.ask(Restore {}), Err(RestoreError::Storage(StorageFailure::Full))));
    assert_eq!(tab.library(), std::slice::from_ref(&id));
    assert_eq!(tab.ask(DestroyGames { ids: vec![id], also_live: true }), Ok(()));
    assert!(browser.records.borrow().is_empty());
}

#[test]
fn the_page_is_told_while_changes_are_in_memory_alone() {
    let (browser, [tab]) = tabs();
    let told = || tab.told(|event| if let Event::Unsaved(is_so) = event { Some(*is_so) } else { None });
    tab.paste(&game(0));
    browser.fault.set(Some(StorageFailure::Full));
    assert!(told().is_empty());
    tab.paste(&game(1));
    assert_eq!(told(), [true]);
    browser.fault.set(None);
    browser.wait(1);
    assert_eq!(told(), [false]);
}

#[test]
fn a_backup_counts_once_the_user_has_the_file_and_not_for_what_came_after_it() {
    let mut keeping = BackupStatus { edits: 120, ..BackupStatus::default() };
    let offered = keeping.offer(1000);
    keeping.edits += 3;
    keeping.confirm(offered);
    keeping.confirm(offered);
    assert_eq!(keeping, BackupStatus { backed_up: 1000, edits: 3, dismissed: 0 });
}
