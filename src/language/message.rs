//! Things to say, which are put into words only when they are shown.

use std::{
    fmt::{self, Debug, Display, Formatter},
    sync::Arc,
};

use fluent_bundle::{
    FluentArgs, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use super::locale::Locale;

/// A message that has no arguments. It displays in the current language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Phrase(&'static str);

impl Phrase {
    /// Returns the phrase with a key. `phrase!` calls it, once it has checked the key.
    pub const fn of_key(key: &'static str) -> Self {
        Self(key)
    }

    /// Returns it in the current language.
    pub fn text(self) -> &'static str {
        Locale::current().phrase(self.0)
    }

    /// Returns it in English, as files and programs need it.
    pub fn english(self) -> &'static str {
        Locale::ENGLISH.phrase(self.0)
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text().into()
    }
}

/// Something to say, as a key and its values. It displays in the current language, so one that is
/// kept follows a change of language. Two are equal if they say the same in English.
#[derive(Clone, Default)]
pub(crate) struct Message(Option<Arc<Content>>);

/// What a [`Message`] that is not empty holds.
enum Content {
    Keyed {
        key: &'static str,
        arguments: Vec<(&'static str, Value)>,
    },
    Verbatim(String),
    /// A function that words it in the current language.
    Worded(Box<dyn Fn() -> String + Send + Sync + std::panic::RefUnwindSafe>),
}

impl Message {
    /// Returns the message with a key. `message!` calls it, once it has checked the key.
    pub fn of_key(key: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self(Some(Arc::new(Content::Keyed { key, arguments })))
    }

    /// Returns text that is the same in every language, such as a name that a user has typed.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Some(Arc::new(Content::Verbatim(text.into()))))
    }

    /// Returns a message that a function words each time that it is shown.
    pub fn worded_by(word: impl Fn() -> String + Send + Sync + 'static) -> Self {
        // The public errors hold messages, and can cross `catch_unwind`. Wording changes nothing.
        let word = std::panic::AssertUnwindSafe(word);
        Self(Some(Arc::new(Content::Worded(Box::new(move || (*word)())))))
    }

    /// Returns what a value displays, such as an error whose `Display` uses the current language.
    pub fn of(value: impl Display + Send + Sync + 'static) -> Self {
        Self::worded_by(move || value.to_string())
    }

    /// Returns several messages with a mark such as ` · ` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, mark: &'static str) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        Self::worded_by(move || parts.iter().map(Self::text).collect::<Vec<_>>().join(mark))
    }

    /// Returns it in the current language.
    pub fn text(&self) -> String {
        match self.0.as_deref() {
            None => String::new(),
            Some(Content::Verbatim(text)) => text.clone(),
            Some(Content::Worded(word)) => word(),
            Some(Content::Keyed { key, arguments }) => {
                Locale::current().format(key, Some(&for_fluent(arguments)))
            }
        }
    }

    /// Returns it in English, as files and programs need it.
    pub fn english(&self) -> String {
        Locale::ENGLISH.during(|| self.text())
    }

    /// Returns whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.key().is_none() && self.text().is_empty()
    }

    /// Returns the name and the text of each of its attributes, which may use its arguments.
    fn attributes(&self) -> Vec<(&'static str, String)> {
        let Some(Content::Keyed { key, arguments }) = self.0.as_deref() else { return Vec::new() };
        Locale::current().attributes(key, &for_fluent(arguments))
    }

    /// Returns its key, if it has one.
    fn key(&self) -> Option<&'static str> {
        match self.0.as_deref()? {
            Content::Keyed { key, .. } => Some(key),
            Content::Verbatim(_) | Content::Worded(_) => None,
        }
    }
}

/// Returns arguments in Fluent's terms. One that is itself a message brings its attributes along:
/// the `.gender` of `$piece` is `$piece-gender`.
fn for_fluent<'a>(arguments: &'a [(&'static str, Value)]) -> FluentArgs<'a> {
    let mut all = FluentArgs::with_capacity(arguments.len());
    for (name, value) in arguments {
        match value {
            Value::Text(text) => all.set(*name, text.as_str()),
            &Value::Number { value, places } => {
                let minimum_fraction_digits = (places > 0).then_some(places);
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                all.set(*name, FluentValue::Number(FluentNumber::new(value, options)));
            }
            Value::Message(message) => {
                all.set(*name, message.text());
                for (attribute, text) in message.attributes() {
                    all.set(format!("{name}-{attribute}"), text);
                }
            }
        }
    }
    all
}

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl Debug for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.english(), f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        let is_copy = self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr);
        is_copy || self.english() == other.english()
    }
}

impl Eq for Message {}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self::of_key(phrase.0, Vec::new())
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

// Only tests may pass plain text for a message, so that no sentence escapes translation.
#[cfg(test)]
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::verbatim(text)
    }
}

#[cfg(test)]
impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::verbatim(text)
    }
}

#[cfg(test)]
impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

#[cfg(test)]
impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        self.english() == *english
    }
}

#[cfg(test)]
impl PartialEq<str> for Message {
    fn eq(&self, english: &str) -> bool {
        self.english() == english
    }
}

#[cfg(test)]
impl Message {
    /// Returns whether it has some words in English.
    pub fn contains(&self, words: &str) -> bool {
        self.english().contains(words)
    }
}

/// The value of a message's argument.
///
/// A number chooses plurals, and is written as the language writes quantities. One that is a name,
/// such as a line's, a year or a seed, is given as text.
#[derive(Clone)]
pub(crate) enum Value {
    Text(String),
    Number { value: f64, places: usize },
    Message(Message),
}

/// Returns a number that is written with some decimal places. It displays in the current language.
pub(crate) fn decimal(value: impl Into<f64>, places: usize) -> Value {
    let value: f64 = value.into();
    // It is rounded now, so that its plural is that of the digits that are shown.
    Value::Number { value: format!("{value:.places$}").parse().unwrap_or(value), places }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&tr!("number", value = self.clone()))
    }
}

/// Lets whole numbers be arguments.
macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number { value: number as f64, places: 0 }
            }
        }
    )*};
}

whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl From<bool> for Value {
    /// Gives `yes` or `no`, for a message to choose by.
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<std::path::Display<'_>> for Value {
    fn from(path: std::path::Display<'_>) -> Self {
        Self::Text(path.to_string())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Message(phrase.into())
    }
}

impl<T: Clone + Into<Value>> From<&T> for Value {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
