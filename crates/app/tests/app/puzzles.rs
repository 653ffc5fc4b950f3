use std::collections::BTreeSet;

use kibitz_app::{
    course::{calls::ViewPuzzles, session::Item},
    import::calls::Upload,
    practice::{
        card::Recall,
        drill::{Drill, Step, Task},
        kind::Kind,
    },
    profiles::profile::ProfileId,
    puzzles::{
        calls::{AnswerPuzzle, ForgetImported, ImportPuzzles, KeepImported, NotePuzzleHints},
        lichess::{Slice, Unread},
        pack::Pack,
        solving::{FreshPuzzle, PuzzlesPage},
    },
    store::refused::Refused,
};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{
    course::{session, view},
    tab::{PUZZLES, Tab, tabs},
};

fn next(tab: &Tab) -> FreshPuzzle {
    match view(tab, &session()).next {
        Some(Item::Puzzle(own)) => *own,
        other => panic!("{other:?}"),
    }
}

fn page(tab: &Tab) -> PuzzlesPage {
    tab.ask(ViewPuzzles { profile: ProfileId::default(), rating: None })
}

#[test]
fn the_pack_is_large_small_and_has_no_position_twice() {
    let pack = Pack::read(PUZZLES).unwrap();
    assert!(pack.entries.len() >= 8000 && PUZZLES.len() <= 1_000_000);
    assert_eq!(BTreeSet::from_iter(pack.entries.iter().map(|entry| entry.id())).len(), pack.entries.len());
    for entry in &pack.entries {
        let problem = entry.problem().unwrap();
        assert_eq!(
            (problem.timeline().plies(), problem.plies % 2, problem.id()),
            (problem.plies + 1, 1, entry.id())
        );
    }
}

#[test]
fn a_sample_of_the_pack_is_solved_by_its_solution_and_explained() {
    for entry in Pack::read(PUZZLES).unwrap().entries.iter().step_by(40) {
        let problem = entry.problem().unwrap();
        let mut drill = Drill::new(problem.exercise().unwrap(), Task::Solve(problem.kind), 0);
        drill.decide(!problem.tempts);
        for played in problem.timeline().moves().iter().skip(1).step_by(2) {
            drill.try_move(*played);
            drill.reply();
        }
        assert_eq!(drill.recall(), Some(Recall::Solved), "{}", problem.start.fen());
        assert!(!drill.comment().facts.is_empty(), "{}", problem.start.fen());
    }
}

#[test]
fn a_capture_is_judged_once_and_no_other_move_answers() {
    let pack = Pack::read(PUZZLES).unwrap();
    let problem = pack
        .entries
        .iter()
        .filter_map(|entry| entry.problem())
        .find(|own| own.kind == Kind::Capture && own.tempts)
        .unwrap();
    let mut drill = Drill::new(problem.exercise().unwrap(), Task::Solve(Kind::Capture), 0);
    drill.try_move(problem.timeline().moves()[1]);
    assert_eq!(*drill.step(), Step::Thinking);
    drill.try_move(drill.capture().unwrap());
    drill.decide(false);
    assert_eq!((drill.step(), drill.recall()), (&Step::Shown, Some(Recall::Failed)));
}

#[test]
fn a_puzzle_is_answered_once_and_its_hint_outlasts_a_reload() {
    let (_, [tab, other]) = tabs();
    let first = next(&tab);
    tab.ask(NotePuzzleHints { ticket: first.ticket.clone(), hints: 2 });
    let tab = tab.reload();
    assert_eq!(next(&tab), FreshPuzzle { hints: 2, ..first.clone() });
    let answer = AnswerPuzzle { ticket: first.ticket.clone(), recall: Recall::Solved };
    let [before, after] = tab.ask(answer.clone()).unwrap();
    assert!(before == 1500 && after < before, "a draw against an easy puzzle costs points");
    assert_eq!(other.ask(answer), Err(Refused::Gone));
    assert_eq!((page(&other).ratings.overall.tries, page(&other).ratings.overall.solved), (1, 0));
    assert_ne!(next(&other).ticket.id, first.ticket.id);
}

/// In the layout of Lichess's file. The last two rows are broken.
const FILE: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
a,6k1/1r3ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30,b7b2 d1d8,700,80,90,100,backRankMate endgame mate mateIn1 oneMove,https://example.org/a#60,
b,r4k2/6pp/8/3N4/8/8/1P3PPP/2B3K1 b - - 0 30,f8e8 d5c7 e8d7 c7a8,1200,80,90,100,endgame fork short,https://example.org/b#60,
c,r4k2/6pp/8/3N4/8/8/1P3PPP/2B3K1 b - - 0 30,f8f7 d5d8,1200,80,90,100,fork,https://example.org/c#60,
d,r4k2/6pp
";

fn import(tab: &Tab, bytes: &[u8], topic: &str, is_compressed: bool) -> Result<usize, Unread> {
    tab.ask(Upload { file: 0, offset: 0, bytes: bytes.to_vec() });
    tab.ask(ImportPuzzles { slice: Slice { ratings: 600..=1300, topic: topic.parse().ok(), is_compressed } })
}

#[test]
fn a_slice_of_lichesss_file_is_kept_once_and_can_be_removed_and_brought_back() {
    let (_, [tab]) = tabs();
    let (fresh, saved_by_a_spreadsheet) =
        (page(&tab).fresh, format!("\u{feff}{}", FILE.replace('\n', "\r\n")));
    assert_eq!(import(&tab, FILE.as_bytes(), "theme-fork", false), Ok(1));
    assert_eq!(import(&tab, saved_by_a_spreadsheet.as_bytes(), "", false), Ok(1));
    assert_eq!(import(&tab, FILE.as_bytes(), "", false), Err(Unread::NoneFits(3)));
    assert_eq!((page(&tab).imported, page(&tab).fresh), (2, fresh + 2));
    let all = tab.ask(ForgetImported {}).unwrap();
    assert_eq!(page(&tab).imported, 0);
    tab.ask(KeepImported { all }).unwrap();
    assert_eq!(page(&tab).imported, 2);
}

#[test]
fn the_packed_file_is_read_frame_by_frame_and_any_other_is_refused() {
    let (_, [tab]) = tabs();
    let frame = |text: &str| {
        [
            &[0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 9, 9, 9, 9][..],
            &compress_to_vec(text.as_bytes(), CompressionLevel::Fastest),
        ]
        .concat()
    };
    let (first, second) = FILE.split_at(230);
    let cut_short = &frame(FILE)[..30];
    assert_eq!(import(&tab, &[&frame(first), &frame(second), cut_short].concat(), "", true), Ok(2));
    for (bytes, is_compressed) in
        [(&b"1. e4 e5 *"[..], false), (FILE.as_bytes(), true), (&[], false), (&frame(FILE), false)]
    {
        assert_eq!(import(&tab, bytes, "", is_compressed), Err(Unread::NotPuzzles));
    }
}
