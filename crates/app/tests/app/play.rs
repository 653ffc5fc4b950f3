use kibitz_app::{
    platform::Clock,
    play::{
        calls::{Act, BeginMatch, KeepMatch, OfferDraw, ViewMatch},
        game::{Action, Match, Terms},
        opponent::Stale,
    },
};
use kibitz_chess::{
    game::{clock::Clock as Spent, start::Start},
    scoresheet::Scoresheet,
};
use shakmaty::{CastlingMode, Color};

use crate::tab::{Tab, tabs};

fn begin(tab: &Tab, name: &str, seed: u32) -> Terms {
    let terms = Terms {
        side: Color::White,
        name: name.into(),
        rating: 1500,
        instant: true,
        date: "2024.03.09".into(),
        seed,
    };
    let game = Match::new(terms.clone(), Scoresheet::new(Start::default(), None), tab.window.now());
    tab.ask(BeginMatch { game: Box::new(game) });
    terms
}

fn act(tab: &Tab, terms: &Terms, action: Action) -> Result<(), Stale> {
    tab.ask(Act { terms: terms.clone(), action, at: tab.window.now() })
}

#[test]
fn a_tab_that_shows_an_earlier_game_cannot_resign_the_new_one() {
    let (_, [a, b]) = tabs();
    let first = begin(&a, "First", 1);
    assert_eq!(act(&a, &first, Action::Move(0, "e2e4".parse().unwrap())), Ok(()));
    let shown = a.ask(ViewMatch {}).unwrap();
    a.events.take();
    begin(&b, "Second", 2);

    assert!(a.must_ask_again(&ViewMatch {}));
    assert_eq!(act(&a, &first, Action::Resign), Err(Stale::Replaced));
    assert_eq!(b.ask(ViewMatch {}).unwrap().waits_for(), Some(Color::White));
    assert!(a.pgn(&a.ask(KeepMatch { game: shown })).contains("[White \"First\"]"));
}

#[test]
fn a_move_from_a_tab_that_is_behind_is_refused_with_a_reason() {
    let (_, [a, b]) = tabs();
    let terms = begin(&a, "Me", 1);
    assert_eq!(act(&a, &terms, Action::Move(0, "e2e4".parse().unwrap())), Ok(()));
    assert_eq!(act(&b, &terms, Action::Move(0, "d2d4".parse().unwrap())), Err(Stale::MovedOn));
}

#[test]
fn an_offer_of_a_draw_is_seen_in_every_tab_and_cannot_be_made_twice() {
    let (_, [a, b]) = tabs();
    let terms = begin(&a, "Me", 1);
    assert_eq!(a.ask(OfferDraw { terms: terms.clone() }), Ok(()));
    assert!(b.ask(ViewMatch {}).unwrap().is_draw_offered());
    assert_eq!(b.ask(OfferDraw { terms }), Err(Stale::MovedOn));
}

#[test]
fn a_stalemate_that_is_taken_back_leaves_the_library_as_it_was() {
    let (browser, [tab]) = tabs();
    let terms = begin(&tab, "Me", 1);
    let mut sheet =
        Scoresheet::new(Start::from_fen("7k/8/8/6Q1/8/8/8/K7 w", CastlingMode::Standard).unwrap(), None);
    for played in ["a1a2", "h8h7", "a2a3", "h7h8"] {
        sheet.play(played.parse().unwrap(), Spent::default()).unwrap();
    }
    let stalemate = || {
        let game = Match::new(terms.clone(), sheet.clone(), tab.window.now()).with_coach();
        tab.ask(BeginMatch { game: Box::new(game) });
        assert_eq!(act(&tab, &terms, Action::Move(4, "g5g6".parse().unwrap())), Ok(()));
        tab.library()
    };
    assert_eq!(stalemate().len(), 1);
    assert_eq!(act(&tab, &terms, Action::TakeBack), Ok(()));
    assert_eq!((tab.library(), tab.ask(ViewMatch {}).unwrap().sheet().plies()), (Vec::new(), 4));

    // The very same game, played earlier and left to stand, is not the one that is taken back.
    assert_eq!(act(&tab, &terms, Action::Move(4, "g5g6".parse().unwrap())), Ok(()));
    browser.wait(60);
    let earlier = stalemate();
    assert_eq!(act(&tab, &terms, Action::TakeBack), Ok(()));
    assert_eq!((earlier.len(), tab.library()), (1, earlier));
}
