//! Exorcism's own commands: their ids, labels, keys and places in the menus.

use crate::{
    grid::Direction,
    ui::input::commands::{CommandInfo, Control, GameCommand, Group, MenuSlot},
};

/// A map laid over the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Danger,
    DangerNow,
    StepsToWin,
    Chokepoints,
    Deaths,
}

impl Overlay {
    pub const ALL: [Self; 5] =
        [Self::Danger, Self::DangerNow, Self::StepsToWin, Self::Chokepoints, Self::Deaths];
}

/// A command that only Exorcism has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExorcismCommand {
    Generate,
    Analysis,
    EditScript,
    Record,
    DeleteWord,
    RaiseCount,
    LowerCount,
    MoveWordEarlier,
    MoveWordLater,
    PlayFromCell,
    WatchSolution,
    Hint,
    FinishRound,
    LastChance,
    WatchFarm,
    Pin,
    Forecast,
    GhostPath,
    BestRoute,
    Guide,
    /// Adds an action to the script, at the playhead.
    Insert(Control),
    /// Shows an overlay, or hides it if it is the one on show.
    Overlay(Overlay),
}

impl GameCommand for ExorcismCommand {
    fn all() -> Vec<Self> {
        let mut all = vec![
            Self::Generate,
            Self::Analysis,
            Self::EditScript,
            Self::Record,
            Self::DeleteWord,
            Self::RaiseCount,
            Self::LowerCount,
            Self::MoveWordEarlier,
            Self::MoveWordLater,
            Self::PlayFromCell,
            Self::WatchSolution,
            Self::Hint,
            Self::FinishRound,
            Self::LastChance,
            Self::WatchFarm,
            Self::Pin,
            Self::Forecast,
            Self::GhostPath,
            Self::BestRoute,
            Self::Guide,
        ];
        all.extend(Control::ALL.map(Self::Insert));
        all.extend(Overlay::ALL.map(Self::Overlay));
        all
    }

    fn info(self) -> CommandInfo {
        match self {
            Self::Generate => CommandInfo::new(Group::File, "generate", "Generate a level…")
                .keys("Ctrl+Shift+N")
                .in_menu(MenuSlot::NewLevels),
            Self::Analysis => {
                CommandInfo::new(Group::Level, "analysis", "Fairness, difficulty and pins")
                    .keys("Ctrl+D")
                    .in_menu(MenuSlot::Checks)
            }
            Self::EditScript => CommandInfo::new(Group::Script, "edit-script", "Type the script")
                .keys("Ctrl+E")
                .in_menu(MenuSlot::Editing),
            Self::Record => CommandInfo::new(Group::Script, "record", "Record the ghost")
                .keys("F9")
                .in_menu(MenuSlot::Editing)
                .also_while_typing(),
            Self::DeleteWord => {
                CommandInfo::new(Group::Script, "delete-word", "Delete word").keys("Ctrl+Delete")
            }
            Self::RaiseCount => CommandInfo::new(Group::Script, "count-up", "Raise count")
                .keys("Ctrl+CloseBracket")
                .repeating(),
            Self::LowerCount => CommandInfo::new(Group::Script, "count-down", "Lower count")
                .keys("Ctrl+OpenBracket")
                .repeating(),
            Self::MoveWordEarlier => {
                CommandInfo::new(Group::Script, "word-earlier", "Move word earlier")
                    .keys("Shift+PageUp")
            }
            Self::MoveWordLater => CommandInfo::new(Group::Script, "word-later", "Move word later")
                .keys("Shift+PageDown"),
            Self::PlayFromCell => {
                CommandInfo::new(Group::Play, "play-from-cell", "Playtest from the cell pointed at")
                    .keys("Shift+F5")
            }
            Self::WatchSolution => {
                CommandInfo::new(Group::Play, "watch-solution", "Watch the best route")
                    .in_menu(MenuSlot::Assistance)
            }
            Self::Hint => CommandInfo::new(Group::Play, "hint", "Hint")
                .keys("F3")
                .in_menu(MenuSlot::Assistance),
            Self::FinishRound => {
                CommandInfo::new(Group::Play, "finish-round", "Finish this round for me")
                    .keys("Shift+F3")
                    .in_menu(MenuSlot::Assistance)
            }
            Self::LastChance => {
                CommandInfo::new(Group::Play, "last-chance", "Go back to the last chance")
                    .keys("Ctrl+F3")
                    .in_menu(MenuSlot::Assistance)
            }
            Self::WatchFarm => {
                CommandInfo::new(Group::Play, "watch-farm", "Watch the farming trick")
            }
            Self::Pin => CommandInfo::new(Group::Play, "pin", "Pin this game")
                .keys("Ctrl+P")
                .in_menu(MenuSlot::Assistance),
            Self::Forecast => CommandInfo::new(Group::Play, "forecast", "Forecast the ghosts")
                .keys("V")
                .in_menu(MenuSlot::PlayOptions),
            Self::GhostPath => {
                CommandInfo::new(Group::View, "ghost-path", "Ghost path").in_menu(MenuSlot::Layers)
            }
            Self::BestRoute => {
                CommandInfo::new(Group::View, "best-route", "Best route").in_menu(MenuSlot::Layers)
            }
            Self::Guide => {
                CommandInfo::new(Group::Help, "guide", "First steps").in_menu(MenuSlot::Help)
            }
            Self::Insert(control) => insert_info(control),
            Self::Overlay(overlay) => overlay_info(overlay),
        }
    }
}

/// Describes the command that adds one action to the script.
fn insert_info(control: Control) -> CommandInfo {
    let info = |id, label, keys| CommandInfo::new(Group::Script, id, label).keys(keys);
    match control {
        Control::Move(Direction::Up) => info("insert-up", "Insert up", "Alt+Up"),
        Control::Move(Direction::Left) => info("insert-left", "Insert left", "Alt+Left"),
        Control::Move(Direction::Down) => info("insert-down", "Insert down", "Alt+Down"),
        Control::Move(Direction::Right) => info("insert-right", "Insert right", "Alt+Right"),
        Control::Fire => info("insert-fire", "Insert fire", "Alt+F"),
        Control::Wait => info("insert-wait", "Insert wait", "Alt+W"),
    }
}

/// Describes the command that shows one overlay.
fn overlay_info(overlay: Overlay) -> CommandInfo {
    let info = |id, label, keys| {
        CommandInfo::new(Group::View, id, label).keys(keys).in_menu(MenuSlot::Overlays)
    };
    match overlay {
        Overlay::Danger => info("danger", "Danger in the cycle", "1"),
        Overlay::DangerNow => info("danger-now", "Danger at this step", "2"),
        Overlay::StepsToWin => info("steps-to-win", "Steps to win", "3"),
        Overlay::Chokepoints => info("chokepoints", "Chokepoints", "4"),
        Overlay::Deaths => info("deaths", "Where bots die", "5"),
    }
}
