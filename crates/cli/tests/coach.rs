//! What the coach says with the real engine, and how its words go into PGN.

mod support;

use serde_json::{Value, json};
use support::{column, kibitz, review};

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/coach/{name}.pgn", env!("CARGO_MANIFEST_DIR")))
        .expect("a case")
}

fn annotated(pgn: &str, flags: &[&str]) -> String {
    let output = kibitz(&[&["review", "-"], flags].concat(), pgn);
    String::from_utf8(output.stdout).expect("text")
}

fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &Value, parts: &[&str]) {
    let text = text.as_str().expect("words");
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn every_move_says_what_it_does() {
    let game = review("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Rb8 *");
    let comments = column(&game, "comment");
    assert_says(&comments[2], &["Develops the knight and attacks the pawn on e5."]);
    assert_says(&comments[3], &["defends the pawn on e5"]);
    assert_says(&comments[4], &["Opening: Ruy Lopez."]);
    assert_says(&comments[7], &["Takes back on c6"]);
    assert_says(&comments[8], &["Castles kingside"]);
    assert_says(&comments[9], &["Rb8 leaves opening theory, where strong players choose f6 or Bd6."]);
    assert_eq!(game["moves"][8]["themes"][0], "castling");
}

#[test]
fn a_game_leaves_theory_once_and_is_told_what_strong_players_do() {
    let remarks = |pgn: &str| {
        let comments = Vec::from_iter(column(&review(pgn), "comment").iter().map(ToString::to_string));
        Vec::from_iter(
            comments.into_iter().filter(|own| own.contains("opening theory") || own.contains("opening book")),
        )
    };
    let [remark] = &remarks("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *")[..] else { panic!("one remark") };
    assert!(remark.contains("Nf6 leaves opening theory, where") && remark.contains("g6."), "{remark}");
    assert_eq!(remarks("1. h3 a6 2. a3 h6 3. e4 e5 4. Nf3 Nc6 5. Bc4 Bc5 6. Ke2 *").len(), 1);
}

#[test]
fn a_threat_that_takes_a_search_is_named_when_made_and_when_met() {
    let game = review("[FEN \"r3k2r/pp1p1ppp/2n1p3/8/8/2N5/PP1PPPPP/R3K2R w KQkq - 0 20\"]\n\n20. Nb5 O-O *");
    assert_says(&game["moves"][0]["comment"], &["Threatens to win the exchange", "Nc7+", "(fork)"]);
    assert_says(&game["moves"][1]["comment"], &["Stops the threat of Nc7+ (fork)"]);
}

#[test]
fn material_and_mate_come_before_all_else() {
    let knight = review(&case("free-knight-called-tempo"))["moves"][0].take();
    assert_says(
        &knight["comment"],
        &["win a knight with Rxd5", "cannot take back without allowing mate on e8"],
    );
    assert_eq!(knight["themes"], json!(["deflection"]));

    let mate = review(&case("mate-in-two-passed-over"))["moves"][0].take();
    assert_says(&mate["comment"], &["Still winning, but", "back-rank mate in 2 with Re8+ Rxe8 Rxe8#"]);
    assert!(!["best", "excellent"].contains(&mate["class"].as_str().expect("a class")));

    let hopeless = review(&case("hopeless-retry"))["moves"][0].take();
    assert_says(&hopeless["comment"], &["mate in 4", "Qb4+", "held out longer"]);
    assert_eq!(hopeless["class"], "good");
}

#[test]
fn a_result_against_the_position_gets_a_remark_and_its_line() {
    let lost = case("lost-while-winning");
    let game = review(&lost);
    assert_says(
        &game["moves"][0]["comment"],
        &["White lost in a winning position: Kh2", "a queen against a rook"],
    );
    assert_says(&game["summary"]["white"], &["After 30…Rd1+, White lost in a winning position"]);

    let with = |tags: &str, result: &str| {
        review(&format!("{tags}\n{}", lost.replace("0-1", result)))["moves"][0]["comment"].take()
    };
    assert_says(&with("[Termination \"Time forfeit\"]", "0-1"), &["White lost on time"]);
    assert_says(&with("", "1/2-1/2"), &["White took only a draw"]);
    assert!(!with("", "1-0").as_str().expect("words").contains("White"));
}

#[test]
fn a_second_review_replaces_the_coachs_words_in_any_language() {
    let portuguese = annotated(&case("review-again-in-portuguese"), &["--lang", "pt-BR", "--all-comments"]);
    assert!(flat(&portuguese).contains("Erro grave. Este lance ignora a ameaça"), "{portuguese}");
    assert!(!portuguese.contains("Blunder") && !portuguese.contains("best"), "{portuguese}");
    assert!(flat(&portuguese).contains("[%emt 0:00:09]"));

    let english = annotated(&portuguese, &[]);
    assert_eq!(english, annotated(&case("review-again-in-portuguese"), &[]));
    assert_eq!(english, annotated(&english, &[]));
    assert_eq!(english.matches("(3... g6").count(), 1);
}

#[test]
fn the_authors_words_and_side_lines_stay_and_are_not_repeated() {
    let once = flat(&annotated(&case("side-line-doubled"), &[]));
    assert_eq!(once.matches("(3... g6").count(), 1, "{once}");
    let twice = flat(&annotated(&once, &["--lang", "pt-BR"]));
    for own in ["[%cal Gc4f7] Eyeing f7.", "I thought this won time.", "was safer"] {
        assert_eq!(twice.matches(own).count(), 1, "{twice}");
    }
}

#[test]
fn a_move_that_trades_pawns_is_not_told_that_it_passes_up_a_pawn_trade() {
    let game = review("[FEN \"5r2/p7/bp3kp1/5p1p/6P1/5P2/P6P/1R2R1K1 w - - 0 33\"]\n\n33. gxf5 *");
    let comment = game["moves"][0]["comment"].as_str().expect("words");
    assert!(comment.contains("gxh5") && !comment.contains("trades pawns"), "{comment}");
}

#[test]
fn only_what_deserves_it_is_praised() {
    let game = review("1. f3 e5 2. g4 Qh4# 0-1");
    let summary = |side: &str| game["summary"][side].as_str().expect("words").to_owned();
    assert!(!summary("white").contains("did well"), "{}", summary("white"));
    assert!(summary("black").contains("did well with 2…Qh4#"), "{}", summary("black"));
}

#[test]
fn a_piece_that_is_taken_back_is_not_won_because_the_engine_declines_to() {
    let game = review("[FEN \"8/1k6/3p4/4r3/8/4Q3/2K3PP/8 w - - 0 50\"]\n\n50. Qxe5 dxe5 51. h4 *");
    assert_says(&game["moves"][0]["comment"], &["won pawn ending after dxe5"]);
}

#[test]
fn a_better_move_that_seems_to_lose_a_piece_is_shown_not_to() {
    let game = review("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Nc3 a5 *");
    assert_says(
        &game["moves"][7]["comment"],
        &["Nxe4 was better, and only seems to lose the knight", "d5 forks"],
    );
}

#[test]
fn an_underpromotion_and_a_stalemate_trick_are_explained() {
    assert_says(
        &review("[FEN \"8/1P6/k7/8/K7/8/8/8 w - - 0 60\"]\n\n60. b8=R *")["moves"][0]["comment"],
        &["a queen would give stalemate"],
    );
    assert_says(
        &review("[FEN \"7k/R7/6Q1/8/8/5r2/6PP/6K1 b - - 0 50\"]\n\n50... Rf1+ 51. Kxf1 *")["moves"][0]["comment"],
        &["stalemate"],
    );
}

#[test]
fn a_true_detail_is_not_given_as_the_cause_of_a_larger_loss() {
    for (fen, played, detail) in [
        ("3q1r1k/pprb1p2/2nR1Np1/5PPp/4PQ1P/P7/BPP5/2KR4 b - - 2 27", "Qc8", "pawn on f7"),
        ("2rq1rk1/pp1b1pp1/2np3p/4p1n1/4P1P1/P1N1B2P/BPPQ1P2/2KR3R b - - 1 15", "Nf3", "against the king"),
        ("2rq1r2/pp1b1ppk/3p3p/n3pPP1/4Pn1P/P1N1B3/BPPQ4/2KR3R b - - 0 21", "h5", "isolates"),
    ] {
        let game = review(&format!("[FEN \"{fen}\"]\n\n{played} *"));
        let comment = game["moves"][0]["comment"].as_str().expect("words");
        assert!(!comment.contains(detail), "{comment}");
    }
}
