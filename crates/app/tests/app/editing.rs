//! The state machines behind the scoresheet, the notes and the position editor.

use fastrand::Rng;
use kibitz_app::{
    backup::reminder::{BackupStatus, Environment, Reminder},
    screens::{cursor::Cursor, editor::Editor, history::History},
};
use kibitz_chess::{
    game::{Game, start::FenError},
    ply::Ply,
    score::Ending,
};
use kibitz_pgn::{
    correction::Correction,
    letters::Letters,
    note::{Drawing, Pen},
    read::read_game,
    resolve,
    revision::Revision,
    tree::{
        NodeId, Tree,
        edit::{Edit, Path},
    },
    write::write_game,
};
use shakmaty::{Color, Position, Square, uci::UciMove};

const TEXTS: [&str; 9] = [
    "",
    "plain",
    "{a} (b) ; c",
    "[%clk 0:01:00] [%cal Ge2e4",
    "a\n[Event \"x\"]\n",
    "% \\ \"]",
    "1-0 $3 é ♞",
    "\u{feff} > x\u{2028}",
    "[#]",
];

fn read(text: &str) -> Game {
    read_game(text, Some(Letters::English)).expect("a game").game
}

fn any_revision(game: &Game, is_board: bool, random: &mut Rng) -> Option<Revision> {
    let (tree, mut at) = (if is_board { Tree::of_board(game) } else { Tree::of_game(game) }, NodeId::ROOT);
    for _ in 0..random.usize(..8) {
        at = tree.onward(at).map_or(at, |next| tree.sibling(next, random.isize(0..3)).unwrap_or(next));
    }
    let (path, text) = (tree.path(at), random.choice(TEXTS)?.to_owned());
    let played = UciMove::from_chess960(random.choice(tree.node(at).position.legal_moves())?);
    Some(match random.u8(..if is_board { 8 } else { 12 }) {
        0 | 1 => Revision::Lines(Edit::Play([path, vec![(played, 0)]].concat())),
        2 => Revision::Lines(Edit::Promote(path)),
        3 => Revision::Lines(Edit::Delete(path)),
        4 => Revision::Shift(path, random.choice([-1, 1])?),
        5 => Revision::Words(path, text),
        6 => Revision::Glyph(path, random.u8(1..20)),
        7 => Revision::Draw(
            path,
            Drawing {
                pen: random.choice(Pen::ALL)?,
                from: Square::E4,
                to: random.choice([Square::E4, Square::H8])?,
            },
        ),
        8 => Revision::Tag(random.choice(["White", "Result", "FEN", "Own tag"])?.to_owned(), text),
        _ => {
            let corrections = [
                Correction::Replace(played),
                Correction::Insert(played),
                Correction::Delete,
                Correction::Cut,
            ];
            Revision::Moves(path.len(), random.choice(corrections)?)
        }
    })
}

#[test]
fn any_edits_followed_by_as_many_undos_give_the_game_back_and_the_store_follows() {
    let mut edits = 0;
    for seed in 0..150 {
        let (mut random, is_board) = (Rng::with_seed(seed), seed % 3 == 0);
        let first = read(
            "[White \"A\"] {Start} 1. e4 {[%clk 0:05:00] x} (1. d4 (1. c4) d5) e5 2. Nf3 $1 Nc6 (2... d6 {y} 3. d4) 3. Bb5 a6",
        );
        let (mut history, mut stored) = (History::new(first.clone(), is_board), first.clone());
        let mut save = |revision: &Revision, history: &History| {
            stored = read(&write_game(&revision.apply(&stored, is_board).unwrap()));
            assert_eq!(write_game(&stored), write_game(history.game()), "seed {seed}: {revision:?}");
        };
        for _ in 0..25 {
            let revision = any_revision(history.game(), is_board, &mut random);
            if let Some(revision) =
                revision.filter(|revision| history.revise(revision, Path::new(), Path::new()))
            {
                save(&revision, &history);
                edits += 1;
            }
        }
        let last = history.game().clone();
        for (backwards, expected) in [(true, first), (false, last)] {
            while let Some((revision, _)) = history.travel(backwards) {
                save(&revision, &history);
            }
            assert_eq!(*history.game(), expected, "seed {seed}");
        }
    }
    assert!(edits > 1500, "{edits}");
}

