use kibitz_app::{
    accounts::calls::ForgetProfile,
    backup::calls::BackUp,
    practice::{
        calls::ViewDeck,
        due::{Draw, Selection},
    },
    profiles::{
        calls::{AdoptProfiles, SetOwnName, SetRemoved, ViewProfiles},
        from_settings::ProfilesInSettings,
        profile::ProfileId,
    },
    store::refused::Refused,
};
use serde_json::json;

use crate::tab::{Tab, tabs};

const WITH_PUPILS: &str = include_str!("../../../../tests/storage/v3-profiles.json");
const PUPIL: &str = "19b7a1c0001";

fn adoption(mut settings: serde_json::Value) -> AdoptProfiles {
    AdoptProfiles {
        earlier: ProfilesInSettings::take(settings.as_object_mut().expect("an object")).expect("profiles"),
    }
}

fn names(tab: &Tab) -> Vec<Vec<String>> {
    tab.ask(ViewProfiles {}).into_iter().map(|profile| profile.names).collect()
}

fn cards(tab: &Tab, profile: &str) -> usize {
    tab.ask(ViewDeck { profile: profile.into(), selection: Selection::default(), draw: Draw::Nothing }).total
}

#[test]
fn two_tabs_that_adopt_the_settings_at_once_store_each_profile_once() {
    let (browser, [a, b]) = tabs();
    let settings = json!({ "names": ["Me"], "people": [{ "id": "a1", "label": "Ada", "names": ["ada"] }],
        "removed_people": [{ "id": "b2", "label": "Bea" }] });
    drop([&a, &b].map(|tab| tab.send(adoption(settings.clone()))));
    browser.settle();
    let tab = a.reload();
    assert_eq!(names(&tab), [vec!["Me"], vec!["ada"], vec![]]);
    assert_eq!(
        Vec::from_iter(tab.ask(ViewProfiles {}).iter().map(|own| own.is_removed)),
        [false, false, true]
    );
}

#[test]
fn a_backup_with_no_settings_still_has_each_pupil_and_their_cards() {
    let ((browser, [tab]), (_, [other])) = (tabs(), tabs());
    tab.restore(WITH_PUPILS);
    tab.ask(BackUp { settings: "{}".into() }).unwrap();
    other.restore(&browser.backup.borrow());
    assert_eq!(other.ask(ViewProfiles {}), tab.ask(ViewProfiles {}));
    assert!(cards(&tab, PUPIL) > 0 && cards(&tab, PUPIL) != cards(&tab, ""));
    assert_eq!(cards(&other, PUPIL), cards(&tab, PUPIL));
}

#[test]
fn a_name_given_in_one_tab_reaches_the_other() {
    let (_, [a, b]) = tabs();
    let pupil = a.add_pupil();
    b.ask(ViewProfiles {});
    b.events.take();
    a.ask(SetOwnName { profile: pupil, name: " Ada ".into(), is_own: true }).unwrap();
    assert!(b.must_ask_again(&ViewProfiles {}));
    assert_eq!(names(&b), [vec![], vec!["Ada"]]);
}

#[test]
fn only_a_profile_that_is_still_removed_can_be_deleted_and_the_first_never_is() {
    let (_, [a, b]) = tabs();
    for (profile, is_removed) in [(a.add_pupil(), false), (ProfileId::default(), true)] {
        a.ask(SetRemoved { profile: profile.clone(), is_removed: true }).unwrap();
        b.ask(SetRemoved { profile: profile.clone(), is_removed }).unwrap();
        assert_eq!(a.ask(ForgetProfile { profile }), Err(Refused::Gone));
    }
    assert_eq!(names(&a).len(), 2);
}
