use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use crate::{
    coach::{Case, CoachLines, Comment, Fact, Variation},
    engine::EngineLine,
    game::{Game, Start},
    id::GameId,
    review::{Class, Review, Verdict},
    score::{Band, Loss},
    summary::Heading,
    timeline::Timeline,
};

/// Any move this close to the engine's best solves a puzzle.
pub const ACCEPTED_LOSS: f64 = 2.0;

/// In points of win chance, about minus five pawns. With less after the best move, no move mends an error.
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
    pub fn at(id: &GameId, game: &Game, review: &Review, ply: usize) -> Option<Puzzle> {
        Some(Puzzle {
            game: id.clone(),
            heading: Heading::of(&game.tags),
            start: game.start().clone(),
            moves: game.moves().take(ply).map(UciMove::from_chess960).collect(),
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

    /// What the coach says about the game's move.
    pub fn comment(&self) -> Comment {
        Comment::of(&self.timeline(&self.verdict), self.moves.len(), &self.verdict, &CoachLines::default())
    }

    pub fn position(&self) -> Chess {
        self.timeline(&self.verdict).position(self.moves.len()).clone()
    }

    /// Whether the mover had a win, and an error let some of it go.
    pub fn misplays_win(&self) -> bool {
        self.verdict.class.is_error()
            && self.verdict.best.score.win_chance(self.side()).band() == Band::Winning
    }

    pub fn side(&self) -> Color {
        self.timeline(&self.verdict).turn(self.moves.len())
    }

    /// Whether the best move leaves a game to play.
    pub fn has_remedy(&self) -> bool {
        self.verdict.best.score.win_chance(self.side()).percent() >= LEAST_REMEDY
    }

    pub fn best(&self) -> Variation {
        self.comment().best(&self.timeline(&self.verdict), self.moves.len(), &self.verdict)
    }

    /// The moves to find, with the replies between them. An error that missed nothing is mended in one.
    pub fn solution(&self) -> Vec<UciMove> {
        let is_miss = self.comment().facts.iter().any(|fact| matches!(fact, Fact::Misses(_)));
        let plies = if self.verdict.class.is_error() && !is_miss { 1 } else { usize::MAX };
        self.best().solution().iter().copied().take(plies).collect()
    }

    /// Whether a try with this verdict solves it: however the game stands, it drops and misses nothing that the best move does not.
    pub fn accepts(&self, tried: &Verdict) -> bool {
        let (timeline, ply) = (self.timeline(tried), self.moves.len());
        let case = Case { timeline: &timeline, ply, best: &tried.best, played: &tried.played };
        let is_sound = || !tried.is_giveaway(timeline.turn(ply)) && !case.falls_short();
        tried.loss.points() <= ACCEPTED_LOSS && !tried.class.is_error() && (tried.played_best || is_sound())
    }

    /// What is wrong with a try, without giving the answer away.
    pub fn refutation(&self, tried: &Verdict) -> Comment {
        Comment::refuting(&self.timeline(tried), self.moves.len(), tried)
    }

    pub(crate) fn timeline(&self, verdict: &Verdict) -> Timeline {
        Timeline::play(&self.start, self.moves.iter().chain(verdict.played.moves.first()).copied())
    }

    /// A side's Mistakes, Misses and Blunders or, in a game without any, its Inaccuracies. Only those with a remedy.
    pub fn of_side(id: &GameId, game: &Game, review: &Review, side: Color) -> Vec<Puzzle> {
        let positions = game.positions();
        let of = |counts: fn(Class) -> bool| -> Vec<Puzzle> {
            let own = (0..game.plies()).filter(|&ply| positions[ply].turn() == side);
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
