//! Two copies of one game: telling them from two games with the same moves, and making them one.

use crate::{
    annotate::{unsigned, without_eval},
    game::{Game, GameResult, Tags},
    summary::Heading,
    tree::Tree,
};

/// Where both copies have one of these, it must agree. An event or a rating is too often spelt two ways.
const TELLING_TAGS: [&str; 7] = ["Round", "UTCTime", "Time", "StartTime", "EndTime", "GameId", "Link"];
/// An export adds these, and the review gives them afresh.
const DERIVED_TAGS: [&str; 2] = ["WhiteAccuracy", "BlackAccuracy"];

fn agree<T>(one: Option<T>, other: Option<T>, is_alike: impl Fn(T, T) -> bool) -> bool {
    one.zip(other).is_none_or(|(one, other)| is_alike(one, other))
}

/// "Carlsen, M." and "Magnus Carlsen" are, and "Anna Muzychuk" and "Mariya Muzychuk" are not.
fn is_same_player(one: &str, other: &str) -> bool {
    let parts = |name: &str| -> Vec<String> {
        name.split([' ', ',', '.']).filter(|part| !part.is_empty()).map(str::to_lowercase).collect()
    };
    let (one, other) = (parts(one), parts(other));
    let stands_for = |short: &String, long: &String| {
        short == long || short.chars().count() == 1 && long.starts_with(short)
    };
    let fits = |some: &[String], all: &[String]| {
        some.iter().all(|part| all.iter().any(|whole| stands_for(part, whole)))
    };
    one.iter().any(|part| other.contains(part))
        && one.len().min(other.len()) >= one.len().max(other.len()).min(2)
        && (fits(&one, &other) || fits(&other, &one))
}

fn address(tags: &Tags) -> Option<&str> {
    tags.known("Site").filter(|site| site.contains("://"))
}

impl Game {
    /// Whether the moves are the same, and nothing that both say of who played, when and how it went differs.
    pub fn is_same_game(&self, other: &Game) -> bool {
        let (ours, theirs) = (Heading::of(&self.tags), Heading::of(&other.tags));
        let result = |heading: &Heading| Some(heading.result).filter(|result| *result != GameResult::Unknown);
        let mut steps = self.line().steps.iter().zip(&other.line().steps);
        self.start() == other.start()
            && self.moves().eq(other.moves())
            && agree(ours.white.name.as_deref(), theirs.white.name.as_deref(), is_same_player)
            && agree(ours.black.name.as_deref(), theirs.black.name.as_deref(), is_same_player)
            && agree(ours.date.as_deref(), theirs.date.as_deref(), |one, other| {
                one.starts_with(other) || other.starts_with(one)
            })
            && agree(result(&ours), result(&theirs), |one, other| one == other)
            && agree(address(&self.tags), address(&other.tags), str::eq_ignore_ascii_case)
            && TELLING_TAGS
                .iter()
                .all(|tag| agree(self.tags.known(tag), other.tags.known(tag), |one, other| one == other))
            && steps.all(|(one, other)| {
                agree(one.clock, other.clock, |one, other| one.millis.abs_diff(other.millis) < 1000)
            })
    }

    /// With the other copy's notes, side lines and whatever tags this one lacks, but not the coach's words or scores.
    pub fn pooled(&self, other: &Game) -> Game {
        let mut tree = Tree::of_game(self);
        tree.absorb(&Tree::of_game(&other.with_comments(|_, comment| without_eval(&unsigned(comment)))));
        let mut game = tree.to_game();
        let is_derived =
            |tag: &(&str, &str)| DERIVED_TAGS.contains(&tag.0) || *tag == ("Annotator", "Kibitz");
        for (name, _) in other.tags.iter().filter(|tag| !is_derived(tag)) {
            let known = |tags: &'_ Tags| tags.known(name).filter(|value| *value != "*").map(str::to_owned);
            if let Some(value) = known(&other.tags).filter(|_| known(&self.tags).is_none()) {
                game.tags.set(name, value);
            }
        }
        game
    }
}
