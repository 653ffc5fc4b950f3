//! Seeded, so that a failure repeats. `fuzz/` searches further.

use kibitz_chess::game::Game;
use kibitz_pgn::{
    decode::{Decoded, Decoding, decode},
    error::GameError,
    letters::Letters,
    read::read_game,
    split::split_games,
    write::write_game,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use shakmaty::{Chess, Move, Position, Role, san::SanPlus};

#[rustfmt::skip]
const FRAGMENTS: [&str; 28] = [
    "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "\n", "\n%", "\n> ", " ", "$7", "!?", "--", "1-0", "*", "2.", "…",
    "[%clk 0:01:02]", "[%clk", "[White \"a\"]", "bxc3", "Rf1", "♞", "\u{200b}", "4k3/8/8/8/8/8/8/R3K3 b Q",
];

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Legal moves from the usual start, each with its SAN.
fn moves() -> impl Strategy<Value = Vec<(Move, String)>> {
    vec(any::<Index>(), 2..100).prop_map(|choices| {
        let mut position = Chess::default();
        let play = |choice: Index| {
            let legal = position.legal_moves();
            let played = *(!legal.is_empty()).then(|| choice.get(&legal))?;
            Some((played, SanPlus::from_move_and_play_unchecked(&mut position, played).to_string()))
        };
        choices.into_iter().map_while(play).collect()
    })
}

fn text() -> impl Strategy<Value = String> {
    let fragment =
        prop_oneof![select(&FRAGMENTS[..]).prop_map(str::to_owned), any::<char>().prop_map(String::from)];
    vec(fragment, 0..12).prop_map(|fragments| fragments.concat())
}

fn annotated_game() -> impl Strategy<Value = String> {
    (moves(), vec((text(), any::<u8>()), 100), text()).prop_map(|(moves, notes, name)| {
        let mut game = format!("[White \"{}\"]\n", name.replace(['"', '\\', '\n', '\r'], ""));
        for ((_, san), (comment, nag)) in moves.iter().zip(notes) {
            let comment = comment.replace(['{', '}'], "");
            game += &match nag % 4 {
                0 => format!("{san} ${nag} {{{comment}}} "),
                1 => format!("{san} ({{{comment}}} {san} ({san}) -- Qh9) "),
                _ => format!("{san} "),
            };
        }
        game
    })
}

fn assert_round_trip(game: &Game) {
    let written = write_game(game);
    assert_eq!(read_game(&written, Some(Letters::English)).map(|reading| reading.game).as_ref(), Ok(game));
}

fn read_whatever(bytes: &[u8]) {
    let Ok(Decoded { text, .. }) = decode(bytes, Decoding::default()) else { return };
    for range in split_games(&text).unwrap_or_default() {
        match read_game(&text[range], None) {
            Ok(reading) => assert_round_trip(&reading.game),
            Err(GameError { partial, .. }) => partial.iter().for_each(|game| assert_round_trip(game)),
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn write_then_read_is_the_identity(text in annotated_game()) {
        assert_round_trip(&read_game(&text, Some(Letters::English))?.game);
    }

    #[test]
    fn any_bytes_give_games_or_errors(bytes in vec(any::<u8>(), 0..200), text in text()) {
        read_whatever(&bytes);
        read_whatever(text.as_bytes());
    }

    #[test]
    fn damaged_games_give_games_or_errors(game in annotated_game(), edits in vec(any::<(Index, u8)>(), 1..5)) {
        let mut bytes = game.into_bytes();
        for (place, edit) in edits {
            let start = place.index(bytes.len());
            let end = bytes.len().min(start + usize::from(edit % 3));
            bytes.splice(start..end, FRAGMENTS[usize::from(edit) % FRAGMENTS.len()].bytes());
        }
        read_whatever(&bytes);
    }

    #[test]
    fn no_language_or_case_is_misread(moves in moves(), letters in select(Letters::ALL), lower: bool) {
        let translate = |c| Role::from_char(c).filter(|_| c.is_ascii_uppercase()).map_or(c, |role| letters.letter(role));
        let text: String = moves.iter().flat_map(|(_, san)| san.chars().chain([' '])).map(translate).collect();
        let text = if lower { text.to_lowercase() } else { text };
        // A game that uses no letter but English ones is English, unless someone says otherwise.
        let is_telling = text.chars().any(|c| c.is_alphabetic() && !"KQRBNO".contains(c.to_ascii_uppercase()) && !"abcdefghx".contains(c));
        match read_game(&text, (!is_telling).then_some(letters)) {
            Ok(reading) => prop_assert!(reading.game.moves().eq(moves.iter().map(|(played, _)| *played)), "{text}"),
            Err(error) => prop_assert!(error.to_string().starts_with("ambiguous"), "{text}: {error}"),
        }
    }
}
