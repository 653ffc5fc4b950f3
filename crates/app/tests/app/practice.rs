use kibitz_app::{
    backup::calls::BackUp,
    import::calls::OpenSample,
    insights::{
        calls::{SetGoal, ViewInsights, ViewPlan},
        topic::Topic,
    },
    library::{
        calls::{DestroyGames, MarkGames},
        filter::Filter,
        marking::Mark,
        marks::Side,
    },
    platform::{Clock, database::Table},
    practice::{
        answers::Asked,
        calls::{
            AddCard, AnswerCard, NoteHints, NoteWalk, SetStanding, ViewDeck, ViewExercises, ViewHistory,
        },
        card::Recall,
        due::{Draw, Selection},
        history::Mastery,
        notes::Standing,
    },
    profiles::{calls::SetOwnName, profile::ProfileId},
    reviews::calls::ReviewGame,
    store::refused::Refused,
};
use shakmaty::Color;

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, Tab, tabs, whole_library},
};

fn deck_of(profile: ProfileId, new_limit: usize) -> ViewDeck {
    ViewDeck { profile, selection: Selection { new_limit, ..Selection::default() }, draw: Draw::Next }
}

/// It has both sides' mistakes: one that was asked long ago, and two new ones.
fn deck() -> ViewDeck {
    deck_of(ProfileId::default(), 10)
}

fn history() -> ViewHistory {
    ViewHistory { profile: ProfileId::default(), selection: Selection::default(), limit: 10 }
}

fn insights(profile: ProfileId) -> ViewInsights {
    ViewInsights { profile, filter: Filter::default(), rating: None }
}

/// The model never arrives in these tests, so each also shows that practice does not wait for it.
fn first_card(tab: &Tab) -> Asked {
    tab.restore(RELEASED_BACKUP);
    tab.ask(SetOwnName { profile: ProfileId::default(), name: "Me".into(), is_own: false })
        .expect("a profile");
    tab.browser.jump(10_000 * DAY);
    tab.ask(deck()).next.expect("a card").asked
}

/// Gives the number of cards that were asked.
fn practise(tab: &Tab, deck: &ViewDeck, recall: Recall) -> usize {
    let answer = || {
        tab.browser.jump(1);
        Some(tab.ask(AnswerCard { asked: tab.ask(deck.clone()).next?.asked, recall, offset_minutes: 0 }))
    };
    std::iter::from_fn(answer).take(100).flatten().count()
}

#[test]
fn a_card_solved_in_one_tab_cannot_be_solved_again_in_another() {
    let (browser, [a, b]) = tabs();
    let answer = AnswerCard { asked: first_card(&a), recall: Recall::Solved, offset_minutes: 0 };
    let due = b.ask(deck()).due;
    b.events.take();
    assert_eq!(a.ask(answer.clone()), Ok(()));
    let cards = browser.rows(Table::Cards, "");
    assert!(b.must_ask_again(&deck()));
    assert_eq!((b.ask(answer), b.ask(deck()).due), (Err(Refused::Gone), due - 1));
    assert_eq!(browser.rows(Table::Cards, ""), cards);
}

#[test]
fn a_hint_outlasts_a_reload() {
    let ((reloaded, [tab]), (steady, [other])) = (tabs(), tabs());
    let asked = first_card(&tab);
    tab.ask(NoteHints { asked: asked.clone(), hints: 1 }).unwrap();
    let tab = tab.reload();
    assert_eq!(tab.ask(deck()).next.unwrap().hints, 1);
    tab.ask(AnswerCard { asked, recall: Recall::Solved, offset_minutes: 0 }).unwrap();
    other.ask(AnswerCard { asked: first_card(&other), recall: Recall::Hinted, offset_minutes: 0 }).unwrap();
    assert_eq!(reloaded.rows(Table::Cards, ""), steady.rows(Table::Cards, ""));
}

#[test]
fn a_deleted_game_leaves_the_deck_and_the_insights_of_every_tab() {
    let (_, [a, b]) = tabs();
    first_card(&b);
    assert_eq!(b.ask(insights(b.named("me"))).findings.games, 1);
    b.events.take();
    a.library().iter().for_each(|id| a.delete(id).unwrap());
    assert!(b.must_ask_again(&insights(ProfileId::default())));
    assert_eq!((b.ask(deck()).total, b.ask(insights(b.named("me"))).findings.games), (0, 0));
}

