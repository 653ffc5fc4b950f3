//! Words in the main line that no braces mark as a comment.

use crate::{
    error::Place,
    lexer::{Gap, Kind, Lexer, Token},
    notation::Shape,
};

pub struct Prose<'a> {
    pub text: &'a str,
    pub game_resumes: bool,
    pub names_moves: bool,
    /// Whether it is more likely the rest of the game, after a move that cannot be read.
    pub hides_moves: bool,
}

impl<'a> Prose<'a> {
    /// Reads on from `first` until the game ends or resumes. Only the number of the move that is due
    /// resumes it: a bare move in a sentence is as likely one that should have been played.
    pub fn read(lexer: &mut Lexer<'a>, first: &Token<'a>, due: Place) -> Prose<'a> {
        let (mut words, mut moves, mut later_moves) = (1_usize, 0_usize, 0_usize);
        let mut is_apart = first.gap == Gap::Paragraph;
        let mut game_resumes = false;
        let mut ahead = lexer.clone();
        while let Some(token) = ahead.next() {
            is_apart |= token.gap == Gap::Paragraph;
            match token.kind {
                Kind::Number(number) if is_at_move(&ahead) => {
                    game_resumes = number.fits(due);
                    if game_resumes {
                        break;
                    }
                    later_moves += usize::from(number.value > due.number);
                }
                // A score in the middle of a later sentence is not this game's.
                Kind::Result(_) if is_apart && token.gap == Gap::Space => {}
                Kind::Result(_) | Kind::Tag(_) | Kind::Fen => break,
                Kind::Move(notation) if notation.shape != Shape::Pass => moves += 1,
                Kind::Word => words += 1,
                _ => {}
            }
            *lexer = ahead.clone();
        }
        Prose {
            text: lexer.between(first.start, lexer.offset()),
            game_resumes,
            names_moves: moves > 0,
            hides_moves: !game_resumes && (moves >= words || later_moves >= 2),
        }
    }
}

/// Whether the next tokens are the number that is due and a move.
pub fn resumes_game(mut lexer: Lexer, due: Place) -> bool {
    matches!(lexer.next(), Some(Token { kind: Kind::Number(number), .. }) if number.fits(due))
        && is_at_move(&lexer)
}

fn is_at_move(lexer: &Lexer) -> bool {
    lexer.clone().next().is_some_and(|token| matches!(token.kind, Kind::Move(_)))
}
