//! What a sound move does.

use kibitz_coach::theme::Theme::*;

use crate::setting::{opening, white};

cases! {
    threat: Threat,
        opening("e4 e5 Bc4 Nc6").plays("Qf3 Nf6 -20");
        but "a knight shields f7",
        opening("e4 e5 Bc4 Nf6").plays("Qf3 c6 -30");

    defence: Defence,
        opening("e4 e5 Nf3").plays("Nc6 Bb5 +20");
        but "the pawn is not attacked",
        opening("e4 e5 Nc3").plays("Nc6 Nf3 +20");

    check: Check,
        opening("e4 c5 Nf3 d6").plays("Bb5+ Bd7 Bxd7+ Qxd7 +20");
        but "the diagonal is closed",
        opening("e4 c5 Nf3 Nc6").plays("Bb5 g6 +30");

    capture: Capture,
        opening("d4 d5 c4").plays("dxc4 e3 Nf6 Bxc4 e6 +30");
        but "it is taken back at once",
        opening("e4 e6 d4 d5").plays("exd5 exd5 Nf3 +20");

    recapture: Recapture,
        opening("e4 d5 exd5").plays("Qxd5 Nc3 +60");
        but "it is the first capture",
        opening("e4 d5").plays("exd5 Qxd5 Nc3 +60");

    trade: Trade,
        opening("e4 e6 d4 d5").plays("exd5 exd5 Nf3 +20");
        but "nothing takes back",
        opening("d4 d5 c4").plays("dxc4 e3 e5 +30");

    tempo: Tempo,
        opening("e4 d5 exd5 Qxd5").plays("Nc3 Qa5 d4 +70");
        but "the queen is at home",
        opening("e4 d5 exd5 Nf6").plays("Nc3 Nxd5 +20");

    plan: Plan,
        opening("d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Be7 Bd3 O-O Nf3 Nbd7 O-O Re8 Rb1 Nf8").plays("b4 a6 a4 +30");
        but "no pawns have been traded",
        opening("d4 d5 c4 e6 Nc3 Nf6 Bg5 c6 e3 Be7 Bd3 O-O Nf3 Nbd7 O-O Re8 Rb1 Nf8").plays("b4 a6 a4 +30");

    prevention: Prevention,
        white("r2q1rk1/pp3ppp/2n5/8/8/8/PP3PPP/R2B1RK1").facing("Qd3 -100").plays("Bc2 h6 0");
        but "the square is still safe",
        white("r2q1rk1/pp3ppp/2n5/8/8/8/PP3PPP/R2B1RK1").facing("Qd3 -100").plays("h3 h6 0");

    underpromotion: UnderPromotion,
        white("8/1P6/k7/8/K7/8/8/8").plays("b8=R Ka7 Rb5 +900");
        but "a queen gives no stalemate",
        white("8/1P6/8/4k3/K7/8/8/8").plays("b8=Q+ Kd5 +900");

    en_passant: EnPassant,
        opening("e4 a6 e5 d5").plays("exd6 Qxd6 +30");
        but "it is a plain capture",
        opening("e4 a6 e5 d6").plays("exd6 Qxd6 +30");

    named_opening: Opening,
        opening("e4").follows_book("c5 Nf3 +30");
        but "the game has left the book",
        opening("a3 h6 h3 a6 e4").plays("c5 Nf3 +30");

    development: Development,
        opening("d4 d5").plays("Nf3 Bf5 +20");
        but "the knight is out already",
        opening("d4 d5 Nf3 Nf6").plays("Ne5 c5 -10");

    castling: Castling,
        opening("e4 e5 Nf3 Nc6 Bc4 Bc5").plays("O-O Nf6 +20");
        but "the king only steps aside",
        opening("e4 e5 Nf3 Nc6 Bc4 Bc5").plays("Kf1 Nf6 -60");

    centre: Centre,
        opening("Nf3 Nf6").plays("d4 e6 +20");
        but "it is a rook's pawn",
        opening("Nf3 Nf6").plays("a4 c5 -10");

    space: Space,
        white("r4rk1/ppp2ppp/3p4/4p3/4P3/3P4/PPP2PPP/R4RK1").plays("b4 f5 -10");
        but "the pawn stops on the third rank",
        white("r4rk1/ppp2ppp/3p4/4p3/4P3/3P4/PPP2PPP/R4RK1").plays("b3 a5 -10");

    flight_square: KingSafety,
        white("r4rk1/ppp2ppp/3p4/4p3/4P3/3P4/PPP2PPP/R4RK1").plays("h3 a5 -40");
        but "no rook or queen is left to mate",
        white("5nk1/ppp2ppp/3p4/4p3/4P3/3P4/PPP2PPP/5NK1").plays("h3 Ne6 -20");

    pawn_storm: KingAttack,
        white("r2q1rk1/ppp2ppp/2np4/4p3/4P2P/2NP4/PPPQ1PP1/2KR3R").plays("h5 h6 +20");
        but "the king is on the other wing",
        white("2kr3r/pppq1ppp/2np4/4p3/4P2P/2NP4/PPPQ1PP1/2KR3R").plays("h5 f5 -10");

    pawn_break: PawnBreak,
        opening("e4 e6 d4 d5 e5").plays("c5 c3 +20");
        but "the pawn stops short of contact",
        opening("e4 e6 d4 d5 e5").plays("c6 c3 +80");

    passed_pawn: PassedPawn,
        white("5nk1/4pppp/8/8/P7/8/5PPP/1N4K1").plays("a5 Ne6 +90");
        but "a pawn on the next file can stop it",
        white("5nk1/1p3ppp/8/8/P7/8/5PPP/1N4K1").plays("a5 Ne6 -20");

    outpost: Outpost,
        white("r2q1rk1/pp3ppp/1b1p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1").plays("Nd5 f5 exf5 Rxf5 +40");
        but "the c-pawn can drive the knight off",
        white("r2q1rk1/p1p2ppp/1b1p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1").plays("Nd5 Rb8 +20");

    open_file: OpenFile,
        white("r4rk1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R4RK1").plays("Rad1 Rfd8 0");
        but "White's own pawn is on the file",
        white("r4rk1/ppp2ppp/4p3/8/8/3P4/PPP2PPP/R4RK1").plays("Rad1 Rfd8 0");

    seventh_rank: SeventhRank,
        white("r4rk1/pp3ppp/4p3/8/8/4P3/PP3PPP/2RR2K1").plays("Rd7 b5 +50");
        but "the king and the pawns have left it",
        white("r4r2/8/pp2pkpp/5p2/8/4P3/PP3PPP/2RR2K1").plays("Rd7 Rfc8 -30");

    piece_activity: PieceActivity,
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").plays("Ne4 f5 -60");
        but "the knight goes to the corner",
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/6K1").plays("Nh1 Bd6 -60");

    active_king: ActiveKing,
        white("6k1/pp2bppp/8/8/8/6N1/PP3PPP/5K2").plays("Ke2 g6 +20");
        but "queens and rooks are still on",
        white("rq4k1/pp2bppp/8/8/8/6N1/PP3PPP/RQ3K2").plays("Ke2 Qc7 -100");

    opposition: Opposition,
        white("8/8/4k3/8/8/4K3/4P3/8").plays("Ke4 Kd6 +590");
        but "two squares lie between the kings",
        white("8/4k3/8/8/8/4K3/4P3/8").plays("Ke4 Ke6 +530");

    into_the_square: SquareOfThePawn,
        white("7k/8/8/8/p7/4K3/8/8").plays("Kd2 Kg7 -10");
        but "the king is a file too far",
        white("7k/8/8/8/p7/5K2/8/8").plays("Ke2 a3 -570");

    rook_behind_passed_pawn: RookBehindPassedPawn,
        white("2r3k1/5pp1/7p/P7/8/7P/5PP1/3R2K1").plays("Ra1 Rc7 +310");
        but "the rook gets in front of it",
        white("2r3k1/3R1pp1/7p/P7/8/7P/5PP1/6K1").plays("Ra7 Rc1+ +20");
}
