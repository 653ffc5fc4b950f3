use kibitz_core::{engine::Evaluation, score::Score};
use shakmaty::{Move, Position};

use crate::{
    BadWeights, Instinct, Outcome, Situation, ThinkTime, care, habits,
    matrix::{Committee, Matrix, Rows, SmallNet, softmax},
    outcome,
    policy::Policy,
    reflection::{self, Seen},
    think, weights,
};

#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) policy: Policy,
    pub(crate) habits: Committee<{ habits::INPUTS }>,
    pub(crate) reflection: Committee<{ reflection::INPUTS }>,
    /// One number: the care that is taken at a lever of 1.
    pub(crate) care: Matrix<1>,
    pub(crate) think: SmallNet<{ think::INPUTS }, { think::BINS }>,
    pub(crate) outcome: SmallNet<{ outcome::INPUTS }, 3>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    /// Every legal move, the likeliest first.
    pub moves: Vec<Choice>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub played: Move,
    pub probability: f32,
    /// Given that this is the move chosen.
    pub think: ThinkTime,
}

impl Model {
    pub(crate) fn new(policy: Policy) -> Model {
        Model {
            policy,
            habits: Committee::new(),
            reflection: Committee::new(),
            care: Matrix::table(1),
            think: SmallNet::new(),
            outcome: SmallNet::new(),
        }
    }

    pub(crate) fn views(&mut self) -> Vec<Rows<'_>> {
        let small =
            [self.think.views(), self.outcome.views()].into_iter().flatten().chain([self.care.view()]);
        self.policy
            .views()
            .into_iter()
            .chain(self.habits.views())
            .chain(self.reflection.views())
            .chain(small)
            .collect()
    }

    /// Reads a file such as this crate's `weights.bin`.
    pub fn load(bytes: &[u8]) -> Result<Model, BadWeights> {
        let mut model = Model::new(Policy::new());
        weights::read(bytes, model.views())?;
        Ok(model)
    }

    pub fn instinct(&self, situation: Situation) -> Instinct {
        habits::correct(Instinct::uncorrected(&self.policy, situation), &self.habits)
    }

    /// `search` holds the result of [`Instinct::job`] at each depth, the shallowest first.
    pub fn predict(&self, instinct: &Instinct, search: &[Evaluation]) -> Prediction {
        self.predict_with_care(instinct, search, |own| own)
    }

    /// Each move's probability after second thoughts, in the instinct's order.
    pub(crate) fn reflect(&self, instinct: &Instinct, seen: &[Seen]) -> Vec<f32> {
        instinct.corrected_by(
            &self.reflection,
            &reflection::options(&self.policy, instinct, seen),
            seen.len(),
        )
    }

    /// `adjust` is given the model's own care.
    pub(crate) fn predict_with_care(
        &self,
        instinct: &Instinct,
        search: &[Evaluation],
        adjust: impl Fn(f32) -> f32,
    ) -> Prediction {
        let seen = reflection::seen(instinct, search);
        let care = self.care.0[0][0] * care::lever(instinct.situation.conditions.rating());
        let probabilities = care::take(adjust(care), &self.reflect(instinct, &seen), &seen);
        let choice = |(rank, probability): (usize, f32)| {
            let think = ThinkTime::new(self.think.apply(&think::inputs(instinct, rank)), instinct);
            Choice { played: instinct.moves[rank].0, probability, think }
        };
        let mut moves: Vec<Choice> = probabilities.into_iter().enumerate().map(choice).collect();
        moves.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        let outcome = self.ends(&outcome::inputs(instinct, &seen));
        Prediction { moves, outcome: outcome.within_the_rules(instinct.situation.position()) }
    }

    fn ends(&self, inputs: &[f32; outcome::INPUTS]) -> Outcome {
        let ends = softmax(&self.outcome.apply(inputs));
        Outcome { win: ends[0], draw: ends[1], loss: ends[2] }
    }

    /// The outcome by a deeper search's `score`, which sees the sacrifices that the model's own search takes for blunders.
    /// It is midway between the two sides' views: each favours the side to move, and a game's line would zigzag.
    pub(crate) fn outcome_given(&self, instinct: &Instinct, score: Score) -> Outcome {
        let position = instinct.situation.position();
        let [ours, theirs] = [position.turn(), !position.turn()]
            .map(|side| self.ends(&outcome::inputs_given(instinct, side, score)));
        ours.midway(theirs.reversed()).within_the_rules(position)
    }
}

impl Prediction {
    /// Zero for a move that is not legal.
    pub fn probability(&self, played: Move) -> f32 {
        self.moves.iter().find(|choice| choice.played == played).map_or(0.0, |choice| choice.probability)
    }

    /// The mean thinking time in seconds, over the moves that might be chosen.
    pub fn think(&self) -> f32 {
        self.moves.iter().map(|choice| choice.probability * choice.think.mean()).sum()
    }

    /// The move at this share of the way through the probabilities. A uniform `share` draws a sample.
    pub fn sample(&self, share: f32) -> Option<&Choice> {
        let mut left = share;
        let reached = |choice: &&Choice| {
            left -= choice.probability;
            left < 0.0
        };
        self.moves.iter().find(reached).or(self.moves.first())
    }
}
