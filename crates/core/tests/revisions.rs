//! Correcting and annotating a game.

use kibitz_core::{
    game::Game,
    note::{Drawing, Pen},
    pgn::{self, Correction, Suggestion, Unread},
    revision::Revision,
    tree::Path,
};

fn game(text: &str) -> Game {
    pgn::read_game(text, None)
        .map(|reading| reading.game)
        .ok()
        .or_else(|| pgn::read_as_far_as_legal(text, None))
        .expect("a game")
}

fn text(game: &Game) -> String {
    pgn::write(game).split_whitespace().collect::<Vec<_>>().join(" ")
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
    let whole = revised(&game(&pgn::write(&halfway)), [insert(3, "b8c6")]);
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
    assert_eq!(noted.words(), "I <b>feared</b> 1... c5");
}
