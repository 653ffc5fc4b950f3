//! The UCI conversation, driven line by line.

use kibitz_chess::{game::start::Start, ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::engine::{
    job::Job,
    limits::Limits,
    protocol::{Event, Protocol},
};
use shakmaty::Color;

fn job(plies: &[Ply], lines: u8) -> Job {
    let timeline =
        Timeline::play(&Start::default(), ["e2e4", "e7e5"].map(|uci| uci.parse().expect("a move")));
    Job::new(&timeline, plies.iter().copied(), Limits::new(16, lines))
}

fn searching(job: Job) -> Protocol {
    let mut protocol = Protocol::default();
    protocol.start(job);
    protocol.receive("uciok");
    protocol.receive("readyok");
    protocol.take_commands();
    protocol
}

#[test]
fn a_job_clears_the_engine_and_sends_the_history() {
    let mut protocol = Protocol::default();
    protocol.start(job(&[Ply(2), Ply(1)], 1));
    assert_eq!(protocol.take_commands(), ["uci"]);
    protocol.receive("uciok");
    assert!(protocol.take_commands().ends_with(&["ucinewgame".into(), "isready".into()]));
    protocol.receive("readyok");
    let commands = protocol.take_commands();
    assert!(commands[0].ends_with("KQkq - 0 1 moves e2e4 e7e5"), "{commands:?}");
    assert_eq!(commands[1], "go depth 16 nodes 6000000");
}

#[test]
fn a_new_job_waits_for_the_last_bestmove() {
    let mut protocol = searching(job(&[Ply::START], 1));
    protocol.ping();
    protocol.start(job(&[Ply(1)], 1));
    protocol.start(job(&[Ply(2)], 1));
    assert_eq!(protocol.receive("readyok"), None);
    assert_eq!(protocol.receive("info depth 9 score cp 20 nodes 5 pv e2e4"), None);
    assert_eq!(protocol.take_commands(), ["isready", "stop", "stop"]);
    assert_eq!(protocol.receive("bestmove e2e4"), None);
    protocol.receive("readyok");
    assert_eq!(protocol.take_commands().iter().filter(|command| command.ends_with("e2e4 e7e5")).count(), 1);
}

#[test]
fn bounds_and_mixed_depths_are_not_scores() {
    let mut protocol = searching(job(&[Ply(1)], 2));
    for line in [
        "info depth 7 multipv 1 score mate 4 nodes 10 pv e7e5",
        "info depth 7 multipv 2 score cp 30 nodes 10 pv c7c5",
        "info depth 8 multipv 1 score cp 900 lowerbound nodes 20 pv e7e6",
        "info depth 8 multipv 2 score cp 1 nodes 20 pv c7c5",
        "info depth 8 multipv 1 score cp 2 nodes 30 pv e7e6",
        "info depth 7 multipv 2 score cp 1 nodes 30 pv c7c5",
    ] {
        protocol.receive(line);
    }
    let Some(Event::Finished(found)) = protocol.receive("bestmove e7e6") else { panic!("not finished") };
    let scores: Vec<Score> = found[0].lines.iter().map(|line| line.score).collect();
    assert_eq!(scores, [Score::Mate { winner: Color::Black, moves: 4 }, Score::Centipawns(-30)]);
    assert_eq!((found[0].depth, found[0].nodes), (7, 30));
}

#[test]
fn a_refused_position_or_an_empty_search_is_a_failure() {
    for line in ["info string CRITICAL ERROR: bad FEN", "bestmove (none)"] {
        assert!(matches!(searching(job(&[Ply::START], 1)).receive(line), Some(Event::Failed(_))));
    }
}

#[test]
fn a_search_that_reaches_its_limit_gives_the_last_depth_that_it_finished() {
    let mut protocol = searching(job(&[Ply::START], 1));
    protocol.receive("info depth 11 multipv 1 score cp 30 nodes 900000 pv e2e4");
    protocol.receive("info depth 12 multipv 1 score cp 250 nodes 6000120 pv d2d4");
    let Some(Event::Finished(found)) = protocol.receive("bestmove d2d4") else { panic!("not finished") };
    assert_eq!((found[0].cut_at(), found[0].nodes), (Some(11), 6_000_120));
    assert_eq!(found[0].lines[0].score, Score::Centipawns(30));
}
