//! The user's score against each level of the opponent.

use std::collections::BTreeMap;

use kibitz_chess::{game::tags::GameResult, heading::Heading};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::sites::kibitz::OPPONENT;

const STEP: u16 = 100;
/// The latest games at a level say whether to leave it.
const GAMES_JUDGED: usize = 5;
/// Wins less losses.
const CLEAR_LEAD: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// Wins, draws and losses, by the opponent's rating.
    pub scores: BTreeMap<u16, [usize; 3]>,
    /// The level that was played last, and the one to play next.
    pub advice: Option<(u16, u16)>,
}

impl Ladder {
    /// Of the games that were played out from the start without help. The newest comes first, with the user's side.
    pub fn new<'a>(games: impl Iterator<Item = (&'a Heading, Color)>) -> Ladder {
        let counted = |(heading, side): (&Heading, Color)| {
            let opponent = heading.player(!side);
            let counts = opponent.name.as_deref() == Some(OPPONENT)
                && heading.event.is_none()
                && heading.result != GameResult::Unknown;
            let lead = heading.result.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
            Some((opponent.rating.filter(|_| counts)?, lead))
        };
        let (games, mut scores) =
            (Vec::<(u16, i32)>::from_iter(games.filter_map(counted)), BTreeMap::<_, [usize; 3]>::new());
        games.iter().for_each(|(level, lead)| scores.entry(*level).or_default()[(1 - lead) as usize] += 1);
        let advice = games.first().map(|&(last, _)| {
            let latest = games.iter().take_while(|(level, _)| *level == last).take(GAMES_JUDGED);
            match latest.map(|(_, lead)| lead).sum::<i32>() {
                CLEAR_LEAD.. => (last, last.saturating_add(STEP)),
                lead if lead <= -CLEAR_LEAD => (last, last.saturating_sub(STEP)),
                _ => (last, last),
            }
        });
        Ladder { scores, advice }
    }
}
