use std::{
    path::{self, Path},
    process::Command,
};

use anyhow::Result;

use crate::{
    dist::{self, Profile},
    setup::{self, WASM_TARGET},
    shell::{cargo, npm_tool, root, run, target},
};

/// The quickest steps come first.
pub fn all(data: Option<&Path>) -> Result<()> {
    setup::ensure()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut npm_tool("eslint ."))?;
    for project in ["public/tsconfig.page.json", "public/tsconfig.worker.json"] {
        run(&mut npm_tool(&format!("tsc --project {project}")))?;
    }
    run(&mut cargo(
        "clippy --workspace --exclude kibitz-web --all-targets --all-features --locked -- -D warnings",
    ))?;
    run(&mut cargo(&format!(
        "clippy --package kibitz-web --all-targets --target {WASM_TARGET} -- -D warnings"
    )))?;
    run(&mut cargo("test --workspace --exclude kibitz-web --features kibitz-human/train"))?;
    if let Some(data) = data {
        let data = path::absolute(data)?;
        // It compiles programs that were written against the released crates.
        let released = data.join("released/check");
        if released.is_file() {
            run(Command::new(released).current_dir(root()))?;
        }
        run(cargo("run --package kibitz-checks --").arg(data))?;
    }
    dist::build(Profile::Optimised)?;
    // The browser tests compare the app's review with this command's.
    run(npm_tool("playwright test").env("KIBITZ_CLI", target().join("debug/kibitz")))
}
