//! Other encodings, other languages' letters, and the short forms of scoresheets.

use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use kibitz_chess::game::Game;
use kibitz_pgn::{
    decode::{Decoding, Encoding, decode},
    error::{MoveProblem, Problem},
    letters::Letters,
    read::read_game,
    split::split_games,
};
use shakmaty::{Color, Role, uci::UciMove};

fn games(text: &str) -> Vec<Game> {
    let read = |range| read_game(&text[range], None).unwrap_or_else(|error| panic!("{text}: {error}")).game;
    split_games(text).expect("games").into_iter().map(read).collect()
}

fn moves(text: &str) -> String {
    let [game] = <[Game; 1]>::try_from(games(text)).expect("one game");
    Vec::from_iter(game.moves().map(|played| UciMove::from_standard(played).to_string())).join(" ")
}

fn file(encoding: &'static Encoding, names: &[&str]) -> Vec<u8> {
    let game = |name| format!("[White \"{name}\"]\r\n[Black \"Smith\"]\r\n\r\n1. e4 e5 *\r\n\r\n");
    encoding.encode(&String::from_iter(names.iter().map(game))).0.into_owned()
}

fn names(text: &str) -> Vec<String> {
    games(text).iter().flat_map(|game| game.tags.player(Color::White).map(str::to_owned)).collect()
}

#[test]
fn a_file_is_guessed_once_and_the_users_region_settles_a_short_one() {
    let western =
        ["Guimarães", "Hélène", "João Conceição", "Weiß, Jörg", "Ibáñez", "Søgaard, Bjørn", "O’Kelly"];
    let cases: [(&Encoding, Option<&str>, &[&str]); 9] = [
        (WINDOWS_1252, Some("BR"), &western[..1]),
        (WINDOWS_1252, Some("FR"), &western[1..2]),
        (WINDOWS_1252, Some("GB"), &western[..2]),
        (WINDOWS_1252, None, &western),
        (WINDOWS_1250, Some("CZ"), &["Dvořáček, Přemysl", "Šťastný, Jiří"]),
        (WINDOWS_1250, Some("PL"), &["Świątek, Michał"]),
        (WINDOWS_1251, Some("BR"), &["Ветров, Олег", "Заречная, Юлия"]),
        (WINDOWS_1254, Some("TR"), &["Yılmaz, Çağrı"]),
        (UTF_8, Some("não. É"), &["Zoë Żmija", "王"]),
    ];
    for (encoding, region, written) in cases {
        let decoded = decode(&file(encoding, written), Decoding::Guess { region }).unwrap();
        assert_eq!(names(&decoded.text), written);
        assert_eq!((decoded.encoding, decoded.is_certain()), (encoding, encoding == UTF_8));
    }
}

#[test]
fn a_chosen_encoding_stands_and_bytes_that_do_not_fit_it_are_a_doubt() {
    let bytes = file(WINDOWS_1250, &["Guimarăes"]);
    assert_eq!(names(&decode(&bytes, Decoding::As(WINDOWS_1250)).unwrap().text), ["Guimarăes"]);
    assert!(!decode(&bytes, Decoding::As(UTF_8)).unwrap().is_certain());
}

#[test]
fn files_that_were_joined_with_their_byte_order_marks_are_read() {
    let joined =
        ["Inês", "Zoë"].map(|name| [b"\xef\xbb\xbf".to_vec(), file(UTF_8, &[name])].concat()).concat();
    assert_eq!(names(&decode(&joined, Decoding::default()).unwrap().text), ["Inês", "Zoë"]);
}

#[test]
fn a_game_is_the_same_in_every_languages_letters() {
    let english = "1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. dxc6 Qb6 5. cxb7+ Kd8 6. bxa8=Q Qxb5 7. Nf3 Rg8 8. Rf1";
    for letters in Letters::ALL {
        let translate =
            |c: char| Role::from_char(c).filter(|_| c.is_uppercase()).map_or(c, |role| letters.letter(role));
        let text = String::from_iter(english.chars().map(translate)).replace('♔', "Кр");
        assert_eq!(moves(&text), moves(english), "{letters}");
        assert_eq!(letters.code().parse(), Ok(*letters));
    }
}

