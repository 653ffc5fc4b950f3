//! The engine's part of training, saved as it goes.

use std::{fs, path::Path};

use anyhow::Result;
use kibitz_engines::parallel::in_parallel;
use kibitz_review::engine::{evaluation::Evaluation, job::Job};
use sha2::{Digest, Sha256};

const JOBS_A_CHECKPOINT: usize = 8000;

/// Each job's result at every depth. Searches that an earlier run saved in `checkpoints` are not made again.
pub fn search(jobs: &[Job], checkpoints: &Path) -> Result<Vec<Vec<Evaluation>>> {
    let mut results = Vec::new();
    for part in jobs.chunks(JOBS_A_CHECKPOINT) {
        eprintln!("Searching: {} of {} positions done", results.len(), jobs.len());
        let path = checkpoints.join(format!("searches-{:x}.json", Sha256::digest(format!("{part:?}"))));
        let found: Vec<Vec<Evaluation>> =
            match fs::read(&path).ok().and_then(|saved| serde_json::from_slice(&saved).ok()) {
                Some(saved) => saved,
                None => {
                    let found = in_parallel(part, |engine, job| engine.search(job.clone()))?;
                    fs::write(path, serde_json::to_vec(&found)?)?;
                    found
                }
            };
        results.extend(found);
    }
    Ok(results)
}
