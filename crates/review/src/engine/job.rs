use std::{collections::BTreeMap, num::NonZeroU32};

use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use shakmaty::{Chess, Color, EnPassantMode, Move, Position, fen::Fen, uci::UciMove};

use super::{evaluation::Evaluation, limits::Limits, playout};
use crate::tablebase::{self, Tablebase};

/// Searches that one engine makes in order, from a cleared state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    timeline: Timeline,
    /// The only first moves to consider, if any are given.
    among: Vec<UciMove>,
    /// The FEN of each searched position that no moves lead to.
    detached: BTreeMap<Ply, String>,
    kind: Kind,
    limits: Limits,
    searches: Vec<Search>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    /// The tablebase corrects its results.
    Exact,
    /// Each search's best move is played, and the position that it reaches is searched next.
    Playout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Search {
    pub ply: Ply,
    pub turn: Color,
    /// What the engine is asked for.
    pub asked: usize,
    /// Fewer than asked for when there are few legal moves.
    pub lines: usize,
}

impl Search {
    /// `None` without a legal move.
    fn new(position: &Chess, ply: Ply, asked: usize) -> Option<Search> {
        let lines = position.legal_moves().len().min(asked);
        (lines > 0).then_some(Search { ply, turn: position.turn(), asked, lines })
    }
}

impl Job {
    /// The engine's own view. Positions without a legal move are left out.
    pub fn new(timeline: &Timeline, plies: impl IntoIterator<Item = Ply>, limits: Limits) -> Job {
        Job::of_kind(Kind::Plain, timeline, plies, limits)
    }

    /// The same, corrected by the tablebase.
    pub fn exact(timeline: &Timeline, plies: impl IntoIterator<Item = Ply>, limits: Limits) -> Job {
        Job::of_kind(Kind::Exact, timeline, plies, limits)
    }

    /// The engine plays both sides from the last position. The one result has all its moves, and its last score.
    pub(crate) fn playout(timeline: &Timeline) -> Job {
        Job::of_kind(Kind::Playout, timeline, [timeline.end()], playout::LIMITS)
    }

    fn of_kind(kind: Kind, timeline: &Timeline, plies: impl IntoIterator<Item = Ply>, limits: Limits) -> Job {
        let search = |ply: Ply| {
            let position = timeline.positions().get(ply.index())?;
            // The captures that the tablebase will score must not crowd out the other moves.
            let solved = if kind == Kind::Exact { tablebase::ways_in(position) } else { 0 };
            Search::new(position, ply, usize::from(limits.lines) + solved)
        };
        let searches = plies.into_iter().filter_map(search).collect();
        Job {
            timeline: timeline.clone(),
            among: Vec::new(),
            detached: BTreeMap::new(),
            kind,
            limits,
            searches,
        }
    }

    /// One line for each position. Its result carries the ply beside it.
    pub(crate) fn of_positions(positions: &[(Ply, Chess)], depth: u8, nodes: u64) -> Job {
        Job {
            detached: positions.iter().map(|(ply, position)| (*ply, engine_fen(position))).collect(),
            searches: positions.iter().filter_map(|(ply, position)| Search::new(position, *ply, 1)).collect(),
            ..Job::new(&Timeline::play(&Start::default(), []), [], Limits::fixed(depth, nodes))
        }
    }

    /// Of its searches, in order.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.searches.iter().map(|search| search.ply)
    }

    /// Considers only these moves, which must be legal, or with none, all. It is for a job of one search.
    pub fn among(mut self, moves: impl IntoIterator<Item = Move>) -> Job {
        self.among = moves.into_iter().map(UciMove::from_chess960).collect();
        if !self.among.is_empty() {
            self.searches.iter_mut().for_each(|search| search.lines = search.lines.min(self.among.len()));
        }
        self
    }

    pub fn no_deeper_than(mut self, depth: u8) -> Job {
        self.limits.depth = self.limits.depth.min(depth);
        self
    }

    pub(crate) fn needs_tablebase(&self) -> bool {
        self.kind == Kind::Exact && self.plies().any(|ply| tablebase::bears_on(self.timeline.position(ply)))
    }

    /// `None` if that takes the tablebase, and there is none.
    pub(crate) fn corrected(&self, found: Evaluation, tables: Option<&Tablebase>) -> Option<Evaluation> {
        if self.kind != Kind::Exact || !tablebase::bears_on(self.timeline.position(found.ply)) {
            return Some(found);
        }
        Some(tables?.correct(&self.timeline, found, &self.among, usize::from(self.limits.lines)))
    }

    /// The search that follows those that are `done`, with its limit in nodes.
    pub(super) fn next(&mut self, done: &[Evaluation]) -> Option<(Search, u64)> {
        if let (Kind::Playout, Some(last)) = (self.kind, done.last()) {
            self.timeline =
                self.timeline.followed_by(last.best()?.first_move(self.timeline.position(last.ply))?);
            playout::goes_on(&self.timeline, done).then_some(())?;
            let ply = self.timeline.end();
            self.searches.extend(Search::new(self.timeline.position(ply), ply, 1));
        }
        Some((*self.searches.get(done.len())?, self.limits.nodes_after(done, self.searches.len())))
    }

    pub(super) fn results(&self, done: Vec<Evaluation>) -> Vec<Evaluation> {
        match self.kind {
            Kind::Playout => Vec::from_iter(playout::result(&self.timeline, &done)),
            Kind::Plain | Kind::Exact => done,
        }
    }

    /// The history goes along, so that the engine sees repetitions.
    pub(super) fn position_command(&self, search: Search) -> String {
        let start = self
            .detached
            .get(&search.ply)
            .cloned()
            .unwrap_or_else(|| engine_fen(self.timeline.position(Ply::START)));
        let history = self.timeline.moves().iter().take(search.ply.index());
        let moves: String = history.map(|played| format!(" {}", UciMove::from_chess960(*played))).collect();
        format!("position fen {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
    }

    pub(super) fn go_command(&self, nodes: u64) -> String {
        let among: String = self.among.iter().map(|uci| format!(" {uci}")).collect();
        let keyword = if among.is_empty() { "" } else { " searchmoves" };
        format!("go depth {} nodes {nodes}{keyword}{among}", self.limits.depth)
    }
}

/// Stockfish refuses huge counters, and nothing past these bounds changes its search.
fn engine_fen(position: &Chess) -> String {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.halfmoves = setup.halfmoves.min(100);
    setup.fullmoves = NonZeroU32::MIN;
    Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}
