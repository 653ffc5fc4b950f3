//! The rules of the classes, at their borders.

use kibitz_chess::{
    ply::Ply,
    score::{
        Score::{self, Centipawns as Cp},
        Solved,
    },
    tactics::{obvious::is_obvious, sacrifice::sacrifice},
    timeline::Timeline,
};
use kibitz_pgn::{letters::Letters, read::read_game};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Evidence},
};
use shakmaty::Color::{Black, White};

fn timeline(fen: &str, moves: &str) -> Timeline {
    let tag = if fen.is_empty() { "[Event \"?\"]".to_owned() } else { format!("[FEN \"{fen}\"]") };
    Timeline::of(&read_game(&format!("{tag}\n\n{moves} *"), Some(Letters::English)).expect("a game").game)
}

/// The class of White's quiet Kf1, given the engine's lines and the score before Black's last move.
fn class(earlier: Score, lines: &[(&str, Score)], after: Score) -> Class {
    let timeline = timeline("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b - - 0 1", "h6 Kf1");
    let opponent_loss = Some(earlier.win_chance(Black).drop_to(lines[0].1.win_chance(Black)));
    let lines: Vec<_> = lines
        .iter()
        .map(|(uci, score)| EngineLine { score: *score, moves: vec![uci.parse().expect("a move")] })
        .collect();
    let evidence = Evidence {
        timeline: &timeline,
        ply: Ply(1),
        lines: &lines,
        after,
        reply: None,
        accepted: None,
        earlier: Some(earlier),
        opponent_loss,
    };
    evidence.verdict().expect("a verdict").class
}

fn instead_of(best: Score, after: Score) -> Class {
    class(best, &[("h2h3", best)], after)
}

fn mate(winner: shakmaty::Color, moves: u16) -> Score {
    Score::Mate { winner, moves }
}

#[test]
fn loss_alone_decides_ordinary_moves() {
    let classes = [30, -20, -25, -50, -60, -105, -115, -225, -235].map(|cp| instead_of(Cp(0), Cp(cp)));
    use Class::*;
    assert_eq!(
        classes,
        [Excellent, Excellent, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]
    );
}

#[test]
fn a_miss_needs_a_gift_and_a_level_game_after() {
    assert_eq!(class(Cp(0), &[("h2h3", Cp(400))], Cp(0)), Class::Miss);
    assert_eq!(class(Cp(400), &[("h2h3", Cp(400))], Cp(0)), Class::Blunder);
    assert_eq!(class(Cp(0), &[("h2h3", Cp(400))], Cp(-400)), Class::Blunder);
}

#[test]
fn long_mates_in_decided_games_are_graded_by_loss() {
    assert_eq!(instead_of(mate(White, 3), Cp(1200)), Class::Miss);
    assert_eq!(instead_of(mate(White, 4), Cp(1200)), Class::Excellent);
    assert_eq!(instead_of(mate(White, 4), Cp(600)), Class::Miss);
    assert_eq!(instead_of(mate(White, 3), mate(White, 9)), Class::Excellent);
    assert_eq!(instead_of(Cp(-1200), mate(Black, 3)), Class::Blunder);
    assert_eq!(instead_of(Cp(-1200), mate(Black, 6)), Class::Excellent);
    assert_eq!(instead_of(Cp(-600), mate(Black, 9)), Class::Blunder);
}

#[test]
fn a_giveaway_in_a_decided_position_is_at_most_good() {
    for (best, after, class) in [
        (mate(White, 1), mate(White, 1), Class::Good),
        (mate(White, 2), mate(White, 2), Class::Good),
        (mate(White, 2), mate(White, 1), Class::Excellent),
        (mate(Black, 5), mate(Black, 1), Class::Good),
        (mate(Black, 9), mate(Black, 5), Class::Good),
        (mate(Black, 4), mate(Black, 4), Class::Excellent),
        (Cp(-1200), mate(Black, 5), Class::Good),
        (Cp(1800), Cp(1500), Class::Good),
        (Cp(1800), Cp(1501), Class::Excellent),
        (Cp(-1500), Cp(-1800), Class::Good),
    ] {
        assert_eq!(instead_of(best, after), class, "{best} to {after}");
    }
}

