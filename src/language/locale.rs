//! The languages, and the one that each thread speaks.

use std::{
    borrow::Cow,
    cell::Cell,
    collections::{BTreeMap, HashMap},
    sync::{Mutex, OnceLock, PoisonError},
};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber,
};

use super::topic::topic_of;

/// One topic's messages in one language, ready to be formatted.
type Bundle = FluentBundle<FluentResource>;

/// One folder of `locales/`. Each topic is parsed when it is first needed.
struct Folder {
    /// The folder's name, such as `es`.
    code: &'static str,
    /// The language's name for itself.
    own_name: &'static str,
    /// Pairs of a topic and some of its Fluent source.
    sources: &'static [(&'static str, &'static str)],
    /// What is done to the messages' own words, in a language that is made up for tests.
    transform: Option<fn(&str) -> Cow<'_, str>>,
    /// The topics that have been parsed.
    bundles: Mutex<BTreeMap<&'static str, &'static Bundle>>,
    /// The messages without arguments that have been formatted, by key.
    phrases: OnceLock<Mutex<HashMap<&'static str, &'static str>>>,
}

impl Folder {
    const fn new(
        code: &'static str,
        own_name: &'static str,
        sources: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            code,
            own_name,
            sources,
            transform: None,
            bundles: Mutex::new(BTreeMap::new()),
            phrases: OnceLock::new(),
        }
    }
}

// It declares `FOLDERS`, with English first. `build/` writes it.
include!(concat!(env!("OUT_DIR"), "/locales.rs"));

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// A language that the program speaks.
#[derive(Clone, Copy)]
pub(crate) struct Locale(&'static Folder);

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Locale {
    /// The language of the source, of all that is stored, and of any message that another lacks.
    pub const ENGLISH: Self = Self(&FOLDERS[0]);

    /// Returns every language, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(Self)
    }

    /// Returns the language that a tag such as `es`, `es-AR` or `es_MX.UTF-8` names, if it is one
    /// of ours. A folder for the tag's region comes before one for its language alone.
    pub fn of_tag(tag: &str) -> Option<Self> {
        #[cfg(test)]
        if tag == Self::MADE_UP.code() {
            return Some(Self::MADE_UP);
        }
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let named =
            |code: &str| Self::all().find(|locale| locale.code().eq_ignore_ascii_case(code));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// Returns the first of a user's preferred languages that is one of ours, or else English.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::of_tag(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// Returns the language that this thread speaks.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this thread speak it from now on.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Makes this thread speak it while some work is done.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// Returns the name of its folder, such as `es`.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// Returns its name for itself, such as `Español`.
    pub fn own_name(self) -> &'static str {
        self.0.own_name
    }

    /// Returns the messages of a key's topic, which are parsed once and kept for good.
    pub(super) fn bundle_with(self, key: &'static str) -> &'static Bundle {
        let topic = topic_of(key);
        let mut bundles = self.0.bundles.lock().unwrap_or_else(PoisonError::into_inner);
        bundles.entry(topic).or_insert_with(|| Box::leak(Box::new(self.parse(topic))))
    }

    /// Parses the messages of one topic.
    fn parse(self, topic: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text have no glyphs, and would reach terminals.
        bundle.set_use_isolating(false);
        bundle.set_transform(self.0.transform);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(format_number(number)),
            _ => None,
        }));
        for &(_, source) in self.0.sources.iter().filter(|(name, _)| *name == topic) {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.expect("the build has parsed every file"));
        }
        bundle
    }

    /// Returns a message as text.
    pub(super) fn format(self, key: &'static str, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle_with(key);
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned()
            }
            None if self == Self::ENGLISH => key.to_owned(),
            None => Self::ENGLISH.format(key, arguments),
        }
    }

    /// Returns the name and the text of each of a message's attributes, such as its gender.
    pub(super) fn attributes(
        self,
        key: &'static str,
        arguments: &FluentArgs<'_>,
    ) -> Vec<(&'static str, String)> {
        let bundle = self.bundle_with(key);
        let Some(message) = bundle.get_message(key) else { return Vec::new() };
        let text =
            |pattern| bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned();
        message.attributes().map(|attribute| (attribute.id(), text(attribute.value()))).collect()
    }

    /// Returns a message that has no arguments. Each is formatted once, and kept for good.
    pub(super) fn phrase(self, key: &'static str) -> &'static str {
        let phrases = self.0.phrases.get_or_init(Mutex::default);
        let lock = || phrases.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = lock().get(key) {
            return text;
        }
        let text = self.format(key, None);
        lock().entry(key).or_insert_with(|| text.leak())
    }
}

/// Writes a number with the current language's marks for thousands and decimals.
fn format_number(number: &FluentNumber) -> String {
    let places = number.options.minimum_fraction_digits.unwrap_or(0);
    let plain = format!("{:.places$}", number.value.abs());
    let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    let is_grouped = whole.len() >= tr!("number-fewest-grouped-digits").parse().unwrap_or(4);
    let is_negative = number.value < 0.0 && plain.contains(|digit| ('1'..='9').contains(&digit));

    let mut text = String::from(if is_negative { "-" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if is_grouped && index > 0 && (whole.len() - index).is_multiple_of(3) {
            text += tr!("number-thousands-mark");
        }
        text.push(digit);
    }
    text + &fraction.replace('.', tr!("number-decimal-mark"))
}

#[cfg(test)]
impl Locale {
    /// English with each vowel accented and most of them doubled, which makes it a third longer. A
    /// plain vowel on the screen is then one that no message holds.
    pub const MADE_UP: Self = {
        static MADE_UP: Folder = Folder {
            code: "en-XA",
            own_name: "Éénglíísh",
            sources: FOLDERS[0].sources,
            transform: Some(|text| text.chars().map(made_up_spelling).collect()),
            bundles: Mutex::new(BTreeMap::new()),
            phrases: OnceLock::new(),
        };
        Self(&MADE_UP)
    };
}

/// Returns how [`Locale::MADE_UP`] spells a letter.
#[cfg(test)]
fn made_up_spelling(letter: char) -> String {
    match letter {
        'a' => "áá".into(),
        'e' => "éé".into(),
        'i' => "íí".into(),
        'o' => "óó".into(),
        'u' => "úú".into(),
        'A' => "Á".into(),
        'E' => "É".into(),
        'I' => "Í".into(),
        'O' => "Ó".into(),
        'U' => "Ú".into(),
        _ => letter.into(),
    }
}
