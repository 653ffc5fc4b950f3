//! When live analysis searches, and what it shows.

use kibitz_chess::{game::start::Start, ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::{
    engine::evaluation::{EngineLine, Evaluation},
    grading::{Review, class::Class, grade::Evidence},
    live::{Change, DEPTH, Departure, Live, Request, View},
    pool::messages::Ticket,
    standard,
};

fn at(moves: &str, judge: bool) -> Option<Request> {
    let moves = moves.split_whitespace().map(|uci| uci.parse().expect("a move")).collect();
    Some(Request { start: Start::default(), moves, depth: Some(DEPTH), judge })
}

fn found(depth: u8, best: &str, centipawns: i32) -> Evaluation {
    let lines =
        vec![EngineLine { score: Score::Centipawns(centipawns), moves: vec![best.parse().expect("a move")] }];
    Evaluation { ply: Ply::START, depth, nodes: 1, lines }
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
fn a_tried_move_is_graded_once_both_its_positions_are_searched_as_deep_as_a_review() {
    let mut live = Live::default();
    let after = started(live.request(at("e2e4 e7e5 f1a6", true)));
    live.record(after, found(standard::DEPTH - 1, "b8a6", -400), false);
    assert_eq!((live.view().score.is_some(), live.view().firm_score), (true, None));
    let before = started(live.record(after, found(standard::DEPTH, "b8a6", -450), true));
    live.record(before, found(standard::DEPTH - 1, "g1f3", 30), false);
    assert_eq!(live.view().verdict, None);
    started(live.record(before, found(standard::DEPTH, "g1f3", 30), true));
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

#[test]
fn what_a_review_knows_of_a_move_off_the_game_stands() {
    let moves = |text: &str| Vec::from_iter(text.split(' ').map(|uci| uci.parse().expect("a move")));
    let line = |text, centipawns| EngineLine { score: Score::Centipawns(centipawns), moves: moves(text) };
    let start = Start::from_fen("r3k3/6pp/8/3N4/8/8/1P3PPP/2B3K1 w", shakmaty::CastlingMode::Standard)
        .expect("a position");
    let evidence = Evidence {
        timeline: &Timeline::play(&start, moves("h2h3")),
        ply: Ply::START,
        lines: &[line("d5c7 e8d7 c7a8", 700)],
        after: Score::Centipawns(200),
        reply: Some(&line("e8d7 d5b6", 200)),
        accepted: None,
        earlier: None,
        opponent_loss: None,
    };
    let review = Review { verdicts: vec![evidence.verdict()], ..Review::default() };
    let class = |tried: &str, live: &View| {
        Some(Departure::new(&review, &Timeline::play(&start, moves(tried)))?.verdict(live)?.class)
    };
    let (shallow, firm) = (
        View { score: Some(Score::LEVEL), ..View::default() },
        View { firm_score: Some(Score::LEVEL), ..View::default() },
    );
    for live in [&View::default(), &shallow, &firm] {
        assert_eq!([class("d5c7", live), class("h2h3 e8d7", live)], [Some(Class::Best); 2]);
    }
    assert_eq!([class("b2b3", &shallow), class("b2b3", &firm)], [None, Some(Class::Blunder)]);
}
