//! Whose moves are learnt from, and how many of them.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use crate::corpus::Played;

/// An account with more games counts as if it had this many.
const BUSY_GAMES: u32 = 150;
/// How many players in a thousand are held out, of those who have games with clocks and of the rest.
const HELD_OUT: [u64; 2] = [90, 10];

/// A game and a ply.
pub(super) type Turn<'a> = (&'a Played, usize);

pub(super) struct Players {
    games: HashMap<u64, u32>,
    unseen: HashSet<u64>,
}

impl Players {
    /// The players to hold out are picked from these games.
    pub fn of(games: &[Played]) -> Players {
        let mut players = Players { games: HashMap::new(), unseen: HashSet::new() };
        players.count(games);
        for game in games.iter().filter(|game| !game.is_dated) {
            let is_picked = |account: &u64| {
                account % 1000 < HELD_OUT[usize::from(!game.has_clocks())]
                    && players.games[account] <= BUSY_GAMES
            };
            players.unseen.extend(game.accounts.into_iter().filter(is_picked));
        }
        players
    }

    /// From here on, who is busy is judged by these games.
    pub fn count(&mut self, games: &[Played]) {
        self.games.clear();
        games
            .iter()
            .flat_map(|game| game.accounts)
            .for_each(|account| *self.games.entry(account).or_default() += 1);
    }

    /// The policy network never sees such a game. They judge it, and teach the networks that correct it.
    pub fn is_held_out(&self, game: &Played) -> bool {
        game.accounts.iter().any(|account| self.unseen.contains(account))
    }

    pub fn is_unseen(&self, (game, ply): Turn) -> bool {
        self.unseen.contains(&game.accounts[Played::mover(ply)])
    }

    /// Shuffled, with a busy account's thinned out at random.
    pub fn positions<'a>(&self, games: impl IntoIterator<Item = &'a Played>, rng: &mut Rng) -> Vec<Turn<'a>> {
        let mut all = Vec::new();
        for game in games {
            let counts = game.accounts.map(|account| self.games.get(&account).copied().unwrap_or(1));
            let kept =
                (0..game.moves.len()).filter(|ply| rng.u32(..counts[Played::mover(*ply)]) < BUSY_GAMES);
            all.extend(kept.map(|ply| (game, ply)));
        }
        rng.shuffle(&mut all);
        all
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::corpus::GameFile;

    /// One account has White in them all, each time against another.
    fn games(count: usize) -> Vec<Played> {
        let game = |index: usize| {
            format!(
                "[White \"busy\"]\n[Black \"p{index}\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n1. e4 e5 2. d4 d5 *\n\n"
            )
        };
        let mut file = GameFile::new(Cursor::new((0..count).map(game).collect::<String>()));
        std::iter::from_fn(|| file.next_game().expect("a game")).collect()
    }

    #[test]
    fn a_busy_account_is_thinned_and_its_opponents_are_not() {
        let games = games(3000);
        let turns = Players::of(&games).positions(&games, &mut Rng::with_seed(1));
        let [white, black] = [0, 1].map(|side| turns.iter().filter(|(_, ply)| ply % 2 == side).count());
        assert!(white.abs_diff(2 * BUSY_GAMES as usize) < 60, "{white}");
        assert_eq!(black, 6000);
    }

    #[test]
    fn a_few_players_are_held_out_with_their_whole_games() {
        let games = games(3000);
        let players = Players::of(&games);
        let held_out: Vec<&Played> = games.iter().filter(|game| players.is_held_out(game)).collect();
        assert!((15..60).contains(&held_out.len()), "{}", held_out.len());
        assert!(held_out.iter().all(|game| players.is_unseen((game, 1)) && !players.is_unseen((game, 0))));
    }
}
