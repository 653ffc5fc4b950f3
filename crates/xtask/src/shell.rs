//! Running other programs from the repository's root.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    // Cargo sets this when it runs the task too, which keeps it right in a shared target folder.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn program(name: &str, arguments: &str) -> Command {
    // `which` also finds Windows's `npm.cmd`.
    let mut command = Command::new(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(arguments.split_whitespace()).current_dir(root());
    // Build scripts that watch these would otherwise rebuild inside and outside a task by turns.
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_PKG_")) {
        command.env_remove(name);
    }
    command
}

pub fn cargo(arguments: &str) -> Command {
    program("cargo", arguments)
}

/// A tool from the pinned npm packages.
pub fn npm_tool(arguments: &str) -> Command {
    program("npm", &format!("exec --no -- {arguments}"))
}

pub fn run(command: &mut Command) -> Result<()> {
    let name =
        Path::new(command.get_program()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let line = command
        .get_args()
        .fold(name.clone(), |line, argument| format!("{line} {}", argument.to_string_lossy()));
    eprintln!("$ {line}");
    let began = Instant::now();
    let status = command.status().with_context(|| format!("cannot run {name}; is it installed?"))?;
    ensure!(status.success(), "`{line}` failed");
    if let seconds @ 10.. = began.elapsed().as_secs() {
        eprintln!("{seconds} s for {line}");
    }
    Ok(())
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
