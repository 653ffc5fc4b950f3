//! Whatever makes a review faster must leave its results as the lite build's own searches give them.

use kibitz_engines::engines::Engines;
use kibitz_pgn::read::read_game;
use kibitz_review::{analysis::plan::Analysis, engine::build::Build};

#[test]
fn a_faster_build_passes_its_trial_and_reviews_alike_with_any_number_of_engines() {
    let text =
        "[FEN \"r4k2/6pp/8/3N4/8/8/1P3PPP/2B3K1 b - - 0 30\"] Ke8 Nc7+ Kd7 Nxa8 Kc6 h3 Kb7 Be3 Kxa8 f4 *";
    let games = [read_game(text, None).unwrap().game];
    let review = |workers, builds: &[Build]| {
        let (mut engines, mut found) = (Engines::with_builds(Some(workers), builds).unwrap(), None);
        let keep = |_: &_, analysis: &Analysis| {
            found = Some(analysis.evaluations().clone());
            Ok(())
        };
        engines.analyse(&games, |_| (), keep).unwrap();
        (engines.build(), found.unwrap())
    };
    let ((build, fast), (_, lite)) = (review(4, &Build::ALL), review(1, &[Build::Lite]));
    assert_ne!(build, Build::Lite);
    assert_eq!(fast, lite);
}
