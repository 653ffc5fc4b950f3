//! The sample game. Its review comes with the app, so that it opens with no search.

use std::rc::Rc;

use kibitz_chess::ply::Ply;
use kibitz_pgn::read::read_game;
use kibitz_review::{evaluations::Run, grading::class::Class, id::AnalysisKey};
use shakmaty::{Square, uci::UciMove};

use super::batch::Batch;
use crate::{
    library::{
        arrival::Added,
        games,
        glimpse::{Diagram, Glimpse, Moment},
        records::{RUNS, run_key},
    },
    store::{Store, transaction::Transaction},
};

const GAME: &str = include_str!("../../../../public/sample.pgn");
/// `cargo xtask generate sample` writes it, and a test holds it against the engine.
const RUNS_JSON: &str = include_str!("../../../../public/sample-review.json");

/// The turning point of its review, for a start page that has no worker yet. A test holds it against the review.
pub fn preview() -> Glimpse {
    let step = |from, to| Some(UciMove::Normal { from, to, promotion: None });
    Glimpse {
        ply: Ply(21),
        diagram: Diagram {
            placement: "r2q1rk1/pp2ppbp/1np2np1/2Q3B1/3PP1b1/2N2N2/PP3PPP/3RKB1R".to_owned(),
            last_move: step(Square::F4, Square::G5),
            better: step(Square::F1, Square::E2),
        },
        error: Some(Moment {
            label: "11. Bg5".to_owned(),
            class: Class::Blunder,
            is_whites: true,
            chances: [52, 27],
        }),
        course: vec![
            53, 52, 52, 52, 54, 54, 53, 52, 53, 51, 52, 49, 52, 51, 52, 52, 56, 56, 56, 51, 52, 27, 28, 25,
            29, 28, 27, 27, 28, 28, 27, 27, 31, 28, 28, 8, 8, 9, 9, 10, 7, 7, 7, 7, 8, 7, 9, 10, 8, 7, 8, 6,
            6, 7, 7, 6, 3, 3, 3, 4, 4, 4, 4, 5, 5, 3, 4, 1, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        ],
    }
}

pub(crate) async fn open(store: &Rc<Store>, batch: &Batch) -> Option<Added> {
    let (game, runs) = (read_game(GAME, None).ok()?.game, serde_json::from_str::<Vec<Run>>(RUNS_JSON).ok()?);
    let (key, added) = (AnalysisKey::of(&game), batch.add(game, None).await);
    let keep = async |transaction: &mut Transaction| {
        // The user may have reviewed the game already, or changed its moves.
        let summary = games::open(transaction, &added.id).await.ok()?.summary;
        (summary.accuracy.is_none() && summary.analysis == key).then_some(())?;
        runs.iter().for_each(|run| transaction.put(RUNS, &run_key(&key, run), run));
        Some(())
    };
    store.amend(keep).await;
    Some(added)
}

#[cfg(test)]
mod tests {
    use kibitz_chess::{book::Book, timeline::Timeline};
    use kibitz_coach::commentary::Commentary;
    use kibitz_review::analysis::plan::Analysis;
    use kibitz_words::{Words, language::Language};

    use super::*;

    #[test]
    fn the_preview_is_what_the_review_says() {
        let game = read_game(GAME, None).unwrap().game;
        let analysis = Analysis::new(&game, serde_json::from_str::<Vec<Run>>(RUNS_JSON).unwrap());
        let (timeline, commentary) = (Timeline::of(&game), Commentary::of(&game, &analysis, Book::shipped()));
        assert_eq!(preview(), Glimpse::new(&timeline, Some(&commentary.review), None));
        let ply = preview().ply - 1;
        for words in Language::all().map(Words::new) {
            let said = words.comment(
                timeline.position(ply),
                timeline.move_at(ply).unwrap(),
                commentary.comment(ply).unwrap(),
            );
            assert_eq!(words.get("start-sample-comment"), said);
        }
    }
}
