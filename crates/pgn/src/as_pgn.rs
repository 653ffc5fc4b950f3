use kibitz_chess::game::Game;
use serde::{Deserialize, Deserializer, Serializer, de};
use serde_with::{DeserializeAs, SerializeAs};

use crate::{letters::Letters, read::read_any_size, write::write_game};

/// Stores and sends a [`Game`] as its PGN, so that whatever is loaded has been checked for legality.
pub struct AsPgn;

impl SerializeAs<Game> for AsPgn {
    fn serialize_as<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_game(game))
    }
}

impl<'de> DeserializeAs<'de, Game> for AsPgn {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let text = String::deserialize(deserializer)?;
        read_any_size(&text, Some(Letters::English)).map(|reading| reading.game).map_err(de::Error::custom)
    }
}
