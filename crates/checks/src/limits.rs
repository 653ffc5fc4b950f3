//! How often a limit in nodes stops a search of a real game.

use anyhow::Result;
use kibitz_chess::game::Game;
use kibitz_review::{engine::evaluation::Evaluation, evaluations::Pass, standard};

use crate::corpus;

pub fn check(games: &[Game]) -> Result<()> {
    let runs = Vec::from_iter(corpus::analyse(games)?.iter().flat_map(|done| done.evaluations().by_pass()));
    let describe = |name: &str, passes: &[Pass], depth: u8| {
        let own = runs.iter().filter(|run| passes.contains(&run.pass));
        let searches: Vec<&Evaluation> = own.flat_map(|run| &run.evaluations).collect();
        let cut = Vec::from_iter(searches.iter().map(|found| found.depth).filter(|reached| *reached < depth));
        let largest = searches.iter().map(|found| found.nodes).max().unwrap_or(0);
        println!(
            "{name}: {} of {} stopped short, at depths {cut:?}; the largest took {largest} nodes",
            cut.len(),
            searches.len()
        );
    };
    println!("{} games", games.len());
    describe("preview", &[Pass::Preview], standard::PREVIEW_DEPTH);
    describe("first pass", &[Pass::First], standard::DEPTH);
    describe("second pass", &[Pass::Second], standard::DEPTH);

    let playouts = runs.iter().filter(|run| run.pass == Pass::Playout).flat_map(|run| &run.evaluations);
    let playouts = Vec::from_iter(playouts.filter_map(|found| Some((found.nodes, found.best()?.score))));
    let all: u64 = runs.iter().flat_map(|run| &run.evaluations).map(|found| found.nodes).sum();
    println!(
        "{} last positions were played on, for {:.2}% of the nodes, and {} came to a mate",
        playouts.len(),
        100.0 * playouts.iter().map(|(nodes, _)| nodes).sum::<u64>() as f64 / all as f64,
        playouts.iter().filter(|(_, score)| score.winner().is_some()).count()
    );
    Ok(())
}
