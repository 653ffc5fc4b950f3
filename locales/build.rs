//! The build script of each crate that names messages. It makes a constant of every id, so that a wrong one does not compile.

use std::{env, error::Error, fmt::Write, fs, path::Path};

pub fn main() -> Result<(), Box<dyn Error>> {
    // Relative to the package, since clones that share a target folder share this script's output too.
    let english = ["locales/en", "../../locales/en"].map(Path::new).into_iter().find(|own| own.is_dir());
    let english = english.ok_or("the catalogues are missing")?;
    println!("cargo::rerun-if-changed={}", english.display());

    let mut constants = String::new();
    for file in fs::read_dir(english)? {
        for line in fs::read_to_string(file?.path())?.lines() {
            // Terms, attributes, comments and the rest of a message start with something else.
            if let Some((id, _)) = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
                writeln!(constants, "pub const {}: &str = {id:?};", id.replace('-', "_").to_uppercase())?;
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), constants)?)
}
