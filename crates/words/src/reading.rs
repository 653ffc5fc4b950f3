//! Sentences for what goes wrong in reading a game.

use fluent_bundle::FluentValue;
use kibitz_chess::game::start::FenError;
use kibitz_pgn::{
    decode::Decoded,
    error::{MoveProblem, Place, Problem, ReadError, Warning},
    letters::Letters,
    limits::{
        MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_NOTE_CHARS, MAX_PLIES, MAX_TAG_CHARS,
        MAX_TAGS,
    },
};

use crate::{Words, msg};

impl Words {
    pub fn read_error(&self, error: &ReadError) -> String {
        match error {
            ReadError::Empty => self.get(msg::READ_EMPTY),
            ReadError::NoGame => self.get(msg::READ_NO_GAME),
            ReadError::Link => self.get(msg::READ_LINK),
            ReadError::TooLarge => self.read_limit(msg::READ_TOO_LARGE, MAX_FILE_BYTES / 1_000_000),
            ReadError::Binary => self.get(msg::READ_BINARY),
        }
    }

    /// What the command line says of a file whose letters may have been misread.
    pub fn encoding_doubt(&self, decoded: &Decoded) -> String {
        let id = if decoded.has_errors { msg::READ_ENCODING_ERRORS } else { msg::READ_ENCODING_TAKEN };
        self.read_with(id, &[("encoding", decoded.encoding.name())])
    }

    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::BadMove { at, text, cause } => self.bad_move(*at, text, cause),
            Problem::AmbiguousLetters { at, text, candidates } => {
                let languages = self.read_either(candidates.iter().map(|&letters| self.letters(letters)));
                self.read_at(msg::READ_AMBIGUOUS_LETTERS, *at, &[("move", text), ("languages", &languages)])
            }
            Problem::MissingMoves { at } => self.read_at(msg::READ_MISSING_MOVES, *at, &[]),
            Problem::UnclosedComment { at } => self.read_at(msg::READ_UNCLOSED_COMMENT, *at, &[]),
            Problem::UnclosedSideLine { at } => self.read_at(msg::READ_UNCLOSED_SIDE_LINE, *at, &[]),
            Problem::NoMoves => self.get(msg::READ_NO_MOVES),
            Problem::Variant(name) => self.read_with(msg::READ_VARIANT, &[("variant", name)]),
            Problem::Fen(error) => self.fen_error(*error),
            Problem::TooLong => self.read_limit(msg::READ_TOO_LONG, MAX_PLIES),
            Problem::TooDeep => self.read_limit(msg::READ_TOO_DEEP, MAX_NESTING),
            Problem::TooManyMoves => self.read_limit(msg::READ_TOO_MANY_MOVES, MAX_MOVES),
            Problem::TooManyTags => self.read_limit(msg::READ_TOO_MANY_TAGS, MAX_TAGS),
            Problem::TooLarge => self.read_limit(msg::READ_GAME_TOO_LARGE, MAX_GAME_BYTES / 1_000_000),
            Problem::NoteTooLong => self.read_limit(msg::READ_NOTE_TOO_LONG, MAX_NOTE_CHARS),
            Problem::TagTooLong(tag) => {
                self.read_with(msg::READ_TAG_TOO_LONG, &[("tag", tag), ("limit", &MAX_TAG_CHARS.to_string())])
            }
        }
    }

    pub fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::SideLineCut { at, text, cause } => {
                self.read_with(msg::READ_SIDE_LINE_CUT, &[("problem", &self.bad_move(*at, text, cause))])
            }
            Warning::Misnumbered { at, written } => {
                self.read_at(msg::READ_MISNUMBERED, *at, &[("written", &written.to_string())])
            }
            Warning::UnclosedComment { at } => self.read_at(msg::READ_DOUBTFUL_COMMENT, *at, &[]),
            Warning::StrayText { at, text } => self.read_at(msg::READ_STRAY_TEXT, *at, &[("text", text)]),
            Warning::TakenAsPiece { at, text } => {
                self.read_at(msg::READ_TAKEN_AS_PIECE, *at, &[("move", text)])
            }
            Warning::TakenAsKing => self.get(msg::READ_TAKEN_AS_KING),
            Warning::ResultsDiffer { tag, moves } => self.read_with(
                msg::READ_RESULTS_DIFFER,
                &[("tag", &tag.to_string()), ("moves", &moves.to_string())],
            ),
        }
    }

    pub fn fen_error(&self, error: FenError) -> String {
        self.get(match error {
            FenError::Malformed => msg::READ_FEN_MALFORMED,
            FenError::NoWhiteKing => msg::READ_FEN_NO_WHITE_KING,
            FenError::NoBlackKing => msg::READ_FEN_NO_BLACK_KING,
            FenError::TooManyKings => msg::READ_FEN_TOO_MANY_KINGS,
            FenError::PawnOnBackRank => msg::READ_FEN_PAWN_ON_BACK_RANK,
            FenError::OppositeCheck => msg::READ_FEN_OPPOSITE_CHECK,
            FenError::ImpossibleCheck => msg::READ_FEN_IMPOSSIBLE_CHECK,
            FenError::TooMuchMaterial => msg::READ_FEN_TOO_MUCH_MATERIAL,
        })
    }

    /// For a move typed on its own, which has no number.
    pub fn move_problem(&self, text: &str, problem: &MoveProblem) -> String {
        let (what, why) = self.what_and_why(text, problem);
        self.read_with(msg::READ_BAD_TYPED_MOVE, &[("what", &what), ("why", &why)])
    }

    /// The language's name.
    pub fn letters(&self, letters: Letters) -> String {
        self.get(&format!("read-letters-{}", letters.code()))
    }

    fn bad_move(&self, at: Place, text: &str, problem: &MoveProblem) -> String {
        let (what, why) = self.what_and_why(text, problem);
        self.read_at(msg::READ_BAD_MOVE, at, &[("what", &what), ("why", &why)])
    }

    fn what_and_why(&self, text: &str, problem: &MoveProblem) -> (String, String) {
        let illegal = |why| (msg::READ_MOVE_ILLEGAL, self.get(why));
        let (what, why) = match problem {
            MoveProblem::Unreadable => (msg::READ_MOVE_UNREADABLE, self.get(msg::READ_WHY_UNREADABLE)),
            MoveProblem::Ambiguous(moves) => {
                let moves = self.read_either(
                    moves.iter().map(|san| san.parse().map_or(san.clone(), |san| self.san(san))),
                );
                (msg::READ_MOVE_AMBIGUOUS, self.read_with(msg::READ_WHY_AMBIGUOUS, &[("moves", &moves)]))
            }
            MoveProblem::Null => (msg::READ_MOVE_NULL, self.get(msg::READ_WHY_NULL)),
            MoveProblem::Unreachable => illegal(msg::READ_WHY_UNREACHABLE),
            MoveProblem::KingInCheck => illegal(msg::READ_WHY_KING_IN_CHECK),
            MoveProblem::MissingPromotion => illegal(msg::READ_WHY_MISSING_PROMOTION),
            MoveProblem::NoCastlingRight => illegal(msg::READ_WHY_NO_CASTLING_RIGHT),
            MoveProblem::CastlingBlocked => illegal(msg::READ_WHY_CASTLING_BLOCKED),
            MoveProblem::CastlingThroughCheck => illegal(msg::READ_WHY_CASTLING_THROUGH_CHECK),
            MoveProblem::GameOver => illegal(msg::READ_WHY_GAME_OVER),
            MoveProblem::OutOfTurn => illegal(msg::READ_WHY_OUT_OF_TURN),
        };
        (self.read_with(what, &[("move", text)]), why)
    }

    /// "a, b or c".
    fn read_either(&self, options: impl Iterator<Item = String>) -> String {
        let mut options: Vec<_> = options.collect();
        let last = options.pop().unwrap_or_default();
        if options.is_empty() {
            return last;
        }
        self.read_with(msg::READ_EITHER, &[("others", &options.join(", ")), ("last", &last)])
    }

    fn read_at(&self, id: &str, at: Place, args: &[(&str, &str)]) -> String {
        let place_id = at.side.fold_wb(msg::READ_PLACE_WHITE, msg::READ_PLACE_BLACK);
        let place = self.read_with(place_id, &[("number", &at.number.to_string())]);
        self.read_with(id, &[args, &[("place", &place)]].concat())
    }

    fn read_limit(&self, id: &str, limit: usize) -> String {
        self.read_with(id, &[("limit", &limit.to_string())])
    }

    fn read_with(&self, id: &str, args: &[(&str, &str)]) -> String {
        let args: Vec<_> = args.iter().map(|&(name, value)| (name, FluentValue::from(value))).collect();
        self.with(id, &args)
    }
}
