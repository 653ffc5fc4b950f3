use std::{
    path::{self, Path},
    thread,
};

use anyhow::{Result, anyhow};

use crate::{
    dist::{self, Profile},
    setup::{self, WASM_TARGET},
    shell::{cargo, npm_tool, run, target},
};

/// The rest need an engine, a browser or a long build.
const QUICK_CRATES: [&str; 7] = ["chess", "pgn", "review", "human", "coach", "words", "app"];

pub fn quick() -> Result<()> {
    run(cargo("test --tests").args(QUICK_CRATES.map(|name| format!("--package=kibitz-{name}"))))
}

/// The quickest steps come first.
pub fn all(data: Option<&Path>) -> Result<()> {
    setup::ensure()?;
    lint()?;
    // Each has long stretches on one core.
    thread::scope(|scope| {
        let app = scope.spawn(|| dist::build(Profile::Optimised));
        native(data)?;
        app.join().map_err(|_| anyhow!("building the app panicked"))?
    })?;
    // The browser tests compare the app's review with this command's.
    run(npm_tool("playwright test").env("KIBITZ_CLI", target().join("debug/kibitz")))
}

fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut npm_tool("eslint ."))?;
    for project in ["public/tsconfig.page.json", "public/tsconfig.worker.json"] {
        run(&mut npm_tool(&format!("tsc --project {project}")))?;
    }
    run(&mut cargo(
        "clippy --workspace --exclude kibitz-web --all-targets --all-features --locked -- -D warnings",
    ))?;
    // With the profile of the build that follows, which then has its macros ready.
    run(&mut cargo(&format!(
        "clippy --package kibitz-web --package kibitz-syzygy --all-targets --target {WASM_TARGET} --profile web -- -D warnings"
    )))
}

fn native(data: Option<&Path>) -> Result<()> {
    run(&mut cargo("test --workspace --exclude kibitz-web"))?;
    if let Some(data) = data {
        let data = path::absolute(data)?;
        run(cargo("run --package kibitz-checks --").arg(data))?;
    }
    Ok(())
}
