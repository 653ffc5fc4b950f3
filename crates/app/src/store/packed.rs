use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// A record in postcard's encoding and Base64, which is several times smaller than its JSON. Only for what can be made again.
pub(crate) struct Packed<T>(pub T);

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(&self.0).map_err(ser::Error::custom)?;
        serializer.serialize_str(&STANDARD_NO_PAD.encode(bytes))
    }
}

impl<'de, T: de::DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Packed<T>, D::Error> {
        let bytes = STANDARD_NO_PAD.decode(<&str>::deserialize(deserializer)?).map_err(de::Error::custom)?;
        postcard::from_bytes(&bytes).map(Packed).map_err(de::Error::custom)
    }
}
