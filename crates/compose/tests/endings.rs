//! The essential endings and their referee, with the real engine and tables.

#![expect(clippy::expect_used, reason = "the helpers of tests may fail as tests do")]

use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_coach::endgame::{
    catalogue::Endgame,
    goal::Goal,
    lapse::Lapse,
    referee::{Referee, Ruling},
};
use kibitz_engines::{engines::Engines, parallel::in_parallel, tablebase::tablebase};
use kibitz_review::engine::{job::Job, limits::Limits};
use shakmaty::{CastlingMode, Color, Square, uci::UciMove};

fn rule(engine: &mut Engines, goal: Goal, play: &Timeline) -> Ruling {
    let (tables, search) =
        (tablebase().expect("the tables"), async |job| engine.search(job).expect("a search"));
    pollster::block_on(Referee { goal, play, tables: &tables, search }.rule(None)).expect("a ruling")
}

#[test]
fn every_start_has_the_result_that_its_goal_asks_for() {
    let starts = Vec::from_iter(
        Endgame::all().iter().flat_map(|own| own.shifted_starts().into_iter().map(move |setup| (own, setup))),
    );
    let wrong = in_parallel(&starts, |engine, (own, setup)| {
        let start = Start::from_setup(setup.clone(), CastlingMode::Standard)?;
        let job = Job::exact(&Timeline::play(&start, []), [Ply::START], Limits::new(22, 1).within(300_000));
        let chance = engine.search(job)?.pop().unwrap().lines[0].score.win_chance(Color::White).percent();
        let fits = if own.goal == Goal::Win { chance >= 66.0 } else { (38.0..55.0).contains(&chance) };
        Ok((!fits).then(|| format!("{} {} {chance:.0}", own.key, start.fen())))
    });
    assert_eq!(Vec::from_iter(wrong.unwrap().into_iter().flatten()), [""; 0]);
}

/// The number of moves that the referee's own hints take to the goal, or where they fail.
fn play_by_hints(engine: &mut Engines, own: &Endgame) -> Result<usize, String> {
    let (mut play, tables) = (Timeline::play(&own.start(1), []), tablebase().expect("the tables"));
    loop {
        let search = async |job| engine.search(job).expect("a search");
        let best =
            pollster::block_on(Referee { goal: own.goal, play: &play, tables: &tables, search }.best_move());
        let follow = |play: &Timeline, uci: UciMove| {
            play.followed_by(uci.to_move(play.position(play.end())).expect("a legal move"))
        };
        play = follow(&play, best.expect("a move"));
        match rule(engine, own.goal, &play) {
            Ruling::GoesOn(reply) => play = follow(&play, reply),
            Ruling::Reached(_) => return Ok(play.plies().div_ceil(2)),
            Ruling::LetGo(_) => {
                return Err(format!(
                    "{}: {:?}",
                    own.key,
                    Vec::from_iter(play.moves().iter().map(ToString::to_string))
                ));
            }
        }
    }
}

#[test]
#[ignore = "it takes minutes"]
fn the_hints_reach_every_goal() {
    let played =
        in_parallel(Endgame::all(), |engine, own| Ok((own.key, play_by_hints(engine, own)))).unwrap();
    println!("{played:?}");
    assert!(played.iter().all(|(_, moves)| moves.is_ok()));
}

#[test]
fn the_referee_stops_the_move_that_lets_the_result_go_and_no_other() {
    let mut engine = Engines::new(Some(1)).unwrap();
    for (key, moves, is_kept) in [
        ("opposition", "e3e4", true),
        ("key-squares", "d1c2", true),
        ("key-squares", "c3c4", false),
        ("reti", "h8g7", true),
        ("reti", "h8h7", false),
        ("philidor", "b1b3", true),
        ("back-rank", "b1c1", true),
        ("back-rank", "b1b8", false),
        ("breakthrough", "b5b6", true),
        ("breakthrough", "a5a6", false),
        ("lucena", "c1d1", true),
    ] {
        let own = Endgame::named(key).unwrap();
        let play = Timeline::play(&own.start(0), moves.split(' ').flat_map(str::parse));
        assert_eq!(matches!(rule(&mut engine, own.goal, &play), Ruling::GoesOn(_)), is_kept, "{key} {moves}");
    }
}

#[test]
fn a_mate_ends_it_and_a_stalemate_is_a_slip() {
    let (mut engine, start) = (
        Engines::new(Some(1)).unwrap(),
        Start::from_fen("7k/8/6K1/8/8/8/8/5Q2 w", CastlingMode::Standard).unwrap(),
    );
    let mut ruling = |uci: &str| rule(&mut engine, Goal::Win, &Timeline::play(&start, uci.parse()));
    assert_eq!(ruling("f1f8"), Ruling::Reached(None));
    assert!(matches!(ruling("f1f7"), Ruling::LetGo(_)));
    assert!(matches!(ruling("f1f2"), Ruling::GoesOn(_)));
}

#[test]
fn a_slip_in_a_pawn_ending_has_its_reason() {
    let (mut engine, sixth_rank) = (Engines::new(Some(1)).unwrap(), vec![Square::B6, Square::C6, Square::D6]);
    for (fen, goal, played, lapse) in [
        ("8/8/8/8/7k/8/1P6/7K w", Goal::Win, "b2b3", Lapse::Caught),
        ("5k2/8/8/8/8/2P5/8/3K4 w", Goal::Win, "c3c4", Lapse::KeptOut(sixth_rank)),
        ("7k/8/8/1p6/6K1/8/8/8 w", Goal::Hold, "g4h4", Lapse::Outrun),
        (
            "8/8/4p3/4k3/8/8/4K3/8 w",
            Goal::Hold,
            "e2e1",
            Lapse::LetIn(vec![Square::D4, Square::E4, Square::F4]),
        ),
        ("8/8/4k3/8/8/3KP3/8/8 w", Goal::Win, "d3d4", Lapse::Opposition),
        ("8/8/8/8/pk6/8/3K4/8 w", Goal::Hold, "d2d3", Lapse::ShutOut),
        ("8/8/8/8/8/6K1/R7/7k w - - 98 90", Goal::Win, "a2b2", Lapse::TooSlow),
    ] {
        let play = Timeline::play(&Start::from_fen(fen, CastlingMode::Standard).unwrap(), played.parse());
        let Ruling::LetGo(slip) = rule(&mut engine, goal, &play) else { panic!("{played} goes on in {fen}") };
        assert_eq!(slip.lapse, Some(lapse), "{fen}");
    }
}
