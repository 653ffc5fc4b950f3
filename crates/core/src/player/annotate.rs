//! Writing a review into its game, for export.

use shakmaty::{Chess, Color, Position};

pub use crate::records::signature::{signed, unsigned};
use crate::{
    engine::EngineLine,
    game::{Action, Game, Line, Step, Tags},
    review::{Review, Verdict},
    score::Score,
};

/// Enough of the better line to see its point.
const BETTER_LINE_PLIES: usize = 10;

/// The game with the review's glyphs, scores and better lines, and all that it already held.
///
/// `remark` words the verdict on the move at a ply.
pub fn annotate(game: &Game, review: &Review, remark: impl Fn(usize, &Verdict) -> Option<String>) -> Game {
    let mut line = game.line().clone();
    for ((ply, step), position) in line.steps.iter_mut().enumerate().zip(game.positions()) {
        let Some(verdict) = review.verdict(ply) else { continue };
        // The annotator's own judgement stands.
        if !step.nags.iter().any(|nag| nag.judges_move()) {
            step.nags.splice(..0, verdict.class.nag());
        }
        let eval = review.point(ply + 1).and_then(|point| eval_command(point.score));
        let original = without_eval(&step.comment);
        let remark = remark(ply, verdict).filter(|remark| !original.contains(remark));
        let parts: Vec<String> =
            [eval, Some(original), remark].into_iter().flatten().filter(|part| !part.is_empty()).collect();
        step.comment = parts.join(" ");

        let better = side_line(&position, &verdict.best);
        let first = |line: &Line| line.steps.first().map(|step| step.action);
        let is_new = !step.variations.iter().any(|known| first(known) == first(&better));
        let is_due = verdict.class.is_error() || verdict.is_giveaway(position.turn());
        if is_due && !better.steps.is_empty() && is_new {
            step.variations.push(better);
        }
    }

    let mut tags = with_roster(&game.tags);
    if let Some(opening) = &review.opening
        && tags.known("Opening").is_none()
    {
        if tags.known("ECO").is_none() {
            tags.set("ECO", &opening.eco);
        }
        tags.set("Opening", &opening.name);
    }
    for color in Color::ALL {
        if let Some(accuracy) = review.report.as_ref().and_then(|report| report.side(color).accuracy) {
            tags.set(color.fold_wb("WhiteAccuracy", "BlackAccuracy"), format!("{accuracy:.1}"));
        }
    }
    if tags.known("Annotator").is_none() {
        tags.set("Annotator", "Kibitz");
    }
    Game::from_legal_line(tags, game.start().clone(), line)
}

/// Strict programs want PGN's seven tags, first and in order.
fn with_roster(own: &Tags) -> Tags {
    let mut tags = Tags::default();
    for (name, unknown) in [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
    ] {
        tags.set(name, unknown);
    }
    own.iter().for_each(|(name, value)| tags.set(name, value));
    tags
}

fn eval_command(score: Score) -> Option<String> {
    match score {
        Score::Centipawns(white) => Some(format!("[%eval {:.2}]", f64::from(white) / 100.0)),
        Score::Mate { winner, moves } => Some(format!("[%eval #{}{moves}]", winner.fold_wb("", "-"))),
        Score::Finished(ending) => ending.result().winner().is_none().then(|| "[%eval 0.00]".to_owned()),
    }
}

/// Another engine's score would contradict the one that is added.
pub(crate) fn without_eval(comment: &str) -> String {
    let mut kept = String::new();
    let mut rest = comment;
    while let Some((before, after)) =
        rest.split_once("[%eval ").and_then(|(before, tail)| Some((before, tail.split_once(']')?.1)))
    {
        kept.push_str(before);
        rest = after.trim_start();
    }
    kept.push_str(rest);
    kept.trim().to_owned()
}

fn side_line(position: &Chess, line: &EngineLine) -> Line {
    let mut position = position.clone();
    let steps = line.moves.iter().take(BETTER_LINE_PLIES).map_while(|uci| {
        let next = uci.to_move(&position).ok()?;
        position.play_unchecked(next);
        Some(Step::new(Action::Move(next)))
    });
    Line { comment: String::new(), steps: steps.collect() }
}
