//! Whatever the order of games, looks, failures, cancels and changed settings, every finished game arrives exactly once.

use std::{collections::BTreeSet, rc::Rc};

use fastrand::Rng;
use kibitz_app::{
    accounts::{
        calls::{AdjustAccount, CheckAccounts, Follow},
        check::Freshness,
        following::AccountChoice,
    },
    platform::network::NoReply,
    profiles::{calls::SetRemoved, profile::ProfileId},
    sites::site::{Site, Speed},
    tab::calls::Show,
};

use super::{
    follow, followed, numbers,
    sites::{HOUR, MINUTE, Played, SIGN_IN_PAGE, Sites, month_of},
};
use crate::{
    browser::{Browser, DAY},
    tab::{Tab, tabs},
};

const SEEDS: u64 = 30;
const STEPS: usize = 40;

struct World {
    random: Rng,
    site: Site,
    browser: Rc<Browser>,
    sites: Rc<Sites>,
    tabs: Vec<Tab>,
    /// Not the first, so that it can be removed.
    profile: ProfileId,
    followed_at: u64,
    /// Those that have ever been switched on.
    chosen: BTreeSet<Speed>,
}

impl World {
    fn new(seed: u64) -> World {
        let (browser, tabs) = tabs::<2>();
        let (random, site, sites) =
            (Rng::with_seed(seed), Site::ALL[seed as usize % 2], Sites::serve(&browser, 0));
        let mut world = World {
            random,
            site,
            browser,
            sites,
            profile: tabs[0].add_pupil(),
            tabs: tabs.into(),
            followed_at: 0,
            chosen: BTreeSet::new(),
        };
        world.sites.is_until_inclusive.set(world.random.bool());
        for _ in 0..world.random.usize(..12) {
            world.play();
            world.browser.jump(world.random.u64(..12) * DAY);
        }
        world.followed_at = world.browser.now();
        if world.random.bool() {
            world.break_something();
        }
        let speeds = world.choose_speeds();
        world.tabs[0]
            .ask(Follow { profile: world.profile.clone(), ..follow(site, &speeds) })
            .expect("a name");
        world
    }

    fn look(&self) -> CheckAccounts {
        CheckAccounts { profile: self.profile.clone() }
    }

    fn adjust(&self, choice: AccountChoice) -> AdjustAccount {
        AdjustAccount { key: format!("{}/me/{}", self.site.name(), self.profile), choice }
    }

    fn choose_speeds(&mut self) -> Vec<Speed> {
        let all = self.site.speeds();
        let one = all[self.random.usize(..all.len())];
        let speeds = Vec::from_iter(all.iter().copied().filter(|own| *own == one || self.random.u8(..4) > 0));
        self.chosen.extend(&speeds);
        speeds
    }

    /// Some games, a few of which begin together. The last may still be in play, and the daily ones are for weeks.
    fn play(&mut self) {
        let (all, most) = (self.site.speeds(), if self.random.u8(..8) == 0 { 80 } else { 12 });
        for _ in 0..self.random.usize(1..most) {
            self.browser.jump(self.random.u64(..5) * MINUTE);
            let (began, speed) = (self.browser.now(), all[self.random.usize(..all.len())]);
            let length = self.random.u64(1..40) * if speed == Speed::Daily { 2 * DAY } else { MINUTE / 4 };
            self.sites.add(Played {
                ended: began + length,
                is_aborted: self.random.u8(..12) == 0,
                is_chess960: self.random.u8(..4) == 0,
                lag: if self.site == Site::ChessCom { self.random.u64(..12) * HOUR } else { 0 },
                ..Played::at(began, speed)
            });
        }
    }

