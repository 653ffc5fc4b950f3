//! Results that are written down as they come, so that a run can be stopped and taken up again.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    sync::Mutex,
};

use anyhow::{Result, anyhow};
use kibitz_engines::{engines::Engines, parallel::in_parallel};
use serde::{Serialize, de::DeserializeOwned};

/// The result of `work` for each of `keys`, which is done only for those that the journal `name` lacks.
pub fn completed<Key, Value>(
    name: &str,
    keys: &[Key],
    work: impl Fn(&mut Engines, &Key) -> Result<Value> + Sync,
) -> Result<Vec<Value>>
where
    Key: Ord + Clone + Sync + Serialize + DeserializeOwned,
    Value: Clone + Send + Serialize + DeserializeOwned,
{
    let folder = kibitz_stockfish::cache()?.join("journals");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.jsonl"));
    let file = Mutex::new(File::options().create(true).append(true).open(&path)?);
    // A run that was stopped may have left half a line.
    let mut known: BTreeMap<Key, Value> =
        fs::read_to_string(&path)?.lines().flat_map(serde_json::from_str).collect();
    let missing = Vec::from_iter(keys.iter().filter(|key| !known.contains_key(key)).cloned());
    let found = in_parallel(&missing, |engine, key| {
        let value = work(engine, key)?;
        let line = format!("\n{}", serde_json::to_string(&(key, &value))?);
        file.lock().map_err(|_| anyhow!("a thread panicked"))?.write_all(line.as_bytes())?;
        Ok(value)
    })?;
    known.extend(missing.into_iter().zip(found));
    Ok(keys.iter().filter_map(|key| known.get(key).cloned()).collect())
}
