//! A finished review in a link, so that its receiver sees it with no search.
//!
//! The text is `1`, the format's version, then the searches in postcard's encoding, zlib-compressed, in URL-safe Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

use crate::{
    coach::CoachLines,
    engine::{EngineLine, Evaluation},
    evaluations::{self, Evaluations, Pass, Run},
    game::Game,
    review::Review,
    score::Score,
    standard,
    timeline::Timeline,
};

const VERSION: char = '1';
/// Several times what the longest link that is made can hold.
const MAX_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
struct Packed {
    standard: u32,
    searches: Vec<(Pass, usize, Vec<PackedLine>)>,
}

/// Each move is its place among the legal ones, so that no link can hold an illegal move.
type PackedLine = (PackedScore, Vec<u8>);

/// From White's side.
#[derive(Serialize, Deserialize)]
enum PackedScore {
    Centipawns(i16),
    Mate(i16),
}

/// In an order that no library's update can change.
fn legal_moves(position: &Chess) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|played| (played.from(), played.to(), played.promotion()));
    moves
}

fn pack(line: &EngineLine, plies: usize, mut position: Chess) -> Option<PackedLine> {
    let score = match line.score {
        Score::Centipawns(white) => PackedScore::Centipawns(white.try_into().ok()?),
        Score::Mate { winner, moves } => {
            PackedScore::Mate(i16::try_from(moves).ok()? * winner.fold_wb(1, -1))
        }
        Score::Finished(_) => return None,
    };
    let places = line.moves.iter().take(plies).map_while(|uci| {
        let played = uci.to_move(&position).ok()?;
        let place = legal_moves(&position).iter().position(|legal| *legal == played)?;
        position.play_unchecked(played);
        u8::try_from(place).ok()
    });
    Some((score, places.collect()))
}

fn unpack((score, places): &PackedLine, mut position: Chess) -> Option<EngineLine> {
    let score = match *score {
        PackedScore::Centipawns(white) => Score::Centipawns(white.into()),
        PackedScore::Mate(0) => return None,
        PackedScore::Mate(moves) => {
            Score::Mate { winner: Color::from_white(moves > 0), moves: moves.unsigned_abs() }
        }
    };
    let moves = places.iter().map(|&place| {
        let played = *legal_moves(&position).get(usize::from(place))?;
        position.play_unchecked(played);
        Some(UciMove::from_chess960(played))
    });
    Some(EngineLine { score, moves: moves.collect::<Option<_>>()? })
}

/// `None` for results that no engine gives.
pub fn encode(game: &Game, evaluations: &Evaluations) -> Option<String> {
    let (timeline, mut searches) = (Timeline::of(game), Vec::new());
    for Run { pass, evaluations } in evaluations.by_pass() {
        // Only the first moves of the preview are ever read.
        let plies = if pass == Pass::Preview { 1 } else { usize::MAX };
        for Evaluation { ply, lines, .. } in evaluations {
            let position = evaluations::searched(&timeline, pass, ply)?;
            let lines = lines.iter().map(|line| pack(line, plies, position.clone()));
            searches.push((pass, ply, lines.collect::<Option<_>>()?));
        }
    }
    let bytes = postcard::to_allocvec(&Packed { standard: standard::VERSION, searches }).ok()?;
    Some(format!(
        "{VERSION}{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9))
    ))
}

/// `None` unless the text holds a whole review of this game by today's standard.
pub fn decode(game: &Game, text: &str) -> Option<(Review, CoachLines)> {
    let packed = URL_SAFE_NO_PAD.decode(text.strip_prefix(VERSION)?).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?;
    let Packed { standard, searches } = postcard::from_bytes(&bytes).ok()?;
    (standard == standard::VERSION).then_some(())?;
    let (timeline, mut all) = (Timeline::of(game), Evaluations::default());
    for (pass, ply, lines) in searches {
        all.get(pass, ply).is_none().then_some(())?;
        let position = evaluations::searched(&timeline, pass, ply)?;
        let lines = lines.iter().map(|line| unpack(line, position.clone())).collect::<Option<_>>()?;
        let run = Run { pass, evaluations: vec![Evaluation { ply, depth: 0, nodes: 0, lines }] };
        all.insert(&timeline, run).then_some(())?;
    }
    let review = Review::new(&timeline, &all);
    review.report.is_some().then(|| (review, CoachLines::new(&timeline, &all)))
}
