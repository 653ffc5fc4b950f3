//! The rules and the clocks of a game against the app.

use kibitz_app::play::game::{Action, Match, Terms};
use kibitz_chess::{
    game::{clock::Clock, start::Start, tags::GameResult},
    score::Ending,
    scoresheet::{End, Reply, Scoresheet},
};
use kibitz_pgn::write::write_game;
use shakmaty::{
    CastlingMode,
    Color::{self, Black, White},
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn begin(fen: &str, control: &str, side: Color) -> Match {
    let terms =
        Terms { side, name: "Me".into(), rating: 1500, instant: false, date: "2024.03.09".into(), seed: 1 };
    let start = Start::from_fen(fen, CastlingMode::Standard).expect("a position");
    Match::new(terms, Scoresheet::new(start, control.parse().ok()), 0)
}

/// Each move takes `millis`, whoever makes it. Returns the time afterwards.
fn play(game: &mut Match, moves: &str, millis: u64) -> u64 {
    let mut now = u64::MAX - game.elapsed(u64::MAX).millis;
    for played in moves.split(' ').map(|uci| uci.parse().expect("UCI")) {
        now += millis;
        if game.waits_for() == Some(game.terms().side) {
            game.act(Action::Move(game.sheet().plies(), played), now);
        } else {
            game.answer(&game.clone(), Reply { played: Some(played), think: Clock { millis } }, now);
        }
    }
    now
}

#[test]
fn first_moves_are_free_then_the_clocks_run_and_gain_the_increment() {
    let mut game = begin(START, "60+2", White);
    play(&mut game, "e2e4 e7e5", 90_000);
    let now = play(&mut game, "g1f3 b8c6", 5_000);
    let shown = |color| game.clock(color, now + 7_000).map(Clock::seconds);
    assert_eq!([shown(White), shown(Black)], [Some(50.0), Some(57.0)]);
    let text = write_game(&game.to_game());
    assert!(text.contains("[%clk 0:00:57]") && text.contains("[TimeControl \"60+2\"]"), "{text}");
}

#[test]
fn a_move_after_the_flag_loses_and_either_side_can_flag() {
    for side in Color::ALL {
        let mut game = begin(START, "60+0", side);
        play(&mut game, "e2e4 e7e5", 0);
        let now = play(&mut game, "g1f3", 60_000);
        assert_eq!((game.sheet().end(), game.sheet().plies()), (Some(End::Flagged(White)), 2));
        assert_eq!(game.clock(White, now), Some(Clock::default()));
        assert_eq!(game.to_game().tags.result(), GameResult::BlackWins);
    }
}

#[test]
fn time_away_costs_the_opponent_nothing() {
    let mut game = begin(START, "60+0", Black);
    play(&mut game, "e2e4 e7e5", 0);
    game.check_flag(3_600_000);
    game.answer(
        &game.clone(),
        Reply { played: "g1f3".parse().ok(), think: Clock::from_seconds(2) },
        3_600_000,
    );
    assert_eq!(
        Color::ALL.map(|color| game.clock(color, 3_600_000).map(Clock::seconds)),
        [Some(58.0), Some(60.0)]
    );
}

#[test]
fn a_flag_against_a_side_that_cannot_mate_is_a_draw() {
    for (fen, end) in [
        ("4k3/8/8/8/8/8/8/Q3K3 w", End::FlaggedIntoDraw(White)),
        ("4k2n/8/8/8/8/8/8/Q3K3 w", End::FlaggedIntoDraw(White)),
        ("4k3/7p/8/8/8/8/8/Q3K3 w", End::Flagged(White)),
    ] {
        let mut game = begin(fen, "10+0", White);
        let now = play(&mut game, "e1e2 e8e7", 0);
        game.check_flag(now + 10_000);
        assert_eq!(game.sheet().end(), Some(end), "{fen}");
    }
}

#[test]
fn the_rules_end_the_game_by_themselves() {
    for (fen, moves, ending) in [
        (START, "f2f3 e7e5 g2g4 d8h4", Ending::Checkmate { winner: Black }),
        (START, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", Ending::Repetition),
        ("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", Ending::Stalemate),
        ("7k/8/8/8/8/8/1r6/K6N w", "a1b2", Ending::DeadMaterial),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "b1c1", Ending::FiftyMoves),
    ] {
        let mut game = begin(fen, "-", White);
        play(&mut game, moves, 1);
        game.act(Action::Resign, 100);
        assert_eq!(game.sheet().end(), Some(End::Rules(ending)));
    }
}

#[test]
fn only_an_untimed_game_has_takebacks_and_a_reply_to_what_was_taken_back_is_dropped() {
    let mut timed = begin(START, "60+0", White);
    play(&mut timed, "e2e4 e7e5", 1);
    timed.act(Action::TakeBack, 5);
    assert_eq!(timed.sheet().plies(), 2);

    let mut game = begin(START, "-", White);
    play(&mut game, "e2e4 e7e5 g1f3", 1);
    let asked = game.clone();
    game.act(Action::TakeBack, 5);
    play(&mut game, "b1c3", 1);
    game.answer(&asked, Reply { played: "b8c6".parse().ok(), think: Clock::default() }, 9);
    assert_eq!(game.sheet().plies(), 3);
}

#[test]
fn moves_out_of_turn_stale_or_illegal_change_nothing() {
    let mut game = begin(START, "-", White);
    play(&mut game, "e2e4 e7e5", 1);
    let before = game.clone();
    for (ply, uci) in [(0, "d2d4"), (2, "e4e5"), (2, "d7d5")] {
        game.act(Action::Move(ply, uci.parse().expect("UCI")), 50);
    }
    assert_eq!(game, before);
}

fn offer(game: &mut Match, accepted: bool) {
    game.offer_draw();
    game.answer_offer(&game.clone(), accepted, 9);
}

#[test]
fn a_declined_draw_cannot_be_offered_again_at_once() {
    let mut game = begin(START, "-", White);
    offer(&mut game, false);
    offer(&mut game, true);
    assert_eq!((game.sheet().end(), game.has_just_declined()), (None, true));
    play(&mut game, "e2e4 e7e5 g1f3 b8c6", 1);
    offer(&mut game, true);
    assert_eq!(game.sheet().end(), Some(End::Agreed));
}

#[test]
fn an_offer_stands_until_it_is_answered_in_the_position_on_the_board() {
    let mut game = begin(START, "-", White);
    game.answer_offer(&game.clone(), true, 0);
    game.offer_draw();
    let asked = game.clone();
    play(&mut game, "e2e4", 1);
    game.answer_offer(&asked, true, 5);
    assert_eq!((game.is_draw_offered(), game.may_offer_draw(), game.sheet().end()), (true, false, None));
    game.answer_offer(&game.clone(), false, 5);
    assert_eq!((game.is_draw_offered(), game.has_just_declined()), (false, true));
}

#[test]
fn the_coach_lets_any_end_by_the_rules_be_taken_back_except_a_win() {
    for (fen, moves, kept) in [
        ("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", Some(0)),
        ("7k/8/8/8/8/8/1r6/K6N w", "a1b2", Some(0)),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "b1c1", Some(0)),
        (START, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", Some(6)),
        (START, "f2f3 e7e5 g2g4 d8h4", Some(2)),
        ("7k/8/6K1/8/8/8/8/R7 w", "a1a8", None),
        ("r7/8/8/8/8/6k1/8/7K b", "a8a1", None),
    ] {
        for is_coached in [true, false] {
            let mut game = begin(fen, "-", White);
            game = if is_coached { game.with_coach() } else { game };
            for played in moves.split(' ') {
                game.play_on(game.sheet().plies());
                play(&mut game, played, 1);
            }
            let kept = kept.filter(|_| is_coached);
            assert_eq!((game.waits_for(), game.may_take_back_end()), (None, kept.is_some()), "{moves}");
            game.act(Action::TakeBack, 100);
            assert_eq!(
                game.waits_for().map(|side| (side, game.sheet().plies())),
                kept.map(|ply| (White, ply))
            );
        }
    }
}
