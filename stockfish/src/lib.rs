//! The one Stockfish build that every review uses, and its installation into the user's cache.

use std::{
    env,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

pub const VERSION: &str = "19.0.0";
pub const SCRIPT: &str = "stockfish-19-lite-single.js";
pub const WASM: &str = "stockfish-19-lite-single.wasm";

const SHA256: [(&str, &str); 2] = [
    (SCRIPT, "d3344124ab067fb0b90ee77873bb8e9fbf5fc01bc525fe714b0f942581e889e6"),
    (WASM, "57ac2d72312aba346760e3f173f687a8c211208e97a87268436f7f0e10bb5387"),
];

/// Where downloads are kept: `KIBITZ_CACHE`, or `kibitz` in the user's cache folder.
pub fn cache() -> Result<PathBuf> {
    match env::var_os("KIBITZ_CACHE") {
        Some(folder) => Ok(folder.into()),
        None => Ok(dirs::cache_dir().context("there is no cache folder; set KIBITZ_CACHE")?.join("kibitz")),
    }
}

/// The folder that holds the verified engine, which is downloaded on first use.
pub fn install() -> Result<PathBuf> {
    let folder = cache()?.join(format!("stockfish-{VERSION}"));
    let intact =
        |(name, sum): &(&str, &str)| fs::read(folder.join(name)).is_ok_and(|bytes| sha256(&bytes) == *sum);
    if !SHA256.iter().all(intact) {
        download(&folder).with_context(|| format!("cannot install Stockfish into {}", folder.display()))?;
        ensure!(
            SHA256.iter().all(intact),
            "stockfish@{VERSION} from npm does not match its pinned checksums"
        );
    }
    Ok(folder)
}

fn download(folder: &Path) -> Result<()> {
    eprintln!("Fetching Stockfish {VERSION} from npm (161 MB, once)");
    fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    let npm = which::which("npm").context("npm was not found; install Node.js")?;
    let packed = Command::new(npm)
        .args(["pack", &format!("stockfish@{VERSION}"), "--loglevel=error", "--pack-destination", "."])
        .current_dir(&scratch)
        .output()?;
    ensure!(packed.status.success(), "npm failed: {}", String::from_utf8_lossy(&packed.stderr).trim());

    // The script is CommonJS, whatever a package.json further up may say.
    fs::write(folder.join("package.json"), r#"{"type": "commonjs"}"#)?;
    let archive = File::open(scratch.path().join(format!("stockfish-{VERSION}.tgz")))?;
    for entry in tar::Archive::new(GzDecoder::new(archive)).entries()? {
        let mut entry = entry?;
        let path = entry.path()?.into_owned();
        if let Some(name) = [SCRIPT, WASM].into_iter().find(|name| path.ends_with(name)) {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            // Renamed into place, so that another process never sees half a file.
            fs::write(scratch.path().join(name), bytes)?;
            fs::rename(scratch.path().join(name), folder.join(name))?;
        }
    }
    Ok(())
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
