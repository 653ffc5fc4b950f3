//! Mates by their length, and by their names. The look-alike of a named mate is a mate too.

use kibitz_coach::{fact::Fact, mate::MatePattern::*, purpose::Purpose, theme::Theme::*};

use crate::setting::{black, white};

cases! {
    mate: Mate,
        black("r4rk1/1pq2ppp/p7/8/8/7P/PP2QPP1/3RR1K1")
            .blunders("Rfe8 Qxe8+ Rxe8 Rxe8#", "Rad8 b3 0", "Qg4 Rxe1+ Rxe1 0");
        but "the king has a flight square",
        white("r3r1k1/1pq2pp1/p6p/8/8/7P/PP2QPP1/3RR1K1").plays("Qxe8+ Rxe8 Rxe8+ Kh7 Red8 +30");

    mate_in_1: MateIn1,
        black("r5k1/5ppp/8/8/8/7P/5PP1/4R1K1").errs("Ra2 Re8#", "h6 Re7 +10");
        but "the bishop can block once",
        black("r5k1/5ppp/8/1b6/8/7P/5PP1/2R2NK1").errs("Ra2 Rc8+ Be8 Rxe8#", "h6 Ne3 0");

    mate_in_2: MateIn2,
        white("4r2k/pp4pp/7N/3Q4/8/7P/Pq3PP1/6K1").finds("Qg8+ Rxg8 Nf7#", "Qf7 Qa1+ -470");
        but "it takes a move more",
        white("4r1k1/pp3Npp/8/3Q4/8/7P/Pq3PP1/6K1").plays("Nh6+ Kh8 Qg8+ Rxg8 Nf7#");

    mate_in_3: MateIn3,
        white("4r1k1/pp3Npp/8/3Q4/8/7P/Pq3PP1/6K1").finds("Nh6+ Kh8 Qg8+ Rxg8 Nf7#", "Qc4 Kf8 -300");
        but "it takes a move more",
        white("4r2k/pp4pp/8/3Q2N1/8/7P/Pq3PP1/6K1").plays("Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#");

    mate_in_4: MateIn4,
        white("4r2k/pp4pp/8/3Q2N1/8/7P/Pq3PP1/6K1").finds("Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#", "Kh2 h6 -360");
        but "it takes a move more",
        white("4r1k1/pp4pp/8/6N1/8/7P/Pq3PP1/3Q2K1").plays("Qd5+ Kh8 Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#");

    mate_in_5: MateIn5,
        white("4r1k1/pp4pp/8/6N1/8/7P/Pq3PP1/3Q2K1")
            .finds("Qd5+ Kh8 Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#", "a3 Qb5 -490");
        but "it takes a move less",
        white("4r2k/pp4pp/8/3Q2N1/8/7P/Pq3PP1/6K1").plays("Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#");

    smothered: NamedMate(Smothered),
        white("6rk/6pp/8/6N1/8/8/8/6K1").finds("Nf7#", "Kg2 Ra8 -710");
        but "g8 is free, and a rook covers it",
        white("7k/7p/8/4N3/8/8/8/1K4R1").plays("Nf7#");

    back_rank: NamedMate(BackRank),
        black("r5k1/5ppp/8/8/8/7P/5PP1/4R1K1").blunders("Ra2 Re8#", "g6 f4 -10", "Re4 g6 0");
        but "a king holds the seventh rank, not pawns",
        white("6k1/8/6K1/8/8/8/8/4R3").plays("Re8#");

    anastasia: NamedMate(Anastasia),
        white("8/4N1pk/8/8/8/3R4/8/6K1").finds("Rh3#", "Ng8 Kxg8 +510");
        but "Black's own pieces do the knight's work",
        white("6r1/6pk/6p1/8/8/3R4/8/5K2").plays("Rh3#");

    hook: NamedMate(Hook),
        white("R7/4kp2/5N2/4P3/8/8/8/6K1").finds("Re8#", "Rf8 Ke6 +610");
        but "the king guards the knight, not a pawn",
        white("R7/4kp2/5N2/4K3/8/8/8/8").plays("Re8#");

    arabian: NamedMate(Arabian),
        white("7k/R7/5N2/8/8/8/8/6K1").finds("Rh7#", "Rb7");
        but "a pawn guards the rook, not a knight",
        white("6rk/R7/6P1/8/8/8/8/5K2").plays("Rh7#");

    boden: NamedMate(Boden),
        white("2kr4/3n4/8/8/5B2/8/4B3/6K1").finds("Ba6#", "Be3 Rf8 -20");
        but "the diagonals run side by side",
        white("7k/7p/8/8/2B5/8/3B4/6K1").plays("Bc3#");

    double_bishop: NamedMate(DoubleBishop),
        white("7k/7p/8/8/2B5/8/3B4/6K1").finds("Bc3#", "Bh6");
        but "the diagonals cross",
        white("2kr4/3n4/8/8/5B2/8/4B3/6K1").plays("Ba6#");

    epaulette: NamedMate(Epaulette),
        white("3rkr2/8/8/8/8/1Q6/8/6K1").finds("Qe6#", "Qg3 Rd1+ 0");
        but "one shoulder is bare",
        white("3rk3/8/7B/8/8/1Q6/8/6K1").plays("Qe6#");

    dovetail: NamedMate(Dovetail),
        white("8/4p3/3pk3/8/6P1/5Q2/8/6K1").finds("Qf5#", "g5 d5 +900");
        but "d6 is free, and a bishop covers it",
        white("8/4p3/4k3/8/6P1/5Q2/7B/6K1").plays("Qf5#");

    swallows_tail: NamedMate(SwallowsTail),
        white("3r1r2/4k3/8/3P4/8/7Q/8/6K1").finds("Qe6#", "Qd3 Rg8+ 0");
        but "the edge is behind the king, not its rooks",
        white("4k3/8/3P4/8/7Q/8/8/6K1").plays("Qe7#");

    kill_box: NamedMate(KillBox),
        white("3k4/8/2Q5/8/8/8/8/4R1K1").finds("Re8#", "Qb7");
        but "the queen guards the rook from afar",
        white("3k4/8/2K5/7Q/8/8/8/4R3").plays("Re8#");

    opera: NamedMate(Opera),
        white("4k3/5p2/8/6B1/8/8/8/3R2K1").finds("Rd8#", "Rd7 Kxd7 0");
        but "a knight guards the rook, not a bishop",
        white("4k3/5p2/2N5/8/8/8/8/3R2K1").plays("Rd8#");

    opera_bishop_holds_a_flight: NamedMate(Opera),
        white("3k4/2p5/8/1B6/8/8/8/4R1K1").finds("Re8#", "Re7 Kxe7 0");
        but "the knights hold every flight",
        white("4k3/6B1/2N5/2N2R2/8/8/8/6K1").plays("Rf8#");

    pillsbury: NamedMate(Pillsbury),
        white("5rk1/5p1p/8/8/8/8/1B6/4K2R").finds("Rg1#", "Bc1 f6 0");
        but "Black's own rook does the bishop's work",
        white("5rkr/5p1p/8/8/8/8/8/4K2R").plays("Rg1#");

    morphy: NamedMate(Morphy),
        white("7k/7p/8/8/7B/8/8/1K4R1").finds("Bf6#", "Rg6 hxg6 0");
        but "a bishop covers g8, not a rook",
        white("7k/7p/8/8/2B5/8/3B4/6K1").plays("Bc3#");

    corner: NamedMate(Corner),
        white("7k/7p/8/4N3/8/8/8/1K4R1").finds("Nf7#", "Rg6 hxg6 0");
        but "Black's own pieces fill the g-file",
        white("6rk/6pp/8/6N1/8/8/8/6K1").plays("Nf7#");
}

#[test]
fn mate_parried() {
    let is_parry = |purpose: &Purpose| matches!(purpose, Purpose::Parries(threat) if threat.gain.is_mate());
    let parries = |board: &str| {
        let (_, comment) = black(board).plays("g6 g4 0").remove(0);
        comment.facts.iter().any(|fact| matches!(fact, Fact::Does(purposes) if purposes.iter().any(is_parry)))
    };
    assert!(parries("6k1/5ppp/8/8/8/7P/r4PP1/4R1K1"));
    assert!(!parries("r5k1/5ppp/8/8/8/7P/5PP1/4R1K1"), "the rook guards the back rank");
}
