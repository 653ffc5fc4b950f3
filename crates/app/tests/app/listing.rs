use kibitz_app::{
    library::{
        calls::{ExportGames, MarkGames},
        listing::Listing,
        marking::Mark,
    },
    profiles::calls::SetOwnName,
};
use kibitz_pgn::split::split_games;

use crate::tab::{Tab, listing, tabs};

const GAMES: [&str; 3] = [
    r#"[White "Me"] [Black "Álvaro"] [Date "2024.03.09"] [TimeControl "180+2"] 1. e4 c5 2. Nf3 Nc6 1-0"#,
    r#"[White "bia"] [Black "me"] [Date "2023.11.30"] [TimeControl "900+10"] 1. Nf3 c5 2. e4 d6 1-0"#,
    r#"[White "Carl"] [Black "Dora"] [Date "2024.??.??"] 1. d4 d5 2. c4 1/2-1/2"#,
];

/// White's names.
fn found(tab: &Tab, query: &str) -> String {
    let rows = tab.ask(listing(tab.named("Me"), query)).rows;
    Vec::from_iter(rows.into_iter().filter_map(|row| row.summary.heading.white.name)).join(" ")
}

#[test]
fn each_filter_finds_its_games() {
    let (_, [tab]) = tabs();
    let ids = GAMES.map(|game| tab.paste(game));
    tab.ask(MarkGames { ids: ids[..2].to_vec(), mark: Mark::Collection(Some(" Club ".into())) });
    tab.ask(MarkGames { ids: ids[1..].to_vec(), mark: Mark::Star(true) });
    for (query, expected) in [
        ("order=Date", "Me Carl bia"),
        ("order=Player", "bia Carl Me"),
        ("q=alvaro", "Me"),
        ("player=DOR", "Carl"),
        ("result=win", "Me"),
        ("result=loss", "bia"),
        ("result=white", "Me bia"),
        ("colour=black", "bia"),
        ("speed=Rapid", "bia"),
        ("opening=Sicilian+Defense", "Me bia"),
        ("from=2024-02-01", "Me Carl"),
        ("to=2023-11-30", "bia"),
        ("state=sideless", "Carl"),
        ("state=reviewed", ""),
        ("collection=Club&starred=true", "bia"),
        ("speed=nonsense&colour=white", "Me"),
    ] {
        assert_eq!(found(&tab, query), expected, "{query}");
    }
}

#[test]
fn a_position_is_found_by_any_order_of_moves() {
    let (_, [tab]) = tabs();
    GAMES.iter().for_each(|game| drop(tab.paste(game)));
    let rows =
        tab.ask(listing(tab.named("Me"), "q=rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R+b+-+-")).rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.ply.index())), [3, 3]);
}

#[test]
fn exported_games_are_the_same_games() {
    let (_, [tab]) = tabs();
    let ids = GAMES.map(|game| tab.paste(game));
    let text = tab.ask(ExportGames { ids: ids.to_vec() });
    assert_eq!(
        Vec::from_iter(split_games(&text).unwrap().into_iter().map(|range| tab.paste(&text[range]))),
        ids
    );
}

#[test]
fn games_are_found_by_site_and_account() {
    let (_, [tab]) = tabs();
    tab.paste(r#"[White "Me"] [Black "Ann"] [Site "https://lichess.org/AbCd1234"] 1. e4 1-0"#);
    tab.paste(r#"[White "Bob"] [Black "Me"] [Site "Chess.com"] 1. d4 1-0"#);
    assert_eq!(
        ["site=Lichess", "site=ChessCom", "account=me+(Chess.com)"].map(|query| found(&tab, query)),
        ["Me", "Bob", "Bob"]
    );
}

#[test]
fn a_pupils_profile_lists_and_counts_that_pupils_games() {
    let (_, [tab]) = tabs();
    GAMES.iter().for_each(|game| drop(tab.paste(game)));
    let pupil = tab.add_pupil();
    tab.ask(SetOwnName { profile: pupil.clone(), name: "Bia".to_owned(), is_own: true }).unwrap();
    let counts = |query| {
        let Listing { found, results, unfinished, others, .. } = tab.ask(listing(pupil.clone(), query));
        (found, results, unfinished, others)
    };
    assert_eq!(["", "everyone=true"].map(counts), [(1, [1, 0, 0], 1, 2), (3, [1, 0, 0], 3, 0)]);
}
