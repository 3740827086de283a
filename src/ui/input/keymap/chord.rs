//! A key with its modifiers, and how it is written.

use egui::{Key, Modifiers};

/// A key with its modifiers. Ctrl stands for Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    ctrl: bool,
    alt: bool,
    shift: bool,
    pub key: Key,
}

impl Chord {
    /// Returns the chord of a press, without the modifiers that may have served only to type the
    /// key.
    pub fn new(modifiers: Modifiers, key: Key) -> Self {
        // Some layouts need Shift, or AltGr, to reach these at all.
        let is_symbol = matches!(
            key,
            Key::Plus | Key::Equals | Key::Minus | Key::OpenBracket | Key::CloseBracket
        );
        let ctrl = modifiers.command || modifiers.ctrl;
        let is_alt_gr = is_symbol && ctrl && modifiers.alt;
        Self {
            ctrl: ctrl && !is_alt_gr,
            alt: modifiers.alt && !is_alt_gr,
            shift: modifiers.shift && !is_symbol,
            key,
        }
    }

    /// Reads a chord as the settings file spells it, such as `Ctrl+Shift+S`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<&str> = text.split('+').collect();
        let key = Key::from_name(parts.pop()?)?;
        let has = |name| parts.contains(&name);
        Some(Self { ctrl: has("Ctrl"), alt: has("Alt"), shift: has("Shift"), key })
    }

    /// Returns the chord as the settings file spells it, which is the same on every platform.
    pub fn stored_name(self) -> String {
        self.spell(["Ctrl", "Alt", "Shift"], self.key.name())
    }

    /// Returns the chord as the user sees it.
    pub fn label(self) -> String {
        let key_name = match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => tr!("command-key-escape"),
            Key::Tab => tr!("command-key-tab"),
            Key::Backspace => tr!("command-key-backspace"),
            Key::Enter => tr!("command-key-enter"),
            Key::Space => tr!("command-key-space"),
            Key::Insert => tr!("command-key-insert"),
            Key::Delete => tr!("command-key-delete"),
            Key::Home => tr!("command-key-home"),
            Key::End => tr!("command-key-end"),
            Key::PageUp => tr!("command-key-page-up"),
            Key::PageDown => tr!("command-key-page-down"),
            Key::Period => tr!("command-key-full-stop"),
            Key::Quote => tr!("command-key-quote"),
            key => key.symbol_or_name(),
        };
        let is_mac = cfg!(target_os = "macos");
        let ctrl = if is_mac { tr!("command-key-cmd") } else { tr!("command-key-ctrl") };
        self.spell([ctrl, tr!("command-key-alt"), tr!("command-key-shift")], key_name)
    }

    /// Writes the modifiers and then the key, such as `Ctrl+Shift+S`, with the given words for Ctrl,
    /// Alt and Shift, and for the key.
    fn spell(self, modifier_names: [&str; 3], key_name: &str) -> String {
        let modifiers = modifier_names.into_iter().zip([self.ctrl, self.alt, self.shift]);
        let held = modifiers.filter_map(|(name, is_held)| is_held.then_some(name));
        held.chain([key_name]).collect::<Vec<_>>().join("+")
    }

    /// Returns whether it types no text, so that a text field has no use for it.
    pub fn is_not_typing(self) -> bool {
        let after_f = self.key.name().strip_prefix('F');
        let is_function_key = after_f.is_some_and(|number| number.parse::<u8>().is_ok());
        (self.ctrl && !self.alt) || is_function_key
    }

    /// Returns whether a focused control, such as a button or a slider, has a use for it.
    pub fn operates_controls(self) -> bool {
        let is_arrow =
            matches!(self.key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        let is_action = matches!(self.key, Key::Enter | Key::Space | Key::Escape);
        !self.ctrl && !self.alt && (is_arrow || is_action)
    }
}

/// Returns whether a key is itself a modifier, and so makes no chord.
pub(crate) fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}
