//! Basic endings, fortresses and how a game ended, through the real engine and the real tables.

mod support;

use serde_json::{Value, json};
use support::{column, document, kibitz, review};

const WALL: &str = "[FEN \"8/3k4/2p3p1/1pPp1pPp/pP1PpP1P/P3P3/4K3/R6R w - - 0 50\"] 50. Rh2 Ke7 1/2-1/2";

fn from(fen: &str, moves: &str) -> Value {
    review(&format!("[FEN \"{fen}\"]\n\n{moves}"))
}

fn is_serious(class: &Value) -> bool {
    ["mistake", "miss", "blunder"].iter().any(|serious| class == serious)
}

fn last_comment(game: &Value) -> String {
    column(game, "comment").pop().and_then(|text| Some(text.as_str()?.to_owned())).expect("words")
}

#[test]
fn best_play_with_queen_against_rook_is_never_an_error() {
    let game = from("8/8/8/8/5Qrk/8/3K4/8 w - - 0 60", "60. Qh6+ Kg3 61. Ke3 Kg2 62. Qe6 Kg3 63. Qd6+ Kg2 *");
    assert_eq!(column(&game, "loss"), vec![json!(0.0); 8]);
    assert_eq!(column(&game, "eval"), vec![json!("1-0"); 8]);
    assert_eq!(
        (&game["moves"][4]["score"], &game["moves"][4]["tablebase"]),
        (&json!({ "cp": 10000 }), &json!("1-0"))
    );
    assert!(!game["summary"].to_string().contains("practise"), "{}", game["summary"]);
    assert_eq!(game["standard"], 2);
}

#[test]
fn a_move_that_changes_the_result_is_an_error_and_the_best_move_keeps_it() {
    let game = from(
        "4k3/8/8/8/4K3/8/4P3/8 w - - 0 50",
        "50. Kd4 Ke7 51. e4 Kd6 52. e5+ Ke6 53. Ke4 Ke7 54. Kd5 Kd8 *",
    );
    assert_eq!(column(&game, "tablebase")[..3], [json!("1-0"), json!("1-0"), json!("1/2-1/2")]);
    let errors = column(&game, "class").iter().map(is_serious).collect::<Vec<_>>();
    assert_eq!(errors, [false, false, true, false, false, false, false, false, false, true]);
    assert_eq!(game["moves"][9]["best"], "Kd7");
}

#[test]
fn the_fifty_move_rule_turns_a_slow_win_into_a_draw() {
    let result = |count: u32| {
        from(&format!("8/8/8/4k3/8/8/8/KNB5 w - - {count} 90"), "90. Kb2 *")["moves"][0]["eval"].take()
    };
    assert_eq!([result(0), result(70)], ["1-0", "0.0"]);
}

#[test]
fn a_capture_into_the_tablebase_is_judged_by_its_result() {
    let spoilt = from("3rk3/8/8/8/8/8/4P3/3RK3 w - - 0 50", "50. Rxd8+ Kxd8 *");
    assert_eq!(column(&spoilt, "tablebase"), [json!("1-0"), json!("1-0")]);
    assert_eq!(
        spoilt["moves"][0]["class"].as_str().map(|class| ["best", "great", "brilliant"].contains(&class)),
        Some(true)
    );

    let passed_up = from("3rk3/8/8/8/8/8/4P3/3RK3 w - - 0 50", "50. Ra1 *");
    assert!(is_serious(&passed_up["moves"][0]["class"]));
    assert_eq!(passed_up["moves"][0]["best"], "Rxd8+");
}

#[test]
fn a_line_that_ends_in_stalemate_wins_no_pawn() {
    let game = from("8/1K6/8/8/8/6Q1/5p2/6k1 b - - 0 70", "70... Kh1 71. Qf3+ 1/2-1/2");
    assert!(!last_comment(&game).to_lowercase().contains("wins a pawn"), "{game}");
}

#[test]
fn a_search_with_no_end_stops_at_its_limit_and_says_so() {
    let game = from("7k/8/6KP/7P/7P/8/2B5/8 w - - 0 60", "60. Bb1 Kg8 61. Ba2+ Kh8 1/2-1/2");
    assert!(game["nodes"].as_u64().unwrap() < 5_500_000);
    assert!(column(&game, "depth").iter().all(|depth| (8..16).contains(&depth.as_u64().unwrap())));
    assert!(!column(&game, "class").iter().any(is_serious) && !last_comment(&game).contains("winning"));
}

#[test]
fn a_fortress_is_not_called_a_win_whatever_game_comes_before_it() {
    let unfinished = WALL.replace("1/2-1/2", "*");
    let games =
        document(&kibitz(&["review", "-", "--json"], &format!("{unfinished}\n\n{WALL}")))["games"].take();
    assert!(games[1]["moves"][1]["score"]["cp"].as_i64().unwrap() > 300);
    assert!(!games[1].to_string().contains("winning position"), "{}", games[1]);
    assert!(games[1]["nodes"].as_u64() > games[0]["nodes"].as_u64());
}

#[test]
fn a_flag_against_a_bare_king_is_read_in_both_sites_forms() {
    let ended = |termination: &str, fen: &str| {
        last_comment(&review(&format!(
            "[Termination \"{termination}\"]\n[FEN \"{fen}\"]\n\n58... Kd6 1/2-1/2"
        )))
    };
    let (bare, with_pawn) = ("8/8/8/3k4/8/4Q3/8/4K3 b - - 0 58", "8/7p/8/3k4/8/4Q3/8/4K3 b - - 0 58");
    for termination in ["Time forfeit", "Game drawn by timeout vs insufficient material"] {
        assert!(ended(termination, bare).contains("White ran out of time in a winning position"));
    }
    assert!(ended("Game drawn by agreement", bare).contains("White took only a draw"));
    assert!(ended("Time forfeit", with_pawn).contains("White took only a draw"));
}

#[test]
fn the_wrong_bishop_is_not_called_a_win_and_the_right_one_is() {
    let remark = |bishop: &str, moves: &str| {
        last_comment(&from(&format!("6k1/8/7P/7P/6KP/7P/8/{bishop} w - - 0 1"), &format!("{moves} 1/2-1/2")))
    };
    assert!(!remark("3B4", "1. Bc2 Kh8").contains("winning"));
    assert!(remark("2B5", "1. Bd2 Kh8").contains("in a winning position"));
}
