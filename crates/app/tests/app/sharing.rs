use kibitz_app::{
    import::payload::{self as share, BadLink},
    library::{
        calls::{SaveEdit, ViewGame},
        revisions::Subject,
    },
    reviews::{
        calls::{ViewQueue, ViewReview},
        commentator::ReviewSoFar,
    },
    sharing::{
        calls::{OpenShared, ShareGame},
        exchange::ShareLink,
        link::{Contents, Link},
    },
};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::{
    note::words_in,
    read::read_game,
    revision::Revision,
    tree::{NodeId, Tree, edit::Path},
    unread::read_as_far_as_legal,
    write::write_game,
};
use kibitz_review::id::GameId;

use crate::tab::{RELEASED_BACKUP, Tab, tabs};

fn review(tab: &Tab, id: &GameId) -> Box<ReviewSoFar> {
    let key = tab.ask(ViewGame { id: id.clone() }).expect("a game").summary.analysis;
    tab.ask(ViewReview { id: id.clone(), key }).expect("a review")
}

/// Of each reviewed game of the backup.
fn links(sender: &Tab) -> Vec<(ShareLink, Box<ReviewSoFar>)> {
    sender.restore(RELEASED_BACKUP);
    let link = |id: GameId| {
        let game = Box::new(sender.ask(ViewGame { id: id.clone() }).expect("a game").game);
        (sender.ask(ShareGame { game, id: Some(id.clone()) }), review(sender, &id))
    };
    sender.library().into_iter().filter(|id| sender.is_reviewed(id)).map(link).collect()
}

#[test]
fn a_link_carries_the_review_which_is_never_stored_and_yields_to_the_devices_own() {
    let ((_, [sender]), (_, [receiver])) = (tabs(), tabs());
    let links = links(&sender);
    assert!(!links.is_empty());
    for (ShareLink { payload, review: text }, original) in links {
        let open = OpenShared { payload, review: text };
        let shared = receiver.ask(open.clone()).unwrap();
        assert_eq!(shared.received, Some(original));
        assert!(review(&receiver, &shared.id).commentary.review.points.iter().flatten().count() <= 1);
        assert!(!receiver.is_reviewed(&shared.id) && receiver.ask(ViewQueue {}).is_empty());
        assert_eq!(sender.ask(open).unwrap().received, None);
    }
}

#[test]
fn a_review_that_is_cut_short_or_of_another_game_is_left_out() {
    let ((_, [sender]), (_, [receiver])) = (tabs(), tabs());
    let ShareLink { payload, review } = links(&sender).remove(0).0;
    let text = review.unwrap();
    for end in (0..text.len()).step_by(37) {
        let cut = OpenShared { payload: payload.clone(), review: Some(text[..end].to_owned()) };
        assert_eq!(receiver.ask(cut).unwrap().received, None);
    }
    let other = receiver.ask(ViewGame { id: receiver.paste(&crate::tab::game(3)) }).unwrap().game;
    let ShareLink { payload, review } = receiver.ask(ShareGame { game: Box::new(other), id: None });
    assert_eq!(
        (review, receiver.ask(OpenShared { payload, review: Some(text) }).unwrap().received),
        (None, None)
    );
}

const TAGS: &str = "[White \"Ana Lima\"] [Black \"Bo Chen\"] [Date \"2024.03.09\"] [Round \"1\"]";
const NOTED: &str = "{Tired} 1. e4 $5 {[%clk 0:05:00] [%emt 0:00:02] [%eval 0.3] [%cal Gd2d4] Too [very] slow} ({Or} 1. d4 d5) e5 (1... e5 2. Nf3) *";

fn read(moves: &str) -> Game {
    read_game(&format!("{TAGS} {moves}"), None).expect("a game").game
}

fn path(moves: &str) -> Path {
    moves.split_whitespace().map(|uci| (uci.parse().expect("UCI"), 0)).collect()
}

fn open(tab: &Tab, game: &Game) -> GameId {
    tab.ask(OpenShared { payload: share::encode(game), review: None }).expect("a link").id
}

fn stored(tab: &Tab, id: &GameId) -> Game {
    tab.ask(ViewGame { id: id.clone() }).expect("a game").game
}

#[test]
fn a_link_takes_nothing_that_was_written_unless_that_is_chosen() {
    let tree = Tree::of_game(&read(NOTED));
    let link = |at: &str, contents| Link::new(&tree, tree.follow(&path(at)).unwrap(), None, contents);
    let bare = read("1. e4 {[%clk 0:05:00] [%emt 0:00:02]} e5 *");
    for (at, ply, stops_short) in [("e2e4", 1, false), ("d2d4 d7d5", 0, true), ("e2e4 e7e5 g1f3", 2, true)] {
        let link = link(at, Contents::default());
        assert_eq!(
            (&link.game, link.place.ply.index(), link.place.line, link.stops_short),
            (&bare, ply, vec![], stops_short)
        );
    }
    let whole = link("d2d4 d7d5", Contents::WithNotes);
    assert_eq!((whole.game, whole.place.line), (read(NOTED), path("d2d4 d7d5")));

    let board = Tree::of_board(&read(NOTED));
    let link = Link::new(&board, board.follow(&path("d2d4")).unwrap(), None, Contents::default());
    assert_eq!((write_game(&link.game).as_str(), link.place.ply.index()), ("1. d4 d5 *\n", 1));

    let faulty = read_as_far_as_legal("1. e4 e5 2. Ke3 {secret} a6 (2... h6)", None).unwrap();
    let link = Link::new(&Tree::of_game(&faulty), NodeId::ROOT, None, Contents::default());
    assert_eq!(link.game.tags.get("UnreadMoves"), Some("Ke3 a6"));
    let received = share::receive(&share::encode(&faulty)).unwrap();
    assert_eq!((received.tags.get("UnreadMoves"), words_in(&received).as_str()), (Some("Ke3 a6"), ""));
    assert!(write_game(&received).contains("secret"));
}

