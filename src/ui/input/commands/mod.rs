//! The one list of commands, which feeds the menus, keys, tooltips and palette.

mod info;
mod list;
mod target;

pub(crate) use info::{CommandInfo, GameCommand, Group, MenuSlot};
pub(crate) use list::{Entry, shared_entries};
pub(crate) use target::Target;

use super::tool::Tool;
use crate::grid::{Direction, Orientation, Symmetry};

/// Players with keys; the rest need gamepads.
pub(crate) const KEYBOARD_PLAYERS: usize = 4;

/// One of a player's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Move(Direction),
    Fire,
    Wait,
}

impl Control {
    pub const ALL: [Self; 6] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Left),
        Self::Move(Direction::Down),
        Self::Move(Direction::Right),
        Self::Fire,
        Self::Wait,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Move(direction) => direction.name(),
            Self::Fire => "fire",
            Self::Wait => "wait",
        }
    }
}

/// The first player's further buttons, for the games that need them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spare {
    TurnLeft,
    TurnRight,
    Hold,
}

impl Spare {
    pub const ALL: [Self; 3] = [Self::TurnLeft, Self::TurnRight, Self::Hold];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    /// By the game's id.
    NewOf(&'static str),
    Open,
    ImportAgain,
    Browse,
    Save,
    SaveAs,
    SaveReplay,
    Export(Target),
    CloseTab,
    NextTab,
    PreviousTab,
    Quit,

    Undo,
    Redo,
    History,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Delete,
    Cancel,
    /// The selection, or else the whole level.
    Turn(Orientation),
    TurnLevel(Orientation),
    Resize,
    Rename,
    NextProblem,
    OpenWalls,
    FillPockets,

    Tool(Tool),
    Brush(i32),
    Filled,
    Symmetry(Symmetry),
    NextSymmetry,

    Cursor(Direction),
    CursorJump(Direction),
    CursorDraw(Direction),
    Apply,
    ApplyOther,

    ToStart,
    StepBack,
    StepForward,
    ToEnd,
    PlayPause,

    Playtest,
    PlayOnly,
    Restart,
    Resume,
    RealTime,
    Player(usize, Control),
    Spare(Spare),
    WatchBot,
    Statistics,

    Zoom(i32),
    Fit,
    Grid,
    Minimap,
    LightTheme,
    Scale(i32),
    Mute,
    ReducedMotion,

    Console,
    Records,
    Players,
    PauseMenu,
    HowToPlay,

    Palette,
    Shortcuts,

    /// A command that belongs to one game. See [`GameCommand`].
    Game(CommandInfo),
}

impl Command {
    pub fn label(self) -> &'static str {
        if let Some(info) = self.game_info() {
            return info.label;
        }
        shared_entries().iter().find(|entry| entry.command == self).map_or("", |entry| &entry.label)
    }

    /// Returns its description, if it is a game's own command or takes up a game's own tool.
    pub fn game_info(self) -> Option<CommandInfo> {
        match self {
            Self::Game(info) => Some(info),
            Self::Tool(Tool::Game(tool)) => Some(tool.command),
            _ => None,
        }
    }

    /// Players' keys go by position, and come before all others while a game is played.
    pub fn is_player_key(self) -> bool {
        matches!(self, Self::Player(..) | Self::Spare(_))
    }

    /// Whether its key works in a text field, provided that the key is not itself for typing.
    pub fn works_while_typing(self) -> bool {
        use Command as C;
        self.game_info().is_some_and(|info| info.works_while_typing)
            || matches!(
                self,
                C::New | C::Open | C::Browse | C::Save | C::SaveAs | C::CloseTab | C::Quit
            )
            || matches!(
                self,
                C::NextTab
                    | C::PreviousTab
                    | C::Undo
                    | C::Redo
                    | C::Palette
                    | C::Shortcuts
                    | C::Console
                    | C::PauseMenu
            )
            || matches!(
                self,
                C::Playtest | C::PlayOnly | C::PlayPause | C::NextProblem | C::Scale(_)
            )
    }

    /// The console covers the tabs, so nothing that is about one of them works.
    pub fn works_in_console(self) -> bool {
        matches!(self, Self::Quit | Self::Scale(_) | Self::Mute)
    }

    /// Whether holding its key does it again.
    pub fn repeats(self) -> bool {
        use Command as C;
        self.game_info().is_some_and(|info| info.repeats)
            || matches!(
                self,
                C::Undo | C::Redo | C::Cursor(_) | C::CursorJump(_) | C::CursorDraw(_)
            )
            || matches!(self, C::StepBack | C::StepForward | C::Zoom(_) | C::Brush(_))
    }

    /// Whether a gesture under way goes on through it. Any other command ends the gesture first.
    pub fn keeps_gesture(self) -> bool {
        use Command as C;
        matches!(
            self,
            C::Cursor(_) | C::CursorJump(_) | C::CursorDraw(_) | C::Apply | C::ApplyOther
        ) || matches!(self, C::Cancel | C::Zoom(_) | C::Fit | C::Grid)
    }
}
