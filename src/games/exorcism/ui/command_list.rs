//! Exorcism's own commands: their ids, labels, keys and places in the menus.
//!
//! The playhead is the step of the selected ghost's *cycle*, its walk out and back, that the editor
//! shows. A word is an action with its count, such as `up 3`. The *strip* is the row of cards under
//! the canvas, one for each round, of which one is *chosen*. A stamp is a saved piece of a level,
//! and a look is a theme for the room.

use strum::VariantArray;

use crate::{
    analysis::Aim,
    grid::Direction,
    language::Phrase,
    ui::input::commands::{CommandInfo, Control, GameCommand, Group, MenuSlot},
};

/// A map of analysis results that is drawn over the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Overlay {
    /// How many of the ghosts' shots hit each cell in a cycle.
    Danger,
    /// The beams of the playhead's step and of the next few.
    DangerNow,
    /// The fewest steps in which the chosen round can be won from each cell.
    StepsToWin,
    /// The cells where one wall would split the room.
    Chokepoints,
    /// Where the simulated bots die.
    Deaths,
    /// What changing each cell would do to the chosen round.
    WhatIf,
    /// Where real players walked, in the attempts that are loaded.
    PlayersWalked,
    /// Where real players died.
    PlayersDied,
    /// Where real players restarted, left or stopped playing.
    PlayersGaveUp,
}

impl Overlay {
    /// The message that is shown in place of an overlay that the level's errors prevent.
    pub const NEEDS_NO_ERRORS: Phrase = phrase!("exorcism-map-needs-no-errors");

    /// Returns whether it is a map of real players' attempts.
    pub fn is_of_players(self) -> bool {
        matches!(self, Self::PlayersWalked | Self::PlayersDied | Self::PlayersGaveUp)
    }

    /// Returns the overlay's name in the menus.
    pub fn label(self) -> &'static str {
        overlay_info(self).label.text()
    }
}

/// A command that only Exorcism has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExorcismCommand {
    /// Opens the dialog that generates levels.
    Generate,
    /// Asks for a name, and keeps the selection as a stamp.
    KeepStamp,
    /// Opens the dialog that lists the stamps.
    Stamps,
    /// Shows or hides the side panel's page of fairness, difficulty and pins.
    Analysis,
    /// Puts the caret in the script's text.
    EditScript,
    /// Starts or stops recording the ghost's moves from player 1's keys.
    Record,
    /// Selects the next of the first ghost and the guards.
    NextGhost,
    /// Selects the previous of the first ghost and the guards.
    PreviousGhost,
    /// Deletes the script's word at the playhead.
    DeleteWord,
    /// Adds 1 to the count of the word at the playhead.
    RaiseCount,
    /// Takes 1 from the count of the word at the playhead.
    LowerCount,
    /// Moves the word at the playhead in front of the one before it.
    MoveWordEarlier,
    /// Moves the word at the playhead behind the one after it.
    MoveWordLater,
    /// Starts a playtest with player 1 on the cell that is pointed at.
    PlayFromCell,
    /// Starts a playtest at the round that is chosen in the strip.
    PlayFromRound,
    /// Chooses the next round in the strip.
    NextRound,
    /// Chooses the previous round in the strip.
    PreviousRound,
    /// Sets the par, the steps that earn the best medal, to those of the best line that is known.
    UsePar,
    /// Opens the dialog of small edits that make the level harder or easier.
    Suggest(Aim),
    /// Shows or hides the strip of rounds.
    RoundsStrip,
    /// Plays the best line to the goal, or the quickest win of an endless level's round 1.
    WatchSolution,
    /// Shows the solver's next move in a playtest.
    Hint,
    /// Lets the solver play the rest of the round.
    FinishRound,
    /// Goes back to the last step from which a lost round could be won.
    LastChance,
    /// Plays a sequence of inputs that wins round after round for ever, if one was found.
    WatchFarm,
    /// Shows or hides the ghosts' next steps in a playtest.
    Forecast,
    /// Shows or hides the ghosts' paths.
    GhostPath,
    /// Shows or hides the line's route through the chosen round.
    BestRoute,
    /// Switches between drawing rooms in their looks and drawing them plain.
    Look,
    /// Shows or hides the beginner's guide above the canvas.
    Guide,
    /// Adds an action to the script, at the playhead.
    Insert(Control),
    /// Shows an overlay, or hides it if it is the one on show.
    Overlay(Overlay),
}

impl ExorcismCommand {
    /// Returns whether it has a use for someone who plays a level and does not edit it.
    pub fn is_part_of_play(self) -> bool {
        matches!(
            self,
            Self::Hint | Self::FinishRound | Self::LastChance | Self::Forecast | Self::Look
        )
    }

