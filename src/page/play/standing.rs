//! How the game stands, in words.

use kibitz_core::{
    play::{End, Match},
    score::Ending,
};

use crate::words::words;

pub fn headline(game: &Match) -> String {
    let side = game.terms().side;
    words().get(match game.sheet().end().map(|end| end.result().winner()) {
        None if game.sheet().turn() == side => "play-your-move",
        None => "play-thinking",
        Some(None) => "play-drawn",
        Some(Some(winner)) if winner == side => "play-won",
        Some(Some(_)) => "play-lost",
    })
}

pub fn detail(game: &Match) -> Option<String> {
    let whose = |color, own, other| if color == game.terms().side { own } else { other };
    Some(words().get(match game.sheet().end() {
        None if game.has_just_declined() => "play-declined",
        None if game.sheet().control().is_some() && game.sheet().allowance().is_none() => "play-clocks-wait",
        None => return None,
        Some(End::Rules(Ending::Checkmate { .. })) => "ending-checkmate",
        Some(End::Rules(Ending::Stalemate)) => "ending-stalemate",
        Some(End::Rules(Ending::DeadMaterial)) => "ending-dead-material",
        Some(End::Rules(Ending::Repetition)) => "ending-repetition",
        Some(End::Rules(Ending::FiftyMoves)) => "ending-fifty-moves",
        Some(End::Resigned(loser)) => whose(loser, "play-you-resigned", "play-it-resigned"),
        Some(End::Flagged(loser)) => whose(loser, "play-you-flagged", "play-it-flagged"),
        Some(End::FlaggedIntoDraw(_)) => "play-flag-draw",
        Some(End::Agreed) => "play-agreed",
    }))
}
