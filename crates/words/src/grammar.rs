//! Lets a catalogue choose the form of what it is handed. `docs/architecture.md` shows how.
//!
//! - `CASE($one, "genitive")` gives `$case` to that message or term, and to all that it holds.
//! - `GENDER($one)` is the `.gender` of the first term in it.
//! - `CAPITAL($clause)` starts it with a capital letter.

use std::{borrow::Cow, fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentType};
use fluent_syntax::ast::{
    CallArguments, Expression, Identifier, InlineExpression, NamedArgument, Pattern, PatternElement,
};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::text::Text;

pub(crate) type Bundle = FluentBundle<Arc<FluentResource>>;

#[derive(Clone, Copy)]
struct Catalogue(&'static Bundle);

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.locales.fmt(f)
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Catalogue) -> bool {
        self.0.locales == other.0.locales
    }
}

/// A text in a language and a case. Its words are made only once Fluent writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inflected {
    catalogue: Catalogue,
    text: Text,
    case: Option<String>,
}

impl Inflected {
    pub fn new(bundle: &'static Bundle, text: Text) -> Inflected {
        Inflected { catalogue: Catalogue(bundle), text, case: None }
    }

    fn part(&self, text: &Text) -> Inflected {
        Inflected { catalogue: self.catalogue, text: text.clone(), case: self.case.clone() }
    }

    pub fn into_value(self) -> FluentValue<'static> {
        match self.text {
            Text::Plain(text) => text.into(),
            Text::Count(count) => count.into(),
            _ => FluentValue::Custom(Box::new(self)),
        }
    }

    fn of_value<'a>(value: &'a FluentValue) -> Option<&'a Inflected> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_any().downcast_ref()
    }

    pub fn words(&self) -> String {
        match &self.text {
            Text::Plain(text) => text.clone(),
            Text::Count(count) => count.to_string(),
            Text::Message { id, args } => {
                let case = self.case.iter().map(|case| ("case", FluentValue::from(case)));
                let args = args.iter().map(|(name, text)| (*name, self.part(text).into_value()));
                message(self.catalogue.0, id, &args.chain(case).collect())
            }
            Text::Term { id, args } => self.term(id, None, args),
            Text::Marked { start, text, end } => format!("{start}{}{end}", self.part(text).words()),
        }
    }

    fn gender(&self) -> Option<String> {
        match &self.text {
            Text::Plain(_) | Text::Count(_) => None,
            Text::Message { args, .. } => args.iter().find_map(|(_, text)| self.part(text).gender()),
            Text::Term { id, args } => Some(self.term(id, Some("gender"), args)),
            Text::Marked { text, .. } => self.part(text).gender(),
        }
    }

    /// Fluent reaches a term only from a message that names it, so this makes such a message.
    fn term(&self, id: &str, attribute: Option<&str>, args: &[(&str, Text)]) -> String {
        let case = self.case.iter().map(|case| ("case", Text::plain(case)));
        let args = Vec::from_iter(args.iter().cloned().chain(case));
        let names = args.iter().map(|&(name, _)| Identifier { name });
        let named = names.map(|name| NamedArgument {
            value: InlineExpression::VariableReference { id: name.clone() },
            name,
        });
        let term = InlineExpression::TermReference {
            id: Identifier { name: id },
            attribute: attribute.map(|name| Identifier { name }),
            arguments: Some(CallArguments { positional: Vec::new(), named: named.collect() }),
        };
        let pattern =
            Pattern { elements: vec![PatternElement::Placeable { expression: Expression::Inline(term) }] };
        let values = args.iter().map(|(name, text)| (*name, self.part(text).into_value())).collect();
        self.catalogue.0.format_pattern(&pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

impl FluentType for Inflected {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.words().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.words().into()
    }
}

/// A message that is missing shows as its id.
pub(crate) fn message(bundle: &Bundle, id: &str, args: &FluentArgs) -> String {
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

type Function = for<'a> fn(&[FluentValue<'a>]) -> Option<FluentValue<'a>>;

pub(crate) fn add_functions(bundle: &mut Bundle) {
    for (name, function) in [("CASE", case as Function), ("GENDER", gender), ("CAPITAL", capital)] {
        // Only a second function of one name is refused.
        _ = bundle.add_function(name, move |values, _| function(values).unwrap_or(FluentValue::Error));
    }
}

fn case<'a>(values: &[FluentValue<'a>]) -> Option<FluentValue<'a>> {
    let [value, FluentValue::String(case)] = values else { return None };
    let declined = |text: &Inflected| Inflected { case: Some(case.to_string()), ..text.clone() }.into_value();
    Some(Inflected::of_value(value).map_or_else(|| value.clone(), declined))
}

fn gender<'a>(values: &[FluentValue<'a>]) -> Option<FluentValue<'a>> {
    Inflected::of_value(values.first()?)?.gender().map(FluentValue::from)
}

fn capital<'a>(values: &[FluentValue<'a>]) -> Option<FluentValue<'a>> {
    let text = match values.first()? {
        FluentValue::String(text) => text.to_string(),
        other => Inflected::of_value(other)?.words(),
    };
    let (marks, rest) = text.split_at(text.find(char::is_alphanumeric).unwrap_or_default());
    let mut letters = rest.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    Some(String::from_iter(marks.chars().chain(first).chain(letters)).into())
}
