//! The policy network, which chooses among moves from the board alone, coarse to fine.
//!
//! The coarse stage scores every move: its features summed, gated by the situation. The fine stage
//! corrects the scores of the likeliest few, with dearer features and two more layers.

use shakmaty::{Chess, Move, MoveList, Position};

use crate::{
    Conditions, Situation,
    features::{self, Candidate, RowList, Sight},
    matrix::{Matrix, Rows, add_scaled, dot, relu, softmax},
};

pub(crate) const CONTEXT: usize = 128;
pub(crate) const COARSE: usize = 64;
pub(crate) const FINE: usize = 128;
pub(crate) const JUDGE: usize = 64;
const CANDIDATES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub context: Matrix<CONTEXT>,
    pub coarse: Matrix<COARSE>,
    pub fine: Matrix<FINE>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layers {
    pub coarse_gate: Matrix<COARSE>,
    pub coarse_bias: Matrix<COARSE>,
    pub coarse_score: Matrix<COARSE>,
    pub fine_gate: Matrix<FINE>,
    pub fine_bias: Matrix<FINE>,
    /// From the coarse stage's output for this move, and from its mean over all the moves.
    pub fine_own: Matrix<FINE>,
    pub fine_rivals: Matrix<FINE>,
    pub judge: Matrix<JUDGE>,
    /// From the strongest of each unit in the fine stage, so that the candidates are judged against each other.
    pub judge_rivals: Matrix<JUDGE>,
    pub judge_score: Matrix<JUDGE>,
}

#[derive(Clone, Debug)]
pub(crate) struct PolicyNet {
    pub tables: Tables,
    pub layers: Layers,
}

/// One move's way through a stage. Only training reads more than its output.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub(crate) struct Unit<const N: usize> {
    pub rows: std::ops::Range<usize>,
    pub sum: [f32; N],
    pub output: [f32; N],
}

/// All that a forward pass worked out.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub(crate) struct Pass {
    pub moves: MoveList,
    pub probabilities: Vec<f32>,
    pub coarse_shares: Vec<f32>,
    /// Of the context, the coarse stage and the fine stage.
    pub rows: [RowList; 3],
    pub context: [f32; CONTEXT],
    pub coarse_gate: [f32; COARSE],
    pub coarse_units: Vec<Unit<COARSE>>,
    pub mean_coarse: [f32; COARSE],
    pub fine_gate: [f32; FINE],
    /// Each with its move's index.
    pub fine_units: Vec<(usize, Unit<FINE>)>,
    pub strongest_fine: [f32; FINE],
    pub judgements: Vec<[f32; JUDGE]>,
}

fn gated<const N: usize>(sum: &[f32; N], gate: &[f32; N], mut bias: [f32; N]) -> [f32; N] {
    for index in 0..N {
        bias[index] += sum[index] * (1.0 + gate[index]);
    }
    relu(bias)
}

impl Layers {
    pub fn new() -> Layers {
        Layers {
            coarse_gate: Matrix::layer(CONTEXT),
            coarse_bias: Matrix::layer(CONTEXT),
            coarse_score: Matrix::table(1),
            fine_gate: Matrix::layer(CONTEXT),
            fine_bias: Matrix::layer(CONTEXT),
            fine_own: Matrix::layer(COARSE),
            fine_rivals: Matrix::layer(COARSE),
            judge: Matrix::layer(FINE),
            judge_rivals: Matrix::layer(FINE),
            judge_score: Matrix::table(1),
        }
    }

    pub fn views(&mut self) -> [Rows<'_>; 10] {
        [
            self.coarse_gate.view(),
            self.coarse_bias.view(),
            self.coarse_score.view(),
            self.fine_gate.view(),
            self.fine_bias.view(),
            self.fine_own.view(),
            self.fine_rivals.view(),
            self.judge.view(),
            self.judge_rivals.view(),
            self.judge_score.view(),
        ]
    }
}

impl PolicyNet {
    /// All zeros. Any one example shows how many rows each table needs.
    pub fn new() -> PolicyNet {
        let example = Situation::of_legal(
            &Chess::default(),
            &[],
            Conditions { ratings: [1500; 2], control: None, clocks: None },
        );
        let (sight, played) = (Sight::new(&example), example.position.legal_moves()[0]);
        let [mut context, mut coarse, mut fine] = [(); 3].map(|()| RowList::default());
        features::context(&sight, &mut context);
        features::coarse(&sight, played, &mut coarse);
        features::fine(&sight, &[Candidate::new(&sight, played, 1.0)], 0, &mut fine);
        let tables = Tables {
            context: Matrix::table(context.table_rows()),
            coarse: Matrix::table(coarse.table_rows()),
            fine: Matrix::table(fine.table_rows()),
        };
        PolicyNet { tables, layers: Layers::new() }
    }

