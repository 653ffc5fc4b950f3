//! The policy network, which chooses among moves from the board alone, coarse to fine.
//!
//! The coarse stage scores every move: its features summed, gated by the situation. In the fine stage the likeliest
//! few and all the pieces are tokens of a small transformer, which corrects each move by its own token and its piece's.

pub mod block;
pub mod outline;

use shakmaty::{Chess, Move, Position, Square};

use self::{
    block::{Block, Normed, Trace},
    outline::Outline,
};
use crate::{
    features::{
        coarse::coarse,
        context::context,
        fine::{Candidate, fine},
        piece::piece,
        rows::RowList,
        sight::Sight,
    },
    matrix::{Rows, softmax},
    row::{self, Layer, Row},
    situation::{Conditions, Situation},
};

const BLOCKS: usize = 3;

/// Something for each kind of feature.
#[derive(Clone, Debug, Default)]
pub struct ByTable<T> {
    pub context: T,
    pub coarse: T,
    pub fine: T,
    pub piece: T,
}

/// The weights that every position uses.
#[derive(Clone, Debug)]
pub struct Layers {
    pub coarse_gate: Layer,
    pub coarse_bias: Layer,
    pub context_token: Layer,
    pub coarse_token: Layer,
    pub blocks: [Block; BLOCKS],
    /// Maps a piece's token to the vector that weights the coarse features of its moves.
    pub wish: Layer,
    pub coarse_score: Row,
    /// The first row predicts the teacher network's move, and both together predict people's. The second can
    /// thus cancel the teacher's bias.
    pub fine_scores: [Row; 2],
}

#[derive(Clone, Debug)]
pub struct PolicyNet {
    pub tables: ByTable<Vec<Row>>,
    pub layers: Layers,
}

/// All that a forward pass worked out. Only training reads more than the probabilities.
pub struct Pass {
    pub outline: Outline,
    pub traces: Vec<Trace>,
    pub encoded: Normed,
    pub wishes: Vec<Row>,
    /// For each move, what the fine scores read.
    pub views: Vec<Row>,
    pub teacher_logits: Vec<f32>,
    pub probabilities: Vec<f32>,
}

impl<T> ByTable<T> {
    pub fn each_mut(&mut self) -> [&mut T; 4] {
        [&mut self.context, &mut self.coarse, &mut self.fine, &mut self.piece]
    }
}

impl Layers {
    pub fn zeroed() -> Layers {
        let [coarse_gate, coarse_bias, context_token, coarse_token, wish] =
            std::array::from_fn(|_| Layer::zeroed());
        Layers {
            coarse_gate,
            coarse_bias,
            context_token,
            coarse_token,
            blocks: std::array::from_fn(|_| Block::zeroed()),
            wish,
            coarse_score: Row::ZERO,
            fine_scores: [Row::ZERO; 2],
        }
    }

    /// The square layers, the relations and the scores, which are each trained in their own way.
    pub fn parts(&mut self) -> (Vec<&mut Layer>, Vec<Rows<'_>>, [Rows<'_>; 2]) {
        let Layers { coarse_gate, coarse_bias, context_token, coarse_token, wish, .. } = self;
        let (mut layers, mut all) =
            (vec![coarse_gate, coarse_bias, context_token, coarse_token, wish], Vec::new());
        for Block { query, key, value, merge, gate, up, down, relations } in &mut self.blocks {
            layers.extend([query, key, value, merge, gate, up, down]);
            all.push(Rows { width: 16, values: bytemuck::cast_slice_mut(relations) });
        }
        (
            layers,
            all,
            [row::view(std::slice::from_mut(&mut self.coarse_score)), row::view(&mut self.fine_scores)],
        )
    }

    pub fn views(&mut self) -> Vec<Rows<'_>> {
        let (layers, relations, scores) = self.parts();
        layers.into_iter().map(|layer| row::view(&mut layer.0)).chain(relations).chain(scores).collect()
    }
}

impl PolicyNet {
    /// All zeros. Any one example shows how many rows each table needs.
    pub fn zeroed() -> PolicyNet {
        let conditions = Conditions { ratings: [1500; 2], control: None, clocks: None };
        let example = Situation::of_legal(&Chess::default(), &[], conditions);
        let (sight, played) = (Sight::new(&example), example.position.legal_moves()[0]);
        let table = |list: &dyn Fn(&mut RowList)| {
            let mut rows = RowList::default();
            list(&mut rows);
            vec![Row::ZERO; rows.table_rows()]
        };
        let tables = ByTable {
            context: table(&|rows| context(&sight, rows)),
            coarse: table(&|rows| coarse(&sight, played, rows)),
            fine: table(&|rows| fine(&sight, &[Candidate::new(&sight, played, 1.0)], 0, rows)),
            piece: table(&|rows| piece(&sight, Square::A1, rows)),
        };
        PolicyNet { tables, layers: Layers::zeroed() }
    }

    pub fn views(&mut self) -> Vec<Rows<'_>> {
        self.tables.each_mut().into_iter().map(|table| row::view(table)).chain(self.layers.views()).collect()
    }

    /// Every legal move with its probability, the likeliest first.
    pub fn ranked(&self, situation: &Situation) -> Vec<(Move, f32)> {
        let pass = self.forward(situation);
        let mut ranked: Vec<(Move, f32)> = pass.outline.moves.into_iter().zip(pass.probabilities).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    pub fn forward(&self, situation: &Situation) -> Pass {
        let mut outline = Outline::new(self, situation);
        let Outline { tokens, relations, first_opponent, .. } = &mut outline;
        let encode = |(index, block): (usize, &Block)| {
            // Nothing reads the opponent's pieces after the last block.
            let kept = if index + 1 < BLOCKS { tokens.len() } else { *first_opponent };
            block.forward(tokens, kept, relations)
        };
        let traces = self.layers.blocks.iter().enumerate().map(encode).collect();

        let encoded = Normed::new(&outline.tokens);
        let wishes = self.layers.wish.apply(&encoded.rows);
        let mut views: Vec<Row> =
            outline.coarse.iter().zip(&outline.movers).map(|(unit, &mover)| *unit * wishes[mover]).collect();
        outline.candidates.iter().zip(&encoded.rows[1..]).for_each(|(&index, token)| views[index] += *token);
        let corrected = |logits: &[f32], score: Row| -> Vec<f32> {
            logits.iter().zip(&views).map(|(logit, view)| logit + view.dot(score)).collect()
        };
        let teacher_logits = corrected(&outline.coarse_logits, self.layers.fine_scores[0]);
        let probabilities = softmax(&corrected(&teacher_logits, self.layers.fine_scores[1]));
        Pass { outline, traces, encoded, wishes, views, teacher_logits, probabilities }
    }
}
