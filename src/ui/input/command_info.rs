//! The description of a command: its names, its keys and where it works.
//!
//! The shortcut sheet is the dialog that lists every key, and the palette is the one that searches
//! the commands. The console is the screen from which games are chosen. A gesture is a press, its
//! drags and its release.

use crate::language::Phrase;

/// A heading of the shortcut sheet, which the palette searches too. They are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    File,
    Edit,
    Level,
    Pack,
    Tools,
    CellCursor,
    Script,
    Timeline,
    Play,
    Games,
    View,
    Players,
    Help,
}

impl Group {
    /// Returns the heading's text.
    pub fn title(self) -> &'static str {
        match self {
            Self::File => tr!("command-group-file"),
            Self::Edit => tr!("command-group-edit"),
            Self::Level => tr!("command-group-level"),
            Self::Pack => tr!("command-group-pack"),
            Self::Tools => tr!("command-group-tools"),
            Self::CellCursor => tr!("command-group-cell-cursor"),
            Self::Script => tr!("command-group-script"),
            Self::Timeline => tr!("command-group-timeline"),
            Self::Play => tr!("command-group-play"),
            Self::Games => tr!("command-group-games"),
            Self::View => tr!("command-group-view"),
            Self::Players => tr!("command-group-players"),
            Self::Help => tr!("command-group-help"),
        }
    }
}

/// A place in the menus that is kept for the commands of the active tab's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuSlot {
    /// In the File menu, after "New level".
    NewLevels,
    /// In the File menu's list of exports.
    Exports,
    /// In the Edit menu, after the clipboard's commands.
    Clipboard,
    /// In the View menu, beside the grid.
    Layers,
    /// In the View menu, as a group of heat maps and the like to lay over the level.
    Overlays,
    /// In the Level menu, beside the problems and their repairs.
    Checks,
    /// At the end of the Level menu.
    Editing,
    /// In the Play menu, beside watching the bot.
    Assistance,
    /// In the Play menu, beside the pace and the sound.
    PlayOptions,
    /// At the end of the Games menu, for what is done during a match.
    Match,
    /// At the end of the Help menu.
    Help,
}

/// The description of a command, whether it is shared or belongs to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CommandInfo {
    /// Its name in the settings file, which never changes. Games that use one id share its keys.
    pub id: &'static str,
    pub label: Phrase,
    pub group: Group,
    /// Its keys until the user changes them, separated by spaces.
    pub default_keys: &'static str,
    /// Where the menus show a game's command, or `None` for nowhere. It is not used for the shared
    /// commands, which the menus place themselves.
    pub menu: Option<MenuSlot>,
    /// Whether holding its key does it again.
    pub repeats: bool,
    /// Whether its key works in a text field, provided that the key is not itself for typing.
    pub works_while_typing: bool,
    /// Whether it works while the console covers the tabs.
    pub works_in_console: bool,
    /// Whether a gesture that is under way continues when it runs. Otherwise the gesture ends
    /// first.
    pub keeps_gesture: bool,
}

impl CommandInfo {
    /// Describes a command that has no key and is in no menu.
    pub const fn new(group: Group, id: &'static str, label: Phrase) -> Self {
        Self {
            id,
            label,
            group,
            default_keys: "",
            menu: None,
            repeats: false,
            works_while_typing: false,
            works_in_console: false,
            keeps_gesture: false,
        }
    }

    /// Gives it default keys, separated by spaces.
    pub const fn keys(self, default_keys: &'static str) -> Self {
        Self { default_keys, ..self }
    }

    /// Shows it in the menus.
    pub const fn in_menu(self, slot: MenuSlot) -> Self {
        Self { menu: Some(slot), ..self }
    }

    /// Makes a held key repeat it.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Lets its key work in a text field.
    pub const fn also_while_typing(self) -> Self {
        Self { works_while_typing: true, ..self }
    }

    /// Lets it work while the console covers the tabs.
    pub const fn also_in_console(self) -> Self {
        Self { works_in_console: true, ..self }
    }

    /// Lets it run without ending a gesture that is under way.
    pub const fn keeping_gesture(self) -> Self {
        Self { keeps_gesture: true, ..self }
    }
}
