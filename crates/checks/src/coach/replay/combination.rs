//! A line that is said to end in a gain.

use anyhow::{Context, Result};
use kibitz_coach::combination::Combination;

use super::{
    labelled, motif,
    played::{Played, Setting},
};

pub fn claims(setting: &Setting, found: &Combination) -> Vec<Result<()>> {
    let played = match Played::new(setting, found) {
        Ok(played) => played,
        Err(fault) => return vec![Err(fault.context("line"))],
    };
    let mut claims = vec![labelled(&found.gain, played.gain(found))];
    for &(index, named) in &found.motifs {
        claims.push(labelled(named, motif::check(&played, index, named)));
    }
    if let Some((index, role)) = found.sacrifice {
        claims.push(played.sacrifice(index, role).context("Sacrifice"));
    }
    // The answer to an objection is counted from the capture, and is not said to win anything back.
    if found.takes_back && found.first < 2 {
        claims.push(played.takes_back(found.first).context("TakesBack"));
    }
    claims
}
