//! The backward pass of a layer, a norm and a block of the encoder.

use kibitz_human::{
    features::relation::Relation,
    policy_net::block::{ATTENTION_SCALE, Block, Normed, Trace, weighted},
    row::{Layer, Row, TILE, accumulate},
};
use wide::f32x16;

/// Adds a layer's gradient to `slope`, and that of its inputs to `back`.
pub(super) fn through(
    transposed: &Layer,
    slope: &mut Layer,
    inputs: &[Row],
    errors: &[Row],
    back: &mut [Row],
) {
    for (tile, sums) in slope.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let factors = inputs.iter().map(|input| input.numbers().as_chunks::<TILE>().0[tile]);
        accumulate(sums, errors.iter().zip(factors));
    }
    transposed.add_to(back, errors);
}

pub(super) fn through_norm(normed: &Normed, errors: &[Row], back: &mut [Row]) {
    for (((row, scale), error), back) in normed.rows.iter().zip(&normed.scales).zip(errors).zip(back) {
        back.add_scaled(*error - *row * (row.dot(*error) / <Row>::WIDTH as f32), *scale);
    }
}

/// The error where `output` is positive.
#[inline(always)]
pub(super) fn through_relu(error: Row, output: Row) -> Row {
    error.zip(output, |error, output| output.simd_gt(f32x16::ZERO).select(error, f32x16::ZERO))
}

/// Turns the errors of a block's output into those of its input.
pub(super) fn through_block(
    transposed: &Block,
    slopes: &mut Block,
    trace: &Trace,
    relations: &[Relation],
    errors: &mut Vec<Row>,
) {
    let (kept, count) = (trace.queries.len(), trace.keys.len());
    let zeros = |rows: usize| vec![Row::ZERO; rows];

    let (mut to_hidden, mut to_between) = (zeros(kept), zeros(kept));
    through(&transposed.down, &mut slopes.down, &trace.hidden, errors, &mut to_hidden);
    let (to_gates, to_ups): (Vec<Row>, Vec<Row>) = to_hidden
        .iter()
        .zip(trace.gates.iter().zip(&trace.ups))
        .map(|(&error, (&gate, &up))| (through_relu(error * up, gate), error * gate.relu()))
        .unzip();
    through(&transposed.gate, &mut slopes.gate, &trace.between.rows, &to_gates, &mut to_between);
    through(&transposed.up, &mut slopes.up, &trace.between.rows, &to_ups, &mut to_between);
    through_norm(&trace.between, &to_between, errors);

    let mut to_gathered = zeros(kept);
    through(&transposed.merge, &mut slopes.merge, &trace.gathered, errors, &mut to_gathered);
    let mut to_logits = Vec::with_capacity(kept * count);
    for ((error, gathered), shares) in
        to_gathered.iter().zip(&trace.gathered).zip(trace.attention.chunks(count))
    {
        let mean = error.dots(*gathered);
        to_logits.extend(
            shares.iter().zip(&trace.values).map(|(&share, value)| share * (error.dots(*value) - mean)),
        );
    }
    // Four at a time, so that the stores do not each wait for an address.
    let (fours, others) = relations[..to_logits.len()].as_chunks::<4>();
    let mut charge = |relation: Relation, error: f32x16| {
        relation.into_iter().for_each(|row| slopes.relations[usize::from(row)] += error);
    };
    for (&relations, &errors) in fours.iter().zip(to_logits.as_chunks::<4>().0) {
        (0..4).for_each(|at| charge(relations[at], errors[at]));
    }
    others.iter().zip(&to_logits[4 * fours.len()..]).for_each(|(relation, error)| charge(*relation, *error));
    let to_queries: Vec<Row> =
        to_logits.chunks(count).map(|errors| weighted(&trace.keys, errors) * ATTENTION_SCALE).collect();
    let to_keys: Vec<Row> = (0..count)
        .map(|key| {
            weighted(&trace.queries, to_logits.chunks_exact(count).map(|all| &all[key])) * ATTENTION_SCALE
        })
        .collect();
    let to_values: Vec<Row> = (0..count)
        .map(|key| weighted(&to_gathered, trace.attention.chunks_exact(count).map(|all| &all[key])))
        .collect();
    let (inputs, mut to_before) = (&trace.before.rows, zeros(count));
    through(&transposed.query, &mut slopes.query, inputs, &to_queries, &mut to_before);
    through(&transposed.key, &mut slopes.key, inputs, &to_keys, &mut to_before);
    through(&transposed.value, &mut slopes.value, inputs, &to_values, &mut to_before);
    errors.resize(count, Row::ZERO);
    through_norm(&trace.before, &to_before, errors);
}
