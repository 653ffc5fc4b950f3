//! Each value of the JSON's `reason` where it holds, and beside it a look-alike where it does not.

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    score::{Loss, Score},
    timeline::Timeline,
};
use kibitz_cli::reason::Reason;
use kibitz_coach::{fact::Comment, gain::Gain, lines::CoachLines};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Verdict},
};
use shakmaty::{CastlingMode, Chess, Color, Position, Role, san::SanPlus, uci::UciMove};

fn line(start: &Chess, sans: &str, centipawns: i32) -> EngineLine {
    let mut position = start.clone();
    let play = |san: &str| {
        let played = san
            .parse::<SanPlus>()
            .expect("SAN")
            .san
            .to_move(&position)
            .unwrap_or_else(|_| panic!("{san} in {sans}"));
        position.play_unchecked(played);
        UciMove::from_chess960(played)
    };
    let moves: Vec<UciMove> = sans.split(' ').map(play).collect();
    let mate = Score::Mate { winner: !position.turn(), moves: moves.len().div_ceil(2) as u16 };
    EngineLine { score: if position.is_checkmate() { mate } else { Score::Centipawns(centipawns) }, moves }
}

fn verdict(class: Class, played: EngineLine, best: EngineLine) -> Verdict {
    Verdict { class, loss: Loss::NONE, played_best: played == best, best, played, second: None, cut_at: None }
}

/// On the first move of `played`, where `best` was better.
fn diagnosed(fen: &str, played: (&str, i32), best: (&str, i32)) -> (Verdict, Comment) {
    let start = Start::from_fen(fen, CastlingMode::Standard).expect("a position");
    let (played, best) = (line(start.position(), played.0, played.1), line(start.position(), best.0, best.1));
    let timeline = Timeline::play(&start, played.moves.iter().copied().take(1));
    let verdict = verdict(Class::Mistake, played, best);
    let comment = Comment::of(&timeline, Ply::START, &verdict, &CoachLines::default());
    (verdict, comment)
}

fn reason(fen: &str, played: (&str, i32), best: (&str, i32)) -> Option<Reason> {
    let (verdict, comment) = diagnosed(fen, played, best);
    Reason::of(&verdict, &comment)
}

/// The kind of what White missed by playing `quiet` instead of `best`.
fn missed(fen: &str, best: &str, quiet: &str) -> Option<&'static str> {
    reason(&format!("{fen} w - - 0 1"), (quiet, 0), (best, 400)).map(|reason| reason.kind)
}

/// The kind of what Black allowed by the first move of `played`, rather than `safe`.
fn allowed(fen: &str, played: &str, safe: &str) -> Option<&'static str> {
    reason(&format!("{fen} b - - 0 1"), (played, 400), (safe, 0)).map(|reason| reason.kind)
}

#[test]
fn hanging_piece() {
    assert_eq!(missed("6k1/8/8/3n4/8/8/8/3R2K1", "Rxd5 Kf7 Kf2", "Kf2 Nf6"), Some("hanging-piece"));
    assert_eq!(allowed("6k1/8/5n2/8/8/8/8/3R2K1", "Nd5 Rxd5 Kf7 Kf2", "Kf7 Kf2"), Some("hanging-piece"));
    assert_eq!(missed("6k1/8/4p3/3n4/8/8/6B1/6K1", "Bxd5 exd5 Kf2 Kf7", "Kf2 Nf6"), None, "a trade");
}

#[test]
fn losing_exchange() {
    assert_eq!(
        allowed("3r2k1/8/8/3N4/4P3/8/7P/6K1", "Rxd5 exd5 Kf7 Kf2", "Kf7 Kf2"),
        Some("losing-exchange")
    );
    assert_eq!(missed("6k1/8/4p3/3r4/8/8/6BP/6K1", "Bxd5 exd5 Kf2 Kf7", "Kf2 Rd6"), Some("losing-exchange"));
    assert_eq!(
        missed("6k1/8/4p3/3r4/8/8/7P/3R2K1", "Rxd5", "Re1 Kf7"),
        None,
        "the line stops before the recapture"
    );
}

