//! The `kibitz` command as a user runs it, with the real engine.

mod support;

use serde_json::{Value, json};
use support::{column, document, kibitz, review};

const FOOL: &str = "1. f3 e5 2. g4 Qh4# 0-1";
const RETI: &str = "1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 \
                    9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0";

#[test]
fn the_review_does_not_depend_on_the_number_of_workers() {
    let [one, two, five] =
        ["1", "2", "5"].map(|workers| kibitz(&["review", "-", "--json", "--workers", workers], RETI));
    assert_eq!(document(&one)["games"][0]["moves"][16]["class"], "brilliant");
    // The first pass takes 8…Nxe4 for best, and only the next position shows the mate.
    assert_eq!(document(&one)["games"][0]["moves"][15]["class"], "blunder");
    assert_eq!(one.stdout, two.stdout);
    assert_eq!(one.stdout, five.stdout);
}

#[test]
fn a_game_is_reviewed_the_same_beside_others() {
    let both = document(&kibitz(&["review", "-", "--json"], &format!("1. e4 1-0\n\n{FOOL}")));
    assert_eq!(both["games"][1], review(FOOL));
}

#[test]
fn black_moving_first_and_mating_has_the_right_signs() {
    let game = review("[FEN \"r6k/8/8/8/8/8/1r6/7K b - - 0 30\"]\n\n30... Rab8 31. Kg1 Rc8 32. Kh1 Rc1# 0-1");
    assert_eq!(column(&game, "side"), ["black", "white", "black", "white", "black"]);
    assert_eq!(column(&game, "eval"), ["-M#2", "-M#2", "-M#1", "-M#1", "0-1"]);
    assert_eq!(game["moves"][0]["class"], "good");
    assert_eq!(game["moves"][0]["best"], "Ra1#");
}

#[test]
fn stalemate_and_repetition_are_draws_that_the_stronger_side_threw_away() {
    let stalemate = review("[FEN \"6q1/8/8/8/8/8/5k2/7K b - - 0 1\"]\n\n1... Qg3");
    let repetition =
        review("[FEN \"3qk3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n\n1. Ke2 Ke7 2. Ke1 Ke8 3. Ke2 Ke7 4. Ke1 Ke8");
    for game in [stalemate, repetition] {
        let last = game["moves"].as_array().unwrap().last().unwrap();
        assert_eq!((&last["side"], &last["eval"]), (&json!("black"), &json!("½-½")));
        assert!(last["loss"].as_f64().unwrap() > 35.0, "{last}");
    }
}

#[test]
fn chess960_castling_and_huge_counters_reach_the_engine() {
    let game = review(
        "[FEN \"qrkbbnnr/pppppppp/8/8/8/8/PPPPPPPP/QRKBBNNR w HBhb - 0 1\"]\n\n1. e4 e5 2. Bf3 Ng6 3. O-O-O",
    );
    assert_eq!(game["moves"][4]["san"], "O-O-O");
    let game = review("[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 40000 1999999\"]\n\nRa8#");
    assert_eq!(game["moves"][0]["class"], "best");
}

#[test]
fn annotated_pgn_reads_back_to_the_same_moves() {
    let annotated = String::from_utf8(kibitz(&["review", "-"], FOOL).stdout).unwrap();
    assert!(annotated.contains("[%eval") && annotated.contains('('), "{annotated}");
    let moves = |pgn: &str| document(&kibitz(&["parse", "-"], pgn))["games"][0]["uci"].take();
    assert_eq!(moves(&annotated), moves(FOOL));
}

