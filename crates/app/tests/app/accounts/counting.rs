//! Whose a game is, whether it counts, and on which scale.

use kibitz_app::{
    insights::calls::ViewInsights,
    library::{calls::ViewScale, filter::Filter},
    reviews::calls::QueueGames,
    sites::rating::Scale,
};

use crate::tab::{listing, tabs};

#[test]
fn aborted_computer_and_coached_games_stay_out_of_the_insights() {
    let (_, [tab]) = tabs();
    let games = [
        r#"[Black "Rival"] 1. e4 e5 2. Nf3 1-0"#,
        r#"[Black "Absent"] [Termination "Abandoned"] 1. d4 *"#,
        r#"[Black "lichess AI level 2"] 1. c4 e5 2. Nf3 1-0"#,
        r#"[Black "Coach-David"] [Event "Play vs Coach"] 1. g3 e5 2. Nf3 1-0"#,
    ];
    let ids = games.map(|text| tab.paste(&format!(r#"[White "me"] {text}"#)));
    tab.ask(QueueGames { ids: ids.to_vec() });
    assert!(ids.iter().all(|id| tab.is_reviewed(id)));
    let page = tab.ask(ViewInsights { profile: tab.named("me"), filter: Filter::default(), rating: None });
    assert_eq!(Vec::from_iter(page.findings.over_time.into_iter().map(|own| own.game)), [ids[0].clone()]);
}

#[test]
fn a_game_between_two_of_a_profiles_names_is_no_win() {
    let (_, [tab]) = tabs();
    tab.paste(r#"[White "Friend"] [Black "Me"] 1. e4 e5 1-0"#);
    let results = |name| tab.ask(listing(tab.named(name), "")).results;
    assert_eq!(["me", "ME", "friend"].map(results), [[0, 0, 1], [0, 0, 1], [0, 0, 0]]);
}

#[test]
fn a_profiles_scale_is_that_of_its_own_games() {
    let (_, [tab]) = tabs();
    let scale = || tab.ask(ViewScale { profile: tab.named("me") });
    assert_eq!(scale(), Scale::Lichess);
    for (round, tags, expected) in [
        (1, r#"[White "Tal"] [Site "Riga"]"#, Scale::Fide),
        (2, r#"[White "Keres"] [Site "Tallinn"]"#, Scale::Fide),
        (3, r#"[White "me"] [Site "Chess.com"]"#, Scale::ChessCom),
        (4, r#"[White "me"] [Black "Kibitz"]"#, Scale::ChessCom),
        (5, r#"[White "me"] [Black "Kibitz"]"#, Scale::ChessCom),
    ] {
        tab.paste(&format!(r#"{tags} [Round "{round}"] [BlackElo "1500"] 1. e4 e5 1-0"#));
        assert_eq!(scale(), expected, "{round}");
    }
}
