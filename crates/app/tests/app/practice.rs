use kibitz_app::{
    calls::{AnswerCard, DeleteGame, NoteHints, ViewDeck, ViewInsights},
    platform::Clock,
    replies::{Asked, Refused},
};
use kibitz_core::{storage::Table, training::Recall};

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, Tab, tabs},
};

const DECK: ViewDeck = ViewDeck { names: Vec::new(), with_next: true, on_table: None };

/// The model never arrives in these tests, so each also shows that practice does not wait for it.
fn first_card(tab: &Tab) -> Asked {
    tab.restore(RELEASED_BACKUP);
    tab.browser.jump(10_000 * DAY);
    tab.ask(DECK).next.expect("a card").asked
}

#[test]
fn a_card_solved_in_one_tab_cannot_be_solved_again_in_another() {
    let (browser, [a, b]) = tabs();
    let answer = AnswerCard { asked: first_card(&a), recall: Recall::Solved };
    let due = b.ask(DECK).due;
    b.events.take();
    assert_eq!(a.ask(answer.clone()), Ok(()));
    let cards = browser.rows(Table::Cards, "");
    assert!(b.must_ask_again(&DECK));
    assert_eq!((b.ask(answer), b.ask(DECK).due), (Err(Refused::Gone), due - 1));
    assert_eq!(browser.rows(Table::Cards, ""), cards);

    browser.jump(b.ask(DECK).next_due.unwrap() - b.window.now());
    assert_eq!(b.ask(DECK).due, due);
}

#[test]
fn a_hint_outlasts_a_reload() {
    let ((reloaded, [tab]), (steady, [other])) = (tabs(), tabs());
    let asked = first_card(&tab);
    tab.ask(NoteHints { asked: asked.clone(), hints: 1 }).unwrap();
    let tab = tab.reload();
    assert_eq!(tab.ask(DECK).next.unwrap().hints, 1);
    tab.ask(AnswerCard { asked, recall: Recall::Solved }).unwrap();
    other.ask(AnswerCard { asked: first_card(&other), recall: Recall::Hinted }).unwrap();
    assert_eq!(reloaded.rows(Table::Cards, ""), steady.rows(Table::Cards, ""));
}

#[test]
fn a_deleted_game_leaves_the_deck_and_the_insights_of_every_tab() {
    let (_, [a, b]) = tabs();
    first_card(&b);
    let insights = ViewInsights { names: Vec::new() };
    assert!(!b.ask(insights.clone()).frequent_names.is_empty());
    b.events.take();
    a.library().into_iter().for_each(|id| a.ask(DeleteGame { id }).unwrap());
    assert!(b.must_ask_again(&insights));
    assert_eq!((b.ask(DECK).total, b.ask(insights).frequent_names), (0, vec![]));
}