#[test]
fn one_bad_game_is_named_and_the_rest_are_read() {
    let output = kibitz(&["parse", "-"], "[White \"A\"]\n\n1. e4 e5 2. Ke3 *\n\n[White \"B\"]\n\n1. d4 *");
    let parsed = document(&output);
    assert_eq!(
        parsed["games"],
        json!([{"fen": null, "uci": ["d2d4"], "spent": [null], "white": "B", "black": null}])
    );
    assert_eq!((&parsed["errors"][0]["game"], &parsed["errors"][0]["ply"]), (&json!(1), &json!(3)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Ke3"));
}

#[test]
fn ambiguous_letters_fail_until_they_are_chosen() {
    let pgn = "[FEN \"r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1\"]\n\n1. Rf1 Rf8 *";
    let refused = kibitz(&["parse", "-"], pgn);
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--letters"));
    assert_eq!(
        document(&kibitz(&["parse", "-", "--letters", "pt"], pgn))["games"][0]["uci"],
        json!(["g1f1", "g8f8"])
    );
}

#[test]
fn every_failure_is_status_one_with_a_message() {
    for args in [
        &["parse", "no-such-file.pgn"][..],
        &["parse", "-"],
        &["review", "-", "--workers", "0"],
        &["nonsense"],
    ] {
        let output = kibitz(args, "");
        assert_eq!(output.status.code(), Some(1), "{args:?}");
        assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{args:?}");
    }
}

fn predictions(lines: &[Value]) -> Vec<Value> {
    let output =
        kibitz(&["predict", "-"], &lines.iter().map(|line| format!("{line}\r\n")).collect::<String>());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(|line| line.expect("JSON")).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

#[test]
fn a_prediction_covers_every_legal_move_with_or_without_history_and_clocks() {
    let answers = predictions(&[
        json!({"moves": "", "rating": 1500}),
        json!({"moves": ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5"], "rating": 300, "opponent_rating": 3300, "time_control": "60+0", "clock": 0, "opponent_clock": 1e9}),
        json!({"fen": "7k/P7/8/8/8/8/8/K7 w - - 0 60", "rating": "1500", "time_control": "-"}),
    ]);
    for (answer, legal) in answers.iter().zip([20, 33, 7]) {
        let sum =
            |field: &str| answer[field].as_object().expect("an object").values().map(number).sum::<f64>();
        assert_eq!(answer["moves"].as_object().expect("moves").len(), legal);
        assert!((sum("moves") - 1.0).abs() < 1e-4 && (sum("outcome") - 1.0).abs() < 1e-4, "{answer}");
        assert!(number(&answer["think"]) >= 0.0);
    }
    assert!(number(&answers[0]["moves"]["e2e4"]) > 0.3);
    assert!(number(&answers[1]["moves"]["e1g1"]) > 0.03);
    assert!(number(&answers[2]["moves"]["a7a8q"]) > 0.5 && number(&answers[2]["outcome"]["win"]) > 0.7);
    assert_eq!(answers[2]["outcome"]["loss"], 0.0, "a bare king cannot win");
}

#[test]
fn rating_and_clock_move_a_prediction_as_they_move_people() {
    let facing_mate = |rating, clock| json!({"moves": "e2e4 e7e5 f1c4 b8c6 d1h5", "rating": rating, "time_control": "600+0", "clock": clock, "opponent_clock": 600});
    let answers = predictions(&[facing_mate(700, 600), facing_mate(2300, 600), facing_mate(2300, 4)]);
    let overlooks = |answer: &Value| {
        1.0 - ["g7g6", "d8e7", "d8f6", "g8h6", "d7d5"]
            .map(|parry| number(&answer["moves"][parry]))
            .iter()
            .sum::<f64>()
    };
    assert!(overlooks(&answers[0]) > 2.0 * overlooks(&answers[1]));
    assert!(number(&answers[2]["think"]) < number(&answers[1]["think"]) / 2.0);
    assert!(number(&answers[2]["outcome"]["loss"]) > number(&answers[1]["outcome"]["loss"]) + 0.1);
}

#[test]
fn a_bad_line_is_named_by_its_number_and_the_rest_are_answered() {
    let bad = [
        (json!({"moves": "e2e4 e2e4", "rating": 1500}), "move 2"),
        (json!({"moves": "e2e4"}), "rating"),
        (json!({"rating": 1500, "time_control": "fast"}), "time_control"),
        (json!({"rating": 1500, "clock": -1}), "clock"),
        (json!({"moves": "f2f3 e7e5 g2g4 d8h4", "rating": 1500}), "over"),
        (
            json!({"fen": "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1", "rating": 1500}),
            "Chess960",
        ),
        (json!("e2e4"), "JSON object"),
    ];
    let lines: Vec<Value> =
        bad.iter().map(|(line, _)| line.clone()).chain([json!({"rating": 1500})]).collect();
    let answers = predictions(&lines);
    for (index, (_, cause)) in bad.iter().enumerate() {
        assert_eq!(answers[index]["line"], index + 1);
        assert!(
            answers[index]["error"].as_str().is_some_and(|error| error.contains(cause)),
            "{}",
            answers[index]
        );
    }
    assert!(answers[bad.len()]["moves"].is_object());
    let alone = kibitz(&["predict", "-"], "\n{");
    assert_eq!(alone.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&alone.stderr).contains("line 2"));
}
