//! One game or two.

use kibitz_app::{
    backup::calls::BackUp,
    import::batch::Queued,
    library::{
        arrival::Arrival,
        calls::{
            DestroyGames, ExportGames, KeepApart, MarkGames, MergeDuplicates, RestoreGames, ViewBin,
            ViewDuplicates, ViewGame,
        },
        marking::Mark,
    },
};
use kibitz_review::id::GameId;

use crate::tab::{Tab, game, side_line, tabs};

fn mate(tags: &str, note: &str) -> String {
    format!("{tags}\n\n1. e4 e5 2. Qh5 {{{note}}} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n")
}

fn by(white: &str, note: &str) -> String {
    mate(&format!("[White \"{white}\"]\n[Black \"Coach\"]\n[Date \"2026.03.01\"]"), note)
}

fn chess_com(link: &str, end_time: &str) -> String {
    mate(
        &format!(
            "[White \"anna\"]\n[Black \"bruno\"]\n[Date \"2026.03.01\"]\n[EndTime \"{end_time}\"]\n[Link \"https://www.chess.com/{link}\"]"
        ),
        "",
    )
}

fn dated(number: usize) -> String {
    format!("[Date \"2026.03.01\"]\n{}", game(number))
}

/// How many copies are certain, and how many possible.
fn duplicates(tab: &Tab) -> (usize, usize) {
    let duplicates = tab.ask(ViewDuplicates {});
    (duplicates.certain, duplicates.possible)
}

fn merged(tab: &Tab, text: &str) -> (GameId, GameId) {
    let (id, arrival) = tab.bring(text);
    let copy = if let Arrival::Merged { copy } = arrival { Some(copy) } else { None };
    (id, copy.expect("a merge"))
}

#[test]
fn the_same_short_game_by_two_hundred_pupils_is_two_hundred_games() {
    let (_, [tab]) = tabs();
    let file =
        String::from_iter((1..=200).map(|pupil| by(&format!("Student {pupil}"), &format!("Note {pupil}"))));
    assert_eq!(tab.bring_all(&file), Queued { new: 200, ..Queued::default() });
    assert_eq!(duplicates(&tab), (0, 0));
    assert!(tab.library().iter().all(|id| tab.pgn(id).matches("Note").count() == 1));
    assert_eq!(tab.bring_all(&file), Queued { known: 200, ..Queued::default() });
}

#[test]
fn names_that_only_look_alike_are_two_players() {
    for (one, other) in [("Student 1", "Student 12"), ("Anna A.", "Anna B."), ("Sam S.", "Sam Turner")] {
        let (_, [tab]) = tabs();
        assert_eq!([one, other].map(|name| tab.bring(&by(name, name)).1), [Arrival::New, Arrival::New]);
        assert_eq!((tab.library().len(), duplicates(&tab)), (2, (0, 0)));
    }
}

#[test]
fn a_doubtful_copy_is_offered_and_can_be_merged_or_kept() {
    let (browser, [tab]) = tabs();
    let kept = tab.paste(&by("Sam Turner", "Mine"));
    browser.jump(1);
    let (copy, arrival) = tab.bring(&by("Sam T.", "Theirs"));
    assert_eq!((arrival, duplicates(&tab)), (Arrival::Doubtful, (0, 1)));
    assert!(tab.ask(MergeDuplicates { pair: None }).is_err(), "only what is certain is merged unseen");

    let before = [&kept, &copy].map(|id| tab.pgn(id));
    assert_eq!(tab.ask(MergeDuplicates { pair: Some([kept.clone(), copy.clone()]) }), Ok(vec![copy.clone()]));
    assert!(tab.pgn(&kept).contains("Theirs") && tab.library() == [kept.clone()]);
    tab.undelete(&copy).unwrap();
    assert_eq!(([&kept, &copy].map(|id| tab.pgn(id)), duplicates(&tab)), (before, (0, 0)));

    browser.jump(1);
    tab.paste(&by("Turner", "Third"));
    assert_eq!(duplicates(&tab), (0, 1));
    tab.ask(KeepApart { copy: None });
    assert_eq!((tab.library().len(), duplicates(&tab)), (3, (0, 0)));
}

#[test]
fn a_short_game_with_other_notes_is_doubtful_without_a_date_or_real_names() {
    for tags in [
        "[White \"Anna\"]\n[Black \"Coach\"]",
        "[White \"Brancas\"]\n[Black \"Pretas\"]\n[Date \"2026.03.01\"]",
    ] {
        let (_, [tab]) = tabs();
        assert_eq!(
            ["Monday", "Friday"].map(|note| tab.bring(&mate(tags, note)).1),
            [Arrival::New, Arrival::Doubtful]
        );
        let [one, other] =
            tab.ask(ViewDuplicates {}).shown.remove(0).map(|twin| twin.note.unwrap_or_default());
        assert!(one != other && [one, other].iter().all(|note| note.ends_with("day")));
    }
}

#[test]
fn a_backup_from_before_a_merge_was_undone_does_not_merge_again() {
    let (browser, [tab]) = tabs();
    tab.paste(&by("Anna", "Mine"));
    let (kept, copy) = merged(&tab, &by("Anna", "Theirs"));
    tab.ask(BackUp { settings: "{}".into() });
    tab.undelete(&copy).unwrap();
    let before = browser.records.borrow().clone();
    tab.restore(&browser.backup.borrow());
    assert!(!tab.pgn(&kept).contains("Theirs") && *browser.records.borrow() == before);
}

