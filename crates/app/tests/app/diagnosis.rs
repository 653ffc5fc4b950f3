//! The review, the deck and the insights say the same of each error.

use std::collections::BTreeMap;

use kibitz_app::{
    import::calls::OpenSample,
    library::calls::ViewGame,
    practice::{
        calls::{ViewExercises, ViewHistory},
        due::Selection,
    },
    profiles::profile::ProfileId,
    reviews::calls::{OpenReview, ViewReview},
};
use kibitz_chess::score::Band;
use shakmaty::Color;

use crate::tab::tabs;

#[test]
fn each_error_is_a_card_of_the_theme_that_its_review_shows() {
    let (_, [tab]) = tabs();
    let id = tab.ask(OpenSample {}).unwrap().id;
    tab.ask(OpenReview { id: id.clone() }).unwrap();
    let stored = tab.ask(ViewGame { id: id.clone() }).unwrap();
    let commentary = tab.ask(ViewReview { id: id.clone(), key: stored.summary.analysis }).unwrap().commentary;

    let mut shown = BTreeMap::new();
    for side in Color::ALL {
        for exercise in tab.ask(ViewExercises { id: id.clone(), side }).unwrap() {
            let (comment, verdict) =
                (commentary.comment(exercise.puzzle.ply()).unwrap(), exercise.puzzle.verdict);
            assert_eq!(&exercise.comment, comment);
            if verdict.class.is_serious()
                && comment.reason().is_some()
                && verdict.best.score.win_chance(side).band() != Band::Losing
            {
                let key = comment.main_theme().unwrap().key();
                *shown
                    .entry(
                        if key.to_lowercase().contains("mate") && key != "material" { "mate" } else { key }
                            .to_owned(),
                    )
                    .or_insert(0) += 1;
            }
        }
    }
    let themes = tab
        .ask(ViewHistory { profile: ProfileId::default(), selection: Selection::default(), limit: 0 })
        .themes;
    let counted = themes.into_iter().map(|(key, cards)| (key.unwrap(), cards.iter().sum::<usize>()));
    assert!(!shown.is_empty());
    assert_eq!(BTreeMap::from_iter(counted), shown);
}
