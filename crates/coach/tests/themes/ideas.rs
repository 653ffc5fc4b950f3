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
        opening("e4 e5 Nf3 Nc6 Nc3 Nf6").errs("d3 d5 exd5 Nxd5 Bd2 f6 -40", "d4 exd4 Nxd4 Bb4 +20");
        but "the bishop is out already",
        opening("e4 e5 Nf3 Nc6 Bc4 Nf6").errs("d3 Be7 O-O O-O a4 -40", "d4 exd4 e5 +20");

    late_development: Development,
        opening("e4 e5 Nf3 Nc6").errs("a3 a6 d4 exd4 Nxd4 -30", "Bc4 Nf6 +20");
        but "the better move is a pawn's too",
        opening("e4 e5 Nf3 Nc6").errs("a3 a6 d4 exd4 Nxd4 -30", "d4 exd4 Nxd4 Nf6 +20");

    passive_piece: PieceActivity,
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").errs("Nh1 Kf8 Ng3 -70", "Kf1 f6 -20");
        but "the knight keeps its squares",
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").errs("Ne2 Kf8 Ng3 -70", "Kf1 f6 -20");

    lost_pawn_ending: WrongTrade,
        white("8/pp3p2/3rk1p1/7p/8/6P1/PP5P/3R2K1").errs("Rxd6+ Kxd6 Kf2 -320", "Re1+ Kf6 -180");
        but "the error is to keep the rooks on",
        white("8/pp6/3rk1p1/7p/8/6P1/PP3P1P/3R2K1").errs("Re1+ Kf6 +80", "Rxd6+ Kxd6 Kg2 +290");

    out_of_the_square: SquareOfThePawn,
        white("7k/8/8/8/p7/3K4/8/8").errs("Ke3 a3 Kd3 -570", "Kc3 Kg7 0");
        but "the pawn queens either way",
        white("7k/8/8/8/p7/5K2/8/8").errs("Kf4 a3 Ke5 -590", "Ke3 a3 Kd3 -570");

    won_ending: WonEnding,
        white("8/8/4k3/8/8/4K3/4P3/8").errs("Kd2 Kd6 Ke3 0", "Ke4 Kd6 +600");
        but "it was a draw anyway",
        white("8/8/8/4k3/8/4K3/4P3/8").errs("Kd2 Ke4 e3 0", "Kd3 Kd5 Ke3 +30");
}
