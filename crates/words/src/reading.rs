//! Sentences for what goes wrong in reading a game.

use fluent_bundle::FluentValue;
use kibitz_core::{
    game::FenError,
    pgn::{self, Letters, MoveProblem, Place, Problem, ReadError, Warning},
};

use crate::Words;

impl Words {
    pub fn read_error(&self, error: &ReadError) -> String {
        match error {
            ReadError::Empty => self.get("read-empty"),
            ReadError::NoGame => self.get("read-no-game"),
            ReadError::Link => self.get("read-link"),
            ReadError::TooLarge => self.read_limit("read-too-large", pgn::MAX_FILE_BYTES / 1_000_000),
            ReadError::Binary => self.get("read-binary"),
        }
    }

    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::BadMove { at, text, cause } => self.bad_move(*at, text, cause),
            Problem::AmbiguousLetters { at, text, candidates } => {
                let languages = self.read_either(candidates.iter().map(|&letters| self.letters(letters)));
                self.read_at("read-ambiguous-letters", *at, &[("move", text), ("languages", &languages)])
            }
            Problem::MissingMoves { at } => self.read_at("read-missing-moves", *at, &[]),
            Problem::UnclosedComment { at } => self.read_at("read-unclosed-comment", *at, &[]),
            Problem::UnclosedSideLine { at } => self.read_at("read-unclosed-side-line", *at, &[]),
            Problem::NoMoves => self.get("read-no-moves"),
            Problem::Variant(name) => self.read_with("read-variant", &[("variant", name)]),
            Problem::Fen(error) => self.fen_error(*error),
            Problem::TooLong => self.read_limit("read-too-long", pgn::MAX_PLIES),
            Problem::TooDeep => self.read_limit("read-too-deep", pgn::MAX_NESTING),
            Problem::TooManyMoves => self.read_limit("read-too-many-moves", pgn::MAX_MOVES),
            Problem::TooManyTags => self.read_limit("read-too-many-tags", pgn::MAX_TAGS),
        }
    }

    pub fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::SideLineCut { at, text, cause } => {
                self.read_with("read-side-line-cut", &[("problem", &self.bad_move(*at, text, cause))])
            }
            Warning::Misnumbered { at, written } => {
                self.read_at("read-misnumbered", *at, &[("written", &written.to_string())])
            }
            Warning::UnclosedComment { at } => self.read_at("read-doubtful-comment", *at, &[]),
            Warning::StrayText { at, text } => self.read_at("read-stray-text", *at, &[("text", text)]),
            Warning::TakenAsPiece { at, text } => self.read_at("read-taken-as-piece", *at, &[("move", text)]),
            Warning::TakenAsKing => self.get("read-taken-as-king"),
            Warning::ResultsDiffer { tag, moves } => self.read_with(
                "read-results-differ",
                &[("tag", &tag.to_string()), ("moves", &moves.to_string())],
            ),
        }
    }

    pub fn fen_error(&self, error: FenError) -> String {
        self.get(match error {
            FenError::Malformed => "read-fen-malformed",
            FenError::NoWhiteKing => "read-fen-no-white-king",
            FenError::NoBlackKing => "read-fen-no-black-king",
            FenError::TooManyKings => "read-fen-too-many-kings",
            FenError::PawnOnBackRank => "read-fen-pawn-on-back-rank",
            FenError::OppositeCheck => "read-fen-opposite-check",
            FenError::ImpossibleCheck => "read-fen-impossible-check",
            FenError::TooMuchMaterial => "read-fen-too-much-material",
        })
    }

    /// For a move typed on its own, which has no number.
    pub fn move_problem(&self, text: &str, problem: &MoveProblem) -> String {
        let (what, why) = self.what_and_why(text, problem);
        self.read_with("read-bad-typed-move", &[("what", &what), ("why", &why)])
    }

    /// The language's name.
    pub fn letters(&self, letters: Letters) -> String {
        self.get(match letters {
            Letters::English => "read-letters-en",
            Letters::Portuguese => "read-letters-pt",
            Letters::Spanish => "read-letters-es",
            Letters::German => "read-letters-de",
            Letters::French => "read-letters-fr",
        })
    }

    fn bad_move(&self, at: Place, text: &str, problem: &MoveProblem) -> String {
        let (what, why) = self.what_and_why(text, problem);
        self.read_at("read-bad-move", at, &[("what", &what), ("why", &why)])
    }

    fn what_and_why(&self, text: &str, problem: &MoveProblem) -> (String, String) {
        let illegal = |why| ("read-move-illegal", self.get(why));
        let (what, why) = match problem {
            MoveProblem::Unreadable => ("read-move-unreadable", self.get("read-why-unreadable")),
            MoveProblem::Ambiguous(moves) => {
                let moves = self.read_either(
                    moves.iter().map(|san| san.parse().map_or(san.clone(), |san| self.san(san))),
                );
                ("read-move-ambiguous", self.read_with("read-why-ambiguous", &[("moves", &moves)]))
            }
            MoveProblem::Null => ("read-move-null", self.get("read-why-null")),
            MoveProblem::Unreachable => illegal("read-why-unreachable"),
            MoveProblem::KingInCheck => illegal("read-why-king-in-check"),
            MoveProblem::MissingPromotion => illegal("read-why-missing-promotion"),
            MoveProblem::NoCastlingRight => illegal("read-why-no-castling-right"),
            MoveProblem::CastlingBlocked => illegal("read-why-castling-blocked"),
            MoveProblem::CastlingThroughCheck => illegal("read-why-castling-through-check"),
            MoveProblem::GameOver => illegal("read-why-game-over"),
            MoveProblem::OutOfTurn => illegal("read-why-out-of-turn"),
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
        self.read_with("read-either", &[("others", &options.join(", ")), ("last", &last)])
    }

    fn read_at(&self, id: &str, at: Place, args: &[(&str, &str)]) -> String {
        let place_id = at.side.fold_wb("read-place-white", "read-place-black");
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