#[test]
fn fork() {
    assert_eq!(missed("r3k3/7p/8/3N4/8/8/7P/6K1", "Nc7+ Kd7 Nxa8 Kc6 Kf2", "Kf2 Kd7"), Some("fork"));
    assert_eq!(allowed("r4k2/7p/8/3N4/8/8/7P/6K1", "Ke8 Nc7+ Kd7 Nxa8 Kc6 Kf2", "Kf7 Kf2"), Some("fork"));
    assert_eq!(missed("r3k3/7p/3b4/3N4/8/8/7P/6K1", "Nc7+ Bxc7 Kf2", "Kf2 Kd7"), None, "the knight is taken");
}

#[test]
fn pin() {
    assert_eq!(
        missed("4k3/7p/3p4/4n3/8/8/5P1P/4R1K1", "f4 Kd7 fxe5 dxe5 Rxe5 Kd6 Re1", "Kg2 Kd7"),
        Some("pin")
    );
    assert_eq!(
        allowed("4k3/3n3p/3p4/8/8/8/5P1P/4R1K1", "Ne5 f4 Kd7 fxe5 dxe5 Rxe5 Kd6 Re1", "Kf7 Kg2"),
        Some("pin")
    );
    assert_eq!(
        missed("4k3/7p/3p4/4n3/8/8/7P/R5K1", "Re1 Kd7 Kf2 Nc6", "Kg2 Kd7"),
        None,
        "nothing comes of it"
    );
}

#[test]
fn skewer() {
    assert_eq!(missed("8/7p/8/2k3q1/8/8/7P/R6K", "Ra5+ Kd6 Rxg5 h6 Rg1", "h3 Kd6"), Some("skewer"));
    assert_eq!(allowed("8/7p/2k5/6q1/8/8/7P/R6K", "Kc5 Ra5+ Kd6 Rxg5 h6 Rg1", "Kb6 h3"), Some("skewer"));
    assert_eq!(
        missed("8/8/7p/2k3r1/8/8/7P/R6K", "Ra5+ Kd6 Rxg5 hxg5 Kg2 Ke5", "h3 Kd6"),
        None,
        "only a trade"
    );
}

#[test]
fn discovered_attack() {
    assert_eq!(
        missed("3q2k1/7p/8/8/8/3B4/7P/3R2K1", "Bc4+ Kg7 Rxd8 h6 Kg2", "Kg2 Qf6"),
        Some("discovered-attack")
    );
    assert_eq!(
        allowed("6k1/7p/5q2/8/8/3B4/7P/3R2K1", "Qd8 Bc4+ Kg7 Rxd8 h6 Kg2", "Kg7 Kg2"),
        Some("discovered-attack")
    );
    assert_eq!(
        missed("3q2k1/7p/8/8/8/3B4/7P/3R2K1", "Bc2 Qxd1+ Bxd1 Kg7 Kg2", "Be2 Qxd1+ Bxd1 Kg7 Kg2"),
        None,
        "both lines win as much"
    );
}

#[test]
fn removing_the_defender() {
    assert_eq!(
        missed("6k1/6p1/5n2/3b2B1/8/8/7P/3R2K1", "Bxf6 gxf6 Rxd5 Kg7 Kf2", "Kf2 Kf7"),
        Some("removing-the-defender")
    );
    assert_eq!(
        allowed("6k1/6p1/4bn2/6B1/8/8/7P/3R2K1", "Bd5 Bxf6 gxf6 Rxd5 Kg7 Kf2", "Kf7 Kf2"),
        Some("removing-the-defender")
    );
    assert_eq!(
        missed("6k1/6p1/2p2n2/3b2B1/8/8/7P/3R2K1", "Bxf6 gxf6 Kf2 Kg7", "Kf2 Kf7"),
        None,
        "a pawn guards it too"
    );
}

#[test]
fn trapped_piece() {
    assert_eq!(
        allowed("6k1/7p/4b3/8/8/8/PPP4P/2KR4", "Bxa2 b3 Kg7 Kb2 Bxb3 cxb3 h6 h3", "Kg7 b3"),
        Some("trapped-piece")
    );
    assert_eq!(missed("6k1/7p/8/8/8/1P6/b1P4P/2KR4", "Kb2 Bxb3 cxb3 h6 h3", "h3 Kg7"), Some("trapped-piece"));
    assert_eq!(missed("6k1/7p/8/8/8/8/b1P4P/2KR4", "Kb2 Be6 h3 Kg7", "h3 Kg7"), None, "it gets away");
}

