//! Second thoughts: how far a player of this strength, in this much time, sees what the engine sees.

use kibitz_core::{engine::Evaluation, score::Score};
use shakmaty::{Move, Position};

use crate::{
    Instinct,
    features::exchange,
    instinct::{self, CIRCUMSTANCES, SEARCH_DEPTH, SEARCHED_MOVES},
    matrix::softmax,
};

pub(crate) const INPUTS: usize = CIRCUMSTANCES + 26;
const DEPTHS: usize = SEARCH_DEPTH as usize;

/// The engine's view of one move at each depth: the mover's win chance from 0 to 1, and a score that still
/// tells moves apart once the game is decided.
#[derive(Clone, Copy)]
pub(crate) struct Seen {
    pub chance: [f32; DEPTHS],
    pub pawns: [f32; DEPTHS],
}

/// One for each searched move. A depth that the search skipped takes the one before.
pub(crate) fn seen(instinct: &Instinct, search: &[Evaluation]) -> Vec<Seen> {
    let us = instinct.situation.position.turn();
    let of = |&(played, _): &(Move, f32)| {
        let score = |depth: usize| {
            let found = search.iter().rfind(|found| usize::from(found.depth) <= depth + 1).or(search.first());
            found
                .and_then(|found| found.lines.iter().find(|line| line.starts_with(played)))
                .map_or(Score::LEVEL, |line| line.score)
        };
        let pawns = |score: Score| match score {
            Score::Centipawns(white) => libm::asinhf(us.fold_wb(white, -white) as f32 / 200.0),
            Score::Mate { winner, moves } => {
                (4.0 + 2.0 / f32::from(moves.max(1))) * if winner == us { 1.0 } else { -1.0 }
            }
            Score::Finished(_) => 0.0,
        };
        let scores: [Score; DEPTHS] = std::array::from_fn(score);
        Seen {
            chance: scores.map(|score| score.win_chance(us).percent() as f32 / 100.0),
            pawns: scores.map(pawns),
        }
    };
    instinct.moves.iter().take(SEARCHED_MOVES).map(of).collect()
}

/// The best of the moves at each depth.
pub(crate) fn best(seen: &[Seen]) -> Seen {
    let most = |of: fn(&Seen) -> [f32; DEPTHS]| {
        std::array::from_fn(|depth| seen.iter().map(|own| of(own)[depth]).fold(f32::MIN, f32::max))
    };
    Seen { chance: most(|own| own.chance), pawns: most(|own| own.pawns) }
}

/// The log of the probability by instinct, and the inputs: of each searched move, then of the rest together.
pub(crate) fn options(instinct: &Instinct, seen: &[Seen]) -> Vec<(f32, [f32; INPUTS])> {
    let (position, best) = (&instinct.situation.position, best(seen));
    let last = DEPTHS - 1;
    let expected: f32 = seen
        .iter()
        .zip(&instinct.moves)
        .map(|(own, (_, share))| share * (best.chance[last] - own.chance[last]))
        .sum();
    let common = |share: f32, is_rest: bool| {
        vec![
            libm::logf(share) / 2.0 + 1.0,
            share,
            f32::from(is_rest),
            2.0 * best.chance[last] - 1.0,
            (2.0 * best.chance[last] - 1.0).abs(),
            3.0 * expected.sqrt(),
        ]
    };
    let searched = seen.iter().zip(&instinct.moves).map(|(own, &(played, share))| {
        let mut rest = common(share, false);
        rest.extend((0..DEPTHS).map(|depth| 3.0 * (best.chance[depth] - own.chance[depth]).sqrt()));
        rest.extend((0..DEPTHS).map(|depth| libm::tanhf(best.pawns[depth] - own.pawns[depth])));
        let lead = seen
            .iter()
            .map(|other| own.pawns[last] - other.pawns[last])
            .filter(|lead| *lead > 0.0)
            .fold(2.0, f32::min);
        let is_best = f32::from(own.pawns[last] >= best.pawns[last]);
        let net = exchange(position, played);
        let gives_check = kibitz_core::tactics::after(position, played).is_check();
        rest.extend([
            is_best,
            is_best * lead,
            f32::from(own.pawns[last] > 4.0),
            f32::from(own.pawns[last] < -4.0),
        ]);
        rest.extend([
            f32::from(played.is_capture()),
            f32::from(gives_check),
            f32::from(net < 0),
            f32::from(net > 0),
        ]);
        (libm::logf(share), instinct::inputs(instinct, &rest))
    });
    let unsearched: f32 = instinct.moves.iter().skip(SEARCHED_MOVES).map(|(_, share)| share).sum();
    let rest = (unsearched > 0.0).then(|| {
        let mut rest = common(unsearched, true);
        rest.resize(INPUTS - CIRCUMSTANCES, 0.0);
        (libm::logf(unsearched), instinct::inputs(instinct, &rest))
    });
    searched.chain(rest).collect()
}

/// Each move's probability, in the instinct's order, once `correct` has had its say on each option.
pub(crate) fn probabilities(
    instinct: &Instinct,
    seen: &[Seen],
    correct: impl Fn(&[f32; INPUTS]) -> f32,
) -> Vec<f32> {
    let corrections: Vec<f32> = options(instinct, seen).iter().map(|(_, inputs)| correct(inputs)).collect();
    let logit = |(index, (_, share)): (usize, &(Move, f32))| {
        libm::logf(*share) + corrections[index.min(SEARCHED_MOVES)]
    };
    softmax(&instinct.moves.iter().enumerate().map(logit).collect::<Vec<_>>())
}
