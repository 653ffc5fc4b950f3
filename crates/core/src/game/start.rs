use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, Position, PositionError, PositionErrorKinds, Setup, fen::Fen,
};

/// The legal position from which a game starts. Only these reach the engine.
#[derive(Clone, Debug, Default)]
pub struct Start {
    position: Chess,
}

/// Why a position cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FenError {
    #[error("the text is not a FEN")]
    Malformed,
    #[error("no white king")]
    NoWhiteKing,
    #[error("no black king")]
    NoBlackKing,
    #[error("a side has more than one king")]
    TooManyKings,
    #[error("a pawn stands on the first or last rank")]
    PawnOnBackRank,
    #[error("the side not to move is in check")]
    OppositeCheck,
    #[error("no move could have given this check")]
    ImpossibleCheck,
    #[error("a side has more men than a game can produce")]
    TooMuchMaterial,
}

impl Start {
    /// Castling rights and en passant squares that the board rules out are dropped, since editors
    /// commonly leave them in. Chess960 is recognised from the castling rights even when not `declared`.
    pub fn from_fen(fen: &str, declared: CastlingMode) -> Result<Start, FenError> {
        let fen: Fen = fen.trim().parse().map_err(|_| FenError::Malformed)?;
        Start::from_setup(fen.into_setup(), declared)
    }

    pub fn from_setup(setup: Setup, declared: CastlingMode) -> Result<Start, FenError> {
        let mode = if declared.is_chess960() { declared } else { CastlingMode::detect(&setup) };
        let missing_king = Color::ALL.into_iter().find(|&color| setup.board.king_of(color).is_none());
        setup
            .position(mode)
            .or_else(PositionError::ignore_invalid_castling_rights)
            .or_else(PositionError::ignore_invalid_ep_square)
            .map(|position| Start { position })
            .map_err(|error| cause(error.kinds(), missing_king))
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    pub fn mode(&self) -> CastlingMode {
        self.position.castles().mode()
    }

    pub fn is_chess960(&self) -> bool {
        self.mode().is_chess960()
    }

    /// Whether this is the start of an ordinary game, which needs no FEN.
    pub fn is_standard(&self) -> bool {
        *self == Start::default()
    }

    pub fn fen(&self) -> Fen {
        Fen::from_position(&self.position, EnPassantMode::Always)
    }
}

/// Unlike `Chess`, this compares the move counters and the castling mode too.
impl PartialEq for Start {
    fn eq(&self, other: &Start) -> bool {
        self.mode() == other.mode() && self.fen() == other.fen()
    }
}

impl Eq for Start {}

impl From<Chess> for Start {
    fn from(position: Chess) -> Start {
        Start { position }
    }
}

fn cause(kinds: PositionErrorKinds, missing_king: Option<Color>) -> FenError {
    if kinds.contains(PositionErrorKinds::TOO_MANY_KINGS) {
        FenError::TooManyKings
    } else if let Some(color) = missing_king {
        color.fold_wb(FenError::NoWhiteKing, FenError::NoBlackKing)
    } else if kinds.contains(PositionErrorKinds::PAWNS_ON_BACKRANK) {
        FenError::PawnOnBackRank
    } else if kinds.contains(PositionErrorKinds::OPPOSITE_CHECK) {
        FenError::OppositeCheck
    } else if kinds.contains(PositionErrorKinds::IMPOSSIBLE_CHECK) {
        FenError::ImpossibleCheck
    } else if kinds.contains(PositionErrorKinds::TOO_MUCH_MATERIAL) {
        FenError::TooMuchMaterial
    } else {
        FenError::Malformed
    }
}
