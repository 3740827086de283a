//! Which keys run which commands.

use std::collections::BTreeMap;

use egui::{Key, Modifiers};

use super::commands::{Command, Control, Entry, entries};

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

    fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<&str> = text.split('+').collect();
        let key = Key::from_name(parts.pop()?)?;
        let has = |name| parts.contains(&name);
        Some(Self { ctrl: has("Ctrl"), alt: has("Alt"), shift: has("Shift"), key })
    }

    fn spelt(self, ctrl: &str, key: &str) -> String {
        let modifiers = [(self.ctrl, ctrl), (self.alt, "Alt+"), (self.shift, "Shift+")];
        modifiers.into_iter().filter(|&(held, _)| held).map(|(_, name)| name).chain([key]).collect()
    }

    fn stored(self) -> String {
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
    bindings: Vec<(Command, Chord)>,
}

impl Keymap {
    pub fn new(rebound: &Rebound) -> Self {
        let chords = |entry: &Entry| -> Vec<Chord> {
            match rebound.get(&entry.id) {
                Some(keys) => keys.iter().filter_map(|key| Chord::parse(key)).collect(),
                None => entry.default_keys.split_whitespace().filter_map(Chord::parse).collect(),
            }
        };
        let bindings = entries()
            .iter()
            .flat_map(|entry| chords(entry).into_iter().map(|chord| (entry.command, chord)));
        Self { bindings: bindings.collect() }
    }

    pub fn chords(&self, command: Command) -> impl Iterator<Item = Chord> {
        self.bindings.iter().filter(move |&&(bound, _)| bound == command).map(|&(_, chord)| chord)
    }

    /// Its first key, or nothing.
    pub fn hint(&self, command: Command) -> String {
        self.chords(command).next().map(Chord::label).unwrap_or_default()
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
    ) -> Option<Command> {
        let loser = entries().iter().find(|other| {
            other.command != entry.command
                && other.command.is_player_key() == entry.command.is_player_key()
                && self.chords(other.command).any(|held| Some(held) == chord)
        });
        if let Some(loser) = loser {
            let kept = self.chords(loser.command).filter(|&held| Some(held) != chord);
            rebound.insert(loser.id.clone(), kept.map(Chord::stored).collect());
        }
        rebound.insert(entry.id.clone(), chord.map(Chord::stored).into_iter().collect());
        *self = Self::new(rebound);
        loser.map(|loser| loser.command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_default_key() {
        let (keymap, mut tables) = (Keymap::new(&Rebound::new()), String::new());
        for group in entries().chunk_by(|a, b| a.group == b.group) {
            tables += &format!("\n## {}\n\n| Command | Keys |\n|---|---|\n", group[0].group);
            for entry in group.iter().filter(|entry| !entry.default_keys.is_empty()) {
                let keys: Vec<_> = keymap.chords(entry.command).map(Chord::label).collect();
                tables += &format!(
                    "| {} | {} |\n",
                    entry.label.trim_end_matches('…'),
                    keys.join(" or ").replace("Cmd", "Ctrl")
                );
            }
        }
        assert!(
            include_str!("../../../docs/shortcuts.md").ends_with(&tables),
            "it should end:\n{tables}"
        );
    }

    #[test]
    fn every_default_key_is_real_and_runs_one_command() {
        let keymap = Keymap::new(&Rebound::new());
        for entry in entries() {
            assert_eq!(
                keymap.chords(entry.command).count(),
                entry.default_keys.split_whitespace().count(),
                "{}",
                entry.id
            );
            assert_eq!(entries().iter().filter(|other| other.id == entry.id).count(), 1);
        }
        for &(command, chord) in &keymap.bindings {
            let rivals = keymap
                .commands(chord, chord)
                .filter(|other| other.is_player_key() == command.is_player_key());
            assert_eq!(rivals.count(), 1, "{}", chord.label());
            assert_eq!(Chord::parse(&chord.stored()), Some(chord));
        }
    }
}
