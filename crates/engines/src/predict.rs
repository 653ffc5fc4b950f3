//! The human-move model, with an engine to make its shallow search.

use anyhow::Result;
use kibitz_chess::timeline::Timeline;
use kibitz_human::{
    model::{Model, Prediction},
    situation::Situation,
};

use crate::engines::Engines;

/// The model with the weights that the app ships.
pub fn model() -> Result<Model> {
    Ok(Model::load(include_bytes!("../../human/weights.bin"))?)
}

/// For the position in which `timeline` ends.
pub fn predict(
    model: &Model,
    engine: &mut Engines,
    timeline: &Timeline,
    situation: Situation,
) -> Result<Prediction> {
    let policy = model.policy(situation);
    Ok(model.predict(&policy, &engine.search(policy.job(Some(timeline)))?))
}
