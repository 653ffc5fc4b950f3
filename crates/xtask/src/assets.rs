//! The scripts, styles and fonts that ship beside the WebAssembly.

use std::{collections::BTreeSet, fs};

use anyhow::{Context, Result, ensure};
use kibitz_stockfish::syzygy;

use crate::{
    files::{Files, read_folder},
    locales, notices,
    shell::{program, root},
};

const CHESSGROUND: &str = "@lichess-org/chessground";

pub fn collect() -> Result<Files> {
    let mut files = read_folder(&root().join("public/app"))?;
    // Its one inline style would break the Content-Security-Policy, so the stylesheet sets it instead.
    let board = package_text(&format!("{CHESSGROUND}/dist/chessground.min.js"))?
        .replace(r#"style:"color-scheme:light only""#, r#""data-scheme":"light""#);
    files.insert("chessground.js".to_owned(), board.into_bytes());
    files.insert("gifenc.js".to_owned(), package_text("gifenc/dist/gifenc.esm.js")?.into_bytes());
    for (name, script) in [("inter.woff2", "latin"), ("inter-extended.woff2", "latin-ext")] {
        files.insert(name.to_owned(), font(script)?);
    }
    for file in [kibitz_stockfish::SCRIPT, kibitz_stockfish::WASM] {
        files.insert(format!("stockfish/{file}"), fs::read(root().join("stockfish").join(file))?);
    }
    let faster = read_folder(&kibitz_stockfish::install_faster()?)?.into_iter();
    let for_browsers =
        faster.filter(|(file, _)| !["package.json", kibitz_stockfish::NODE_HOST].contains(&file.as_str()));
    files.extend(for_browsers.map(|(file, bytes)| (format!("stockfish/{file}"), bytes)));
    files.insert("syzygy.tar".to_owned(), syzygy::install()?);
    files.insert("human.bin".to_owned(), fs::read(root().join("crates/human/weights.bin"))?);
    files.insert("puzzles.bin".to_owned(), fs::read(root().join("crates/app/data/puzzles.bin"))?);
    files.insert("book.bin".to_owned(), fs::read(root().join("crates/chess/data/book.bin"))?);
    files.extend(locales::catalogues()?);
    files.insert("pieces.css".to_owned(), script_output("piece-sets.js", &[])?);
    files.insert("app.css".to_owned(), stylesheet()?.into_bytes());
    Ok(files)
}

/// The files at the site's root.
pub fn entry_files() -> Result<Files> {
    let mut files = pictures("icons")?;
    for (name, source) in [
        ("sw.js", "public/sw.js"),
        ("manifest.webmanifest", "public/manifest.webmanifest"),
        ("LICENSE.txt", "LICENSE"),
    ] {
        files.insert(name.to_owned(), fs::read(root().join(source))?);
    }
    files.insert("ENGINE.txt".to_owned(), engine_notice()?.into_bytes());
    files.insert("NOTICES.txt".to_owned(), notices::notices()?.into_bytes());
    files.insert("index.html".to_owned(), locales::index()?.into_bytes());
    Ok(files)
}

pub fn pictures(folder: &str) -> Result<Files> {
    let found = read_folder(&root().join("public").join(folder))?;
    Ok(found.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect())
}

/// The faster builds are under the AGPL, whose text their package leaves out.
fn engine_notice() -> Result<String> {
    let notice = fs::read_to_string(root().join("stockfish/NOTICE.txt"))?;
    Ok(format!("{notice}\n\n{}", notices::standard_text("AGPL-3.0-or-later")?))
}

fn font(script: &str) -> Result<Vec<u8>> {
    let source = format!("node_modules/@fontsource-variable/inter/files/inter-{script}-wght-normal.woff2");
    script_output("subset-font.js", &[&source])
}

fn script_output(script: &str, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = program("node", &format!("crates/xtask/{script}")).args(arguments).output()?;
    ensure!(output.status.success(), "{script} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

fn package_text(path: &str) -> Result<String> {
    fs::read_to_string(root().join("node_modules").join(path))
        .with_context(|| format!("the npm packages have no {path}"))
}

/// Chessground's rules, then `style/` in the order of its names.
fn stylesheet() -> Result<String> {
    let own = String::from_utf8(read_folder(&root().join("style"))?.into_values().flatten().collect())?;
    let base = package_text(&format!("{CHESSGROUND}/assets/chessground.base.css"))?;
    Ok([base, classic_pieces()?, icons(&own)?, own, locales::splash_styles()?].concat())
}

/// As a variable such as `--white-king`, each image also serves figurines and small boards, and another set can replace it.
fn classic_pieces() -> Result<String> {
    let source = package_text(&format!("{CHESSGROUND}/assets/chessground.cburnett.css"))?;
    let (mut images, mut rules) = (String::new(), String::new());
    for rule in source.split(".cg-wrap piece.").skip(1) {
        let (kind, body) = rule.split_once(" {").context("a piece has no rule")?;
        let (role, color) = kind.split_once('.').context("a piece has no colour")?;
        let (_, image) = body.split_once("background-image:").context("a piece has no image")?;
        images += &format!("  --{color}-{role}:{}\n", image.trim_end().trim_end_matches('}').trim_end());
        rules += &format!(":is(piece, .piece).{kind} {{ --image: var(--{color}-{role}); }}\n");
    }
    Ok(format!(":root, [data-pieces=\"classic\"] {{\n{images}}}\n{rules}"))
}

/// Defines `--lucide-NAME` for each such variable that the styles use.
fn icons(styles: &str) -> Result<String> {
    let names: BTreeSet<&str> =
        styles.split("var(--lucide-").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).collect();
    let mut rule = ":root {\n".to_owned();
    for name in names {
        let file = package_text(&format!("lucide-static/icons/{name}.svg"))?;
        let svg = file.find("<svg").and_then(|start| file.get(start..)).context("an icon is not SVG")?;
        let svg = svg.split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "'");
        rule += &format!(
            "  --lucide-{name}: url(\"data:image/svg+xml,{}\");\n",
            svg.replace('<', "%3C").replace('>', "%3E")
        );
    }
    Ok(rule + "}\n")
}
