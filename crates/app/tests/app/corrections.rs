//! Entered, corrected and annotated games in the store.

use kibitz_app::{
    calls::{AnswerCard, BackUp, DestroyGames, ReviewGame, SaveEdit, ViewDeck, ViewGame, ViewReview},
    replies::{Refused, Session, Subject},
};
use kibitz_core::{
    game::Game,
    id::GameId,
    library::Profile,
    pgn::{self, Correction},
    revision::Revision,
    storage::Table,
    training::Recall,
};

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, Tab, game, listing, tabs},
};

const LONG: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";

fn revise(tab: &Tab, id: &GameId, revision: Revision) -> Result<(), Refused> {
    tab.ask(SaveEdit { subject: Subject::Game(id.clone()), revision, unsaved: None })
}

fn replace(index: usize, uci: &str) -> Revision {
    Revision::Moves(index, Correction::Replace(uci.parse().expect("UCI")))
}

fn review(tab: &Tab, id: &GameId) {
    assert_eq!(tab.ask(ReviewGame { id: id.clone(), afresh: false }), Ok(()));
}

#[test]
fn games_that_are_entered_alike_stay_apart_and_a_destroyed_one_stays_gone() {
    let (_, [tab]) = tabs();
    let ids: [GameId; 2] = ["a", "b"].map(|digit| digit.repeat(20).parse().unwrap());
    let first_move = || Revision::Moves(0, Correction::Insert("e2e4".parse().unwrap()));
    for id in &ids {
        let call = SaveEdit {
            subject: Subject::Game(id.clone()),
            revision: first_move(),
            unsaved: Some(Box::new(Game::default())),
        };
        assert_eq!(tab.ask(call), Ok(()));
    }
    assert_eq!(tab.library(), ids);
    tab.ask(DestroyGames { ids: vec![ids[0].clone()], also_live: true }).unwrap();
    assert_eq!(revise(&tab, &ids[0], first_move()), Err(Refused::Gone));
}

#[test]
fn only_what_changed_is_searched_again_and_the_review_is_that_of_a_fresh_import() {
    let ((browser, [tab]), (elsewhere, [fresh])) = (tabs(), tabs());
    let id = tab.paste(LONG);
    review(&tab, &id);
    browser.searches.set(0);
    revise(&tab, &id, Revision::Tag("White".into(), "Ana".into())).unwrap();
    assert!(tab.is_reviewed(&id));
    revise(&tab, &id, replace(16, "h2h4")).unwrap();
    assert!(!tab.is_reviewed(&id));
    review(&tab, &id);
    let other = fresh.paste(&LONG.replace("h3", "h4"));
    review(&fresh, &other);

    let seen = |tab: &Tab, id: &GameId| {
        let key = tab.ask(ViewGame { id: id.clone() }).unwrap().summary.analysis;
        tab.ask(ViewReview { id: id.clone(), key }).unwrap()
    };
    assert_eq!(seen(&tab, &id), seen(&fresh, &other));
    // The preview and the first pass of sixteen positions.
    assert!(browser.searches.get() + 32 <= elsewhere.searches.get());
    assert_eq!(browser.rows(Table::Runs, ""), elsewhere.rows(Table::Runs, ""));
}

#[test]
fn a_review_under_way_never_lands_on_the_corrected_game() {
    for steps in (0..300).step_by(11) {
        let (browser, [a, b]) = tabs();
        let id = a.paste(&game(0));
        drop(a.send(ReviewGame { id: id.clone(), afresh: false }));
        (0..steps).for_each(|_| _ = a.window.step());
        revise(&b, &id, replace(0, "h2h3")).unwrap();
        review(&b, &id);
        browser.wait(60);
        let key = b.ask(ViewGame { id: id.clone() }).unwrap().summary.analysis;
        assert!(b.is_reviewed(&id), "{steps}");
        assert_eq!(
            browser.rows(Table::Runs, "").len(),
            browser.rows(Table::Runs, key.as_str()).len(),
            "{steps}"
        );
    }
}

#[test]
fn a_card_leaves_with_its_position_and_comes_back_with_it() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    browser.jump(10_000 * DAY);
    let session = Session { new_limit: 10, ..Session::default() };
    let asked = tab
        .ask(ViewDeck { profile: Profile::default(), session, with_next: true, on_table: None })
        .next
        .unwrap()
        .asked;
    let (id, key) = (asked.card.game.clone(), asked.card.to_string());
    tab.ask(AnswerCard { asked, recall: Recall::Solved }).unwrap();
    let (cards, whole) = (browser.rows(Table::Cards, ""), tab.ask(ViewGame { id: id.clone() }).unwrap().game);

    revise(&tab, &id, Revision::Moves(1, Correction::Cut)).unwrap();
    assert!(browser.rows(Table::Cards, &key).is_empty());
    let cut = tab.ask(ViewGame { id: id.clone() }).unwrap().game;
    revise(&tab, &id, Revision::Revert { from: Box::new(cut), to: Box::new(whole) }).unwrap();
    assert_eq!(browser.rows(Table::Cards, ""), cards);
}

#[test]
fn notes_are_found_by_the_search_also_after_a_restore() {
    let ((browser, [tab]), (_, [elsewhere])) = (tabs(), tabs());
    let [id, _] = [0, 1].map(|number| tab.paste(&game(number)));
    elsewhere.paste(&game(0));
    revise(&tab, &id, Revision::Words(vec![("a2a4".parse().unwrap(), 0)], "Estava com sono, João".into()))
        .unwrap();
    tab.ask(BackUp { settings: "{}".into() });
    elsewhere.restore(&browser.backup.borrow());
    for tab in [tab, elsewhere] {
        let found = tab.ask(listing(Profile::default(), "?q=joao+SONO")).rows;
        assert_eq!(Vec::from_iter(found.into_iter().map(|row| row.summary.id)), std::slice::from_ref(&id));
    }
}

#[test]
fn the_latest_correction_stands_whichever_side_of_a_restore_it_is_on() {
    let ((new, [corrected]), (old, [stale])) = (tabs(), tabs());
    let id = corrected.paste(&game(0));
    review(&stale, &stale.paste(&game(0)));
    revise(&corrected, &id, replace(2, "g1f3")).unwrap();
    let moves = |tab: &Tab| Vec::from_iter(pgn::read_game(&tab.pgn(&id), None).unwrap().game.moves());
    let expected = moves(&corrected);
    [&corrected, &stale].iter().for_each(|tab| drop(tab.ask(BackUp { settings: "{}".into() })));
    corrected.restore(&old.backup.borrow());
    stale.restore(&new.backup.borrow());
    for tab in [corrected, stale] {
        assert_eq!((moves(&tab), tab.is_reviewed(&id)), (expected.clone(), false));
    }
}
