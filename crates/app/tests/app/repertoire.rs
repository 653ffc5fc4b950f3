//! Building, keeping and drilling a repertoire.

use std::collections::BTreeSet;

use kibitz_app::{
    backup::calls::BackUp,
    course::session::Item,
    import::files::Source,
    library::filter::Filter,
    openings::{calls::Explore, explorer::Crowd},
    practice::card::Recall,
    profiles::profile::ProfileId,
    repertoire::{
        calls::{
            AnswerMove, BringRepertoire, BringStudy, ChangeRepertoire, DrawLine, ExportRepertoire,
            FindCandidates, LogLine, ProposeRepertoire, UndoRepertoire, ViewDeparture, ViewRepertoire,
            ViewSpot,
        },
        departure::Departure,
        drill::{AskedLine, LineDrill, Step},
        editing::Change,
        overview::{Overview, Spot, Standing},
        pgn::{Brought, NotBrought},
        schedule::LinesDue,
        whose::Whose,
    },
    store::refused::Refused,
};
use kibitz_chess::{
    book::{self, Level},
    game::start::Start,
    ply::Ply,
};
use kibitz_pgn::read::read_game;
use shakmaty::{Chess, Color, Position, san::San, uci::UciMove};

use crate::{
    browser::DAY,
    course::{session, view},
    tab::{Tab, tabs},
};

const ITALIAN: &str = "{Mine.} 1. e4 e5 (1... c5 2. c3 {Calm. [%cal Gd2d4]}) 2. Nf3 Nc6 3. Bc4 (3. Bb5) (3. Nxe5?) 3... Bc5 4. O-O *";

pub fn whose(side: Color) -> Whose {
    Whose { profile: ProfileId::default(), side, rating: None }
}

fn white() -> Whose {
    whose(Color::White)
}

pub fn line(sans: &str) -> Vec<UciMove> {
    let mut position = Chess::default();
    let step = |san: &str| {
        let played = san.parse::<San>().expect("SAN").to_move(&position).expect("a legal move");
        position.play_unchecked(played);
        UciMove::from_chess960(played)
    };
    sans.split_whitespace().map(step).collect()
}

fn last(sans: &str) -> UciMove {
    line(sans).pop().expect("a move")
}

pub fn bring(tab: &Tab, pgn: &str) -> Result<Brought, NotBrought> {
    tab.upload(&[pgn]);
    tab.ask(BringRepertoire { whose: white(), source: Source::Text })
}

fn change(tab: &Tab, change: Change) {
    tab.ask(ChangeRepertoire { whose: white(), change }).expect("a change");
}

fn overview(tab: &Tab) -> Overview {
    tab.ask(ViewRepertoire { whose: white(), offset_minutes: 0 })
}

fn spot(tab: &Tab, sans: &str) -> Spot {
    tab.ask(ViewSpot { whose: white(), line: line(sans) })
}

fn export(tab: &Tab) -> String {
    tab.ask(ExportRepertoire { whose: white(), title: "White".into() })
}

fn due(tab: &Tab) -> LinesDue {
    tab.ask(DrawLine { whose: white(), offset_minutes: 0, anyway: false })
}

fn own_game(tab: &Tab, moves: &str) -> kibitz_review::id::GameId {
    tab.paste(&format!("[White \"Me\"]\n[Black \"Other\"]\n\n{moves} *"))
}

/// Plays it without a slip.
fn play(tab: &Tab, asked: AskedLine) {
    let (moves, mut drill) = (asked.line(), LineDrill::new(asked));
    while drill.step() != Step::Done {
        let played = moves[drill.made().len()].to_move(&drill.scene().0).expect("a legal move");
        match drill.try_move(played) {
            Some((line, recall)) => {
                _ = tab.ask(AnswerMove { whose: white(), line, recall, offset_minutes: 0 })
            }
            None => drill.reply(),
        }
    }
    tab.ask(LogLine { whose: white(), line: moves, recall: Recall::Solved });
}

fn play_all(tab: &Tab) -> Vec<AskedLine> {
    std::iter::from_fn(|| due(tab).next.inspect(|own| play(tab, own.clone()))).take(50).collect()
}

#[test]
fn the_book_is_small_and_tells_the_levels_apart() {
    let (_, [tab]) = tabs();
    let sicilian = |level| {
        let position = Start::from(read_game("1. e4", None).unwrap().game.positions().remove(1));
        let found = tab.ask(Explore {
            profile: ProfileId::default(),
            rating: None,
            filter: Filter::default(),
            crowd: Crowd::Of(level),
            position,
        });
        found.rows.into_iter().find(|row| row.played == last("e4 c5")).unwrap().book.unwrap().share
    };
    assert!(book::FILE.len() <= 2_000_000 && sicilian(Level::Strong) > 2.0 * sicilian(Level::Beginner));
}

