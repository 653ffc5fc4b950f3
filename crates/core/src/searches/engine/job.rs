use std::{collections::BTreeMap, num::NonZeroU32};

use shakmaty::{Chess, Color, EnPassantMode, Move, Position, fen::Fen, uci::UciMove};

use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub lines: u8,
    /// Never set in a review, whose result must not depend on the device.
    pub millis: Option<u32>,
}

/// Searches that one engine makes in order, from a cleared state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    start: String,
    moves: Vec<UciMove>,
    /// The only first moves to consider, if any are given.
    among: Vec<UciMove>,
    /// The FEN of each searched position that no moves lead to.
    detached: BTreeMap<usize, String>,
    nodes: Option<u64>,
    pub(super) limits: Limits,
    pub(super) searches: Vec<Search>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Search {
    pub ply: usize,
    pub turn: Color,
    /// Fewer than asked for when there are few legal moves.
    pub lines: usize,
}

impl Job {
    /// Positions without a legal move are left out.
    pub fn new(timeline: &Timeline, plies: impl IntoIterator<Item = usize>, limits: Limits) -> Job {
        let searches: Vec<Search> = plies
            .into_iter()
            .filter_map(|ply| {
                let position = timeline.positions().get(ply)?;
                let lines = position.legal_moves().len().min(usize::from(limits.lines));
                (lines > 0).then_some(Search { ply, turn: position.turn(), lines })
            })
            .collect();
        let history = searches.iter().map(|search| search.ply).max().unwrap_or(0);
        let moves = timeline.moves().iter().take(history).copied().map(UciMove::from_chess960).collect();
        let start = engine_fen(timeline.position(0));
        Job { start, moves, among: Vec::new(), detached: BTreeMap::new(), nodes: None, limits, searches }
    }

    /// One line for each position, which must have a legal move. Its result carries the ply beside it.
    pub(crate) fn of_positions(positions: &[(usize, Chess)], depth: u8, nodes: u64) -> Job {
        let search = |(ply, position): &(usize, Chess)| Search { ply: *ply, turn: position.turn(), lines: 1 };
        Job {
            start: String::new(),
            moves: Vec::new(),
            among: Vec::new(),
            detached: positions.iter().map(|(ply, position)| (*ply, engine_fen(position))).collect(),
            nodes: Some(nodes),
            limits: Limits { depth, lines: 1, millis: None },
            searches: positions.iter().map(search).collect(),
        }
    }

    /// Of its searches, in order.
    pub fn plies(&self) -> impl Iterator<Item = usize> {
        self.searches.iter().map(|search| search.ply)
    }

    /// Considers only these moves, which must be legal. It is for a job of one search.
    pub fn among(mut self, moves: impl IntoIterator<Item = Move>) -> Job {
        self.among = moves.into_iter().map(UciMove::from_chess960).collect();
        self.searches.iter_mut().for_each(|search| search.lines = search.lines.min(self.among.len()));
        self
    }

    /// The history goes along, so that the engine sees repetitions.
    pub(super) fn position_command(&self, search: Search) -> String {
        let start = self.detached.get(&search.ply).unwrap_or(&self.start);
        let moves: String = self.moves.iter().take(search.ply).map(|uci| format!(" {uci}")).collect();
        format!("position fen {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
    }

    pub(super) fn go_command(&self) -> String {
        let time = self.limits.millis.map(|millis| format!(" movetime {millis}")).unwrap_or_default();
        let nodes = self.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
        let among: String = self.among.iter().map(|uci| format!(" {uci}")).collect();
        format!(
            "go depth {}{time}{nodes}{}{among}",
            self.limits.depth,
            if among.is_empty() { "" } else { " searchmoves" }
        )
    }
}

/// Stockfish refuses huge counters, and nothing past these bounds changes its search.
fn engine_fen(position: &Chess) -> String {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.halfmoves = setup.halfmoves.min(100);
    setup.fullmoves = NonZeroU32::MIN;
    Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}
