//! Whose words an export keeps.

use kibitz_coach::commentary::Commentary;
use kibitz_pgn::{read::read_game, roster::with_roster, write::write_game};
use kibitz_words::{
    Words,
    export::{Commented, without_review},
};

/// The comment on 1. e4, after an export that has nothing to add.
fn kept(comment: &str) -> String {
    let game = read_game(&format!("1. e4 {{{comment}}} *"), None).expect("a game").game;
    let annotated = Words::default().annotated(&game, &Commentary::default(), Commented::KeyMoves);
    annotated.line().steps[0].comment.clone()
}

#[test]
fn remarks_without_a_checksum_go_and_what_stands_round_them_stays() {
    for remark in [
        "Blunder. This ignores the threat and allows mate in 1: Qxf7#. g6 was best.",
        "Inaccuracy. This gives up ground: White's win chance falls from 52% to 45%. Nf3 was best.",
        "Miss. This misses a chance to win a knight: a3 a5 g3 f6 exf6 and so on.",
        "Great. The only good move. The next best, Kf1, loses a knight: Rd2+ forks the king and the knight on d3.",
        "Great. Any other move was much worse. With the next best, Kf1, White's win chance would be 20% instead of 50%.",
        "Brilliant. This offers the queen on d8. Taking with Kxd8 allows mate in 2: Bg5+ Kc7 Bd8#.",
        "Blunder. Stalemate: the game is drawn. Qg7# was best.",
        "Erro grave. Este lance perde uma torre: Cc7+ dá um garfo, atacando o rei e a torre em a8. O melhor era Rf7.",
        "Erro. Este lance cede terreno: a chance das brancas cai de 52% para 40%. O melhor era Cf3.",
        "Ótimo. O único lance bom. O segundo melhor, Rf1, permite mate em 1: Dh1#.",
    ] {
        assert_eq!(kept(remark), "");
        assert_eq!(kept(&format!("Mine. {remark} Also mine.")), "Mine. Also mine.");
    }
}

#[test]
fn other_peoples_words_stay_even_where_they_sound_like_the_coachs() {
    for own in [
        "Blunder. g6 was best.",
        "Blunder. This is where I lost it.",
        "Great. This allows my plan.",
        "Mistake.",
    ] {
        assert_eq!(kept(own), own);
    }
}

#[test]
fn signed_words_that_were_edited_are_the_editors() {
    assert_eq!(kept("Blunder. I changed this. [%coach 0123abcd] More."), "Blunder. I changed this. More.");
}

#[test]
fn an_export_comes_back_as_the_game_that_it_was_made_of_with_or_without_its_list_of_additions() {
    let read = |text: &str| read_game(text, None).unwrap().game;
    let (export, own) = (
        read(include_str!("export.pgn")),
        read("1. e4 e5 2. Bc4 Nc6 3. Qh5 $5 {My plan} (3. Nf3) 3... Nf6 4. Qxf7# 1-0"),
    );
    let unlisted = export
        .with_comments(|_, comment| comment.replace("[%review] ", "").replace("[%review $4 g7g6/10] ", ""));
    assert!(!write_game(&unlisted).contains("%review") && unlisted.move_count() > own.move_count());
    for export in [export, unlisted] {
        assert_eq!(without_review(&export), with_roster(own.clone()));
    }
}