#[test]
fn bare_moves_that_fit_two_games_are_offered_for_neither() {
    let (_, [tab]) = tabs();
    for text in [by("Anna", ""), by("Bruno", ""), mate("", "Whose?")] {
        tab.paste(&text);
    }
    assert_eq!((tab.library().len(), duplicates(&tab)), (3, (0, 0)));
}

#[test]
fn a_certain_copy_is_merged_and_undoing_it_keeps_later_work() {
    let (_, [tab]) = tabs();
    let id = tab.paste(&dated(0).replace("a6", "a6 {Mine}"));
    let again = format!("[Annotator \"Coach\"]\n{}", dated(0).replace("Nc3", "Nc3 {Theirs} (2. d4)"));
    let (kept, copy) = merged(&tab, &again);
    let pooled = tab.pgn(&id);
    assert!(
        kept == id && ["Mine", "Theirs", "2. d4", "Coach"].iter().all(|part| pooled.contains(part)),
        "{pooled}"
    );
    for text in [&pooled, &again] {
        assert_eq!((tab.bring(text), tab.pgn(&id)), ((id.clone(), Arrival::Known), pooled.clone()));
    }

    tab.ask(side_line(&id, "e2e4")).unwrap();
    tab.undelete(&copy).unwrap();
    let (ours, theirs) = (tab.pgn(&id), tab.pgn(&copy));
    assert!(
        ours.contains("Mine")
            && ours.contains("1. e4")
            && !["Theirs", "2. d4", "Coach"].iter().any(|part| ours.contains(part)),
        "{ours}"
    );
    assert!(theirs.contains("Theirs") && !theirs.contains("Mine"), "{theirs}");
    assert_eq!((tab.library().len(), duplicates(&tab)), (2, (0, 0)));
}

#[test]
fn the_merges_of_a_file_are_undone_together() {
    let (_, [tab]) = tabs();
    let Queued { new, merged, .. } =
        tab.bring_all(&String::from_iter(["One", "Two", "Three"].map(|note| by("Anna", note))));
    assert_eq!((new, merged.len(), tab.library().len()), (1, 2, 1));
    tab.ask(RestoreGames { ids: merged }).unwrap();
    let notes = |id| ["One", "Two", "Three"].iter().filter(|note| tab.pgn(id).contains(**note)).count();
    assert_eq!(Vec::from_iter(tab.library().iter().map(notes)), [1, 1, 1]);
}

#[test]
fn a_chess_com_game_is_one_however_its_link_and_end_time_are_spelt_and_a_rematch_is_another() {
    let (_, [tab]) = tabs();
    let id = tab.paste(&chess_com("game/live/123?move=0", "9:30:25 GMT+0000"));
    for (link, time) in [("game/live/123", "09:30:25"), ("analysis/game/live/123/analysis?move=6", "6:30:25")]
    {
        assert_eq!(tab.paste(&chess_com(link, time)), id);
    }
    assert_eq!(tab.bring(&chess_com("game/live/124", "9:32:01 GMT+0000")).1, Arrival::New);
}

#[test]
fn duplicates_that_are_already_stored_are_merged_with_their_marks_and_parted_again() {
    let ((browser, [tab]), (elsewhere, [other])) = (tabs(), tabs());
    let kept = tab.paste(&dated(0).replace("a6", "a6 {Mine}"));
    elsewhere.jump(1);
    let copy = other.paste(&dated(0).replace("Nc3", "Nc3 {Theirs}"));
    other.ask(MarkGames { ids: vec![copy.clone()], mark: Mark::Star(true) });
    browser.records.borrow_mut().extend(elsewhere.records.take());
    let tab = tab.reload();
    let state =
        || (tab.pgn(&kept).contains("Theirs"), tab.ask(ViewGame { id: kept.clone() }).unwrap().marks.starred);
    assert_eq!(
        (duplicates(&tab), tab.ask(MergeDuplicates { pair: None }), duplicates(&tab)),
        ((1, 0), Ok(vec![copy.clone()]), (0, 0))
    );
    assert_eq!((state(), tab.ask(ViewBin {}).len()), ((true, true), 1));
    tab.undelete(&copy).unwrap();
    assert_eq!(state(), (false, false));
}

#[test]
fn a_game_deleted_for_good_leaves_none_of_its_notes_with_its_merged_copy() {
    let (browser, [tab]) = tabs();
    tab.paste(&by("Anna", "Secret"));
    let (kept, copy) = merged(&tab, &by("Anna", "Theirs"));
    tab.ask(DestroyGames { ids: vec![kept], also_live: true }).unwrap();
    assert!(browser.records.borrow().values().all(|record| !record.to_lowercase().contains("secret")));
    assert_eq!(tab.bring(&by("Anna", "Theirs")), (copy, Arrival::Restored));
}

#[test]
fn a_library_export_has_the_seven_tags_and_comes_back_as_the_same_games() {
    let (_, [tab]) = tabs();
    for text in ["1. d4 d5", "1. c4 {Mine} e5", &by("Anna", "")] {
        tab.paste(text);
    }
    let export = tab.ask(ExportGames { ids: tab.library() });
    // Lichess starts a game only at a blank line before a tag.
    let games = Vec::from_iter(export.split("\n\n["));
    assert_eq!(games.len(), 3);
    for game in games {
        let names = game.lines().take(7).filter_map(|line| line.trim_start_matches('[').split(' ').next());
        assert_eq!(Vec::from_iter(names), ["Event", "Site", "Date", "Round", "White", "Black", "Result"]);
    }
    assert_eq!(tab.bring_all(&export), Queued { known: 3, ..Queued::default() });
}
