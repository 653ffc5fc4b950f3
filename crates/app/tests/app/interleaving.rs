//! Two apps share one store, through commands, crashes and a full disk in a random order.

use std::collections::BTreeSet;

use futures::channel::oneshot::Receiver;
use kibitz_app::{
    library::calls::{DeleteGames, RestoreGames, ViewBin},
    platform::database::StorageFailure,
    reviews::calls::{QueueGames, StopReviews, ViewQueue},
    runtime::events::Event,
    store::refused::Refused,
};
use kibitz_review::id::GameId;

use crate::tab::{Tab, game, side_line, tabs, whole_library};

const LINES: [(&str, &str); 6] =
    [("d2d4", "d4"), ("e2e4", "e4"), ("f2f4", "f4"), ("g2g4", "g4"), ("h2h4", "h4"), ("g1f3", "Nf3")];

type Line = (GameId, &'static str);

/// A page's view of its own writes: one counts as saved once it is answered and no failure is showing.
struct Page {
    tab: Tab,
    asked: Vec<(Line, Receiver<Result<(), Refused>>)>,
    answered: Vec<Line>,
    shows_failure: bool,
}

impl Page {
    fn new(tab: Tab) -> Page {
        Page { tab, asked: Vec::new(), answered: Vec::new(), shows_failure: false }
    }

    fn look(&mut self, saved: &mut BTreeSet<Line>) {
        for event in self.tab.events.take() {
            match event {
                Event::StorageFailed(_) => self.shows_failure = true,
                Event::StorageRecovered => self.shows_failure = false,
                _ => {}
            }
        }
        self.asked.retain_mut(|(line, reply)| {
            let reply = reply.try_recv().ok().flatten();
            self.answered.extend(reply.filter(Result::is_ok).map(|_| line.clone()));
            reply.is_none()
        });
        if !self.shows_failure {
            saved.extend(self.answered.drain(..));
        }
    }
}

#[test]
fn no_acknowledged_write_is_lost_and_both_tabs_end_with_the_same_views() {
    let mut checked = 0;
    for seed in 0..100 {
        let (mut random, (browser, pair)) = (fastrand::Rng::with_seed(seed), tabs::<2>());
        let ids = [0, 1, 2].map(|number| pair[0].paste(&game(number)));
        let (mut pages, mut saved) = (pair.map(Page::new), BTreeSet::new());
        for _ in 0..60 {
            let (page, id) = (&mut pages[random.usize(..2)], ids[random.usize(..ids.len())].clone());
            match random.u8(..16) {
                0 => drop(page.tab.send(DeleteGames { ids: vec![id] })),
                1 | 2 => drop(page.tab.send(RestoreGames { ids: vec![id] })),
                3 => drop(page.tab.send(QueueGames { ids: vec![id] })),
                4 => drop(page.tab.send(StopReviews { id: Some(id) })),
                5 => {
                    page.tab.window.crash();
                    *page = Page::new(Tab::open(&browser));
                }
                6 => browser.fault.set(Some(StorageFailure::Full)),
                7 | 8 => browser.fault.set(None),
                9 => browser.jump(1000),
                _ => {
                    let (uci, san) = LINES[random.usize(..LINES.len())];
                    page.asked.push(((id.clone(), san), page.tab.send(side_line(&id, uci))));
                }
            }
            for _ in 0..random.usize(..40) {
                let page = &mut pages[random.usize(..2)];
                page.tab.window.step();
                page.look(&mut saved);
            }
        }
        browser.fault.set(None);
        browser.wait(8);
        pages.iter_mut().for_each(|page| page.look(&mut saved));
        assert!(pages.iter().all(|page| page.asked.is_empty() && !page.shows_failure), "seed {seed}");

        let fresh = Tab::open(&browser);
        let views = |tab: &Tab| {
            let binned = Vec::from_iter(tab.ask(ViewBin {}).into_iter().map(|(id, _)| id));
            (tab.ask(whole_library()).rows, binned, tab.ask(ViewQueue {}))
        };
        assert!(pages.iter().all(|page| views(&page.tab) == views(&fresh)), "seed {seed}");
        let (listed, binned, queued) = views(&fresh);
        assert_eq!((listed.len() + binned.len(), queued), (ids.len(), vec![]), "seed {seed}");
        binned.into_iter().for_each(|id| fresh.undelete(&id).unwrap());
        for (id, san) in &saved {
            assert!(
                fresh.pgn(id).replace('\n', " ").contains(&format!("1. {san}")),
                "seed {seed} lost {san}"
            );
        }
        checked += saved.len();
    }
    assert!(checked > 500, "{checked}");
}
