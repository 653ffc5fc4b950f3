//! Where theory ends.

use kibitz_chess::{book::Book, game::start::Start, timeline::Timeline};
use kibitz_coach::theory::last_known;
use shakmaty::san::San;

fn plies_in_theory(sans: &str) -> usize {
    let game = sans.split(' ').fold(Timeline::play(&Start::default(), []), |game, san| {
        game.followed_by(
            san.parse::<San>().expect("SAN").to_move(game.position(game.end())).expect("a legal move"),
        )
    });
    last_known(&game, Book::shipped()).expect("the start").index()
}

#[test]
fn what_people_play_is_theory_by_any_order_of_moves() {
    for sans in [
        "d4 d5 c4 c6 Nf3 Nf6 cxd5",
        "e4 e6 d4 d5 exd5 exd5 Bd3",
        "d4 d5 Bf4 Nf6",
        "a3 h6 e4 a6 Nf3 e5 Nc3 Nc6 Bc4 Nf6 d3 Bc5 h3 d6",
    ] {
        assert_eq!(plies_in_theory(sans), sans.split(' ').count(), "{sans}");
    }
}

#[test]
fn a_common_blunder_is_not() {
    assert_eq!(plies_in_theory("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"), 5);
}
