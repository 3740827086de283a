//! Showing the menus, with the commands of the active tab's game. A *slot* is a place in a menu
//! that each game fills with its own commands.

use egui::{Atom, Button, IdSalt, Response, TextStyle, Ui, Vec2, vec2};

use super::{
    menu_layout::{Item, MENUS, Menu},
    state::App,
};
use crate::{
    app::{built_in_packs::BuiltInPack, catalogue, library},
    language::Locale,
    profile::LevelSource,
    ui::{
        context::{CommandSender, is_shared_switch_on},
        input::commands::{Command, MenuSlot, language_choices, shared_entries},
        style::{icons::Icon, theme::colours},
    },
};

/// The space at each side of a menu's title, in points.
const TITLE_PADDING: f32 = 9.0;
/// The gap between two menus' buttons, in points.
const TITLE_GAP: f32 = 1.0;
/// The least width of an open menu, in points.
const MIN_MENU_WIDTH: f32 = 250.0;
/// The height below which a window is too short for the longest menu at its usual size, in points.
const SHORT_WINDOW: f32 = 560.0;
/// The height of a menu's row in such a window, in points.
const SHORT_ROW: f32 = 20.0;

impl App {
    /// Shows the menu bar's buttons, and the menu that is open.
    pub(super) fn show_menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = TITLE_PADDING;
        ui.spacing_mut().item_spacing.x = TITLE_GAP;
        for menu in MENUS {
            ui.menu_button(menu.title.text(), |ui| self.show_menu(ui, menu));
        }
    }

    /// Shows the groups of a menu in which the active tab's game has anything.
    fn show_menu(&mut self, ui: &mut Ui, menu: &Menu) {
        ui.set_min_width(MIN_MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = 1.0;
        if ui.content_rect().height() < SHORT_WINDOW {
            ui.spacing_mut().interact_size.y = SHORT_ROW;
        }
        let groups = menu.groups.iter().map(|group| self.items_offered(group));
        let groups: Vec<Vec<Item>> = groups.filter(|items| !items.is_empty()).collect();
        for (index, items) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for item in items {
                self.show_item(ui, item);
            }
        }
    }

    fn show_item(&mut self, ui: &mut Ui, item: Item) {
        match item {
            Item::Command(command) => self.show_command(ui, command),
            Item::NewLevelOf => show_new_level_menu(ui, &mut self.context.commands),
            Item::Sources => self.show_source_menus(ui),
            Item::Exports => self.show_export_menu(ui),
            Item::Languages => self.show_language_menu(ui),
            // `items_offered` has put the slot's commands in its place.
            Item::Slot(_) => {}
        }
    }

    /// Returns a group with its slots filled, and without the commands that the active tab's game
    /// lacks.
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

    /// Returns those commands of the active tab's game that belong in `slot`.
    fn commands_in(&self, slot: MenuSlot) -> impl Iterator<Item = Command> {
        let slot_of = |command: Command| command.game_command_info()?.menu;
        let all = catalogue::entries().iter().map(|entry| entry.command);
        all.filter(move |&command| slot_of(command) == Some(slot) && self.offers(command))
    }

    /// Shows a command with its keys, and with a tick if it is a switch that is on.
    fn show_command(&mut self, ui: &mut Ui, command: Command) {
        let keys = self.context.commands.keymap.hint(command);
        let button = Button::new((room_for_tick(), command.label())).shortcut_text(keys);
        let response = ui.add_enabled(self.can(command), button);
        let shared = is_shared_switch_on(command, &self.context.settings, &self.context.workspace);
        let is_on = shared.or(self.tab().is_on(command, &self.context));
        if is_on == Some(true) {
            paint_tick(ui, &response);
        }
        if response.clicked() {
            self.context.commands.send(command);
        }
    }

    /// Shows the submenu of languages, with a tick beside the choice that is in force.
    fn show_language_menu(&mut self, ui: &mut Ui) {
        let chosen = self.chosen_language().map(Locale::code);
        ui.menu_button((room_for_tick(), tr!("window-menu-language")), |ui| {
            for (code, name) in language_choices() {
                let response = ui.button((room_for_tick(), name.text()));
                if code == chosen {
                    paint_tick(ui, &response);
                }
                if response.clicked() {
                    self.context.commands.send(Command::Language(code));
                }
            }
        });
    }

    /// Shows the submenu of exports: the web page, and then the game's own formats and the shared
    /// ones that it has.
    fn show_export_menu(&mut self, ui: &mut Ui) {
        let shared = shared_entries()
            .iter()
            .map(|entry| entry.command)
            .filter(|&command| matches!(command, Command::Export(_)) && self.can(command));
        let exports: Vec<Command> = self.commands_in(MenuSlot::Exports).chain(shared).collect();
        let commands = &mut self.context.commands;
        let mut show = |ui: &mut Ui, command: Command| {
            let keys = commands.keymap.hint(command);
            if ui.add(Button::new(command.label()).shortcut_text(keys)).clicked() {
                commands.send(command);
            }
        };
        ui.menu_button((room_for_tick(), tr!("window-menu-export")), |ui| {
            show(ui, Command::ExportPage);
            show(ui, Command::PreviewPage);
            if !exports.is_empty() {
                ui.separator();
            }
            for command in exports {
                show(ui, command);
            }
        });
    }

    /// Shows the submenus of recent files, of the built-in levels of the active tab's game, and of
    /// the built-in packs.
    fn show_source_menus(&mut self, ui: &mut Ui) {
        let recent: Vec<LevelSource> =
            self.context.settings.recent.iter().cloned().map(LevelSource::File).collect();
        let built_in = catalogue::built_in_sources(self.tab().info().id);
        self.show_source_menu(ui, tr!("window-menu-recent"), &recent);
        self.show_source_menu(ui, tr!("window-menu-built-in-levels"), &built_in);
        let packs: Vec<LevelSource> = BuiltInPack::all().iter().map(BuiltInPack::source).collect();
        self.show_source_menu(ui, tr!("window-menu-built-in-packs"), &packs);
    }

    /// Shows a submenu that opens any of some sources. It is greyed out if there are none.
    fn show_source_menu(&mut self, ui: &mut Ui, title: &str, sources: &[LevelSource]) {
        ui.add_enabled_ui(!sources.is_empty(), |ui| {
            ui.menu_button((room_for_tick(), title), |ui| {
                for source in sources {
                    let name = library::shown_name_of(source).text();
                    let folder = library::folder_of(source);
                    if ui.add(Button::new(name).shortcut_text(folder)).clicked() {
                        self.open_or_ask(source);
                    }
                }
            });
        });
    }
}