#[test]
fn a_file_goes_in_and_out_with_its_side_lines_and_notes() {
    let (_, [tab]) = tabs();
    assert_eq!(bring(&tab, ITALIAN).unwrap().added, 11);
    assert_eq!(spot(&tab, "e4 c5 c3").note.as_deref(), Some("Calm."));
    change(&tab, Change::Note(line("e4 c5 c3"), "Quiet } first".into()));
    let exported = export(&tab);
    let words = Vec::from_iter(exported.split_whitespace()).join(" ");
    for part in ["Mine.", "[%cal Gd2d4] Quiet ) first", "3. Bb5", "Nxe5", "4. O-O"] {
        assert!(words.contains(part), "{part} in {exported}");
    }
    let (_, [other]) = tabs();
    bring(&other, &exported).unwrap();
    assert_eq!((export(&other), bring(&other, &exported).unwrap().added), (exported.clone(), 0));
    assert_eq!(export(&other), exported);
}

#[test]
fn what_cannot_be_taken_is_named_and_the_rest_is_kept() {
    let (browser, [tab]) = tabs();
    let from = |fen: &str, moves: &str| format!("[FEN \"{fen}\"]\n\n{moves} *\n\n");
    let chapters = [
        from("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "2. Nf3"),
        from("8/8/8/8/8/k7/7R/K7 w - - 0 1", "1. Rh3+"),
        "[Event \"x\"]\n\n1. e4 e5 2. Bb5 Qxa1 *".to_owned(),
    ];
    let brought = bring(&tab, &chapters.concat()).unwrap();
    assert_eq!((brought.added, brought.apart, brought.problems[0].0), (4, 1, 3));
    assert!(matches!(bring(&tab, "Dear diary"), Err(NotBrought::Unread(_))));

    let study = |link: &str| tab.ask(BringStudy { whose: white(), link: link.into() });
    browser
        .web
        .borrow_mut()
        .insert("https://lichess.org/api/study/AbCd1234.pgn?clocks=false".into(), "1. d4 d5 *".into());
    assert_eq!(study("https://lichess.org/study/AbCd1234").map(|own| (own.added, own.changed)), Ok((2, 1)));
    assert!(bring(&tab, "[Orientation \"black\"]\n\n1. d4 Nf6 *").unwrap().is_for_other_side);
    assert_eq!(
        (spot(&tab, "").main, study("lichess.org/AbCd1234")),
        (Some(last("d4")), Err(NotBrought::NoStudyLink))
    );
}

#[test]
fn filling_the_biggest_gap_adds_its_share_to_the_coverage() {
    let (_, [tab]) = tabs();
    change(&tab, Change::Depth(3));
    change(&tab, Change::Add(line("e4 e5 Nf3")));
    let before = overview(&tab);
    let gap = before.gaps.iter().find(|gap| gap.line == line("e4 e5 Nf3 Nc6")).unwrap();
    assert_eq!((before.coverage, spot(&tab, "e4 e5 Nf3 Nc6").is_gap), (0.0, true));
    let offered = tab.ask(FindCandidates { whose: white(), line: gap.line.clone() });
    assert!(offered.len() == 4 && offered.iter().all(|own| own.score.is_some() && own.to_learn > Some(0)));
    change(&tab, Change::Add([gap.line.clone(), vec![offered[0].played]].concat()));
    assert!((overview(&tab).coverage - gap.share).abs() < 1e-9);
}

#[test]
fn a_new_main_move_keeps_the_old_and_a_removal_can_be_undone_once() {
    let (browser, [tab, other]) = tabs();
    bring(&tab, ITALIAN).unwrap();
    assert_eq!(
        ["e4 e5 Nf3 Nc6 Bb5", "d4", "e4 e6"].map(|own| spot(&tab, own).standing),
        [Standing::Alternative, Standing::Rival, Standing::Outside]
    );
    change(&tab, Change::Add(line("d4")));
    assert_eq!((spot(&other, "").moves, overview(&other).own_moves), (vec![last("d4"), last("e4")], 1));
    let whole = export(&tab);
    (0..2).for_each(|_| change(&tab, Change::Remove(line("e4"))));
    assert_eq!(overview(&tab).size, 1);
    assert_eq!([(); 2].map(|()| tab.ask(UndoRepertoire { whose: white() })), [Ok(()), Err(Refused::Gone)]);
    assert_eq!(export(&tab), whole);

    change(&tab, Change::Add(line("d4 d5 c4")));
    change(&other, Change::Add(line("d4 Nf6 c4")));
    assert_eq!(tab.ask(UndoRepertoire { whose: white() }), Err(Refused::Gone));

    tab.ask(BackUp { settings: "{}".into() }).unwrap();
    let (_, [elsewhere]) = tabs();
    change(&elsewhere, Change::Add(line("c4")));
    elsewhere.restore(&browser.backup.borrow());
    assert_eq!(
        (overview(&elsewhere).size, spot(&elsewhere, "").main),
        (overview(&tab).size + 1, Some(last("c4")))
    );
    assert_eq!(
        tab.ask(ViewRepertoire { whose: Whose { profile: tab.add_pupil(), ..white() }, offset_minutes: 0 })
            .size,
        0
    );
}

#[test]
fn a_proposal_keeps_the_players_own_moves_and_only_adds() {
    let (_, [tab]) = tabs();
    tab.named("Me");
    for moves in ["1. d4 d5 2. Bf4 Nf6 3. e3", "1. d4 d5 2. Bf4 e6 3. e3", "1. e4 e5"] {
        own_game(&tab, moves);
    }
    let proposed = tab.ask(ProposeRepertoire { whose: white() }).unwrap();
    assert!(proposed.kept >= 4 && proposed.added > 10 && overview(&tab).coverage > 0.05);
    assert_eq!(spot(&tab, "d4 d5").main, Some(last("d4 d5 Bf4")));
    change(&tab, Change::Add(line("d4 d5 c4")));
    tab.ask(ProposeRepertoire { whose: white() }).unwrap();
    assert!(spot(&tab, "d4 d5").main == Some(last("d4 d5 c4")) && spot(&tab, "d4 d5 c4 e6").main.is_some());
}

#[test]
fn a_transposition_is_learnt_once_and_a_known_line_starts_near_its_end() {
    let (browser, [tab]) = tabs();
    bring(&tab, "1. d4 d5 (1... Nf6 2. Nf3 d5) 2. Nf3 Nf6 3. c4 e6 4. Nc3 Be7 5. Bg5 *").unwrap();
    let asked = play_all(&tab);
    let new = asked.iter().flat_map(|own| &own.moves).filter(|own| own.is_new).count();
    assert_eq!((new, overview(&tab).own_moves, overview(&tab).lines_due), (6, 6, 0));
    assert!(asked.iter().all(|own| own.first == 0));
    for days in [5, 50] {
        browser.jump(days * DAY);
        assert!(!play_all(&tab).is_empty());
    }
    change(&tab, Change::Add(line("d4 d5 Nf3 Nf6 c4 e6 Nc3 Be7 Bg5 O-O e3")));
    assert_eq!(due(&tab).next.map(|own| (own.first, own.moves.len())), Some((7, 11)));
}

#[test]
fn replies_come_as_often_as_people_play_them() {
    let (_, [tab]) = tabs();
    bring(&tab, "1. e4 e5 (1... a6 2. d4) 2. Nf3 *").unwrap();
    play_all(&tab);
    let draw = |_| {
        tab.browser.jump(1);
        tab.ask(LogLine { whose: white(), line: line("e4"), recall: Recall::Solved });
        tab.ask(DrawLine { whose: white(), offset_minutes: 0, anyway: true }).next.unwrap().line()
    };
    assert!((0..30).map(draw).filter(|own| *own == line("e4 e5 Nf3")).count() > 26);
}

#[test]
fn a_wrong_move_fails_once_and_an_alternative_does_not() {
    let (_, [tab]) = tabs();
    bring(&tab, "1. e4 (1. d4) (1. g4?) 1... e5 2. Nf3 *").unwrap();
    let mut drill = LineDrill::new(due(&tab).next.unwrap());
    assert_eq!((drill.step(), drill.shown().is_some()), (Step::Teaching, true));
    drill.restart();
    let mut tried =
        |sans: &str| drill.try_move(last(sans).to_move(&Chess::default()).unwrap()).map(|(_, recall)| recall);
    assert_eq!(["d4", "g4", "h4", "e4"].map(&mut tried), [None, Some(Recall::Failed), None, None]);
    assert_eq!(drill.step(), Step::Replying);
}

#[test]
fn a_game_says_who_left_first_and_a_forgotten_move_is_due_at_once() {
    let (browser, [tab]) = tabs();
    tab.named("Me");
    bring(&tab, ITALIAN).unwrap();
    play_all(&tab);
    browser.jump(1000);
    let left = |moves: &str| tab.ask(ViewDeparture { whose: white(), game: own_game(&tab, moves) }).unwrap();
    assert_eq!(left("1. e4 e6 2. d4"), Departure::NewReply(Ply(1)));
    assert_eq!(left("1. e4 c5 2. c3 d5"), Departure::NewReply(Ply(3)));
    assert_eq!(left("1. e4 Nc6 2. Nf3 e5 3. Bc4 Bc5 4. O-O"), Departure::Followed(Ply(6)));
    assert_eq!(due(&tab).left, 0);
    let slip = own_game(&tab, "1. e4 c5 2. Nf3 d6");
    assert_eq!(
        tab.ask(ViewDeparture { whose: white(), game: slip.clone() }),
        Some(Departure::Forgot(Ply(2), last("e4 c5 c3")))
    );
    tab.ask(kibitz_app::reviews::calls::ReviewGame { id: slip, afresh: false }).unwrap();
    browser.jump(1000);
    assert_eq!(Vec::from_iter(play_all(&tab).iter().map(AskedLine::line)), [line("e4 c5 c3")]);
}

#[test]
fn the_days_session_begins_with_a_few_lines() {
    let (_, [tab]) = tabs();
    tab.ask(ProposeRepertoire { whose: white() }).unwrap();
    let (planned, mut seen) = (view(&tab, &session()).agenda.left, BTreeSet::new());
    while let Some(Item::Line(own)) = view(&tab, &session()).next {
        assert!(seen.insert(format!("{:?}", own.line())));
        play(&tab, own);
    }
    assert!(seen.len() == planned.lines && planned.lines == 7 && planned.puzzles > 5);
}
