//! Words that are not yet in any language or case. The message that takes them in decides their form.

use std::sync::Arc;

pub(crate) type Args = Arc<[(&'static str, Text)]>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Text {
    /// The same in every sentence, such as a square or a move.
    Plain(String),
    Count(usize),
    Message {
        id: String,
        args: Args,
    },
    /// A noun of the catalogue, such as `-rook`.
    Term {
        id: &'static str,
        args: Args,
    },
    /// Between two characters that let it be found in the finished sentence.
    Marked {
        start: char,
        text: Arc<Text>,
        end: char,
    },
}

impl Text {
    pub fn plain(text: impl ToString) -> Text {
        Text::Plain(text.to_string())
    }
}

pub(crate) fn say(id: &str, args: &[(&'static str, Text)]) -> Text {
    Text::Message { id: id.to_owned(), args: args.into() }
}

/// A message that takes nothing.
pub(crate) fn word(id: &str) -> Text {
    say(id, &[])
}
