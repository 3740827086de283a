//! The bar along the top: the menus, the tabs, and the buttons that search and play.

use egui::{Align, Layout, MenuBar, Panel, RichText, Ui, vec2};

use super::{menus::width_of_menus, state::App, tab_bar::BAR_HEIGHT};
use crate::ui::{
    context::CommandSender,
    document::Tab,
    input::commands::Command,
    style::{
        icons::Icon,
        theme::{self, INK, colours},
    },
    widgets,
};

/// The least width that is kept for the menus' buttons, in points.
const MIN_MENUS_WIDTH: f32 = 352.0;
/// The least free width, in points, at which the search button has a caption beside its icon.
const MIN_WIDTH_FOR_SEARCH_CAPTION: f32 = 420.0;

impl App {
    /// Shows the top bar. The tabs get whatever width the menus and the buttons leave.
    pub(super) fn show_top_bar(&mut self, ui: &mut Ui) {
        // The padding is 8 points at the sides, and none above or below.
        let panel = Panel::top("top").exact_size(BAR_HEIGHT).frame(theme::panel(ui, 8, 0));
        panel.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let menus_width = width_of_menus(ui).max(MIN_MENUS_WIDTH);
                ui.allocate_ui(vec2(menus_width, theme::ROW), |ui| {
                    MenuBar::new().ui(ui, |ui| self.show_menus(ui));
                });
                widgets::at_right(ui, |ui| {
                    play_button(ui, &mut self.context.commands, &*self.tabs[self.active]);
                    search_button(ui, &mut self.context.commands);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        self.show_tab_bar(ui);
                    });
                });
            });
        });
    }
}

/// Shows the button that starts a playtest, or ends one.
fn play_button(ui: &mut Ui, commands: &mut CommandSender, tab: &dyn Tab) {
    let (icon, name) = if tab.is_playing() {
        (Icon::Stop, tr!("window-back-to-editing"))
    } else {
        (
            Icon::Play,
            if tab.is_pack() { tr!("window-play-pack") } else { Command::Playtest.label() },
        )
    };
    let keys = commands.keymap.hint(Command::Playtest);
    let caption = RichText::new(format!("{name}  {keys}")).font(theme::strong(13.0)).color(INK);
    let response = widgets::icon_text_button(ui, name, (icon, INK), caption, colours(ui).accent);
    commands.bind(response, Command::Playtest);
}

/// Shows the button that opens the command palette.
fn search_button(ui: &mut Ui, commands: &mut CommandSender) {
    if ui.available_width() < MIN_WIDTH_FOR_SEARCH_CAPTION {
        // `true` enables the button.
        commands.icon_button(ui, Icon::Search, Command::Palette, true);
        return;
    }
    let colours = colours(ui);
    let name = Command::Palette.label();
    let keys = commands.keymap.hint(Command::Palette);
    let caption = RichText::new(format!("{}  {keys}", tr!("window-search-commands"))).weak();
    let icon = (Icon::Search, colours.muted);
    let response = widgets::icon_text_button(ui, name, icon, caption, colours.raised);
    commands.bind(response, Command::Palette);
}
