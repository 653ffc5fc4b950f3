//! When live analysis searches, and what it shows.

use kibitz_core::{
    engine::{EngineLine, Evaluation},
    game::Start,
    live::{Change, DEPTH, Live, Request},
    pool::Ticket,
    review::Class,
    score::Score,
};

fn at(moves: &str, judge: bool) -> Option<Request> {
    let moves = moves.split_whitespace().map(|uci| uci.parse().expect("a move")).collect();
    Some(Request { start: Start::default(), moves, depth: Some(DEPTH), judge })
}

fn found(depth: u8, best: &str, centipawns: i32) -> Evaluation {
    let lines =
        vec![EngineLine { score: Score::Centipawns(centipawns), moves: vec![best.parse().expect("a move")] }];
    Evaluation { ply: 0, depth, nodes: 1, lines }
}

fn started(change: Change) -> Ticket {
    let Change::Replace(Some((ticket, _))) = change else { panic!("no search started") };
    ticket
}

#[test]
fn a_search_starts_only_for_a_new_position() {
    let mut live = Live::default();
    let ticket = started(live.request(at("g1f3 d7d5 d2d4", false)));
    assert_eq!(live.request(at("g1f3 d7d5 d2d4", false)), Change::Keep);
    live.record(ticket, found(DEPTH, "g8f6", 25), true);
    started(live.request(at("e2e4", false)));
    assert_eq!(live.request(at("g1f3 d7d5 d2d4", false)), Change::Replace(None));
    assert_eq!((live.view().score, live.view().searching), (Some(Score::Centipawns(25)), false));
}

#[test]
fn a_replaced_search_is_never_shown() {
    let mut live = Live::default();
    let stale = started(live.request(at("e2e4", false)));
    started(live.request(at("d2d4", false)));
    live.record(stale, found(5, "e7e5", 30), false);
    assert_eq!(live.view().score, None);
}

#[test]
fn a_search_that_ran_out_of_time_is_not_repeated() {
    let mut live = Live::default();
    let ticket = started(live.request(at("", false)));
    assert_eq!(live.record(ticket, found(14, "e2e4", 30), true), Change::Keep);
    assert!(!live.view().searching);
}

#[test]
fn a_tried_move_is_graded_from_both_its_positions() {
    let mut live = Live::default();
    let before = started(live.request(at("e2e4 e7e5 f1a6", true)));
    let after = started(live.record(before, found(11, "g1f3", 30), true));
    live.record(after, found(12, "b8a6", -450), false);
    let view = live.view();
    assert_eq!(view.verdict.map(|verdict| verdict.class), Some(Class::Blunder));
    assert_eq!(view.opening.map(|opening| opening.eco).as_deref(), Some("C20"));
}

#[test]
fn a_move_with_dead_material_is_judged_without_a_search() {
    let start =
        Start::from_fen("7k/8/8/8/8/8/8/KN6 w", shakmaty::CastlingMode::Standard).expect("a position");
    let mut live = Live::default();
    live.request(Some(Request {
        start,
        moves: vec!["b1c3".parse().expect("UCI")],
        depth: Some(20),
        judge: true,
    }));
    assert!(live.view().verdict.is_some() && !live.view().searching);
}
