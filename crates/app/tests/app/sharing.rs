use kibitz_app::{
    calls::{OpenShared, ShareGame, ViewGame, ViewQueue, ViewReview},
    replies::{ReviewSoFar, ShareLink},
};
use kibitz_core::id::GameId;

use crate::tab::{RELEASED_BACKUP, Tab, tabs};

fn review(tab: &Tab, id: &GameId) -> Box<ReviewSoFar> {
    let key = tab.ask(ViewGame { id: id.clone() }).expect("a game").summary.analysis;
    tab.ask(ViewReview { id: id.clone(), key }).expect("a review")
}

/// Of each reviewed game of the backup.
fn links(sender: &Tab) -> Vec<(ShareLink, Box<ReviewSoFar>)> {
    sender.restore(RELEASED_BACKUP);
    let link = |id: GameId| {
        let game = Box::new(sender.ask(ViewGame { id: id.clone() }).expect("a game").game);
        (sender.ask(ShareGame { game, id: Some(id.clone()) }), review(sender, &id))
    };
    sender.library().into_iter().filter(|id| sender.is_reviewed(id)).map(link).collect()
}

#[test]
fn a_link_carries_the_review_which_is_never_stored_and_yields_to_the_devices_own() {
    let ((_, [sender]), (_, [receiver])) = (tabs(), tabs());
    let links = links(&sender);
    assert!(!links.is_empty());
    for (ShareLink { payload, review: text }, original) in links {
        let open = OpenShared { payload, review: text };
        let shared = receiver.ask(open.clone()).unwrap();
        assert_eq!(shared.received, Some(original));
        assert!(review(&receiver, &shared.id).review.points.iter().flatten().count() <= 1);
        assert!(!receiver.is_reviewed(&shared.id) && receiver.ask(ViewQueue {}).is_empty());
        assert_eq!(sender.ask(open).unwrap().received, None);
    }
}

#[test]
fn a_review_that_is_cut_short_or_of_another_game_is_left_out() {
    let ((_, [sender]), (_, [receiver])) = (tabs(), tabs());
    let ShareLink { payload, review } = links(&sender).remove(0).0;
    let text = review.unwrap();
    for end in (0..text.len()).step_by(37) {
        let cut = OpenShared { payload: payload.clone(), review: Some(text[..end].to_owned()) };
        assert_eq!(receiver.ask(cut).unwrap().received, None);
    }
    let other = receiver.ask(ViewGame { id: receiver.paste(&crate::tab::game(3)) }).unwrap().game;
    let ShareLink { payload, review } = receiver.ask(ShareGame { game: Box::new(other), id: None });
    assert_eq!(
        (review, receiver.ask(OpenShared { payload, review: Some(text) }).unwrap().received),
        (None, None)
    );
}
