use kibitz_chess::{
    game::{Game, tags::GameResult},
    ply::{ByPly, Ply},
    score::Band,
    timeline::position_key,
    timing::{self, MoveTime, Pressure},
};
use kibitz_coach::{
    coach::Coach,
    endgame::{catalogue::Endgame, goal::Goal},
    fact::{Comment, Fact},
    lines::CoachLines,
};
use kibitz_review::{analysis::plan::Analysis, grading::phase::Phase};
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position, packed::PackedUciMove, san::SanPlus, uci::UciMove};

use crate::library::{outline::Outline, summary::Summary};

/// Raise it when a rule of grading or coaching changes, and stored digests are made again.
const RULES: u32 = 8;

/// How far the tree of openings goes.
pub const OPENING_PLIES: usize = 24;

/// The percent of the clock left at which each quarter of [`SideDigest::timed_moves`] ends.
pub(crate) const CLOCK_EDGES: [u64; 3] = [50, 25, 10];

/// What the deck and the insights need of a review, so that they need not derive thousands again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    rules: u32,
    outline: Outline,
    /// Empty unless the game has the usual start.
    opening: Vec<OpeningMove>,
    white: SideDigest,
    black: SideDigest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideDigest {
    pub accuracy: Option<f64>,
    /// With the position at which the phase starts.
    pub phases: [Option<(f64, Ply)>; 3],
    pub errors: Vec<Mistake>,
    pub timed_moves: [usize; 4],
    /// The first position in which this side was winning and to move.
    pub winning_at: Option<Ply>,
    pub losing_at: Option<Ply>,
    /// How many of the opponent's serious errors allowed a tactic.
    pub tactics: usize,
}

/// A Mistake, a Miss or a Blunder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub ply: Ply,
    /// The move, with its number.
    pub label: String,
    /// The key of the position before it.
    pub(crate) position: u64,
    pub(crate) best: Option<UciMove>,
    pub(crate) loss: f64,
    pub(crate) reason: Option<String>,
    pub(crate) phase: Phase,
    /// An index into `timed_moves`.
    pub(crate) clock: Option<usize>,
    pub(crate) pressure: Option<Pressure>,
    pub(crate) was_winning: bool,
    /// The opponent's last move had allowed a tactic.
    pub(crate) misses_tactic: bool,
    /// It took something, and that could be punished.
    pub(crate) is_unsafe_capture: bool,
    /// The key of the ending to learn, if it spoilt one.
    pub(crate) ending: Option<String>,
    /// There is a reason to learn, and a move that does not lose.
    pub(crate) has_clear_answer: bool,
}

impl Mistake {
    /// The key of the mistake's first theme. All mating patterns count as "mate", since each alone is too
    /// rare for statistics.
    pub fn theme(&self) -> Option<&str> {
        let is_mate = |key: &str| key.ends_with("Mate") || key.starts_with("mateIn");
        self.reason.as_deref().map(|key| if is_mate(key) { "mate" } else { key })
    }

    /// The move that was best, if it belongs in the deck.
    pub fn answer(&self) -> Option<UciMove> {
        self.best.filter(|_| self.has_clear_answer)
    }
}

/// Bytes rather than numbers and names, since a library holds a hundred thousand of these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpeningMove {
    position: [u8; 8],
    played: [u8; 2],
    /// In points of win chance, if it was an error.
    pub loss: Option<f32>,
}

impl OpeningMove {
    /// The key of the position before it.
    pub fn position(&self) -> u64 {
        u64::from_le_bytes(self.position)
    }

    pub fn played(&self) -> UciMove {
        PackedUciMove::from_bytes(self.played).unpack()
    }
}

/// One of the user's games, and the side that they played.
#[derive(Clone, Copy)]
pub struct OwnGame<'a> {
    pub summary: &'a Summary,
    pub digest: &'a Digest,
    pub side: Color,
}

fn clock_band(time: MoveTime) -> usize {
    CLOCK_EDGES.iter().filter(|&&edge| time.left.millis * 100 <= time.allotted.millis * edge).count()
}

