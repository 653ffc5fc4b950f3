use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::shell::{program, root, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub fn ensure() -> Result<()> {
    wasm_target()?;
    npm_packages()?;
    let installed = kibitz_stockfish::install()?;
    for file in [kibitz_stockfish::SCRIPT, kibitz_stockfish::WASM] {
        fs::copy(installed.join(file), root().join("stockfish").join(file))?;
    }
    kibitz_stockfish::syzygy::install().map(drop)
}

fn wasm_target() -> Result<()> {
    let folder = program("rustc", &format!("--print target-libdir --target {WASM_TARGET}")).output()?.stdout;
    if Path::new(String::from_utf8(folder)?.trim()).exists() {
        return Ok(());
    }
    run(&mut program("rustup", &format!("target add {WASM_TARGET}")))
        .with_context(|| format!("Rust's {WASM_TARGET} target is needed"))
}

fn npm_packages() -> Result<()> {
    let (lock, installed) = (root().join("package-lock.json"), root().join("node_modules/.kibitz-lock.json"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        run(&mut program("npm", "ci --ignore-scripts --no-audit --no-fund --loglevel=error"))?;
        fs::copy(lock, installed)?;
    }
    Ok(())
}
