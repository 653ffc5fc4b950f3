use kibitz_chess::game::{Game, tags::Tags};

/// The tags that PGN requires, in order, each with the way to write that it is unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// For a game that leaves the app. Strict programs want the seven tags first, and Lichess joins a game
/// without tags to the one before it.
pub fn with_roster(mut game: Game) -> Game {
    let mut tags = Tags::default();
    ROSTER.into_iter().chain(game.tags.iter()).for_each(|(name, value)| tags.set(name, value));
    game.tags = tags;
    game
}
