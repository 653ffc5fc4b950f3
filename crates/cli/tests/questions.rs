//! The coach's answers to a player's questions, with the real engine.

use kibitz_chess::{game::start::Start, timeline::Timeline};
use kibitz_coach::question::Question;
use kibitz_engines::engines::Engines;
use kibitz_words::{Words, language::Language};
use pollster::block_on;
use shakmaty::CastlingMode;

const QUEEN_ATTACKED: &str = "2rq1rk1/pp1b1pp1/2np3p/4p3/4P1P1/P1N1Bn1P/BPPQ1P2/2KR3R w - - 2 16";
const SCHOLAR: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

fn answers<const N: usize>(asked: [(&str, Question); N]) -> [String; N] {
    let mut engine = Engines::new(Some(1)).expect("an engine");
    let mut search = async move |job| engine.search(job).expect("a search");
    asked.map(|(fen, question)| {
        let start = Start::from_fen(fen, CastlingMode::Standard).expect("a position");
        let answer = block_on(question.answer(&Timeline::play(&start, []), &mut search)).expect("an answer");
        let paragraphs = Words::new(Language::default()).answer(start.position(), &answer);
        paragraphs.concat().into_iter().map(|phrase| phrase.text).collect()
    })
}

#[test]
fn a_piece_that_hangs_and_a_mate_are_threats_however_the_game_stands() {
    let cases = [
        (QUEEN_ATTACKED, "Nxd2"),
        ("2q2r1k/pp1R1p2/4nNP1/6Pp/4PQ1P/P7/BPP5/2K5 w - - 1 31", "Nxf4"),
        ("3r1rk1/p4pp1/2p2q1p/n7/Bbb1n3/P1P1BN2/5PPP/RN1QK2R w KQ - 0 18", "Rxd1+"),
        ("2q2r1k/pp1R1p2/4BNP1/6Pp/4PQ1P/P7/1PP5/2K5 b - - 0 31", "mate"),
    ];
    for (answer, (_, threat)) in answers(cases.map(|(fen, _)| (fen, Question::Threat))).iter().zip(cases) {
        assert!(answer.contains("threatens") && answer.contains(threat), "{answer}");
    }
}

#[test]
fn a_mate_or_a_won_piece_is_no_plan() {
    let [mate, queen] = answers([SCHOLAR, QUEEN_ATTACKED].map(|fen| (fen, Question::Plans)));
    assert!(mate.contains("White needs no plan yet") && mate.contains("mate"), "{mate}");
    assert!(queen.contains("Black needs no plan yet") && queen.contains("queen"), "{queen}");
}

#[test]
fn a_sound_move_is_not_faulted_for_leaving_the_book() {
    let [answer] = answers([(SCHOLAR, Question::WhyNot("g7g6".parse().unwrap()))]);
    assert!(answer.contains("nothing wrong") && !answer.contains("theory"), "{answer}");
}
