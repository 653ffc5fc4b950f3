//! The weights' file: after its mark, each matrix's size, then each row as a scale and one byte a weight.
//! A row that is all zeros has only its scale.

use crate::matrix::Rows;

const MARK: &[u8] = b"kibitz-human 2\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the weights are damaged, or belong to another version of the model")]
pub struct BadWeights;

pub fn read(bytes: &[u8], matrices: Vec<Rows>) -> Result<(), BadWeights> {
    let mut rest = bytes.strip_prefix(MARK).ok_or(BadWeights)?;
    let word = |rest: &mut &[u8]| {
        rest.split_off(..4).and_then(|word| <[u8; 4]>::try_from(word).ok()).ok_or(BadWeights)
    };
    for Rows { width, values } in matrices {
        if u32::from_le_bytes(word(&mut rest)?) as usize != values.len() {
            return Err(BadWeights);
        }
        for row in values.chunks_mut(width) {
            let scale = Some(f32::from_le_bytes(word(&mut rest)?))
                .filter(|scale| (0.0..1.0).contains(scale))
                .ok_or(BadWeights)?;
            let stored = if scale == 0.0 { &[] } else { rest.split_off(..width).ok_or(BadWeights)? };
            row.fill(0.0);
            row.iter_mut()
                .zip(stored)
                .for_each(|(weight, byte)| *weight = f32::from(byte.cast_signed()) * scale);
        }
    }
    if rest.is_empty() { Ok(()) } else { Err(BadWeights) }
}

pub fn write(matrices: Vec<Rows>) -> Vec<u8> {
    let mut bytes = MARK.to_vec();
    for Rows { width, values } in matrices {
        bytes.extend((values.len() as u32).to_le_bytes());
        for row in values.chunks(width) {
            let scale = row.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(
                row.iter()
                    .filter(|_| scale > 0.0)
                    .map(|weight| ((weight / scale).round() as i8).cast_unsigned()),
            );
        }
    }
    bytes
}
