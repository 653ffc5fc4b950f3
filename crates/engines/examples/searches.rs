//! Prints the searches of a game's review as JSON. `cargo xtask generate sample` runs it on the sample game.

use anyhow::{Context, Result};
use kibitz_engines::engines::Engines;
use kibitz_pgn::read::read_game;

fn main() -> Result<()> {
    let text = std::fs::read_to_string(std::env::args().nth(1).context("name a PGN file")?)?;
    let game = read_game(&text, None).map_err(|error| error.problem)?.game;
    Engines::new(None)?.analyse(
        &[game],
        |_| {},
        |_, analysis| {
            let runs = Vec::from_iter(
                analysis.evaluations().by_pass().into_iter().filter(|run| !run.evaluations.is_empty()),
            );
            println!("{}", serde_json::to_string(&runs)?);
            Ok(())
        },
    )
}
