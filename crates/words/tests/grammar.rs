//! A catalogue chooses the case and the gender of what it is handed, with no help from the code.

use kibitz_coach::{
    combination::Combination,
    fact::{Comment, Fact},
    gain::Gain,
    piece::Piece,
    purpose::Purpose,
};
use kibitz_words::{
    Words,
    language::{Language, Locale},
};
use shakmaty::{Chess, Position, Role, Square, uci::UciMove};

static POLISH: Locale =
    Locale::new("pl", include_str!("pl/language.ftl"), &[include_str!("pl/comment.ftl")], "");

const ROOK: Piece = Piece { role: Role::Rook, square: Square::H1 };
const KNIGHT: Piece = Piece { role: Role::Knight, square: Square::B1 };

fn polish() -> Words {
    Words::new(Language::new(&POLISH))
}

/// The same whether or not the words are to be shown beside a board.
fn said(words: Words, fact: Fact) -> String {
    let (position, comment) = (Chess::default(), Comment { facts: vec![fact], still: None });
    let played = position.legal_moves()[0];
    let text = words.comment(&position, played, &comment);
    assert_eq!(
        String::from_iter(words.comment_phrases(&position, played, &comment).into_iter().map(|own| own.text)),
        text
    );
    text
}

fn wins(won: &[Role], given: &[Role]) -> Fact {
    let line = vec![UciMove::from_chess960(Chess::default().legal_moves()[0])];
    let gain = Gain::Material { won: won.to_vec(), given: given.to_vec() };
    Fact::Plays(Combination {
        line,
        first: 0,
        gain,
        motifs: Vec::new(),
        sacrifice: None,
        takes_back: false,
        was_threatened: false,
        was_plainly_threatened: false,
    })
}

#[test]
fn each_sentence_gets_the_case_and_the_gender_that_it_asks_for() {
    for (purposes, expected) in [
        (vec![Purpose::Defends(ROOK)], "Broni wieży na h1."),
        (
            vec![Purpose::Attacks(ROOK), Purpose::Defends(KNIGHT)],
            "Atakuje wieżę na h1 i broni skoczka na b1.",
        ),
        (vec![Purpose::Checks(Role::Rook)], "Daje szacha wieżą."),
        (vec![Purpose::Covers(ROOK)], "Broni wieży na h1, która była bez obrony."),
        (vec![Purpose::Covers(KNIGHT)], "Broni skoczka na b1, który był bez obrony."),
    ] {
        assert_eq!(said(polish(), Fact::Does(purposes)), expected);
    }
}

#[test]
fn a_case_reaches_every_piece_of_a_list_and_counts_follow_the_language() {
    use Role::*;
    assert_eq!(said(polish(), wins(&[Rook, Pawn, Pawn], &[Knight])), "Wygrywa wieżę i 2 piony za skoczka.");
    assert_eq!(said(polish(), wins(&[Pawn; 5], &[])), "Wygrywa 5 pionów.");
}

#[test]
fn numbers_letters_and_names_follow_the_language_and_the_rest_is_english() {
    let words = polish();
    assert_eq!(
        [words.language_name(), words.decimal(-2.5), words.role(Role::Rook)],
        ["Polski", "-2,5", "Wieża"]
    );
    assert_eq!(words.san("Nf3".parse().unwrap()), "Sf3");
    assert_eq!(
        [words.get("class-blunder"), words.opening_name("French Defense")],
        ["Blunder", "French Defense"]
    );
}

#[test]
fn a_portuguese_preposition_joins_the_article() {
    let words = Words::new("pt".parse().unwrap());
    for (fact, expected) in [
        (Fact::Does(vec![Purpose::Supports(ROOK)]), "Reforça a defesa da torre em h1."),
        (Fact::Does(vec![Purpose::Forks(ROOK, KNIGHT)]), "Dá um garfo na torre em h1 e no cavalo em b1."),
        (
            Fact::Does(vec![Purpose::Defends(ROOK), Purpose::Supports(ROOK)]),
            "Defende a torre em h1 e reforça a defesa dessa torre.",
        ),
        (wins(&[Role::Rook; 2], &[Role::Pawn]), "Ganha duas torres por um peão."),
    ] {
        assert_eq!(said(words, fact), expected);
    }
}
