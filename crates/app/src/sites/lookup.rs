//! Lichess's cloud evaluations and endgame tablebase. Neither is ever part of a review.

use kibitz_chess::{ply::Ply, score::Score};
use kibitz_review::engine::evaluation::{EngineLine, Evaluation};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, EnPassantMode, Position, fen::Fen, uci::UciMove};

use super::reply::BadReply;

const TABLEBASE_MEN: usize = 7;

fn fen_parameter(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string().replace(' ', "%20")
}

pub fn cloud_url(position: &Chess) -> String {
    let variant = if position.castles().mode().is_chess960() { "&variant=chess960" } else { "" };
    format!("https://lichess.org/api/cloud-eval?fen={}&multiPv=3{variant}", fen_parameter(position))
}

pub fn tablebase_url(position: &Chess) -> String {
    format!("https://tablebase.lichess.org/standard?fen={}", fen_parameter(position))
}

pub fn is_in_tablebase(position: &Chess) -> bool {
    position.board().occupied().count() <= TABLEBASE_MEN
}

#[derive(Deserialize)]
struct Cloud {
    depth: u8,
    #[serde(default)]
    knodes: u64,
    pvs: Vec<CloudLine>,
}

#[derive(Deserialize)]
struct CloudLine {
    moves: String,
    cp: Option<i32>,
    mate: Option<i16>,
}

/// Unlike an engine, the cloud scores for White.
pub fn read_cloud(position: &Chess, json: &str) -> Result<Evaluation, BadReply> {
    let cloud: Cloud = serde_json::from_str(json)?;
    let line = |line: &CloudLine| {
        let mate = line
            .mate
            .map(|moves| Score::Mate { winner: Color::from_white(moves > 0), moves: moves.unsigned_abs() });
        let moves = line.moves.split_whitespace().map_while(|uci| uci.parse().ok()).collect();
        Some(EngineLine { score: mate.or(line.cp.map(Score::Centipawns))?, moves })
    };
    let lines = cloud.pvs.iter().filter_map(line).collect();
    let evaluation =
        Evaluation { ply: Ply::START, depth: cloud.depth, nodes: cloud.knodes.saturating_mul(1000), lines };
    evaluation.fits(position).then_some(evaluation).ok_or(BadReply)
}

/// All from the side to move's point of view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tablebase {
    pub outcome: Outcome,
    /// Best first, each with the moves to mate where they are known.
    pub moves: Vec<(UciMove, Outcome, Option<u16>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Win,
    /// A win, unless the fifty-move rule comes just in time.
    #[serde(alias = "syzygy-win")]
    MaybeWin,
    /// A draw by the fifty-move rule.
    CursedWin,
    Draw,
    BlessedLoss,
    #[serde(alias = "syzygy-loss")]
    MaybeLoss,
    Loss,
    #[serde(other)]
    Unknown,
}

impl Outcome {
    fn for_opponent(self) -> Outcome {
        match self {
            Outcome::Win => Outcome::Loss,
            Outcome::MaybeWin => Outcome::MaybeLoss,
            Outcome::CursedWin => Outcome::BlessedLoss,
            Outcome::BlessedLoss => Outcome::CursedWin,
            Outcome::MaybeLoss => Outcome::MaybeWin,
            Outcome::Loss => Outcome::Win,
            Outcome::Draw | Outcome::Unknown => self,
        }
    }
}

#[derive(Deserialize)]
struct Probe {
    category: Outcome,
    moves: Vec<ProbedMove>,
}

#[derive(Deserialize)]
struct ProbedMove {
    uci: UciMove,
    category: Outcome,
    /// In plies, after the move.
    dtm: Option<i16>,
}

/// The reply gives each move's category as the opponent sees it.
pub fn read_tablebase(json: &str) -> Result<Tablebase, BadReply> {
    let probe: Probe = serde_json::from_str(json)?;
    let own = |probed: ProbedMove| {
        let outcome = probed.category.for_opponent();
        let plies =
            probed.dtm.filter(|_| matches!(outcome, Outcome::Win | Outcome::Loss)).map(i16::unsigned_abs);
        (probed.uci, outcome, plies.map(|plies| plies / 2 + 1))
    };
    let mut moves: Vec<_> = probe.moves.into_iter().map(own).collect();
    moves.sort_by_key(|(_, outcome, _)| *outcome);
    Ok(Tablebase { outcome: probe.category, moves })
}
