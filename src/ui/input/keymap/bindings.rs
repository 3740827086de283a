//! Which keys run which commands.
//!
//! A chord is a key with its modifiers, such as Ctrl+S.

use std::collections::BTreeMap;

use super::Chord;
use crate::{
    language::Message,
    ui::input::commands::{Command, CommandEntry, Control},
};

/// The user's changes to the default keys, as the settings store them: the chords for each
/// command's id.
type Overrides = BTreeMap<String, Vec<String>>;

/// A chord that runs a command.
struct Binding {
    command: Command,
    chord: Chord,
}

/// The keys of every command, with the user's changes applied.
pub(crate) struct Keymap {
    /// Every command of every game.
    entries: &'static [CommandEntry],
    bindings: Vec<Binding>,
}

impl Keymap {
    /// Binds each command to the user's keys for it, or else to its default ones.
    /// A chord that cannot be read is left out.
    pub fn new(entries: &'static [CommandEntry], overrides: &Overrides) -> Self {
        let mut bindings = Vec::new();
        for entry in entries {
            let names: Vec<&str> = match overrides.get(&entry.id) {
                Some(names) => names.iter().map(String::as_str).collect(),
                None => entry.default_keys.split_whitespace().collect(),
            };
            for chord in names.into_iter().filter_map(Chord::parse) {
                bindings.push(Binding { command: entry.command, chord });
            }
        }
        Self { entries, bindings }
    }

    /// Returns the chords that run a command, its main one first.
    pub fn chords(&self, command: Command) -> impl Iterator<Item = Chord> {
        let bindings = self.bindings.iter().filter(move |binding| binding.command == command);
        bindings.map(|binding| binding.chord)
    }

    /// Returns the label of a command's main chord, which is empty if it has none.
    pub fn hint(&self, command: impl Into<Command>) -> String {
        self.chords(command.into()).next().map(Chord::label).unwrap_or_default()
    }

    /// Returns [`Self::hint`] as a message, for a notice that is kept.
    pub fn kept_hint(&self, command: Command) -> Message {
        let chord = self.chords(command).next();
        Message::worded_by(move || chord.map(Chord::label).unwrap_or_default())
    }

    /// Returns the labels of a player's four keys for moving, run together as in "WASD". `player`
    /// counts from 0.
    pub fn movement_hint(&self, player: usize) -> String {
        let moves = Control::ALL.into_iter().filter(|control| matches!(control, Control::Move(_)));
        moves.map(|control| self.hint(Command::Player(player, control))).collect()
    }

    /// Returns the commands that a press may mean, the players' buttons first.
    ///
    /// `typed` is the key as the user's layout reads it, and `physical` is the key by its position.
    /// Players' buttons go by position, and other commands by layout.
    pub fn commands_for(&self, typed: Chord, physical: Chord) -> impl Iterator<Item = Command> {
        let players = self.bound_to(physical).filter(|command| command.is_player_key());
        let others = self.bound_to(typed).filter(|command| !command.is_player_key());
        players.chain(others)
    }

    fn bound_to(&self, chord: Chord) -> impl Iterator<Item = Command> {
        let bindings = self.bindings.iter().filter(move |binding| binding.chord == chord);
        bindings.map(|binding| binding.command)
    }

    /// Makes `chord` a command's only one, or for `None` leaves it with no key, and records that in
    /// `overrides`.
    /// Returns the command that the chord was taken from, if there was one.
    pub fn rebind(
        &mut self,
        overrides: &mut Overrides,
        entry: &CommandEntry,
        chord: Option<Chord>,
    ) -> Option<&'static CommandEntry> {
        let displaced = chord.and_then(|chord| self.conflict(entry, chord));
        if let Some(displaced) = displaced {
            let kept = self.chords(displaced.command).filter(|&bound| Some(bound) != chord);
            overrides.insert(displaced.id.clone(), kept.map(Chord::stored_name).collect());
        }
        overrides.insert(entry.id.clone(), Vec::from_iter(chord.map(Chord::stored_name)));
        *self = Self::new(self.entries, overrides);
        displaced
    }

    /// Returns another command that has a chord. A player's button and any other command may share
    /// one.
    fn conflict(&self, entry: &CommandEntry, chord: Chord) -> Option<&'static CommandEntry> {
        self.entries.iter().find(|other| {
            other.id != entry.id
                && other.command.is_player_key() == entry.command.is_player_key()
                && self.chords(other.command).any(|bound| bound == chord)
        })
    }
}
