//! What a dialog tells the window to do.

use std::path::PathBuf;

use crate::{
    content::Page,
    formats::{import::Choices, pack::Pack},
    profile::LevelSource,
    storage::{LEVEL_EXTENSION, REPLAY_EXTENSION, Replace, level_folder::LevelFolder},
    ui::input::commands::{Command, ExportTarget},
};

/// What the window is to do when a dialog closes. Saving and reloading apply to the active tab.
#[derive(Clone)]
pub(crate) enum Decision {
    /// Do nothing more.
    Close,
    Run(Command),
    /// Open a file or a built-in level, with these answers to the importer's questions.
    Open(LevelSource, Choices),
    /// Open a new pack of a folder's levels.
    MakePack(LevelFolder),
    /// Ask for the path in our own box, in place of the system's dialog.
    TypePath(PathPurpose),
    /// Go on with a path that the user has chosen.
    UsePath(ChosenPath),
    /// Load the players' attempts in some files.
    LoadAttempts(Vec<PathBuf>),
    /// Save to the tab's own file.
    Save(AfterSave),
    /// Ask for a path, and save there.
    SaveAs(AfterSave),
    /// Save, although the user was warned that parts of the file or another program's changes would
    /// be lost.
    Overwrite(LevelSave),
    /// Go on without saving.
    DiscardChanges(AfterSave),
    /// Close the window, although the user was warned that games would be lost.
    Quit,
    /// Load what another program has written to the tab's file.
    Reload,
    /// Open the work that earlier runs left unsaved.
    Recover,
    /// Delete the work that earlier runs left unsaved.
    DiscardRecovery,
}

/// What happens once a tab is saved, or its changes are given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterSave {
    /// The tab stays open.
    Stay,
    CloseTab,
    /// The program goes on quitting: it asks about the next unsaved tab, or else ends.
    Quit,
}

/// A save of the active tab's level that is ready to be made.
#[derive(Clone)]
pub(crate) struct LevelSave {
    pub path: PathBuf,
    /// What the file may hold for the save to go ahead.
    pub replace: Replace,
    pub after: AfterSave,
}

/// A path that the user has picked or typed.
#[derive(Clone)]
pub(crate) struct ChosenPath {
    pub purpose: PathPurpose,
    pub path: PathBuf,
    /// Whether the user has agreed to replace a file at this very path.
    pub may_replace: bool,
}

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathPurpose {
    Open,
    /// Opening a folder, to make a pack of it.
    OpenFolder,
    /// Adding a level's file to the active pack.
    AddFile,
    /// Adding a folder's levels to the active pack.
    AddFolder,
    /// Loading players' attempts, from one file or several.
    LoadAttempts,
    SaveLevel(AfterSave),
    SavePack(AfterSave),
    SaveReplay,
    Export(ExportTarget),
    /// Exporting the active tab as a web page.
    ExportPage,
    /// Exporting the records of the game with this id.
    ExportRecords(&'static str),
    /// Choosing the program that plays the game with this id.
    ChooseEngine(&'static str),
}

impl PathPurpose {
    /// Returns the title of the file dialog.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => tr!("window-pick-open"),
            Self::OpenFolder => tr!("window-pick-open-folder"),
            Self::AddFile => tr!("window-pick-add-file"),
            Self::AddFolder => tr!("window-pick-add-folder"),
            Self::LoadAttempts => tr!("window-pick-attempts"),
            Self::SaveLevel(_) => tr!("window-pick-save-level"),
            Self::SavePack(_) => tr!("window-pick-save-pack"),
            Self::SaveReplay => tr!("window-pick-save-replay"),
            Self::Export(_) => tr!("window-pick-export"),
            Self::ExportPage => tr!("window-pick-export-page"),
            Self::ExportRecords(_) => tr!("window-pick-export-records"),
            Self::ChooseEngine(_) => tr!("window-pick-engine"),
        }
    }

    /// Returns whether the path is to be a folder's.
    pub fn wants_folder(self) -> bool {
        matches!(self, Self::OpenFolder | Self::AddFolder)
    }

    /// Returns the extension of the file to write, or `None` if the file is to be opened.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Open
            | Self::OpenFolder
            | Self::AddFile
            | Self::AddFolder
            | Self::LoadAttempts
            | Self::ChooseEngine(_) => None,
            Self::SavePack(_) => Some(Pack::EXTENSION),
            Self::SaveLevel(_) => Some(LEVEL_EXTENSION),
            Self::SaveReplay => Some(REPLAY_EXTENSION),
            Self::Export(target) => Some(target.extension()),
            Self::ExportPage => Some(Page::EXTENSIONS[0]),
            Self::ExportRecords(_) => Some("csv"),
        }
    }
}
