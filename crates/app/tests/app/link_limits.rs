//! The limits of a share link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use kibitz_app::import::payload::{self as share, BadLink};
use kibitz_pgn::{
    error::Problem,
    letters::Letters,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
    read::read_game,
};

/// As every release has packed it, with no check of what it holds.
fn payload(pgn: &str) -> String {
    format!("1{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(pgn.as_bytes(), 6)))
}

fn with_side_lines(count: usize) -> String {
    format!("1. e4 {} *", "(1. d4) ".repeat(count))
}

#[test]
fn a_small_link_to_something_huge_is_refused_with_its_cause() {
    let note = |count: usize| format!("[Event \"{{\"]\n\n1. e4 {{ {}}} *", "abc ".repeat(count / 4));
    let tag = |count| format!("[Event \"{}\"]\n\n1. e4 *", "a".repeat(count));
    let many_notes = format!("1. e4 {} *", format!("(1. d4 {{{}}})", "a".repeat(1000)).repeat(2000));
    for (pgn, cause) in [
        (note(9_600_000), BadLink::LongNote),
        (note(500_000), BadLink::LongNote),
        (tag(9_600_000), BadLink::LongTag),
        (with_side_lines(198_000), BadLink::TooManyMoves),
        (with_side_lines(share::MAX_MOVES), BadLink::TooManyMoves),
        (many_notes, BadLink::TooLarge),
        ("[FEN \"8/8/8/8/8/k7/8/K6R w\"]\n\n*".to_owned(), BadLink::Unreadable(Problem::NoMoves)),
    ] {
        assert_eq!(share::receive(&payload(&pgn)), Err(cause));
    }
    for pgn in [note(MAX_NOTE_CHARS + 8), tag(MAX_TAG_CHARS + 1)] {
        assert!(share::receive(&payload(&pgn)).is_err_and(|cause| cause != BadLink::Damaged));
    }
}

#[test]
fn the_sender_is_told_exactly_when_a_link_would_not_open() {
    let note = |count| format!("1. e4 {{{}}} *", "a".repeat(count));
    let many_notes = format!("1. e4 {} *", format!("(1. d4 {{{}}})", "a".repeat(1000)).repeat(1100));
    for (pgn, opens) in [
        (with_side_lines(20_000), true),
        (with_side_lines(share::MAX_MOVES), false),
        (note(MAX_NOTE_CHARS - 100), true),
        // The sender's mark takes some room too.
        (note(MAX_NOTE_CHARS), false),
        (many_notes, false),
    ] {
        let game = read_game(&pgn, Some(Letters::English)).unwrap().game;
        let verdict = share::check(&game);
        assert_eq!((verdict.is_ok(), verdict), (opens, share::receive(&share::encode(&game)).map(drop)));
        assert_eq!(share::check(&share::bare(&game)), Ok(()));
    }
}
