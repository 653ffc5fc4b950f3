//! Notations, the text around them, and what is kept of both.

use kibitz_chess::game::{
    Game,
    clock::Clock,
    line::Nag,
    start::{FenError, Start},
};
use kibitz_pgn::{
    decode::{Decoding, decode},
    error::{MoveProblem, ReadError},
    letters::Letters,
    read::read_game,
    resolve,
    split::split_games,
    write::write_game,
};
use shakmaty::{CastlingMode, Chess, san::San};

/// Each game of the text in standard movetext, on one line.
fn standard(text: &str) -> Vec<String> {
    let movetext = |range| {
        let written = write_game(&game(text.get(range).expect("a range of the text")));
        written
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('['))
            .collect::<Vec<_>>()
            .join(" ")
    };
    split_games(text).expect(text).into_iter().map(movetext).collect()
}

fn game(text: &str) -> Game {
    read_game(text, None).expect(text).game
}

#[test]
fn notations_combine() {
    for text in [
        "1. e2-e4 e7-e5 2. cg1-f3 cb8-c6 3. bf1-b5 a7-a6 4. bb5:c6 d7:c6 5. 0–0",
        "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6 5. OO",
        "1) e4 e5 2) Cf3 Cc6 3) Fb5 a6 4) F×c6 dc6 5) O - O",
        "01. e4 - e5\n02. sf3 - sc6\n03. lb5 - a6\n04. lc6: - dxc6\n05. o-o",
        "1.e4 e52.♘f3 ♞\u{fe0e}c63.♗ b5 a64.♗xc6 ♟dxc65.Ke1xh1",
        "e2e4, e7e5, g1f3, b8c6, f1b5, a7a6, b5c6, d7c6, e1h1",
        "**1. Pe4** e5 **2. cf3** cc6 3. ab5 a6 4. axc6 dxc6 5. re1g1",
        "My game:1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O\nWhat do you think?",
    ] {
        assert_eq!(standard(text), ["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *"], "{text}");
    }
}

#[test]
fn promotions_and_checks_have_many_spellings() {
    for promotion in ["e8/Q+", "e8=(Q)ch", "e7e8q", "e7-e8D†", "e8(♕) check", "e8=d+"] {
        let text = format!("8/4P3/8/8/k7/8/8/K7 w - - 0 1\n1. {promotion}");
        assert_eq!(standard(&text), ["1. e8=Q+ *"], "{promotion}");
    }
    assert_eq!(standard("1. f3 e5 2. g4 Qh4 mate 0:1"), ["1. f3 e5 2. g4 Qh4# 0-1"]);
}

#[test]
fn games_need_no_tags_to_be_told_apart() {
    assert_eq!(
        standard("1. e4 e5 1-0 1. d4 d5 ½\n1. c4 c5\n1. Nf3 Nf6 *\n\ng3 g6 0-1"),
        ["1. e4 e5 1-0", "1. d4 d5 1/2-1/2", "1. c4 c5 *", "1. Nf3 Nf6 *", "1. g3 g6 0-1"]
    );
    assert_eq!(standard("e4 e5 Nf3 Nc6 Bb5 a6\n\nd4 d5").len(), 2);
    assert_eq!(standard("4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"a\";\n4k3/8/8/8/8/8/4P3/4K3 b"), ["*", "*"]);
    assert_eq!(standard("position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4"), ["1. e4 *"]);
}

#[test]
fn a_bad_game_spares_its_neighbours() {
    for bad in ["", "*", "1. e4 {open e5", "1. e4 (1. d4 d5 1-0", "1. e5 1-0", "1. e4 ??? Zz9"] {
        let text = format!("[White \"A\"]\n\n{bad}\n\n[White \"B\"]\n\n1. d4 {{fine}} *");
        let games = split_games(&text).unwrap();
        let read: Vec<_> = games.into_iter().map(|range| read_game(&text[range], None).is_ok()).collect();
        assert_eq!(read, [false, true], "{bad}");
    }
}

#[test]
fn annotations_are_kept() {
    let game =
        game("{Before} 1. e4!? ± {[%eval 0.3]\n[%clk 0:02:59.4]} {a {b} c} (1. d4 -- $2) e5 1-0 {Resigns}");
    let [first, second] = &game.line().steps[..] else { panic!("two moves") };
    assert_eq!(game.line().comment, "Before");
    assert_eq!(first.nags, [Nag(5), Nag(16)]);
    assert_eq!(first.clock, Some(Clock { millis: 179_400 }));
    assert_eq!(first.comment, "[%eval 0.3] a (b) c");
    assert_eq!(first.variations[0].steps[1].nags, [Nag(2)]);
    assert_eq!(second.comment, "Resigns");
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    let game = game("[White B]\n[Black 'C']\n[Site \"C:\\\"]\n[Round \"1]\n[Event \"a\nb\"]\n1. e4 1:0");
    let tags: Vec<_> = game.tags.iter().map(|(_, value)| value).collect();
    assert_eq!(tags, ["B", "C", "C:\\", "1", "a b", "1-0"]);
}

