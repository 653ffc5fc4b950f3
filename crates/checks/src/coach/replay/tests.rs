use kibitz_coach::{mate::MatePattern, piece::Piece, purpose::Purpose};
use shakmaty::{CastlingMode, Chess, Color, File, Role, Square, fen::Fen, san::San};

use super::{
    act::Act,
    board::{Walk, exchange},
    mate,
    played::lists_match,
};

fn position(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

fn holds(fen: &str, san: &str, purpose: Purpose) -> bool {
    let position = position(fen);
    let played = san.parse::<San>().unwrap().to_move(&position).unwrap();
    Act::new(&position, played, None).does_all(&[purpose])
}

#[test]
fn a_file_with_a_pawn_is_not_open() {
    let fen = "6k1/3p4/8/8/8/8/8/R5K1 w - - 0 1";
    assert!(holds(fen, "Re1", Purpose::OpenFile(Role::Rook, File::E)));
    assert!(!holds(fen, "Rd1", Purpose::OpenFile(Role::Rook, File::D)));
    assert!(holds(fen, "Rd1", Purpose::HalfOpenFile(Role::Rook, File::D)));
}

#[test]
fn a_square_that_a_pawn_can_attack_is_no_outpost() {
    let outpost = Purpose::Outpost(Piece { role: Role::Knight, square: Square::D5 });
    assert!(holds("6k1/8/3p4/8/4P3/2N5/8/6K1 w - - 0 1", "Nd5", outpost.clone()));
    assert!(!holds("6k1/2p5/3p4/8/4P3/2N5/8/6K1 w - - 0 1", "Nd5", outpost));
}

#[test]
fn only_an_attacked_piece_is_defended() {
    let defends = Purpose::Defends(Piece { role: Role::Pawn, square: Square::E4 });
    assert!(holds("6k1/8/5n2/8/4P3/8/8/1N4K1 w - - 0 1", "Nc3", defends.clone()));
    assert!(!holds("6k1/8/5n2/8/4P3/8/8/1N4K1 w - - 0 1", "Na3", defends.clone()));
    assert!(!holds("6k1/5n2/8/8/4P3/8/8/1N4K1 w - - 0 1", "Nc3", defends));
}

#[test]
fn a_step_along_the_attack_is_no_escape() {
    let escapes = Purpose::Escapes(Role::Bishop, Piece { role: Role::Bishop, square: Square::G7 });
    let fen = "6k1/6b1/8/8/8/2B5/8/6K1 w - - 0 1";
    assert!(holds(fen, "Bd2", escapes.clone()));
    assert!(!holds(fen, "Bb2", escapes));
}

#[test]
fn a_mate_has_only_its_own_name() {
    let smothered = position("6rk/5Npp/8/8/8/8/8/6K1 b - - 0 1");
    let back_rank = position("4R1k1/5ppp/8/8/8/8/8/6K1 b - - 0 1");
    assert!(mate::check(&smothered, Some(MatePattern::Smothered)).is_ok());
    assert!(mate::check(&smothered, Some(MatePattern::BackRank)).is_err());
    assert!(mate::check(&back_rank, Some(MatePattern::BackRank)).is_ok());
    assert!(mate::check(&back_rank, Some(MatePattern::Opera)).is_err());
    assert!(mate::check(&position("4R1k1/5pp1/8/8/8/8/8/6K1 b - - 0 1"), None).is_err());
}

#[test]
fn material_is_listed_piece_for_piece() {
    let exchange_up = |role| i32::from(role == Role::Rook) - i32::from(role == Role::Knight);
    assert!(lists_match(&[Role::Rook], &[Role::Knight], exchange_up));
    assert!(!lists_match(&[Role::Rook], &[Role::Bishop], exchange_up));
    assert!(!lists_match(&[Role::Pawn, Role::Pawn], &[], exchange_up));
}

#[test]
fn a_guarded_pawn_is_not_won() {
    let start = position("6k1/8/4p3/3p4/8/8/8/3R2K1 w - - 0 1");
    let walk = Walk::new(&start, &["d1d5".parse().unwrap()]).unwrap();
    assert_eq!(exchange(&start, walk.moves[0]), -4);
    assert_eq!(walk.gain(Color::White, 1), -4);
}
