//! The model of a game's clock.

use kibitz_core::{
    game::Game,
    pgn,
    timing::{self, Clocks, Pressure},
};
use shakmaty::Color;

const LICHESS: &str = "[Site \"https://lichess.org/AbCd1234\"]";

/// Knights go to and fro, with one command after each move.
fn game(tags: &str, control: &str, notes: &str) -> Game {
    let command =
        |note: &str| note.strip_prefix('e').map_or(format!("[%clk {note}]"), |time| format!("[%emt {time}]"));
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().zip(notes.split(' '));
    let text = String::from_iter(moves.map(|(san, note)| format!("{san} {{{}}} ", command(note))));
    pgn::read_game(&format!("{tags} [TimeControl \"{control}\"] {text}"), None).expect("a game").game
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