    /// Returns its id, its label and its place in the menus. Those of an insertion or an overlay
    /// come with its keys.
    fn listing(self) -> CommandInfo {
        match self {
            Self::Generate => new_level("generate", phrase!("exorcism-menu-generate")),
            Self::KeepStamp => stamp("keep-stamp", phrase!("exorcism-menu-keep-stamp")),
            Self::Stamps => stamp("stamps", phrase!("exorcism-menu-stamps")),
            Self::Analysis => check("analysis", phrase!("exorcism-menu-analysis")),
            Self::UsePar => check("use-par", phrase!("exorcism-menu-use-par")),
            Self::Suggest(Aim::Harder) => check("harder", phrase!("exorcism-menu-harder")),
            Self::Suggest(Aim::Easier) => check("easier", phrase!("exorcism-menu-easier")),
            Self::PlayFromRound => {
                assist("play-from-round", phrase!("exorcism-menu-play-from-round"))
            }
            Self::NextRound => view("next-round", phrase!("exorcism-menu-next-round")),
            Self::PreviousRound => view("previous-round", phrase!("exorcism-menu-previous-round")),
            Self::RoundsStrip => layer("rounds", phrase!("exorcism-menu-rounds")),
            Self::EditScript => writing("edit-script", phrase!("exorcism-menu-edit-script")),
            Self::Record => writing("record", phrase!("exorcism-menu-record")),
            Self::NextGhost => script("next-ghost", phrase!("exorcism-menu-next-ghost")),
            Self::PreviousGhost => {
                script("previous-ghost", phrase!("exorcism-menu-previous-ghost"))
            }
            Self::DeleteWord => script("delete-word", phrase!("exorcism-menu-delete-word")),
            Self::RaiseCount => script("count-up", phrase!("exorcism-menu-raise-count")),
            Self::LowerCount => script("count-down", phrase!("exorcism-menu-lower-count")),
            Self::MoveWordEarlier => script("word-earlier", phrase!("exorcism-menu-word-earlier")),
            Self::MoveWordLater => script("word-later", phrase!("exorcism-menu-word-later")),
            Self::PlayFromCell => play("play-from-cell", phrase!("exorcism-menu-play-from-cell")),
            Self::WatchSolution => assist("watch-solution", phrase!("exorcism-menu-watch-route")),
            Self::Hint => assist("hint", phrase!("exorcism-menu-hint")),
            Self::FinishRound => assist("finish-round", phrase!("exorcism-menu-finish-round")),
            Self::LastChance => assist("last-chance", phrase!("exorcism-menu-last-chance")),
            Self::WatchFarm => play("watch-farm", phrase!("exorcism-menu-watch-farm")),
            Self::Forecast => {
                play("forecast", phrase!("exorcism-menu-forecast")).in_menu(MenuSlot::PlayOptions)
            }
            Self::Look => layer("look", phrase!("exorcism-menu-look")),
            Self::GhostPath => layer("ghost-path", phrase!("exorcism-menu-ghost-path")),
            Self::BestRoute => layer("best-route", phrase!("exorcism-menu-best-route")),
            Self::Guide => help("guide", phrase!("exorcism-menu-guide")),
            Self::Insert(control) => insert_info(control),
            Self::Overlay(overlay) => overlay_info(overlay),
        }
    }
}

impl GameCommand for ExorcismCommand {
    fn all() -> impl Iterator<Item = Self> {
        let plain = [
            Self::Generate,
            Self::KeepStamp,
            Self::Stamps,
            Self::Analysis,
            Self::EditScript,
            Self::Record,
            Self::NextGhost,
            Self::PreviousGhost,
            Self::DeleteWord,
            Self::RaiseCount,
            Self::LowerCount,
            Self::MoveWordEarlier,
            Self::MoveWordLater,
            Self::PlayFromCell,
            Self::PlayFromRound,
            Self::NextRound,
            Self::PreviousRound,
            Self::UsePar,
            Self::Suggest(Aim::Harder),
            Self::Suggest(Aim::Easier),
            Self::RoundsStrip,
            Self::WatchSolution,
            Self::Hint,
            Self::FinishRound,
            Self::LastChance,
            Self::WatchFarm,
            Self::Forecast,
            Self::GhostPath,
            Self::BestRoute,
            Self::Look,
            Self::Guide,
        ];
        let insertions = Control::ALL.map(Self::Insert);
        let overlays = Overlay::VARIANTS.iter().copied().map(Self::Overlay);
        plain.into_iter().chain(insertions).chain(overlays)
    }

