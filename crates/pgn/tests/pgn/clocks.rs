//! The model of a game's clock.

use kibitz_chess::{
    game::{Game, clock::Clock, time_control::periods::Period},
    timing::{self, Clocks, Pressure},
};
use kibitz_pgn::read::read_game;
use proptest::{
    collection::vec,
    sample::select,
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use shakmaty::Color;

const LICHESS: &str = "[Site \"https://lichess.org/AbCd1234\"]";

/// Knights go to and fro, with one command after each move.
fn game(tags: &str, control: &str, notes: &str) -> Game {
    let command =
        |note: &str| note.strip_prefix('e').map_or(format!("[%clk {note}]"), |time| format!("[%emt {time}]"));
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().zip(notes.split(' '));
    let text = String::from_iter(moves.map(|(san, note)| format!("{san} {{{}}} ", command(note))));
    read_game(&format!("{tags} [TimeControl \"{control}\"] {text}"), None).expect("a game").game
}

fn spent(tags: &str, control: &str, notes: &str) -> String {
    let clocks = Clocks::of(&game(tags, control, notes));
    Vec::from_iter(clocks.spent().map(|time| time.map_or("?".to_owned(), |time| time.seconds().to_string())))
        .join(" ")
}

#[test]
fn each_server_has_its_own_first_move() {
    assert_eq!(spent("[Site \"Chess.com\"]", "180+2", "3:00 3:01.5 2:50"), "2 0.5 12");
    assert_eq!(spent(LICHESS, "180+2", "3:00 3:00 2:50"), "0 0 12");
    assert_eq!(spent(LICHESS, "600", "10:00 5:00 9:50 4:58"), "0 0 10 2");
    assert_eq!(spent("", "180+2", "1:30 1:30 1:25 1:30"), "0 0 5 0");
    assert_eq!(spent("", "5400+30", "1:30:55 1:30:10"), "5 20");
}

#[test]
fn nothing_is_said_that_cannot_be_known() {
    for control in ["1/86400", "-", "259200"] {
        assert_eq!(timing::move_times(&game("", control, "0:08 0:05 0:01 0:01")), [None; 4]);
    }
    assert_eq!(spent("", "?", "5:00 5:00 4:00 4:30"), "? ? ? ?");
    assert_eq!(spent(LICHESS, "300", "5:00 5:00 5:12 4:58 5:10"), "0 0 ? 2 2");
    assert_eq!(spent("", "300", "4:58 2:00 4:50 1:55"), "2 ? 8 5");
    assert_eq!(
        spent("[FEN \"4k1n1/8/8/8/8/8/4P3/4K1N1 w - - 0 41\"]", "5400", "0:20:00 0:10:00 0:19:00"),
        "? ? 60"
    );
}

#[test]
fn a_periods_time_may_come_with_its_last_move_or_later() {
    let control = "2/3600+30:1800+30";
    assert_eq!(spent("", control, "50:30 50:30 1:11:00 0:05:00 1:10:30 0:34:30"), "600 600 600 2760 60 60");
    // Ten minutes without the new time, or forty with it.
    assert_eq!(spent("", control, "50:30 50:30 41:00"), "600 600 ?");
    assert_eq!(spent("", "2/600", "9:00 9:00 18:00 18:00 17:00 17:00 26:00"), "60 60 60 60 60 60 60");
}

#[test]
fn minutes_are_told_from_seconds() {
    assert_eq!(spent("", "90", "1:29:00 1:28:00"), "60 120");
    assert_eq!(spent("", "40/90+30:30+30", "1:30:00 1:29:00"), "30 90");
    assert_eq!(spent("", "90+30", "1:30 1:29 1:25"), "30 90 330");
    assert_eq!(spent(LICHESS, "90+30", "1:30 1:30 1:25"), "0 0 35");
    assert_eq!(spent("", "60+10", "1:00 1:00 1:07 0:55"), "0 0 3 15");
}

#[test]
fn elapsed_times_alone_give_the_clock_unless_it_would_have_run_out() {
    let pressures = |notes| {
        Vec::from_iter(
            timing::move_times(&game("", "600", notes)).iter().map(|time| time.map(|time| time.pressure)),
        )
    };
    assert_eq!(
        pressures("e0:09:30 e0:00:01 e0:00:05"),
        [Some(None), Some(Some(Pressure::Rushed)), Some(Some(Pressure::TimeTrouble))]
    );
    assert_eq!(pressures("e0:09:30 e0:00:10 e0:05:00"), [None, Some(None), None]);
    assert_eq!(spent("", "?", "e0:09:30 e0:00:10"), "570 10");
}

#[test]
fn the_clock_that_ran_out_shows_nothing_left() {
    let clocks =
        Clocks::of(&game("[Result \"0-1\"] [Termination \"Time forfeit\"]", "60", "1:00 1:00 0:14.5 0:50"));
    let shown = [(3, Color::White), (4, Color::White), (4, Color::Black)]
        .map(|(plies, color)| clocks.shown(plies, color).unwrap().seconds());
    assert_eq!(shown, [14.5, 0.0, 50.0]);
}

/// Each period as `moves/seconds+increment d delay`, leaving out what it has not.
fn periods(control: &str) -> String {
    let write = |Period { moves, time, increment, delay }: &Period| {
        let part =
            |sign, seconds: f64| if seconds > 0.0 { format!("{sign}{seconds}") } else { String::new() };
        let moves = moves.map(|moves| format!("{moves}/")).unwrap_or_default();
        format!("{moves}{}{}{}", time.seconds(), part("+", increment.seconds()), part("d", delay.seconds()))
    };
    let mut game = Game::default();
    game.tags.set("TimeControl", control);
    let clocks = Clocks::of(&game);
    clocks.periods().map_or("odds".to_owned(), |own| Vec::from_iter(own.all().iter().map(write)).join(":"))
}

#[test]
fn a_time_control_is_read_as_clubs_and_arbiters_write_it() {
    let table: &[(&str, &[&str])] = &[
        (
            "2700d5",
            &["2700d5", "2700 d5", "G/45;d5", "G/45 d/5", "G45 D5", "45 min delay 5", "45 min, 5 sec delay"],
        ),
        (
            "3600d10",
            &["G/60;d10", "Game/60, d10", "60 minutes with a 10 second delay", "60d10", "1h, 10s Bronstein"],
        ),
        ("180d2", &["180d2", "G/3 d2"]),
        (
            "900+10",
            &["15 min + 10 sec", "15m+10s", "15 | 10", "15'+10\"", "G/15;+10", "G/15 inc 10", "Rapid 15+10"],
        ),
        (
            "900+10",
            &["15 minutos + 10 segundos por lance", "15 min com acréscimo de 10 s", "15min 10sec/move"],
        ),
        (
            "5400+30",
            &["90'+30''", "90’ + 30”", "1h30 + 30s", "1 hour 30 minutes plus 30 seconds", "5400 + 30"],
        ),
        (
            "5400+30",
            &["90 minutes for the whole game with an increment of 30 seconds per move starting from move 1"],
        ),
        (
            "5400+30",
            &[
                "90 Minuten + 30 Sekunden pro Zug",
                "90 min/game + 30 sec/move",
                "1:30:00+30",
                "1.5 hours + 30 s",
            ],
        ),
        ("300", &["5 min", "5 minutes each", "G/5", "5-minute blitz", "5'"]),
        (
            "40/5400+30:1800+30",
            &[
                "40/5400+30:1800+30",
                "90 minutes for 40 moves, then 30 minutes for the rest, with 30 seconds a move from move 1",
                "90 minutes for the first 40 moves followed by 30 minutes for the rest of the game with an addition of 30 seconds per move starting from move one",
                "40 moves in 90 minutes + 30 minutes + 30 seconds per move",
                "90 min/40 moves + 30 min + 30 sec/move",
                "90'/40 + 30' + 30\"",
                "40/90, SD/30; +30",
                "40/90 SD/30 inc30",
            ],
        ),
        ("40/7200d5:3600d5", &["40/120, SD/60; d5", "40/2, SD/1 d5"]),
        (
            "40/7200:20/3600:900+30",
            &[
                "120 minutes for 40 moves, 60 minutes for 20 moves, 15 minutes for the rest, 30 seconds per move from move 61",
            ],
        ),
        ("40/7200:3600+30", &["2 hours for 40 moves, then 1 hour, with 30 seconds increment after move 40"]),
        (
            "odds",
            &[
                "300+2; 180+1",
                "5 min vs 3 min",
                "300;180",
                "White 5 min, Black 3 min",
                "Pretas: 3 min / brancas: 5 min",
            ],
        ),
        (
            "",
            &[
                "?",
                "",
                "Blitz",
                "Round 5",
                "fast",
                "*180",
                "0/60",
                "1/86400",
                "3 days per move",
                "30 seconds per move",
            ],
        ),
    ];
    let cases =
        table.iter().flat_map(|(meant, texts)| texts.iter().map(move |text| (*text, *meant, periods(text))));
    assert_eq!(Vec::from_iter(cases.filter(|(_, meant, read)| meant != read)), []);
}

#[test]
fn a_delay_is_part_of_a_moves_time_and_hides_a_quicker_move() {
    assert_eq!(spent("", "G/60;d10", "59:58 1:00:00 59:58 59:00"), "12 ? ? 70");
    let derived = Clocks::of(&game("", "600d5", "e0:00:03 e0:00:25"));
    assert_eq!(Color::ALL.map(|color| derived.shown(2, color).unwrap().seconds()), [600.0, 580.0]);
}

#[test]
fn with_time_odds_each_side_has_its_own_clock() {
    assert_eq!(spent("", "300+2; 180+1", "4:57 2:51 4:49 2:50"), "5 10 10 2");
    assert_eq!(spent("[BlackTimeControl \"3 min\"]", "600+5", "9:55 2:50 9:50 2:45"), "10 10 10 5");
}

#[test]
fn another_first_period_is_read_back_as_it_was_set_and_keeps_the_rest() {
    for (control, minutes, meant) in [
        ("G/60;d10", 2, "120d10"),
        ("40/90+30:30+30", 100, "40/6000+30:1800+30"),
        ("90+30", 1, "60+30"),
        ("?", 5, "300"),
    ] {
        let old = Clocks::of(&game("", control, "e0:00:01")).periods().unwrap().clone();
        let first = Period { time: Clock::from_seconds(60 * minutes), ..old.first().unwrap_or_default() };
        assert_eq!(periods(&old.tag_with_first(first)), meant);
    }
}

#[test]
fn no_time_control_causes_a_panic() {
    let parts = [
        "0",
        "1",
        "40",
        "4294967295",
        "99999999999999999999",
        "1.5",
        "/",
        ":",
        ";",
        "+",
        "d",
        " ",
        "'",
        "h",
        "days",
        "moves",
        "from move",
        "after move",
        "sd",
        "é",
        "-",
        ",",
    ];
    let (mut runner, texts) = (TestRunner::deterministic(), vec(select(parts.to_vec()), 1..9));
    for _ in 0..3000 {
        let control = texts.new_tree(&mut runner).unwrap().current().concat();
        assert!(Clocks::of(&game("", &control, "5:00 e0:00:03 4:00")).spent().count() <= 3, "{control}");
    }
}
