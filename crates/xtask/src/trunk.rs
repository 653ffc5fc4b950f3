//! The hook in `Trunk.toml`.

use std::{env, path::Path};

use anyhow::{Context, Result};

use crate::dist::{self, Profile};

/// Builds the app in Trunk's staging folder, which Trunk then moves to `dist/`.
pub fn hook() -> Result<()> {
    let variable = |name| {
        env::var_os(name)
            .with_context(|| format!("{name} is not set; run `trunk build` or `cargo xtask dist`"))
    };
    let profile = Profile::new(variable("TRUNK_PROFILE")? != "release");
    dist::build_into(Path::new(&variable("TRUNK_STAGING_DIR")?), profile)
}
