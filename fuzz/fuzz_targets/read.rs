//! Any bytes give games or errors, and every game that is read survives being written.

#![no_main]

use kibitz_pgn::{
    decode::{Decoded, Decoding, decode},
    error::GameError,
    letters::Letters,
    read::{Reading, read_game},
    split::split_games,
    write::write_game,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Decoded { text, .. }) = decode(bytes, Decoding::default()) else { return };
    let ranges = split_games(&text).unwrap_or_default();
    for game_text in ranges.into_iter().map(|range| &text[range]).chain([text.as_str()]) {
        let game = match read_game(game_text, None) {
            Ok(reading) => reading.game,
            Err(GameError { partial: Some(game), .. }) => *game,
            Err(_) => continue,
        };
        let written = write_game(&game);
        assert_eq!(split_games(&written), Ok(Vec::from_iter(Some(0..written.len() - 1))), "{written}");
        let reading = read_game(&written, Some(Letters::English));
        assert_eq!(reading, Ok(Reading { game, warnings: Vec::new() }), "{written}");
    }
});
