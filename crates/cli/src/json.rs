//! The JSON that the commands print. Fields may be added, but never renamed or dropped.

use kibitz_chess::{
    book::Book,
    game::{Game, clock::Clock},
    openings::Opening,
    ply::ByPly,
    score::Score,
    timeline::Timeline,
    timing::Clocks,
};
use kibitz_coach::{commentary::Commentary, fact::Fact, theme::Theme};
use kibitz_review::{analysis::plan::Analysis, grading::class::Class, standard, tablebase};
use kibitz_words::Words;
use serde::Serialize;
use serde_json::Number;
use shakmaty::{Chess, Color, Position, fen::Fen, san::SanPlus, uci::UciMove};

use crate::{input::Complaint, reason::Reason};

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
    /// Each move's seconds.
    spent: Vec<Option<Number>>,
}

impl ParsedGame<'_> {
    pub fn new(game: &Game) -> ParsedGame<'_> {
        let seconds = |clock: Clock| match clock.millis % 1000 {
            0 => Some(Number::from(clock.millis / 1000)),
            _ => Number::from_f64(clock.seconds()),
        };
        let mut spent: Vec<Option<Number>> = Clocks::of(game).spent().map(|spent| seconds(spent?)).collect();
        spent.resize(game.plies(), None);
        ParsedGame {
            fen: (!game.start().is_standard()).then(|| game.start().fen()),
            uci: game.moves().map(|played| played.to_uci(game.start().mode())).collect(),
            white: game.tags.get("White"),
            black: game.tags.get("Black"),
            chess960: game.start().is_chess960(),
            spent,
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
    summary: Summary,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct Accuracy {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct Summary {
    white: Option<String>,
    black: Option<String>,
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
    /// The true result of that position, where the tablebase knows it.
    tablebase: Option<String>,
    /// Less than the review's where a search reached its limit in nodes.
    depth: u8,
    reason: Option<&'static str>,
    themes: Vec<&'static str>,
    comment: String,
    /// The moves that the comment rests on, from the position before this one.
    line: Option<Vec<SanPlus>>,
}

impl ReviewedGame {
    pub fn new(game: &Game, analysis: &Analysis, words: Words) -> ReviewedGame {
        let (timeline, commentary) = (Timeline::of(game), Commentary::of(game, analysis, Book::shipped()));
        let review = &commentary.review;
        let summary = |side| {
            let sentences = words.summary(&timeline, commentary.summary(side)?, None);
            Some(sentences.into_iter().map(|point| point.text()).collect::<Vec<_>>().join(" "))
        };
        let accuracy = |color| Some(rounded(review.report.as_ref()?.side(color).accuracy?));
        ReviewedGame {
            white: game.tags.get("White").map(str::to_owned),
            black: game.tags.get("Black").map(str::to_owned),
            standard: standard::VERSION,
            opening: review.opening.clone(),
            accuracy: Accuracy { white: accuracy(Color::White), black: accuracy(Color::Black) },
            nodes: analysis.evaluations().nodes(),
            summary: Summary { white: summary(Color::White), black: summary(Color::Black) },
            moves: moves(game, &timeline, &commentary, words),
        }
    }
}

fn moves(game: &Game, timeline: &Timeline, commentary: &Commentary, words: Words) -> Vec<ReviewedMove> {
    let review = &commentary.review;
    let reviewed = game.moves().zip(game.positions()).by_ply().filter_map(|(ply, (played, position))| {
        let (verdict, score) = (review.verdict(ply)?, review.point(ply + 1)?.score);
        let comment = commentary.comment(ply)?;
        let reason = Reason::of(verdict, comment);
        let own = reason.as_ref().and_then(|reason| reason.line.as_deref());
        let line = own.or_else(|| comment.facts.iter().find_map(Fact::line));
        let san = |of| SanPlus::from_move(position.clone(), of);
        Some(ReviewedMove {
            ply: (ply + 1).index(),
            side: position.turn().to_string(),
            san: san(played),
            class: verdict.class,
            loss: rounded(verdict.loss.points()),
            best: verdict.best.first_move(&position).map(san),
            eval: score.to_string(),
            score: score.as_engine_score(),
            tablebase: timeline
                .positions()
                .get((ply + 1).index())
                .and_then(|after| tablebase::result(after, score))
                .map(|result| result.to_string()),
            depth: verdict.cut_at.unwrap_or(standard::DEPTH),
            reason: reason.as_ref().map(|reason| reason.kind),
            themes: comment.themes().into_iter().map(Theme::key).collect(),
            line: line.and_then(|line| spelt(&position, line)),
            comment: words.graded_comment(timeline, commentary, ply)?,
        })
    });
    reviewed.collect()
}

fn spelt(position: &Chess, line: &[UciMove]) -> Option<Vec<SanPlus>> {
    let mut position = position.clone();
    let san = |uci: &UciMove| {
        let played = uci.to_move(&position).ok()?;
        Some(SanPlus::from_move_and_play_unchecked(&mut position, played))
    };
    line.iter().map(san).collect()
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
