//! The tactics that win material or force a draw.

use kibitz_coach::theme::Theme::*;

use crate::setting::{black, opening, white};

cases! {
    hanging_piece: HangingPiece,
        black("2r3k1/5pp1/5n1p/8/8/1B5P/5PP1/4R1K1").blunders("Nd5 Bxd5 Rd8 +520", "Rc3 Re3 0", "Rd1 Nf6 0");
        but "a pawn guards the knight",
        white("2r3k1/5pp1/4p2p/3n4/8/1B2P2P/5PP1/4R1K1").plays("Bxd5 exd5 Rd1 0");

    unequal_exchange: UnequalExchange,
        black("r2r1nk1/5pp1/4p2p/8/8/1B2P2P/5PP1/1RR3K1")
            .blunders("Rd5 Bxd5 exd5 Rd1 +460", "Nd7 Rd1 -10", "Bc2 Rdd8 -10");
        but "the bishop gets only a knight",
        white("r4rk1/5pp1/4p2p/3n4/8/1B2P2P/5PP1/1RR3K1").plays("Bxd5 exd5 Rb5 0");

    fork: Fork,
        black("r5k1/pp3pp1/7p/3N3n/8/7P/PP3PP1/3R2K1")
            .blunders("Rc8 Ne7+ Kf8 Nxc8 g6 +570", "g6 g4 +50", "Kf1 Rc2 0");
        but "a knight guards the square",
        white("2r3k1/pp3pp1/6np/3N4/8/7P/PP3PP1/3R2K1").errs("Ne7+ Nxe7 Rd7 -440", "g3 Rc2 -30");

    fork_parried: Fork,
        black("2r3k1/pp3pp1/7p/3N3n/8/7P/PP3PP1/3R2K1").facing("Ne7+ Kf8 Nxc8 Nf6 +660")
            .plays("Kf8 g4 +120");
        but "the check would not hit the rook",
        black("1r4k1/pp3pp1/7p/3N3n/8/7P/PP3PP1/3R2K1").facing("Ne7+ Kf8 Nf5 Nf6 +20").plays("Kf8 g4 +90");

    pin: Pin,
        black("r4k2/pp3ppp/3p4/4n3/8/2N5/PP3PPP/4R1K1")
            .blunders("Ke8 f4 f6 fxe5 dxe5 +290", "Nd3 Rb1 -160", "Re3 Kd7 -100");
        but "the king is off the file",
        white("r4k2/pp3ppp/3p4/4n3/8/2N5/PP3PPP/4R1K1").plays("f4 Nc6 Rd1 -160");

    skewer: Skewer,
        black("8/5ppp/2k5/6r1/8/7P/5PP1/R5K1")
            .blunders("Kc5 Ra5+ Kd6 Rxg5 g6 +610", "Kd6 Ra7 0", "Ra2 Kd6 0");
        but "a pawn guards the rook behind",
        white("8/5pp1/7p/2k3r1/8/7P/5PP1/R5K1").plays("Ra5+ Kd6 Rxg5 hxg5 Kh2 0");

    discovered_attack: DiscoveredAttack,
        black("5rk1/ppq2ppp/1n6/8/8/3B4/PP2QPPP/3R2K1")
            .blunders("Qd8 Bxh7+ Kxh7 Rxd8 Rxd8 Qe4+ +560", "g6 h4 +40", "Bc4 Qe8 Qxe8 Rxe8 +30");
        but "a pawn still blocks the file",
        white("3q1rk1/pp3ppp/1n6/3p4/8/3B4/PP2QPPP/3R2K1").errs("Bxh7+ Kxh7 a4 -500", "h3 g6 -40");

    discovered_check: DiscoveredCheck,
        opening("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2")
            .blunders("Nf6 Nc6+ Be7 Nxd8 Kxd8 +600", "Qe7 Qxe4 +80", "g3 Be7 -20");
        but "the piece that moves gives the check",
        white("3q1rk1/pp3ppp/1n6/8/8/3B4/PP2QPPP/3R2K1").plays("Bxh7+ Kxh7 Rxd8 Rxd8 Qe4+ +550");

    double_check: DoubleCheck,
        black("r2qk3/pp3ppp/1n6/8/4N3/8/PPQ2PPP/4R1K1")
            .blunders("Qd7 Nf6+ Kd8 Nxd7 Nxd7 Rd1 Rc8 Qf5 +900", "Kf8 Nc5 +100", "Qd1 Qxd1 Rxd1 0");
        but "only the rook checks",
        white("r3k3/pp3ppp/qn6/8/4N3/8/PPQ2PPP/4R1K1").plays("Nc5+ Kf8 Nxa6 bxa6 +900");

    trapped_piece: TrappedPiece,
        black("r5k1/pp3ppp/8/7n/8/4B2P/PP3PP1/3R2K1")
            .blunders("f6 g4 Re8 gxh5 h6 +450", "Nf6 g4 +60", "Bd4 Rd8 +10");
        but "the knight has f6",
        white("r5k1/pp3ppp/8/7n/8/4B2P/PP3PP1/3R2K1").plays("g4 Nf6 g5 +100");

    capturing_defender: CapturingDefender,
        black("r5k1/1p3ppp/p3bn2/6B1/8/P7/1P2BPPP/3R2K1")
            .blunders("Bd5 Bxf6 gxf6 Rxd5 f5 +440", "Re8 Kf1 +30", "Rf1 Re8 +10");
        but "a pawn guards the bishop too",
        white("r5k1/1p3ppp/2p2n2/3b2B1/8/P7/1P2BPPP/3R2K1").plays("Bxf6 gxf6 Bd3 +30");

    deflection: Deflection,
        black("3r2k1/pp3ppp/3q4/8/8/1Q5P/PP3PP1/4R1K1")
            .blunders("Qd5 Re8+ Rxe8 Qxd5 h6 +900", "Qd7 Qb4 +10", "g3 Qxb3 axb3 -50");
        but "a pawn guards the queen too",
        white("3r2k1/p4ppp/2p5/3q4/8/1Q5P/PP3PP1/4R1K1")
            .errs("Re8+ Rxe8 Qxd5 cxd5 a3 -580", "Qxd5 cxd5 +60");

    guard_tied_to_a_mate: Deflection,
        black("3r2k1/p4ppp/1p3n2/8/8/1B1P3P/P4PP1/4R1K1")
            .blunders("Nd5 Bxd5 Kf8 Bc4 f6 +450", "Kf8 Re3 -20", "Kh2 Kf8 -20");
        but "the king has a flight square",
        white("3r2k1/p4pp1/1p5p/3n4/8/1B1P3P/P4PP1/4R1K1").plays("Bxd5 Rxd5 Re8+ -10");

    overloaded_guard: Deflection,
        black("6k1/n2r1pp1/5n1p/8/8/1B5P/5PP1/R4BK1")
            .blunders("Nd5 Bxd5 Rxd5 Rxa7 Rd1 +480", "Kf8 Bfc4 +20", "Re1 Nf6 +10");
        but "the other knight is not attacked",
        white("6k1/3rnpp1/7p/3n4/8/1B5P/5PP1/R4BK1").plays("Bxd5 Nxd5 0");

    attraction: Attraction,
        black("6k1/ppq2pp1/1n4p1/4N3/8/P7/1P3PP1/KB5R")
            .blunders("Qd8 Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 Kf8 +570", "Qxe5 Rc1 -540", "Ba2 Qf6 0");
        but "the king is in the corner already",
        white("3q3k/pp3pp1/1n4p1/4N3/8/P7/1P3PP1/KB4R1").plays("Nxf7+ Kg8 Nxd8 Kf8 +900");

    clearance: Clearance,
        black("5b1r/p4nkp/1p2R1p1/8/2q2N2/6P1/PP2QPB1/6K1")
            .blunders("Qc7 Rxg6+ hxg6 Ne6+ Kg8 Nxc7 Rh5 +640", "Qxe2 Rxe2 +20", "Qh5 Qxf4 -320");
        but "the knight's square is free already",
        white("5b1r/p1q2nkp/1p4p1/8/5N2/6P1/PP2QPB1/4R1K1").plays("Ne6+ Kg8 Nxc7 h5 +900");

    interference: Interference,
        black("1r1r2k1/p5pp/1p6/6b1/2P5/5B1P/P4PP1/1R1R2K1")
            .blunders("Bd2 Bd5+ Kf8 Rxd2 b5 +580", "Rxd1+ Rxd1 +40", "Rb2 Bc3 +50");
        but "the other rook guards the bishop too",
        white("3r2k1/p5pp/1p6/8/2P5/5B1P/r2b1PP1/1R1R2K1").plays("Bd5+ Kf8 Rb3 +10");

    intermezzo: Intermezzo,
        black("3q1rk1/1p3ppp/1P2p3/P2n4/8/7P/3Q1PP1/2R2BK1")
            .blunders("Nxb6 Qxd8 Rxd8 axb6 h5 +520", "h6 Rc5 +300", "Qe2 Nd5 Qb5 0");
        but "the queen is safe, so the knight is taken at once",
        black("3q1rk1/1p3ppp/1P2p3/P2n4/8/7P/4QPP1/2R2BK1").errs("Nxb6 axb6 Qxb6 Qe5 +470", "h6 Qb2 +280");

    x_ray: XRayAttack,
        black("2R2rk1/p4ppp/B3p3/3r4/7n/8/P3KPPP/3R4")
            .blunders("Rfd8 Rxd8+ Rxd8 Rxd8#", "Rxd1 Kxd1 -370", "Rdc1 Nxg2 -150");
        but "no enemy stands between the rooks",
        white("r2r2k1/p4ppp/B3p3/8/7n/8/P2RKPPP/3R4").plays("Rxd8+ Rxd8 Rxd8#");

    zugzwang: Zugzwang,
        black("8/8/2K5/4p3/4P1k1/8/8/8")
            .blunders("Kf4 Kd5 Kg5 Kxe5 Kg4 +580", "Kf3 Kd5 Kf4 Kc5 -580", "Kd6 Kxe4 Kc5 -610");
        but "Black has a pawn move to spare",
        white("8/8/2K4p/4p3/4Pk1P/8/8/8").plays("Kd5 h5 Kc4 -650");

    sacrifice: Sacrifice,
        black("6k1/ppq2pp1/1n4p1/4N3/8/P7/1P3PP1/KB5R")
            .blunders("Qd8 Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 Kf8 +570", "Qxe5 Rc1 -540", "Ba2 Qf6 0");
        but "the rook is traded for a rook",
        white("3q2kr/pp3pp1/1n4p1/4N3/8/P7/1P3PP1/KB5R").plays("Rxh8+ Kxh8 Nxf7+ Kg8 Nxd8 Kf8 +570");

    promotion: Promotion,
        black("8/P4pk1/6p1/8/8/2R3P1/5PK1/r7").blunders("Rb1 a8=Q g5 +830", "Rxa7 Rb3 -10", "Rf3 Ra1 0");
        but "the rook stands in the pawn's way",
        white("r7/5pk1/P5p1/8/8/R5P1/5PK1/8").plays("a7 Kh6 +470");

    advanced_pawn: AdvancedPawn,
        black("2r5/5pk1/P5p1/8/8/R5P1/5PK1/8")
            .blunders("Rc1 a7 Rc8 a8=Q Rxa8 Rxa8 Kf6 +710", "Ra8 a7 +500", "Ra4 Rc8 +540");
        but "the rook stands in the pawn's way",
        white("r7/5pk1/P5p1/8/8/R5P1/5PK1/8").plays("a7 Kh6 +470");

    missed_promotion: Promotion,
        black("8/8/8/8/8/1k5p/8/2K5").errs("Kc3 Kd1 Kd3 Ke1 0", "h2 Kd2 h1=Q Ke3 -900");
        but "the pawn queens a move later",
        black("8/8/8/8/1k6/7p/K7/8").errs("Kc4 Kb2 h2 Kc2 h1=Q Kd2 -500", "h2 Kb2 h1=Q Kc2 -1200");

    material: Material,
        white("8/8/p5k1/P7/3K4/8/8/8").errs("Ke3 Kf5 Kd4 +10", "Kc5 Kf6 Kb6 Ke6 Kxa6 Kd7 Kb7 +580");
        but "the pawn hangs, which says more",
        white("8/8/pK2k3/P7/8/8/8/8").errs("Kc5 Kd7 Kb6 0", "Kxa6 Kd7 Kb7 +610");

    stalemate: Stalemate,
        white("7k/8/5K2/8/8/8/8/6Q1").errs("Qg6", "Qg7#");
        but "Black has a pawn to move",
        white("7k/8/5K2/p7/8/8/8/6Q1").errs("Qg6 a4 Qg7#", "Qg7#");

    perpetual_check: PerpetualCheck,
        black("6k1/6p1/8/7Q/8/7P/q4rP1/7K")
            .blunders("Rb2 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ 0", "Rf1+ Kh2 -670", "Qf3 Qe6 -610");
        but "the queen can block",
        white("6k1/6p1/8/7Q/8/7P/1r3qP1/7K").plays("Qe8+ Qf8 Qe1 -610");

    draw: Draw,
        white("8/8/8/8/3k4/8/3p4/3K4").plays("Kxd2");
        but "another pawn is left",
        white("8/8/3p4/8/3k4/8/3p4/3K4").plays("Kxd2 d5 -600");

    ignored_threat: IgnoredThreat,
        black("2r3k1/5pp1/7p/3n4/8/1B5P/5PP1/4R1K1").errs("Kf8 Bxd5 g6 +520", "Nf6 Re7 +10");
        but "the knight was safe until it moved",
        black("2r3k1/5pp1/5n1p/8/8/1B5P/5PP1/4R1K1").errs("Nd5 Bxd5 Rd8 +520", "Kf8 Ra1 -10");
}

#[test]
fn a_move_is_not_blamed_for_a_blow_that_the_best_move_takes_too() {
    let comments = black("2B5/p3k3/1p1b4/2P1p2p/4P1pP/P7/6K1/5r2")
        .errs("Rd1 cxd6+ Rxd6 Bf5 Rd3 -600", "Ra1 cxd6+ Kxd6 Bf5 Rxa3 Bg6 -745");
    assert_eq!(comments[0].1.reason().and_then(|fact| fact.combination()), None);
}