#[test]
fn typing_is_one_step_and_another_tabs_change_cannot_be_undone() {
    let mut history = History::new(read("1. e4"), false);
    for name in ["A", "An", "Ana"] {
        history.revise(&Revision::Tag("White".into(), name.into()), Path::new(), Path::new());
    }
    let (undo, _) = history.clone().travel(true).unwrap();
    assert_eq!(undo.apply(history.game(), false), Some(read("1. e4")));
    let theirs = read("[White \"Ana\"] 1. e4 {theirs}");
    assert_eq!(undo.apply(&theirs, false), None);
    assert!(history.catch_up(&theirs) && !history.can_undo());
}

#[test]
fn a_move_on_the_scoresheet_steps_replaces_inserts_or_goes_on() {
    let enter = |cursor: Cursor, game: &Game, san: &str| {
        let played = resolve::read_move(&game.positions()[cursor.ply], san, Letters::English).unwrap();
        let after = cursor.enter(game, played)?.apply(game, false)?;
        Some((cursor.moved(game, &after), after))
    };
    let game = read("1. e4 e5 2. Bb5");
    assert_eq!(enter(Cursor::at(Ply(1)), &game, "e5"), None);
    assert_eq!(enter(Cursor::at(Ply(1)), &game, "c5"), Some((Cursor::at(Ply(2)), read("1. e4 c5 2. Bb5"))));
    assert_eq!(
        enter(Cursor::at(Ply(3)), &game, "a6"),
        Some((Cursor::at(Ply(4)), read("1. e4 e5 2. Bb5 a6")))
    );
    let (cursor, halfway) = enter(Cursor { ply: Ply(2), inserts: true }, &game, "Nf3").unwrap();
    assert_eq!(
        enter(cursor, &halfway, "Nc6"),
        Some((Cursor::at(Ply(4)), read("1. e4 e5 2. Nf3 Nc6 3. Bb5")))
    );
}

#[test]
fn the_editors_board_is_always_what_would_be_analysed() {
    const BOARD: &str = "7k/8/8/8/8/8/8/KQR5";
    for tail in ["w – – 0 1", "W - - 0 1", "w - - 0 1.", "w - -.", "w - - bm Qb7; id \"x\";"] {
        let mut editor = Editor::new("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
        editor.set_text(&format!("{BOARD} {tail}"));
        assert_eq!(editor.setup().board.to_string(), BOARD, "{tail}");
        assert_eq!(editor.start().unwrap().position().board(), &editor.setup().board);
    }
    assert_eq!(Editor::new("no FEN").start(), Err(FenError::Malformed));
    let mut editor = Editor::new("7k/8/8/8/8/8/8/KQR5 w - - 100 80");
    assert_eq!(editor.ending(), Some(Ending::FiftyMoves));
    editor.change(|setup| setup.turn = Color::Black);
    assert_eq!((editor.text(), editor.ending()), ("7k/8/8/8/8/8/8/KQR5 b - - 0 80", None));
    assert_eq!(Editor::new("7k/5Q2/6K1/8/8/8/8/8 b").ending(), Some(Ending::Stalemate));
}

#[test]
fn reminders_come_where_games_could_be_lost() {
    const DAY: u64 = 86_400_000;
    let now = 1000 * DAY;
    let reminder = |environment, games, new| BackupStatus::default().reminder(environment, games, new, now);
    assert_eq!(
        [reminder(Environment::SafariTab, 1, 1), reminder(Environment::SafariTab, 9, 0)],
        [Some(Reminder::SafariDeletes), None]
    );
    assert_eq!(
        [reminder(Environment::HomeScreen, 0, 0), reminder(Environment::HomeScreen, 3, 3)],
        [Some(Reminder::BringLibrary), None]
    );
    assert_eq!(
        [reminder(Environment::Other, 30, 30), reminder(Environment::Other, 30, 3)],
        [Some(Reminder::BackUp), None]
    );
    let put_off = |days: u64| {
        BackupStatus { dismissed: now - days * DAY, ..BackupStatus::default() }.reminder(
            Environment::SafariTab,
            1,
            1,
            now,
        )
    };
    assert_eq!([put_off(1), put_off(6)], [None, Some(Reminder::SafariDeletes)]);
}
