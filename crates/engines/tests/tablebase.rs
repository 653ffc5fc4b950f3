//! The real tables, against python-chess's reading of them.

use std::{
    cmp::Reverse,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_engines::tablebase::tablebase;
use kibitz_pgn::read::read_game;
use kibitz_review::tablebase::{Distance, Outcome, Tablebase};
use kibitz_syzygy::Tables;
use shakmaty::CastlingMode;

fn letter(outcome: Outcome) -> char {
    match outcome {
        Outcome::Win(_) => 'W',
        Outcome::Loss(_) => 'L',
        _ => 'D',
    }
}

#[test]
fn two_thousand_positions_and_each_of_their_moves_have_the_results_that_python_chess_gives() {
    let tablebase = tablebase().unwrap();
    let cases = Vec::from_iter(
        include_str!("../../../tests/review/endings.txt").lines().filter(|line| !line.starts_with('#')),
    );
    assert_eq!(cases.len(), 2000);
    for case in cases {
        let (fen, _) = case.split_once(';').unwrap();
        let start = Start::from_fen(fen, CastlingMode::Standard).unwrap();
        let mut moves = tablebase.moves(&Timeline::play(&start, []), Ply::START);
        moves.sort_by_key(|(uci, _)| uci.to_string());
        let own = letter(tablebase.outcome(start.position()).unwrap());
        assert_eq!(
            format!(
                "{fen};{own};{}",
                String::from_iter(moves.into_iter().map(|(_, outcome)| letter(outcome)))
            ),
            case
        );
    }
}

/// The tables round some distances. If each position agrees with its best move, every result is exact by induction.
/// The induction breaks at 13 plies where the loser can reset the count, since longer distances are not played out.
#[test]
fn on_the_edge_of_the_fifty_move_rule_each_position_agrees_with_its_best_move_after_few_probes() {
    let (tables, probes) =
        (Tables::read(&kibitz_stockfish::syzygy::install().unwrap()).unwrap(), Arc::new(AtomicUsize::new(0)));
    let counter = probes.clone();
    let tablebase = Tablebase::new(Arc::new(move |position| {
        counter.fetch_add(1, Ordering::Relaxed);
        tables.distance(position).map(|(plies, is_rounded)| Distance { plies, is_rounded })
    }));
    let mut most = 0;
    for case in include_str!("../../../tests/review/endings.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .step_by(5)
    {
        let board = case.rsplitn(3, ' ').last().unwrap();
        let at =
            |count: u32| Start::from_fen(&format!("{board} {count} 60"), CastlingMode::Standard).unwrap();
        let Some(Outcome::Win(plies) | Outcome::Loss(Reverse(plies))) = tablebase.outcome(at(0).position())
        else {
            continue;
        };
        for start in [100 - plies, (101 - plies).min(99)].map(at).into_iter().filter(|_| plies != 13) {
            let (own, best) = (
                tablebase.outcome(start.position()),
                tablebase.moves(&Timeline::play(&start, []), Ply::START)[0].1,
            );
            assert_eq!(own.map(letter), Some(letter(best)), "{}", start.fen());
            most = most.max(probes.swap(0, Ordering::Relaxed));
        }
    }
    assert!(most < 50_000, "{most}");
}

fn last_moves(pgn: &str) -> Vec<(String, Outcome)> {
    let timeline = Timeline::of(&read_game(pgn, None).expect("a game").game);
    let moves = tablebase().expect("the tables").moves(&timeline, timeline.end());
    moves.into_iter().map(|(uci, outcome)| (uci.to_string(), outcome)).collect()
}

#[test]
fn a_third_repetition_is_a_draw_and_so_is_a_win_that_takes_too_long() {
    let repeating = last_moves("[FEN \"8/8/8/4k3/8/8/8/K6R b\"] Kd5 Rh2 Ke5 Rh1 Kd5 Rh2 Ke5 Rh1 *");
    assert_eq!(repeating[0], ("e5d5".to_owned(), Outcome::Draw));
    assert!(matches!(repeating[1].1, Outcome::Loss(_)));

    let late = last_moves("[FEN \"k7/8/1K6/8/8/8/8/7R w - - 99 90\"] *");
    assert_eq!((&late[0].0[..], late[0].1, late[1].1), ("h1h8", Outcome::Win(0), Outcome::CursedWin));
}

#[test]
fn with_five_men_only_captures_are_known_and_with_castling_rights_nothing_is() {
    let captures = last_moves("[FEN \"3rk3/8/8/8/8/8/P7/K2R4 w\"] *");
    assert_eq!(captures, [("d1d8".to_owned(), Outcome::Draw)]);
    assert_eq!(last_moves("[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] *"), []);
}
