//! Everything that the user can ask of the window.
//!
//! The cell cursor is a highlighted cell that the keys move and click with, in place of the
//! pointer.

use super::{Control, ExportTarget, ExtraButton, PackCommand};
use crate::{
    grid::{Direction, Orientation, Symmetry},
    ui::input::{command_info::CommandInfo, tool::Tool},
};

/// Something that a key, a menu item, a button or the palette can ask for.
///
/// The labels and keys of the shared commands are in the `shared` module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Starts a level of the active tab's game.
    New,
    /// Starts a level of the game that has this id.
    NewOf(&'static str),
    NewPack,
    /// Copies the active tab's level into a new, unsaved tab. In a pack's tab it copies the
    /// selected level into a new file.
    Duplicate,
    Open,
    /// Asks for a folder, and offers to make a pack of its levels.
    OpenFolder,
    /// Imports the tab's file again, asking which of its tiles are walls.
    ImportAgain,
    /// Imports the tab's map again, asking which game it is for.
    ImportAsOtherGame,
    /// Opens the level browser.
    Browse,
    Save,
    SaveAs,
    SaveReplay,
    /// Asks for a path, and exports the level or a picture of it there.
    Export(ExportTarget),
    /// Asks for a path, and writes the level or the pack there as a web page that plays it.
    ExportPage,
    /// Opens that page in the browser, without asking where to write it.
    PreviewPage,
    /// Switches between the system's file dialog and our own box in which a path is typed.
    TypePaths,
    CloseTab,
    NextTab,
    PreviousTab,
    /// Moves the active tab one place to the right for 1, and to the left for -1.
    MoveTab(isize),
    Quit,

    Undo,
    Redo,
    /// Shows or hides the list of undo steps.
    History,
    Cut,
    Copy,
    Paste,
    /// Puts a copy of what is selected beside it, and leaves the clipboard alone.
    DuplicateSelection,
    SelectAll,
    Delete,
    /// Abandons the gesture, drops the selection or leaves the playtest.
    Cancel,
    /// Flips or rotates the selection, or the whole level if nothing is selected.
    Reorient(Orientation),
    /// Flips or rotates the whole level.
    ReorientLevel(Orientation),
    /// Opens the dialog that changes the room's size.
    Resize,
    /// Starts editing the level's name.
    Rename,
    /// Goes to the level's next error or warning.
    NextProblem,
    /// Joins the separate parts of a room's floor by opening walls between them.
    OpenWalls,
    /// Leaves a room with one connected floor by filling the parts that are cut off with wall.
    FillPockets,

    /// Selects a tool.
    Tool(Tool),
    /// Makes the brush larger for 1, and smaller for -1.
    ResizeBrush(i32),
    /// Switches between solid shapes and outlines.
    FilledShapes,
    /// Chooses how strokes are mirrored or rotated.
    Symmetry(Symmetry),
    NextSymmetry,

    /// Moves the cell cursor, or the selection, by one cell.
    Cursor(Direction),
    /// Moves the cell cursor by several cells.
    CursorJump(Direction),
    /// Moves the cell cursor while using the tool.
    CursorDraw(Direction),
    /// Uses the tool at the cell cursor, as the left button does.
    Apply,
    /// Uses the tool at the cell cursor, as the right button does.
    ApplySecondary,

    /// Goes to the start of the timeline.
    ToStart,
    StepBack,
    StepForward,
    ToEnd,
    PlayPause,

    /// Starts a playtest, or leaves it.
    Playtest,
    /// Gives a game the whole window, or brings the editor back round it.
    FullWindow,
    /// Starts the game again from its beginning.
    Restart,
    /// Goes back to the playtest that was left last.
    Resume,
    /// Goes on to the next level of a pack, or of a chain of levels.
    NextLevel,
    /// Leaves a pack's level for the pack's map of levels.
    LevelMap,
    /// Switches between a step for each key and steps by the clock.
    RealTime,
    /// Presses a button of the player with this index, counting from 0.
    Player(usize, Control),
    /// Presses one of the first player's extra buttons.
    ExtraButton(ExtraButton),
    /// Has the bot play the level.
    WatchBot,
    /// Switches whether bots play a real-time level after each edit, to judge it.
    LiveVerdict,
    /// Pins the playtest so far to the level, or in the editor a win that was found.
    Pin,
    /// Opens the page of the game's statistics.
    Statistics,
    /// Asks for files of players' attempts, and shows them on the level or the pack.
    LoadAttempts,
    /// Forgets all the attempts that are loaded.
    ClearAttempts,

    /// Zooms in for 1, and out for -1.
    Zoom(i32),
    /// Fits the level to the canvas.
    Fit,
    /// Shows or hides the grid lines.
    Grid,
    /// Shows or hides the small map in the canvas's corner.
    Minimap,
    LightTheme,
    /// Makes the interface larger for 1, smaller for -1, and its normal size for 0.
    Scale(i32),
    Mute,
    /// Switches the setting that cuts animations down.
    ReducedMotion,
    /// Makes the window speak the language with this code, or for `None` the system's.
    Language(Option<&'static str>),

    /// Opens the console, which is the screen from which games are chosen.
    Console,
    /// Opens the console's page of stored games.
    Records,
    /// Opens the console's page of registered players.
    Players,
    PauseMenu,
    /// Puts the card that ends a game aside, or brings it back.
    EndCard,
    HowToPlay,

    /// Opens the dialog that searches the commands.
    Palette,
    /// Opens the dialog that lists every command's keys.
    Shortcuts,
    /// Opens the manual in the browser.
    Manual,

    /// A command that only a pack's tab has.
    Pack(PackCommand),
    /// A command that belongs to one game. See [`GameCommand`](super::GameCommand).
    Game(CommandInfo),
}

impl From<PackCommand> for Command {
    fn from(command: PackCommand) -> Self {
        Self::Pack(command)
    }
}

impl Command {
    /// Returns its description, if it is a game's own command or selects a game's own tool.
    pub fn game_command_info(self) -> Option<CommandInfo> {
        match self {
            Self::Game(info) => Some(info),
            Self::Tool(Tool::Game(tool)) => Some(tool.command),
            _ => None,
        }
    }

    /// Returns whether it is a player's button. Their keys go by position, whatever the layout, and
    /// come before all others while a game is played.
    pub fn is_player_key(self) -> bool {
        matches!(self, Self::Player(..) | Self::ExtraButton(_))
    }
}
