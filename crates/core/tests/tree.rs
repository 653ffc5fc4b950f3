//! Side lines come and go, and the game stays as it was played.

use kibitz_core::{
    game::Game,
    pgn,
    tree::{Edit, NodeId, Path, Tree},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{Position, uci::UciMove};

fn game(text: &str) -> Game {
    pgn::read_game(text, Some(pgn::Letters::English)).expect("a game").game
}

fn path(moves: &str) -> Path {
    moves.split(' ').map(|uci| (uci.parse().expect("a move"), 0)).collect()
}

fn edited(text: &str, edits: &[Edit]) -> Game {
    let mut tree = Tree::of_game(&game(text));
    edits.iter().for_each(|edit| _ = tree.apply(edit));
    tree.to_game()
}

#[test]
fn annotations_survive_the_tree() {
    let annotated = game(
        "{Intro} 1. e4 $1 {[%clk 0:01:00] good} ({Or} 1. d4 d5 (1... Nf6 2. c4) (1... -- 2. e4) 2. c4) (1. c4) e5 (1... e5 2. Nf3) *",
    );
    assert_eq!(Tree::of_game(&annotated).to_game(), annotated);
}

#[test]
fn the_game_cannot_be_extended_outranked_or_deleted() {
    let edits = [
        Edit::Play(path("e2e4 e7e5 g1f3")),
        Edit::Play(path("d2d4")),
        Edit::Promote(path("d2d4")),
        Edit::Delete(path("e2e4")),
    ];
    assert_eq!(edited("1. e4 e5 *", &edits), game("1. e4 (1. d4) e5 (1... e5 2. Nf3) *"));
}

#[test]
fn lines_are_promoted_and_deleted_from_any_of_their_moves() {
    let text = "1. e4 (1. d4 d5) (1. c4 e5 2. g3) *";
    assert_eq!(
        edited(text, &[Edit::Promote(path("c2c4 e7e5"))]),
        game("1. e4 (1. c4 e5 2. g3) (1. d4 d5) *")
    );
    assert_eq!(edited(text, &[Edit::Delete(path("c2c4 e7e5"))]), game("1. e4 (1. d4 d5) (1. c4) *"));
}

#[test]
fn two_copies_pool_their_lines() {
    let mut tree = Tree::of_game(&game("1. e4 (1. d4) e5 *"));
    tree.absorb(&Tree::of_game(&game("1. e4 (1. d4 d5) (1. c4) e5 *")));
    assert_eq!(tree.to_game(), game("1. e4 (1. d4 d5) (1. c4) e5 *"));
}

#[test]
fn of_two_lines_that_open_alike_the_chosen_one_is_deleted() {
    let text = "1. e4 (1. d4 d5) (1. d4 Nf6) *";
    let first =
        Tree::of_game(&game(text)).sibling(Tree::of_game(&game(text)).game_node(1), 1).expect("a side line");
    assert_eq!(
        edited(text, &[Edit::Delete(Tree::of_game(&game(text)).path(first))]),
        game("1. e4 (1. d4 Nf6) *")
    );
}

#[test]
fn a_deleted_line_comes_back_with_its_notes() {
    let text = "1. e4 ({Or} 1. d4 $1 {solid} d5) *";
    assert_eq!(edited(text, &[Edit::Delete(path("d2d4")), Edit::Restore(Box::new(game(text)))]), game(text));
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_stored_copy_follows_any_edits(steps in prop::collection::vec((0..8_u8, 0..3_usize), 0..60)) {
        let original = game("1. e4 e5 2. Nf3 *");
        let (mut tree, mut stored, mut at) = (Tree::of_game(&original), original.clone(), NodeId::ROOT);
        for (kind, choice) in steps {
            let edit = match kind {
                0 => Edit::Promote(tree.path(at)),
                1 => Edit::Delete(tree.path(at)),
                2..5 => {
                    at = if kind == 2 { tree.game_node(choice + 1) } else { tree.parent(at).unwrap_or_default() };
                    continue;
                }
                _ => Edit::Play([tree.path(at), vec![(UciMove::from_chess960(tree.node(at).position.legal_moves()[choice]), 0)]].concat()),
            };
            at = tree.apply(&edit).unwrap_or(at);
            stored = edited(&pgn::write(&stored), &[edit]);
        }
        prop_assert_eq!(&stored, &tree.to_game());
        prop_assert!(stored.moves().eq(original.moves()));
    }
}
