//! Moves whose class is known (model-labelled), through the real engine.

use kibitz_chess::{game::Game, ply::Ply};
use kibitz_engines::engines::Engines;
use kibitz_pgn::{letters::Letters, read::read_game};
use kibitz_review::analysis::plan::Analysis;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    id: String,
    fen: Option<String>,
    moves: Vec<String>,
    ply: Ply,
    #[serde(default)]
    must_be: Vec<String>,
    #[serde(default)]
    must_not_be: Vec<String>,
}

impl Case {
    fn game(&self) -> Game {
        let fen = self.fen.as_ref().map(|fen| format!("[FEN \"{fen}\"]")).unwrap_or_default();
        let text = format!("[Event \"?\"]{fen}\n\n{} *", self.moves.join(" "));
        read_game(&text, Some(Letters::English)).expect("a readable case").game
    }
}

#[test]
fn every_known_move_gets_its_class() {
    let mut cases: Vec<Case> =
        serde_json::from_str(include_str!("../../../tests/review/classes.json")).unwrap();
    // Neighbours with the same moves share their searches.
    cases.sort_by(|a, b| a.moves.cmp(&b.moves));
    let games: Vec<Game> = cases.iter().map(Case::game).collect();

    let (mut remaining, mut wrong) = (cases.iter(), Vec::new());
    let mut engines = Engines::new(None).unwrap();
    let judge = |_: &Game, analysis: &Analysis| {
        let case = remaining.next().unwrap();
        let class = format!("{:?}", analysis.review().verdict(case.ply - 1).unwrap().class);
        if case.must_not_be.contains(&class) || !(case.must_be.is_empty() || case.must_be.contains(&class)) {
            wrong.push(format!("{}: {class}", case.id));
        }
        Ok(())
    };
    engines.analyse(&games, |_| {}, judge).unwrap();
    assert_eq!(remaining.len(), 0);
    assert_eq!(wrong, Vec::<String>::new());
}
