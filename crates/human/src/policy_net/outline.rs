//! The coarse stage, and the tokens that it hands to the encoder.

use std::{iter, ops::Range};

use shakmaty::{Move, MoveList, Position};

use super::{ByTable, PolicyNet};
use crate::{
    features::{
        coarse::coarse,
        context::context,
        fine::{Candidate, fine},
        piece::piece,
        relation::{Relation, Token},
        rows::RowList,
        sight::Sight,
    },
    matrix::softmax,
    row::{Row, sum_of},
    situation::Situation,
};

/// The likeliest few are always candidates, and the next ones if the coarse stage gives them this share.
const CANDIDATES: Range<usize> = 4..12;
const CANDIDATE_SHARE: f32 = 0.015;

/// Sums of a table's rows.
pub struct Sums {
    pub list: RowList,
    /// Where each sum's rows end in the list.
    pub ends: Vec<usize>,
    pub values: Vec<Row>,
}

pub struct Outline {
    pub moves: MoveList,
    pub sums: ByTable<Sums>,
    pub context: Row,
    pub coarse_gate: Row,
    pub coarse: Vec<Row>,
    pub coarse_logits: Vec<f32>,
    pub coarse_shares: Vec<f32>,
    /// Indexes of moves.
    pub candidates: Vec<usize>,
    /// The whole situation, the candidates, the mover's pieces and the opponent's.
    pub tokens: Vec<Row>,
    pub first_opponent: usize,
    /// Of every pair of tokens.
    pub relations: Vec<Relation>,
    /// For each move, its piece's token.
    pub movers: Vec<usize>,
}

impl Sums {
    fn of<T>(table: &[Row], items: impl IntoIterator<Item = T>, list: impl Fn(T, &mut RowList)) -> Sums {
        let mut sums = Sums { list: RowList::with_room(), ends: Vec::new(), values: Vec::with_capacity(48) };
        for item in items {
            let first = sums.list.rows.len();
            list(item, &mut sums.list);
            sums.ends.push(sums.list.rows.len());
            sums.values.push(sum_of(table, &sums.list.rows[first..]));
        }
        sums
    }
}

/// The likeliest first.
fn candidates(shares: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..shares.len()).collect();
    order.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
    let likely = shares.iter().filter(|share| **share >= CANDIDATE_SHARE).count();
    order.truncate(likely.clamp(CANDIDATES.start, CANDIDATES.end));
    order
}

impl Outline {
    pub fn new(PolicyNet { tables, layers }: &PolicyNet, situation: &Situation) -> Outline {
        let position = &situation.position;
        let (sight, moves) = (Sight::new(situation), position.legal_moves());
        let context_sums = Sums::of(&tables.context, [&sight], context);
        let context = context_sums.values[0].relu();
        let [coarse_gate, coarse_bias, context_token] =
            [&layers.coarse_gate, &layers.coarse_bias, &layers.context_token]
                .map(|layer| layer.apply(&[context])[0]);

        let coarse_sums = Sums::of(&tables.coarse, &moves, |played, out| coarse(&sight, *played, out));
        let coarse: Vec<Row> =
            coarse_sums.values.iter().map(|&sum| (sum + sum * coarse_gate + coarse_bias).relu()).collect();
        let coarse_logits: Vec<f32> = coarse.iter().map(|unit| unit.dot(layers.coarse_score)).collect();
        let coarse_shares = softmax(&coarse_logits);

        let candidates = candidates(&coarse_shares);
        let examined: Vec<Candidate> = candidates
            .iter()
            .map(|&index| Candidate::new(&sight, moves[index], coarse_shares[index]))
            .collect();
        let pieces = || position.us().into_iter().chain(position.them());
        let sums = ByTable {
            context: context_sums,
            coarse: coarse_sums,
            fine: Sums::of(&tables.fine, 0..examined.len(), |rank, out| fine(&sight, &examined, rank, out)),
            piece: Sums::of(&tables.piece, pieces(), |square, out| piece(&sight, square, out)),
        };
        let own = iter::once(&context).chain(&sums.fine.values).chain(&sums.piece.values);
        let mut tokens: Vec<Row> = own.map(|own| *own + context_token).collect();
        let likeliest: Vec<Row> = candidates.iter().map(|&index| coarse[index]).collect();
        layers.coarse_token.add_to(&mut tokens[1..], &likeliest);

        let standing: Vec<Token> = iter::once(Token::whole(&sight))
            .chain(candidates.iter().map(|&index| Token::candidate(&sight, moves[index])))
            .chain(pieces().map(|square| Token::piece(&sight, square)))
            .collect();
        let mut relations = Vec::with_capacity(standing.len().pow(2));
        for token in &standing {
            relations.extend(standing.iter().map(|other| token.relation(other)));
        }
        let first_piece = 1 + candidates.len();
        let mover =
            |played: &Move| position.us().into_iter().position(|square| Some(square) == played.from());
        Outline {
            movers: moves.iter().map(|played| first_piece + mover(played).unwrap_or(0)).collect(),
            first_opponent: first_piece + position.us().count(),
            moves,
            sums,
            context,
            coarse_gate,
            coarse,
            coarse_logits,
            coarse_shares,
            candidates,
            tokens,
            relations,
        }
    }
}