    pub fn views(&mut self) -> Vec<Rows<'_>> {
        [self.tables.context.view(), self.tables.coarse.view(), self.tables.fine.view()]
            .into_iter()
            .chain(self.layers.views())
            .collect()
    }

    /// Every legal move with its probability, the likeliest first.
    pub fn ranked(&self, situation: &Situation) -> Vec<(Move, f32)> {
        let pass = self.forward(situation);
        let mut ranked: Vec<(Move, f32)> = pass.moves.into_iter().zip(pass.probabilities).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    pub fn forward(&self, situation: &Situation) -> Pass {
        let PolicyNet { tables, layers } = self;
        let (sight, moves) = (Sight::new(situation), situation.position.legal_moves());
        let [mut context_rows, mut coarse_rows, mut fine_rows] = [(); 3].map(|()| RowList::with_room());
        features::context(&sight, &mut context_rows);
        let context = relu(tables.context.sum(&context_rows.rows));

        let (coarse_gate, coarse_bias) =
            (layers.coarse_gate.apply(&context), layers.coarse_bias.apply(&context));
        let coarse = |played: &Move| {
            let first = coarse_rows.rows.len();
            features::coarse(&sight, *played, &mut coarse_rows);
            let sum = tables.coarse.sum(&coarse_rows.rows[first..]);
            Unit { rows: first..coarse_rows.rows.len(), sum, output: gated(&sum, &coarse_gate, coarse_bias) }
        };
        let coarse_units: Vec<Unit<COARSE>> = moves.iter().map(coarse).collect();
        let mut scores: Vec<f32> =
            coarse_units.iter().map(|unit| dot(&unit.output, &layers.coarse_score.0[0])).collect();
        let coarse_shares = softmax(&scores);
        let mut mean_coarse = [0.0; COARSE];
        coarse_units
            .iter()
            .zip(&coarse_shares)
            .for_each(|(unit, share)| add_scaled(&mut mean_coarse, &unit.output, *share));

        let mut order: Vec<usize> = (0..moves.len()).collect();
        order.sort_by(|&a, &b| coarse_shares[b].total_cmp(&coarse_shares[a]));
        order.truncate(CANDIDATES);
        let candidates: Vec<Candidate> =
            order.iter().map(|&index| Candidate::new(&sight, moves[index], coarse_shares[index])).collect();
        let (fine_gate, mut fine_bias) = (layers.fine_gate.apply(&context), layers.fine_bias.apply(&context));
        add_scaled(&mut fine_bias, &layers.fine_rivals.apply(&mean_coarse), 1.0);
        let fine = |(rank, &index): (usize, &usize)| {
            let first = fine_rows.rows.len();
            features::fine(&sight, &candidates, rank, &mut fine_rows);
            let (sum, mut bias) = (
                tables.fine.sum(&fine_rows.rows[first..]),
                layers.fine_own.apply(&coarse_units[index].output),
            );
            add_scaled(&mut bias, &fine_bias, 1.0);
            (index, Unit { rows: first..fine_rows.rows.len(), sum, output: gated(&sum, &fine_gate, bias) })
        };
        let fine_units: Vec<(usize, Unit<FINE>)> = order.iter().enumerate().map(fine).collect();

        let mut strongest_fine = [0.0; FINE];
        for (_, unit) in &fine_units {
            strongest_fine
                .iter_mut()
                .zip(unit.output)
                .for_each(|(most, own)| *most = if own > *most { own } else { *most });
        }
        let rivals = layers.judge_rivals.apply(&strongest_fine);
        let judge = |(index, unit): &(usize, Unit<FINE>)| {
            let mut judgement = layers.judge.apply(&unit.output);
            add_scaled(&mut judgement, &rivals, 1.0);
            let judgement = relu(judgement);
            scores[*index] += dot(&judgement, &layers.judge_score.0[0]);
            judgement
        };
        let judgements = fine_units.iter().map(judge).collect();
        let rows = [context_rows, coarse_rows, fine_rows];
        Pass {
            probabilities: softmax(&scores),
            moves,
            coarse_shares,
            rows,
            context,
            coarse_gate,
            coarse_units,
            mean_coarse,
            fine_gate,
            fine_units,
            strongest_fine,
            judgements,
        }
    }
}