impl Digest {
    /// `None` unless the review is complete.
    pub fn new(game: &Game, analysis: &Analysis) -> Option<Digest> {
        let (review, lines) = (&analysis.review(), CoachLines::of(analysis));
        let (report, positions, times) =
            (review.report.as_ref()?, game.positions(), timing::move_times(game));
        let coach = Coach::new(game, review, &lines);
        let is_serious = |ply: Ply| review.verdict(ply).is_some_and(|verdict| verdict.class.is_serious());
        let comments: Vec<Option<Comment>> =
            game.move_plies().map(|ply| is_serious(ply).then(|| coach.comment(ply)).flatten()).collect();
        let has_tactic = |ply: Ply| {
            let last = ply.checked_sub(1).and_then(|last| comments[last].as_ref());
            matches!(last.and_then(Comment::reason), Some(Fact::Allows(_)))
        };
        let side = |color: Color| {
            let own = || game.moves().by_ply().filter(|(ply, _)| positions[*ply].turn() == color);
            let mistake = |(ply, played): (Ply, shakmaty::Move)| {
                let (verdict, comment, position) =
                    (review.verdict(ply)?, comments[ply].as_ref()?, &positions[ply]);
                let before = verdict.best.score.win_chance(color).band();
                Some(Mistake {
                    ply,
                    label: format!(
                        "{}{} {}",
                        position.fullmoves(),
                        color.fold_wb(".", "…"),
                        SanPlus::from_move(position.clone(), played)
                    ),
                    position: position_key(position),
                    best: verdict.best.moves.first().copied(),
                    loss: verdict.loss.points(),
                    reason: comment.reason().and(comment.main_theme()).map(|theme| theme.key().to_owned()),
                    phase: review.phases.at(ply),
                    clock: times[ply].map(clock_band),
                    pressure: times[ply].and_then(|time| time.pressure),
                    was_winning: before == Band::Winning,
                    misses_tactic: has_tactic(ply),
                    is_unsafe_capture: played.is_capture()
                        && matches!(comment.reason(), Some(Fact::Allows(_))),
                    ending: Goal::spoilt_by(verdict, color)
                        .and_then(|goal| Endgame::like(position, goal))
                        .map(|own| own.key.to_owned()),
                    has_clear_answer: comment.reason().is_some() && before != Band::Losing,
                })
            };
            let phase = |phase: Phase| {
                Some((
                    report.side(color).accuracy_in(phase)?,
                    game.move_plies().find(|&ply| review.phases.at(ply) == phase)?,
                ))
            };
            let first_in = |band: Band| {
                let stands = |ply: Ply| Some(review.point(ply)?.score.win_chance(color).band());
                own().map(|(ply, _)| ply).find(|&ply| stands(ply) == Some(band))
            };
            SideDigest {
                accuracy: report.side(color).accuracy,
                phases: Phase::ALL.map(phase),
                errors: own().filter_map(mistake).collect(),
                timed_moves: [0, 1, 2, 3]
                    .map(|band| own().filter(|(ply, _)| times[*ply].map(clock_band) == Some(band)).count()),
                winning_at: first_in(Band::Winning),
                losing_at: first_in(Band::Losing),
                tactics: own().filter(|(ply, _)| has_tactic(*ply)).count(),
            }
        };
        let opening_move = |(ply, played): (Ply, shakmaty::Move)| OpeningMove {
            position: position_key(&positions[ply]).to_le_bytes(),
            played: PackedUciMove::pack(UciMove::from_chess960(played)).to_bytes(),
            loss: review.verdict(ply).filter(|own| own.class.is_error()).map(|own| own.loss.points() as f32),
        };
        let plies = if game.start().is_standard() { OPENING_PLIES } else { 0 };
        Some(Digest {
            rules: RULES,
            outline: Outline::of(game),
            opening: game.moves().by_ply().take(plies).map(opening_move).collect(),
            white: side(Color::White),
            black: side(Color::Black),
        })
    }

