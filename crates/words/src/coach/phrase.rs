//! Sentences cut where they name a move, a piece or a square, so that each can be shown on the board.
//!
//! While a sentence is put together, a name travels between two private-use characters. The first is its number.

use std::cell::RefCell;

use kibitz_chess::tactics;
use kibitz_coach::piece::Piece;
use shakmaty::{Chess, Move, Position, Square};

use crate::text::Text;

const END: char = '\u{e000}';
const FIRST_NUMBER: u32 = END as u32 + 1;
const LAST_NUMBER: u32 = 0xf8ff;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub text: String,
    pub mention: Option<Mention>,
}

impl Phrase {
    pub fn plain(text: String) -> Phrase {
        Phrase { text, mention: None }
    }
}

/// With the position in which it is to be seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Mention {
    Move(Chess, Move),
    Square(Chess, Square),
}

enum Named {
    Move(Chess, Move),
    Piece(Piece, [Chess; 2]),
}

#[derive(Default)]
pub(super) struct Mentions(RefCell<Vec<Named>>);

impl Mentions {
    fn mark(&self, text: Text, named: Named) -> Text {
        let mut all = self.0.borrow_mut();
        let number = u32::try_from(all.len()).ok().map(|count| FIRST_NUMBER + count);
        all.push(named);
        match number.filter(|number| *number <= LAST_NUMBER).and_then(char::from_u32) {
            Some(start) => Text::Marked { start, text: text.into(), end: END },
            None => text,
        }
    }

    pub fn of_move(&self, san: Text, position: Chess, played: Move) -> Text {
        self.mark(san, Named::Move(position, played))
    }

    /// `around` holds the positions after and before the move that is spoken of.
    pub fn of_piece(&self, name: Text, piece: Piece, around: [Chess; 2]) -> Text {
        self.mark(name, Named::Piece(piece, around))
    }

    /// `after` is the position after the move that is spoken of.
    pub fn phrases(&self, text: &str, after: Chess) -> Vec<Phrase> {
        let (all, mut phrases) = (self.0.borrow(), Vec::new());
        // A piece or a square is seen in the latest position that the sentence has come to.
        let mut reached: Vec<Chess> = Vec::new();
        for part in text.split(END) {
            let start =
                part.char_indices().find(|(_, c)| (FIRST_NUMBER..=LAST_NUMBER).contains(&u32::from(*c)));
            let (plain, marked) = part.split_at(start.map_or(part.len(), |(at, _)| at));
            phrases.extend(with_squares(plain, &after));
            let Some((_, number)) = start else { continue };
            let mention = all.get((u32::from(number) - FIRST_NUMBER) as usize).map(|named| match named {
                Named::Move(position, played) => {
                    reached.extend([position.clone(), tactics::after(position, *played)]);
                    Mention::Move(position.clone(), *played)
                }
                Named::Piece(piece, around) => {
                    let holds =
                        |position: &&Chess| position.board().role_at(piece.square) == Some(piece.role);
                    let found = [&after].into_iter().chain(around).chain(reached.iter().rev()).find(holds);
                    Mention::Square(found.unwrap_or(&after).clone(), piece.square)
                }
            });
            phrases.push(Phrase { text: marked[number.len_utf8()..].to_owned(), mention });
        }
        phrases
    }
}

fn with_squares(text: &str, position: &Chess) -> Vec<Phrase> {
    let is_break = |c: char| !c.is_alphanumeric();
    let (mut phrases, mut plain) = (Vec::new(), String::new());
    for chunk in text.split_inclusive(is_break) {
        let word = chunk.trim_end_matches(is_break);
        match word.parse::<Square>() {
            Ok(square) => {
                phrases.push(Phrase::plain(std::mem::replace(&mut plain, chunk[word.len()..].to_owned())));
                phrases.push(Phrase {
                    text: word.to_owned(),
                    mention: Some(Mention::Square(position.clone(), square)),
                });
            }
            Err(_) => plain += chunk,
        }
    }
    phrases.push(Phrase::plain(plain));
    phrases.retain(|phrase| !phrase.text.is_empty());
    phrases
}
