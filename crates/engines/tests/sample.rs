use kibitz_engines::engines::Engines;
use kibitz_pgn::read::read_game;
use kibitz_review::{analysis::plan::Analysis, evaluations::Run};

#[test]
fn the_review_that_comes_with_the_sample_game_is_the_engines() {
    let game = read_game(include_str!("../../../public/sample.pgn"), None).unwrap().game;
    let runs: Vec<Run> = serde_json::from_str(include_str!("../../../public/sample-review.json")).unwrap();
    let (shipped, mut is_same) = (Analysis::new(&game, runs), false);
    let compare = |_: &_, fresh: &Analysis| {
        is_same = fresh.evaluations() == shipped.evaluations();
        Ok(())
    };
    Engines::new(None).unwrap().analyse(&[game], |_| (), compare).unwrap();
    assert!(is_same && shipped.is_complete(), "run `cargo xtask generate sample`");
}