#[test]
fn a_link_from_inside_an_engines_line_opens_on_its_position() {
    let tree = Tree::of_game(&read(NOTED));
    let shown = ["c2c4".parse().unwrap(), "c7c5".parse().unwrap()];
    let link = Link::new(&tree, tree.game_node(Ply(1)), Some(&shown), Contents::default());
    assert_eq!(link.place.line, path("c2c4 c7c5"));
    assert_eq!(link.game, read("1. e4 {[%clk 0:05:00] [%emt 0:00:02]} (1. c4 c5) e5 *"));
}

#[test]
fn what_a_link_brings_is_the_senders_and_stays_apart_from_the_receivers_own() {
    let (_, [receiver]) = tabs();
    let id = receiver.paste(&format!("{TAGS} 1. e4 $1 {{Mine}} (1. d4) e5 *"));
    for _ in 0..2 {
        assert_eq!(open(&receiver, &read(NOTED)), id);
    }
    let revision = Revision::Words(path("e2e4"), "Still mine".to_owned());
    receiver.ask(SaveEdit { subject: Subject::Game(id.clone()), revision, unsaved: None }).unwrap();
    open(&receiver, &read(NOTED));

    let game = stored(&receiver, &id);
    let tree = Tree::of_game(&game);
    let node = |at: &str| tree.node(tree.follow(&path(at)).unwrap());
    let note = |at: &str| kibitz_pgn::note::Note::read(&node(at).comment);
    assert_eq!(
        (words_in(&game).as_str(), note("e2e4").drawings.len(), node("e2e4").nags.len()),
        ("Still mine", 0, 1)
    );
    let sent = note("e2e4").sent;
    assert_eq!(
        (sent.words, sent.drawings.len(), sent.glyphs.len()),
        (vec!["Too [very] slow".to_owned()], 1, 1)
    );
    assert_eq!(note("").sent.words, ["Tired"]);
    assert_eq!(
        ["e2e4", "d2d4", "d2d4 d7d5", "e2e4 e7e5 g1f3"].map(|at| note(at).sent.is_move),
        [false, false, true, true]
    );
}

#[test]
fn a_link_that_comes_back_to_its_sender_changes_nothing() {
    let (_, [sender]) = tabs();
    let id = sender.paste(&format!("{TAGS} {}", NOTED.replace("[%eval 0.3] ", "")));
    let before = stored(&sender, &id);
    assert_eq!((open(&sender, &before), open(&sender, &share::bare(&before))), (id.clone(), id.clone()));
    assert_eq!(stored(&sender, &id), before);
}

#[test]
fn a_link_past_the_limits_stores_nothing() {
    let (browser, [receiver]) = tabs();
    receiver.library();
    let before = browser.records.borrow().clone();
    let payload = share::encode(&read(&format!("1. e4 {} *", "(1. d4)".repeat(share::MAX_MOVES))));
    assert_eq!(receiver.ask(OpenShared { payload, review: None }), Err(BadLink::TooManyMoves));
    assert_eq!(*browser.records.borrow(), before);
}

#[test]
fn a_link_passes_on_no_private_tag_and_nothing_that_another_link_brought() {
    let text =
        "[WhiteElo \"1500\"]\n[Annotator \"Coach\"]\n[Remark \"Tired\"]\n\n1. e4 {[%sender Harsh] Mine} *";
    let tree = Tree::of_game(&read_game(text, None).unwrap().game);
    let carried = |contents| {
        let sent = write_game(&Link::new(&tree, NodeId::ROOT, None, contents).game);
        Vec::from_iter(
            ["1500", "Coach", "Tired", "Harsh", "Mine"].into_iter().filter(|part| sent.contains(part)),
        )
    };
    assert_eq!(carried(Contents::MovesOnly), ["1500"]);
    assert_eq!(carried(Contents::WithNotes), ["1500", "Coach", "Tired", "Mine"]);
}

#[test]
fn going_back_to_a_link_leaves_its_deleted_game_in_the_bin() {
    let ((_, [tab]), game) = (tabs(), read("1. e4 e5"));
    let id = open(&tab, &game);
    tab.delete(&id).unwrap();
    assert_eq!((open(&tab, &game), tab.library()), (id, vec![]));
}
