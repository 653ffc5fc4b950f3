//! Which moves of an opening are sound: by the book's evaluations, and past its edge by the engine.

use kibitz_chess::{
    book::{BookMove, Entry, Level, MOST_SOUND_LOSS},
    game::start::Start,
    ply::Ply,
    score::Score,
    timeline::{Timeline, position_key},
};
use kibitz_review::engine::{evaluation::EngineLine, job::Job, limits::Limits};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

use super::{Openings, explorer::LEAST_FOR_SCORE};

const DEPTH: u8 = 12;
/// A move that loses so many points of win chance must be twice as popular to rank as high.
const HALVING_LOSS: f64 = 3.0;

pub(crate) struct Sound {
    pub played: UciMove,
    pub evaluation: Score,
    /// The mover's, in percent.
    pub score: Option<f64>,
}

/// The book's sound moves. Those come first that players of the level and strong ones choose, and that give least away.
pub fn recommended(entry: &Entry, mover: Color, level: Level) -> Vec<&BookMove> {
    let worth = |own: &BookMove| {
        (entry.chance(own, level) + entry.chance(own, Level::Strong))
            / (1.0 + entry.loss(own, mover).points() / HALVING_LOSS)
    };
    let mut sound = Vec::from_iter(entry.moves.iter().filter(|own| entry.is_sound(own, mover)));
    sound.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    sound
}

impl Openings {
    async fn lines(&self, position: &Chess, count: u8, among: Option<Move>) -> Vec<EngineLine> {
        let timeline = Timeline::play(&Start::from(position.clone()), []);
        let job = Job::new(&timeline, [Ply::START], Limits::new(DEPTH, count)).among(among);
        self.engines.search(job).await.pop().map(|found| found.lines).unwrap_or_default()
    }

    /// What the move loses, in points of win chance. `None` if it is sound.
    pub async fn fault(&self, position: &Chess, played: UciMove) -> Option<f64> {
        let (entry, mover) = (self.book.get().await.at(position_key(position)), position.turn());
        if entry.is_some_and(|entry| entry.find(played).is_some_and(|own| entry.is_sound(own, mover))) {
            return None;
        }
        // The book's searches of rare positions are too shallow to condemn a move.
        let (best, played) = (self.lines(position, 1, None).await.pop()?, played.to_move(position).ok()?);
        (!best.starts_with(played)).then_some(())?;
        let loss = best.score.loss_to(self.lines(position, 1, Some(played)).await.pop()?.score, mover);
        Some(loss.points()).filter(|points| *points > MOST_SOUND_LOSS)
    }

    /// At most `count`, the likeliest choice first.
    pub async fn sound_moves(&self, position: &Chess, level: Level, count: u8) -> Vec<Sound> {
        let (entry, mover) = (self.book.get().await.at(position_key(position)), position.turn());
        let of_book = |own: &BookMove| Sound {
            played: own.played(),
            evaluation: own.evaluation,
            score: own.score(Some(level), LEAST_FOR_SCORE).or(own.score(None, LEAST_FOR_SCORE)),
        };
        let listed = entry
            .iter()
            .flat_map(|entry| recommended(entry, mover, level))
            .filter(|own| own.players() >= LEAST_FOR_SCORE);
        let mut found = Vec::from_iter(listed.take(count.into()).map(of_book));
        if found.len() < usize::from(count.min(2)) {
            let lines = self.lines(position, count, None).await;
            for line in lines
                .iter()
                .filter(|line| lines[0].score.loss_to(line.score, mover).points() <= MOST_SOUND_LOSS / 2.0)
            {
                let fresh =
                    line.moves.first().filter(|played| found.iter().all(|own| own.played != **played));
                found.extend(fresh.map(|played| Sound {
                    played: *played,
                    evaluation: line.score,
                    score: None,
                }));
            }
        }
        found.truncate(count.into());
        found
    }
}