#[test]
fn a_session_ends_asks_a_miss_once_more_and_limits_new_cards() {
    let (browser, [tab]) = tabs();
    first_card(&tab);
    let no_new = deck_of(ProfileId::default(), 0);
    assert_eq!((practise(&tab, &no_new, Recall::Failed), tab.ask(no_new).waiting), (2, 2));
    assert_eq!(practise(&tab, &deck(), Recall::Solved), 2);
    let end = tab.ask(deck());
    assert_eq!((end.due, end.done, end.solved), (0, 3, 2));
    browser.jump(end.day_ends - tab.window.now() - 1);
    assert_eq!(tab.ask(deck()).due, 0);
    browser.jump(1);
    assert!(tab.ask(deck()).due > 0);
}

#[test]
fn a_card_is_learnt_once_solved_on_two_days() {
    let (browser, [tab]) = tabs();
    first_card(&tab);
    for mastery in [Mastery::Learning, Mastery::Learnt] {
        practise(&tab, &deck(), Recall::Solved);
        let history = tab.ask(history());
        assert_eq!((history.days[0], history.streak), ((3, 3), 1));
        assert!(history.cards.iter().all(|card| card.mastery == mastery));
        browser.jump(1000 * DAY);
    }
}

#[test]
fn a_suspended_card_is_not_asked_until_it_is_brought_back() {
    let (_, [tab]) = tabs();
    let card = first_card(&tab).card;
    for (standing, due) in [(Standing::Suspended, 2), (Standing::Active, 3), (Standing::Dropped, 2)] {
        tab.ask(SetStanding { card: card.clone(), standing }).unwrap();
        assert_eq!(tab.ask(deck()).due, due);
    }
}

#[test]
fn profiles_keep_their_decks_apart_and_a_side_can_be_claimed() {
    let (_, [tab]) = tabs();
    first_card(&tab);
    let pupil = tab.add_pupil();
    assert_eq!(
        (tab.ask(deck_of(pupil.clone(), 10)).total, tab.ask(insights(pupil.clone())).without_side),
        (0, 1)
    );
    tab.ask(MarkGames { ids: tab.library(), mark: Mark::Side(pupil.clone(), Some(Side::White)) });
    assert_eq!(tab.ask(insights(pupil.clone())).findings.games, 1);
    assert_eq!(practise(&tab, &deck_of(pupil, 10), Recall::Solved), 1);
    assert_eq!(tab.ask(deck_of(tab.named("Me"), 10)).due, 1);
}

#[test]
fn an_added_position_is_asked_whatever_the_limit_and_never_twice() {
    let (_, [tab]) = tabs();
    first_card(&tab);
    let puzzle =
        tab.ask(ViewExercises { id: tab.library().remove(0), side: Color::Black }).unwrap().remove(0).puzzle;
    for _ in 0..2 {
        tab.ask(AddCard { profile: ProfileId::default(), puzzle: Box::new(puzzle.clone()) });
    }
    assert_eq!(tab.ask(deck_of(ProfileId::default(), 0)).due, 2);
    assert_eq!(tab.ask(deck_of(tab.named("Me"), 0)).due, 2);
}

#[test]
fn marks_answers_and_goals_go_through_a_backup() {
    let ((browser, [tab]), (elsewhere, [other])) = (tabs(), tabs());
    first_card(&tab);
    practise(&tab, &deck(), Recall::Solved);
    for mark in [
        Mark::Star(true),
        Mark::Collection(Some("League".into())),
        Mark::Side(ProfileId::default(), Some(Side::Black)),
    ] {
        tab.ask(MarkGames { ids: tab.library(), mark });
    }
    tab.ask(SetGoal { profile: ProfileId::default(), topic: Topic::Rushed, is_pursued: true });
    tab.ask(BackUp { settings: "{}".into() }).unwrap();
    elsewhere.jump(10_000 * DAY);
    other.restore(&browser.backup.borrow());
    let plan = ViewPlan { profile: ProfileId::default(), filter: Filter::default(), rating: None };
    let views = |tab: &Tab| (tab.ask(whole_library()), tab.ask(history()), tab.ask(plan.clone()).goals);
    assert_eq!(views(&other), views(&tab));
    assert_eq!(views(&other).2.len(), 1);
}

