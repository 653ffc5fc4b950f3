//! Work on many games, counted in what costs most in a browser: the notices that make every view read the library again.

use kibitz_app::{
    library::{
        calls::{DeleteGames, FindGames, RestoreGames},
        filter::Filter,
    },
    profiles::profile::ProfileId,
    runtime::events::Event,
};
use kibitz_words::language::Language;

use crate::tab::{game, tabs};

/// For importing, deleting and undoing that.
fn notices(games: usize) -> [usize; 3] {
    let (browser, [tab]) = tabs();
    browser.most_searches.set(Some(0));
    let count = || tab.events.take().iter().filter(|event| matches!(event, Event::Changed(_))).count();
    let all = || {
        tab.ask(FindGames {
            profile: ProfileId::default(),
            filter: Filter::default(),
            language: Language::default(),
        })
    };
    let file =
        String::from_iter((0..games).map(|number| format!("[Round \"{number}\"]\n{}\n", game(number % 16))));
    assert_eq!(tab.bring_all(&file).new, games);
    let (imported, ids) = (count(), all());
    assert_eq!(
        (tab.ask(DeleteGames { ids: ids.clone() }).map(|gone| gone.len()), all().len()),
        (Ok(games), 0)
    );
    let deleted = count();
    assert_eq!((tab.ask(RestoreGames { ids: ids.clone() }).map(|back| back.len()), all()), (Ok(games), ids));
    [imported, deleted, count()]
}

#[test]
fn three_times_the_games_make_the_views_read_the_library_no_more_often() {
    assert_eq!(notices(1500), notices(500));
}
