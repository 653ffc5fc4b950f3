//! A site's game beside one that the user pasted or deleted.

use kibitz_app::{
    library::calls::{DestroyGames, ViewGame},
    platform::database::Table,
    sites::site::{Site, Speed},
};
use kibitz_review::id::GameId;

use super::{
    follow,
    sites::{Sites, pgn},
};
use crate::tab::{Tab, tabs};

const SITE: Site = Site::ChessCom;
const REMATCH: &str = "live/77";
const SAME_GAME: &str = "live/0?move=0";

/// Pastes the site's one game under this link, lets the user act on it, and gives the size of the library after a look.
fn games_after(link: &str, act: impl Fn(&Tab, &GameId)) -> usize {
    let (browser, [tab]) = tabs();
    let game = Sites::serve(&browser, 1).games.borrow()[0];
    act(&tab, &tab.paste(&pgn(SITE, 0, game).replace("live/0", link)));
    tab.ask(follow(SITE, &[Speed::Blitz])).expect("an account");
    tab.library().len()
}

fn destroy(tab: &Tab, id: &GameId) {
    tab.ask(DestroyGames { ids: vec![id.clone()], also_live: true }).expect("room");
}

/// As format 2 marked a game that went to the bin.
fn mark(tab: &Tab, id: &GameId, deleted: u64) {
    let fingerprint = tab.ask(ViewGame { id: id.clone() }).expect("a game").summary.fingerprint();
    tab.browser
        .records
        .borrow_mut()
        .insert((Table::Games, format!("deleted/{fingerprint}")), deleted.to_string());
}

#[test]
fn a_game_that_was_pasted_or_deleted_is_not_fetched_again_but_a_rematch_is() {
    let both = |act: &dyn Fn(&Tab, &GameId)| [SAME_GAME, REMATCH].map(|link| games_after(link, act));
    assert_eq!(both(&|_, _| ()), [1, 2]);
    assert_eq!(both(&|tab, id| tab.delete(id).unwrap()), [0, 1]);
    assert_eq!(both(&|tab, id| tab.delete(id).and_then(|()| tab.undelete(id)).unwrap()), [1, 2]);
    assert_eq!(both(&destroy), [0, 1]);
}

#[test]
fn a_mark_of_format_2_holds_back_only_a_game_that_it_can_be_of() {
    assert_eq!(games_after(REMATCH, |tab, id| mark(tab, id, u64::MAX)), 2, "the marked game was restored");
    for (deleted, games) in [(u64::MAX, 0), (1, 1)] {
        let leave_only_the_mark = |tab: &Tab, id: &GameId| {
            mark(tab, id, deleted);
            let marks = tab.browser.rows(Table::Games, "deleted/");
            destroy(tab, id);
            tab.browser
                .records
                .replace(marks.into_iter().map(|(key, time)| ((Table::Games, key), time)).collect());
        };
        assert_eq!(games_after(SAME_GAME, leave_only_the_mark), games);
    }
}
