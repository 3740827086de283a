//! What each menu holds, as a table.

use crate::{
    grid::{Orientation, Symmetry},
    language::Phrase,
    ui::input::commands::{Command, MenuSlot, PackCommand},
};

/// One menu of the bar.
pub(super) struct Menu {
    pub title: Phrase,
    /// Its items in groups, with a line between them.
    pub groups: &'static [&'static [Item]],
}

/// One place in a menu.
#[derive(Clone, Copy)]
pub(super) enum Item {
    /// A shared command, which is left out if the active tab's game has no use for it.
    Command(Command),
    /// A place that each game fills with its own commands: those that name this slot.
    Slot(MenuSlot),
    /// The submenu that starts a level of any game.
    NewLevelOf,
    /// The submenus of recent files and of built-in levels and packs.
    Sources,
    /// The submenu of exports.
    Exports,
    /// The submenu of languages.
    Languages,
}

/// The menus, from left to right.
pub(super) const MENUS: &[Menu] = &[
    Menu {
        title: phrase!("window-menu-file"),
        groups: &[
            &[
                Item::Command(Command::New),
                Item::NewLevelOf,
                Item::Slot(MenuSlot::NewLevels),
                Item::Command(Command::NewPack),
                Item::Command(Command::Duplicate),
                Item::Command(Command::Open),
                Item::Command(Command::OpenFolder),
                Item::Command(Command::ImportAgain),
                Item::Command(Command::ImportAsOtherGame),
                Item::Command(Command::Browse),
                Item::Sources,
            ],
            &[
                Item::Command(Command::Save),
                Item::Command(Command::SaveAs),
                Item::Command(Command::SaveReplay),
                Item::Exports,
                Item::Command(Command::TypePaths),
            ],
            &[Item::Command(Command::CloseTab), Item::Command(Command::Quit)],
        ],
    },
    Menu {
        title: phrase!("window-menu-edit"),
        groups: &[
            &[
                Item::Command(Command::Undo),
                Item::Command(Command::Redo),
                Item::Command(Command::History),
            ],
            &[
                Item::Command(Command::Cut),
                Item::Command(Command::Copy),
                Item::Command(Command::Paste),
                Item::Command(Command::DuplicateSelection),
                Item::Command(Command::Delete),
                Item::Command(Command::SelectAll),
            ],
            &[Item::Slot(MenuSlot::Clipboard)],
            &[
                Item::Command(Command::Reorient(Orientation::FLIP_X)),
                Item::Command(Command::Reorient(Orientation::FLIP_Y)),
                Item::Command(Command::Reorient(Orientation::CLOCKWISE)),
                Item::Command(Command::Reorient(Orientation::ANTICLOCKWISE)),
            ],
            &[
                Item::Command(Command::Symmetry(Symmetry::Off)),
                Item::Command(Command::Symmetry(Symmetry::MirrorX)),
                Item::Command(Command::Symmetry(Symmetry::MirrorY)),
                Item::Command(Command::Symmetry(Symmetry::MirrorBoth)),
                Item::Command(Command::Symmetry(Symmetry::FourFold)),
            ],
        ],
    },
    Menu {
        title: phrase!("window-menu-view"),
        groups: &[
            &[
                Item::Command(Command::Zoom(1)),
                Item::Command(Command::Zoom(-1)),
                Item::Command(Command::Fit),
            ],
            &[
                Item::Command(Command::Grid),
                Item::Slot(MenuSlot::Layers),
                Item::Command(Command::Minimap),
            ],
            &[Item::Slot(MenuSlot::Overlays)],
            &[
                Item::Languages,
                Item::Command(Command::LightTheme),
                Item::Command(Command::ReducedMotion),
                // These make the interface larger, smaller and its normal size.
                Item::Command(Command::Scale(1)),
                Item::Command(Command::Scale(-1)),
                Item::Command(Command::Scale(0)),
            ],
        ],
    },
    Menu {
        title: phrase!("window-menu-level"),
        groups: &[
            &[
                Item::Command(Command::Pack(PackCommand::NewLevel)),
                Item::Command(Command::Pack(PackCommand::AddFile)),
                Item::Command(Command::Pack(PackCommand::AddFolder)),
                Item::Command(Command::Pack(PackCommand::AddChapter)),
                Item::Command(Command::Pack(PackCommand::AddCard)),
            ],
            &[
                Item::Command(Command::Pack(PackCommand::OpenLevel)),
                Item::Command(Command::Pack(PackCommand::MoveEarlier)),
                Item::Command(Command::Pack(PackCommand::MoveLater)),
                Item::Command(Command::Pack(PackCommand::SelectChapter)),
                Item::Command(Command::Pack(PackCommand::Remove)),
            ],
            &[Item::Command(Command::Rename), Item::Command(Command::Resize)],
            &[
                Item::Command(Command::NextProblem),
                Item::Command(Command::OpenWalls),
                Item::Command(Command::FillPockets),
                Item::Slot(MenuSlot::Checks),
            ],
            &[
                Item::Command(Command::ReorientLevel(Orientation::FLIP_X)),
                Item::Command(Command::ReorientLevel(Orientation::FLIP_Y)),
                Item::Command(Command::ReorientLevel(Orientation::CLOCKWISE)),
                Item::Command(Command::ReorientLevel(Orientation::ANTICLOCKWISE)),
            ],
            &[Item::Slot(MenuSlot::Editing)],
        ],
    },
    Menu {
        title: phrase!("window-menu-play"),
        groups: &[
            &[
                Item::Command(Command::Playtest),
                Item::Command(Command::Pack(PackCommand::PlayFromLevel)),
                Item::Command(Command::FullWindow),
                Item::Command(Command::PreviewPage),
                Item::Command(Command::Restart),
                Item::Command(Command::Resume),
                Item::Command(Command::PauseMenu),
            ],
            &[
                Item::Command(Command::WatchBot),
                Item::Command(Command::LiveVerdict),
                Item::Slot(MenuSlot::Assistance),
                Item::Command(Command::Pin),
            ],
            &[Item::Command(Command::LoadAttempts), Item::Command(Command::ClearAttempts)],
            &[
                Item::Command(Command::RealTime),
                Item::Slot(MenuSlot::PlayOptions),
                Item::Command(Command::Mute),
            ],
        ],
    },
    Menu {
        title: phrase!("window-menu-games"),
        groups: &[
            &[
                Item::Command(Command::Console),
                Item::Command(Command::Records),
                Item::Command(Command::Statistics),
                Item::Command(Command::Players),
            ],
            &[Item::Command(Command::HowToPlay), Item::NewLevelOf],
            &[Item::Slot(MenuSlot::Match)],
        ],
    },
    Menu {
        title: phrase!("window-menu-help"),
        groups: &[&[
            Item::Command(Command::Manual),
            Item::Command(Command::Palette),
            Item::Command(Command::Shortcuts),
            Item::Slot(MenuSlot::Help),
        ]],
    },
];
