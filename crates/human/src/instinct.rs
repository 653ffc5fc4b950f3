use kibitz_core::{
    engine::{Job, Limits},
    game::Start,
    timeline::Timeline,
};
use shakmaty::{Move, Position};

use crate::{Situation, features::Sight, matrix::softmax, policy::Policy, situation::mirror};

pub(crate) const SEARCHED_MOVES: usize = 6;
pub(crate) const SEARCH_DEPTH: u8 = 6;
/// The mirror image is a second opinion, but a lesser one: people's kings favour one side of the board.
const MIRROR_WEIGHT: f32 = 0.25;

/// What a player would think of before calculating.
#[derive(Clone, Debug)]
pub struct Instinct {
    pub(crate) situation: Situation,
    /// Every legal move, the likeliest first.
    pub(crate) moves: Vec<(Move, f32)>,
    /// How open the choice is, in nats.
    pub(crate) entropy: f32,
    pub(crate) balance: i32,
    /// The most that the mover, and the opponent, stand to lose at once.
    pub(crate) at_stake: [i32; 2],
}

impl Instinct {
    pub(crate) fn new(policy: &Policy, situation: Situation) -> Instinct {
        let pass = policy.forward(&situation);
        let mirrored = situation.mirrored().map(|mirrored| policy.forward(&mirrored));
        let logit = |(played, share): (&Move, &f32)| {
            let in_mirror = mirrored.as_ref().and_then(|other| {
                Some(other.probabilities[other.moves.iter().position(|legal| *legal == mirror(*played))?])
            });
            let [own, other] = [*share, in_mirror.unwrap_or(*share)].map(|share| libm::logf(share.max(1e-7)));
            own + MIRROR_WEIGHT * (other - own)
        };
        let shares = softmax(&pass.moves.iter().zip(&pass.probabilities).map(logit).collect::<Vec<_>>());
        let mut moves: Vec<(Move, f32)> = pass.moves.into_iter().zip(shares).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let entropy = -moves.iter().map(|(_, share)| share * libm::logf(*share)).sum::<f32>();
        let (sight, us) = (Sight::new(&situation), situation.position.turn());
        let (balance, at_stake) = (sight.balance, [sight.at_stake[us], sight.at_stake[!us]]);
        Instinct { situation, moves, entropy, balance, at_stake }
    }

    /// Every legal move with its probability before any search, the likeliest first.
    pub fn moves(&self) -> &[(Move, f32)] {
        &self.moves
    }

    /// The search whose result at each depth [`crate::Model::predict`] takes. `game` ends in this position.
    pub fn job(&self, game: Option<&Timeline>) -> Job {
        let alone = Timeline::play(&Start::from(self.situation.position.clone()), []);
        job_among(game.unwrap_or(&alone), SEARCH_DEPTH, &self.searched().collect::<Vec<_>>())
    }

    pub(crate) fn searched(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().take(SEARCHED_MOVES).map(|(played, _)| *played)
    }

    /// The conditions and the kind of position, as numbers near 1 for the small networks.
    pub(crate) fn circumstances(&self) -> [f32; CIRCUMSTANCES] {
        let (situation, conditions) = (&self.situation, &self.situation.conditions);
        let [base, increment, own, other] = conditions.seconds();
        let log = |seconds: f32| (libm::log1pf(seconds) - 4.0) / 2.0;
        let board = situation.position.board();
        [
            (f32::from(conditions.rating()) - 1900.0) / 500.0,
            conditions.advantage() as f32 / 250.0,
            log(own),
            log(other),
            log(base + 40.0 * increment),
            libm::log1pf(increment),
            libm::log1pf(own / 30.0 + increment) - 1.5,
            2.0 * (log(own + 10.0 * increment) - log(other + 10.0 * increment)),
            (own / base.max(1.0)).min(2.0),
            4.0 / (2.0 + own + 5.0 * increment),
            4.0 / (2.0 + other + 5.0 * increment),
            situation.ply().min(160) as f32 / 50.0 - 1.0,
            (board.occupied() & !board.pawns()).count() as f32 / 5.0 - 2.0,
            board.pawns().count() as f32 / 5.0 - 2.0,
            libm::tanhf(self.balance as f32 / 5.0),
            self.entropy - 1.5,
        ]
    }
}

/// A line for each of `moves`, in the position where `timeline` ends. With none, the engine's one best line.
pub(crate) fn job_among(timeline: &Timeline, depth: u8, moves: &[Move]) -> Job {
    let job = Job::new(
        timeline,
        [timeline.plies()],
        Limits { depth, lines: moves.len().max(1) as u8, millis: None },
    );
    if moves.is_empty() { job } else { job.among(moves.iter().copied()) }
}

pub(crate) const CIRCUMSTANCES: usize = 16;

/// The circumstances, then `rest`, which must fill the array.
pub(crate) fn inputs<const N: usize>(instinct: &Instinct, rest: &[f32]) -> [f32; N] {
    let mut all = [0.0; N];
    all[..CIRCUMSTANCES].copy_from_slice(&instinct.circumstances());
    all[CIRCUMSTANCES..].copy_from_slice(rest);
    all
}
