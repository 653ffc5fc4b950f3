//! Correcting and annotating a game.

use kibitz_chess::game::Game;
use kibitz_pgn::{
    correction::Correction,
    header::{self, TagError},
    note::{Drawing, Pen, words_in},
    read::read_game,
    revision::Revision,
    suggestion::Suggestion,
    tree::edit::Path,
    unread::{Unread, read_as_far_as_legal},
    write::write_game,
};
use shakmaty::Position;

fn game(text: &str) -> Game {
    read_game(text, None)
        .map(|reading| reading.game)
        .ok()
        .or_else(|| read_as_far_as_legal(text, None))
        .expect("a game")
}

fn text(game: &Game) -> String {
    write_game(game).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn revised(game: &Game, revisions: impl IntoIterator<Item = Revision>) -> Game {
    revisions
        .into_iter()
        .fold(game.clone(), |game, revision| revision.apply(&game, false).expect("a revision"))
}

fn replace(index: usize, uci: &str) -> Revision {
    Revision::Moves(index, Correction::Replace(uci.parse().expect("UCI")))
}

fn insert(index: usize, uci: &str) -> Revision {
    Revision::Moves(index, Correction::Insert(uci.parse().expect("UCI")))
}

fn path(moves: &str) -> Path {
    moves.split(' ').map(|uci| (uci.parse().expect("UCI"), 0)).collect()
}

#[test]
fn later_moves_stay_with_all_their_notes() {
    let old = game("1. e4 e5 2. Nf3 {mine} Nc6 $1 {[%clk 0:05:00] good} (2... d6 3. d4) 3. Bc4");
    assert_eq!(text(&revised(&old, [replace(2, "b1c3")])), text(&old).replace("Nf3", "Nc3"));
}

#[test]
fn moves_that_cannot_be_played_wait_until_they_can() {
    let old = game("1. e4 e5 2. Bb5 {pin} a6 (2... Nf6) 3. Ba4");
    let halfway = revised(&old, [insert(2, "g1f3")]);
    assert_eq!(
        (halfway.plies(), Vec::from_iter(Unread::of(&halfway).moves())),
        (3, vec!["Bb5", "a6", "Ba4"])
    );
    let whole = revised(&game(&write_game(&halfway)), [insert(3, "b8c6")]);
    assert_eq!(whole, game("1. e4 e5 2. Nf3 Nc6 3. Bb5 {pin} a6 (3... Nf6) 4. Ba4"));
    let deleted = revised(
        &game("1. e4 e5 2. a3 a6 3. Nf3"),
        [Revision::Moves(2, Correction::Delete), Revision::Moves(2, Correction::Delete)],
    );
    assert_eq!(deleted, game("1. e4 e5 2. Nf3"));
}

#[test]
fn a_mate_gives_the_result_and_takes_it_away_again() {
    let mated = revised(&game("1. f3 e5 2. g4"), [insert(3, "d8h4")]);
    assert_eq!(mated.tags.get("Result"), Some("0-1"));
    assert_eq!(revised(&mated, [replace(2, "g2g3")]).tags.get("Result"), Some("*"));
}

#[test]
fn the_result_of_a_mate_goes_with_it_by_whichever_way_the_mate_is_lost() {
    let mated = revised(&game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6"), [insert(6, "h5f7")]);
    let result = |revisions: &[Revision]| revised(&mated, revisions.to_vec()).tags.result().to_string();
    let (delete, cut) =
        (|index| Revision::Moves(index, Correction::Delete), |index| Revision::Moves(index, Correction::Cut));
    assert_eq!(result(&[]), "1-0");
    assert_eq!(result(&[delete(6)]), "*");
    assert_eq!(result(&[replace(4, "a2a3")]), "*");
    assert_eq!(result(&[replace(4, "a2a3"), cut(6)]), "*");
    assert_eq!(result(&[delete(2), cut(2)]), "*");
    assert_eq!(result(&[insert(2, "a2a3"), insert(3, "a7a6")]), "1-0");
    // A result that the board did not give is the user's.
    assert_eq!(revised(&game("1. e4 e5 2. Nf3 0-1"), [delete(1)]).tags.get("Result"), Some("0-1"));
}

#[test]
fn a_correction_is_true_to_the_signs_that_were_written() {
    let offered = |text: &str| {
        let said = |own: Suggestion| match own.correction {
            Correction::Replace(played) => played.to_string(),
            other => format!("{other:?}"),
        };
        Vec::from_iter(Suggestion::all(&game(text)).into_iter().map(said))
    };
    assert_eq!(offered("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qg7#"), ["h5f7"]);
    assert_eq!(offered("1. f3 e5 2. g4 Qg3 mate")[0], "d8h4");
    assert_eq!(offered("1. f3 e5 2. g4 Qg4#"), ["d8h4"]);
    assert_eq!(offered("1. e4 d6 2. Bc5+")[0], "f1b5");
    // Nh6 is most like what was written, but would leave no mate.
    let wrong = game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nh5 4. Qxf7#");
    let mates = |Suggestion { index, correction, .. }| {
        revised(&wrong, [Revision::Moves(index, correction)]).positions().last().unwrap().is_checkmate()
    };
    assert_eq!(Vec::from_iter(Suggestion::all(&wrong).into_iter().map(mates)), [true; 5]);
}

#[test]
fn a_rating_is_a_whole_number_in_range() {
    let set =
        |value: &str| Revision::Tag("whiteelo".into(), value.into()).apply(&Game::default(), false).is_some();
    for value in ["-15", "1650.5", "1650,5", "1e3", "+1500", "0", "4001", "99999999", "strong"] {
        assert_eq!(
            (set(value), header::check_tag("BlackElo", value)),
            (false, Err(TagError::NoRating)),
            "{value}"
        );
    }
    assert!(["1650", " 100 ", "4000", "?", "-", ""].into_iter().all(set));
}

#[test]
fn the_likeliest_correction_comes_first() {
    const RIGHT: &str = "1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Nbd2 c5 5. c3 Nc6 6. Ne5 Nxe5 7. dxe5 Nd7 8. f4 Be7";
    for (right, written) in
        [("6. Ne5", "6. Ne6"), ("Nbd2", "Nd2"), ("Nbd2", "Nfd2"), ("c5 5.", "c5 c5 5."), ("c3 Nc6", "c3 N??")]
    {
        let wrong = game(&RIGHT.replace(right, written));
        let Suggestion { index, correction, left, .. } = Suggestion::all(&wrong).remove(0);
        assert_eq!(left, 0, "{written}");
        let mended = revised(&wrong, [Revision::Moves(index, correction)]);
        assert!(
            mended.moves().eq(game(RIGHT).moves()) || written.contains('?') && mended.plies() == 16,
            "{written}: {}",
            text(&mended)
        );
    }
}

#[test]
fn the_rest_of_a_faulty_game_is_kept_whatever_its_letters() {
    let wrong = game("[White \"Inês\"] 1. e4 e5 2. Cf4 Cc6 ; só {assim}\n3. Bb5 Re7 1-0");
    assert_eq!(wrong.tags.get(Unread::TAG), Some("Nf4 Nc6 {só (assim)} Bb5 Ke7"));
    assert_eq!(
        revised(&wrong, [replace(2, "g1f3")]),
        game("[White \"Inês\"] 1. e4 e5 2. Nf3 Nc6 {só (assim)} 3. Bb5 Ke7 1-0")
    );
}

#[test]
fn notes_are_written_as_lichess_writes_them() {
    let draw = |pen, squares| Revision::Draw(path("e2e4"), Drawing::of_squares(pen, squares).unwrap());
    let noted = revised(
        &game("1. e4 {[%eval 0.3] [%cal Rd2d4] old} (1. d4) (1. c4)"),
        [
            draw(Pen::Green, "e5"),
            draw(Pen::Blue, "g1f3"),
            draw(Pen::Red, "d2d4"),
            Revision::Words(path("e2e4"), "I <b>feared</b>\n1... c5".into()),
            Revision::Glyph(path("c2c4"), 14),
            Revision::Glyph(path("c2c4"), 2),
            Revision::Glyph(path("c2c4"), 1),
            Revision::Shift(path("c2c4"), -1),
        ],
    );
    assert_eq!(
        text(&noted),
        "1. e4 { [%eval 0.3] [%csl Ge5] [%cal Bg1f3] I <b>feared</b> 1... c5 } (1. c4 $1 $14) (1. d4) *"
    );
    assert_eq!(words_in(&noted), "I <b>feared</b> 1... c5");
}
