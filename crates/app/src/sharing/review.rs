//! A finished review in a link, so that its receiver sees it with no search.
//!
//! The text is `2`, the format's version, then the searches in postcard's encoding, zlib-compressed, in URL-safe Base64.
//! Version `1` lacks the list of searches that were cut short, which follows the others.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use kibitz_chess::{
    book::Book,
    game::Game,
    ply::Ply,
    score::{Score, Solved},
    timeline::Timeline,
};
use kibitz_coach::{coach::Coach, commentary::Commentary, lines::CoachLines};
use kibitz_review::{
    engine::evaluation::{EngineLine, Evaluation},
    evaluations::{self, Evaluations, Pass, Run},
    grading::Review,
    standard,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

const VERSION: char = '2';
/// Several times what the longest link that is made can hold.
const MAX_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
struct Packed {
    standard: u32,
    searches: Vec<(Pass, Ply, Vec<PackedLine>)>,
}

/// The depth of each search that did not reach the review's.
type Cuts = BTreeMap<(Pass, Ply), u8>;

/// Each move is its place among the legal ones, so that no link can hold an illegal move.
type PackedLine = (PackedScore, Vec<u8>);

/// From White's side.
#[derive(Serialize, Deserialize)]
enum PackedScore {
    Centipawns(i16),
    Mate(i16),
    SolvedDraw,
    FiftyMoveDraw,
    SolvedWin { is_white: bool, mate: Option<u16> },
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
        Score::Solved(Solved::Draw) => PackedScore::SolvedDraw,
        Score::Solved(Solved::FiftyMoveDraw) => PackedScore::FiftyMoveDraw,
        Score::Solved(Solved::Win { winner, mate }) => {
            PackedScore::SolvedWin { is_white: winner.is_white(), mate }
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
        PackedScore::Mate(0) | PackedScore::SolvedWin { mate: Some(0), .. } => return None,
        PackedScore::SolvedDraw => Score::Solved(Solved::Draw),
        PackedScore::FiftyMoveDraw => Score::Solved(Solved::FiftyMoveDraw),
        PackedScore::SolvedWin { is_white, mate } => {
            Score::Solved(Solved::Win { winner: Color::from_white(is_white), mate })
        }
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

/// `standard` is the version that made the review. `None` for results that no engine gives.
pub fn encode(game: &Game, evaluations: &Evaluations, standard: u32) -> Option<String> {
    let (timeline, mut searches, mut cuts) = (Timeline::of(game), Vec::new(), Cuts::new());
    for Run { pass, evaluations } in evaluations.by_pass() {
        // Only the first moves of these are ever read.
        let plies = if matches!(pass, Pass::Preview | Pass::Playout) { 1 } else { usize::MAX };
        for found in evaluations {
            let (ply, lines) = (found.ply, &found.lines);
            let cut = found.cut_at().filter(|_| matches!(pass, Pass::First | Pass::Second));
            cuts.extend(cut.map(|depth| ((pass, ply), depth)));
            let position = evaluations::searched(&timeline, pass, ply)?;
            let lines = lines.iter().map(|line| pack(line, plies, position.clone()));
            searches.push((pass, ply, lines.collect::<Option<_>>()?));
        }
    }
    let bytes = postcard::to_allocvec(&(Packed { standard, searches }, cuts)).ok()?;
    Some(format!(
        "{VERSION}{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9))
    ))
}

/// `None` unless the text holds a whole review of this game by today's standard or an earlier one.
pub fn decode(game: &Game, text: &str, book: Option<&Book>) -> Option<Commentary> {
    let packed = URL_SAFE_NO_PAD.decode(text.strip_prefix(['1', VERSION])?).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?;
    let (Packed { standard, searches }, rest) = postcard::take_from_bytes(&bytes).ok()?;
    let cuts: Cuts = if text.starts_with(VERSION) { postcard::from_bytes(rest).ok()? } else { Cuts::new() };
    (1..=standard::VERSION).contains(&standard).then_some(())?;
    let (timeline, mut all) = (Timeline::of(game), Evaluations::default());
    for (pass, ply, lines) in searches {
        all.get(pass, ply).is_none().then_some(())?;
        let position = evaluations::searched(&timeline, pass, ply)?;
        let lines = lines.iter().map(|line| unpack(line, position.clone())).collect::<Option<_>>()?;
        let depth = cuts.get(&(pass, ply)).copied().unwrap_or(standard::DEPTH);
        let run = Run { pass, evaluations: vec![Evaluation { ply, depth, nodes: 0, lines }] };
        all.insert(&timeline, run).then_some(())?;
    }
    let review = Review::new(&timeline, &all);
    review
        .report
        .is_some()
        .then(|| Coach::new(game, &review, &CoachLines::new(&timeline, &all)).with_book(book).commentary())
}
