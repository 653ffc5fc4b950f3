//! How sure it is that two records are of one game.

use kibitz_chess::{
    game::{
        Game,
        clock::Clock,
        tags::{GameResult, Tags},
    },
    heading::Heading,
};
use kibitz_pgn::note::Note;
use kibitz_review::id::{self, AnalysisKey};
use shakmaty::Color;

use super::{Likeness, names, pooling::holds_all_of};
use crate::sites::link::Link;

/// They tell apart the games that two players have on one day.
const OCCASION_TAGS: [&str; 4] = ["Round", "Board", "UTCTime", "GameId"];
/// Tags with a time of day, in the time zone of whoever copied the game.
const LOCAL_TIME_TAGS: [&str; 3] = ["Time", "StartTime", "EndTime"];
/// Tags that are too often spelt in two ways for a mismatch to prove that two games differ.
const LOOSE_TAGS: [&str; 6] = ["Event", "Site", "Link", "TimeControl", "WhiteElo", "BlackElo"];
/// The longest game that two players might repeat move for move, such as an opening trap.
const MOST_PLIES_REPEATED: usize = 30;
/// Time zones differ by multiples of this.
const QUARTER_HOUR_MILLIS: u64 = 900_000;

/// The game's number on Lichess or Chess.com, however its link is spelt.
fn address(tags: &Tags) -> Option<String> {
    Some(match ["Link", "Site", "GameURL"].into_iter().find_map(|tag| Link::find(tags.known(tag)?))? {
        Link::Lichess { id, .. } => format!("Lichess {id}"),
        Link::ChessCom { number, .. } => format!("Chess.com {number}"),
    })
}

/// A game's seal: a hash of its moves and its id on a site or, without one, of its moves, players and date.
/// Certain copies have the same seal, and a rematch on either site has another. It reveals nothing about the
/// game.
pub fn seal(game: &Game) -> String {
    id::digest(&format!("{} {}", AnalysisKey::of(game).moves(), occasion(&game.tags)))
}

fn occasion(tags: &Tags) -> String {
    address(tags).unwrap_or_else(|| {
        let heading = Heading::of(tags);
        let details = OCCASION_TAGS.map(|tag| tags.known(tag).unwrap_or_default()).join("\n");
        [names::players_key(&heading), heading.date.unwrap_or_default(), details].join("\n")
    })
}

/// Compares one fact of two games. A fact that only one of them has does not count against their being the same.
fn compare<T>(one: Option<T>, other: Option<T>, judge: impl Fn(T, T) -> Likeness) -> Likeness {
    one.zip(other).map_or(Likeness::Certain, |(one, other)| judge(one, other))
}

fn certain_if(agrees: bool, otherwise: Likeness) -> Likeness {
    if agrees { Likeness::Certain } else { otherwise }
}

fn local_times(one: &str, other: &str) -> Likeness {
    let millis = |time: &str| Some(time.split(' ').next()?.parse::<Clock>().ok()?.millis);
    match millis(one).zip(millis(other)).map(|(one, other)| one.abs_diff(other)) {
        Some(0) => Likeness::Certain,
        Some(gap) if gap % QUARTER_HOUR_MILLIS != 0 => Likeness::Different,
        _ => certain_if(one == other, Likeness::Possible),
    }
}

/// As far as names, date and result go.
fn of_headings(own: &Heading, other: &Heading) -> Likeness {
    let result = |heading: &Heading| Some(heading.result).filter(|result| *result != GameResult::Unknown);
    let results =
        compare(result(own), result(other), |one, other| certain_if(one == other, Likeness::Different));
    let dates = compare(own.date.as_deref(), other.date.as_deref(), |one, other| {
        certain_if(one.starts_with(other) || other.starts_with(one), Likeness::Different)
    });
    of_players(own, other).min(results).min(dates)
}

/// As far as the names go.
pub fn of_players(own: &Heading, other: &Heading) -> Likeness {
    let of = |color| names::likeness(own.player(color).name.as_deref(), other.player(color).name.as_deref());
    of(Color::White).min(of(Color::Black))
}

/// The most that two games with these tags can be alike.
pub fn of_tags(tags: &Tags, other: &Tags) -> Likeness {
    if let Some((ours, theirs)) = address(tags).zip(address(other)) {
        // The site's game id outweighs the other tags, whose dates and times depend on the copier's time zone.
        let players = || of_players(&Heading::of(tags), &Heading::of(other)).max(Likeness::Possible);
        return if ours == theirs { players() } else { Likeness::Different };
    }
    let both = |name: &str| tags.known(name).zip(other.known(name));
    if OCCASION_TAGS.into_iter().filter_map(both).any(|(ours, theirs)| ours != theirs) {
        return Likeness::Different;
    }
    let times = LOCAL_TIME_TAGS.into_iter().filter_map(both).map(|(ours, theirs)| local_times(ours, theirs));
    let are_loose_alike =
        LOOSE_TAGS.into_iter().filter_map(both).all(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs));
    let headings = of_headings(&Heading::of(tags), &Heading::of(other));
    times.fold(headings, Likeness::min).min(certain_if(are_loose_alike, Likeness::Possible))
}

/// Whether `copy` is `game` again.
pub fn of_games(game: &Game, copy: &Game) -> Likeness {
    if game.start() != copy.start() || !game.moves().eq(copy.moves()) {
        return Likeness::Different;
    }
    let tags = of_tags(&game.tags, &copy.tags);
    if tags == Likeness::Different || address(&game.tags).and(address(&copy.tags)).is_some() {
        return tags;
    }
    let mut clocks = game
        .line()
        .steps
        .iter()
        .zip(&copy.line().steps)
        .filter_map(|(one, other)| one.clock.zip(other.clock));
    if clocks.any(|(one, other)| one.millis.abs_diff(other.millis) >= 1000) {
        return Likeness::Different;
    }
    let is_same_occasion = tags == Likeness::Certain && occasion(&game.tags) == occasion(&copy.tags);
    certain_if(is_same_occasion && may_take_notes_of(game, copy), Likeness::Possible)
}

/// Whether `copy`'s notes can safely be merged into `game`. Equal moves are not enough: anyone may play the
/// same moves as two unnamed players, and two players may repeat a short game on another day.
fn may_take_notes_of(game: &Game, copy: &Game) -> bool {
    let is_named = Color::ALL.into_iter().all(|color| names::someone(game.tags.player(color)).is_some());
    let is_unrepeatable = game.plies() > MOST_PLIES_REPEATED || Heading::of(&game.tags).date.is_some();
    // What a link brings stays apart from the user's own words.
    let has_no_words = || copy.comments().all(|comment| Note::read(comment).words().is_empty());
    is_named && (is_unrepeatable || has_no_words() || holds_all_of(copy, game)) || holds_all_of(game, copy)
}
