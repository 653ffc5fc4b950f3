//! A drill's steps, with the engine's lines given by hand.

use kibitz_app::practice::{
    card::Recall,
    drill::{Drill, Hint, Step, Task},
    exercise::Exercise,
    puzzle::Puzzle,
};
use kibitz_chess::{game::start::Start, heading::Heading, ply::Ply, score::Score, timeline::Timeline};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::grade::{Evidence, Verdict},
    live::View,
};
use shakmaty::{CastlingMode, Color, uci::UciMove};

const FORK: &str = "r3k3/6pp/8/3N4/8/8/1P3PPP/6K1 w - - 0 31";

fn line(score: Score, moves: &str) -> EngineLine {
    EngineLine { score, moves: moves.split(' ').map(|uci| uci.parse().expect("UCI")).collect() }
}

fn cp(white: i32, moves: &str) -> EngineLine {
    line(Score::Centipawns(white), moves)
}

fn verdict(start: &Start, before: &[UciMove], best: EngineLine, played: &EngineLine) -> Verdict {
    let timeline = Timeline::play(start, before.iter().chain(&played.moves[..1]).copied());
    let reply = EngineLine { score: played.score, moves: played.moves[1..].to_vec() };
    let (ply, after, lines) = (Ply(before.len()), played.score, &[best]);
    let evidence = Evidence {
        timeline: &timeline,
        ply,
        lines,
        after,
        reply: Some(&reply),
        accepted: None,
        earlier: None,
        opponent_loss: None,
    };
    evidence.verdict().expect("a verdict")
}

fn puzzle(fen: &str, best: EngineLine, played: &EngineLine) -> Exercise {
    let start = Start::from_fen(fen, CastlingMode::Standard).expect("a position");
    let (game, heading) = ("0".repeat(20).parse().expect("an id"), Heading::of(&Default::default()));
    Exercise::apart(Puzzle {
        game,
        heading,
        verdict: verdict(&start, &[], best, played),
        start,
        moves: Vec::new(),
    })
}

fn fork(task: Task) -> Drill {
    Drill::new(puzzle(FORK, cp(600, "d5c7 e8d7 c7a8 d7c6 g1f1"), &cp(-150, "h2h3 e8d7 g1f1")), task, 0)
}

fn play(drill: &mut Drill, uci: &str) {
    drill.try_move(uci.parse::<UciMove>().expect("UCI").to_move(&drill.scene().0).expect("a legal move"));
}

/// Tries the first move of `tried`, and gives the engine's answer.
fn judge(drill: &mut Drill, best: EngineLine, tried: &EngineLine) {
    play(drill, &tried.moves[0].to_string());
    let request = drill.request().expect("a search");
    assert!(request.judge && request.moves.last() == tried.moves.first());
    let verdict = Some(verdict(&request.start, &request.moves[..request.moves.len() - 1], best, tried));
    drill.hear(&View { verdict: verdict.clone(), searching: true, ..View::default() });
    assert!(matches!(drill.step(), Step::Judging(_)));
    drill.hear(&View { verdict, ..View::default() });
    ask_coach(drill);
}

fn ask_coach(drill: &mut Drill) {
    let question = drill.question().expect("a graded try");
    drill.judge(&question, question.attempt());
}

#[test]
fn a_fork_is_solved_only_when_the_piece_is_taken() {
    let mut drill = fork(Task::Retry);
    play(&mut drill, "d5c7");
    assert_eq!((drill.step(), drill.recall()), (&Step::Replying, None));
    drill.reply();
    drill.reply();
    assert_eq!((drill.step(), drill.made().len()), (&Step::Thinking, 2));
    play(&mut drill, "c7a8");
    assert_eq!((drill.step(), drill.recall(), drill.request()), (&Step::Right, Some(Recall::Solved), None));
}

#[test]
fn a_wrong_second_move_fails_the_puzzle_but_can_be_tried_again() {
    let mut drill = fork(Task::Retry);
    play(&mut drill, "d5c7");
    drill.reply();
    judge(&mut drill, cp(600, "c7a8 d7c6"), &cp(-600, "h2h3 d7c7 g1f1"));
    assert_eq!(drill.demonstration().unwrap().moves[1].to_string(), "d7c7");
    drill.try_again();
    play(&mut drill, "c7a8");
    assert_eq!((drill.step(), drill.recall()), (&Step::Right, Some(Recall::Failed)));
}

#[test]
fn the_games_move_needs_no_search_and_a_guess_is_one_move() {
    let mut drill = fork(Task::Guess);
    play(&mut drill, "h2h3");
    assert!(!drill.request().unwrap().judge);
    ask_coach(&mut drill);
    assert!(matches!(drill.step(), Step::Wrong(..)));
    play(&mut drill, "d5c7");
    assert_eq!(drill.step(), &Step::Right);
}

#[test]
fn hints_come_in_steps_and_start_again_with_each_move() {
    let mut drill = fork(Task::Retry);
    let hints = [(); 4].map(|()| {
        drill.ask_hint();
        drill.hint().unwrap()
    });
    assert!(matches!(hints, [Hint::Idea, Hint::Piece(_), Hint::Move(_), Hint::Move(_)]));
    play(&mut drill, "d5c7");
    drill.reply();
    assert_eq!(drill.hint(), None);
    play(&mut drill, "c7a8");
    assert_eq!(drill.recall(), Some(Recall::Hinted));
}

#[test]
fn giving_up_halfway_shows_the_rest() {
    let mut drill = fork(Task::Retry);
    play(&mut drill, "d5c7");
    drill.give_up();
    assert_eq!(
        (drill.demonstration().unwrap().moves, drill.recall()),
        (cp(0, "c7a8").moves, Some(Recall::Failed))
    );
}

#[test]
fn another_way_to_mate_is_followed_to_its_end() {
    let mate = |moves, text| line(Score::Mate { winner: Color::White, moves }, text);
    let best = mate(2, "a1a7 h8g8 b1b8");
    let mut drill = Drill::new(
        puzzle("7k/8/8/8/8/8/8/RR4K1 w - - 0 1", best.clone(), &cp(900, "g1f2 h8g7")),
        Task::Retry,
        0,
    );
    judge(&mut drill, best, &mate(1, "b1b7 h8g8 a1a8"));
    drill.reply();
    assert_eq!(drill.step(), &Step::Thinking);
    play(&mut drill, "a1a8");
    assert_eq!((drill.step(), drill.recall()), (&Step::Right, Some(Recall::Solved)));
}

#[test]
fn in_a_lost_game_no_try_counts_that_drops_a_piece_or_allows_a_mate() {
    let best = cp(-1500, "d4f3 a8a2 h2h3");
    let lost =
        puzzle("rq4k1/5ppp/8/4p3/3N4/8/5PPP/6K1 w - - 0 30", best.clone(), &cp(-1700, "h2h3 e5d4 g2g3"));
    assert!(!lost.puzzle.has_remedy());
    let mated = line(Score::Mate { winner: Color::Black, moves: 9 }, "d4c6 b8b1");
    for (tried, counts) in
        [(cp(-1650, "g2g3 e5d4 g1g2 h7h6"), false), (mated, false), (cp(-1520, "d4e2 h7h6 g2g3"), true)]
    {
        let mut drill = Drill::new(lost.clone(), Task::Retry, 0);
        judge(&mut drill, best.clone(), &tried);
        assert_eq!(drill.step() == &Step::Right, counts, "{tried:?}");
    }
}
