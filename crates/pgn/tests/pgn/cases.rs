//! Every file in `tests/pgn`, against its entry in its folder's `expected.json`.

use std::{error::Error, fs, path::Path};

use kibitz_chess::{
    game::{Game, start::Start},
    ply::ByPly,
    timing::Clocks,
};
use kibitz_pgn::{
    as_pgn::AsPgn,
    decode::{Decoding, decode},
    error::{GameError, ReadError},
    letters::Letters,
    read::read_game,
    split::split_games,
    write::write_game,
};
use serde_json::{Map, Value, json};
use serde_with::{DeserializeAs, SerializeAs};
use shakmaty::CastlingMode;

type Failure = Box<dyn Error>;

fn load(name: &str) -> Vec<u8> {
    load_from("cases", name)
}

fn load_from(folder: &str, name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/pgn").join(folder).join(name);
    fs::read(path).expect("a case file")
}

fn cases(with_key: &str) -> Vec<(String, Value)> {
    let all: Map<String, Value> = serde_json::from_slice(&load("expected.json")).expect("JSON");
    assert_eq!(all.len(), 79);
    all.into_iter().filter(|(_, expected)| expected.get(with_key).is_some()).collect()
}

fn read(bytes: &[u8]) -> Result<Vec<Game>, Failure> {
    let text = decode(bytes, Decoding::default())?.text;
    let read_cleanly = |range| {
        let reading = read_game(text.get(range).ok_or("a bad range")?, None)?;
        assert_eq!(reading.warnings, [], "{text}");
        Ok(reading.game)
    };
    split_games(&text)?.into_iter().map(read_cleanly).collect()
}

fn describe(game: &Game) -> Value {
    let start = game.start();
    let mut description = json!({
        "fen": (!start.is_standard()).then(|| start.fen().to_string()),
        "uci": game.moves().map(|played| played.to_uci(start.mode()).to_string()).collect::<Vec<_>>(),
        "white": game.tags.get("White"),
        "black": game.tags.get("Black"),
    });
    if start.is_chess960() {
        description["chess960"] = json!(true);
    }
    description
}

#[test]
fn reads_every_ordinary_case() -> Result<(), Failure> {
    for (name, mut expected) in cases("games") {
        let first = &mut expected["games"][0];
        // Shredder's FEN spells castling differently.
        if let (Some(fen), Some(true)) = (first["fen"].as_str(), first["chess960"].as_bool()) {
            first["fen"] = json!(Start::from_fen(fen, CastlingMode::Chess960)?.fen().to_string());
        }
        let games = read(&load(&name)).map_err(|error| format!("{name}: {error}"))?;
        assert_eq!(games.iter().map(describe).collect::<Value>(), expected["games"], "{name}");
    }
    Ok(())
}

#[test]
fn names_the_cause_of_every_refusal() {
    for (name, expected) in cases("error") {
        let error = read(&load(&name)).expect_err(&name);
        let message = error.to_string().replace("-- ", "");
        assert!(message.starts_with(expected["error"].as_str().unwrap()), "{name}: {message}");
        let refusal = error.downcast_ref::<GameError>();
        assert_eq!(json!(refusal.and_then(|error| error.problem.ply())), expected["ply"], "{name}");
        let partial = refusal.and_then(|error| error.partial.as_ref());
        assert_eq!(json!(partial.map(|game| game.plies() + 1)), expected["ply"], "{name}");
    }
}

#[test]
fn every_case_survives_writing_and_storage() -> Result<(), Failure> {
    for (name, _) in cases("games") {
        for game in read(&load(&name))? {
            let written = write_game(&game);
            assert!(
                written.lines().all(|line| line.chars().count() < 80 || line.starts_with('[')),
                "{written}"
            );
            assert_eq!(read_game(&written, Some(Letters::English))?.game, game, "{name}");
            let stored = AsPgn::serialize_as(&game, serde_json::value::Serializer)?;
            assert_eq!(AsPgn::deserialize_as(stored)?, game, "{name}");
        }
    }
    Ok(())
}

#[test]
fn every_case_reads_the_same_however_it_travelled() -> Result<(), Failure> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    // A line cut inside a move cannot be mended once something else has changed the lines.
    for (name, _) in cases("games").into_iter().filter(|(name, _)| !name.starts_with("23")) {
        let text = decode(&load(&name), Decoding::default())?.text.replace("\r\n", "\n").replace('\r', "\n");
        let quoted: String = text.lines().flat_map(|line| ["> ", line, "\n"]).collect();
        let variants = [
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\n\n").into(),
            format!("Hi :( I lost after 12... Nf6; why?\n\n```\n{text}\n```\n\nThanks!\n").into(),
            format!("On Monday, Ada wrote:\n{quoted}\n-- \nTeo\n").into(),
        ];
        let expected = read(text.as_bytes())?;
        for (index, variant) in variants.iter().enumerate() {
            let games = read(variant).map_err(|error| format!("{name}, variant {index}: {error}"))?;
            assert_eq!(games, expected, "{name}, variant {index}");
        }
    }
    Ok(())
}

#[test]
fn reads_every_reported_case_with_its_times() -> Result<(), Failure> {
    let all: Map<String, Value> = serde_json::from_slice(&load_from("reports", "expected.json"))?;
    for (name, mut expected) in all {
        let games = match read(&load_from("reports", &name)) {
            Ok(games) => games,
            Err(error) if error.downcast_ref() == Some(&ReadError::Binary) => {
                assert_eq!(expected["error"], "an archive, not a text file");
                continue;
            }
            Err(error) => {
                assert!(
                    expected["error"].as_str().is_some_and(|start| error.to_string().starts_with(start)),
                    "{name}: {error}"
                );
                continue;
            }
        };
        let first = expected["games"][0].as_object_mut().unwrap();
        if let Some(Value::Array(times)) = first.remove("spent") {
            let spent = Vec::from_iter(Clocks::of(&games[0]).spent());
            for (ply, time) in times.iter().by_ply().filter(|(_, time)| *time != "any") {
                assert_eq!(
                    spent.get(ply.index()).copied().flatten().map(|own| own.seconds()),
                    time.as_f64(),
                    "{name}, ply {ply}"
                );
            }
        }
        // A FEN counts moves from 1.
        first["fen"] = json!(first["fen"].as_str().map(|fen| fen.replace(" 0 0", " 0 1")));
        assert_eq!(games.iter().map(describe).collect::<Value>(), expected["games"], "{name}");
    }
    Ok(())
}

#[test]
fn three_dashes_are_a_null_move_only_where_a_move_could_stand() -> Result<(), Failure> {
    let report = String::from_utf8(load_from("reports", "94-null-three-dashes.pgn"))?;
    let others = ["1. e4 e5 (1... --- 2. d4) 2. Nf3", "1. e4 e5 (--- d4 ---) 2. Nf3", "1. e4 (1.--- e5) e5"];
    for text in others.into_iter().chain([report.as_str()]) {
        let games = read(text.as_bytes())?;
        assert_eq!(games, read(text.replace("---", "--").as_bytes())?, "{text}");
        assert!(write_game(&games[0]).contains("--"), "{text}");
    }
    for text in ["---\n1. e4 e5 2. Nf3\n---\n", "1. e4 e5 --- 2. Nf3", "1. e4 e5\n--------\n2. Nf3"] {
        assert_eq!(read(text.as_bytes())?, read(b"1. e4 e5 2. Nf3")?, "{text}");
    }
    assert!(read(b"1. e4 e5 2. --- Nc6").is_err());
    Ok(())
}
