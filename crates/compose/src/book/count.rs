//! Counts the games' moves by position, with each account as one player.

use std::collections::BTreeMap;

use kibitz_chess::{
    book::{BookMove, Entry, Level, Players, Tally},
    game::tags::GameResult,
    score::Score,
    timeline::position_key,
};
use kibitz_train::corpus::Played;
use shakmaty::{Chess, Position, packed::PackedUciMove, uci::UciMove};

const PLIES: usize = 30;
/// A position that fewer players have moved in is left out, and so is a move that fewer have made.
const LEAST_IN_POSITION: f64 = 5.0;
const LEAST_OF_MOVE: f64 = 1.5;

/// The order of the fields is that in which they are grouped.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    position: u64,
    level: Level,
    account: u64,
    played: [u8; 2],
    /// The mover's, in percent.
    score: u8,
}

fn visits(game: &Played) -> impl Iterator<Item = Visit> {
    let mut position = Chess::default();
    game.moves.iter().take(PLIES).map(move |played| {
        let (mover, key) = (position.turn(), position_key(&position));
        position.play_unchecked(*played);
        Visit {
            position: key,
            level: Level::of(game.ratings[mover]),
            account: game.accounts[mover],
            played: PackedUciMove::pack(UciMove::from_chess960(*played)).to_bytes(),
            score: game.result.winner().map_or(50, |winner| 100 * u8::from(winner == mover)),
        }
    })
}

fn entry(visits: &[Visit]) -> Entry {
    let (mut players, mut sums) = ([0.0; 4], BTreeMap::<[u8; 2], [(f64, f64); 4]>::new());
    for own in visits.chunk_by(|one, other| (one.level, one.account) == (other.level, other.account)) {
        for visit in own {
            let (level, weight) = (visit.level as usize, 1.0 / own.len() as f64);
            let (chose, points) = &mut sums.entry(visit.played).or_default()[level];
            (*chose, *points) = (*chose + weight, *points + weight * f64::from(visit.score));
            players[level] += weight;
        }
    }
    let tally = |(chose, points): (f64, f64)| Tally {
        players: Players::new(chose),
        score: (points / chose.max(f64::EPSILON)).round() as u8,
    };
    let book_move = |(played, levels): ([u8; 2], [(f64, f64); 4])| {
        BookMove::new(PackedUciMove::from_bytes(played).unpack(), Score::LEVEL, levels.map(tally))
    };
    let mut moves =
        Vec::from_iter(sums.into_iter().map(book_move).filter(|own| own.players() >= LEAST_OF_MOVE));
    moves.sort_by(|one, other| other.players().total_cmp(&one.players()));
    Entry { evaluation: Score::LEVEL, players: players.map(Players::new), moves }
}

/// Their evaluations are all level.
pub fn entries(games: &[Played]) -> BTreeMap<u64, Entry> {
    let counted = games.iter().filter(|game| game.is_in_book() && game.result != GameResult::Unknown);
    let mut all = Vec::from_iter(counted.flat_map(visits));
    all.sort_unstable();
    let positions = all.chunk_by(|one, other| one.position == other.position).filter(|own| own.len() > 1);
    let entries = positions.map(|own| (own[0].position, entry(own)));
    entries.filter(|(_, entry)| entry.players(None) >= LEAST_IN_POSITION && !entry.moves.is_empty()).collect()
}
