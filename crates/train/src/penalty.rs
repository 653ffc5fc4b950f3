//! Fitting the model's loss penalty, so that its moves blunder as often as people's by a deeper search than its own.

use anyhow::Result;
use fastrand::Rng;
use kibitz_human::{model::Model, penalty, policy::job_among};
use kibitz_review::engine::{evaluation::Evaluation, job::Job};
use shakmaty::Move;

use crate::{corpus::Played, searched::Searched};

const JUDGE_DEPTH: u8 = 10;
/// In points of win chance.
const BLUNDER: f64 = 20.0;
const MOST_PENALTY: f32 = 0.05;
const STEPS: u16 = 100;

/// A position in which the move drawn from the model is not the one that was played.
struct Disagreement<'a> {
    position: &'a Searched<'a>,
    shares: Vec<f32>,
    drawn: usize,
    lever: f32,
}

impl Disagreement<'_> {
    /// The one drawn and the one played.
    fn moves(&self) -> [Move; 2] {
        let Searched { game, ply, policy, .. } = self.position;
        [policy.moves[self.drawn].0, game.moves[*ply]]
    }

    /// Both moves, beside the shallow search's favourite.
    fn job(&self) -> Job {
        let Searched { game, ply, policy, seen } = self.position;
        let favourite =
            policy.searched().zip(seen).max_by(|a, b| a.1.last_chance().total_cmp(&b.1.last_chance()));
        let mut moves = self.moves().to_vec();
        moves.extend(favourite.map(|(played, _)| played).filter(|played| !self.moves().contains(played)));
        job_among(&game.timeline(*ply), JUDGE_DEPTH, &moves)
    }

    /// 1 if only the drawn move is a blunder, and -1 if only the played one is.
    fn excess(&self, judged: &Evaluation) -> f32 {
        let chances = judged
            .lines
            .iter()
            .map(|line| (line, line.score.win_chance(Played::mover(self.position.ply)).percent()));
        let best = chances.clone().map(|(_, chance)| chance).fold(0.0, f64::max);
        let [drawn, played] = self
            .moves()
            .map(|of| chances.clone().any(|(line, chance)| line.starts_with(of) && best - chance > BLUNDER));
        f32::from(drawn) - f32::from(played)
    }

    /// How much likelier the drawn move would have been with this penalty, so that one judgement serves every value.
    fn weight(&self, penalty: f32) -> f32 {
        penalty::apply(penalty * self.lever, &self.shares, &self.position.seen)[self.drawn]
            / self.shares[self.drawn]
    }
}

/// The least penalty at which the model blunders no more than the people of these positions did.
pub(super) fn fit(
    model: &Model,
    positions: &[Searched],
    rng: &mut Rng,
    search: impl Fn(Vec<Job>) -> Result<Vec<Vec<Evaluation>>>,
) -> Result<f32> {
    let mut disagreements = Vec::new();
    for position in positions {
        let lever = penalty::lever(position.policy.situation.conditions.rating());
        let (shares, mut left) = (model.rerank(&position.policy, &position.seen), rng.f32());
        let drawn = shares.iter().position(|share| {
            left -= share;
            left < 0.0
        });
        let can_blunder = position.seen.iter().any(|own| 100.0 * f64::from(own.last_chance()) > BLUNDER);
        let one = Disagreement { position, shares, drawn: drawn.unwrap_or(0), lever };
        let [drawn, played] = one.moves();
        disagreements.extend((drawn != played && lever > 0.0 && can_blunder).then_some(one));
    }
    let judged = search(disagreements.iter().map(Disagreement::job).collect())?;
    let telling: Vec<(&Disagreement, f32)> = disagreements
        .iter()
        .zip(&judged)
        .filter_map(|(one, depths)| Some((one, one.excess(depths.last()?))))
        .filter(|(_, excess)| *excess != 0.0)
        .collect();
    let excess = |penalty: f32| {
        telling.iter().map(|(one, excess)| one.lever * one.weight(penalty) * excess).sum::<f32>()
    };
    let mut values = (0..STEPS).map(|step| MOST_PENALTY * f32::from(step) / f32::from(STEPS));
    let penalty = values.find(|penalty| excess(*penalty) <= 0.0).unwrap_or(MOST_PENALTY);
    let [more, fewer] = [1.0, -1.0].map(|sign| telling.iter().filter(|(_, excess)| *excess == sign).count());
    eprintln!(
        "Loss penalty: {penalty}. Without it, the model alone blundered in {more} positions, and the player alone in {fewer}"
    );
    Ok(penalty)
}
