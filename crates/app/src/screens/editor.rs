//! Setting up a position. Its text is the one state, and is read in one way.

use kibitz_chess::{
    game::start::{FenError, Start},
    ply::Ply,
    score::Ending,
    timeline::Timeline,
};
use shakmaty::{CastlingMode, CastlingSide, Color, File, Setup, Square, fen::Fen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    text: String,
    /// What the text says or, while it is no FEN, last said.
    setup: Setup,
}

fn home_rook(color: Color, side: CastlingSide) -> Square {
    Square::from_coords(if side.is_king_side() { File::H } else { File::A }, color.backrank())
}

impl Editor {
    pub fn new(text: &str) -> Editor {
        let mut editor = Editor { text: String::new(), setup: Setup::empty() };
        editor.set_text(text);
        editor
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn set_text(&mut self, text: &str) {
        text.clone_into(&mut self.text);
        Start::setup_of(text).into_iter().for_each(|setup| self.setup = setup);
    }

    /// A position that has been changed has no past: no en passant square, and no count towards fifty moves.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        (self.setup.ep_square, self.setup.halfmoves) = (None, 0);
        change(&mut self.setup);
        for (color, side) in
            Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|side| (color, side)))
        {
            if !self.could_castle(color, side) {
                self.setup.castling_rights.discard(home_rook(color, side));
            }
        }
        self.setup.castling_rights &= self.setup.board.rooks();
        self.set_text(
            &Fen::try_from_setup(self.setup.clone()).unwrap_or_else(|lossy| lossy.ignore()).to_string(),
        );
    }

    pub fn could_castle(&self, color: Color, side: CastlingSide) -> bool {
        self.setup.board.piece_at(Square::from_coords(File::E, color.backrank())) == Some(color.king())
            && self.setup.board.piece_at(home_rook(color, side)) == Some(color.rook())
    }

    pub fn may_castle(&self, color: Color, side: CastlingSide) -> bool {
        self.could_castle(color, side) && self.setup.castling_rights.contains(home_rook(color, side))
    }

    pub fn toggle_castling(&mut self, color: Color, side: CastlingSide) {
        self.change(|setup| setup.castling_rights.toggle(home_rook(color, side)));
    }

    pub fn start(&self) -> Result<Start, FenError> {
        Start::from_fen(&self.text, CastlingMode::Standard)
    }

    pub fn ending(&self) -> Option<Ending> {
        Timeline::play(&self.start().ok()?, []).ending(Ply::START)
    }
}
