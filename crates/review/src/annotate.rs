//! Writing a review into its game for export, and taking it out again when the export comes back.

use kibitz_chess::{
    game::{
        Game,
        line::{Action, Line, Nag, Step},
    },
    openings,
    ply::{ByPly, Ply},
    score::Score,
};
use kibitz_pgn::{
    note::Note,
    roster::with_roster,
    signature::{SIGNATURE, signed},
};
use shakmaty::{Chess, Color, Position, uci::UciMove};

use crate::{
    engine::evaluation::EngineLine,
    grading::{Review, class::Class, grade::Verdict},
};

/// Enough of the better line to see its point.
const BETTER_LINE_PLIES: usize = 10;

/// The command that lists what an export added to a move: `[%review $4 g7g6/10]` is a glyph, and a line by
/// its first move and its length.
const ADDED: &str = "[%review";
const ACCURACY_TAGS: [&str; 2] = ["WhiteAccuracy", "BlackAccuracy"];
const ANNOTATOR: &str = "Kibitz";

/// The game with the review's glyphs, scores and better lines, and all that it already held.
///
/// `remark` words the verdict on the move at a ply, and `summary` stands before the first.
pub fn annotate(
    game: &Game,
    review: &Review,
    summary: Option<&str>,
    remark: impl Fn(Ply, &Verdict) -> Option<String>,
) -> Game {
    let mut line = game.line().clone();
    if summary.is_some() {
        // With nothing to list, it says that this export lists all that it adds.
        line.comment = comment([Some(format!("{ADDED}]"))], &line.comment, summary);
    }
    for ((ply, step), position) in line.steps.iter_mut().by_ply().zip(game.positions()) {
        let Some(verdict) = review.verdict(ply) else { continue };
        let mut added = Vec::new();
        // The annotator's own judgement stands.
        if let Some(nag) = verdict.class.nag().filter(|_| !step.nags.iter().any(|nag| nag.judges_move())) {
            step.nags.insert(0, nag);
            added.push(glyph_label(nag));
        }
        let better = side_line(&position, &verdict.best);
        let first = |line: &Line| line.steps.first().map(|step| step.action);
        let is_new = !step.variations.iter().any(|known| first(known) == first(&better));
        let is_due = verdict.class.is_error() || verdict.is_giveaway(position.turn());
        if let Some(label) = line_label(&better).filter(|_| is_due && is_new) {
            step.variations.push(better);
            added.push(label);
        }
        let eval = review.point(ply + 1).and_then(|point| eval_command(point.score));
        let added = (!added.is_empty()).then(|| format!("{ADDED} {}]", added.join(" ")));
        step.comment = comment([eval, added], &without_eval(&step.comment), remark(ply, verdict).as_deref());
    }

    let mut tags = with_roster(Game::new(game.tags.clone(), game.start().clone())).tags;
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
            tags.set(ACCURACY_TAGS[color.fold_wb(0, 1)], format!("{accuracy:.1}"));
        }
    }
    if tags.known("Annotator").is_none() {
        tags.set("Annotator", ANNOTATOR);
    }
    Game::from_legal_line(tags, game.start().clone(), line)
}

/// After someone's own words, the coach's begin with its name.
fn comment<const N: usize>(commands: [Option<String>; N], own: &str, coachs: Option<&str>) -> String {
    let has_words = !Note::read(own).words().is_empty();
    let coachs = coachs
        .map(|text| signed(&if has_words { format!("| {ANNOTATOR}: {text}") } else { text.to_owned() }));
    let parts = commands.into_iter().chain([Some(own.to_owned()), coachs]).flatten();
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}

fn glyph_label(nag: Nag) -> String {
    format!("${}", nag.0)
}

/// `None` for a line that anyone has written in, which makes it theirs.
fn line_label(line: &Line) -> Option<String> {
    let is_bare = line.comment.is_empty() && line.steps.iter().all(|step| *step == Step::new(step.action));
    let first = line.steps.first().filter(|_| is_bare)?.action.as_move()?;
    Some(format!("{}/{}", UciMove::from_chess960(first), line.steps.len()))
}