    /// For a review whose shallower searches are known to see so much less of each loss, and so many points more accuracy.
    pub fn corrected(mut self, loss_factor: f64, accuracy_shift: f64) -> Digest {
        for side in [&mut self.white, &mut self.black] {
            side.errors.iter_mut().for_each(|mistake| mistake.loss *= loss_factor);
            let phases = side.phases.iter_mut().flatten().map(|(accuracy, _)| accuracy);
            side.accuracy.iter_mut().chain(phases).for_each(|accuracy| *accuracy += accuracy_shift);
        }
        self
    }

    pub fn is_current(&self) -> bool {
        self.rules == RULES
    }
}

impl<'a> OwnGame<'a> {
    pub(crate) fn own(self) -> &'a SideDigest {
        self.side.fold_wb(&self.digest.white, &self.digest.black)
    }

    pub(crate) fn opening(self) -> &'a [OpeningMove] {
        &self.digest.opening
    }

    pub(crate) fn outline(self) -> Outline {
        self.digest.outline
    }

    /// When it was played or, failing that, added, in milliseconds since 1970.
    pub fn time(self) -> u64 {
        self.digest.outline.played.unwrap_or(self.summary.added)
    }

    /// 1 for a win and a half for a draw.
    pub(crate) fn score(self) -> Option<f64> {
        let result = self.summary.heading.result;
        let score = result.winner().map_or(0.5, |winner| f64::from(winner == self.side));
        (result != GameResult::Unknown).then_some(score)
    }

    pub fn mistakes(self) -> &'a [Mistake] {
        &self.own().errors
    }

    /// The mistakes that belong in the deck: the ply of each, and the move that was best.
    pub fn cards(self) -> impl Iterator<Item = (Ply, UciMove)> + 'a {
        self.mistakes().iter().filter_map(|mistake| Some((mistake.ply, mistake.answer()?)))
    }
}

#[cfg(test)]
pub(crate) mod made_up {
    use super::*;
    use crate::library::records::GameRecord;
    use kibitz_pgn::read::read_game;
    use kibitz_review::id::GameId;

    /// A game of this day, in which White lost so many points to a fork at each of these plies.
    pub fn game(day: u64, moves: &str, errors: &[(usize, f64)]) -> (Summary, Digest) {
        let text = format!("[WhiteElo \"1500\"] [Round \"{day}\"] {moves}");
        let game = read_game(&text, None).unwrap().game;
        let positions = game.positions();
        let step = |(ply, played): (Ply, shakmaty::Move)| OpeningMove {
            position: position_key(&positions[ply]).to_le_bytes(),
            played: PackedUciMove::pack(UciMove::from_chess960(played)).to_bytes(),
            loss: errors.iter().find(|error| Ply(error.0) == ply).map(|error| error.1 as f32),
        };
        let mistake = |&(ply, loss): &(usize, f64)| Mistake {
            ply: Ply(ply),
            label: String::new(),
            position: 0,
            best: None,
            loss,
            reason: Some("fork".to_owned()),
            phase: Phase::Opening,
            clock: None,
            pressure: None,
            was_winning: false,
            misses_tactic: false,
            is_unsafe_capture: false,
            ending: None,
            has_clear_answer: true,
        };
        let side = |errors| SideDigest {
            accuracy: Some(80.0),
            phases: [None; 3],
            errors,
            timed_moves: [0; 4],
            winning_at: None,
            losing_at: None,
            tactics: 0,
        };
        let digest = Digest {
            rules: RULES,
            outline: Outline::of(&game),
            opening: game.moves().by_ply().map(step).collect(),
            white: side(errors.iter().map(mistake).collect()),
            black: side(Vec::new()),
        };
        let id = GameId::of(&game);
        (GameRecord { game, added: day, player: None }.summary(id, None), digest)
    }

    pub fn as_white(games: &[(Summary, Digest)]) -> Vec<OwnGame<'_>> {
        games.iter().map(|(summary, digest)| OwnGame { summary, digest, side: Color::White }).collect()
    }
}
