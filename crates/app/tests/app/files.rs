//! The letters of a file, and the code that reads them.

use std::collections::BTreeMap;

use kibitz_app::{
    import::{
        batch::Uploaded,
        calls::{ReadUpload, SearchBatch, Upload},
        files::Source,
    },
    library::calls::ExportGames,
    runtime::events::Event,
};
use kibitz_pgn::error::ReadError;

use crate::tab::{Tab, game, tabs};

const LATIN: &[u8] = b"[White \"Guimar\xe3es\"]\n\n1. e4 *\n\n[White \"H\xe9l\xe8ne\"]\n\n1. d4 *\n";

fn files(region: &str, chosen: Option<&str>) -> ReadUpload {
    let encodings = BTreeMap::from_iter(chosen.map(|name| (0, name.to_owned())));
    ReadUpload { player: None, source: Source::Files { region: Some(region.to_owned()), encodings } }
}

fn read(tab: &Tab, bytes: &[u8], call: ReadUpload) -> (Uploaded, Vec<String>) {
    tab.ask(Upload { file: 0, offset: 0, bytes: bytes.to_vec() });
    let uploaded = tab.ask(call);
    let rows = tab.ask(SearchBatch { query: String::new(), limit: 10 }).rows;
    (uploaded, rows.into_iter().filter_map(|row| row.heading.white.name).collect())
}

#[test]
fn a_file_that_is_not_unicode_says_how_it_was_read_and_can_be_read_otherwise() {
    let (_, [tab]) = tabs();
    for (chosen, encoding, expected) in [
        (None, "windows-1252", ["Guimarães", "Hélène"]),
        (Some("windows-1250"), "windows-1250", ["Guimarăes", "Hélčne"]),
    ] {
        let (Uploaded { doubts, .. }, names) = read(&tab, LATIN, files("BR", chosen));
        assert_eq!((doubts[0].encoding.as_str(), &doubts[0].samples), (encoding, &names));
        assert_eq!(names, expected);
    }
}

#[test]
fn unicode_leaves_no_doubt_and_utf_16_needs_its_mark() {
    let (text, (_, [tab])) = ("\u{feff}[White \"Guimarães\"]\n\n1. e4 *\n", tabs());
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let pasted = ReadUpload { player: None, source: Source::Text };
    for (bytes, call) in [
        (text.as_bytes(), pasted),
        (text.as_bytes(), files("PL", None)),
        (&text.as_bytes()[3..], files("PL", None)),
        (&wide, files("PL", None)),
    ] {
        let (uploaded, names) = read(&tab, bytes, call);
        assert_eq!((uploaded.doubts, names), (vec![], vec!["Guimarães".to_owned()]));
    }
    assert_eq!(read(&tab, &wide[2..], files("PL", None)).0.skipped, [(0, ReadError::Binary)]);
}

#[test]
fn calls_wait_for_a_part_that_does_not_load_while_the_rest_of_the_app_goes_on() {
    let (browser, [tab]) = tabs();
    let told = || tab.told(|event| if let Event::PartMissing(is_so) = event { Some(*is_so) } else { None });
    tab.parts_load.set(false);
    let id = tab.paste(&game(0));
    let mut export = tab.send(ExportGames { ids: vec![id.clone()] });
    browser.wait(10);
    assert_eq!((told(), export.try_recv(), tab.library()), (vec![true], Ok(None), vec![id]));
    tab.parts_load.set(true);
    browser.wait(3);
    assert_eq!(told(), [false]);
    assert!(export.try_recv().unwrap().unwrap().contains("Player 0"));
}
