use kibitz_chess::{
    game::{Game, start::Start},
    heading::Heading,
    ply::Ply,
    score::Loss,
};
use kibitz_coach::graded_move::GradedMove;
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{Review, class::Class, grade::Verdict},
    id::GameId,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position, uci::UciMove};

/// The least win chance, in percent (about minus five pawns), that the best move must keep for an error to be a puzzle.
const LEAST_REMEDY: f64 = 15.0;

/// The position before a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: GameId,
    pub heading: Heading,
    pub start: Start,
    /// The moves before the mistake.
    pub moves: Vec<UciMove>,
    pub verdict: Verdict,
}

impl Puzzle {
    pub fn at(id: &GameId, game: &Game, review: &Review, ply: Ply) -> Option<Puzzle> {
        Some(Puzzle {
            game: id.clone(),
            heading: Heading::of(&game.tags),
            start: game.start().clone(),
            moves: game.moves().take(ply.index()).map(UciMove::from_chess960).collect(),
            verdict: review.verdict(ply)?.clone(),
        })
    }

    /// A position in which nothing was played: its task is the first of the engine's `lines`.
    pub fn posed(game: &Game, start: Start, moves: Vec<UciMove>, lines: &[EngineLine]) -> Option<Puzzle> {
        let best = lines.first().filter(|best| !best.moves.is_empty())?.clone();
        let (played, second) = (best.clone(), lines.get(1).cloned());
        let (class, loss) = (Class::Best, Loss::default());
        let verdict = Verdict { class, loss, best, played_best: true, played, second, cut_at: None };
        Some(Puzzle { game: GameId::of(game), heading: Heading::of(&game.tags), start, moves, verdict })
    }

    pub fn ply(&self) -> Ply {
        Ply(self.moves.len())
    }

    /// The game's move.
    pub fn graded(&self) -> GradedMove {
        GradedMove { start: self.start.clone(), earlier: self.moves.clone(), verdict: self.verdict.clone() }
    }

    pub fn position(&self) -> Chess {
        self.graded().timeline().position(self.ply()).clone()
    }

    pub fn side(&self) -> Color {
        self.position().turn()
    }

    /// Whether the best move leaves a game to play.
    pub fn has_remedy(&self) -> bool {
        self.verdict.best.score.win_chance(self.side()).percent() >= LEAST_REMEDY
    }

    /// A side's Mistakes, Misses and Blunders or, in a game without any, its Inaccuracies. Only those with a remedy.
    pub fn of_side(id: &GameId, game: &Game, review: &Review, side: Color) -> Vec<Puzzle> {
        let positions = game.positions();
        let of = |counts: fn(Class) -> bool| -> Vec<Puzzle> {
            let own = game.move_plies().filter(|&ply| positions[ply].turn() == side);
            own.filter(|&ply| review.verdict(ply).is_some_and(|verdict| counts(verdict.class)))
                .filter_map(|ply| Puzzle::at(id, game, review, ply))
                .filter(Puzzle::has_remedy)
                .collect()
        };
        Some(of(Class::is_serious))
            .filter(|puzzles| !puzzles.is_empty())
            .unwrap_or_else(|| of(Class::is_error))
    }
}
