//! Files on opponents.

use kibitz_app::{
    backup::calls::BackUp,
    import::files::Source,
    opponents::{
        calls::{FileUpload, PutOpponentBack, RemoveOpponent, ViewFindings, ViewOpponents, ViewTheirMoves},
        filing::{Filed, NotFiled},
        findings::Kind,
    },
};
use kibitz_chess::game::start::Start;
use shakmaty::Color;

use crate::{
    repertoire::{bring, line, whose},
    tab::{Tab, tabs},
};

/// Ana has Black.
fn games(count: usize, moves: &str, result: &str) -> String {
    let game = |index: usize| {
        format!(
            "[White \"P{index}\"]\n[Black \"Ana\"]\n[BlackElo \"1700\"]\n[Site \"lichess.org\"]\n[Result \"{result}\"]\n\n{moves} {result}\n\n"
        )
    };
    (0..count).map(game).collect()
}

fn file(tab: &Tab, name: &str, pgn: &str) -> Result<Filed, NotFiled> {
    tab.upload(&[pgn]);
    tab.ask(FileUpload { name: name.into(), source: Source::Text })
}

fn all_games() -> String {
    [
        games(12, "1. e4 e5 2. Nf3 Nc6", "0-1"),
        games(4, "1. e4 c6 2. d4 d5", "1/2-1/2"),
        games(8, "1. d4 d5 2. c4 e6", "1-0"),
    ]
    .concat()
}

#[test]
fn their_games_are_filed_once_with_no_review_and_stay_out_of_the_library() {
    let (browser, [tab]) = tabs();
    let filed =
        [(); 2].map(|()| file(&tab, "", &(all_games() + "[White \"A\"]\n[Black \"B\"]\n\n1. b3 *")).unwrap());
    assert_eq!(
        (filed[1].games, filed[1].left_out, tab.library().len(), browser.searches.get()),
        (24, 1, 0, 0)
    );
    let (_, moves) = tab.ask(ViewTheirMoves {
        key: filed[0].key.clone(),
        whose: whose(Color::White),
        position: Start::default(),
    });
    assert_eq!(
        Vec::from_iter(moves.iter().map(|own| (own.results.games, own.results.score()))),
        [(16, Some(87.5)), (8, Some(0.0))]
    );

    let rows = tab.ask(ViewOpponents { key: None });
    assert_eq!(
        (rows[0].name.as_str(), rows[0].rating, &rows[0].favourite),
        ("Ana", Some(1700), &line("e4 e5 Nf3 Nc6"))
    );
    tab.ask(BackUp { settings: "{}".into() }).unwrap();
    let removed = tab.ask(RemoveOpponent { key: filed[0].key.clone() }).unwrap().unwrap();
    assert_eq!(tab.ask(ViewOpponents { key: None }), []);
    tab.ask(PutOpponentBack { removed });
    let (_, [elsewhere]) = tabs();
    elsewhere.restore(&browser.backup.borrow());
    assert_eq!([&tab, &elsewhere].map(|own| own.ask(ViewOpponents { key: None })), [rows.clone(), rows]);
}

#[test]
fn it_asks_whose_games_they_are_rather_than_guess() {
    let (_, [tab]) = tabs();
    let one = games(1, "1. e4 e5", "1-0");
    let which = Err(NotFiled::WhichPlayer(vec!["Ana".into(), "P0".into()]));
    assert_eq!(
        [file(&tab, "", &one), file(&tab, "Bia", &one), file(&tab, "", "1. e4 *")],
        [which.clone(), which, Err(NotFiled::NoGames)]
    );
    assert_eq!(file(&tab, " ana", &one).unwrap().games, 1);
}

#[test]
fn the_lines_to_prepare_are_the_gap_the_weak_line_and_the_one_that_is_covered() {
    let (_, [tab]) = tabs();
    bring(&tab, "1. e4 e5 2. Nf3 Nc6 3. Bc4 *").unwrap();
    let found =
        tab.ask(ViewFindings { key: file(&tab, "", &all_games()).unwrap().key, whose: whose(Color::White) });
    let covered = Kind::Covered(line("e4 e5 Nf3 Nc6 Bc4")[4]);
    assert_eq!(
        Vec::from_iter(found.into_iter().take(3).map(|own| (own.kind, own.line))),
        [(Kind::Gap, line("e4 c6")), (covered, line("e4 e5 Nf3 Nc6")), (Kind::Weak, line("d4"))]
    );
}
