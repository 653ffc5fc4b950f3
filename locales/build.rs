//! The build script of each crate that names messages. It lists the languages, and makes a constant of every id so that a wrong one does not compile.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

const BASICS: &str = "language.ftl";
/// The start page does without this folder of each language, so a browser fetches even its English.
const LATER: &str = "later";

pub fn main() -> Result<(), Box<dyn Error>> {
    // Relative to the package, since clones that share a target folder share this script's output too.
    let locales = ["locales", "../../locales"].map(Path::new).into_iter().find(|own| own.is_dir());
    let (locales, out) = (locales.ok_or("the catalogues are missing")?, PathBuf::from(env::var("OUT_DIR")?));
    println!("cargo::rerun-if-changed={}", locales.display());
    fs::write(out.join("messages.rs"), constants(&locales.join("en"))?)?;
    Ok(fs::write(out.join("locales.rs"), languages(locales)?)?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn catalogues(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let all = if folder.is_dir() { entries(folder)? } else { Vec::new() };
    Ok(all.into_iter().filter(|file| file.extension().is_some_and(|own| own == "ftl")).collect())
}

fn constants(english: &Path) -> Result<String, Box<dyn Error>> {
    let mut constants = String::new();
    for file in [catalogues(english)?, catalogues(&english.join(LATER))?].concat() {
        for line in fs::read_to_string(file)?.lines() {
            // Terms, attributes, comments and the rest of a message start with something else.
            if let Some((id, _)) = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
                writeln!(constants, "pub const {}: &str = {id:?};", id.replace('-', "_").to_uppercase())?;
            }
        }
    }
    Ok(constants)
}

fn languages(locales: &Path) -> Result<String, Box<dyn Error>> {
    let mut folders = Vec::from_iter(entries(locales)?.into_iter().filter(|path| path.is_dir()));
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let included =
        |file: &PathBuf| format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#);
    let mut table = format!("static LOCALES: [Locale; {}] = [\n", folders.len());
    for folder in &folders {
        let list = |files: &[PathBuf]| {
            format!(
                "&[{}]",
                Vec::from_iter(files.iter().filter(|file| !file.ends_with(BASICS)).map(included)).join(", ")
            )
        };
        let (first, later) = (catalogues(folder)?, catalogues(&folder.join(LATER))?);
        let at_hand = list(if folder.ends_with("en") { &first } else { &[] });
        let messages =
            format!("if IS_ON_DEMAND {{ {at_hand} }} else {{ {} }}", list(&[first, later].concat()));
        let openings = Some(folder.join("openings.tsv")).filter(|file| file.exists());
        let openings = openings.as_ref().map_or(r#""""#.to_owned(), included);
        let (tag, basics) = (folder.file_name().unwrap_or_default(), included(&folder.join(BASICS)));
        writeln!(table, "Locale::new({tag:?}, {basics}, {messages}, {openings}),")?;
    }
    Ok(table + "];\n")
}
