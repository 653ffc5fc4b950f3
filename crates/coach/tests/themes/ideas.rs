//! What an error gives up that is not material.

use kibitz_coach::theme::Theme::*;

use crate::setting::{black, opening, white};

cases! {
    broken_cover: KingSafety,
        black("r2q1rk1/ppp2ppp/2np1n2/4p1B1/4P3/3P4/PPPN1PPP/R2Q1RK1")
            .errs("Qd7 Bxf6 gxf6 Qh5 +150", "h6 Bh4 +20");
        but "the queen takes back, not the pawn",
        black("r2q1rk1/ppp2ppp/2np1n2/4p1B1/4P3/3P4/PPPN1PPP/R2Q1RK1")
            .errs("Qe7 Bxf6 Qxf6 Nc4 +40", "h6 Bh4 +20");

    lost_castling: KingSafety,
        opening("e4 e5 Nf3 Nc6 Bc4 Bc5").errs("Kf1 Nf6 Nc3 -60", "c3 Nf6 d4 exd4 cxd4 +30");
        but "the king castles",
        opening("e4 e5 Nf3 Nc6 Bc4 Bc5").errs("O-O Nf6 d3 -30", "c3 Nf6 d4 exd4 cxd4 +30");

    doubled_pawns: PawnStructure,
        black("r4rk1/pppn1ppp/3p1n2/4p1B1/4P3/2NP4/PPP2PPP/R4RK1")
            .errs("Nc5 Bxf6 gxf6 Nd5 +60", "c6 a4 +40");
        but "a knight takes back, not the pawn",
        black("r4rk1/pppn1ppp/3p1n2/4p1B1/4P3/2NP4/PPP2PPP/R4RK1").errs("a6 Bxf6 Nxf6 a4 +60", "c6 a4 +40");

    bishop_pair: BishopPair,
        opening("d4 d5 Nf3 Nf6 e3 Bg4 h3").errs("Bxf3 Qxf3 e6 +70", "Bh5 c4 +30");
        but "White has one bishop too",
        opening("d4 d5 Bg5 Nf6 Bxf6 exf6 e3 Be7 Nf3 Bg4 h3").errs("Bxf3 Qxf3 c6 +70", "Be6 Nbd2 -10");

    bad_bishop: BadBishop,
        white("r2q1rk1/pp2nppp/4p3/3p4/3P4/2P5/PP1BPPPP/R2Q1RK1").errs("e3 Rac8 h3 h6 Kh2 -60", "Bf4 Rac8 h3 h6 Kh2 0");
        but "the bishop is out already",
        white("r2q1rk1/pp2nppp/4p3/3p4/3P1B2/8/PP2PPPP/R2Q1RK1").errs("e3 Rac8 Rac1 h6 h3 -60", "Rac1 Rac8 h3 h6 0");

    late_development: Development,
        opening("e4 e5 Nf3 Nc6").errs("a3 a6 d4 exd4 Nxd4 -30", "Bc4 Nf6 +20");
        but "the better move is a pawn's too",
        opening("e4 e5 Nf3 Nc6").errs("a3 a6 d4 exd4 Nxd4 -30", "d4 exd4 Nxd4 Nf6 +20");

    passive_piece: PieceActivity,
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").errs("Nh1 Kf8 Kf1 -70", "Kf1 f6 -20");
        but "the knight keeps its squares",
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").errs("Ne2 Kf8 Kf1 -70", "Kf1 f6 -20");

    lost_pawn_ending: WrongTrade,
        white("8/pp3p2/3rk1p1/7p/8/6P1/PP5P/3R2K1").errs("Rxd6+ Kxd6 Kf2 -320", "Re1+ Kf6 -180");
        but "the error is to keep the rooks on",
        white("8/pp6/3rk1p1/7p/8/6P1/PP3P1P/3R2K1").errs("Re1+ Kf6 +80", "Rxd6+ Kxd6 Kg2 +290");

    out_of_the_square: SquareOfThePawn,
        white("7k/8/8/8/p7/3K4/8/8").errs("Ke3 a3 Kd3 -570", "Kc3 Kg7 0");
        but "the pawn queens either way",
        white("7k/8/8/8/p7/5K2/8/8").errs("Kf4 a3 Ke5 -590", "Ke3 a3 Kd3 -570");

    lost_time: Tempo,
        opening("e4 e5 Nf3 Nc6").errs("Ng5 Be7 Nf3 -40", "Bc4 Nf6 d3 +20");
        but "the knight stays there",
        opening("e4 e5 Nf3 Nc6").errs("Nc3 Be7 a3 -40", "Bc4 Nf6 d3 +20");

    blockade: Blockade,
        white("3k4/8/8/3P4/8/6P1/r4P1P/4R1K1").errs("d6 Kd7 Kg2 +60", "Re6 Kd7 Kg2 +250");
        but "the king goes elsewhere",
        white("3k4/8/8/3P4/8/6P1/r4P1P/4R1K1").errs("d6 Ra1 Kg2 +60", "Re6 Kd7 Kg2 +250");

    key_squares: KeySquares,
        black("8/8/4k3/8/8/3K4/3P4/8").errs("Ke7 Kc4 Kd6 Kd4 +600", "Kd5 Ke3 Ke5 0");
        but "the pawn is a rook's",
        black("8/8/2k5/8/8/K7/P7/8").errs("Kc7 Kb4 Kb6 +600", "Kb5 Kb3 Ka5 0");

    race: PawnRace,
        white("8/8/8/1P6/7p/8/6k1/K7").errs("Kb1 h3 b6 -600", "b6 h3 b7 0");
        but "there is one pawn",
        white("8/8/8/8/7p/8/6k1/K7").errs("Kb1 h3 Kc1 -600", "Kb2 h3 Kc3 -500");

    cut_off: CutOffKing,
        white("8/r5k1/8/8/2P5/2K5/8/7R").plays("Rf1 Ra8 Kb4 Rb8+ Ka5 +500");
        but "the king is on the pawn's side of the rook",
        white("8/r2k4/8/8/2P5/2K5/8/7R").plays("Rf1 Ra8 Kb4 Rb8+ Ka5 +10");

    lucena: Lucena,
        white("8/2KP1k2/8/8/8/8/2r5/4R3").plays("Kd8 Rc3 Re4 +700");
        but "the other king is next to the pawn",
        white("8/2KPk3/8/8/8/8/2r5/7R").plays("Kb7 Kxd7 0");

    philidor: Philidor,
        black("4k3/R7/8/3KP3/8/8/8/7r").plays("Rh6 Rb7 Rg6 0");
        but "the other king has crossed the rank",
        black("4k3/R7/3K4/4P3/8/8/8/7r").plays("Rh6+ e6 +600");

    wrong_bishop: WrongBishop,
        black("8/7k/8/2n5/6KP/1P6/8/3B4").plays("Nxb3 Bxb3 Kh8 0");
        but "the bishop controls the corner",
        black("8/7k/8/2n5/6KP/4P3/8/2B5").plays("Nd3 Bd2 Kh8 +500");

    opposite_bishops: OppositeBishops,
        white("3r2k1/4b1pp/8/8/8/1P3B2/P4PPP/3R2K1").errs("Rxd8+ Bxd8 Kf1 +40", "Bd5+ Kf8 g3 +300");
        but "the bishops are of one colour",
        white("3r2k1/4b1pp/8/8/8/1P2B3/P4PPP/3R2K1").errs("Rxd8+ Bxd8 Kf1 +40", "Rc1 Kf8 g3 +300");

    pawn_ending: PawnEnding,
        white("8/pp6/3rk1p1/7p/8/6P1/PP3P1P/3R2K1").plays("Rxd6+ Kxd6 Kg2 +400");
        but "bishops stay on",
        white("8/pp4b1/3rk1p1/7p/8/6P1/PP3PBP/3R2K1").plays("Rxd6+ Kxd6 Kf1 +100");

    won_ending: WonEnding,
        white("8/8/4k3/8/8/4K3/4P3/8").errs("Kd2 Kd6 Ke3 0", "Ke4 Kd6 +600");
        but "it was a draw anyway",
        white("8/8/8/4k3/8/4K3/4P3/8").errs("Kd2 Ke4 e3 0", "Kd3 Kd5 Ke3 +30");
}
