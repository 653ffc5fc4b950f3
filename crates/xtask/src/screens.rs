//! Pictures of the app's screens.

use std::{fs, path::PathBuf};

use anyhow::Result;

use crate::{
    dist::{self, Profile},
    shell::{program, root, run, target},
};

/// Each committed picture, and the screen that it is of.
const PICTURES: [(&str, &str); 4] = [
    ("review-desktop", "verdict.1440x900.dark.en"),
    ("home-phone", "home.390x844.light.en"),
    ("review-phone", "summary.390x844.dark.en"),
    ("play-phone", "opponents.390x844.light.en"),
];

/// Gives the folder.
pub fn write(patterns: &[String]) -> Result<PathBuf> {
    let folder = target().join("screens");
    dist::build(Profile::Debug)?;
    run(program("node", "tests/screens/write.js").arg(&folder).args(patterns))?;
    eprintln!("The pictures are in {}", folder.display());
    Ok(folder)
}

pub fn refresh_pictures() -> Result<()> {
    let folder = write(&PICTURES.map(|(_, screen)| format!("^{screen}")))?;
    for (name, screen) in PICTURES {
        fs::copy(
            folder.join(format!("{screen}.png")),
            root().join(format!("public/screenshots/{name}.png")),
        )?;
    }
    Ok(())
}