#[test]
fn the_practice_record_outlives_the_games() {
    let (_, [tab]) = tabs();
    first_card(&tab);
    let asked = practise(&tab, &deck(), Recall::Solved);
    let record = || (tab.ask(history()).days[0], tab.ask(history()).streak, tab.ask(deck()).done);
    let (expected, ids) = (((asked, asked), 1, asked), tab.library());
    assert!(asked > 0 && record() == expected);
    ids.iter().for_each(|id| tab.delete(id).unwrap());
    assert_eq!(record(), expected);
    tab.ask(DestroyGames { ids, also_live: false }).unwrap();
    assert_eq!((record(), tab.ask(deck()).total), (expected, 0));
}

/// The sample game, and then its moves in two games between other players. Gives the sample's number of cards.
fn three_times_the_same_game(tab: &Tab) -> usize {
    let id = tab.ask(OpenSample {}).expect("the sample").id;
    tab.ask(ReviewGame { id: id.clone(), afresh: false }).expect("a game");
    let (cards, pgn) = (tab.ask(deck()).total, tab.pgn(&id));
    for rival in ["Ada", "Bea"] {
        let moves = pgn.split_once("\n\n").expect("tags").1;
        let id = tab.paste(&format!("[White \"{rival}\"]\n[Black \"Not {rival}\"]\n\n{moves}"));
        tab.ask(ReviewGame { id, afresh: false }).expect("a game");
    }
    assert_eq!(tab.ask(deck()).next.expect("a card").asked.twins.len(), 2);
    cards
}

#[test]
fn the_same_mistake_in_three_games_is_one_card_that_outlives_any_of_them() {
    let (browser, [tab]) = tabs();
    let (cards, first) = (three_times_the_same_game(&tab), tab.ask(deck()).next.unwrap().asked.card.game);
    assert_eq!(
        (practise(&tab, &deck(), Recall::Solved), tab.ask(history()).days[0]),
        (cards, (cards, cards))
    );
    tab.delete(&first).unwrap();
    browser.jump(DAY);
    assert_eq!((tab.ask(deck()).total, tab.ask(deck()).due), (cards, 0));
}

#[test]
fn cards_that_were_stored_apart_are_one_with_all_their_answers_and_the_latest_schedule() {
    let (browser, [tab]) = tabs();
    let cards = three_times_the_same_game(&tab);
    for (card, (days_ago, due_in)) in
        tab.ask(deck()).next.unwrap().asked.twins.into_iter().zip([(1, 9), (2, 0)])
    {
        let (at, due) = (browser.now() - days_ago * DAY, browser.now() + due_in * DAY);
        let schedule = format!(
            r#"{{"due":{due},"last":{at},"stage":"learning","stability":3.0,"difficulty":5.0,"repetitions":1,"lapses":0}}"#
        );
        let notes = format!(r#"{{"answers":[{{"at":{at},"recall":"Solved","was_new":true}}]}}"#);
        browser.records.borrow_mut().extend([
            ((Table::Cards, card.to_string()), schedule),
            ((Table::Cards, format!("notes/{card}")), notes),
        ]);
    }
    let tab = tab.reload();
    let history = tab.ask(history());
    assert_eq!((history.cards.len(), history.cards[0].mastery, history.streak), (1, Mastery::Learnt, 2));
    assert_eq!(tab.ask(deck()).due, cards - 1);
}

#[test]
fn a_games_cards_wait_a_day_after_it_was_walked() {
    let (browser, [tab]) = tabs();
    first_card(&tab);
    tab.ask(NoteWalk { id: tab.library().remove(0) });
    assert_eq!(tab.ask(deck()).due, 0);
    browser.jump(DAY);
    assert_eq!(tab.ask(deck()).due, 3);
}

#[test]
fn an_added_position_is_due_though_it_was_learnt_or_its_game_is_in_the_bin() {
    let (browser, [tab]) = tabs();
    first_card(&tab);
    let id = tab.library().remove(0);
    let puzzle =
        Box::new(tab.ask(ViewExercises { id: id.clone(), side: Color::Black }).unwrap().remove(0).puzzle);
    practise(&tab, &deck(), Recall::Solved);
    for is_binned in [false, true] {
        is_binned.then(|| tab.delete(&id));
        browser.jump(1);
        tab.ask(AddCard { profile: ProfileId::default(), puzzle: puzzle.clone() });
        assert_eq!(tab.ask(deck()).next.unwrap().exercise.puzzle.position(), puzzle.position());
        assert_eq!(practise(&tab, &deck(), Recall::Solved), 1);
    }
}
