//! Making one game of two copies, and two of one again.

use kibitz_chess::game::{
    Game,
    line::{Line, Step},
    tags::Tags,
};
use kibitz_pgn::tree::Tree;
use kibitz_review::annotate::without_eval;

fn known<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    tags.known(name).filter(|value| *value != "*")
}

/// With the other copy's notes, side lines and whatever tags this one lacks, but not its scores.
pub fn pooled(game: &Game, other: &Game) -> Game {
    let mut tree = Tree::of_game(game);
    tree.absorb(&Tree::of_game(&other.with_comments(|_, comment| without_eval(comment))));
    let mut both = tree.to_game();
    for (name, _) in other.tags.iter() {
        if let Some(value) = known(&other.tags, name).filter(|_| known(&game.tags, name).is_none()) {
            both.tags.set(name, value);
        }
    }
    both
}

/// Whether the other copy has no note, glyph, clock or side line that this one lacks.
pub fn holds_all_of(game: &Game, other: &Game) -> bool {
    game.line() == other.line() || pooled(game, other).line() == Tree::of_game(game).to_game().line()
}

/// Whether pooling the other copy would change anything.
pub fn gains_from(game: &Game, other: &Game) -> bool {
    let is_news = |name: &str| known(&other.tags, name).is_some() && known(&game.tags, name).is_none();
    other.tags.iter().any(|(name, _)| is_news(name)) || !holds_all_of(game, other)
}

/// Without what `copy` brought when it was pooled into `before`. What has been changed since stays.
pub fn without_pooled(game: &Game, before: &Game, copy: &Game) -> Game {
    let after = pooled(before, copy);
    if *game == after {
        return before.clone();
    }
    let mut tags = game.tags.clone();
    for (name, _) in after.tags.iter().filter(|(name, value)| game.tags.get(name) == Some(value)) {
        match before.tags.get(name) {
            Some(value) => tags.set(name, value),
            None => drop(tags.remove(name)),
        }
    }
    Game::from_legal_line(tags, game.start().clone(), line_without(game.line(), before.line(), after.line()))
}

fn comment_without(now: &str, before: &str, after: &str) -> String {
    if after.is_empty() { now.to_owned() } else { now.replacen(after, before, 1).trim().to_owned() }
}

fn line_without(now: &Line, before: &Line, after: &Line) -> Line {
    let mut line = now.clone();
    line.comment = comment_without(&now.comment, &before.comment, &after.comment);
    let steps = line.steps.iter_mut().zip(before.steps.iter().zip(&after.steps));
    steps
        .take_while(|(now, (before, _))| now.action == before.action)
        .for_each(|(now, (before, after))| take_back(now, before, after));
    // A side line that the copy only made longer.
    if now.steps.get(before.steps.len()..) == after.steps.get(before.steps.len()..) {
        line.steps.truncate(before.steps.len());
    }
    line
}

fn take_back(step: &mut Step, before: &Step, after: &Step) {
    step.comment = comment_without(&step.comment, &before.comment, &after.comment);
    step.nags.retain(|nag| before.nags.contains(nag) || !after.nags.contains(nag));
    step.clock = before.clock;
    let twin = |among: &Step, line: &Line| {
        let first = |line: &Line| line.steps.first().map(|step| step.action);
        among.variations.iter().find(|own| first(own) == first(line)).cloned()
    };
    let kept = step.variations.iter().filter_map(|line| match (twin(before, line), twin(after, line)) {
        (Some(before), Some(after)) => Some(line_without(line, &before, &after)),
        (None, Some(after)) if after == *line => None,
        _ => Some(line.clone()),
    });
    step.variations = kept.collect();
}