#[test]
fn written_text_cannot_break_out() {
    let mut game = game(&format!("1. e4 ;{} }} 1... e5 {{", " %a [Event \"b\"] ;c >d".repeat(3)));
    game.tags.set("White", "\"]\n[Black \"x\\");
    game.tags.set("FEN\"]", "8/8");
    let written = write_game(&game);
    assert!(written.starts_with("[White \"\\\"] [Black \\\"x\\\\\"]\n\n1. e4 {"), "{written}");
    assert!(written.lines().skip(1).all(|line| !line.starts_with(['%', '[', ';', '>'])), "{written}");
    assert_eq!(read_game(&written, None).unwrap().game.line(), game.line());
}

#[test]
fn an_empty_game_can_be_stored() {
    assert_eq!(game(&write_game(&Game::default())), Game::default());
}

#[test]
fn binary_files_are_refused() {
    let noise: Vec<u8> = (0..1000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let unmarked_utf16 = Vec::from_iter("1. e4 e5".encode_utf16().flat_map(u16::to_le_bytes));
    let games = |bytes: &[u8], decoding| split_games(&decode(bytes, decoding)?.text).map(|games| games.len());
    for bytes in [&b"PK\x03\x04\x14\0\0\0 1. e4 e5"[..], b"\x1f\x8b\x08\0\ne4", &noise, &unmarked_utf16] {
        assert_eq!(games(bytes, Decoding::default()), Err(ReadError::Binary));
    }
    assert_eq!(games(&unmarked_utf16, Decoding::As(encoding_rs::UTF_16LE)), Ok(1));
    assert_eq!(games(b"1. e4 e5\x1a\0\0\0", Decoding::default()), Ok(1));
}

#[test]
fn fens_are_mended_where_that_is_safe() {
    let fen = |text: &str| Start::from_fen(text, CastlingMode::Standard).map(|start| start.fen().to_string());
    let board = "4k3/8/8/8/8/8/4P3/4K3";
    for tail in ["", " w", " W – –", " w - - 0 0", " w KQkq e3 -1 ?", " w - - 0 99999999999", " w - - bm e4;"]
    {
        assert_eq!(fen(&format!("{board}{tail}")), Ok(format!("{board} w - - 0 1")), "{tail}");
    }
    assert_eq!(fen(&format!("{board} black")), Err(FenError::Malformed));
    assert_eq!(fen("4k3/8/8/8/8/4P3/4K3 w - -"), Err(FenError::Malformed));
}

#[test]
fn stale_castling_rights_are_not_chess960() {
    let read = |black, white, rights| {
        let fen = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} - 0 1");
        let start = Start::from_fen(&fen, CastlingMode::Standard).unwrap();
        (start.is_chess960(), start.fen().as_setup().castling_rights.count())
    };
    assert_eq!(read("r4rk1", "R4RK1", "KQkq"), (false, 0));
    assert_eq!(read("r3k2r", "R4K1R", "KQkq"), (false, 2));
    assert_eq!(read("1r2k2r", "1R2K2R", "KQkq"), (false, 2));
    assert_eq!(read("r3k2r", "R3K2R", "HAha"), (false, 4));
    assert_eq!(read("1r2k2r", "1R2K2R", "HBhb"), (true, 4));
    assert_eq!(read("rk5r", "RK5R", "KQkq"), (true, 4));
    assert_eq!(read("nrbqkbrn", "NRBQKBRN", "KQkq"), (true, 4));
}

#[test]
fn one_typed_move() {
    let start = Chess::default();
    let read = |text, letters| {
        resolve::read_move(&start, text, letters).map(|m| San::from_move(&start, m).to_string())
    };
    for text in ["Cf3", "cf3", "Nf3", " g1f3 ", "1. ♘f3!"] {
        assert_eq!(read(text, Letters::Portuguese).as_deref(), Ok("Nf3"), "{text}");
    }
    assert_eq!(read("Cf3", Letters::English), Err(MoveProblem::Unreadable));
    assert_eq!(read("e4 e5", Letters::English), Err(MoveProblem::Unreadable));
    assert_eq!(read("0-0", Letters::German), Err(MoveProblem::CastlingBlocked));
}
