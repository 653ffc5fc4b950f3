//! Builds on trial, and the order of a review's runs.

use kibitz_chess::{game::Game, ply::Ply, score::Score, timeline::Timeline};
use kibitz_pgn::read::read_game;
use kibitz_review::{
    analysis::{plan::Analysis, task::Task, urgency::Focus},
    engine::{
        build::Build,
        evaluation::{EngineLine, Evaluation},
    },
    evaluations::Pass,
    id::AnalysisKey,
    pool::{
        Pool,
        messages::{EngineId, Fault, Notice, Order},
    },
};
use shakmaty::{Position, uci::UciMove};

fn game() -> Game {
    let moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6";
    read_game(moves, None).expect("a game").game
}

fn spawned(pool: &mut Pool) -> Vec<EngineId> {
    pool.take_orders()
        .iter()
        .filter_map(|order| if let Order::Spawn(id) = order { Some(*id) } else { None })
        .collect()
}

#[test]
fn a_build_that_answers_otherwise_or_cannot_start_gives_way_to_the_next() {
    let mut pool = Pool::with_builds(2, &Build::ALL);
    pool.add(AnalysisKey::of(&game()), Analysis::new(&game(), []));
    let first = spawned(&mut pool)[0];
    pool.receive(first, "uciok");
    pool.receive(first, "readyok");
    for _ in 0..4 {
        assert_eq!(pool.build(), Build::RelaxedSimd);
        pool.receive(first, "info depth 9 multipv 1 score cp 20 nodes 4867 pv d5c4");
        pool.receive(first, "bestmove d5c4");
    }
    let engines = spawned(&mut pool);
    assert_eq!((pool.build(), engines.len()), (Build::Simd, 2));

    pool.fail(engines[1], Fault::NoStart);
    pool.fail(engines[0], Fault::NoStart);
    assert_eq!((pool.build(), spawned(&mut pool).len()), (Build::Lite, 2));
    assert_eq!(pool.take_notices(), Vec::<Notice>::new());
}

/// The game is level until Black errs at ply 9, and White throws it away at ply 26.
fn searched(task: Task, count: usize) -> Vec<Evaluation> {
    let timeline = Timeline::of(&game());
    let search = |ply: Ply| {
        let moves = vec![UciMove::from_chess960(timeline.position(ply).legal_moves()[0])];
        let score = Score::Centipawns(match ply.index() {
            ..=9 => 0,
            10..=26 => 200,
            _ => -500,
        });
        Evaluation { ply, depth: 8, nodes: 5000, lines: vec![EngineLine { score, moves }] }
    };
    task.ply.until((task.ply + count).min(timeline.end() + 1)).rev().map(search).collect()
}

fn order_after_preview(focus: Focus) -> Vec<(Pass, usize)> {
    let mut analysis = Analysis::new(&game(), []);
    for _ in 0..2 {
        let (task, _) = analysis.take(focus).expect("a run");
        assert!(analysis.finish(task, searched(task, 16)).is_some());
    }
    std::iter::from_fn(|| analysis.take(focus)).map(|(task, _)| (task.pass, task.ply.index())).collect()
}

#[test]
fn after_the_move_in_view_come_the_walks_next_stop_and_the_threats_that_its_comment_needs() {
    use Pass::{First, Offer};
    assert_eq!(
        order_after_preview(Focus { ply: Ply(20), follows_black: false }),
        [(First, 16), (First, 24), (Offer, 1), (First, 8), (First, 0)]
    );
    assert_eq!(
        order_after_preview(Focus { ply: Ply::START, follows_black: true }),
        [(First, 8), (Offer, 1), (First, 24), (First, 0), (First, 16)]
    );
}
