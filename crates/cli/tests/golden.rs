//! What the commands print, byte for byte. `UPDATE_EXPECT=1` writes the files again.

#[expect(dead_code, reason = "each test file uses a part")]
mod support;

use expect_test::expect_file;

const GAMES: &str = include_str!("../../../tests/golden/games.pgn");
const QUESTIONS: &str = include_str!("../../../tests/golden/questions.jsonl");

fn printed(args: &[&str], input: &str) -> String {
    let output = support::kibitz(args, input);
    assert!(output.status.success());
    // A line for each move, so that a change is easy to read.
    String::from_utf8_lossy(&output.stdout).replace(r#"{"ply":"#, "\n{\"ply\":")
}

#[test]
fn parse() {
    expect_file!["../../../tests/golden/parse.json"].assert_eq(&printed(&["parse", "-"], GAMES));
}

#[test]
fn review_as_json() {
    expect_file!["../../../tests/golden/review.json"].assert_eq(&printed(&["review", "-", "--json"], GAMES));
}

#[test]
fn review_as_pgn_in_portuguese() {
    let pgn = printed(&["review", "-", "--lang", "pt-BR", "--all-comments"], GAMES);
    expect_file!["../../../tests/golden/review.pt-BR.pgn"].assert_eq(&pgn);
}

#[test]
fn predict() {
    expect_file!["../../../tests/golden/answers.jsonl"].assert_eq(&printed(&["predict", "-"], QUESTIONS));
}
