//! The file of puzzles that comes with the app: zlib over postcard. A puzzle's moves are read only when it is asked.

use kibitz_chess::{game::start::Start, score::Score};
use kibitz_review::engine::evaluation::EngineLine;
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes};
use shakmaty::{
    CastlingMode,
    packed::{PackedSetup, PackedUciMove},
    uci::UciMove,
};

use super::problem::Problem;
use crate::{insights::topic::Topic, practice::kind::Kind};

#[derive(Default, Serialize, Deserialize)]
pub struct Pack {
    topics: Vec<String>,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    id: [u8; 8],
    pub rating: u16,
    /// Indexes into the pack's.
    topics: Vec<u8>,
    #[serde(with = "As::<Bytes>")]
    body: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    kind: Kind,
    start: Vec<u8>,
    last: [u8; 2],
    lines: Vec<(Score, Vec<[u8; 2]>)>,
    plies: usize,
    tempts: bool,
}

fn packed(uci: UciMove) -> [u8; 2] {
    PackedUciMove::pack(uci).to_bytes()
}

fn unpacked(bytes: [u8; 2]) -> UciMove {
    PackedUciMove::from_bytes(bytes).unpack()
}

impl Entry {
    pub fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    pub fn problem(&self) -> Option<Problem> {
        let Body { kind, start, last, lines, plies, tempts } = postcard::from_bytes(&self.body).ok()?;
        let setup = PackedSetup::try_from_bytes(&start).ok()?.unpack_standard().ok()?;
        let mut lines = lines
            .into_iter()
            .map(|(score, moves)| EngineLine { score, moves: moves.into_iter().map(unpacked).collect() });
        let start = Start::from_setup(setup, CastlingMode::Standard).ok()?;
        Some(Problem {
            kind,
            start,
            last: unpacked(last),
            best: lines.next()?,
            other: lines.next(),
            plies,
            tempts,
        })
    }
}

impl Pack {
    pub fn read(bytes: &[u8]) -> Option<Pack> {
        postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_zlib(bytes).ok()?).ok()
    }

    pub fn write(&self) -> Option<Vec<u8>> {
        Some(miniz_oxide::deflate::compress_to_vec_zlib(&postcard::to_allocvec(self).ok()?, 10))
    }

    /// `None` if the problem cannot be written.
    pub fn add(&mut self, problem: &Problem, rating: u16, topics: &[Topic]) -> Option<()> {
        let lines = [&problem.best].into_iter().chain(&problem.other);
        let body = Body {
            kind: problem.kind,
            start: PackedSetup::pack_standard(problem.start.fen().as_setup()).ok()?.as_bytes().to_vec(),
            last: packed(problem.last),
            lines: lines.map(|line| (line.score, line.moves.iter().copied().map(packed).collect())).collect(),
            plies: problem.plies,
            tempts: problem.tempts,
        };
        let mut index = |topic: String| {
            if !self.topics.contains(&topic) {
                self.topics.push(topic.clone());
            }
            self.index_of(&topic)
        };
        let topics = topics.iter().map(|topic| index(topic.to_string())).collect::<Option<_>>()?;
        self.entries.push(Entry {
            id: problem.id().to_le_bytes(),
            rating,
            topics,
            body: postcard::to_allocvec(&body).ok()?,
        });
        Some(())
    }

    fn index_of(&self, topic: &str) -> Option<u8> {
        self.topics.iter().position(|own| own == topic)?.try_into().ok()
    }

    /// The entries of one topic, or all of them.
    pub fn on(&self, topic: Option<&str>) -> impl Iterator<Item = &Entry> {
        let wanted = topic.map(|topic| self.index_of(topic));
        self.entries.iter().filter(move |entry| {
            wanted.is_none_or(|index| index.is_some_and(|index| entry.topics.contains(&index)))
        })
    }

    pub fn topics(&self) -> &[String] {
        &self.topics
    }

    pub fn topics_of(&self, entry: &Entry) -> Vec<String> {
        entry.topics.iter().filter_map(|index| self.topics.get(usize::from(*index)).cloned()).collect()
    }
}
