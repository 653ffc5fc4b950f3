//! Links and backups, byte for byte. `UPDATE_EXPECT=1` writes the files again.

use expect_test::expect_file;
use kibitz_app::{
    backup::calls::{BackUp, Restore},
    library::calls::ViewGame,
    sharing::calls::{OpenShared, ShareGame},
};

use crate::tab::tabs;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/storage");
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden");

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{STORED}/{name}")).expect("a backup")
}

#[test]
fn a_backup_of_each_format_is_written_again_in_todays() {
    for file in std::fs::read_dir(STORED).unwrap() {
        let (name, (browser, [tab])) = (file.unwrap().file_name().into_string().unwrap(), tabs());
        tab.upload(&[&stored(&name)]);
        let Ok(restored) = tab.ask(Restore {}) else { panic!("{name} is refused") };
        tab.ask(BackUp { settings: restored.settings });
        expect_file![format!("{GOLDEN}/backup-of-{name}")].assert_eq(&browser.backup.borrow());
    }
}

#[test]
fn links_are_written_as_before_and_open_with_their_reviews() {
    let ((_, [sender]), (_, [receiver])) = (tabs(), tabs());
    sender.restore(&stored("v2.json"));
    let mut text = String::new();
    for id in sender.library() {
        let game = Box::new(sender.ask(ViewGame { id: id.clone() }).unwrap().game);
        let link = sender.ask(ShareGame { game, id: Some(id) });
        text += &format!("{}\n{}\n", link.payload, link.review.as_deref().unwrap());
        let shared = receiver.ask(OpenShared { payload: link.payload, review: link.review }).unwrap();
        let verdicts = shared.received.unwrap().commentary.review.verdicts;
        let classes = Vec::from_iter(verdicts.iter().flatten().map(|verdict| verdict.class));
        text += &format!("{}{classes:?}\n\n", receiver.pgn(&shared.id));
    }
    expect_file![format!("{GOLDEN}/links.txt")].assert_eq(&text);
}
