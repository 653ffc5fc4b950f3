//! When a site is contacted, and for which profile.

use kibitz_app::{
    accounts::{
        calls::{AdjustAccount, CheckAccounts, Follow, NoteOnline, ViewAccounts},
        check::Freshness,
        following::AccountChoice,
    },
    platform::network::NoReply,
    profiles::{calls::SetRemoved, profile::ProfileId},
    sites::{
        error::FetchError,
        site::{Site, Speed},
    },
};

use super::{adjust, follow, followed, look, newest_first, numbers, open_later, sites::Sites, unfollow};
use crate::tab::tabs;

#[test]
fn a_site_is_asked_only_when_the_user_asks_even_after_a_failure() {
    for (site, fault) in
        Site::ALL.into_iter().flat_map(|site| [(site, None), (site, Some(NoReply::Unreachable))])
    {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 3);
        tab.ask(look());
        assert_eq!(browser.requests.get(), 0);
        sites.fault.replace(fault.map(|cause| (0, Err(cause))));
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        browser.requests.set(0);

        browser.wait(130);
        let tab = open_later(tab);
        tab.ask(NoteOnline {});
        tab.ask(adjust(site, AccountChoice::Speeds(vec![Speed::Blitz])));
        tab.ask(CheckAccounts { profile: tab.add_pupil() });
        assert_eq!(browser.requests.get(), 0);
        tab.ask(look());
        assert!(browser.requests.replace(0) > 0);

        tab.ask(unfollow(site));
        tab.ask(look());
        assert_eq!(browser.requests.get(), 0);
    }
}

#[test]
fn an_automatic_account_is_looked_at_on_opening_and_a_minute_after_a_failure() {
    for (fault, trouble) in
        [(Err(NoReply::Unreachable), FetchError::Unreachable), (Ok((429, String::new())), FetchError::Busy)]
    {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 2);
        tab.ask(follow(Site::Lichess, &Speed::ALL)).unwrap();
        tab.ask(adjust(Site::Lichess, AccountChoice::Automatic(true)));
        sites.play(1, Speed::Blitz);
        sites.fail_with(fault);
        let tab = open_later(tab);
        assert_eq!(followed(&tab).freshness(), Freshness::Failed(trouble));
        sites.fault.take();
        browser.requests.set(0);
        let tab = tab.reload();
        if trouble == FetchError::Busy {
            tab.ask(look());
        }
        browser.wait(59);
        assert_eq!(browser.requests.get(), 0);
        browser.wait(2);
        assert_eq!((numbers(&tab), followed(&tab).check.trouble), (vec![2, 1, 0], None));
    }
}

#[test]
fn a_look_that_is_cut_short_at_any_point_is_finished_on_opening() {
    for (site, steps) in
        Site::ALL.into_iter().flat_map(|site| (20..420).step_by(57).map(move |steps| (site, steps)))
    {
        let (browser, [tab]) = tabs();
        let sites = Sites::serve(&browser, 1);
        tab.ask(follow(site, &Speed::ALL)).unwrap();
        sites.play(64, Speed::Blitz);
        drop(tab.send(look()));
        (0..steps).for_each(|_| _ = tab.window.step());
        assert_eq!(numbers(&open_later(tab)), newest_first(0..65), "{steps}");
    }
}

#[test]
fn two_profiles_follow_one_name_each_in_its_own_way() {
    let (browser, [tab]) = tabs();
    Sites::serve(&browser, 2);
    tab.ask(follow(Site::Lichess, &[Speed::Blitz])).unwrap();
    let pupil = tab.add_pupil();
    tab.ask(Follow { profile: pupil.clone(), ..follow(Site::Lichess, &[Speed::Rapid]) }).unwrap();
    let all = || {
        Vec::from_iter(
            tab.ask(ViewAccounts {}).into_iter().map(|own| (own.account.profile, own.account.speeds)),
        )
    };
    assert_eq!(all(), [(ProfileId::default(), vec![Speed::Blitz]), (pupil.clone(), vec![Speed::Rapid])]);
    tab.ask(unfollow(Site::Lichess));
    assert_eq!((all(), numbers(&tab)), (vec![(pupil.clone(), vec![Speed::Rapid])], vec![1, 0]));
}

#[test]
fn a_removed_profile_asks_nothing_and_once_restored_has_missed_nothing() {
    let (browser, [tab]) = tabs();
    let sites = Sites::serve(&browser, 2);
    let profile = tab.add_pupil();
    tab.ask(Follow { profile: profile.clone(), ..follow(Site::Lichess, &Speed::ALL) }).unwrap();
    tab.ask(AdjustAccount { key: followed(&tab).account.key(), choice: AccountChoice::Automatic(true) });
    tab.ask(SetRemoved { profile: profile.clone(), is_removed: true }).unwrap();
    sites.play(70, Speed::Blitz);
    browser.requests.set(0);
    let tab = open_later(tab);
    assert_eq!(browser.requests.get(), 0);
    tab.ask(SetRemoved { profile, is_removed: false }).unwrap();
    assert_eq!(numbers(&tab), newest_first(0..72));
}
