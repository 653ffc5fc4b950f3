//! Nothing is guessed silently, and nothing passes a limit.

use kibitz_pgn::{
    as_pgn::AsPgn,
    decode::{Decoding, decode},
    error::{Problem, ReadError},
    letters::Letters,
    limits::{
        MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_NOTE_CHARS, MAX_PLIES, MAX_TAG_CHARS,
        MAX_TAGS,
    },
    read::read_game,
    write::write_game,
};
use serde_with::DeserializeAs;

const ROOK_ENDING: &str = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1\n";

fn last_move(text: &str, letters: Option<Letters>) -> String {
    let game = read_game(text, letters).expect(text).game;
    game.moves().last().expect("a move").to_string()
}

fn problem(text: &str) -> Problem {
    read_game(text, None).expect_err(text).problem
}

fn warnings(text: &str) -> String {
    let warnings = read_game(text, None).expect(text).warnings;
    warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn r_is_ambiguous_when_nothing_tells_rook_from_king() {
    let text = format!("{ROOK_ENDING}1. h3 h6 2. Rf1");
    let Problem::AmbiguousLetters { at, text: written, candidates } = problem(&text) else {
        panic!("{text}")
    };
    assert_eq!((at.ply, written.as_str()), (3, "Rf1"));
    assert_eq!(candidates, [Letters::English, Letters::Portuguese, Letters::Spanish, Letters::French]);
    assert_eq!(last_move(&text, Some(Letters::English)), "Re1-f1");
    assert_eq!(last_move(&text, Some(Letters::Spanish)), "Kg1-f1");
}

#[test]
fn any_evidence_tells_rook_from_king() {
    for (moves, last) in [
        ("1. Rf1 Kf8", "Kg8-f8"),
        ("1. Rf1 Rf8 2. Rd1", "Rf1-d1"),
        ("1. Rf1 (1. Kh1)", "Re1-f1"),
        ("1. Rf1 (1. Te2)", "Kg1-f1"),
    ] {
        assert_eq!(last_move(&format!("{ROOK_ENDING}{moves}"), None), last, "{moves}");
    }
    assert_eq!(last_move("5k2/8/8/8/8/8/8/4R1K1 w - -\n1. Rf1+", None), "Re1-f1");
}

#[test]
fn a_choice_of_letters_spares_games_in_others() {
    assert_eq!(last_move("1. Nf3", Some(Letters::Portuguese)), "Ng1-f3");
}

#[test]
fn lower_case_b_looks_ahead() {
    let opening = "1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Bd2 Bxc3 5. bxc3";
    let lower = opening.to_lowercase();
    assert_eq!(last_move(opening, None), "b2xc3");
    assert_eq!(last_move(&format!("{lower} d6 6. bg5"), None), "Bd2-g5");
    assert_eq!(last_move(&format!("{lower} d6 6. bxe5"), None), "Bc3xe5");
    assert_eq!(
        problem(&lower).to_string(),
        "ambiguous move bxc3 at move 5 (White): it could be bxc3 or Bxc3"
    );
    assert!(
        warnings(&format!("{opening} d6 6. Bxe5")).starts_with("bxc3 at move 5 (White) was read as a piece")
    );
    // Spanish and French, in which it could only be the pawn, do not settle it.
    assert_eq!(problem("4k3/8/8/8/8/2p5/1P1B4/4K2R w - -\n1. th2 rf8 2. bxc3").ply(), Some(3));
}

#[test]
fn refusals_name_the_first_cause() {
    for (text, message) in [
        ("1. e4 e5 2. Re2 Nc6", "illegal move Re2 at move 2 (White): no such piece can move there"),
        ("1. e4 e5 2. Cf3 Cc6 3. Tb1", "illegal move Tb1 at move 3 (White)"),
        ("1. e4 e5 2. Nf3 Cc6 3. Nc3", "unreadable move Cc6 at move 2 (Black)"),
        ("1. e4 e5 2. Qh5 f6", "illegal move f6 at move 2 (Black): the king would be in check"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "illegal move a3 at move 3 (White): the game is already over"),
        ("1. e4 e5 2. Nf9 Nc6", "unreadable move Nf9 at move 2 (White)"),
        ("1. e4 e5 2. xyz Nc6 3. Bb5", "unreadable move xyz at move 2 (White)"),
        ("1. e4 e5 2. N f3 Nc6", "unreadable move N at move 2 (White)"),
        ("1. e4 e5 3. Bb5 a6 4. Nxe5", "moves are missing at move 2 (White)"),
        ("1. e4 e5 2. Nf3 3. Bb5 a6", "moves are missing at move 2 (Black)"),
        ("1. e4 {oops e5 2. Nf3 1-0", "a comment before move 1 (Black) is never closed"),
        ("1. e4 {oops e5 2. Nf3 {good} Nc6 3. Bb5", "a comment before move 1 (Black) is never closed"),
        ("1. e4 (1. d4 e5 2. Nf3 1-0", "a side line before move 1 (Black) is never closed"),
        ("[Variant \"Atomic960\"] 1. e4", "Atomic960 variant is not supported"),
    ] {
        assert!(problem(text).to_string().starts_with(message), "{text}: {}", problem(text));
    }
}

#[test]
fn doubts_are_warnings() {
    for (text, message) in [
        ("1. e4 e5 3. Nf3 Nc6", "move 2 (White) is numbered 3"),
        ("1. e4 e5 2. Re2", "R was read as the king"),
        ("1. e4 e5 and then I should have played d4", "the text \"and then"),
        ("1. e4 e5 2. zz", "the text \"zz\""),
        ("1. e4 e5; 2. Nf3 Nc6", "the text \"2. Nf3 Nc6\""),
        ("1. e4 {oops e5 {good}", "a comment before move 1 (Black) seems"),
        ("1. e4 (1... d4) e5", "a side line stops at illegal move d4"),
        ("[Result \"1-0\"] 1. e4 0-1", "the Result tag says 1-0"),
    ] {
        assert!(warnings(text).starts_with(message), "{text}: {}", warnings(text));
    }
    assert_eq!(warnings("1. e4 e5 7. Nf3 Nc6 3. Bb5"), "");
}

#[test]
fn a_bad_side_line_becomes_a_comment() {
    let game = read_game("1. e4 (1. d4 d5 2. Qd5 {why} e6) (1. e5) e5", None).unwrap().game;
    assert_eq!(write_game(&game), "1. e4 { (1. e5) } (1. d4 d5 { 2. Qd5 (why) e6 }) 1... e5 *\n");
}

#[test]
fn each_limit_is_exact() {
    let check = |text: &dyn Fn(usize) -> String, limit, past| {
        assert!(read_game(&text(limit), None).is_ok(), "{past}");
        assert_eq!(problem(&text(limit + 1)), past);
    };
    let shuffle = |plies| ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(plies).collect();
    check(&shuffle, MAX_PLIES, Problem::TooLong);
    check(
        &|depth| format!("e4 {}{}", "(d4 ".repeat(depth), ")".repeat(depth)),
        MAX_NESTING,
        Problem::TooDeep,
    );
    check(&|moves| format!("Nf3 {}", "(d4)".repeat(moves - 1)), MAX_MOVES, Problem::TooManyMoves);
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]")).chain(["e4".to_owned()]).collect();
    check(&tags, MAX_TAGS, Problem::TooManyTags);
    check(&|length| format!("e4 (d4 {{{}}})", "é".repeat(length)), MAX_NOTE_CHARS, Problem::NoteTooLong);
    let event = |length| format!("[Event \"{}\"] e4", "é".repeat(length));
    check(&event, MAX_TAG_CHARS, Problem::TagTooLong("Event".to_owned()));
    check(&|bytes| format!("e4{}", " ".repeat(bytes - 2)), MAX_GAME_BYTES, Problem::TooLarge);
    assert_eq!(decode(&vec![0; MAX_FILE_BYTES + 1], Decoding::default()), Err(ReadError::TooLarge));
}

#[test]
fn a_long_note_is_refused_in_a_faulty_game_too_but_one_that_was_stored_still_opens() {
    let note = "a".repeat(MAX_NOTE_CHARS + 1);
    let refusal = read_game(&format!("1. e4 {{{note}}} e5 2. Ke3"), None).unwrap_err();
    assert_eq!((refusal.problem, refusal.partial), (Problem::NoteTooLong, None));
    let stored = AsPgn::deserialize_as(serde_json::json!(format!("1. e4 {{{note}}} *"))).unwrap();
    assert_eq!(stored.line().steps[0].comment, note);
}
