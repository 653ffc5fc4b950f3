use kibitz_human::{policy::Policy, reranker::Seen};

use crate::corpus::Played;

pub(super) struct Searched<'a> {
    pub game: &'a Played,
    pub ply: usize,
    pub policy: Policy,
    pub seen: Vec<Seen>,
}