    fn break_something(&mut self) {
        let reply = match self.random.u8(..7) {
            0 => Err(NoReply::Unreachable),
            1 => Err(NoReply::TimedOut),
            2 => Ok((429, String::new())),
            3 => Ok((404, String::new())),
            4 => Ok((200, SIGN_IN_PAGE.to_owned())),
            _ => {
                let month = month_of(self.browser.now() - self.random.u64(..50) * DAY);
                self.sites.missing.borrow_mut().insert(month);
                return;
            }
        };
        self.sites.fault.replace(Some((self.random.usize(..4), reply)));
    }

    fn mend(&self) {
        self.sites.fault.take();
        self.sites.missing.take();
    }

    /// The tabs get only so far with it before the next step.
    fn step(&mut self) {
        let which = self.random.usize(..self.tabs.len());
        match self.random.u8(..13) {
            0..=2 => self.play(),
            3 => self.browser.jump(self.random.u64(1..400) * HOUR),
            4 => self.break_something(),
            5 => self.mend(),
            6 => drop(self.tabs[which].send(self.look())),
            7 => {
                let choice = AccountChoice::Speeds(self.choose_speeds());
                drop(self.tabs[which].send(self.adjust(choice)));
            }
            8 => {
                let choice = AccountChoice::Automatic(self.random.bool());
                drop(self.tabs[which].send(self.adjust(choice)));
            }
            9 => {
                let is_removed = self.random.bool();
                drop(self.tabs[which].send(SetRemoved { profile: self.profile.clone(), is_removed }));
            }
            10 => {
                let tab = self.tabs.swap_remove(which).reload();
                drop(tab.send(Show { is_in_view: true }));
                self.tabs.push(tab);
            }
            _ => self.look_and_check(),
        }
        for _ in 0..self.random.usize(..120) {
            self.tabs[self.random.usize(..self.tabs.len())].window.step();
        }
    }

    /// Whenever the account says that it is up to date, it is.
    fn look_and_check(&self) {
        self.browser.settle();
        self.tabs[0].ask(SetRemoved { profile: self.profile.clone(), is_removed: false }).expect("a profile");
        self.tabs[0].ask(self.look());
        // A tab that closed as it wrote may have left news unheard.
        [false, true].into_iter().for_each(|is_in_view| self.tabs[0].ask(Show { is_in_view }));
        let (state, numbers) = (followed(&self.tabs[0]), numbers(&self.tabs[0]));
        let (games, now) = (self.sites.games.borrow(), self.browser.now());
        let arrived = BTreeSet::from_iter(numbers.iter().copied());
        assert_eq!(arrived.len(), numbers.len(), "a game arrived twice");
        let is_finished = |game: &Played| game.ended + game.lag <= now && !game.is_aborted;
        assert!(
            arrived.iter().all(|own| is_finished(&games[*own]) && self.chosen.contains(&games[*own].speed))
        );
        if !matches!(state.freshness(), Freshness::UpToDate(_)) {
            return;
        }

        let start = state.account.coverage.start().expect("a start");
        assert!(start < self.followed_at);
        // Lichess's live games go by their start.
        let time = |game: &Played| match (self.site, game.speed) {
            (Site::ChessCom, _) | (_, Speed::Daily) => game.ended,
            _ if game.ended >= self.followed_at => game.ended,
            _ => game.began,
        };
        for (number, game) in games.iter().enumerate() {
            let is_due =
                is_finished(game) && state.account.speeds.contains(&game.speed) && time(game) >= start;
            assert!(!is_due || arrived.contains(&number), "game {number} is missing: {game:?}");
        }
    }
}

#[test]
fn every_finished_game_arrives_exactly_once() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..STEPS).for_each(|_| world.step());
        world.mend();
        world.browser.settle();
        world.browser.jump(100 * DAY);
        world.chosen.extend(world.site.speeds());
        world.tabs[0].ask(world.adjust(AccountChoice::Speeds(world.site.speeds().to_vec())));
        world.look_and_check();
        assert!(matches!(followed(&world.tabs[0]).freshness(), Freshness::UpToDate(_)));
    }
}
