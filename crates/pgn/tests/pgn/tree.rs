//! Side lines come and go, and the game stays as it was played.

use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::{
    letters::Letters,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
    note::{Drawing, Pen, words_in},
    read::read_game,
    revision::Revision,
    tree::{
        NodeId, Tree,
        edit::{Edit, Path},
        listing::{Row, Token},
    },
    veil::Veil,
    write::write_game,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{Position, uci::UciMove};

fn game(text: &str) -> Game {
    read_game(text, Some(Letters::English)).expect("a game").game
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
    let first = Tree::of_game(&game(text))
        .sibling(Tree::of_game(&game(text)).game_node(Ply(1)), 1)
        .expect("a side line");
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

fn nodes(tree: &Tree) -> Vec<NodeId> {
    let (mut all, mut pending) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(id) = pending.pop() {
        all.push(id);
        pending.extend(std::iter::successors(tree.onward(id), |&child| tree.sibling(child, 1)));
    }
    all
}

#[test]
fn a_note_lands_on_the_same_move_in_a_game_and_in_its_tree() {
    let tangled = game(
        "1. e4 (1. d4 (1. e4 c5) (1. d4 Nf6 (1... --)) d5) (1. e4 e6) e5 2. Nf3 (2. Nf3 Nc6 (2... d6) (2... Nc6 3. d4)) (2. Nf3 {twin} d6) (2. Bc4) (2. Nf3 Nc6) *",
    );
    for is_board in [false, true] {
        let tree_of = if is_board { Tree::of_board } else { Tree::of_game };
        for id in nodes(&tree_of(&tangled)) {
            let mut tree = tree_of(&tangled);
            let revision = Revision::Words(tree.path(id), "here".to_owned());
            revision.annotate_tree(&mut tree).unwrap();
            assert_eq!(tree.node(id).comment, "here");
            let noted = revision.apply(&tangled, is_board).unwrap();
            assert_eq!(words_in(&noted).matches("here").count(), 1);
            assert_eq!(tree_of(&noted).to_game(), tree.to_game(), "{revision:?}");
        }
    }
    assert_eq!(Revision::Words(path("h2h4"), "x".to_owned()).apply(&tangled, false), None);
}

#[test]
fn notes_and_tags_stop_at_their_limits() {
    let plain = game("1. e4 *");
    let note = |count| Revision::Words(path("e2e4"), "é".repeat(count)).apply(&plain, false);
    let tag = |count| Revision::Tag("Event".to_owned(), "é".repeat(count)).apply(&plain, false);
    for full in [note(MAX_NOTE_CHARS), tag(MAX_TAG_CHARS)] {
        assert_eq!(Some(game(&write_game(full.as_ref().unwrap()))), full);
    }
    assert_eq!([note(MAX_NOTE_CHARS + 1), tag(MAX_TAG_CHARS + 1)], [None, None]);
    let arrow = Revision::Draw(path("e2e4"), Drawing::of_squares(Pen::Red, "e7e5").unwrap());
    assert_eq!(arrow.apply(&note(MAX_NOTE_CHARS).unwrap(), false), None);
}

#[test]
fn a_large_tree_is_listed_in_small_pages_that_hold_each_move_once() {
    let shuffle = "Nf6 Ng1 Ng8 Nf3 ".repeat(30);
    let text = format!(
        "1. e4 {} e5 {} *",
        format!("(1. Nf3 {shuffle})").repeat(9),
        "(1... c5 (1... d5))".repeat(200)
    );
    let tree = Tree::of_game(&game(&text));
    let (listing, mut listed) = (tree.listing(), Vec::new());
    for page in 0..listing.pages() {
        let cells =
            tree.rows(&listing, page).into_iter().flat_map(|row| match row {
                Row::Pair { white, black, .. } => Vec::from_iter(white.into_iter().chain(black)),
                Row::Note(tokens) => Vec::from_iter(tokens.into_iter().filter_map(|token| {
                    if let Token::Move { cell, .. } = token { Some(cell) } else { None }
                })),
            });
        let ids = Vec::from_iter(cells.map(|cell| cell.id));
        assert!(ids.len() <= 50 && ids.iter().all(|&id| listing.page_of(id) == page));
        listed.extend(ids);
    }
    let all = nodes(&tree);
    assert!(listed.len() == all.len() - 1 && all[1..].iter().all(|id| listed.contains(id)));
    assert_eq!(Tree::of_game(&game("1. e4 (1. d4) e5 *")).listing().pages(), 1);
}

#[test]
fn a_veil_covers_all_that_a_game_held_and_loses_none_of_it() {
    let mut whole = game(
        "{Lost early} 1. f3 $4 {[%cal Ge2e4] [%sender Oops] Blunder.} ({Or} 1. e4 $1 {Best} e5) (1. d4) e5 *",
    );
    let mut veil = Veil::new(&whole, Path::new());
    assert_eq!(veil.over(&whole).to_game(), game("1. f3 e5 *"));

    let mut revise = |revision| {
        whole = veil.pass(revision).map_or(whole.clone(), |revision| revision.apply(&whole, false).unwrap());
        (veil.over(&whole).to_game(), whole.clone())
    };
    revise(Revision::Words(path("f2f3"), "I wa".to_owned()));
    revise(Revision::Words(path("f2f3"), "I was tired".to_owned()));
    revise(Revision::Glyph(path("f2f3"), 4));
    let (seen, _) = revise(Revision::Lines(Edit::Play(path("e2e4 c7c5"))));
    assert_eq!(seen, game("1. f3 $4 {I was tired} (1. e4 c5) e5 *"));
    let (seen, kept) = revise(Revision::Lines(Edit::Delete(path("e2e4"))));
    assert_eq!(seen, game("1. f3 $4 {I was tired} e5 *"));
    assert_eq!(
        kept,
        game(
            "{Lost early} 1. f3 $4 {[%sender Oops] [%cal Ge2e4] Blunder. I was tired} ({Or} 1. e4 $1 {Best} e5 (1... c5)) (1. d4) e5 *"
        )
    );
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
                    at = if kind == 2 { tree.game_node(Ply(choice + 1)) } else { tree.parent(at).unwrap_or_default() };
                    continue;
                }
                _ => Edit::Play([tree.path(at), vec![(UciMove::from_chess960(tree.node(at).position.legal_moves()[choice]), 0)]].concat()),
            };
            at = tree.apply(&edit).unwrap_or(at);
            stored = edited(&write_game(&stored), &[edit]);
        }
        prop_assert_eq!(&stored, &tree.to_game());
        prop_assert!(stored.moves().eq(original.moves()));
    }
}
