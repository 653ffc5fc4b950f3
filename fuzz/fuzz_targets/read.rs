//! Any bytes give games or errors, and every game that is read survives being written.

#![no_main]

use kibitz_pgn::{self as pgn, Letters};


libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(pgn::Decoded { text, .. }) = pgn::decode(bytes, pgn::Decoding::default()) else { return };
    let ranges = pgn::split(&text).unwrap_or_default();
    for game_text in ranges.into_iter().map(|range| &text[range]).chain([text.as_str()]) {
        let game = match pgn::read_game(game_text, None) {
            Ok(reading) => reading.game,
            Err(pgn::GameError { partial: Some(game), .. }) => *game,
            Err(_) => continue,
        };
        let written = pgn::write(&game);
        assert_eq!(pgn::split(&written), Ok(Vec::from_iter(Some(0..written.len() - 1))), "{written}");
        let reading = pgn::read_game(&written, Some(Letters::English));
        assert_eq!(reading, Ok(pgn::Reading { game, warnings: Vec::new() }), "{written}");
    }
});
