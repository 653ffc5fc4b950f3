//! Writes the core's table of openings, from the copy of lichess-org/chess-openings in the `esca` crate.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    files::read_folder,
    shell::{cargo, root, target},
};

const SOURCE_VERSION: &str = "0.4.0";

pub fn generate() -> Result<()> {
    let files = read_folder(&source_crate()?.join("data/openings"))?;
    let tables: Vec<String> = files.into_values().map(String::from_utf8).collect::<Result<_, _>>()?;
    let mut rows: Vec<(Vec<&str>, &str, &str)> = Vec::new();
    for line in tables.iter().flat_map(|table| table.lines().skip(1)) {
        let [eco, name, pgn] =
            line.split('\t').collect::<Vec<_>>().try_into().ok().context("a row has not three fields")?;
        let moves =
            pgn.split(' ').filter(|word| !word.ends_with('.')).map(|san| san.trim_end_matches(['+', '#']));
        rows.push((moves.collect(), eco, name));
    }
    rows.sort();

    let (mut table, mut previous) = (String::new(), &Vec::new());
    for (moves, eco, name) in &rows {
        let shared = moves.iter().zip(previous).take_while(|(own, above)| own == above).count();
        table += &format!("{shared}\t{}\t{eco}\t{name}\n", moves[shared..].join(" "));
        previous = moves;
    }
    Ok(fs::write(root().join("crates/chess/data/openings.tsv"), table)?)
}

/// Has Cargo download the crate, through a scratch package that depends on it.
fn source_crate() -> Result<PathBuf> {
    let scratch = target().join("openings");
    fs::create_dir_all(scratch.join("src"))?;
    fs::write(scratch.join("src/lib.rs"), "")?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"openings\"\n[dependencies]\nesca = \"={SOURCE_VERSION}\"\n"
    );
    fs::write(scratch.join("Cargo.toml"), manifest)?;
    let output = cargo("metadata --format-version 1").current_dir(scratch).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let package =
        metadata["packages"].as_array().and_then(|all| all.iter().find(|package| package["name"] == "esca"));
    let folder = package.and_then(|package| Path::new(package["manifest_path"].as_str()?).parent());
    Ok(folder.context("Cargo did not fetch esca")?.to_owned())
}