#[test]
fn back_rank_and_other_mates() {
    assert_eq!(missed("6k1/5ppp/8/8/8/8/8/3R2K1", "Rd8#", "Kf2 Kf8"), Some("back-rank-mate"));
    assert_eq!(allowed("r5k1/5ppp/8/8/8/8/7P/3R2K1", "Ra2 Rd8#", "Kf8 Kg2"), Some("back-rank-mate"));
    assert_eq!(
        missed("6k1/8/6K1/8/8/8/8/3R4", "Rd8#", "Kf5 Kf7"),
        Some("mate"),
        "its own pawns are not what holds the king"
    );
    assert_eq!(missed("6k1/5pp1/7p/8/8/8/8/3R2K1", "Rd8+ Kh7 Kf2", "Kf2 Kf8"), None, "there is a way out");
}

#[test]
fn promotion() {
    assert_eq!(missed("7k/7p/1P6/8/8/8/8/6K1", "b7 Kg7 b8=Q Kg6 Kg2", "Kg2 Kg7"), Some("promotion"));
    assert_eq!(allowed("3k4/7p/1P6/8/8/8/8/6K1", "Ke7 b7 Kf7 b8=Q Kg6 Kg2", "Kc8 Kg2"), Some("promotion"));
    assert_eq!(
        missed("3k4/7p/1P6/8/8/8/7P/6K1", "b7 Kc7 b8=Q+ Kxb8 Kg2", "Kg2 Kc8"),
        None,
        "the queen is taken"
    );
}

