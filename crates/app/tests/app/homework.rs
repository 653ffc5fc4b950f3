use kibitz_app::{
    backup::calls::BackUp,
    homework::{
        calls::{ChangeSheet, FileSheet, PickPosition, ReadSheet, ViewHomework, ViewSheet, WriteSheet},
        link::{self, BadSheet},
        records::Role,
        sheet::{Answer, Sheet},
        stored::{Change, Picked},
    },
    profiles::profile::ProfileId,
    store::refused::Refused,
};
use kibitz_chess::game::start::Start;
use shakmaty::CastlingMode;

use crate::tab::{Tab, tabs};

/// As format 1 writes a sheet of one position that has come back.
const RETURNED: &str = include_str!("../../../../tests/golden/homework-link.txt");

fn position() -> Start {
    Start::from_fen("r3k3/6pp/8/3N4/8/8/1P3PPP/2B3K1 w - - 1 31", CastlingMode::Standard).expect("a FEN")
}

fn change(tab: &Tab, key: &str, change: Change) -> Result<(), Refused> {
    tab.ask(ChangeSheet { key: key.to_owned(), change })
}

fn sheet(tab: &Tab, key: &str) -> Sheet {
    tab.ask(ViewSheet { key: key.to_owned() }).expect("a sheet").sheet
}

fn roles(tab: &Tab, profile: &ProfileId) -> Vec<Role> {
    tab.ask(ViewHomework { profile: profile.clone() }).into_iter().map(|(_, own)| own.role).collect()
}

fn send(from: &Tab, key: &str, to: &Tab, profile: &ProfileId) -> String {
    let payload = from.ask(WriteSheet { sheet: sheet(from, key) });
    to.ask(FileSheet { sheet: to.ask(ReadSheet { payload }).expect("a sheet"), profile: profile.clone() })
}

#[test]
fn homework_goes_to_a_pupil_and_comes_back_under_their_profile() {
    let (((browser, [teacher]), (_, [pupil])), first) = ((tabs(), tabs()), ProfileId::default());
    assert_eq!(
        [(); 2].map(|()| teacher.ask(PickPosition { position: position() })),
        [Picked::Added(1), Picked::WasThere]
    );
    let set = teacher.ask(ViewHomework { profile: first.clone() }).remove(0).0;
    for step in [
        Change::Title("Cavalos <b>".into()),
        Change::Question(position(), "Onde está o garfo?".into()),
        Change::Finish,
    ] {
        change(&teacher, &set, step).unwrap();
    }

    let given = send(&teacher, &set, &pupil, &first);
    let mut answer = Answer { seconds: 42, ..Answer::default() };
    answer.play("h2h3".parse().unwrap());
    answer.try_again();
    answer.play("d5c7".parse().unwrap());
    change(&pupil, &given, Change::Answer(0, answer.clone())).unwrap();
    change(&pupil, &given, Change::Pupil("Inês".into())).unwrap();
    assert_eq!(change(&pupil, &given, Change::Title("Mine".into())), Err(Refused::Gone));
    assert_eq!(
        (send(&teacher, &set, &pupil, &first), &sheet(&pupil, &given).tasks[0].answer),
        (given.clone(), &answer)
    );

    let profile = teacher.add_pupil();
    let [returned, again] = [(); 2].map(|()| send(&pupil, &given, &teacher, &profile));
    assert_eq!((&returned, sheet(&teacher, &returned)), (&again, sheet(&pupil, &given)));
    assert_eq!(link::decode(RETURNED.trim()), Ok(sheet(&pupil, &given)));
    assert_eq!(
        [&first, &profile, &teacher.add_pupil()].map(|own| roles(&teacher, own).contains(&Role::Returned)),
        [true, true, false]
    );

    teacher.ask(BackUp { settings: "{}".into() }).unwrap();
    let (_, [elsewhere]) = tabs();
    elsewhere.restore(&browser.backup.borrow());
    assert_eq!(roles(&elsewhere, &profile), roles(&teacher, &profile));
}

#[test]
fn a_link_that_is_cut_illegal_or_huge_is_refused() {
    let (payload, sheet) = (RETURNED.trim(), link::decode(RETURNED.trim()).unwrap());
    assert_eq!(
        link::payload_in(&format!("See <https://example.org/k/#/homework/open/{payload}>.\r\n")),
        Some(payload)
    );
    let (mut illegal, mut huge) = (sheet.clone(), sheet);
    illegal.tasks[0].answer.play("a1a8".parse().unwrap());
    huge.title = "a".repeat(2_000_000);
    let refusals =
        [&payload[..payload.len() - 3], &link::encode(&illegal), &link::encode(&huge)].map(link::decode);
    assert_eq!(refusals, [BadSheet::Damaged, BadSheet::Damaged, BadSheet::TooLarge].map(Err));
}
