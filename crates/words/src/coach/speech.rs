//! The parts of a sentence: moves, pieces and lists.

use kibitz_chess::tactics;
use kibitz_coach::{piece::Piece, trace::MOST_QUOTED};
use shakmaty::{Chess, Color, Move, Position, Role, san::SanPlus, uci::UciMove};

use super::phrase::Mentions;
use crate::{
    Words, msg,
    text::{Text, say, word},
};

/// A longer list of what is won and given cannot be taken in.
const MOST_KINDS_LISTED: usize = 3;

/// It names the piece's term in the catalogues, and its picture in the styles.
pub fn role_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

pub(crate) fn noun(role: Role, count: usize) -> Text {
    Text::Term { id: role_key(role), args: [("count", Text::Count(count))].into() }
}

/// The piece in the message `id`, such as "the rook" or "that rook".
pub(super) fn piece_as(id: &str, role: Role) -> Text {
    say(id, &[("piece", noun(role, 1))])
}

pub(super) fn side(side: Color) -> (&'static str, Text) {
    ("side", word(side.fold_wb(msg::COACH_SIDE_WHITE, msg::COACH_SIDE_BLACK)))
}

/// Such as "a rook and two pawns".
pub(super) fn some(roles: &[Role]) -> Text {
    let groups = roles.chunk_by(|a, b| a == b).filter_map(|same| Some((*same.first()?, same.len())));
    let name =
        |(role, count)| say(msg::PIECE_SOME, &[("piece", noun(role, count)), ("count", Text::Count(count))]);
    list(groups.map(name).collect())
}

/// Such as "a queen for a rook".
pub(super) fn material(won: &[Role], given: &[Role]) -> Text {
    let kinds = |roles: &[Role]| roles.chunk_by(|one, other| one == other).count();
    match given {
        _ if kinds(won) + kinds(given) > MOST_KINDS_LISTED => {
            let worth = |roles: &[Role]| roles.iter().copied().map(tactics::value).sum::<i32>();
            say(
                msg::SAY_MUCH_MATERIAL,
                &[("count", Text::Count((worth(won) - worth(given)).unsigned_abs() as usize))],
            )
        }
        [] => some(won),
        [Role::Knight | Role::Bishop] if won == [Role::Rook] => word(msg::SAY_THE_EXCHANGE),
        _ => say(msg::SAY_FOR, &[("won", some(won)), ("given", some(given))]),
    }
}

pub(super) fn list(mut items: Vec<Text>) -> Text {
    let last = items.pop().unwrap_or(Text::plain(""));
    match joined(msg::SAY_COMMA, items) {
        Some(others) => say(msg::SAY_AND, &[("first", others), ("second", last)]),
        None => last,
    }
}

/// By the message `id`, which takes a `$first` and a `$second`.
pub(super) fn joined(id: &str, items: impl IntoIterator<Item = Text>) -> Option<Text> {
    items.into_iter().reduce(|first, second| say(id, &[("first", first), ("second", second)]))
}

/// Speaks of one move.
#[derive(Clone, Copy)]
pub(super) struct Speech<'a> {
    pub words: &'a Words,
    pub position: &'a Chess,
    pub played: Move,
    /// Where to note what is named, for a text that is shown beside a board.
    pub mentions: Option<&'a Mentions>,
}

impl Speech<'_> {
    pub fn uci(&self) -> UciMove {
        UciMove::from_chess960(self.played)
    }

    pub fn after(&self) -> Chess {
        tactics::after(self.position, self.played)
    }

    pub fn sans(&self, moves: &[UciMove]) -> Vec<String> {
        let mut position = self.position.clone();
        let san = |uci: &UciMove| {
            let played = uci.to_move(&position).ok()?;
            let before = position.clone();
            let san = self.words.san(SanPlus::from_move_and_play_unchecked(&mut position, played));
            Some(match self.mentions {
                Some(mentions) => self.words.write(mentions.of_move(Text::Plain(san), before, played)),
                None => san,
            })
        };
        moves.iter().map_while(san).collect()
    }

    pub fn san(&self, uci: UciMove) -> Text {
        self.line(&[uci], 0)
    }

    /// The moves from index `first` on. A long line is named by its first move, and the board shows the rest.
    pub fn line(&self, moves: &[UciMove], first: usize) -> Text {
        let quoted = |plies: usize| {
            Text::Plain(
                self.sans(&moves[..moves.len().min(first + plies)])
                    .get(first..)
                    .unwrap_or_default()
                    .join(" "),
            )
        };
        if moves.len() > first + MOST_QUOTED {
            say(msg::SAY_LONG_LINE, &[("line", quoted(1))])
        } else {
            quoted(MOST_QUOTED)
        }
    }

    /// The piece that is moved, if it has this role.
    pub fn mover(&self, role: Role) -> Text {
        let name = piece_as(msg::PIECE_THE, role);
        let is_moved = self.played.role() == role && !self.played.is_castle() && !self.played.is_promotion();
        if is_moved { self.mentioned(name, Piece { role, square: self.played.to() }) } else { name }
    }

    pub fn piece(&self, piece: Piece) -> Text {
        let name = match piece.role {
            Role::King => piece_as(msg::PIECE_THE, Role::King),
            role => say(msg::PIECE_ON, &[("piece", noun(role, 1)), ("square", Text::plain(piece.square))]),
        };
        self.mentioned(name, piece)
    }

    pub fn pieces(&self, pieces: Vec<Piece>) -> Vec<(&'static str, Text)> {
        ["one", "other"].into_iter().zip(pieces).map(|(name, piece)| (name, self.piece(piece))).collect()
    }

    fn mentioned(&self, name: Text, piece: Piece) -> Text {
        let Some(mentions) = self.mentions else { return name };
        let after = self.position.clone().play(self.played).unwrap_or_else(|error| error.position);
        mentions.of_piece(name, piece, [after, self.position.clone()])
    }
}
