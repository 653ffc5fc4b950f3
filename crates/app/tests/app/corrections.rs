//! Entered, corrected and annotated games in the store.

use kibitz_app::{
    backup::calls::BackUp,
    library::{
        calls::{DestroyGames, SaveEdit, ViewGame},
        revisions::Subject,
    },
    platform::database::Table,
    practice::{
        calls::{AnswerCard, ViewDeck},
        card::Recall,
        due::{Draw, Selection},
    },
    profiles::profile::ProfileId,
    reviews::calls::{ReviewGame, ViewReview},
    screens::editor::Editor,
    store::refused::Refused,
};
use kibitz_chess::game::Game;
use kibitz_pgn::{correction::Correction, read::read_game, revision::Revision, unread::read_as_far_as_legal};
use kibitz_review::id::GameId;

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
fn a_move_that_is_undone_leaves_no_game_behind_and_redoing_it_brings_the_game_back() {
    let (browser, [tab]) = tabs();
    let (id, mut blank): (GameId, _) = ("a".repeat(20).parse().unwrap(), Game::default());
    blank.tags.set("Date", "2024.03.09");
    let first_move = Revision::Moves(0, Correction::Insert("e2e4".parse().unwrap()));
    let begun = first_move.apply(&blank, false).unwrap();
    let revert =
        |from: &Game, to: &Game| Revision::Revert { from: Box::new(from.clone()), to: Box::new(to.clone()) };
    let from_blank = |revision| {
        tab.ask(SaveEdit {
            subject: Subject::Game(id.clone()),
            revision,
            unsaved: Some(Box::new(blank.clone())),
        })
    };
    from_blank(first_move).unwrap();
    for way_back in [revert(&begun, &blank), Revision::Moves(0, Correction::Delete)] {
        revise(&tab, &id, way_back).unwrap();
        assert_eq!((tab.library(), browser.rows(Table::Games, "").len()), (Vec::new(), 0));
        from_blank(revert(&blank, &begun)).unwrap();
        assert_eq!(tab.library(), std::slice::from_ref(&id));
    }
    // The players' names are worth keeping, also with no move.
    revise(&tab, &id, Revision::Tag("White".into(), "Ana".into())).unwrap();
    revise(&tab, &id, Revision::Moves(0, Correction::Delete)).unwrap();
    assert_eq!(tab.library(), [id]);
}

#[test]
fn two_tabs_that_mend_the_same_text_make_one_game() {
    let (_, [a, b]) = tabs();
    let faulty = read_as_far_as_legal("1. e4 e5 e5 2. Nf3 Nc6", None).unwrap();
    let id = GameId::of(&faulty);
    let mend = |tab: &Tab, revision| {
        tab.ask(SaveEdit {
            subject: Subject::Game(id.clone()),
            revision,
            unsaved: Some(Box::new(faulty.clone())),
        })
    };
    let skip = || Revision::Moves(2, Correction::Delete);
    assert_eq!([mend(&a, skip()), mend(&b, skip())], [Ok(()), Ok(())]);
    assert_eq!(mend(&b, Revision::Moves(2, Correction::Cut)), Err(Refused::Gone));
    assert_eq!(
        (a.ask(ViewGame { id: id.clone() }).unwrap().game.plies(), a.library()),
        (4, vec![id.clone()])
    );
}

#[test]
fn a_fen_is_taken_out_of_its_quotes_or_its_tag() {
    const FEN: &str = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 20";
    for wrapping in [
        "\"_\"",
        "'_'",
        "“_”",
        "`_`",
        "[FEN \"_\"]",
        "[SetUp \"1\"] [FEN \"_\"]",
        "[FEN _]",
        "FEN: _",
        " \"_\",",
    ] {
        let start = Editor::new(&wrapping.replace('_', FEN)).start();
        assert_eq!(start.map(|start| start.fen().to_string()), Ok(FEN.to_owned()), "{wrapping}");
    }
    for text in ["[FEN \"4k3/8 w\"]", "\"\"", "[]"] {
        assert!(Editor::new(text).start().is_err(), "{text}");
    }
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
    let selection = Selection { new_limit: 10, ..Selection::default() };
    let asked =
        tab.ask(ViewDeck { profile: ProfileId::default(), selection, draw: Draw::Next }).next.unwrap().asked;
    let (id, key) = (asked.card.game.clone(), asked.card.to_string());
    tab.ask(AnswerCard { asked, recall: Recall::Solved, offset_minutes: 0 }).unwrap();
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
        let found = tab.ask(listing(ProfileId::default(), "?q=joao+SONO")).rows;
        assert_eq!(Vec::from_iter(found.into_iter().map(|row| row.summary.id)), std::slice::from_ref(&id));
    }
}

#[test]
fn the_latest_correction_stands_whichever_side_of_a_restore_it_is_on() {
    let ((new, [corrected]), (old, [stale])) = (tabs(), tabs());
    let id = corrected.paste(&game(0));
    review(&stale, &stale.paste(&game(0)));
    revise(&corrected, &id, replace(2, "g1f3")).unwrap();
    let moves = |tab: &Tab| Vec::from_iter(read_game(&tab.pgn(&id), None).unwrap().game.moves());
    let expected = moves(&corrected);
    [&corrected, &stale].iter().for_each(|tab| drop(tab.ask(BackUp { settings: "{}".into() })));
    corrected.restore(&old.backup.borrow());
    stale.restore(&new.backup.borrow());
    for tab in [corrected, stale] {
        assert_eq!((moves(&tab), tab.is_reviewed(&id)), (expected.clone(), false));
    }
}
