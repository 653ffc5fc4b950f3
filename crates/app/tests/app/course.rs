//! The day's session, over one day and over many.

use std::collections::BTreeSet;

use kibitz_app::{
    accounts::calls::ForgetProfile,
    backup::calls::BackUp,
    course::{
        agenda::Mix,
        calls::{FinishLesson, ViewLesson, ViewLessons, ViewPuzzles, ViewSession},
        session::{Item, Session, SessionPage},
    },
    endings::calls::{LogEnding, ViewEndings},
    insights::{
        calls::{SetGoal, ViewPlan},
        topic::Topic,
    },
    library::{calls::MarkGames, filter::Filter, marking::Mark, marks::Side},
    platform::database::Table,
    practice::{
        calls::{AnswerCard, ViewHistory},
        card::Recall,
        due::Selection,
        kind::Kind,
    },
    profiles::{calls::SetRemoved, profile::ProfileId},
    puzzles::{calls::AnswerPuzzle, solving::FreshPuzzle},
};
use kibitz_chess::{game::start::Start, timeline::Timeline};
use kibitz_human::{
    model::Model,
    situation::{Conditions, Situation},
};
use kibitz_words::{Words, language::Language};
use shakmaty::Position;

use crate::{
    browser::DAY,
    tab::{RELEASED_BACKUP, Tab, tabs},
};

pub fn session() -> Session {
    Session {
        minutes: 15,
        selection: Selection { new_limit: 10, ..Selection::default() },
        ..Session::default()
    }
}

pub fn view(tab: &Tab, session: &Session) -> SessionPage {
    tab.ask(ViewSession { session: session.clone(), on_table: None })
}

/// Works through a session, and gives its items.
fn work(tab: &Tab, session: &Session, mut solve: impl FnMut(&FreshPuzzle) -> Recall) -> Vec<Item> {
    let mut answer = || {
        tab.browser.jump(1000);
        let item = view(tab, session).next?;
        match item.clone() {
            Item::Line(_) => unreachable!("there is no repertoire"),
            Item::Card(card) => tab
                .ask(AnswerCard { asked: card.asked, recall: Recall::Solved, offset_minutes: 0 })
                .expect("a card"),
            Item::Puzzle(own) => {
                _ = tab.ask(AnswerPuzzle { recall: solve(&own), ticket: own.ticket }).expect("a puzzle")
            }
            Item::Ending(row) => tab.ask(LogEnding {
                profile: session.profile.clone(),
                key: row.key,
                start: Start::default(),
                recall: Recall::Solved,
            }),
        }
        Some(item)
    };
    std::iter::from_fn(&mut answer).take(100).collect()
}

fn puzzles_of(profile: ProfileId) -> ViewPuzzles {
    ViewPuzzles { profile, rating: None }
}

fn history() -> ViewHistory {
    ViewHistory { profile: ProfileId::default(), selection: Selection::default(), limit: 100 }
}

#[test]
fn a_session_mixes_cards_puzzles_on_the_plan_and_an_ending_and_there_is_always_more() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    browser.jump(10_000 * DAY);
    let planned = view(&tab, &session()).agenda.left;
    let items = work(&tab, &session(), |_| Recall::Solved);
    assert!(
        planned.cards > 0 && planned.puzzles > 5 && planned.endings == 1 && items.len() == planned.total()
    );
    let topics = BTreeSet::from_iter(
        items.iter().filter_map(|item| if let Item::Puzzle(own) = item { own.topic.clone() } else { None }),
    );
    let plan = tab.ask(ViewPlan { profile: ProfileId::default(), filter: Filter::default(), rating: None });
    assert_eq!(topics, BTreeSet::from_iter(plan.topics()));
    assert_eq!((tab.ask(history()).days[0], tab.ask(history()).streak), ((items.len(), items.len()), 1));

    browser.jump(1);
    let more = Session {
        selection: Selection { round: Some(browser.now()), ..session().selection },
        minutes: 5,
        ..session()
    };
    assert_eq!(view(&tab, &more).agenda.left, Mix { puzzles: 5, ..Mix::default() });
}

#[test]
fn every_topic_of_the_plan_has_words_a_lesson_and_puzzles_with_no_game_at_all() {
    let (_, [tab]) = tabs();
    for topic in Topic::taught() {
        let round = Session {
            selection: Selection { topic: Some(topic.clone()), ..Selection::default() },
            ..session()
        };
        assert!(
            matches!(view(&tab, &round).next, Some(Item::Puzzle(own)) if own.topic.as_ref() == Some(&topic)),
            "{topic}"
        );
        assert_eq!(tab.ask(ViewLesson { topic: topic.clone() }).len(), 4, "{topic}");
        for (language, part) in
            Language::all().flat_map(|language| ["name", "idea", "spot"].map(|part| (language, part)))
        {
            assert!(Words::new(language).has(&format!("lesson-{part}-{topic}")), "{topic}");
        }
    }
}

#[test]
fn what_is_on_the_table_stays_when_the_plan_changes() {
    let (_, [tab]) = tabs();
    let first = view(&tab, &session()).next.unwrap().key();
    tab.ask(SetGoal {
        profile: ProfileId::default(),
        topic: "theme-skewer".parse().unwrap(),
        is_pursued: true,
    });
    assert_ne!(view(&tab, &session()).next.unwrap().key(), first);
    assert_eq!(
        tab.ask(ViewSession { session: session(), on_table: Some(first.clone()) }).next.unwrap().key(),
        first
    );
}

