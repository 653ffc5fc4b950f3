//! Whom the pool gives work to, and what it does when engines fail.

use std::sync::Arc;

use kibitz_chess::{
    game::Game,
    ply::Ply,
    score::{Score, Solved},
    timeline::Timeline,
};
use kibitz_pgn::read::read_game;
use kibitz_review::{
    analysis::{plan::Analysis, urgency::Focus},
    engine::{job::Job, limits::Limits},
    evaluations::Pass,
    id::AnalysisKey,
    pool::{
        Pool,
        messages::{EngineId, Fault, Notice, Order, Ticket},
    },
    tablebase::{Distance, Tablebase},
};

fn game() -> Game {
    let moves =
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7";
    read_game(moves, None).expect("a game").game
}

fn spawned(orders: &[Order]) -> Vec<EngineId> {
    orders.iter().filter_map(|order| if let Order::Spawn(id) = order { Some(*id) } else { None }).collect()
}

fn sent(pool: &mut Pool) -> Vec<Order> {
    pool.take_orders()
        .into_iter()
        .filter(|order| !matches!(order, Order::Send(_, text) if text == "uci"))
        .collect()
}

fn searching(size: usize) -> (Pool, Vec<EngineId>) {
    let mut pool = Pool::new(size);
    pool.add(AnalysisKey::of(&game()), Analysis::new(&game(), []));
    let engines = spawned(&pool.take_orders());
    for &id in &engines {
        pool.receive(id, "uciok");
        pool.receive(id, "readyok");
    }
    pool.take_orders();
    (pool, engines)
}

fn urgent() -> Option<(Ticket, Job)> {
    Some((Ticket(1), Job::new(&Timeline::of(&game()), [Ply(3)], Limits::new(20, 3))))
}

#[test]
fn the_preview_goes_first_then_the_run_in_view_then_game_order() {
    let mut analysis = Analysis::new(&game(), []);
    let order: Vec<_> = std::iter::from_fn(|| analysis.take(Focus { ply: Ply(20), follows_black: false }))
        .map(|(task, _)| (task.pass, task.ply))
        .collect();
    let (preview, first): (Vec<_>, Vec<_>) = order.iter().partition(|(pass, _)| *pass == Pass::Preview);
    assert_eq!(order, [preview, first.clone()].concat());
    assert_eq!(first.iter().map(|(_, ply)| ply.index()).collect::<Vec<usize>>(), [16, 0, 8, 24]);
}

#[test]
fn an_urgent_search_takes_one_engine_and_leaves_the_other() {
    let (mut pool, engines) = searching(2);
    pool.search(urgent());
    assert_eq!(sent(&mut pool), [Order::Send(engines[1], "stop".into())]);
}

#[test]
fn a_pool_of_one_keeps_reviewing_beside_an_urgent_search() {
    let (mut pool, _) = searching(1);
    pool.search(urgent());
    assert!(matches!(sent(&mut pool)[..], [Order::Spawn(_)]));
}

#[test]
fn an_engine_that_answers_pings_is_not_hung_and_a_silent_one_is_replaced() {
    let (mut pool, engines) = searching(1);
    for _ in 0..100 {
        pool.tick();
        for order in pool.take_orders() {
            assert_eq!(order, Order::Send(engines[0], "isready".into()));
            pool.receive(engines[0], "readyok");
        }
    }
    (0..15).for_each(|_| pool.tick());
    assert!(
        matches!(sent(&mut pool)[..], [Order::Kill(dead), Order::Spawn(new)] if dead == engines[0] && new != dead)
    );
}

#[test]
fn repeated_failure_halts_the_pool_until_it_is_resumed() {
    let (mut pool, mut engines) = searching(1);
    while let Some(id) = engines.pop() {
        pool.fail(id, Fault::Silent);
        engines = spawned(&pool.take_orders());
    }
    assert_eq!(pool.take_notices(), [Notice::Halted(Fault::Silent)]);
    pool.resume();
    assert_eq!(spawned(&pool.take_orders()).len(), 1);
}

#[test]
fn idle_engines_are_released() {
    let (mut pool, engines) = searching(2);
    pool.remove(&AnalysisKey::of(&game()));
    engines.iter().for_each(|&id| pool.receive(id, "bestmove e2e4"));
    (0..29).for_each(|_| pool.tick());
    assert!(pool.has_engines());
    pool.tick();
    assert!(!pool.has_engines());
}

