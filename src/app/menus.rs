//! The menus, which show the commands of the game in hand.

use egui::{Button, Ui, Vec2, vec2};

use super::{App, catalogue, library};
use crate::{
    grid::{Orientation, Symmetry},
    profile::Source,
    ui::{
        input::commands::{Command, MenuSlot, shared_entries},
        style::{icons::Icon, theme::colours},
    },
};

/// One menu of the bar.
struct Menu {
    title: &'static str,
    /// Its items in groups, with a line between them.
    groups: &'static [&'static [Item]],
}

/// One place in a menu.
#[derive(Clone, Copy)]
enum Item {
    /// A shared command, which is left out if the game in hand has no use for it.
    Command(Command),
    /// Those of the game's own commands that ask for this place.
    Slot(MenuSlot),
    /// The submenu that starts a level of any game.
    NewLevelOf,
    /// The submenus of recent files and of built-in levels.
    Sources,
    /// The submenu of exports.
    Exports,
}

/// The menus, from left to right.
const MENUS: &[Menu] = &[
    Menu {
        title: "File",
        groups: &[
            &[
                Item::Command(Command::New),
                Item::NewLevelOf,
                Item::Slot(MenuSlot::NewLevels),
                Item::Command(Command::Open),
                Item::Command(Command::ImportAgain),
                Item::Command(Command::Browse),
                Item::Sources,
            ],
            &[
                Item::Command(Command::Save),
                Item::Command(Command::SaveAs),
                Item::Command(Command::SaveReplay),
                Item::Exports,
            ],
            &[Item::Command(Command::CloseTab), Item::Command(Command::Quit)],
        ],
    },
    Menu {
        title: "Edit",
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
                Item::Command(Command::Delete),
                Item::Command(Command::SelectAll),
            ],
            &[
                Item::Command(Command::Turn(Orientation::FLIP_X)),
                Item::Command(Command::Turn(Orientation::FLIP_Y)),
                Item::Command(Command::Turn(Orientation::CLOCKWISE)),
                Item::Command(Command::Turn(Orientation::ANTICLOCKWISE)),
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
        title: "View",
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
                Item::Command(Command::LightTheme),
                Item::Command(Command::ReducedMotion),
                Item::Command(Command::Scale(1)),
                Item::Command(Command::Scale(-1)),
                Item::Command(Command::Scale(0)),
            ],
        ],
    },
    Menu {
        title: "Level",
        groups: &[
            &[Item::Command(Command::Rename), Item::Command(Command::Resize)],
            &[
                Item::Command(Command::NextProblem),
                Item::Command(Command::OpenWalls),
                Item::Command(Command::FillPockets),
                Item::Slot(MenuSlot::Checks),
            ],
            &[
                Item::Command(Command::TurnLevel(Orientation::FLIP_X)),
                Item::Command(Command::TurnLevel(Orientation::FLIP_Y)),
                Item::Command(Command::TurnLevel(Orientation::CLOCKWISE)),
                Item::Command(Command::TurnLevel(Orientation::ANTICLOCKWISE)),
            ],
            &[Item::Slot(MenuSlot::Editing)],
        ],
    },
    Menu {
        title: "Play",
        groups: &[
            &[
                Item::Command(Command::Playtest),
                Item::Command(Command::PlayOnly),
                Item::Command(Command::Restart),
                Item::Command(Command::Resume),
                Item::Command(Command::PauseMenu),
            ],
            &[Item::Command(Command::WatchBot), Item::Slot(MenuSlot::Assistance)],
            &[
                Item::Command(Command::RealTime),
                Item::Slot(MenuSlot::PlayOptions),
                Item::Command(Command::Mute),
            ],
        ],
    },
    Menu {
        title: "Games",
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
        title: "Help",
        groups: &[&[
            Item::Command(Command::Palette),
            Item::Command(Command::Shortcuts),
            Item::Slot(MenuSlot::Help),
        ]],
    },
];

/// Every item has room for a tick, so that all labels line up.
fn tick_slot() -> egui::Atom<'static> {
    egui::Atom::custom(egui::IdSalt::new("tick"), Vec2::splat(12.0))
}

