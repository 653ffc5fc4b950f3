use kibitz_app::{
    endings::contest::{Contest, Step, Terms},
    practice::card::Recall,
};
use kibitz_chess::score::Score;
use kibitz_coach::{
    demonstration::Demonstration,
    endgame::{
        catalogue::Endgame,
        referee::{Ruling, Slip},
    },
    fact::Comment,
};
use shakmaty::uci::UciMove;

fn uci(text: &str) -> UciMove {
    text.parse().expect("UCI")
}

fn contest(moves: &str) -> Contest {
    let own = Endgame::named("opposition").expect("an ending");
    Contest::new(
        Terms { start: own.start(0), goal: own.goal, opponent: None },
        moves.split_whitespace().map(uci).collect(),
    )
}

fn play(contest: &mut Contest, text: &str, ruling: Ruling) {
    contest.try_move(uci(text).to_move(&contest.scene().0).expect("a legal move"));
    contest.hear(Some(ruling));
}

#[test]
fn a_move_that_is_stopped_is_not_made_and_stays_on_the_record() {
    let line = Demonstration { moves: Vec::new(), score: Score::LEVEL, key: 0, squares: Vec::new() };
    let (slip, mut own) = (
        Slip {
            score: Score::LEVEL,
            comment: Comment { facts: Vec::new(), still: None },
            lapse: None,
            sound_moves: None,
            line,
        },
        contest(""),
    );
    play(&mut own, "e3d2", Ruling::LetGo(Box::new(slip)));
    assert!(own.moves().is_empty() && matches!(own.step(), Step::Stopped(..)));
    play(&mut own, "e3e4", Ruling::Reached(Some(uci("e6d6"))));
    assert_eq!((own.moves().len(), own.step(), own.recall()), (2, &Step::Reached, Some(Recall::Failed)));
}

#[test]
fn a_hint_counts_and_a_late_ruling_changes_nothing() {
    let mut own = contest("");
    own.ask_hint();
    own.hear_hint(Some(uci("e3e4")));
    own.try_move(own.hint().unwrap());
    own.restart();
    own.hear(Some(Ruling::GoesOn(uci("e6d6"))));
    assert!(own.moves().is_empty());
    play(&mut own, "e3e4", Ruling::Reached(None));
    assert_eq!(own.recall(), Some(Recall::Hinted));
}

#[test]
fn an_address_resumes_with_the_player_to_move() {
    assert_eq!(
        ["e3e4", "e3e4 e6d6", "e3e4 e6d6 a1a8 d6e6"].map(|moves| contest(moves).moves().len()),
        [0, 2, 2]
    );
}
