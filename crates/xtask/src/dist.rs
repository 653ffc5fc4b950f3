//! Building `dist/`.
//!
//! Everything that changes between releases sits in one folder named by its content, so a page can
//! only ever load files of its own release.

use std::{fs, path::Path, process::Command, thread};

use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    assets,
    files::{Files, read_folder},
    hosts, notices,
    setup::{self, WASM_TARGET},
    shell::{cargo, npm_tool, program, root, run, target},
};

/// The one module that has no parts to load on demand.
const TABLES_READER: &str = "kibitz_syzygy";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Optimised,
    Debug,
}

impl Profile {
    pub fn new(debug: bool) -> Profile {
        if debug { Profile::Debug } else { Profile::Optimised }
    }
}

pub fn build(profile: Profile) -> Result<()> {
    build_into(&root().join("dist"), profile)
}

/// Replaces all that `dist` holds, once the build has succeeded.
pub fn build_into(dist: &Path, profile: Profile) -> Result<()> {
    setup::ensure()?;
    run(&mut program("node", "crates/xtask/check-browsers.js"))?;
    let mut app = assets::collect()?;
    app.extend(compile(profile)?);

    let mut files = lay_out(app)?;
    // After the list of what is kept for offline use.
    files.insert("source.tar.gz".to_owned(), notices::source()?);
    files.extend(assets::pictures("screenshots")?);

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    for (path, bytes) in &files {
        let path = dist.join(path);
        fs::create_dir_all(path.parent().context("a file has no folder")?)?;
        fs::write(path, bytes)?;
    }
    eprintln!("Wrote {} files to {}", files.len(), dist.display());
    Ok(())
}

/// Puts the app in its release's folder, beside the few files whose addresses must stay the same.
fn lay_out(app: Files) -> Result<Files> {
    let mut files = assets::entry_files()?;
    let folder = format!("app-{}", fingerprint(app.values().chain(files.values()).map(Vec::as_slice)));
    files.extend(app.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));

    let cached: Vec<&str> = files
        .keys()
        .filter(|path| *path != "sw.js")
        .map(|path| if path == "index.html" { "./" } else { path })
        .collect();
    let release = serde_json::json!({ "folder": folder, "files": cached }).to_string();
    for (path, value) in [("index.html", folder.clone()), ("sw.js", release)] {
        let template = files.get_mut(path).with_context(|| format!("{path} is missing"))?;
        *template = str::from_utf8(template)?.replace("{{release}}", &value).into_bytes();
    }
    files.extend(hosts::files(&files, &folder)?);
    Ok(files)
}

fn compile(profile: Profile) -> Result<Files> {
    let (name, folder) = if profile == Profile::Debug { ("dev", "debug") } else { ("web", "web") };
    run(&mut cargo(&format!("build --package kibitz-web --bins --target {WASM_TARGET} --profile {name}")))?;
    // Apart, or Cargo would turn on the features that it needs for the page too.
    run(&mut cargo(&format!("build --package kibitz-syzygy --target {WASM_TARGET} --profile {name}")))?;
    let built = target().join(WASM_TARGET).join(folder);
    thread::scope(|scope| {
        let worker = scope.spawn(|| bind(&built, "worker", profile));
        let mut files = bind(&built, "page", profile)?;
        files.extend(bind(&built, TABLES_READER, profile)?);
        for (name, bytes) in worker.join().map_err(|_| anyhow!("binding the worker panicked"))?? {
            ensure!(
                files.insert(name.clone(), bytes).is_none(),
                "the page and the worker both have a {name}"
            );
        }
        Ok(files)
    })
}

/// Generates a binary's JavaScript bindings, unless those of the same binary are still there.
fn bind(built: &Path, name: &str, profile: Profile) -> Result<Files> {
    let (bound, stamp) = (built.join(format!("{name}-bound")), built.join(format!("{name}.stamp")));
    let wasm = fs::read(built.join(format!("{name}.wasm")))?;
    let source = fingerprint([wasm.as_slice()]);
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&source) {
        if bound.exists() {
            fs::remove_dir_all(&bound)?;
        }
        let input = built.join(format!("{name}-main.wasm"));
        if name == TABLES_READER {
            fs::write(&input, &wasm)?;
        } else {
            split(name, &wasm, &input, &bound)?;
        }
        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).out_name(name).web(true)?.typescript(false).omit_default_module_path(false);
        bindgen.keep_lld_exports(true).remove_name_section(profile == Profile::Optimised);
        bindgen.remove_producers_section(true).generate(&bound)?;
        for file in fs::read_dir(&bound)? {
            let path = file?.path();
            if profile == Profile::Optimised && path.extension().is_some_and(|own| own == "wasm") {
                run(wasm_opt().args(["-Oz", "--strip-debug"]).arg(&path).arg("-o").arg(&path))?;
            }
        }
        fs::write(stamp, source)?;
    }
    read_folder(&bound)
}

/// Writes what the start page needs to `main`, and the parts that load on demand to `parts`.
fn split(name: &str, wasm: &[u8], main: &Path, parts: &Path) -> Result<()> {
    let mut options = wasm_split_cli_support::Options::new(wasm);
    (options.main_out_path, options.output_dir) = (main, parts);
    let (module, link) = (format!("./{name}.js"), format!("./{name}-parts.js"));
    (options.main_module, options.link_name) = (&module, &link);
    wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("cannot split the {name}: {error:?}"))?;
    // The parts that others share are numbered, and the page's numbers may be the worker's too.
    for file in read_folder(parts)?.into_keys().filter(|file| file.starts_with("chunk_")) {
        fs::rename(parts.join(&file), parts.join(format!("{name}_{file}")))?;
    }
    let link = parts.join(&link);
    Ok(fs::write(&link, fs::read_to_string(&link)?.replace("./chunk_", &format!("./{name}_chunk_")))?)
}

/// npm's build is always there, but a native one is several times faster.
fn wasm_opt() -> Command {
    std::env::var_os("WASM_OPT").map_or_else(|| npm_tool("wasm-opt"), Command::new)
}

fn fingerprint<'a>(contents: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = contents.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest.iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}