    fn info(self) -> CommandInfo {
        let info = self.listing();
        match self {
            Self::Generate => info.keys("Ctrl+Shift+N"),
            Self::Stamps => info.keys("Shift+T"),
            Self::Analysis => info.keys("Ctrl+D"),
            Self::PlayFromRound => info.keys("Shift+F6"),
            Self::NextRound => info.keys("N").repeating(),
            Self::PreviousRound => info.keys("Shift+N").repeating(),
            Self::EditScript => info.keys("Ctrl+E"),
            Self::Record => info.keys("F9").also_while_typing(),
            Self::NextGhost => info.keys("J"),
            Self::PreviousGhost => info.keys("Shift+J"),
            Self::DeleteWord => info.keys("Ctrl+Delete"),
            Self::RaiseCount => info.keys("Ctrl+CloseBracket").repeating(),
            Self::LowerCount => info.keys("Ctrl+OpenBracket").repeating(),
            Self::MoveWordEarlier => info.keys("Shift+PageUp"),
            Self::MoveWordLater => info.keys("Shift+PageDown"),
            Self::PlayFromCell => info.keys("Shift+F5"),
            Self::Hint => info.keys("F3"),
            Self::FinishRound => info.keys("Shift+F3"),
            Self::LastChance => info.keys("Ctrl+F3"),
            Self::Forecast => info.keys("V"),
            Self::Look => info.keys("0"),
            _ => info,
        }
    }
}

/// Describes a command that makes a level.
fn new_level(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::File, id, label).in_menu(MenuSlot::NewLevels)
}

/// Describes a command of the Help menu.
fn help(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::Help, id, label).in_menu(MenuSlot::Help)
}

/// Describes a command that opens the dialog of stamps.
fn stamp(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::Edit, id, label).in_menu(MenuSlot::Clipboard)
}

/// Describes a command that edits the script.
fn script(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::Script, id, label)
}

/// Describes a way to write the script, which the Edit menu lists.
fn writing(id: &'static str, label: Phrase) -> CommandInfo {
    script(id, label).in_menu(MenuSlot::Editing)
}

/// Describes a command that starts or changes a playtest.
fn play(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::Play, id, label)
}

/// Describes a command with which the solver helps in a playtest.
fn assist(id: &'static str, label: Phrase) -> CommandInfo {
    play(id, label).in_menu(MenuSlot::Assistance)
}

/// Describes a command that changes what the editor shows.
fn view(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::View, id, label)
}

/// Describes a switch for one part of what the editor shows.
fn layer(id: &'static str, label: Phrase) -> CommandInfo {
    view(id, label).in_menu(MenuSlot::Layers)
}

/// Describes a command that measures or tunes the level.
fn check(id: &'static str, label: Phrase) -> CommandInfo {
    CommandInfo::new(Group::Level, id, label).in_menu(MenuSlot::Checks)
}

/// Describes the command that adds one action to the script.
fn insert_info(control: Control) -> CommandInfo {
    let info = |id, label, keys| CommandInfo::new(Group::Script, id, label).keys(keys);
    match control {
        Control::Move(Direction::Up) => {
            info("insert-up", phrase!("exorcism-menu-insert-up"), "Alt+Up")
        }
        Control::Move(Direction::Left) => {
            info("insert-left", phrase!("exorcism-menu-insert-left"), "Alt+Left")
        }
        Control::Move(Direction::Down) => {
            info("insert-down", phrase!("exorcism-menu-insert-down"), "Alt+Down")
        }
        Control::Move(Direction::Right) => {
            info("insert-right", phrase!("exorcism-menu-insert-right"), "Alt+Right")
        }
        Control::Fire => info("insert-fire", phrase!("exorcism-menu-insert-fire"), "Alt+F"),
        Control::Wait => info("insert-wait", phrase!("exorcism-menu-insert-wait"), "Alt+W"),
    }
}

/// Describes the command that shows one overlay.
fn overlay_info(overlay: Overlay) -> CommandInfo {
    let info = |id, label, keys| {
        CommandInfo::new(Group::View, id, label).keys(keys).in_menu(MenuSlot::Overlays)
    };
    match overlay {
        Overlay::Danger => info("danger", phrase!("exorcism-map-danger"), "1"),
        Overlay::DangerNow => info("danger-now", phrase!("exorcism-map-danger-now"), "2"),
        Overlay::StepsToWin => info("steps-to-win", phrase!("exorcism-map-steps-to-win"), "3"),
        Overlay::Chokepoints => info("chokepoints", phrase!("exorcism-map-chokepoints"), "4"),
        Overlay::Deaths => info("deaths", phrase!("exorcism-map-deaths"), "5"),
        Overlay::WhatIf => info("what-if", phrase!("exorcism-map-what-if"), "6"),
        Overlay::PlayersWalked => {
            info("players-walked", phrase!("exorcism-map-players-walked"), "7")
        }
        Overlay::PlayersDied => info("players-died", phrase!("exorcism-map-players-died"), "8"),
        Overlay::PlayersGaveUp => {
            info("players-gave-up", phrase!("exorcism-map-players-gave-up"), "9")
        }
    }
}
