//! Which keys run which commands.

use std::collections::BTreeMap;

use egui::{Key, Modifiers};

use super::commands::{Command, Control, Entry};

/// A key with its modifiers. Ctrl stands for Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    ctrl: bool,
    alt: bool,
    shift: bool,
    pub key: Key,
}

impl Chord {
    pub fn new(modifiers: Modifiers, key: Key) -> Self {
        use Key as K;
        // Some layouts need Shift, or AltGr, to reach these at all.
        let is_symbol =
            matches!(key, K::Plus | K::Equals | K::Minus | K::OpenBracket | K::CloseBracket);
        let ctrl = modifiers.command || modifiers.ctrl;
        let alt_gr = is_symbol && ctrl && modifiers.alt;
        Self {
            ctrl: ctrl && !alt_gr,
            alt: modifiers.alt && !alt_gr,
            shift: modifiers.shift && !is_symbol,
            key,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<&str> = text.split('+').collect();
        let key = Key::from_name(parts.pop()?)?;
        let has = |name| parts.contains(&name);
        Some(Self { ctrl: has("Ctrl"), alt: has("Alt"), shift: has("Shift"), key })
    }

    fn spelt(self, ctrl: &str, key: &str) -> String {
        let modifiers = [(self.ctrl, ctrl), (self.alt, "Alt+"), (self.shift, "Shift+")];
        modifiers.into_iter().filter(|&(held, _)| held).map(|(_, name)| name).chain([key]).collect()
    }

    pub fn stored(self) -> String {
        self.spelt("Ctrl+", self.key.name())
    }

    pub fn label(self) -> String {
        let key = match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => "Esc",
            Key::Period => "Full stop",
            key => key.symbol_or_name(),
        };
        self.spelt(if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" }, key)
    }

    /// Whether a text field has no use for it.
    pub fn is_not_typing(self) -> bool {
        self.ctrl && !self.alt
            || self.key.name().strip_prefix('F').is_some_and(|n| n.parse::<u8>().is_ok())
    }

    /// Whether a focused control, such as a button or a slider, has a use for it.
    pub fn operates_controls(self) -> bool {
        use Key as K;
        let arrow = matches!(self.key, K::ArrowUp | K::ArrowDown | K::ArrowLeft | K::ArrowRight);
        !self.ctrl && !self.alt && (arrow || matches!(self.key, K::Enter | K::Space | K::Escape))
    }
}

pub(crate) fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}

/// The user's changes to the default keys, as the settings store them.
type Rebound = BTreeMap<String, Vec<String>>;

pub(crate) struct Keymap {
    /// Every command of every game.
    entries: &'static [Entry],
    bindings: Vec<(Command, Chord)>,
}

impl Keymap {
    pub fn new(entries: &'static [Entry], rebound: &Rebound) -> Self {
        let chords = |entry: &Entry| -> Vec<Chord> {
            match rebound.get(&entry.id) {
                Some(keys) => keys.iter().filter_map(|key| Chord::parse(key)).collect(),
                None => entry.default_keys.split_whitespace().filter_map(Chord::parse).collect(),
            }
        };
        let bindings = entries
            .iter()
            .flat_map(|entry| chords(entry).into_iter().map(|chord| (entry.command, chord)));
        Self { entries, bindings: bindings.collect() }
    }

    pub fn chords(&self, command: Command) -> impl Iterator<Item = Chord> {
        self.bindings.iter().filter(move |&&(bound, _)| bound == command).map(|&(_, chord)| chord)
    }

    /// Its first key, or nothing.
    pub fn hint(&self, command: impl Into<Command>) -> String {
        self.chords(command.into()).next().map(Chord::label).unwrap_or_default()
    }

    /// A player's four keys for moving.
    pub fn moves(&self, player: usize) -> String {
        let moves = Control::ALL.into_iter().filter(|control| matches!(control, Control::Move(_)));
        moves.map(|control| self.hint(Command::Player(player, control))).collect()
    }

    /// The commands for a press, best first: `typed` is the key's meaning and `placed` its position.
    pub fn commands(&self, typed: Chord, placed: Chord) -> impl Iterator<Item = Command> {
        let matching = move |players: bool, pressed: Chord| {
            let bindings = self.bindings.iter();
            bindings.filter(move |(command, chord)| {
                command.is_player_key() == players && *chord == pressed
            })
        };
        matching(true, placed).chain(matching(false, typed)).map(|&(command, _)| command)
    }

    /// Gives a command this key alone, or none, and says which command lost it.
    pub fn rebind(
        &mut self,
        rebound: &mut Rebound,
        entry: &Entry,
        chord: Option<Chord>,
    ) -> Option<&'static Entry> {
        let loser = self.entries.iter().find(|other| {
            other.id != entry.id
                && other.command.is_player_key() == entry.command.is_player_key()
                && self.chords(other.command).any(|held| Some(held) == chord)
        });
        if let Some(loser) = loser {
            let kept = self.chords(loser.command).filter(|&held| Some(held) != chord);
            rebound.insert(loser.id.clone(), kept.map(Chord::stored).collect());
        }
        rebound.insert(entry.id.clone(), chord.map(Chord::stored).into_iter().collect());
        *self = Self::new(self.entries, rebound);
        loser
    }
}