#[test]
fn a_brief_search_borrows_the_urgent_engine_and_reports_every_depth() {
    let (mut pool, engines) = searching(2);
    let shared = engines[1];
    pool.search(urgent());
    pool.search_briefly(Job::new(&Timeline::of(&game()), [Ply(0)], Limits::new(2, 1)));
    let said = [
        "bestmove e2e4",
        "readyok",
        "info depth 1 multipv 1 score cp 9 nodes 20 pv e2e4",
        "info depth 2 multipv 1 score cp 8 nodes 60 pv d2d4",
        "bestmove d2d4",
        "readyok",
    ];
    said.iter().for_each(|text| pool.receive(shared, text));
    let orders = sent(&mut pool);
    assert!(orders.iter().all(|order| matches!(order, Order::Send(id, _) if *id == shared)));
    assert_eq!(orders.last(), Some(&Order::Send(shared, "go depth 20 nodes 10000000".into())));
    assert!(matches!(&pool.take_notices()[..], [Notice::ErrandDone(depths)] if depths.len() == 2));
}

/// Plays the one engine until the pool has nothing more to ask. Each search takes all the nodes that it may.
fn exhaust(pool: &mut Pool, line: &str) -> Vec<u64> {
    let mut limits = Vec::new();
    loop {
        let orders = pool.take_orders();
        if orders.is_empty() {
            return limits;
        }
        for order in orders {
            let Order::Send(id, command) = order else { continue };
            match Vec::from_iter(command.split(' '))[..] {
                ["uci"] => pool.receive(id, "uciok"),
                ["isready"] => pool.receive(id, "readyok"),
                ["go", "depth", _, "nodes", limit] => {
                    limits.extend(limit.parse::<u64>());
                    pool.receive(id, &format!("info depth 9 multipv 1 score cp 500 nodes 10 pv {line}"));
                    pool.receive(
                        id,
                        &format!("info depth 10 multipv 1 score cp 9 lowerbound nodes {limit} pv {line}"),
                    );
                    pool.receive(id, "bestmove");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_result_in_a_basic_ending_waits_for_the_tablebase_and_holds_up_no_other() {
    let ending = Timeline::of(&read_game("[FEN \"k7/8/8/8/8/8/P7/K7 w\"] *", None).unwrap().game);
    let mut pool = Pool::new(1);
    pool.search_briefly(Job::exact(&Timeline::of(&game()), [Ply(0)], Limits::new(16, 1)));
    exhaust(&mut pool, "a2a3");
    assert!(!pool.lacks_tablebase() && pool.take_notices().len() == 1);

    pool.search(Some((Ticket(1), Job::exact(&ending, [Ply(0)], Limits::new(16, 1)))));
    pool.search_briefly(Job::new(&ending, [Ply(0)], Limits::new(6, 1)));
    assert_eq!(exhaust(&mut pool, "a2a3").len(), 2);
    assert!(pool.lacks_tablebase());
    assert!(matches!(pool.take_notices()[..], [Notice::ErrandDone(_)]));

    pool.set_tablebase(Tablebase::new(Arc::new(|_| Some(Distance { plies: 0, is_rounded: false }))));
    let [Notice::Answered(Ticket(1), found)] = &pool.take_notices()[..] else { panic!("no answer") };
    assert_eq!(found[0].lines[0].score, Score::Solved(Solved::Draw));
}

/// Of the first pass's run that starts there, if each of its searches takes all that it may.
fn limit_at_ply_16(moves: &str) -> u64 {
    let game = read_game(moves, None).expect("a game").game;
    let mut analysis = Analysis::new(&game, []);
    let mut jobs = std::iter::from_fn(|| analysis.take(Focus::default()));
    let (_, job) = jobs.find(|(task, _)| (task.pass, task.ply) == (Pass::First, Ply(16))).expect("the run");
    let mut pool = Pool::new(1);
    pool.search_briefly(job);
    let limits = exhaust(&mut pool, "a2a3");
    assert!(limits[1..].iter().all(|later| *later < limits[0] / 20), "{limits:?}");
    limits.iter().sum()
}

#[test]
fn the_searches_of_a_run_share_a_limit_that_captures_raise() {
    let opening = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6";
    assert_eq!(limit_at_ply_16(&format!("{opening} Nc3")), 6_000_000);
    assert_eq!(limit_at_ply_16(&format!("{opening} cxb5")), 12_000_000);
}
