use kibitz_app::{
    calls::{Act, BeginMatch, KeepMatch, ViewMatch},
    platform::Clock,
    replies::Stale,
};
use kibitz_core::{
    game::Start,
    play::{Action, Match, Scoresheet, Terms},
};
use shakmaty::Color;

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
