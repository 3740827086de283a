//! The commands that choose the window's language.

use crate::{
    language::{Locale, Message},
    ui::input::{
        command_info::Group,
        commands::{Command, CommandEntry},
    },
};

/// Returns the code and the name of each choice in the menu of languages. A language
/// goes by its own name, so that it can be found from any other.
pub(crate) fn language_choices() -> impl Iterator<Item = (Option<&'static str>, Message)> {
    let named = |locale: Locale| (Some(locale.code()), Message::verbatim(locale.own_name()));
    [(None, message!("command-language-of-system"))].into_iter().chain(Locale::all().map(named))
}

/// Returns an entry for each language, and one for the system's.
pub(super) fn entries() -> impl Iterator<Item = CommandEntry> {
    language_choices().map(|(code, language)| CommandEntry {
        command: Command::Language(code),
        id: format!("language-{}", code.unwrap_or("system")),
        group: Group::View,
        label: message!("command-language", language),
        default_keys: String::new(),
    })
}
