//! The network that chooses among moves from the board alone.
//!
//! Every move gets a *glance*: its features summed, gated by the situation. The likeliest few then
//! get a *look*, with dearer features and two more layers, which corrects their scores.

use shakmaty::{Chess, Move, MoveList, Position};

use crate::{
    Conditions, Situation,
    features::{self, Candidate, RowList, Sight},
    matrix::{Matrix, Rows, add_scaled, dot, relu, softmax},
};

pub(crate) const CONTEXT: usize = 128;
pub(crate) const GLANCE: usize = 64;
pub(crate) const LOOK: usize = 128;
pub(crate) const JUDGE: usize = 64;
const CANDIDATES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub context: Matrix<CONTEXT>,
    pub glance: Matrix<GLANCE>,
    pub look: Matrix<LOOK>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layers {
    pub glance_gate: Matrix<GLANCE>,
    pub glance_bias: Matrix<GLANCE>,
    pub glance_score: Matrix<GLANCE>,
    pub look_gate: Matrix<LOOK>,
    pub look_bias: Matrix<LOOK>,
    /// From the move's own glance, and from the mean of all the glances.
    pub look_own: Matrix<LOOK>,
    pub look_rivals: Matrix<LOOK>,
    pub judge: Matrix<JUDGE>,
    /// From the strongest of each unit among the looks, so that the candidates are judged against each other.
    pub judge_rivals: Matrix<JUDGE>,
    pub judge_score: Matrix<JUDGE>,
}

#[derive(Clone, Debug)]
pub(crate) struct Policy {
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
    pub by_glance: Vec<f32>,
    /// Of the context, the glances and the looks.
    pub rows: [RowList; 3],
    pub context: [f32; CONTEXT],
    pub glance_gate: [f32; GLANCE],
    pub glances: Vec<Unit<GLANCE>>,
    pub mean_glance: [f32; GLANCE],
    pub look_gate: [f32; LOOK],
    /// Each with its move's index.
    pub looks: Vec<(usize, Unit<LOOK>)>,
    pub strongest_look: [f32; LOOK],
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
            glance_gate: Matrix::layer(CONTEXT),
            glance_bias: Matrix::layer(CONTEXT),
            glance_score: Matrix::table(1),
            look_gate: Matrix::layer(CONTEXT),
            look_bias: Matrix::layer(CONTEXT),
            look_own: Matrix::layer(GLANCE),
            look_rivals: Matrix::layer(GLANCE),
            judge: Matrix::layer(LOOK),
            judge_rivals: Matrix::layer(LOOK),
            judge_score: Matrix::table(1),
        }
    }

    pub fn views(&mut self) -> [Rows<'_>; 10] {
        [
            self.glance_gate.view(),
            self.glance_bias.view(),
            self.glance_score.view(),
            self.look_gate.view(),
            self.look_bias.view(),
            self.look_own.view(),
            self.look_rivals.view(),
            self.judge.view(),
            self.judge_rivals.view(),
            self.judge_score.view(),
        ]
    }
}

impl Policy {
    /// All zeros. Any one example shows how many rows each table needs.
    pub fn new() -> Policy {
        let example = Situation::of_legal(
            &Chess::default(),
            &[],
            Conditions { ratings: [1500; 2], control: None, clocks: None },
        );
        let (sight, played) = (Sight::new(&example), example.position.legal_moves()[0]);
        let [mut context, mut glance, mut look] = [(); 3].map(|()| RowList::default());
        features::context(&sight, &mut context);
        features::glance(&sight, played, &mut glance);
        features::look(&sight, &[Candidate::new(&sight, played, 1.0)], 0, &mut look);
        let tables = Tables {
            context: Matrix::table(context.table_rows()),
            glance: Matrix::table(glance.table_rows()),
            look: Matrix::table(look.table_rows()),
        };
        Policy { tables, layers: Layers::new() }
    }

    pub fn views(&mut self) -> Vec<Rows<'_>> {
        [self.tables.context.view(), self.tables.glance.view(), self.tables.look.view()]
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
        let Policy { tables, layers } = self;
        let (sight, moves) = (Sight::new(situation), situation.position.legal_moves());
        let [mut context_rows, mut glance_rows, mut look_rows] = [(); 3].map(|()| RowList::with_room());
        features::context(&sight, &mut context_rows);
        let context = relu(tables.context.sum(&context_rows.rows));

        let (glance_gate, glance_bias) =
            (layers.glance_gate.apply(&context), layers.glance_bias.apply(&context));
        let glance = |played: &Move| {
            let first = glance_rows.rows.len();
            features::glance(&sight, *played, &mut glance_rows);
            let sum = tables.glance.sum(&glance_rows.rows[first..]);
            Unit { rows: first..glance_rows.rows.len(), sum, output: gated(&sum, &glance_gate, glance_bias) }
        };
        let glances: Vec<Unit<GLANCE>> = moves.iter().map(glance).collect();
        let mut scores: Vec<f32> =
            glances.iter().map(|unit| dot(&unit.output, &layers.glance_score.0[0])).collect();
        let by_glance = softmax(&scores);
        let mut mean_glance = [0.0; GLANCE];
        glances
            .iter()
            .zip(&by_glance)
            .for_each(|(unit, share)| add_scaled(&mut mean_glance, &unit.output, *share));

        let mut order: Vec<usize> = (0..moves.len()).collect();
        order.sort_by(|&a, &b| by_glance[b].total_cmp(&by_glance[a]));
        order.truncate(CANDIDATES);
        let candidates: Vec<Candidate> =
            order.iter().map(|&index| Candidate::new(&sight, moves[index], by_glance[index])).collect();
        let (look_gate, mut look_bias) = (layers.look_gate.apply(&context), layers.look_bias.apply(&context));
        add_scaled(&mut look_bias, &layers.look_rivals.apply(&mean_glance), 1.0);
        let look = |(rank, &index): (usize, &usize)| {
            let first = look_rows.rows.len();
            features::look(&sight, &candidates, rank, &mut look_rows);
            let (sum, mut bias) =
                (tables.look.sum(&look_rows.rows[first..]), layers.look_own.apply(&glances[index].output));
            add_scaled(&mut bias, &look_bias, 1.0);
            (index, Unit { rows: first..look_rows.rows.len(), sum, output: gated(&sum, &look_gate, bias) })
        };
        let looks: Vec<(usize, Unit<LOOK>)> = order.iter().enumerate().map(look).collect();

        let mut strongest_look = [0.0; LOOK];
        for (_, unit) in &looks {
            strongest_look
                .iter_mut()
                .zip(unit.output)
                .for_each(|(most, own)| *most = if own > *most { own } else { *most });
        }
        let rivals = layers.judge_rivals.apply(&strongest_look);
        let judge = |(index, unit): &(usize, Unit<LOOK>)| {
            let mut judgement = layers.judge.apply(&unit.output);
            add_scaled(&mut judgement, &rivals, 1.0);
            let judgement = relu(judgement);
            scores[*index] += dot(&judgement, &layers.judge_score.0[0]);
            judgement
        };
        let judgements = looks.iter().map(judge).collect();
        let rows = [context_rows, glance_rows, look_rows];
        Pass {
            probabilities: softmax(&scores),
            moves,
            by_glance,
            rows,
            context,
            glance_gate,
            glances,
            mean_glance,
            look_gate,
            looks,
            strongest_look,
            judgements,
        }
    }
}