#[test]
fn stalemate_and_perpetual_check() {
    let drawn = |fen, played, best| reason(fen, (played, 0), (best, 900)).map(|reason| reason.kind);
    assert_eq!(drawn("7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "Qg6", "Qg7#"), Some("stalemate"));
    assert_eq!(drawn("7k/5K2/8/p7/8/8/8/6Q1 w - - 0 1", "Qg6 a4 Qg5", "Qg5 a4"), None, "a pawn can move");
    let exposed = "7k/RR4pp/8/8/3q4/8/6P1/7K w - - 0 1";
    assert_eq!(drawn(exposed, "Ra6 Qd1+ Kh2 Qh5+ Kg1 Qd1+ Kh2 Qh5+", "Kh2 h6"), Some("perpetual-check"));
    assert_eq!(drawn(exposed, "Ra6 Qd1+ Kh2 Qh5+ Kg3 Qg5+ Kf3", "Kh2 h6"), None, "the king walks on");
    let saving = reason(
        "7k/RR4pp/8/8/3q4/8/6P1/7K b - - 0 1",
        ("h6 Kh2", 900),
        ("Qd1+ Kh2 Qh5+ Kg1 Qd1+ Kh2 Qh5+", 0),
    );
    assert_eq!(saving.map(|reason| reason.kind), Some("perpetual-check"));
    let desperado = reason("k7/2Q5/8/8/8/8/6r1/7K b - - 0 1", ("Rg8 Kh2", 900), ("Rg1+ Kxg1", 0));
    assert_eq!(desperado.map(|reason| reason.kind), Some("stalemate"));
}

#[test]
fn ignored_threat() {
    assert_eq!(allowed("6k1/7p/8/3n4/8/8/8/3R2K1", "h6 Rxd5 Kf7 Kf2", "Nf6 Kf2"), Some("ignored-threat"));
    assert_eq!(
        allowed("6k1/8/4p3/3n4/8/8/8/3R2K1", "e5 Rxd5 Kf7 Kf2", "Kf7 Kf2"),
        Some("hanging-piece"),
        "it was guarded until now"
    );

    let start = Start::from_fen("6k1/7p/8/3n4/8/8/8/3R2K1 b - - 0 1", CastlingMode::Standard).unwrap();
    let timeline = Timeline::play(&start, line(start.position(), "h6 Kf2", 0).moves);
    let (best, played) = (
        line(timeline.position(Ply(1)), "Rxd5 Kf7 Kf2", 600),
        line(timeline.position(Ply(1)), "Kf2 Nf6", 100),
    );
    let comment = Comment::of(&timeline, Ply(1), &verdict(Class::Miss, played, best), &CoachLines::default());
    assert!(comment.reason().unwrap().combination().unwrap().was_threatened);
}

#[test]
fn positional_edges() {
    let castled = "3q1rk1/5ppp/5n2/6B1/8/8/5PPP/3Q1RK1";
    let (open, shot) = ("q4rk1/5ppp/5n2/6B1/8/8/5PPP/3Q1RK1 w - - 0 1", "Bxf6 gxf6 h3 Kg7 Kh2 Rg8");
    assert_eq!(reason(open, ("h3 Ne4", 0), (shot, 120)).map(|reason| reason.kind), Some("king-cover"));
    assert!(
        reason(open, ("h3 Ne4", 0), (shot, 900)).is_none(),
        "a broken cover does not account for so much"
    );
    assert_eq!(missed(castled, "Bxf6 Qxf6 h3 h6 Kh2 Kh7", "h3 h6"), None, "the queen takes back");
    assert_eq!(
        missed("6k1/2p3p1/8/1P6/P7/8/6P1/6K1", "b6 cxb6 Kf2 Kf7", "Kf2 Kf7"),
        None,
        "the pawn is simply lost"
    );
    assert_eq!(missed("6k1/1p4p1/8/P1P5/8/8/6P1/6K1", "c6 bxc6 a6 c5 a7 c4", "Kf2 Kf7"), Some("passed-pawn"));
    let edge = |fen: &str, best, quiet| {
        reason(&format!("{fen} w - - 0 1"), (quiet, 0), (best, 120)).map(|reason| reason.kind)
    };
    assert_eq!(edge("r5k1/pp3ppp/8/8/8/8/5PPP/3R2K1", "Rd7 Rb8 g3 g6 Kg2", "g3 Kf8"), Some("seventh-rank"));
    assert_eq!(edge("3q2k1/5ppp/5n2/8/3PP3/8/5PPP/3Q2K1", "e5 Nd5 g3", "Qd3 h6"), Some("tempo"));
    assert_eq!(edge("6k1/5ppp/5n2/8/3PP3/8/5PPP/6K1", "e5 Nd5 g3", "f3 h6"), None, "an ending");
}

#[test]
fn material_is_counted_once_the_exchanges_end() {
    let (_, comment) =
        diagnosed("6k1/8/4p3/3r4/8/8/6BP/6K1 w - - 0 1", ("Kf2 Rd6", 0), ("Bxd5 exd5 Kf2 Kf7", 400));
    let found = comment.reason().unwrap().combination().unwrap().clone();
    assert_eq!(
        (found.gain, found.line.len()),
        (Gain::Material { won: vec![Role::Rook], given: vec![Role::Bishop] }, 2)
    );
}

#[test]
fn a_sacrifice_is_explained_by_what_follows_its_capture() {
    let start = Start::from_fen("2r3k1/5ppp/8/8/8/4Q3/5PPP/4R1K1 w - - 0 1", CastlingMode::Standard).unwrap();
    let whole = line(start.position(), "Qe8+ Rxe8 Rxe8#", 0);
    let timeline = Timeline::play(&start, whole.moves.iter().copied().take(1));
    let accepted = EngineLine {
        score: Score::Mate { winner: Color::White, moves: 1 },
        moves: whole.moves[2..].to_vec(),
    };
    let lines =
        serde_json::from_value(serde_json::json!({ "threats": {}, "acceptances": { "0": accepted } }))
            .unwrap();
    let verdict = verdict(Class::Brilliant, whole.clone(), whole);
    let comment = Comment::of(&timeline, Ply::START, &verdict, &lines);
    assert_eq!(Reason::of(&verdict, &comment).unwrap().kind, "sacrifice");
    assert!(matches!(comment.facts[0].combination().unwrap().gain, Gain::Mate(1, _)));
}