#[test]
fn russian_may_mix_letters_that_look_alike() {
    let expected = moves("1. e4 c5 2. Nf3 a6 3. Bc4 e6 4. Bxe6 Ke7 5. Qe2");
    assert_eq!(moves("1. е4 с5 2. Кf3 а6 3. Сс4 е6 4. С:е6 Кре7 5. Фе2"), expected);
    assert_eq!(moves("1. e4 c5 2. Kf3 a6 3. Cc4 e6 4. Cхe6 Kpe7 5. Фe2"), expected);
}

#[test]
fn p_is_a_knight_unless_the_writer_names_pawns() {
    assert_eq!(moves("1. e4 e5 2. Pf3 Pc6"), "e2e4 e7e5 g1f3 b8c6");
    assert_eq!(moves("1. Pe4 Pe5 2. Pf3"), "e2e4 e7e5 f2f3");
    let doubt = read_game("1. Pf3 Pf6", None).unwrap_err().problem;
    assert!(
        matches!(doubt, Problem::AmbiguousLetters { candidates, .. } if candidates.contains(&Letters::Dutch))
    );
}

#[test]
fn new_letters_change_no_english_game() {
    assert_eq!(moves("1. e4 f5 2. Nc3 g6 3. exf5 Gxf5"), "e2e4 f7f5 b1c3 g7g6 e4f5 g6f5");
    assert_eq!(moves("1. e4 e5 2. Be2 We agreed a draw. He had to go."), "e2e4 e7e5 f1e2");
    // As Icelandic, the knight would make this legal.
    assert!(read_game("1. e4 e5 2. Ke2 Ke7 3. Rf3", None).is_err());
}

#[test]
fn a_capture_by_files_is_read_among_moves_but_not_in_prose() {
    assert_eq!(moves("1. e4 d5 2. ed c6 3. d:c bc"), "e2e4 d7d5 e4d5 c7c6 d5c6 b7c6");
    assert_eq!(moves("e4 a6 e5 d5 ed cd"), "e2e4 a7a6 e4e5 d7d5 e5d6 c7d6");
    assert_eq!(moves("[FEN \"3r3k/4P3/8/8/8/8/8/K7 w - - 0 1\"] 1. exd=N"), "e7d8n");
    assert_eq!(moves("Partida de 1. d4 e5 (em vez de d5) 2. Cf3 de novo perdi"), "d2d4 e7e5 g1f3");
    let doubled = read_game("[FEN \"7k/8/3p4/4P3/3p4/4P3/8/K7 w - - 0 1\"] 1. ed", None).unwrap_err();
    assert!(matches!(doubled.problem, Problem::BadMove { cause: MoveProblem::Ambiguous(_), .. }));
}

#[test]
fn a_last_0_0_is_a_result_only_where_something_says_so() {
    const OPENING: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    let plies = |tag: &str, end: &str| games(&format!("[Result \"{tag}\"] {OPENING} {end}"))[0].plies();
    assert_eq!(
        [plies("0-0", "0-0"), plies("*", "0-0"), plies("0-0", "4. d3 0–0"), plies("0-0", "4. 0-0 0-0 0-0")],
        [6, 6, 7, 8]
    );
    assert_eq!(
        [plies("*", "4. 0-0"), plies("*", "4. d3 0-0"), plies("*", "0-0 0-0"), plies("*", "0-0 *")],
        [7, 8, 8, 7]
    );
}

#[test]
fn moves_may_be_numbered_from_0() {
    let reading = read_game("0. e4 e5\n1. Nf3 Nc6", None).unwrap();
    assert_eq!((reading.game.plies(), reading.warnings), (4, Vec::new()));
    assert_eq!(
        moves("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 0\"]\n\n0... Kd7\n1. e4 Kd6\n2. Kd2"),
        "e8d7 e2e4 d7d6 e1d2"
    );
}
