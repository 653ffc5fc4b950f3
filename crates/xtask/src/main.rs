//! `cargo xtask`: each task installs what it needs, without root.

mod assets;
mod dist;
mod files;
mod hosts;
mod locales;
mod notices;
mod openings;
mod screens;
mod serve;
mod setup;
mod shell;
mod test;
mod trunk;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{
    dist::Profile,
    shell::{cargo, program, root, run},
};

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Install the WebAssembly target, the npm packages and the engine.
    Setup,
    /// Build the app and serve it on loopback.
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Optimise as for a release, which takes minutes.
        #[arg(long)]
        release: bool,
    },
    /// Write dist/, which runs from any static host.
    Dist {
        /// Skip optimisation, to build in seconds.
        #[arg(long)]
        debug: bool,
    },
    /// Build the app for Trunk, which runs this as its hook.
    #[command(hide = true)]
    TrunkHook,
    /// Run the format check, the linters, the Rust tests and the browser tests.
    Test {
        /// Also run the quick checks against this folder of outside data.
        #[arg(long)]
        data: Option<PathBuf>,
    },
    /// Run the Rust tests that need no engine.
    Quick,
    /// Run the main journey in Chromium, Firefox and WebKit, and compare their reviews.
    Browsers,
    /// Write every screen as a picture: three sizes, dark and light, in each language.
    Screens {
        /// Patterns for the names to write, such as `summary` or `390x844.dark`.
        patterns: Vec<String>,
    },
    /// Time reviews in Chromium, against the usual way of reviewing on the same engine.
    Bench {
        /// The games to review, as plain PGN.
        #[arg(default_value = "public/sample.pgn")]
        games: PathBuf,
    },
    /// Measure the app in Chromium: the name of a script in tests/measure, such as `memory`.
    Measure { name: String },
    /// Measure against a folder of outside data; `cargo xtask check --help` lists the checks.
    #[command(disable_help_flag = true)]
    Check {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Train the human-move model; `cargo xtask train --help` lists the options.
    #[command(disable_help_flag = true)]
    Train {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Make the puzzles again; `cargo xtask compose --help` lists the options.
    #[command(disable_help_flag = true)]
    Compose {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Count the opening book again, from a folder of Lichess games.
    Book { games: PathBuf },
    /// Write a committed file again from its source.
    #[command(subcommand)]
    Generate(Generated),
}

#[derive(Subcommand)]
enum Generated {
    /// The table of openings.
    Openings,
    /// The review of the sample game.
    Sample,
    /// The screenshots of the README and the manifest.
    Pictures,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Setup => setup::ensure(),
        Task::Serve { port, release } => {
            dist::build(Profile::new(!release))?;
            serve::serve(&root().join("dist"), port)
        }
        Task::Dist { debug } => dist::build(Profile::new(debug)),
        Task::TrunkHook => trunk::hook(),
        Task::Test { data } => test::all(data.as_deref()),
        Task::Quick => test::quick(),
        Task::Measure { name } => {
            dist::build(Profile::Optimised)?;
            run(program("node", "").arg(format!("tests/measure/{name}.js")))
        }
        Task::Bench { games } => {
            dist::build(Profile::Optimised)?;
            run(program("node", "tests/measure/bench.js").arg(std::path::absolute(games)?))
        }
        Task::Screens { patterns } => screens::write(&patterns).map(drop),
        Task::Generate(Generated::Pictures) => screens::refresh_pictures(),
        Task::Browsers => {
            dist::build(Profile::Optimised)?;
            run(&mut program("node", "tests/browsers/compare.js"))
        }
        Task::Check { arguments } => run(cargo("run --release --package kibitz-checks --")
            .args(arguments)
            .current_dir(std::env::current_dir()?)),
        Task::Compose { arguments } => run(cargo("run --release --package kibitz-compose --bin compose --")
            .args(arguments)
            .current_dir(std::env::current_dir()?)),
        Task::Book { games } => run(cargo("run --release --package kibitz-compose --bin book --")
            .arg(games)
            .current_dir(std::env::current_dir()?)),
        Task::Train { arguments } => run(cargo("run --profile train --package kibitz-train --")
            .args(arguments)
            // It runs only where it is built, so it may use all of this processor's vector instructions.
            .env("RUSTFLAGS", "-C target-cpu=native")
            .current_dir(std::env::current_dir()?)),
        Task::Generate(Generated::Openings) => openings::generate(),
        Task::Generate(Generated::Sample) => {
            let searches = shell::output(&mut cargo(
                "run --package kibitz-engines --example searches -- public/sample.pgn",
            ))?;
            Ok(std::fs::write(root().join("public/sample-review.json"), searches)?)
        }
    }
}
