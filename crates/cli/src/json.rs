//! The JSON that the commands print. Fields may be added, but never renamed or dropped.

use kibitz_core::{
    analysis::Analysis,
    coach::Reason,
    game::Game,
    openings::Opening,
    review::{Class, Review, Verdict},
    score::Score,
    standard,
};
use kibitz_words::Words;
use serde::Serialize;
use shakmaty::{Chess, Color, Position, fen::Fen, san::SanPlus, uci::UciMove};

use crate::input::Complaint;

#[derive(Serialize)]
pub struct Document<'a, T> {
    pub games: Vec<T>,
    pub errors: &'a [Complaint],
    pub warnings: &'a [Complaint],
}

#[derive(Serialize)]
pub struct ParsedGame<'a> {
    fen: Option<Fen>,
    uci: Vec<UciMove>,
    white: Option<&'a str>,
    black: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chess960: bool,
}

impl ParsedGame<'_> {
    pub fn new(game: &Game) -> ParsedGame<'_> {
        ParsedGame {
            fen: (!game.start().is_standard()).then(|| game.start().fen()),
            uci: game.moves().map(|played| played.to_uci(game.start().mode())).collect(),
            white: game.tags.get("White"),
            black: game.tags.get("Black"),
            chess960: game.start().is_chess960(),
        }
    }
}

#[derive(Serialize)]
pub struct ReviewedGame {
    white: Option<String>,
    black: Option<String>,
    standard: u32,
    opening: Option<Opening>,
    accuracy: Accuracy,
    nodes: u64,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct Accuracy {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct ReviewedMove {
    ply: usize,
    side: String,
    san: SanPlus,
    class: Class,
    loss: f64,
    best: Option<SanPlus>,
    /// The position after the move, as the evaluation bar writes it.
    eval: String,
    score: Score,
    reason: Option<&'static str>,
    comment: Option<String>,
    /// The moves that the comment rests on, from the position before this one.
    line: Option<Vec<SanPlus>>,
}

impl ReviewedGame {
    pub fn new(game: &Game, analysis: &Analysis, words: Words) -> ReviewedGame {
        let review = analysis.review();
        let accuracy = |color| Some(rounded(review.report.as_ref()?.side(color).accuracy?));
        ReviewedGame {
            white: game.tags.get("White").map(str::to_owned),
            black: game.tags.get("Black").map(str::to_owned),
            standard: standard::VERSION,
            opening: review.opening.clone(),
            accuracy: Accuracy { white: accuracy(Color::White), black: accuracy(Color::Black) },
            nodes: analysis.evaluations().nodes(),
            moves: moves(game, &review, words),
        }
    }
}

fn moves(game: &Game, review: &Review, words: Words) -> Vec<ReviewedMove> {
    let reviewed = game.moves().zip(game.positions()).enumerate().filter_map(|(ply, (played, position))| {
        let (verdict, score) = (review.verdict(ply)?, review.point(ply + 1)?.score);
        let san = |of| SanPlus::from_move(position.clone(), of);
        Some(ReviewedMove {
            ply: ply + 1,
            side: position.turn().to_string(),
            san: san(played),
            class: verdict.class,
            loss: rounded(verdict.loss.points()),
            best: verdict.best.first_move(&position).map(san),
            eval: score.to_string(),
            score,
            reason: verdict.reason.as_ref().map(Reason::kind),
            line: cited(&position, verdict),
            comment: words.remark(&position, verdict),
        })
    });
    reviewed.collect()
}

fn cited(position: &Chess, verdict: &Verdict) -> Option<Vec<SanPlus>> {
    let mut position = position.clone();
    let san = |uci: &UciMove| {
        let played = uci.to_move(&position).ok()?;
        Some(SanPlus::from_move_and_play_unchecked(&mut position, played))
    };
    verdict.reason.as_ref()?.tactic.as_ref()?.line.iter().map(san).collect()
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