/// Returns the width of the menus' buttons together, in points.
pub(super) fn width_of_menus(ui: &Ui) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let width_of = |menu: &Menu| {
        let title = ui.painter().layout_no_wrap(menu.title.into(), font.clone(), colours(ui).text);
        title.size().x + 2.0 * TITLE_PADDING + TITLE_GAP
    };
    MENUS.iter().map(width_of).sum()
}

/// Shows the submenu that starts a level of any game.
fn show_new_level_menu(ui: &mut Ui, commands: &mut CommandSender) {
    ui.menu_button((room_for_tick(), tr!("window-menu-new-level-of")), |ui| {
        for listing in catalogue::listings() {
            let game = listing.info;
            if ui.button(game.title).clicked() {
                commands.send(Command::NewOf(game.id));
            }
        }
    });
}

/// Returns the gap that every item leaves for a tick, so that all labels line up.
fn room_for_tick() -> Atom<'static> {
    Atom::custom(IdSalt::new("tick"), Vec2::splat(12.0))
}

/// Paints a tick in the gap that an item has left for one.
fn paint_tick(ui: &Ui, item: &Response) {
    let centre = item.rect.left_center() + vec2(9.0, 0.0);
    Icon::Tick.paint(ui.painter(), centre, 13.0, colours(ui).text);
}