fn menu_item(ui: &mut Ui, label: &str, keys: &str, ticked: bool, enabled: bool) -> egui::Response {
    let response = ui.add_enabled(enabled, Button::new((tick_slot(), label)).shortcut_text(keys));
    if ticked {
        Icon::Tick.paint(
            ui.painter(),
            response.rect.left_center() + vec2(9.0, 0.0),
            13.0,
            colours(ui).text,
        );
    }
    response
}

impl App {
    /// Shows the menu bar's buttons, and the menu that is open.
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 1.0;
        for menu in MENUS {
            ui.menu_button(menu.title, |ui| self.menu(ui, menu));
        }
    }

    /// Shows the groups of a menu in which the game in hand has anything.
    fn menu(&mut self, ui: &mut Ui, menu: &Menu) {
        ui.set_min_width(250.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        let groups = menu.groups.iter().map(|group| self.items_offered(group));
        let groups: Vec<Vec<Item>> = groups.filter(|items| !items.is_empty()).collect();
        for (index, items) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for item in items {
                match item {
                    Item::Command(command) => self.command_item(ui, command),
                    Item::NewLevelOf => self.new_level_menu(ui),
                    Item::Sources => self.source_menus(ui),
                    Item::Exports => self.export_menu(ui),
                    Item::Slot(_) => {}
                }
            }
        }
    }

    /// Returns a group with its slots filled, and without the commands that the game in hand lacks.
    fn items_offered(&self, group: &[Item]) -> Vec<Item> {
        let mut items = Vec::new();
        for &item in group {
            match item {
                Item::Command(command) if !self.offers(command) => {}
                Item::Slot(slot) => items.extend(self.commands_in(slot).map(Item::Command)),
                _ => items.push(item),
            }
        }
        items
    }

    /// Returns the commands of the game in hand that ask for a place in the menus.
    fn commands_in(&self, slot: MenuSlot) -> impl Iterator<Item = Command> {
        let asks =
            move |command: Command| command.game_info().is_some_and(|info| info.menu == Some(slot));
        let all = catalogue::entries().iter().map(|entry| entry.command);
        all.filter(move |&command| asks(command) && self.offers(command))
    }

    /// Shows a command with its key, and with a tick if it is a switch that is on.
    fn command_item(&mut self, ui: &mut Ui, command: Command) {
        let keys = self.context.commands.keymap.hint(command);
        let is_on = self.context.is_on(command).or(self.tab().is_on(command, &self.context));
        if menu_item(ui, command.label(), &keys, is_on == Some(true), self.can(command)).clicked() {
            self.context.commands.send(command);
        }
    }

    /// Shows the submenu of exports: the game's own formats, and then the shared ones that it has.
    fn export_menu(&mut self, ui: &mut Ui) {
        let shared = shared_entries().iter().map(|entry| entry.command);
        let shared =
            shared.filter(|&command| matches!(command, Command::Export(_)) && self.can(command));
        let exports: Vec<Command> = self.commands_in(MenuSlot::Exports).chain(shared).collect();
        ui.menu_button((tick_slot(), "Export"), |ui| {
            for command in exports {
                let keys = self.context.commands.keymap.hint(command);
                if ui.add(Button::new(command.label()).shortcut_text(keys)).clicked() {
                    self.context.commands.send(command);
                }
            }
        });
    }

    fn new_level_menu(&mut self, ui: &mut Ui) {
        ui.menu_button((tick_slot(), "New level of"), |ui| {
            for listing in catalogue::listings() {
                if ui.button(listing.cartridge.title).clicked() {
                    self.context.commands.send(Command::NewOf(listing.cartridge.id));
                }
            }
        });
    }

    fn source_menus(&mut self, ui: &mut Ui) {
        let recent: Vec<Source> =
            self.context.settings.recent.iter().cloned().map(Source::File).collect();
        let listing = catalogue::listing_of(self.tab().cartridge().id);
        let built_in = listing
            .into_iter()
            .flat_map(catalogue::Listing::levels)
            .map(|(source, _)| source)
            .collect();
        for (title, sources) in [("Open recent", recent), ("Open a built-in level", built_in)] {
            ui.add_enabled_ui(!sources.is_empty(), |ui| {
                ui.menu_button((tick_slot(), title), |ui| {
                    for source in &sources {
                        let (name, place) = library::describe(source);
                        if ui.add(Button::new(name).shortcut_text(place)).clicked() {
                            self.open_or_ask(source);
                        }
                    }
                });
            });
        }
    }
}