/// A comment of an export, taken apart by whoever knows the coach's wording.
pub struct Unremarked {
    /// Without the coach's words.
    pub comment: String,
    /// The glyph of the class that they named.
    pub glyph: Option<Nag>,
}

/// The game as it was before Kibitz exported it, with whatever anyone has written in it since.
/// Any other game stays as it is.
pub fn without_review(game: &Game, unremark: impl Fn(&str) -> Unremarked) -> Game {
    let line = game.line();
    let holds =
        |part| line.comment.contains(part) || line.steps.iter().any(|step| step.comment.contains(part));
    let (lists_additions, is_annotator) = (holds(ADDED), game.tags.get("Annotator") == Some(ANNOTATOR));
    if !lists_additions && !is_annotator && !holds(SIGNATURE) {
        return game.clone();
    }
    let mut line = line.clone();
    line.comment = take_command(&unremark(&line.comment).comment, ADDED).0;
    for (step, position) in line.steps.iter_mut().zip(game.positions()) {
        let Unremarked { comment, glyph } = unremark(&step.comment);
        let (comment, listed) = take_command(&comment, ADDED);
        let added = if lists_additions { listed } else { unlisted_additions(step, &position, glyph) };
        step.nags.retain(|nag| !added.contains(&glyph_label(*nag)));
        step.variations.retain(|side| line_label(side).is_none_or(|label| !added.contains(&label)));
        step.comment = without_eval(&comment);
    }
    let mut tags = game.tags.clone();
    ACCURACY_TAGS
        .into_iter()
        .chain(is_annotator.then_some("Annotator"))
        .for_each(|name| drop(tags.remove(name)));
    if let Some(opening) =
        openings::name(&game.positions()).filter(|own| tags.get("Opening") == Some(&own.name))
    {
        tags.remove("Opening");
        (tags.get("ECO") == Some(&opening.eco)).then(|| tags.remove("ECO"));
    }
    Game::from_legal_line(tags, game.start().clone(), line)
}

/// Older exports list nothing. They added the `glyph` of the class that the coach names and, after an error,
/// a last side line of full length, or one that mates.
fn unlisted_additions(step: &Step, position: &Chess, glyph: Option<Nag>) -> Vec<String> {
    let is_error = Class::ALL.into_iter().any(|class| class.is_error() && class.nag() == glyph);
    let mates = |line: &Line| {
        let end = line.steps.iter().try_fold(position.clone(), |position, step| step.action.after(&position));
        end.is_some_and(|end| end.is_checkmate())
    };
    let better = step
        .variations
        .last()
        .filter(|line| is_error && (line.steps.len() == BETTER_LINE_PLIES || mates(line)));
    glyph.map(glyph_label).into_iter().chain(better.and_then(line_label)).collect()
}

fn eval_command(score: Score) -> Option<String> {
    match score {
        Score::Solved(_) => eval_command(score.as_engine_score()),
        Score::Centipawns(white) => Some(format!("[%eval {:.2}]", f64::from(white) / 100.0)),
        Score::Mate { winner, moves } => Some(format!("[%eval #{}{moves}]", winner.fold_wb("", "-"))),
        Score::Finished(ending) => ending.result().winner().is_none().then(|| "[%eval 0.00]".to_owned()),
    }
}

/// Another engine's score would contradict the one that is added.
pub fn without_eval(comment: &str) -> String {
    take_command(comment, "[%eval ").0
}

/// The comment without the commands that start so, and their arguments.
fn take_command(comment: &str, start: &str) -> (String, Vec<String>) {
    let (mut kept, mut arguments, mut rest) = (String::new(), Vec::new(), comment);
    while let Some((before, (inside, after))) =
        rest.split_once(start).and_then(|(before, tail)| Some((before, tail.split_once(']')?)))
    {
        kept.push_str(before);
        arguments.extend(inside.split_whitespace().map(str::to_owned));
        rest = after.trim_start();
    }
    kept.push_str(rest);
    (kept.trim().to_owned(), arguments)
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
