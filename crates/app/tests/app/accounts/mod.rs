//! Following accounts, against stand-ins for both sites.

mod any_order;
mod arriving;
mod asking;
mod counting;
mod fetching;
mod rematches;
mod sites;

use std::ops::Range;

use kibitz_app::{
    accounts::{
        calls::{AdjustAccount, CheckAccounts, Follow, Unfollow, ViewAccounts},
        check::Followed,
        following::AccountChoice,
    },
    profiles::profile::ProfileId,
    sites::site::{Site, Speed},
    tab::calls::Show,
};

use crate::{
    browser::DAY,
    tab::{Tab, listing},
};

fn follow(site: Site, speeds: &[Speed]) -> Follow {
    Follow { site, name: "Me".into(), profile: ProfileId::default(), speeds: speeds.to_vec() }
}

fn look() -> CheckAccounts {
    CheckAccounts { profile: ProfileId::default() }
}

fn adjust(site: Site, choice: AccountChoice) -> AdjustAccount {
    AdjustAccount { key: format!("{}/me", site.name()), choice }
}

fn unfollow(site: Site) -> Unfollow {
    Unfollow { key: format!("{}/me", site.name()) }
}

fn followed(tab: &Tab) -> Followed {
    tab.ask(ViewAccounts {}).remove(0)
}

fn number_of(rival: Option<&str>) -> usize {
    rival.and_then(|name| name.trim_start_matches("Rival ").parse().ok()).expect("a rival")
}

/// The numbers of the library's games, the highest first.
fn numbers(tab: &Tab) -> Vec<usize> {
    let rows = tab.ask(listing(ProfileId::default(), "order=Date")).rows;
    rows.iter().map(|row| number_of(row.summary.heading.black.name.as_deref())).collect()
}

fn newest_first(games: Range<usize>) -> Vec<usize> {
    games.rev().collect()
}

fn open_later(tab: Tab) -> Tab {
    let tab = tab.reload();
    tab.browser.jump(DAY);
    tab.ask(Show { is_in_view: true });
    tab
}
