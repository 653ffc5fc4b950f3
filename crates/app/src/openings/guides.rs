//! The guides to the commonest openings. Their words are the messages `guide-KEY`.
//!
//! A row of the table has a key, the opening's moves, a model line from there, and a trap from the start.
//! `!` marks a pawn break in the model line, and `?` the error in the trap.

use std::sync::LazyLock;

use kibitz_chess::timeline::position_key;
use shakmaty::{Chess, Color, Move, Position, Role, Square, san::SanPlus, uci::UciMove};

const PIECES_A_SIDE: usize = 3;

pub struct Guide {
    pub key: &'static str,
    position: u64,
    pub moves: Vec<UciMove>,
    /// After `moves`, each with whether it is a pawn break.
    pub model: Vec<(Move, bool)>,
    /// From the start: up to the error, and then its punishment.
    pub trap: Vec<UciMove>,
    pub punishment: Vec<UciMove>,
}

/// From where a man stands in the guide's position, to where it is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub is_break: bool,
}

/// Each move with whether it has the `mark`.
fn play(position: &mut Chess, sans: &str, mark: char) -> Option<Vec<(Move, bool)>> {
    let step = |word: &str| {
        let played = word.trim_end_matches(mark).parse::<SanPlus>().ok()?.san.to_move(position).ok()?;
        position.play_unchecked(played);
        Some((played, word.ends_with(mark)))
    };
    sans.split(' ').map(step).collect()
}

fn ucis(moves: &[(Move, bool)]) -> Vec<UciMove> {
    moves.iter().map(|(played, _)| UciMove::from_chess960(*played)).collect()
}

fn read(row: &'static str) -> Option<Guide> {
    let ([key, moves, model, trap], mut position) =
        (Vec::from_iter(row.split('\t')).try_into().ok()?, Chess::default());
    let (moves, trap) = (ucis(&play(&mut position, moves, '!')?), play(&mut Chess::default(), trap, '?')?);
    let (trap, punishment) = trap.split_at(trap.iter().position(|(_, is_error)| *is_error)? + 1);
    Some(Guide {
        key,
        position: position_key(&position),
        moves,
        model: play(&mut position, model, '!')?,
        trap: ucis(trap),
        punishment: ucis(punishment),
    })
}

impl Guide {
    pub fn all() -> &'static [Guide] {
        static ALL: LazyLock<Vec<Guide>> =
            LazyLock::new(|| include_str!("../../data/guides.tsv").lines().filter_map(read).collect());
        &ALL
    }

    /// That of the last of these positions that has one.
    pub fn of(positions: &[Chess]) -> Option<&'static Guide> {
        positions.iter().rev().find_map(Guide::at)
    }

    pub fn at(position: &Chess) -> Option<&'static Guide> {
        let key = position_key(position);
        Guide::all().iter().find(|guide| guide.position == key)
    }

    /// The guide whose trap `line` has fallen into, and has followed since.
    pub fn trapping(line: &[UciMove]) -> Option<&'static Guide> {
        Guide::all()
            .iter()
            .find(|own| line.strip_prefix(&own.trap[..]).is_some_and(|rest| own.punishment.starts_with(rest)))
    }

    /// From the start.
    pub fn model_line(&self) -> Vec<UciMove> {
        [self.moves.clone(), ucis(&self.model)].concat()
    }

    /// The model line's pawn breaks, and the first quiet moves of each side's pieces.
    pub fn arrows(&self) -> Vec<Arrow> {
        let (mut arrows, mut pieces) = (Vec::new(), [0; 2]);
        for (index, &(played, is_break)) in self.model.iter().enumerate() {
            let Some(from) = played.from() else { continue };
            // Only a side's own earlier moves can have brought the man here.
            let earlier = self.model[..index].iter().rev().skip(1).step_by(2);
            let origin =
                earlier.fold(from, |at, (own, _)| own.from().filter(|_| own.to() == at).unwrap_or(at));
            let count = &mut pieces[Color::from_white((self.moves.len() + index).is_multiple_of(2)) as usize];
            let is_piece = [Role::Knight, Role::Bishop, Role::Queen].contains(&played.role())
                && !played.is_capture()
                && origin == from
                && *count < PIECES_A_SIDE;
            *count += usize::from(is_piece);
            arrows.extend((is_break || is_piece).then_some(Arrow {
                from: origin,
                to: played.to(),
                is_break,
            }));
        }
        arrows
    }
}
