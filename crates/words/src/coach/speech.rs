//! The parts of a sentence: moves, pieces and lists.

use kibitz_coach::Piece;
use shakmaty::{Chess, Color, Move, Role, san::SanPlus, uci::UciMove};

use super::phrase::Mentions;
use crate::{Language, Value, Words, msg};

/// A Portuguese preposition joins the article of the piece that follows it.
const CONTRACTIONS: [(&str, &str); 12] = [
    (" de esse ", " desse "),
    (" em esse ", " nesse "),
    (" de essa ", " dessa "),
    (" em essa ", " nessa "),
    (" de o ", " do "),
    (" de a ", " da "),
    (" em o ", " no "),
    (" em a ", " na "),
    (" a o ", " ao "),
    (" a a ", " à "),
    (" por o ", " pelo "),
    (" por a ", " pela "),
];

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

pub(super) fn with_first<Letters: Iterator<Item = char>>(text: &str, change: fn(char) -> Letters) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(change).chain(letters).collect()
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
    pub fn say(&self, id: &str, args: &[(&str, String)]) -> String {
        let text = self
            .words
            .with(id, &args.iter().map(|(name, text)| (*name, Value::from(text))).collect::<Vec<_>>());
        match self.words.language() {
            Language::Portuguese => {
                CONTRACTIONS.iter().fold(text, |text, (apart, joined)| text.replace(apart, joined))
            }
            Language::English => text,
        }
    }

    /// As a sentence of its own. It must not start with a move, whose case matters.
    pub fn capitalised(&self, clause: &str) -> String {
        format!("{}.", with_first(clause, char::to_uppercase))
    }

    pub fn uci(&self) -> UciMove {
        UciMove::from_chess960(self.played)
    }

    pub fn sans(&self, moves: &[UciMove]) -> Vec<String> {
        let mut position = self.position.clone();
        let san = |uci: &UciMove| {
            let played = uci.to_move(&position).ok()?;
            let before = position.clone();
            let san = self.words.san(SanPlus::from_move_and_play_unchecked(&mut position, played));
            Some(match self.mentions {
                Some(mentions) => mentions.of_move(san, before, played),
                None => san,
            })
        };
        moves.iter().map_while(san).collect()
    }

    pub fn san(&self, uci: UciMove) -> String {
        self.line(&[uci], 0)
    }

    /// The moves from index `first` on.
    pub fn line(&self, moves: &[UciMove], first: usize) -> String {
        self.sans(moves).get(first..).unwrap_or_default().join(" ")
    }

    pub fn side(&self, side: Color) -> (&'static str, String) {
        ("side", self.words.get(side.fold_wb(msg::COACH_SIDE_WHITE, msg::COACH_SIDE_BLACK)))
    }

    pub fn the(&self, role: Role) -> String {
        self.words.get(&format!("piece-the-{}", role_key(role)))
    }

    /// The piece that is moved, if it has this role.
    pub fn mover(&self, role: Role) -> String {
        let is_moved = self.played.role() == role && !self.played.is_castle() && !self.played.is_promotion();
        match self.mentions.filter(|_| is_moved) {
            Some(mentions) => {
                mentions.of_piece(self.the(role), Piece { role, square: self.played.to() }, self)
            }
            None => self.the(role),
        }
    }

    pub fn piece(&self, piece: Piece) -> String {
        let name = match piece.role {
            Role::King => self.the(Role::King),
            role => {
                self.say(&format!("piece-{}-on", role_key(role)), &[("square", piece.square.to_string())])
            }
        };
        match self.mentions {
            Some(mentions) => mentions.of_piece(name, piece, self),
            None => name,
        }
    }

    pub fn pieces(&self, pieces: Vec<Piece>) -> Vec<(&'static str, String)> {
        ["one", "other"].into_iter().zip(pieces).map(|(name, piece)| (name, self.piece(piece))).collect()
    }

    /// Such as "a rook and two pawns".
    pub fn some(&self, roles: &[Role]) -> String {
        let groups = roles.chunk_by(|a, b| a == b).filter_map(|same| Some((same.first()?, same.len())));
        let name = |(role, count): (&Role, usize)| {
            self.words.with(&format!("piece-some-{}", role_key(*role)), &[("count", count.into())])
        };
        self.list(groups.map(name).collect())
    }

    pub fn haul(&self, won: &[Role], given: &[Role]) -> String {
        match given {
            [] => self.some(won),
            [Role::Knight | Role::Bishop] if won == [Role::Rook] => self.words.get(msg::SAY_THE_EXCHANGE),
            _ => self.say(msg::SAY_FOR, &[("won", self.some(won)), ("given", self.some(given))]),
        }
    }

    pub fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.say(msg::SAY_AND, &[("first", items.join(", ")), ("second", last)])
        }
    }
}
