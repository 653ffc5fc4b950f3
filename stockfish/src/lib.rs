//! The pinned builds of Stockfish and the endgame tables, and their installation into the user's cache.

pub mod syzygy;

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

/// Starts one of the faster builds under Node, given its script and the path of [`WASM`].
pub const NODE_HOST: &str = "node.js";

/// The scripts that start the faster builds.
const HOSTS: [(&str, &str); 4] = [
    ("engine.js", include_str!("../host/engine.js")),
    ("worker.js", include_str!("../host/worker.js")),
    (NODE_HOST, include_str!("../host/node.js")),
    ("package.json", r#"{"type": "module"}"#),
];

struct Package {
    name: &'static str,
    version: &'static str,
    megabytes: u32,
    /// With the SHA-256 of each.
    files: &'static [(&'static str, &'static str)],
}

const LITE: Package = Package {
    name: "stockfish",
    version: VERSION,
    megabytes: 161,
    files: &[
        (SCRIPT, "d3344124ab067fb0b90ee77873bb8e9fbf5fc01bc525fe714b0f942581e889e6"),
        (WASM, "57ac2d72312aba346760e3f173f687a8c211208e97a87268436f7f0e10bb5387"),
    ],
};

const FASTER: Package = Package {
    name: "@lichess-org/stockfish-web",
    version: "0.5.0",
    megabytes: 1,
    files: &[
        ("sf_19_smallnet.js", "114751d6f0c1e98dfedb9eb1928ac86fb763bab2b5282f24e2d7865156abac2e"),
        ("sf_19_smallnet.wasm", "7e6629d0e1226a0d20c9c2c71c69dd3dccbe260a25f0053d3e5e4e5acea77fbc"),
        (
            "sf_19_smallnet_relaxed-simd.js",
            "70ad0fc795ae33a5c535870d33c6b3ab6c746e53df0939f91a47b91a51de12ce",
        ),
        (
            "sf_19_smallnet_relaxed-simd.wasm",
            "0cbff7c93fea769d022808ae0c54a121b8a27623a1e7d1e0262ec4d1431e2a7f",
        ),
    ],
};

/// Where downloads are kept: `KIBITZ_CACHE`, or `kibitz` in the user's cache folder.
pub fn cache() -> Result<PathBuf> {
    match env::var_os("KIBITZ_CACHE") {
        Some(folder) => Ok(folder.into()),
        None => Ok(dirs::cache_dir().context("there is no cache folder; set KIBITZ_CACHE")?.join("kibitz")),
    }
}

/// The folder that holds the verified lite build, which is downloaded on first use.
pub fn install() -> Result<PathBuf> {
    // The script is CommonJS, whatever a package.json further up may say.
    LITE.install(&[("package.json", r#"{"type": "commonjs"}"#)])
}

/// The same for the faster builds, with the scripts that start them.
pub fn install_faster() -> Result<PathBuf> {
    FASTER.install(&HOSTS)
}

impl Package {
    fn install(&self, own_files: &[(&str, &str)]) -> Result<PathBuf> {
        let Package { name, version, .. } = self;
        let folder = cache()?.join(format!("{}-{version}", name.rsplit('/').next().unwrap_or(name)));
        let is_intact = || {
            self.files
                .iter()
                .all(|(file, sum)| fs::read(folder.join(file)).is_ok_and(|bytes| sha256(&bytes) == *sum))
        };
        if !is_intact() {
            self.download(&folder)
                .with_context(|| format!("cannot install Stockfish into {}", folder.display()))?;
            ensure!(is_intact(), "{name}@{version} from npm does not match its pinned checksums");
        }
        for (file, text) in own_files {
            if fs::read_to_string(folder.join(file)).ok().as_deref() != Some(text) {
                put(&folder, file, text.as_bytes())?;
            }
        }
        Ok(folder)
    }

    fn download(&self, folder: &Path) -> Result<()> {
        let Package { name, version, megabytes, files } = self;
        eprintln!("Fetching {name}@{version} from npm ({megabytes} MB, once)");
        fs::create_dir_all(folder)?;
        let scratch = tempfile::tempdir_in(folder)?;
        let npm = which::which("npm").context("npm was not found; install Node.js")?;
        let packed = Command::new(npm)
            .args(["pack", &format!("{name}@{version}"), "--loglevel=error", "--pack-destination", "."])
            .current_dir(&scratch)
            .output()?;
        ensure!(packed.status.success(), "npm failed: {}", String::from_utf8_lossy(&packed.stderr).trim());

        let archive = fs::read_dir(&scratch)?.next().context("npm wrote no archive")??.path();
        for entry in tar::Archive::new(GzDecoder::new(File::open(archive)?)).entries()? {
            let mut entry = entry?;
            let path = entry.path()?.into_owned();
            if let Some((file, _)) = files.iter().find(|(file, _)| path.ends_with(file)) {
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                put(folder, file, &bytes)?;
            }
        }
        Ok(())
    }
}

/// Renamed into place, so that another process never sees half a file.
fn put(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let scratch = tempfile::tempdir_in(folder)?;
    fs::write(scratch.path().join(name), bytes)?;
    Ok(fs::rename(scratch.path().join(name), folder.join(name))?)
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