#[test]
fn great_is_an_only_move_or_a_turning_point() {
    let with =
        |earlier, best, second| class(Cp(earlier), &[("g1f1", Cp(best)), ("h2h3", Cp(second))], Cp(best));
    assert_eq!(with(0, 0, -180), Class::Great);
    assert_eq!(with(0, 0, -130), Class::Best);
    assert_eq!(with(0, 280, 130), Class::Great);
    assert_eq!(with(280, 280, 130), Class::Best);
    assert_eq!(
        class(mate(White, 4), &[("g1f1", mate(White, 4)), ("h2h3", Cp(0))], mate(White, 3)),
        Class::Best
    );
}

#[test]
fn playing_on_past_a_repetition_leaves_the_mover_a_draw() {
    let shuffled = timeline("3qk3/8/8/8/8/8/8/4K3 w - - 0 1", "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8 Kf2");
    assert_eq!(shuffled.ending(Ply(8)), None);
    assert_eq!(shuffled.with_claim(Ply(8), Cp(-900)), Cp(0));
    assert_eq!(shuffled.with_claim(Ply(7), Cp(-900)), Cp(-900));
}

#[test]
fn only_real_offers_are_sacrifices() {
    let offer = |fen, moves| {
        let timeline = timeline(fen, moves);
        sacrifice(&timeline, Ply(timeline.plies() - 1)).map(|found| found.offer)
    };
    assert_eq!(offer("", "d4 d5 Nf3 Nf6 e3 e6 Bd3 Be7 O-O O-O Bxh7+"), Some(2));
    assert_eq!(offer("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), None, "a trade");
    assert_eq!(offer("", "e4 e5 Ba6 h6 h3"), None, "already on offer");
    assert_eq!(
        offer("6k1/B1p5/1p6/8/8/8/1r6/3b2K1 b - - 0 1", "Ra2 Bxb6"),
        Some(2),
        "it could have gone to b8"
    );
    assert_eq!(offer("r5k1/B1p5/1p6/8/8/8/8/6K1 w - - 0 1", "Bxb6"), None, "trapped");
    assert_eq!(offer("6k1/8/2n5/8/8/8/5r2/1R2R1K1 b - - 0 1", "Rb2 Red1"), None, "defended");
    assert_eq!(offer("7k/8/8/2q5/3p4/8/1N1N4/R6K w - - 0 1", "Ra3"), Some(5));
    assert_eq!(offer("7k/8/8/8/3p4/2N1N3/8/7K w - - 0 1", "Ne4"), None, "a fork loses a piece anyway");
    assert_eq!(
        offer("r1r3k1/1p1R1ppp/p3p3/q3n3/2Q1P3/2N2N2/PPP1BPPP/2K5 w - - 1 15", "Qd4"),
        None,
        "the queen flees a fork"
    );
}

#[test]
fn recaptures_free_pieces_and_forced_retreats_are_obvious() {
    let obvious = |moves, second: &str| {
        let timeline = timeline("", moves);
        let ply = timeline.end() - 1;
        is_obvious(
            &timeline,
            ply,
            second
                .parse::<shakmaty::san::San>()
                .ok()
                .and_then(|san| san.to_move(timeline.position(ply)).ok()),
        )
    };
    assert!(obvious("e4 d5 exd5 Qxd5", "Nf6"));
    assert!(obvious("e4 e5 Nf3 Qg5 Nxg5", "d4"));
    assert!(obvious("e4 Nf6 e5 Nd5", "d6"));
    assert!(!obvious("e4 Nf6 e5 Nd5", "Ng8"));
    assert!(!obvious("e4 e5 Nf3", "Nc3"));
}

#[test]
fn a_move_that_keeps_a_solved_result_is_no_mistake_and_one_that_changes_it_is() {
    let won = |winner, mate| Score::Solved(Solved::Win { winner, mate });
    let drawn = Score::Solved(Solved::Draw);
    for (best, after, class) in [
        (won(White, None), won(White, None), Class::Excellent),
        (won(White, Some(2)), won(White, None), Class::Good),
        (won(Black, None), won(Black, Some(2)), Class::Good),
        (drawn, drawn, Class::Excellent),
        (won(White, None), drawn, Class::Blunder),
        (drawn, won(Black, None), Class::Blunder),
        // A capture into the tablebase, or one that is passed up.
        (Cp(-500), won(Black, Some(3)), Class::Good),
        (Cp(-240), won(Black, None), Class::Inaccuracy),
        (Cp(-50), won(Black, None), Class::Blunder),
        (Cp(300), drawn, Class::Blunder),
        (mate(White, 3), won(White, None), Class::Excellent),
        (won(White, None), Cp(500), Class::Good),
    ] {
        assert_eq!(instead_of(best, after), class, "{best:?} to {after:?}");
    }
}
