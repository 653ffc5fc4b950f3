//! Games of the human-move model against itself.

use fastrand::Rng;
use kibitz_chess::{game::start::Start, tactics::material_balance, timeline::Timeline};
use kibitz_human::{
    model::Model,
    situation::{Conditions, Situation},
};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

const LEVELS: [u16; 10] = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400, 2600];
const MOST_PLIES: usize = 150;
/// A move that fewer would play is no error that people make.
const LEAST_SHARE: f32 = 0.03;
/// A game ends once a side has been this many pawns ahead for so many plies.
const ROUT: (i32, usize) = (8, 7);

pub struct SelfPlay {
    pub timeline: Timeline,
    /// The probability that the model gave each legal move, in each position where it moved.
    pub policies: Vec<Vec<(Move, f32)>>,
}

pub fn conditions(rating: u16) -> Conditions {
    Conditions { ratings: [rating; 2], control: None, clocks: None }
}

/// The seed fixes the level and the game. It plays by its policy network, with no search.
pub fn play(model: &Model, seed: u32) -> SelfPlay {
    let (mut random, level) = (Rng::with_seed(seed.into()), LEVELS[seed as usize % LEVELS.len()]);
    let mut next = Some(Situation::of_legal(&Chess::default(), &[], conditions(level)));
    let (mut moves, mut policies, mut lopsided) = (Vec::new(), Vec::new(), 0);
    while let Some(situation) = next.filter(|_| moves.len() < MOST_PLIES && lopsided < ROUT.1) {
        let (policy, position) = (model.policy_net.ranked(&situation), situation.position());
        let Some(played) = draw(&policy, &mut random).filter(|_| !position.is_insufficient_material()) else {
            break;
        };
        let lead = material_balance(position.board(), Color::White).abs();
        lopsided = if lead >= ROUT.0 { lopsided + 1 } else { 0 };
        next = situation.after(played);
        moves.push(UciMove::from_chess960(played));
        policies.push(policy);
    }
    SelfPlay { timeline: Timeline::play(&Start::default(), moves), policies }
}

fn draw(policy: &[(Move, f32)], random: &mut Rng) -> Option<Move> {
    let likely = || policy.iter().filter(|(_, share)| *share >= LEAST_SHARE);
    let mut left = random.f32() * likely().map(|(_, share)| share).sum::<f32>();
    let reached = likely().find(|(_, share)| {
        left -= share;
        left < 0.0
    });
    reached.or(policy.first()).map(|(played, _)| *played)
}