#[test]
fn the_course_is_kept_by_profile_and_two_devices_add_up_through_a_backup() {
    let ((browser, [tab]), (elsewhere, [other])) = (tabs(), tabs());
    let (pupil, own) = (tab.add_pupil(), ProfileId::default());
    let asked = work(&tab, &session(), |_| Recall::Solved).len();
    tab.ask(FinishLesson { profile: own.clone(), topic: Topic::Rushed });
    assert_eq!(tab.ask(puzzles_of(pupil.clone())).ratings.overall.tries, 0);
    assert_eq!(view(&tab, &Session { profile: pupil, ..session() }).agenda.done.total(), 0);

    elsewhere.jump(DAY);
    let asked_there = work(&other, &session(), |_| Recall::Failed).len();
    tab.ask(BackUp { settings: "{}".into() }).unwrap();
    other.restore(&browser.backup.borrow());
    assert_eq!(other.ask(history()).days[..2], [(asked_there, 1), (asked + 1, asked)]);
    assert_eq!(other.ask(ViewLessons { profile: own.clone() }).iter().filter(|row| row.is_done).count(), 1);
    assert_eq!(other.ask(ViewEndings { profile: own }).iter().map(|row| row.plays).sum::<usize>(), 2);
}

/// It draws each move from the model's policy at its rating, and calls a capture safe if it would play it.
fn solves(model: &Model, rating: u16, puzzle: &FreshPuzzle, random: &mut fastrand::Rng) -> bool {
    let (own, verdict) = (&puzzle.exercise.puzzle, &puzzle.exercise.puzzle.verdict);
    let asked =
        if puzzle.kind == Kind::Capture { &verdict.played.moves[..1] } else { &puzzle.exercise.solution[..] };
    let line = Timeline::play(&own.start, own.moves.iter().chain(asked).copied());
    let plays = line.move_plies().skip(1).step_by(2).all(|ply| {
        let conditions = Conditions { ratings: [rating; 2], control: None, clocks: None };
        let policy =
            model.policy(Situation::of_legal(own.start.position(), &line.moves()[..ply.index()], conditions));
        let solves = |played| {
            played == line.moves()[ply.index()]
                || line.position(ply).clone().play(played).is_ok_and(|end| end.is_checkmate())
        };
        random.f32()
            < policy.moves().iter().filter(|(played, _)| solves(*played)).map(|(_, share)| share).sum()
    });
    plays == (puzzle.kind != Kind::Capture || verdict.played_best)
}

/// Three players train from the same start, with no games to tell them apart. Gives each one's ratings and share solved.
fn train(days: usize) -> [(Vec<u16>, f64); 3] {
    let model = Model::load(include_bytes!("../../../human/weights.bin")).expect("the model");
    [900, 1500, 2100].map(|rating| {
        let ((browser, [tab]), mut random, mut seen) =
            (tabs(), fastrand::Rng::with_seed(rating.into()), BTreeSet::new());
        for _ in 0..days {
            let items = work(&tab, &session(), |puzzle| {
                assert!(seen.insert(puzzle.ticket.id), "a puzzle came twice");
                if solves(&model, rating, puzzle, &mut random) { Recall::Solved } else { Recall::Failed }
            });
            assert!(items.len() > 10 && matches!(items.last(), Some(Item::Ending(_))));
            browser.jump(DAY);
        }
        let ratings = tab.ask(puzzles_of(ProfileId::default())).ratings;
        (ratings.course, ratings.overall.solved as f64 / ratings.overall.tries as f64)
    })
}

fn assert_in_order_from_the_fortieth_puzzle(players: &[(Vec<u16>, f64); 3]) {
    let [weak, middling, strong] = players.each_ref().map(|(course, _)| &course[40..]);
    assert!(
        weak.iter()
            .zip(middling)
            .zip(strong)
            .all(|((weak, middling), strong)| weak < middling && middling < strong)
    );
}

#[test]
fn ratings_fall_into_order_within_forty_puzzles() {
    assert_in_order_from_the_fortieth_puzzle(&train(4));
}

#[test]
#[ignore = "it takes minutes"]
fn sixty_days_never_run_dry() {
    let players = train(60);
    for (course, solved) in &players {
        println!(
            "after 40: {}, after {}: {}, solved: {solved:.2}",
            course[40],
            course.len() - 1,
            course[course.len() - 1]
        );
    }
    // Later the two stronger ones change places now and then: see `docs/puzzles.md`.
    assert!(players.iter().map(|(course, _)| course[40]).is_sorted());
}

#[test]
fn a_profile_that_is_deleted_for_good_leaves_nothing_and_takes_nothing_of_the_others() {
    let (browser, [tab]) = tabs();
    tab.restore(RELEASED_BACKUP);
    browser.jump(10_000 * DAY);
    work(&tab, &session(), |_| Recall::Solved);
    let kept = || [Table::Cards, Table::Course, Table::Goals].map(|table| browser.rows(table, ""));
    let (before, profile) = (kept(), tab.add_pupil());
    tab.ask(MarkGames { ids: tab.library(), mark: Mark::Side(profile.clone(), Some(Side::White)) });
    work(&tab, &Session { profile: profile.clone(), ..session() }, |_| Recall::Solved);
    tab.ask(FinishLesson { profile: profile.clone(), topic: Topic::Rushed });
    assert!(kept().iter().zip(&before).all(|(now, before)| now.len() > before.len()));
    tab.ask(SetRemoved { profile: profile.clone(), is_removed: true }).unwrap();
    tab.ask(ForgetProfile { profile }).unwrap();
    assert_eq!(kept(), before);
}
